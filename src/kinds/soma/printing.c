#include "kinds/soma/printing.h"

#include <math.h>

#include "base/error.h"
#include "kinds/soma/soma.h"
#include "lib/geometry/stl.h"

#define TITLE "Orthant, in millimetres"

typedef struct {
    const OrtFigure *figure;
    /* From the piece's own millimetres to the file's. */
    mat4s transform;
    double cell;
    double clearance;
    OrtColour colour;
    GByteArray *out;
} Printer;

static gboolean is_solid(const OrtFigure *figure, const int *place)
{
    for (int corner = 0; corner < 8; corner++) {
        OrtCell cell = {0};
        for (int k = 0; k < 3; k++)
            cell.at[k] = (int)floor((place[k] + (corner >> k & 1)) / 2.0);
        if (ort_figure_find(figure, cell) < 0)
            return FALSE;
    }
    return TRUE;
}

/* Where a place of the fine grid begins. */
static double edge_of(const Printer *printer, int place)
{
    return printer->cell * (floor((place + 1) / 2.0) - 0.5) +
           (place % 2 ? -1 : 1) * printer->clearance / 2;
}

static void add_face(const Printer *printer, const int *place, int axis, int sign)
{
    static const int around[6][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    vec3s corners[3];

    for (int i = 0; i < 6; i++) {
        double point[3];
        point[axis] = edge_of(printer, place[axis] + (sign > 0));
        for (int side = 0; side < 2; side++) {
            int k = (axis + 1 + side) % 3;
            point[k] = edge_of(printer, place[k] + around[i][sign > 0 ? side : 1 - side]);
        }
        corners[i % 3] = ort_transform_point(printer->transform, ort_vec3_of(point));
        if (i % 3 == 2)
            ort_stl_add(printer->out, corners, printer->colour);
    }
}

static void add_piece(GByteArray *out, OrtSoma soma, const OrtPiece *piece, gboolean posed)
{
    Printer printer = {piece->figure,
                       glms_mat4_identity(),
                       soma.session->print_cell,
                       soma.session->print_clearance,
                       piece->colours[TRUE],
                       out};
    OrtCellBox extent = ort_figure_extent(piece->figure);

    for (int i = 0; i < 3; i++) {
        for (int k = 0; k < soma.model->n && i < soma.model->n && posed; k++)
            printer.transform.raw[k][i] = (float)piece->rotation[i * soma.model->n + k];
        printer.transform.raw[3][i] =
            (float)(printer.cell *
                    (0.5 + (posed ? piece->position.at[i] / ORT_PUZZLE_EDGE : -extent.low.at[i])));
    }
    /* Our Y is up. A piece by itself lies on its XY side. */
    if (posed && soma.model->n > 2)
        printer.transform = glms_mat4_mul(
            ort_transform_from_axes(ort_axis(0), ort_axis(2), ort_vec3(0, -1, 0), glms_vec3_zero()),
            printer.transform);

    /* Each cell has the eight places from its core upward. */
    for (int i = 0; i < 8 * ort_figure_count(piece->figure); i++) {
        int place[3];
        for (int k = 0; k < 3; k++)
            place[k] = 2 * ort_figure_cell(piece->figure, i / 8).at[k] + (i >> k & 1);
        for (int side = 0; side < 6 && is_solid(piece->figure, place); side++) {
            int beside[3] = {place[0], place[1], place[2]};
            beside[side / 2] += side % 2 ? -1 : 1;
            if (!is_solid(piece->figure, beside))
                add_face(&printer, place, side / 2, side % 2 ? -1 : 1);
        }
    }
}

static gboolean check_printable(OrtSoma soma, GError **error)
{
    if (soma.model->n > 3)
        return ort_fail(error, _("STL has 3 dimensions, and this scene has %d"), soma.model->n);
    return ort_puzzle_count(soma.model) > 0 || ort_fail(error, _("There are no pieces"));
}

static gboolean write_assembly(const OrtScene *scene, const char *stem, GPtrArray *files,
                               GError **error)
{
    g_autoptr(OrtScene) shown = ort_scene_copy(scene);

    ort_scene_edit(shown);
    OrtSoma soma = ort_soma_of(shown);
    if (soma.derived->shown)
        ort_arrangement_apply(soma.derived->shown, soma.model);
    ort_scene_finish_edit(shown);
    if (!check_printable(soma, error))
        return FALSE;
    if (soma.derived->collisions->len > 0)
        return ort_fail(error, _("Some pieces collide, and would print as one; see Intersections"));
    GByteArray *out = ort_stl_begin(TITLE);
    /* The spare pieces of a solved puzzle are no part of its assembly. */
    for (int i = 0; i < ort_puzzle_count(soma.model); i++)
        if (!soma.derived->solved ||
            ort_puzzle_is_inside(soma.model, ort_puzzle_piece(soma.model, i)))
            add_piece(out, soma, ort_puzzle_piece(soma.model, i), TRUE);
    g_ptr_array_add(files, ort_stl_finish(out));
    return TRUE;
}

static gboolean write_pieces(const OrtScene *scene, const char *stem, GPtrArray *files,
                             GError **error)
{
    OrtSoma soma = ort_soma_of(scene);

    if (!check_printable(soma, error))
        return FALSE;
    for (int i = 0; i < ort_puzzle_count(soma.model); i++) {
        GByteArray *out = ort_stl_begin(TITLE);
        add_piece(out, soma, ort_puzzle_piece(soma.model, i), FALSE);
        g_ptr_array_add(files, ort_stl_finish(out));
    }
    return TRUE;
}

const OrtExporter ort_stl_exporter = {"stl", N_("STL of the Assembly"), ".stl", write_assembly};
const OrtExporter ort_stl_pieces_exporter = {"stl-pieces", N_("STL of Each Piece"), ".stl",
                                             write_pieces, .numbers = TRUE};
