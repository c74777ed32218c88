#include "lib/puzzle/formats/burrtools-read.h"

#include <string.h>

#include "base/encoding.h"
#include "base/error.h"
#include "base/parse.h"
#include "lib/puzzle/formats/xml.h"
#include "lib/puzzle/layout.h"

static gboolean read_int(const OrtXml *element, const char *key, int least, int most, int *value,
                         GError **error)
{
    if (ort_parse_int(ort_xml_attribute(element, key), least, most, value, error))
        return TRUE;
    g_prefix_error(error, "<%s %s>: ", element ? element->name : "result", key);
    return FALSE;
}

static gboolean check_grid(const OrtXml *document, GError **error)
{
    static const char *const grids[] = {NULL, N_("triangular prisms"), N_("spheres"),
                                        N_("rhombic tetrahedra"), N_("tetrahedra and octahedra")};
    const OrtXml *grid = ort_xml_child(document, "gridType");
    int type = 0;

    if (grid && !read_int(grid, "type", 0, 1000, &type, error))
        return FALSE;
    if (type != 0)
        return ort_fail(
            error, _("Its grid is of %s (type %d), and Orthant has only the grid of cubes"),
            type < (int)G_N_ELEMENTS(grids) ? _(grids[type]) : _("an unknown kind"), type);
    return TRUE;
}

static OrtXml *parse(const OrtSource *source, GError **error)
{
    g_autofree char *text = ort_text_decode(source->bytes);
    g_autoptr(OrtXml) root = ort_xml_parse(text, "solutions", error);
    const OrtXml *document = ort_xml_child(root, "puzzle");

    if (!root || !check_grid(document, error))
        return NULL;
    if (ort_xml_count(ort_xml_child(document, "problems")) == 0) {
        ort_refuse(error, _("It holds no BurrTools problem"));
        return NULL;
    }
    return g_steal_pointer(&root);
}

gboolean ort_burrtools_sniff(const OrtSource *source)
{
    gsize size;
    const char *data = g_bytes_get_data(source->bytes, &size);

    return ort_name_has_extension(source->name, ".xmpuzzle") ||
           (size > 0 && g_strstr_len(data, (gssize)MIN(size, 512), "<puzzle"));
}

GPtrArray *ort_burrtools_list(const OrtSource *source, GError **error)
{
    g_autoptr(OrtXml) root = parse(source, error);
    const OrtXml *problems = ort_xml_child(ort_xml_child(root, "puzzle"), "problems");
    GPtrArray *titles = root ? g_ptr_array_new_with_free_func(g_free) : NULL;

    for (int i = 0; i < ort_xml_count(problems); i++) {
        const char *name = ort_xml_attribute(ort_xml_nth(problems, i), "name");
        g_ptr_array_add(titles,
                        name && *name ? g_strdup(name) : g_strdup_printf(_("Problem %d"), i + 1));
    }
    return titles;
}

static gboolean read_palette(const OrtXml *colours, const OrtXml *pairs, OrtPuzzle *puzzle,
                             GError **error)
{
    static const char *const channels[] = {"red", "green", "blue"};

    if (ort_xml_count(colours) > ORT_PUZZLE_MAX_COLOURS)
        return ort_fail(error, _("It has more than %d colours"), ORT_PUZZLE_MAX_COLOURS);
    if (ort_xml_count(colours) == 0)
        return TRUE;
    OrtColourRules *palette = puzzle->palette = g_atomic_rc_box_new0(OrtColourRules);
    palette->count = ort_xml_count(colours);
    for (int i = 0; i < 3 * palette->count; i++) {
        int value;
        if (!read_int(ort_xml_nth(colours, i / 3), channels[i % 3], 0, 255, &value, error))
            return FALSE;
        palette->colours[i / 3 + 1] |= (OrtColour)value << (24 - 8 * (i % 3)) | ORT_BLACK;
    }
    /* A cell counts colours from 1, but a pair from 0. */
    for (int i = 0; i < ort_xml_count(pairs); i++) {
        int piece, result;
        if (!read_int(ort_xml_nth(pairs, i), "piece", 0, palette->count - 1, &piece, error) ||
            !read_int(ort_xml_nth(pairs, i), "result", 0, palette->count - 1, &result, error))
            return FALSE;
        palette->allowed[piece + 1] |= (guint64)1 << (result + 1);
    }
    return TRUE;
}

