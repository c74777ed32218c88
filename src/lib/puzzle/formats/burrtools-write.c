#include "lib/puzzle/formats/burrtools-write.h"

#include <string.h>

#include "base/encoding.h"
#include "base/error.h"
#include "lib/puzzle/formats/burrtools-read.h"
#include "lib/puzzle/formats/exportable.h"
#include "lib/puzzle/formats/xml.h"
#include "lib/puzzle/orientation.h"
#include "lib/puzzle/piece-set.h"

/* The id of a figure among `voxels`, the texts of a puzzle's shapes. It is added if it is new. */
static guint add_voxel(GPtrArray *voxels, const OrtFigure *figure, const char *name)
{
    OrtCellBox extent = ort_figure_extent(figure);
    g_autofree char *escaped = ort_xml_escape(name);
    g_autoptr(GString) xml = g_string_new(NULL);
    guint id;
    int size[3];

    for (int k = 0; k < 3; k++)
        size[k] = extent.high.at[k] - extent.low.at[k] + 1;
    g_string_printf(xml, "<voxel x=\"%d\" y=\"%d\" z=\"%d\" name=\"%s\" type=\"0\">", size[0],
                    size[1], size[2], escaped);
    for (int i = 0; i < size[0] * size[1] * size[2]; i++) {
        int found = ort_figure_find(figure, (OrtCell){{extent.low.at[0] + i % size[0],
                                                       extent.low.at[1] + i / size[0] % size[1],
                                                       extent.low.at[2] + i / size[0] / size[1]}});
        OrtMark mark = found >= 0 ? ort_figure_mark(figure, found) : (OrtMark){0};
        g_string_append_c(xml, found < 0 ? '_' : "#+"[mark.optional]);
        if (mark.colour)
            g_string_append_printf(xml, "%d", mark.colour);
    }
    g_string_append(xml, "</voxel>");
    if (!g_ptr_array_find_with_equal_func(voxels, xml->str, g_str_equal, &id)) {
        id = voxels->len;
        g_ptr_array_add(voxels, g_strdup(xml->str));
    }
    return id;
}

/* Ends the element of a shape, with the groups of the pieces that have it. */
static void write_groups(GString *xml, const OrtPuzzle *puzzle, OrtPieceSet pieces)
{
    g_autoptr(GString) groups = g_string_new(NULL);

    for (int first; (first = ort_set_next(&pieces, 0)) >= 0;) {
        int group = ort_puzzle_piece(puzzle, first)->group;
        OrtPieceSet members = {{0}};
        ORT_FOR_EACH_PIECE (piece, &pieces)
            if (ort_puzzle_piece(puzzle, piece)->group == group)
                ort_set_add(&members, piece);
        if (group)
            g_string_append_printf(groups, "<group group=\"%d\" count=\"%d\"/>", group,
                                   ort_set_count(members));
        pieces = ort_set_without(pieces, members);
    }
    g_string_append_printf(xml, groups->len ? ">%s</shape>\n" : "%s/>\n", groups->str);
}

/* Congruent pieces are one shape with a count, or BurrTools would count their exchanges. */
static void write_uses(GString *xml, GPtrArray *voxels, const OrtPuzzle *puzzle)
{
    g_autoptr(GPtrArray) forms = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);

    for (int i = 0; i < ort_puzzle_count(puzzle); i++)
        g_ptr_array_add(forms, ort_figure_canonical_form(ort_puzzle_piece(puzzle, i)->figure, 3));
    for (int i = 0; i < ort_puzzle_count(puzzle); i++) {
        const OrtPiece *piece = ort_puzzle_piece(puzzle, i);
        OrtPieceSet twins = {{0}};
        int least = 0;

        for (int j = 0; j < ort_puzzle_count(puzzle); j++) {
            if (!g_bytes_equal(forms->pdata[i], forms->pdata[j]))
                continue;
            ort_set_add(&twins, j);
            least += !ort_puzzle_piece(puzzle, j)->optional;
        }
        if (ort_set_next(&twins, 0) != i)
            continue;
        int most = ort_set_count(twins);
        g_string_append_printf(xml, "        <shape id=\"%u\" ",
                               add_voxel(voxels, piece->figure, piece->name));
        if (least == most)
            g_string_append_printf(xml, "count=\"%d\"", most);
        else
            g_string_append_printf(xml, "min=\"%d\" max=\"%d\"", least, most);
        write_groups(xml, puzzle, twins);
    }
}

