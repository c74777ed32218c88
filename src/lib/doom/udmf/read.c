#include "lib/doom/udmf/read.h"

#include <string.h>

#include "base/error.h"
#include "lib/doom/udmf/fields.h"

typedef struct {
    OrtUdmfScanner scanner;
    OrtMap *map;
    /* The present block. */
    OrtUdmfWord name;
    GArray *assignments;
    GString *rest;
    /* These are joined once all is read: OrtUdmfLines, OrtMapSides, and the vertices' keys. */
    GArray *lines;
    GArray *sides;
    GArray *vertex_keys;
} Reader;

static const OrtUdmfAssignment *assignment_at(const GArray *assignments, guint index)
{
    return &g_array_index(assignments, OrtUdmfAssignment, index);
}

void ort_map_set_namespace(OrtMap *map, const char *name)
{
    static const char *const like_doom[] = {"doom",         "heretic", "strife", "zdoomtranslated",
                                            "edge-classic", NULL};
    g_autofree char *lower = g_ascii_strdown(name, -1);

    g_strcanon(lower, G_CSET_a_2_z G_CSET_DIGITS "-_. ", '_');
    map->udmf_namespace = g_intern_string(lower);
    map->hexen = !g_strv_contains(like_doom, lower);
}

static OrtUdmfKeys keep(const GString *text)
{
    return text->len > 0 ? g_quark_from_string(text->str) : 0;
}

/* The last of the block's assignments to a key, or NULL. */
static const OrtUdmfAssignment *find_assignment(const Reader *reader, const char *key)
{
    for (guint i = reader->assignments->len; i-- > 0;)
        if (ort_udmf_word_is(assignment_at(reader->assignments, i)->key, key))
            return assignment_at(reader->assignments, i);
    return NULL;
}

static void read_field(Reader *reader, const OrtUdmfField *field, gpointer owner)
{
    const OrtUdmfAssignment *assignment = find_assignment(reader, field->key);
    OrtUdmfValue value;

    if (!assignment) {
        if (field->required)
            ort_udmf_fail(&reader->scanner, reader->name.start, _("This %.*s lacks its %s"),
                          reader->name.length, reader->name.start, field->key);
        if (field->fallback)
            G_STRUCT_MEMBER(int, owner, field->offset) = field->fallback;
    } else if (ort_udmf_field_parse(field, assignment->value, &value) == ORT_UDMF_WRONG) {
        ort_udmf_fail(&reader->scanner, assignment->key.start,
                      field->type == ORT_UDMF_NAME ? _("%s must be text in quotes")
                                                   : _("%s must be a number"),
                      field->key);
    } else if (field->type == ORT_UDMF_REAL &&
               (value.real < ORT_MAP_LEAST || value.real > ORT_MAP_REACH)) {
        ort_udmf_fail(&reader->scanner, assignment->key.start,
                      _("A level reaches at most %d from the origin"), ORT_MAP_REACH);
    } else {
        memcpy(G_STRUCT_MEMBER_P(owner, field->offset), &value, ort_udmf_field_size(field));
    }
}

/* Whether the owner now says just what the assignment does. */
static gboolean is_held(const OrtUdmfAssignment *assignment, const OrtUdmfField *fields,
                        gconstpointer owner)
{
    OrtUdmfValue value;

    for (const OrtUdmfField *field = fields; field->key; field++)
        if (ort_udmf_word_is(assignment->key, field->key))
            return ort_udmf_field_parse(field, assignment->value, &value) == ORT_UDMF_EXACT &&
                   memcmp((const char *)owner + field->offset, &value,
                          ort_udmf_field_size(field)) == 0;
    return FALSE;
}

static gboolean read_flag(const OrtUdmfAssignment *assignment, const OrtFlag *table, int *flags)
{
    gboolean on = ort_udmf_word_is(assignment->value, "true");

    if (!table || (!on && !ort_udmf_word_is(assignment->value, "false")))
        return FALSE;
    for (const OrtFlag *flag = table; flag->key; flag++) {
        if (ort_udmf_word_is(assignment->key, flag->key)) {
            *flags = ort_flag_set(flag, *flags, on);
            return TRUE;
        }
    }
    return FALSE;
}

