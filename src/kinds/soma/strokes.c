#include "kinds/soma/strokes.h"

#include "kinds/soma/editor.h"
#include "kinds/soma/session.h"

/* In cells from its start, so that a slip toward the horizon does no harm. */
#define LONGEST_STROKE 40

typedef struct {
    OrtCell cell;
    /* The axis that the stroke does not move along. */
    int normal;
    /* Whether a stroke over painted cells takes them away. */
    gboolean toggles;
} Start;

gboolean ort_soma_is_editor_pick(OrtPick pick)
{
    return pick >= ORT_SOMA_PICK_CUBE && pick < ORT_SOMA_PICK_COLLISION;
}

static OrtCell locate(OrtSoma soma, OrtPick pick, vec3s point)
{
    OrtSomaView view = ort_soma_view(soma);
    OrtCell cell;

    ort_cell_at(ort_soma_view_locate(&view, pick, point), &cell);
    return cell;
}

/* A stroke on a cube's face builds on it, and with Ctrl takes it away. In a flat picture, one that
 * starts and ends on cells takes them away. A colour or the mark of an optional cell goes on the
 * cube itself.
 */
static Start find_start(OrtSoma soma, const OrtPointer *press)
{
    gboolean marks = ort_soma_brush(soma) || soma.session->tool == ORT_SOMA_TOOL_OPTIONAL;
    gboolean flat =
        press->pick >= ORT_SOMA_PICK_GRID || soma.session->layered || soma.model->n == 2;
    Start start = {.normal = soma.model->n == 2 ? 2 : 1};

    if (press->pick >= ORT_SOMA_PICK_GRID) {
        start.cell = ort_soma_grid_cell(soma, press->pick);
    } else if (press->pick >= ORT_SOMA_PICK_FLOOR) {
        start.cell = locate(soma, press->pick, ort_along(press->point, ort_axis(start.normal), 1));
    } else {
        OrtCell inner =
            locate(soma, press->pick, ort_along(press->point, press->ray.direction, 0.02));
        OrtCell outer =
            locate(soma, press->pick, ort_along(press->point, press->ray.direction, -0.02));
        start.cell = press->ctrl || marks || flat ? inner : outer;
        for (int k = 0; k < 3 && !flat; k++)
            start.normal = inner.at[k] != outer.at[k] ? k : start.normal;
    }
    start.toggles = flat && !marks;
    return start;
}

static gboolean find_end(OrtSoma soma, const OrtPointer *press, const OrtPointer *now, Start start,
                         OrtCell *end)
{
    vec3s hit;

    if (press->pick >= ORT_SOMA_PICK_GRID) {
        *end = ort_soma_grid_cell(soma, now->pick);
        return ort_pick_sort(now->pick) == ort_pick_sort(ORT_SOMA_PICK_GRID);
    }
    if (!ort_ray_meet_plane(&now->ray, press->point, ort_axis(start.normal), &hit))
        return FALSE;
    *end = locate(soma, press->pick, hit);
    for (int k = 0; k < 3; k++)
        end->at[k] = k == start.normal ? start.cell.at[k]
                                       : CLAMP(end->at[k], start.cell.at[k] - LONGEST_STROKE,
                                               start.cell.at[k] + LONGEST_STROKE);
    return TRUE;
}

char *ort_soma_line_for_stroke(OrtSoma soma, const OrtPointer *press, const OrtPointer *now,
                               gboolean ends)
{
    if (!ort_soma_edited_figure(soma))
        return NULL;
    Start start = find_start(soma, press);
    OrtCell end = start.cell;
    if (now != press && !find_end(soma, press, now, start, &end))
        return NULL;
    g_autofree char *from = ort_cell_format(start.cell, soma.model->n);
    g_autofree char *to = ort_cell_format(end, soma.model->n);
    const OrtFigure *figure = ort_soma_edited_figure(soma);
    gboolean erases = press->ctrl || (start.toggles && ort_figure_find(figure, start.cell) >= 0 &&
                                      ort_figure_find(figure, end) >= 0);
    const char *command = erases ? "erase" : "paint";

    if (!ends)
        return g_strdup_printf("sketch=%s:%s..%s", command, from, to);
    if (ort_cell_compare(&start.cell, &end) != 0)
        return g_strdup_printf("%s=%s..%s", command, from, to);
    return g_strconcat(soma.session->tool == ORT_SOMA_TOOL_OPTIONAL && !erases ? "optional-cell"
                                                                               : command,
                       "=", from, NULL);
}
