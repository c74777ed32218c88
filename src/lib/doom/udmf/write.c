#include "lib/doom/udmf/write.h"

#include <string.h>

#include "base/text.h"
#include "lib/doom/udmf/fields.h"
#include "lib/doom/udmf/read.h"

typedef struct {
    GString *text;
    /* The present block's kept OrtUdmfAssignments that are still to be written. */
    GArray *kept;
    /* All that it had kept. */
    GArray *original;
} Writer;

static void begin_block(Writer *writer, const char *name, guint number, OrtUdmfKeys keys)
{
    const char *text = g_quark_to_string(keys);

    g_string_append_printf(writer->text, "\n%s // %u\n{\n", name, number);
    g_array_set_size(writer->kept, 0);
    g_array_set_size(writer->original, 0);
    if (!text)
        return;
    g_autoptr(GArray) one = g_array_new(FALSE, FALSE, sizeof(OrtUdmfAssignment));
    OrtUdmfScanner scanner = {text, text};
    OrtUdmfWord unnamed;
    while (ort_udmf_scan(&scanner, &unnamed, one))
        g_array_append_vals(writer->kept, one->data, one->len);
    g_array_append_vals(writer->original, writer->kept->data, writer->kept->len);
}

static void end_block(Writer *writer)
{
    for (guint i = 0; i < writer->kept->len; i++)
        ort_udmf_append(writer->text, &g_array_index(writer->kept, OrtUdmfAssignment, i));
    g_string_append(writer->text, "}\n");
}

/* Drops the kept assignments to a field that an edit has overtaken. Returns whether one is left to
 * speak for it. */
static gboolean reconcile_kept(Writer *writer, const OrtUdmfField *field, gconstpointer member)
{
    gboolean kept = FALSE;
    OrtUdmfValue value;

    for (guint i = writer->kept->len; i-- > 0;) {
        const OrtUdmfAssignment *assignment = &g_array_index(writer->kept, OrtUdmfAssignment, i);
        if (!ort_udmf_word_is(assignment->key, field->key))
            continue;
        if (!kept && ort_udmf_field_parse(field, assignment->value, &value) != ORT_UDMF_WRONG &&
            (field->is_overruled || memcmp(member, &value, ort_udmf_field_size(field)) == 0))
            kept = TRUE;
        else
            g_array_remove_index(writer->kept, i);
    }
    return kept;
}

/* A name that is too long for a lump's is kept by its key, and its texture may have moved to
 * another part. Returns whether it has written such a name. */
static gboolean write_long_name(Writer *writer, const OrtUdmfField *field, const OrtLumpName *name)
{
    OrtUdmfValue value;

    for (guint i = 0; i < writer->original->len; i++) {
        OrtUdmfAssignment moved = g_array_index(writer->original, OrtUdmfAssignment, i);
        if (g_ascii_strncasecmp(moved.key.start, "texture", strlen("texture")) != 0 ||
            ort_udmf_field_parse(field, moved.value, &value) != ORT_UDMF_ROUGH ||
            !g_str_equal(value.name.text, name->text))
            continue;
        moved.key = (OrtUdmfWord){field->key, (int)strlen(field->key)};
        ort_udmf_append(writer->text, &moved);
        return TRUE;
    }
    return FALSE;
}

static void write_name(GString *text, const char *key, const OrtLumpName *name)
{
    g_string_append_printf(text, "%s = \"", key);
    for (const char *at = name->text; *at; at++) {
        if (*at == '"' || *at == '\\')
            g_string_append_c(text, '\\');
        g_string_append_c(text, *at);
    }
    g_string_append(text, "\";\n");
}

/* The grammar wants a point in every real number. */
static void write_real(GString *text, const char *key, double value)
{
    OrtNumberText number = ort_number_exact(value);
    int digits = (int)strcspn(number.text, "e");

    g_string_append_printf(text, "%s = %.*s%s%s;\n", key, digits, number.text,
                           strchr(number.text, '.') ? "" : ".0", number.text + digits);
}