/* BurrTools calls a shape a voxel. Its text has a sign for each cell of its box, "_" for empty, "#"
 * for filled and "+" for optional, and after that perhaps a colour. */
static gboolean read_voxel(const OrtXml *voxel, const OrtPuzzle *puzzle, OrtFigure *figure,
                           GError **error)
{
    int size[3];
    int index = 0;

    for (int k = 0; k < 3; k++)
        if (!read_int(voxel, (char[]){(char)('x' + k), '\0'}, 0, ORT_PUZZLE_MAX_SIDE, &size[k],
                      error))
            return FALSE;
    for (char *at = voxel->text->str; *at;) {
        char sign = *at++;
        if (g_ascii_isspace(sign))
            continue;
        guint64 colour = g_ascii_isdigit(*at) ? g_ascii_strtoull(at, &at, 10) : 0;
        if (!strchr("_#+", sign) || index == size[0] * size[1] * size[2] ||
            colour > (guint64)(puzzle->palette ? puzzle->palette->count : 0))
            return ort_fail(error,
                            _("A shape of %d × %d × %d has a wrong sign or colour at cell %d"),
                            size[0], size[1], size[2], index + 1);
        if (sign != '_')
            ort_figure_add(
                figure,
                (OrtCell){{index % size[0], index / size[0] % size[1], index / size[0] / size[1]}},
                (OrtMark){(int)colour, sign == '+'});
        if (!ort_puzzle_check_limits(puzzle, error))
            return FALSE;
        index++;
    }
    return index == size[0] * size[1] * size[2] ||
           ort_fail(error,
                    ngettext("A shape of %d × %d × %d lists only %d cell",
                             "A shape of %d × %d × %d lists only %d cells", index),
                    size[0], size[1], size[2], index);
}

/* A shape as a problem uses it. */
typedef struct {
    int id;
    int size;
    int least;
    int most;
    const OrtXml *element;
} Use;

static gboolean read_use(const OrtXml *element, const OrtXml *shapes, Use *use, GError **error)
{
    gboolean ranged = !ort_xml_attribute(element, "count") &&
                      (ort_xml_attribute(element, "min") || ort_xml_attribute(element, "max"));

    *use = (Use){.least = 1, .most = 1, .element = element};
    if (!read_int(element, "id", 0, ort_xml_count(shapes) - 1, &use->id, error))
        return FALSE;
    for (const char *sign = ort_xml_nth(shapes, use->id)->text->str; *sign; sign++)
        use->size += *sign == '#';
    if (!ranged && !ort_xml_attribute(element, "count"))
        return TRUE;
    return read_int(element, ranged ? "min" : "count", 0, ORT_PUZZLE_MAX_PIECES, &use->least,
                    error) &&
           read_int(element, ranged ? "max" : "count", use->least, G_MAXINT, &use->most, error);
}

/* Designers give a generous "max" to mean any number. If that makes more than a scene holds, the
 * copies that could never fit are left out. */
static void drop_spare_copies(Use *uses, int count, int room)
{
    double pieces = 0, cells = 0;

    for (int i = 0; i < count; i++) {
        pieces += uses[i].most;
        cells += (double)uses[i].most * uses[i].size;
        room -= MIN(room, (gint64)uses[i].least * uses[i].size);
    }
    if (pieces <= ORT_PUZZLE_MAX_PIECES && cells <= ORT_PUZZLE_MAX_CELLS)
        return;
    for (int i = 0; i < count; i++)
        uses[i].most = MIN(uses[i].most, uses[i].least + room / MAX(uses[i].size, 1));
}