/* `name` may be NULL. */
static char *format_problem(const OrtPuzzle *puzzle, const char *name, GPtrArray *voxels)
{
    const OrtColourRules *palette = puzzle->palette;
    guint target = add_voxel(voxels, puzzle->target, "Target");
    GString *xml = g_string_new("<problem");

    if (name) {
        g_autofree char *escaped = ort_xml_escape(name);
        g_string_append_printf(xml, " name=\"%s\"", escaped);
    }
    g_string_append(xml, " state=\"0\"");
    if (puzzle->max_holes != ORT_PUZZLE_ANY_HOLES)
        g_string_append_printf(xml, " maxHoles=\"%d\"", puzzle->max_holes);
    g_string_append(xml, ">\n      <shapes>\n");
    write_uses(xml, voxels, puzzle);
    g_string_append_printf(xml, "      </shapes>\n      <result id=\"%u\"/>\n      <bitmap>\n",
                           target);
    for (int piece = 1; palette && piece <= palette->count; piece++)
        for (int result = 1; result <= palette->count; result++)
            if (palette->allowed[piece] >> result & 1)
                g_string_append_printf(xml, "        <pair piece=\"%d\" result=\"%d\"/>\n",
                                       piece - 1, result - 1);
    g_string_append(xml, "      </bitmap>\n    </problem>");
    return g_string_free(xml, FALSE);
}

static char *format_colours(const OrtColourRules *palette)
{
    GString *xml = g_string_new(NULL);

    for (int i = 1; palette && i <= palette->count; i++)
        g_string_append_printf(xml, "    <color red=\"%u\" green=\"%u\" blue=\"%u\"/>\n",
                               palette->colours[i] >> 24, palette->colours[i] >> 16 & 0xff,
                               palette->colours[i] >> 8 & 0xff);
    return g_string_free(xml, FALSE);
}

static char *format_voxels(const GPtrArray *voxels, guint first)
{
    GString *xml = g_string_new(NULL);

    for (guint i = first; i < voxels->len; i++)
        g_string_append_printf(xml, "  %s\n  ", (char *)voxels->pdata[i]);
    return g_string_free(xml, FALSE);
}

char *ort_burrtools_format(const OrtPuzzle *puzzle, GError **error)
{
    if (!ort_puzzle_check_exportable(puzzle, error))
        return NULL;
    for (int i = 0; i < ort_puzzle_count(puzzle); i++) {
        if (ort_puzzle_piece(puzzle, i)->pinned) {
            ort_refuse(error, _("Piece %d is pinned, which BurrTools cannot say; unpin it first"),
                       i + 1);
            return NULL;
        }
    }
    g_autoptr(GPtrArray) voxels = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *problem = format_problem(puzzle, NULL, voxels);
    g_autofree char *colours = format_colours(puzzle->palette);
    g_autofree char *shapes = format_voxels(voxels, 0);

    return g_strdup_printf("<?xml version=\"1.0\"?>\n<puzzle version=\"2\">\n"
                           "  <gridType type=\"0\"/>\n"
                           "  <colors>\n%s  </colors>\n"
                           "  <shapes>\n  %s</shapes>\n"
                           "  <problems>\n    %s\n  </problems>\n"
                           "  <comment/>\n</puzzle>\n",
                           colours, shapes, problem);
}