/* Fills in a zeroed owner, and returns what is left. `table` may be NULL. */
static OrtUdmfKeys read_block(Reader *reader, const OrtUdmfField *fields, gpointer owner,
                              const OrtFlag *table, int *flags)
{
    g_string_truncate(reader->rest, 0);
    for (const OrtUdmfField *field = fields; field->key; field++)
        read_field(reader, field, owner);
    for (guint i = 0; i < reader->assignments->len; i++) {
        const OrtUdmfAssignment *assignment = assignment_at(reader->assignments, i);
        if (!read_flag(assignment, table, flags) && !is_held(assignment, fields, owner))
            ort_udmf_append(reader->rest, assignment);
    }
    return keep(reader->rest);
}

/* A new, zeroed element at the end. */
static gpointer add_element(Reader *reader, GArray *elements, guint most)
{
    if (elements->len == most)
        ort_udmf_fail(&reader->scanner, reader->name.start,
                      _("A level has at most %d sectors, vertices, lines or things"), ORT_MAP_MOST);
    g_array_set_size(elements, elements->len + 1);
    return elements->data + (gsize)(elements->len - 1) * g_array_get_element_size(elements);
}

/* FALSE for a block of a sort that is not known. */
static gboolean read_element(Reader *reader)
{
    OrtMap *map = reader->map;

    if (ort_udmf_word_is(reader->name, "vertex")) {
        OrtUdmfKeys keys = read_block(reader, ort_udmf_vertex_fields,
                                      add_element(reader, map->vertices, ORT_MAP_MOST), NULL, NULL);
        g_array_append_val(reader->vertex_keys, keys);
    } else if (ort_udmf_word_is(reader->name, "linedef")) {
        OrtUdmfLine *own = add_element(reader, reader->lines, ORT_MAP_MOST);
        own->line.keys = read_block(reader, ort_udmf_line_fields(map), own, ort_line_flags(map),
                                    &own->line.flags);
    } else if (ort_udmf_word_is(reader->name, "sidedef")) {
        OrtMapSide *side = add_element(reader, reader->sides, 2 * ORT_MAP_MOST);
        side->keys = read_block(reader, ort_udmf_side_fields, side, NULL, NULL);
    } else if (ort_udmf_word_is(reader->name, "sector")) {
        OrtSector *sector = add_element(reader, map->sectors, ORT_MAP_MOST);
        sector->keys = read_block(reader, ort_udmf_sector_fields, sector, NULL, NULL);
    } else if (ort_udmf_word_is(reader->name, "thing")) {
        OrtThing *thing = add_element(reader, map->things, ORT_MAP_MOST);
        thing->keys = read_block(reader, ort_udmf_thing_fields(map), thing, ort_thing_flags(map),
                                 &thing->flags);
    } else {
        return FALSE;
    }
    return TRUE;
}

/* It decides what the keys mean, so it counts only before the first line or thing. */
static gboolean read_namespace(Reader *reader)
{
    const OrtUdmfAssignment *assignment =
        reader->name.length == 0 ? find_assignment(reader, "namespace") : NULL;

    if (!assignment)
        return FALSE;
    if (*assignment->value.start != '"')
        ort_udmf_fail(&reader->scanner, assignment->key.start, _("%s must be text in quotes"),
                      "namespace");
    else if (reader->lines->len + reader->map->things->len > 0)
        ort_udmf_fail(&reader->scanner, assignment->key.start, _("The namespace must come first"));
    g_autofree char *name =
        g_strndup(assignment->value.start + 1, MAX(assignment->value.length - 2, 0));
    ort_map_set_namespace(reader->map, name);
    return TRUE;
}

static void append_unknown(GString *text, OrtUdmfWord name, const GArray *assignments)
{
    if (name.length > 0)
        g_string_append_printf(text, "%.*s\n{\n", name.length, name.start);
    for (guint i = 0; i < assignments->len; i++)
        ort_udmf_append(text, assignment_at(assignments, i));
    if (name.length > 0)
        g_string_append(text, "}\n");
}

