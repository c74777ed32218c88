/* A piece is shrunk by half the clearance on every side. That is done on a finer grid, in which a
 * thin slab lies between each two cells, and a place is solid if every cell that it touches is. All
 * faces then meet edge to edge, so the mesh is closed. For a bevel each cell is cut in three along
 * each axis, and the vertices on outer edges are drawn in. */
#include "lib/puzzle/print-mesh.h"

#include <math.h>

typedef struct {
    const OrtFigure *figure;
    OrtPrintSizes sizes;
    /* The places to a cell along an axis. The last of them is the slab. */
    int period;
    OrtMesh *mesh;
    /* The corners of places that have become its vertices, in their order. */
    OrtFigure *corners;
} Printer;

static int find_cell(const Printer *printer, int place)
{
    return (int)floor((double)place / printer->period);
}

static gboolean is_solid(const Printer *printer, OrtCell place)
{
    for (int corner = 0; corner < 8; corner++) {
        OrtCell cell = {0};
        for (int k = 0; k < 3; k++)
            cell.at[k] = find_cell(printer, place.at[k] + (corner >> k & 1));
        if (ort_figure_find(printer->figure, cell) < 0)
            return FALSE;
    }
    return TRUE;
}

/* Where a place begins. */
static double find_edge(const Printer *printer, int place)
{
    int cell = find_cell(printer, place);
    int part = place - cell * printer->period;
    double reach = (printer->sizes.cell - printer->sizes.clearance) / 2 -
                   (part > 0 && part < printer->period - 1 ? printer->sizes.bevel : 0);

    return printer->sizes.cell * cell + (2 * part < printer->period ? -reach : reach);
}

/* Of the eight places about a corner, one that has no solid neighbour on two axes has an outer edge
 * along the third. The corner moves to the middle of the chamfer. */
static vec3s find_inset(const Printer *printer, OrtCell corner)
{
    gboolean solid[8];
    vec3s way = glms_vec3_zero();
    int count = 0;

    for (int i = 0; i < 8; i++)
        count += solid[i] =
            is_solid(printer, ort_cell_add(corner, (OrtCell){{!(i & 1), !(i & 2), !(i & 4)}}, -1));
    for (int i = 0; i < 8; i++)
        for (int a = 0, b = 1; a < 3 && solid[i]; a++, b = (b + 1) % 3)
            if (!solid[i ^ 1 << a] && !solid[i ^ 1 << b] && !solid[i ^ 1 << a ^ 1 << b]) {
                way.raw[a] += i >> a & 1 ? 1 : -1;
                way.raw[b] += i >> b & 1 ? 1 : -1;
            }
    return glms_vec3_scale(glms_vec3_sign(way),
                           (float)(printer->sizes.bevel * (count == 1 ? 2.0 / 3 : 0.5)));
}

static guint32 find_vertex(Printer *printer, OrtCell corner)
{
    if (ort_figure_add(printer->corners, corner, (OrtMark){0})) {
        vec3s at = ort_vec3(find_edge(printer, corner.at[0]), find_edge(printer, corner.at[1]),
                            find_edge(printer, corner.at[2]));
        ort_mesh_add_vertex(printer->mesh,
                            (OrtVertex){printer->sizes.bevel > 0
                                            ? glms_vec3_add(at, find_inset(printer, corner))
                                            : at});
    }
    return ort_figure_find(printer->corners, corner);
}

static float measure_diagonal(const OrtMesh *mesh, guint32 from, guint32 to)
{
    return glms_vec3_distance2(g_array_index(mesh->vertices, OrtVertex, from).position,
                               g_array_index(mesh->vertices, OrtVertex, to).position);
}

/* Where two chamfers meet it is folded along the mitre, which is its shorter diagonal. */
static void add_face(Printer *printer, OrtCell place, int axis, int sign)
{
    static const int around[4][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    guint32 at[4];

    for (int i = 0; i < 4; i++) {
        OrtCell corner = place;
        corner.at[axis] += sign > 0;
        for (int side = 0; side < 2; side++)
            corner.at[(axis + 1 + side) % 3] += around[i][sign > 0 ? side : 1 - side];
        at[i] = find_vertex(printer, corner);
    }
    int first = measure_diagonal(printer->mesh, at[1], at[3]) <
                0.99F * measure_diagonal(printer->mesh, at[0], at[2]);
    ort_mesh_add_triangle(printer->mesh, at[first], at[first + 1], at[first + 2]);
    ort_mesh_add_triangle(printer->mesh, at[first], at[first + 2], at[(first + 3) % 4]);
}

OrtMesh *ort_figure_print_mesh(const OrtFigure *figure, OrtPrintSizes sizes)
{
    g_autoptr(OrtFigure) corners = ort_figure_new();
    int period = sizes.bevel > 0 ? 4 : 2;
    Printer printer = {figure, sizes, period, ort_mesh_new(), corners};

    for (int c = 0; c < ort_figure_count(figure); c++) {
        for (int i = 0; i < period * period * period; i++) {
            OrtCell place =
                ort_cell_add((OrtCell){{i % period, i / period % period, i / period / period}},
                             ort_figure_cell(figure, c), period);
            if (!is_solid(&printer, place))
                continue;
            for (int side = 0; side < 6; side++)
                if (!is_solid(&printer, ort_cell_beside(place, side)))
                    add_face(&printer, place, side / 2, side % 2 ? -1 : 1);
        }
    }
    return printer.mesh;
}

/* The lower, the better: one overhanging cell outweighs any number on the bed. */
static int rate_orientation(const OrtFigure *figure)
{
    int rating = 0;

    for (int c = 0; c < ort_figure_count(figure); c++) {
        OrtCell cell = ort_figure_cell(figure, c);
        rating += cell.at[2] == 0
                      ? -1
                      : ort_figure_is_exposed(figure, cell, 2, -1) * (ORT_PUZZLE_MAX_CELLS + 1);
    }
    return rating;
}

static OrtFigure *turn_figure(const OrtFigure *figure, const OrtOrientation *turn)
{
    OrtCellBox extent = ort_figure_extent(figure);
    OrtCell corner = ort_orient(turn, extent.low);
    OrtCell low =
        ort_cell_box_include((OrtCellBox){corner, corner}, ort_orient(turn, extent.high)).low;
    OrtFigure *turned = ort_figure_new();

    for (int c = 0; c < ort_figure_count(figure); c++)
        ort_figure_add(turned, ort_cell_add(ort_orient(turn, ort_figure_cell(figure, c)), low, -1),
                       (OrtMark){0});
    return turned;
}

OrtFigure *ort_figure_lay_on_best_face(const OrtFigure *figure)
{
    int count;
    const OrtOrientation *turns = ort_orientations(3, &count);
    OrtFigure *best = turn_figure(figure, turns);

    for (int i = 1; i < count; i++) {
        g_autoptr(OrtFigure) turned = turns[i].mirrors ? NULL : turn_figure(figure, &turns[i]);
        if (turned && rate_orientation(turned) < rate_orientation(best))
            ort_figure_replace(&best, g_steal_pointer(&turned));
    }
    return best;
}
