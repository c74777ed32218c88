/* Writes BurrTools' .xmpuzzle: gzipped XML with one problem. */
#include "scenes/soma/soma.h"

#define MAX_BOX (1 << 24)

gboolean ort_soma_check_exportable(const OrtSoma *soma, GError **error)
{
    if (soma->n != 3)
        return ort_fail(error, _("That format has 3 dimensions, and this scene has %d"), soma->n);
    if (ort_figure_count(soma->target) == 0)
        return ort_fail(error, _("There is no target"));
    for (int i = -1; i < ort_soma_count(soma); i++) {
        OrtExtent extent =
            ort_figure_extent(i < 0 ? soma->target : ort_soma_piece(soma, i)->figure);
        double box = 1;
        for (int k = 0; k < 3; k++) {
            box *= extent.high.at[k] - extent.low.at[k] + 1;
            if (extent.high.at[k] - extent.low.at[k] >= ORT_SOMA_MAX_SIDE)
                return ort_fail(error, _("In that format a figure is at most %d cells across"),
                                ORT_SOMA_MAX_SIDE);
        }
        if (box > MAX_BOX)
            return ort_fail(
                error,
                _("That format lists every cell of a bounding box, and one here has more than %d"),
                MAX_BOX);
    }
    return TRUE;
}

static void write_voxel(GString *xml, const OrtFigure *figure, const char *name)
{
    OrtExtent extent = ort_figure_extent(figure);
    g_autofree char *escaped = g_markup_escape_text(name, -1);
    int size[3];

    for (int k = 0; k < 3; k++)
        size[k] = extent.high.at[k] - extent.low.at[k] + 1;
    g_string_append_printf(xml, "    <voxel x=\"%d\" y=\"%d\" z=\"%d\" name=\"%s\" type=\"0\">",
                           size[0], size[1], size[2], escaped);
    for (int i = 0; i < size[0] * size[1] * size[2]; i++) {
        int found = ort_figure_find(figure, (OrtCell){{extent.low.at[0] + i % size[0],
                                                       extent.low.at[1] + i / size[0] % size[1],
                                                       extent.low.at[2] + i / size[0] / size[1]}});
        OrtMark mark = found >= 0 ? ort_figure_mark(figure, found) : (OrtMark){0};
        g_string_append_c(xml, found < 0 ? '_' : "#+"[mark.optional]);
        if (mark.colour)
            g_string_append_printf(xml, "%d", mark.colour);
    }
    g_string_append(xml, "</voxel>\n");
}

/* Pieces with the same cells are one shape with a count; `uses` gets the problem's list of them. */
static void write_shapes(GString *xml, GString *uses, const OrtSoma *soma)
{
    int id = 0;

    write_voxel(xml, soma->target, "Target");
    for (int i = 0; i < ort_soma_count(soma); i++) {
        const OrtPiece *piece = ort_soma_piece(soma, i);
        gboolean first = TRUE;
        int least = 0, most = 0;

        for (int j = 0; j < ort_soma_count(soma); j++) {
            gboolean same = ort_soma_piece(soma, j)->figure->hash == piece->figure->hash;
            first &= !same || j >= i;
            least += same && !ort_soma_piece(soma, j)->optional;
            most += same;
        }
        if (!first)
            continue;
        write_voxel(xml, piece->figure, piece->name);
        if (least == most)
            g_string_append_printf(uses, "        <shape id=\"%d\" count=\"%d\"/>\n", ++id, most);
        else
            g_string_append_printf(uses, "        <shape id=\"%d\" min=\"%d\" max=\"%d\"/>\n", ++id,
                                   least, most);
    }
}

static GBytes *compress(const GString *text)
{
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    g_autoptr(GZlibCompressor) gzip = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
    g_autoptr(GOutputStream) stream = g_converter_output_stream_new(memory, G_CONVERTER(gzip));

    g_output_stream_write_all(stream, text->str, text->len, NULL, NULL, NULL);
    g_output_stream_close(stream, NULL, NULL);
    return g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory));
}

static gboolean write_puzzle(const OrtScene *scene, const char *stem, GPtrArray *files,
                             GError **error)
{
    const OrtSoma *soma = scene->content;
    const OrtPalette *palette = soma->palette;
    g_autoptr(GString) xml = g_string_new(
        "<?xml version=\"1.0\"?>\n<puzzle version=\"2\">\n  <gridType type=\"0\"/>\n  <colors>\n");
    g_autoptr(GString) uses = g_string_new(NULL);

    if (!ort_soma_check_exportable(soma, error))
        return FALSE;
    for (int i = 0; i < ort_soma_count(soma); i++)
        if (ort_soma_piece(soma, i)->pinned)
            return ort_fail(
                error, _("Piece %d is pinned, which BurrTools cannot say; unpin it first"), i + 1);

    for (int i = 1; palette && i <= palette->count; i++)
        g_string_append_printf(xml, "    <color red=\"%u\" green=\"%u\" blue=\"%u\"/>\n",
                               palette->colours[i] >> 24, palette->colours[i] >> 16 & 0xff,
                               palette->colours[i] >> 8 & 0xff);
    g_string_append(xml, "  </colors>\n  <shapes>\n");
    write_shapes(xml, uses, soma);
    g_string_append_printf(
        xml,
        "  </shapes>\n  <problems>\n    <problem state=\"0\">\n      <shapes>\n%s      </shapes>\n "
        "     <result id=\"0\"/>\n      <bitmap>\n",
        uses->str);
    for (int piece = 1; palette && piece <= palette->count; piece++)
        for (int result = 1; result <= palette->count; result++)
            if (palette->allowed[piece] >> result & 1)
                g_string_append_printf(xml, "        <pair piece=\"%d\" result=\"%d\"/>\n",
                                       piece - 1, result - 1);
    g_string_append(xml,
                    "      </bitmap>\n    </problem>\n  </problems>\n  <comment/>\n</puzzle>\n");
    g_ptr_array_add(files, compress(xml));
    return TRUE;
}

const OrtExporter ort_burrtools_exporter = {"xmpuzzle", N_("BurrTools Puzzle"), ".xmpuzzle",
                                            write_puzzle};