static gboolean join_line(const Reader *reader, const OrtUdmfLine *own, GError **error)
{
    OrtMap *map = reader->map;
    OrtMapLine line = own->line;
    int number = (int)map->lines->len;

    for (int i = 0; i < 2; i++) {
        if (line.ends[i] < 0 || line.ends[i] >= (int)map->vertices->len)
            return ort_fail(error, _("Line %d names vertex %d, which the map lacks"), number,
                            line.ends[i]);
        if (own->sides[i] < -1 || own->sides[i] >= (int)reader->sides->len)
            return ort_fail(error, _("Line %d names side %d, which the map lacks"), number,
                            own->sides[i]);
        line.end_keys[i] = g_array_index(reader->vertex_keys, OrtUdmfKeys, line.ends[i]);
        line.sides[i] = own->sides[i] < 0 ? (OrtMapSide){ORT_SOLID}
                                          : g_array_index(reader->sides, OrtMapSide, own->sides[i]);
        int sector = line.sides[i].sector;
        if (own->sides[i] >= 0 && (sector < 0 || sector >= (int)map->sectors->len))
            return ort_fail(error, _("A side of line %d names sector %d, which the map lacks"),
                            number, sector);
    }
    g_array_append_val(map->lines, line);
    return TRUE;
}

OrtMap *ort_udmf_read(const char *text, GError **error)
{
    g_autoptr(OrtMap) map = ort_map_new();
    g_autoptr(GArray) assignments = g_array_new(FALSE, FALSE, sizeof(OrtUdmfAssignment));
    g_autoptr(GArray) lines = g_array_new(FALSE, TRUE, sizeof(OrtUdmfLine));
    g_autoptr(GArray) sides = g_array_new(FALSE, TRUE, sizeof(OrtMapSide));
    g_autoptr(GArray) vertex_keys = g_array_new(FALSE, FALSE, sizeof(OrtUdmfKeys));
    g_autoptr(GString) rest = g_string_new(NULL);
    g_autoptr(GString) unknown = g_string_new(NULL);
    Reader reader = {.scanner = {text, text, error},
                     .map = map,
                     .assignments = assignments,
                     .rest = rest,
                     .lines = lines,
                     .sides = sides,
                     .vertex_keys = vertex_keys};

    ort_map_set_namespace(map, "doom");
    while (ort_udmf_scan(&reader.scanner, &reader.name, assignments))
        if (!read_element(&reader) && !read_namespace(&reader))
            append_unknown(unknown, reader.name, assignments);
    if (reader.scanner.failed)
        return NULL;
    for (guint i = 0; i < lines->len; i++)
        if (!join_line(&reader, &g_array_index(lines, OrtUdmfLine, i), error))
            return NULL;
    map->keys = keep(unknown);
    map->n_stored_sides = (int)sides->len;
    ort_map_finish(map);
    return g_steal_pointer(&map);
}

gboolean ort_udmf_parse_keys(const char *text, gboolean of_map, OrtUdmfKeys *keys, GError **error)
{
    static const char *const known[] = {"vertex", "linedef", "sidedef", "sector", "thing"};
    g_autoptr(GArray) assignments = g_array_new(FALSE, FALSE, sizeof(OrtUdmfAssignment));
    g_autoptr(GString) kept = g_string_new(NULL);
    OrtUdmfScanner scanner = {text, text, error};
    OrtUdmfWord name;

    while (ort_udmf_scan(&scanner, &name, assignments)) {
        gboolean belongs = of_map || name.length == 0;
        for (gsize i = 0; i < G_N_ELEMENTS(known); i++)
            belongs &= !ort_udmf_word_is(name, known[i]);
        if (!belongs)
            ort_udmf_fail(&scanner, name.start, _("This block does not belong here"));
        append_unknown(kept, name, assignments);
    }
    *keys = scanner.failed ? 0 : keep(kept);
    return !scanner.failed;
}