static void write_fields(Writer *writer, const OrtUdmfField *fields, gconstpointer owner)
{
    gboolean must_overrule = FALSE;

    for (const OrtUdmfField *field = fields; field->key; field++) {
        gboolean required = field->required || must_overrule;
        OrtUdmfValue value = {0};
        memcpy(&value, (const char *)owner + field->offset, ort_udmf_field_size(field));
        gboolean kept = reconcile_kept(writer, field, &value);
        must_overrule = kept && field->is_overruled;
        if (kept || (field->type == ORT_UDMF_NAME && write_long_name(writer, field, &value.name)))
            continue;
        if (field->type == ORT_UDMF_NAME && *value.name.text)
            write_name(writer->text, field->key, &value.name);
        else if (field->type == ORT_UDMF_REAL && (required || value.real != 0))
            write_real(writer->text, field->key, value.real);
        else if (field->type == ORT_UDMF_WHOLE && (required || value.whole != field->fallback))
            g_string_append_printf(writer->text, "%s = %d;\n", field->key, value.whole);
    }
}

static void write_flags(Writer *writer, const OrtFlag *table, int flags)
{
    for (const OrtFlag *flag = table; flag->key; flag++) {
        if (!ort_flag_holds(flag, flags))
            continue;
        g_string_append_printf(writer->text, "%s = true;\n", flag->key);
        for (guint i = writer->kept->len; i-- > 0;)
            if (ort_udmf_word_is(g_array_index(writer->kept, OrtUdmfAssignment, i).key, flag->key))
                g_array_remove_index(writer->kept, i);
    }
}

static void write_vertices(Writer *writer, const OrtMap *map)
{
    guint count = ort_map_count_own_vertices(map);
    g_autofree OrtUdmfKeys *keys = g_new0(OrtUdmfKeys, count + 1);

    for (int i = 0; i < 2 * (int)map->lines->len; i++) {
        const OrtMapLine *line = ort_map_line(map, i / 2);
        if (line->end_keys[i % 2])
            keys[line->ends[i % 2]] = line->end_keys[i % 2];
    }
    for (guint i = 0; i < count; i++) {
        begin_block(writer, "vertex", i, keys[i]);
        write_fields(writer, ort_udmf_vertex_fields, ort_map_vertex(map, (int)i));
        end_block(writer);
    }
}

static void write_lines(Writer *writer, const OrtMap *map)
{
    int n_sides = 0;

    for (int i = 0; i < (int)map->lines->len; i++) {
        OrtUdmfLine own = {*ort_map_line(map, i)};
        for (int side = 0; side < 2; side++)
            own.sides[side] = own.line.sides[side].sector == ORT_SOLID ? -1 : n_sides++;
        begin_block(writer, "linedef", i, own.line.keys);
        write_fields(writer, ort_udmf_line_fields(map), &own);
        write_flags(writer, ort_line_flags(map), own.line.flags);
        end_block(writer);
    }
    n_sides = 0;
    for (int i = 0; i < 2 * (int)map->lines->len; i++) {
        const OrtMapSide *side = &ort_map_line(map, i / 2)->sides[i % 2];
        if (side->sector == ORT_SOLID)
            continue;
        begin_block(writer, "sidedef", n_sides++, side->keys);
        write_fields(writer, ort_udmf_side_fields, side);
        end_block(writer);
    }
}

char *ort_udmf_write(const OrtMap *map)
{
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(OrtUdmfAssignment));
    g_autoptr(GArray) original = g_array_new(FALSE, FALSE, sizeof(OrtUdmfAssignment));
    Writer writer = {g_string_new(NULL), kept, original};

    g_string_printf(writer.text, "namespace = \"%s\";\n%s", map->udmf_namespace,
                    map->keys ? g_quark_to_string(map->keys) : "");
    for (int i = 0; i < (int)map->things->len; i++) {
        begin_block(&writer, "thing", i, ort_map_thing(map, i)->keys);
        write_fields(&writer, ort_udmf_thing_fields(map), ort_map_thing(map, i));
        write_flags(&writer, ort_thing_flags(map), ort_map_thing(map, i)->flags);
        end_block(&writer);
    }
    write_vertices(&writer, map);
    write_lines(&writer, map);
    for (int i = 0; i < (int)map->sectors->len; i++) {
        begin_block(&writer, "sector", i, ort_map_sector(map, i)->keys);
        write_fields(&writer, ort_udmf_sector_fields, ort_map_sector(map, i));
        end_block(&writer);
    }
    return g_string_free(writer.text, FALSE);
}

OrtMap *ort_map_to_udmf(const OrtMap *map)
{
    OrtMap *copy = ort_map_copy(map);

    if (!map->udmf_namespace) {
        ort_map_set_namespace(copy, map->hexen ? "hexen" : "doom");
        ort_map_convert_flags(copy, map);
    }
    ort_map_finish(copy);
    return copy;
}
