/* Reads BurrTools' .xmpuzzle. Its axes become ours as they are, which keeps each piece's hand. */
#include <string.h>

#include "document/encoding.h"
#include "document/files.h"
#include "document/text.h"
#include "scenes/soma/soma.h"

#define MAX_DEPTH 256
#define MAX_ELEMENTS 200000

/* The elements that matter; stored solutions are skipped. */
typedef struct Element {
    struct Element *parent;
    char *name;
    GHashTable *attributes;
    GString *text;
    GPtrArray *children;
} Element;

typedef struct {
    Element *open;
    int depth;
    /* The depth at which skipping began, or 0. */
    int skipping;
    int count;
} Parsing;

static void free_element(Element *element)
{
    g_free(element->name);
    g_hash_table_unref(element->attributes);
    g_string_free(element->text, TRUE);
    g_ptr_array_unref(element->children);
    g_free(element);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Element, free_element)

static Element *new_element(Element *parent, const char *name)
{
    Element *element = g_new(Element, 1);

    *element = (Element){
        parent, g_strdup(name), g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        g_string_new(NULL), g_ptr_array_new_with_free_func((GDestroyNotify)free_element)};
    if (parent)
        g_ptr_array_add(parent->children, element);
    return element;
}

static void on_start(GMarkupParseContext *context, const char *name, const char **keys,
                     const char **values, gpointer data, GError **error)
{
    Parsing *parsing = data;

    parsing->depth++;
    if (!parsing->skipping && g_str_equal(name, "solutions"))
        parsing->skipping = parsing->depth;
    if (parsing->skipping)
        return;
    if (parsing->depth > MAX_DEPTH || ++parsing->count > MAX_ELEMENTS) {
        ort_refuse(error, _("The XML has more than %d elements, or nests more than %d deep"),
                   MAX_ELEMENTS, MAX_DEPTH);
        return;
    }
    parsing->open = new_element(parsing->open, name);
    for (; *keys; keys++, values++)
        g_hash_table_insert(parsing->open->attributes, g_strdup(*keys), g_strdup(*values));
}

static void on_end(GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
    Parsing *parsing = data;

    if (!parsing->skipping)
        parsing->open = parsing->open->parent;
    if (parsing->skipping == parsing->depth--)
        parsing->skipping = 0;
}

static void on_text(GMarkupParseContext *context, const char *text, gsize length, gpointer data,
                    GError **error)
{
    Parsing *parsing = data;

    if (!parsing->skipping)
        g_string_append_len(parsing->open->text, text, (gssize)length);
}

static const Element *child(const Element *element, const char *name)
{
    for (guint i = 0; element && i < element->children->len; i++)
        if (g_str_equal(((Element *)g_ptr_array_index(element->children, i))->name, name))
            return g_ptr_array_index(element->children, i);
    return NULL;
}

static int count_of(const Element *element)
{
    return element ? (int)element->children->len : 0;
}

static const Element *nth(const Element *element, int index)
{
    return g_ptr_array_index(element->children, index);
}

static const char *attribute(const Element *element, const char *key)
{
    return element ? g_hash_table_lookup(element->attributes, key) : NULL;
}

static gboolean read_int(const Element *element, const char *key, int least, int most, int *value,
                         GError **error)
{
    if (ort_parse_int(attribute(element, key), least, most, value, error))
        return TRUE;
    g_prefix_error(error, "<%s %s>: ", element ? element->name : "result", key);
    return FALSE;
}

static gboolean check_grid(const Element *puzzle, GError **error)
{
    static const char *const grids[] = {NULL, N_("triangular prisms"), N_("spheres"),
                                        N_("rhombic tetrahedra"), N_("tetrahedra and octahedra")};
    const Element *grid = child(puzzle, "gridType");
    int type = 0;

    if (grid && !read_int(grid, "type", 0, 1000, &type, error))
        return FALSE;
    if (type != 0)
        return ort_fail(
            error, _("Its grid is of %s (type %d), and Orthant has only the grid of cubes"),
            type < (int)G_N_ELEMENTS(grids) ? _(grids[type]) : _("an unknown kind"), type);
    return TRUE;
}

static Element *parse(const OrtSource *source, GError **error)
{
    static const GMarkupParser parser = {on_start, on_end, on_text};
    g_autofree char *text = ort_text_decode_loosely(source->bytes);
    g_autoptr(Element) root = new_element(NULL, "");
    g_autoptr(GError) failure = NULL;
    Parsing parsing = {root};
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &parsing, NULL);

    if (!g_markup_parse_context_parse(context, text, -1, &failure) ||
        !g_markup_parse_context_end_parse(context, &failure)) {
        /* GLib may quote half of a letter. */
        g_autofree char *message = g_utf8_make_valid(failure->message, -1);
        ort_refuse(error, "%s", message);
        return NULL;
    }
    if (!check_grid(child(root, "puzzle"), error))
        return NULL;
    if (count_of(child(child(root, "puzzle"), "problems")) == 0) {
        ort_refuse(error, _("It holds no BurrTools problem"));
        return NULL;
    }
    return g_steal_pointer(&root);
}

static gboolean sniff(const OrtSource *source)
{
    gsize size;
    const char *data = g_bytes_get_data(source->bytes, &size);

    return ort_name_has_extension(source->name, ".xmpuzzle") ||
           (size > 0 && g_strstr_len(data, (gssize)MIN(size, 512), "<puzzle"));
}

static GPtrArray *list(const OrtSource *source, GError **error)
{
    g_autoptr(Element) root = parse(source, error);
    const Element *problems = child(child(root, "puzzle"), "problems");
    GPtrArray *titles = root ? g_ptr_array_new_with_free_func(g_free) : NULL;

    for (int i = 0; i < count_of(problems); i++) {
        const char *name = attribute(nth(problems, i), "name");
        g_ptr_array_add(titles,
                        name && *name ? g_strdup(name) : g_strdup_printf(_("Problem %d"), i + 1));
    }
    return titles;
}