/* In a scene, a piece is in one group at most. */
static gboolean has_shared_groups(const OrtXml *problem)
{
    const OrtXml *uses = ort_xml_child(problem, "shapes");

    for (int i = 0; i < ort_xml_count(uses); i++) {
        const OrtXml *use = ort_xml_nth(uses, i);
        const char *copies =
            ort_xml_attribute(use, ort_xml_attribute(use, "count") ? "count" : "max");
        double left = copies ? g_ascii_strtod(copies, NULL) : 1;
        for (int k = 0; k < ort_xml_count(use); k++) {
            const char *count = ort_xml_attribute(ort_xml_nth(use, k), "count");
            left -= count ? g_ascii_strtod(count, NULL) : 0;
        }
        if (left < 0)
            return TRUE;
    }
    return FALSE;
}

static void replace(GString *text, gsize start, gsize end, const char *with)
{
    g_string_erase(text, (gssize)start, (gssize)(end - start));
    g_string_insert(text, (gssize)start, with);
}

/* Other problems may use the old shapes, so they all stay, and the new ones follow them. */
static char *splice_problem(const OrtPuzzle *puzzle, const char *text, int index, GError **error)
{
    g_autoptr(OrtXml) root = ort_xml_parse(text, "solutions", error);
    const OrtXml *shapes = ort_xml_child(ort_xml_child(root, "puzzle"), "shapes");
    const OrtXml *problems = ort_xml_child(ort_xml_child(root, "puzzle"), "problems");
    const OrtXml *old = index < ort_xml_count(problems) ? ort_xml_nth(problems, index) : NULL;
    g_autoptr(GPtrArray) voxels = g_ptr_array_new_with_free_func(g_free);

    if (!root)
        return NULL;
    if (has_shared_groups(old)) {
        ort_refuse(error,
                   _("The problem has pieces in several groups at once, which would be lost"));
        return NULL;
    }
    for (int i = 0; i < ort_xml_count(shapes); i++) {
        const OrtXml *voxel = ort_xml_nth(shapes, i);
        g_ptr_array_add(voxels, g_strndup(text + voxel->start, voxel->end - voxel->start));
    }
    g_autofree char *problem = format_problem(puzzle, ort_xml_attribute(old, "name"), voxels);
    g_autofree char *added = format_voxels(voxels, ort_xml_count(shapes));
    gsize start = old ? old->start : problems->last_tag;
    gsize end = old ? old->end : start;
    GString *merged = g_string_new(text);

    replace(merged, start, end, problem);
    gsize shift = shapes->last_tag > start ? merged->len - strlen(text) : 0;
    g_string_insert(merged, (gssize)(shapes->last_tag + shift), added);
    return g_string_free(merged, FALSE);
}

GBytes *ort_burrtools_merge(const OrtPuzzle *puzzle, const OrtSource *old, int index,
                            GError **error)
{
    g_autofree char *wanted = ort_burrtools_format(puzzle, error);
    g_autoptr(GPtrArray) titles = wanted ? ort_burrtools_list(old, error) : NULL;
    g_autoptr(OrtPuzzle) stored =
        titles ? ort_burrtools_read(old, MIN(index, (int)titles->len - 1), error) : NULL;

    if (!stored)
        return NULL;
    g_autofree char *present = ort_burrtools_format(stored, NULL);
    if (index < (int)titles->len && g_strcmp0(present, wanted) == 0)
        return g_bytes_ref(old->bytes);

    g_autofree char *our_colours = format_colours(puzzle->palette);
    g_autofree char *their_colours = format_colours(stored->palette);
    if (*our_colours && !g_str_equal(our_colours, their_colours)) {
        ort_refuse(error, _("The file has other colours, which its problems share"));
        return NULL;
    }
    g_autofree char *text = ort_text_decode(old->bytes);
    g_autofree char *merged = splice_problem(puzzle, text, index, error);
    return merged ? ort_text_encode_like(merged, old->bytes, error) : NULL;
}
