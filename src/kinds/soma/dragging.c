#include "kinds/soma/dragging.h"

#include <math.h>

#include "kinds/soma/session.h"
#include "kinds/soma/view.h"
#include "lib/puzzle/carrying.h"

/* How far a carried piece floats above where it will land. */
#define HOVER 1.3F
/* The sine of the least angle to the ground at which a ray's hit on it is steady. */
#define GRAZING 0.2F
#define FURTHEST_CELLS 200

char *ort_soma_line_for_grab(OrtSoma soma, const OrtPointer *pointer)
{
    const OrtPiece *piece = ort_puzzle_piece(soma.model, (int)pointer->pick - 1);
    OrtSomaView view = ort_soma_view(soma);
    float least = INFINITY;
    int nearest = 0;

    for (int c = 0; c < ort_figure_count(piece->figure); c++) {
        float distance = glms_vec3_distance2(
            pointer->point, ort_soma_view_place(&view, ort_piece_centre(piece, soma.model->n, c)));
        nearest = distance < least ? c : nearest;
        least = fminf(least, distance);
    }
    return g_strdup_printf("grab=%u:%d", pointer->pick, nearest + 1);
}

static void add_numbers(GPtrArray *lines, const char *command, const double *numbers, int count)
{
    g_autofree char *text = ort_value_numbers(numbers, count);

    g_ptr_array_add(lines, g_strconcat(command, "=", text, NULL));
}

static int count_cells(float distance)
{
    return (int)CLAMP(roundf(distance / ORT_PUZZLE_EDGE), -FURTHEST_CELLS, FURTHEST_CELLS);
}

/* Along the axis whose line passes nearest to the pointer. */
static gboolean drag_along_axis(OrtSoma soma, const OrtPointer *press, const OrtPointer *now,
                                GPtrArray *lines)
{
    float least = INFINITY;
    int best = 0, cells = 0;
    float along;

    for (int axis = 0; axis < MIN(soma.model->n, 3); axis++) {
        if (!ort_ray_pass_line(&now->ray, press->point, ort_axis(axis), &along))
            continue;
        vec3s way = glms_vec3_sub(ort_along(press->point, ort_axis(axis), along), now->ray.origin);
        float miss = glms_vec3_norm(glms_vec3_cross(way, now->ray.direction));
        if (miss < least) {
            least = miss;
            best = axis;
            cells = count_cells(along);
        }
    }
    if (cells != 0)
        g_ptr_array_add(lines, g_strdup_printf("slide=%d:%d", best + 1, cells));
    return TRUE;
}

/* Where the pointer is, if the piece is so many layers above where it was. */
static gboolean aim_at_layer(const OrtPointer *press, const OrtPointer *now, int layer,
                             vec3s *offset, OrtCell *shift)
{
    if (!ort_ray_meet_plane(&now->ray,
                            ort_along(press->point, ort_axis(1), ORT_PUZZLE_EDGE * layer),
                            ort_axis(1), offset))
        return FALSE;
    *offset = glms_vec3_sub(*offset, press->point);
    *shift = (OrtCell){{count_cells(offset->x), layer, count_cells(offset->z)}};
    return TRUE;
}

/* The piece goes down the pointer's ray, layer by layer, until something holds it up. */
static gboolean find_contact(const OrtCarry *carry, const OrtPointer *press, const OrtPointer *now,
                             vec3s *offset, OrtCell *shift)
{
    int bottom = ort_figure_extent(carry->held).low.at[ORT_PUZZLE_UP];
    int top = MAX(MAX(ort_figure_extent(carry->others).high.at[ORT_PUZZLE_UP],
                      ort_figure_extent(carry->puzzle->target).high.at[ORT_PUZZLE_UP]),
                  carry->floor);

    if (aim_at_layer(press, now, 0, offset, shift) && shift->at[0] == 0 && shift->at[2] == 0)
        return TRUE;
    for (int layer = MIN(top + 1, carry->floor + FURTHEST_CELLS); layer >= carry->floor; layer--)
        if (aim_at_layer(press, now, layer - bottom, offset, shift) &&
            ort_carry_drop(carry, *shift).at[ORT_PUZZLE_UP] >= shift->at[ORT_PUZZLE_UP])
            return TRUE;
    return FALSE;
}

static gboolean drag_over_others(const OrtCarry *carry, const OrtPointer *press,
                                 const OrtPointer *now, GPtrArray *lines)
{
    vec3s offset;
    OrtCell shift;

    if (!find_contact(carry, press, now, &offset, &shift))
        return FALSE;
    OrtPoint landing = ort_cell_centre(ort_carry_land(carry, shift));
    add_numbers(lines, "shift", landing.at, carry->puzzle->n);
    if (!now->released)
        add_numbers(lines, "lift",
                    (double[]){offset.x - landing.at[0],
                               fmax(offset.y - landing.at[ORT_PUZZLE_UP], 0) + HOVER,
                               offset.z - landing.at[2]},
                    3);
    return TRUE;
}

/* At its own height, through whatever is there. */
static gboolean drag_level(OrtSoma soma, const OrtPointer *press, const OrtPointer *now,
                           GPtrArray *lines)
{
    const OrtPiece *piece = ort_puzzle_piece(soma.model, (int)press->pick - 1);
    double grid = now->alt ? soma.session->fine_step : ORT_PUZZLE_EDGE;
    vec3s ground = ort_axis(soma.model->n == 2 ? 2 : 1);
    gboolean grazing = fabsf(glms_vec3_dot(press->ray.direction, ground)) < GRAZING;
    OrtPoint shift = {0};
    vec3s hit;

    if (!ort_ray_meet_plane(&now->ray, press->point, grazing ? press->forward : ground, &hit))
        return FALSE;
    for (int k = 0; k < MIN(soma.model->n, 3); k++) {
        double from = piece->position.at[k];
        if (k != 1 || soma.model->n == 2)
            shift.at[k] = grid * round((from + hit.raw[k] - press->point.raw[k]) / grid) - from;
    }
    add_numbers(lines, "shift", shift.at, soma.model->n);
    return TRUE;
}

gboolean ort_soma_drag_piece(OrtSoma soma, const OrtPointer *press, const OrtPointer *now,
                             GPtrArray *lines)
{
    int index = (int)press->pick - 1;
    OrtPieceSet held = ort_soma_selected_set(soma);
    g_auto(OrtCarry) carry = {0};

    if (press->ctrl && !ort_set_has(&held, index)) {
        g_ptr_array_add(lines, g_strdup_printf("toggle=%u", press->pick));
        ort_set_add(&held, index);
    } else if (ort_set_count(held) == 1 || !ort_set_has(&held, index)) {
        g_ptr_array_add(lines, ort_soma_line_for_grab(soma, press));
        held = ort_set_of(index);
    }
    if (soma.session->solid &&
        ort_piece_is_on_grid(ort_puzzle_piece(soma.model, index), soma.model->n))
        return drag_along_axis(soma, press, now, lines);
    if (!now->alt && press->ray.direction.y <= -GRAZING && ort_carry_init(&carry, soma.model, held))
        return drag_over_others(&carry, press, now, lines);
    return drag_level(soma, press, now, lines);
}
