#include "kinds/soma/printing.h"

#include <math.h>

#include "base/error.h"
#include "kinds/soma/soma.h"
#include "lib/geometry/stl.h"
#include "lib/puzzle/formats/plate.h"

/* In millimetres. */
#define LEAST_BEVEL 0.01
#define TITLE "Orthant, in millimetres"

static OrtPrintSizes find_sizes(OrtSoma soma, gboolean bevelled)
{
    const OrtSomaSession *session = soma.session;
    double widest = (session->print_cell - session->print_clearance) / 4;

    return (OrtPrintSizes){
        session->print_cell, session->print_clearance,
        bevelled && session->print_bevel >= LEAST_BEVEL ? fmin(session->print_bevel, widest) : 0};
}

/* From the piece's own millimetres to the file's. */
static mat4s find_transform(OrtSoma soma, const OrtPiece *piece, gboolean posed)
{
    OrtCellBox extent = ort_figure_extent(piece->figure);
    mat4s transform = glms_mat4_identity();
    int n = soma.model->n;

    for (int i = 0; i < 3; i++) {
        for (int k = 0; k < n && i < n && posed; k++)
            transform.raw[k][i] = (float)piece->rotation[i * n + k];
        transform.raw[3][i] =
            (float)(soma.session->print_cell *
                    (0.5 + (posed ? piece->position.at[i] / ORT_PUZZLE_EDGE : -extent.low.at[i])));
    }
    /* Our Y is up. A piece by itself lies on its XY side. */
    if (!posed || n == 2)
        return transform;
    return glms_mat4_mul(
        ort_transform_from_axes(ort_axis(0), ort_axis(2), ort_vec3(0, -1, 0), glms_vec3_zero()),
        transform);
}

static void add_piece(GByteArray *out, OrtSoma soma, const OrtPiece *piece, gboolean posed)
{
    g_autoptr(OrtMesh) mesh = ort_figure_print_mesh(piece->figure, find_sizes(soma, FALSE));
    mat4s transform = find_transform(soma, piece, posed);
    vec3s corners[3];

    for (guint i = 0; i < mesh->indices->len; i++) {
        corners[i % 3] =
            ort_transform_point(transform, g_array_index(mesh->vertices, OrtVertex,
                                                         g_array_index(mesh->indices, guint32, i))
                                               .position);
        if (i % 3 == 2)
            ort_stl_add(out, corners, piece->colours[TRUE]);
    }
}

static gboolean check_printable(OrtSoma soma, GError **error)
{
    if (soma.model->n > 3)
        return ort_fail(error, _("That format has 3 dimensions, and this scene has %d"),
                        soma.model->n);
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

static gboolean write_plate(const OrtScene *scene, const char *stem, GPtrArray *files,
                            GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    GBytes *plate = check_printable(soma, error)
                        ? ort_plate_format(soma.model, find_sizes(soma, TRUE), error)
                        : NULL;

    if (plate)
        g_ptr_array_add(files, plate);
    return plate != NULL;
}

const OrtExporter ort_plate_exporter = {.name = "3mf",
                                        .label = N_("3MF of the Pieces on a Plate"),
                                        .extension = ".3mf",
                                        .write = write_plate};
const OrtExporter ort_stl_exporter = {.name = "stl",
                                      .label = N_("STL of the Assembly"),
                                      .extension = ".stl",
                                      .write = write_assembly};
const OrtExporter ort_stl_pieces_exporter = {.name = "stl-pieces",
                                             .label = N_("STL of Each Piece"),
                                             .extension = ".stl",
                                             .write = write_pieces,
                                             .numbers = TRUE};