static gboolean read_palette(const Element *colours, const Element *pairs, OrtSoma *soma,
                             GError **error)
{
    static const char *const channels[] = {"red", "green", "blue"};

    if (count_of(colours) > ORT_SOMA_MAX_COLOURS)
        return ort_fail(error, _("It has more than %d colours"), ORT_SOMA_MAX_COLOURS);
    if (count_of(colours) == 0)
        return TRUE;
    OrtPalette *palette = soma->palette = g_atomic_rc_box_new0(OrtPalette);
    palette->count = count_of(colours);
    for (int i = 0; i < 3 * palette->count; i++) {
        int value;
        if (!read_int(nth(colours, i / 3), channels[i % 3], 0, 255, &value, error))
            return FALSE;
        palette->colours[i / 3 + 1] |= (OrtColour)value << (24 - 8 * (i % 3)) | ORT_BLACK;
    }
    /* A cell counts colours from 1, but a pair from 0. */
    for (int i = 0; i < count_of(pairs); i++) {
        int piece, result;
        if (!read_int(nth(pairs, i), "piece", 0, palette->count - 1, &piece, error) ||
            !read_int(nth(pairs, i), "result", 0, palette->count - 1, &result, error))
            return FALSE;
        palette->allowed[piece + 1] |= (guint64)1 << (result + 1);
    }
    return TRUE;
}

static gboolean read_voxel(const Element *voxel, const OrtSoma *soma, OrtFigure *figure,
                           GError **error)
{
    int size[3];
    int index = 0;

    for (int k = 0; k < 3; k++)
        if (!read_int(voxel, (char[]){(char)('x' + k), '\0'}, 0, ORT_SOMA_MAX_SIDE, &size[k],
                      error))
            return FALSE;
    for (char *at = voxel->text->str; *at;) {
        char sign = *at++;
        if (g_ascii_isspace(sign))
            continue;
        guint64 colour = g_ascii_isdigit(*at) ? g_ascii_strtoull(at, &at, 10) : 0;
        if (!strchr("_#+", sign) || index == size[0] * size[1] * size[2] ||
            colour > (guint64)(soma->palette ? soma->palette->count : 0))
            return ort_fail(error,
                            _("A shape of %d × %d × %d has a wrong sign or colour at cell %d"),
                            size[0], size[1], size[2], index + 1);
        if (sign != '_')
            ort_figure_add(
                figure,
                (OrtCell){{index % size[0], index / size[0] % size[1], index / size[0] / size[1]}},
                (OrtMark){(int)colour, sign == '+'});
        if (!ort_soma_check_limits(soma, error))
            return FALSE;
        index++;
    }
    return index == size[0] * size[1] * size[2] ||
           ort_fail(error,
                    ngettext("A shape of %d × %d × %d lists only %d cell",
                             "A shape of %d × %d × %d lists only %d cells", index),
                    size[0], size[1], size[2], index);
}

static gboolean read_pieces(const Element *use, const Element *shapes, OrtSoma *soma,
                            GError **error)
{
    gboolean ranged = !attribute(use, "count");
    int id, least, most;

    if (!read_int(use, "id", 0, count_of(shapes) - 1, &id, error) ||
        !read_int(use, ranged ? "min" : "count", 0, ORT_SOMA_MAX_PIECES, &least, error) ||
        !read_int(use, ranged ? "max" : "count", least, ORT_SOMA_MAX_PIECES, &most, error))
        return FALSE;

    const char *name = attribute(nth(shapes, id), "name");
    g_autofree char *fallback = g_strdup_printf("Shape %d", id + 1);
    for (int copy = 0; copy < most; copy++) {
        OrtPiece *piece = ort_soma_add_piece(soma, name && *name ? name : fallback);
        piece->optional = copy >= least;
        if (!read_voxel(nth(shapes, id), soma, piece->figure, error))
            return FALSE;
        if (ort_figure_count(piece->figure) == 0)
            return ort_fail(error, _("The piece %s has no cells"), piece->name);
        for (int c = 0; c < ort_figure_count(piece->figure); c++)
            if (ort_figure_mark(piece->figure, c).optional)
                return ort_fail(error,
                                _("The piece %s has variable cells, which only a target can have"),
                                piece->name);
    }
    return TRUE;
}

static gpointer load(const OrtSource *source, int index, GPtrArray *warnings, GError **error)
{
    g_autoptr(Element) root = parse(source, error);

    if (!root)
        return NULL;
    const Element *puzzle = child(root, "puzzle");
    const Element *shapes = child(puzzle, "shapes");
    const Element *problem = nth(child(puzzle, "problems"), index);
    const Element *uses = child(problem, "shapes");
    g_autoptr(OrtSoma) soma = ort_soma_new(3);
    int result;

    if (!read_palette(child(puzzle, "colors"), child(problem, "bitmap"), soma, error) ||
        !read_int(child(problem, "result"), "id", 0, count_of(shapes) - 1, &result, error) ||
        !read_voxel(nth(shapes, result), soma, soma->target, error))
        return NULL;
    for (int i = 0; i < count_of(uses); i++)
        if (!read_pieces(nth(uses, i), shapes, soma, error))
            return NULL;
    if (attribute(problem, "maxHoles"))
        g_ptr_array_add(warnings, g_strdup(_("The problem limits its number of holes, which "
                                             "Orthant does not: it may count more solutions")));
    ort_soma_lay_apart(soma);
    return g_steal_pointer(&soma);
}

const OrtImporter ort_burrtools_importer = {"xmpuzzle", sniff, list, load};
