/* Static equilibrium as a linear program. Each piece has an equation for its forces along each
 * axis, and one for its torques in each plane; the unknowns are the pushes at the corners of the
 * faces that touch. Where there is no solution, the proof of that is a motion in which gravity does
 * work. */
#include "lib/puzzle/balance.h"

#include "lib/geometry/feasibility.h"

#define TABLE (-1)
/* From a face's middle, so that what is balanced exactly on an edge falls. */
#define CORNER 0.49

typedef struct {
    const OrtAssembly *assembly;
    OrtFigure *map;
    int floor;
    /* By piece: its first equation, and its centre of mass, about which its torques are taken. */
    int rows[ORT_PUZZLE_MAX_PIECES];
    OrtPoint centres[ORT_PUZZLE_MAX_PIECES];
    GArray *coefficients;
    GArray *ends;
} Statics;

/* The torque of the plane of axes a < b. */
static int torque_row(int n, int a, int b)
{
    return n + b * (b - 1) / 2 + a;
}

static void add_push(Statics *statics, int piece, OrtPoint point, int axis, double force)
{
    int n = statics->assembly->n;

    g_array_append_vals(statics->coefficients,
                        &(OrtCoefficient){statics->rows[piece] + axis, force}, 1);
    for (int k = 0; k < n; k++) {
        double torque = (point.at[k] - statics->centres[piece].at[k]) * force;
        if (k != axis)
            g_array_append_vals(
                statics->coefficients,
                &(OrtCoefficient){statics->rows[piece] + torque_row(n, MIN(k, axis), MAX(k, axis)),
                                  k < axis ? torque : -torque},
                1);
    }
}

/* The face on the low side of a piece's cell, against another piece or the table. */
static void add_contact(Statics *statics, int piece, int other, OrtCell cell, int axis)
{
    for (int corner = 0; corner < 1 << statics->assembly->n; corner++) {
        OrtPoint point;
        if (corner >> axis & 1)
            continue;
        for (int k = 0; k < ORT_PUZZLE_MAX_DIMENSIONS; k++)
            point.at[k] = cell.at[k] + (corner >> k & 1 ? CORNER : -CORNER);
        add_push(statics, piece, point, axis, 1);
        if (other != TABLE)
            add_push(statics, other, point, axis, -1);
        g_array_append_val(statics->ends, statics->coefficients->len);
    }
}

static int find_neighbour(const Statics *statics, OrtCell cell, int axis)
{
    cell.at[axis]--;
    return ort_assembly_find_holder(statics->map, cell);
}

static void add_contacts(Statics *statics)
{
    for (int c = 0; c < ort_figure_count(statics->map); c++) {
        OrtCell cell = ort_figure_cell(statics->map, c);
        int piece = ort_assembly_find_holder(statics->map, cell);
        if (cell.at[ORT_PUZZLE_UP] == statics->floor)
            add_contact(statics, piece, TABLE, cell, ORT_PUZZLE_UP);
        for (int axis = 0; axis < statics->assembly->n; axis++) {
            int other = find_neighbour(statics, cell, axis);
            if (other >= 0 && other != piece)
                add_contact(statics, piece, other, cell, axis);
        }
    }
}

/* Then each cell's weight goes straight down. */
static gboolean is_all_supported(const Statics *statics)
{
    for (int c = 0; c < ort_figure_count(statics->map); c++)
        if (ort_figure_cell(statics->map, c).at[ORT_PUZZLE_UP] > statics->floor &&
            find_neighbour(statics, ort_figure_cell(statics->map, c), ORT_PUZZLE_UP) < 0)
            return FALSE;
    return TRUE;
}

static int solve(Statics *statics, GCancellable *cancellable)
{
    const OrtAssembly *assembly = statics->assembly;
    int equations = assembly->n * (assembly->n + 1) / 2;
    int n_rows = 0;
    g_autofree double *weights = g_new0(double, (gsize)equations *ort_set_count(assembly->members));
    g_autofree double *motion = g_new0(double, (gsize)equations *ort_set_count(assembly->members));
    int tipping = ORT_STANDS;

    ORT_FOR_EACH_PIECE (piece, &assembly->members) {
        int size = assembly->runs[piece].count;
        statics->rows[piece] = n_rows;
        weights[n_rows + ORT_PUZZLE_UP] = size;
        n_rows += equations;
        for (int c = 0; c < size; c++)
            for (int k = 0; k < assembly->n; k++)
                statics->centres[piece].at[k] +=
                    (double)ort_assembly_cells(assembly, piece)[c].at[k] / size;
    }
    add_contacts(statics);
    if (ort_system_is_feasible(
            &(OrtLinearSystem){n_rows, weights, statics->coefficients, statics->ends, cancellable},
            motion))
        return ORT_STANDS;
    ORT_FOR_EACH_PIECE (piece, &assembly->members)
        if (tipping == ORT_STANDS || motion[statics->rows[piece] + ORT_PUZZLE_UP] >
                                         motion[statics->rows[tipping] + ORT_PUZZLE_UP])
            tipping = piece;
    return tipping;
}

int ort_assembly_find_tipping(const OrtAssembly *assembly, GCancellable *cancellable)
{
    g_autoptr(GArray) coefficients = g_array_new(FALSE, FALSE, sizeof(OrtCoefficient));
    g_autoptr(GArray) ends = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(OrtFigure) map = ort_assembly_map(assembly, assembly->members);
    Statics statics = {.assembly = assembly,
                       .map = map,
                       .floor = ort_figure_extent(map).low.at[ORT_PUZZLE_UP],
                       .coefficients = coefficients,
                       .ends = ends};

    return is_all_supported(&statics) ? ORT_STANDS : solve(&statics, cancellable);
}