/* A shape has one group for all its copies, or groups for so many of them each. */
static gboolean read_group(const OrtXml *element, int copy, int *group, GError **error)
{
    for (int i = 0, count; i < ort_xml_count(element); i++, copy -= count) {
        if (!read_int(ort_xml_nth(element, i), "count", 0, ORT_PUZZLE_MAX_CELLS, &count, error))
            return FALSE;
        if (copy < count)
            return read_int(ort_xml_nth(element, i), "group", 0, ORT_PUZZLE_MAX_GROUP, group,
                            error);
    }
    return !ort_xml_attribute(element, "group") ||
           read_int(element, "group", 0, ORT_PUZZLE_MAX_GROUP, group, error);
}

static gboolean add_pieces(const Use *use, const OrtXml *shapes, OrtPuzzle *puzzle, GError **error)
{
    const OrtXml *voxel = ort_xml_nth(shapes, use->id);
    const char *name = ort_xml_attribute(voxel, "name");
    g_autofree char *fallback = g_strdup_printf("Shape %d", use->id + 1);

    for (int copy = 0; copy < use->most; copy++) {
        OrtPiece *piece = ort_puzzle_add_piece(puzzle, name && *name ? name : fallback);
        piece->optional = copy >= use->least;
        if (!read_voxel(voxel, puzzle, piece->figure, error) ||
            !read_group(use->element, copy, &piece->group, error))
            return FALSE;
        if (ort_figure_count(piece->figure) == 0)
            return ort_fail(error, _("The piece %s has no cells"), piece->name);
        if (ort_figure_count(piece->figure) != use->size)
            return ort_fail(error,
                            _("The piece %s has variable cells, which only a target can have"),
                            piece->name);
    }
    return TRUE;
}

static gboolean read_pieces(const OrtXml *problem, const OrtXml *shapes, OrtPuzzle *puzzle,
                            GError **error)
{
    const OrtXml *elements = ort_xml_child(problem, "shapes");
    int count = ort_xml_count(elements);
    g_autofree Use *uses = g_new(Use, count);
    gboolean ranged = FALSE;

    for (int i = 0; i < count; i++) {
        if (!read_use(ort_xml_nth(elements, i), shapes, &uses[i], error))
            return FALSE;
        ranged |= uses[i].least < uses[i].most;
    }
    drop_spare_copies(uses, count, ort_figure_count(puzzle->target));
    for (int i = 0; i < count; i++)
        if (!add_pieces(&uses[i], shapes, puzzle, error))
            return FALSE;
    /* BurrTools heeds the limit only where the pieces' volume can vary. */
    if (!ranged || !ort_xml_attribute(problem, "maxHoles"))
        return TRUE;
    if (!read_int(problem, "maxHoles", 0, G_MAXINT, &puzzle->max_holes, error))
        return FALSE;
    puzzle->max_holes = MIN(puzzle->max_holes, ORT_PUZZLE_MAX_CELLS);
    return TRUE;
}

OrtPuzzle *ort_burrtools_read(const OrtSource *source, int index, GError **error)
{
    g_autoptr(OrtXml) root = parse(source, error);

    if (!root)
        return NULL;
    const OrtXml *document = ort_xml_child(root, "puzzle");
    const OrtXml *shapes = ort_xml_child(document, "shapes");
    const OrtXml *problem = ort_xml_nth(ort_xml_child(document, "problems"), index);
    g_autoptr(OrtPuzzle) puzzle = ort_puzzle_new(3);
    int result;

    if (!read_palette(ort_xml_child(document, "colors"), ort_xml_child(problem, "bitmap"), puzzle,
                      error) ||
        !read_int(ort_xml_child(problem, "result"), "id", 0, ort_xml_count(shapes) - 1, &result,
                  error) ||
        !read_voxel(ort_xml_nth(shapes, result), puzzle, puzzle->target, error) ||
        !read_pieces(problem, shapes, puzzle, error))
        return NULL;
    ort_puzzle_lay_apart(puzzle);
    return g_steal_pointer(&puzzle);
}
