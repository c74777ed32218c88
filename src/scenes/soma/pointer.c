#include <math.h>

#include "document/text.h"
#include "scenes/soma/soma.h"

char *ort_soma_click(const OrtScene *scene, const OrtPointer *pointer)
{
    const OrtSoma *soma = scene->content;
    OrtPick pick = pointer->pick;

    if (pick >= ORT_SOMA_PICK_COLLISION) {
        const OrtCollision *collision =
            &g_array_index(soma->collisions, OrtCollision, pick - ORT_SOMA_PICK_COLLISION);
        return g_strdup_printf("select=%d,%d", collision->piece[0] + 1, collision->piece[1] + 1);
    }
    if (pick >= ORT_SOMA_PICK_ARROW)
        return NULL;
    if (pick == 0)
        return pointer->ctrl ? NULL : g_strdup("select=none");
    return g_strdup_printf("%s=%u", pointer->ctrl ? "toggle" : "select", pick);
}

/* How far the pointer has gone: along an arrow's axis, or else over the ground. */
static gboolean measure_drag(const OrtSoma *soma, const OrtPointer *press, const OrtPointer *now,
                             int arrow, vec3s *offset)
{
    float along;

    if (arrow >= 0) {
        if (!ort_ray_pass_line(&now->ray, press->point, ort_axis(arrow), &along))
            return FALSE;
        *offset = glms_vec3_scale(ort_axis(arrow), along);
        return TRUE;
    }
    /* From a low camera a pixel is a mile of ground, so then the piece only goes sideways. */
    vec3s ground = ort_axis(soma->n == 2 ? 2 : 1);
    gboolean grazing = fabsf(glms_vec3_dot(press->ray.direction, ground)) < 0.2F;
    if (!ort_ray_meet_plane(&now->ray, press->point, grazing ? press->forward : ground, offset))
        return FALSE;
    *offset = glms_vec3_sub(*offset, press->point);
    return TRUE;
}

gboolean ort_soma_drag(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                       GPtrArray *lines)
{
    const OrtSoma *soma = scene->content;
    int arrow = (int)press->pick - ORT_SOMA_PICK_ARROW;
    int held = (int)press->pick - 1;
    double grid = now->alt ? soma->settings.steps[ORT_STEP_FINE] : ORT_SOMA_EDGE;
    OrtPoint shift = {0};
    vec3s offset;

    if (arrow >= 0)
        ort_soma_selection(soma, &held);
    if (held < 0 || !measure_drag(soma, press, now, arrow, &offset))
        return FALSE;

    const OrtPiece *piece = ort_soma_piece(soma, held);
    if (!piece->selected)
        g_ptr_array_add(lines, ort_soma_click(scene, press));
    for (int k = 0; k < MIN(soma->n, 3); k++) {
        double from = piece->position.at[k];
        if (arrow >= 0 ? k == arrow : k != 1 || soma->n == 2)
            shift.at[k] = grid * round((from + offset.raw[k]) / grid) - from;
    }
    g_autofree char *numbers = ort_value_numbers(shift.at, soma->n);
    g_ptr_array_add(lines, g_strconcat("shift=", numbers, NULL));
    return TRUE;
}

const char *ort_soma_hint(const OrtScene *scene)
{
    int first;

    if (ort_soma_selection(scene->content, &first) == 0)
        return _("Click a piece, or press 1–7 or Space · drag the background to orbit");
    return _("X Y Z turn · N S E W U D move · Shift backwards · Alt fine · or drag it");
}
