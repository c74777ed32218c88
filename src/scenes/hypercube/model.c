#include <string.h>

#include "scenes/hypercube/hypercube.h"

static void clear_object(gpointer data)
{
    OrtObject *object = data;

    g_atomic_rc_box_release(object->rotation);
    g_array_unref(object->turns);
    g_clear_pointer(&object->cut, ort_cut_unref);
}

OrtDragAction ort_hypercube_default_drag(int n, int way)
{
    return n > 3 ? (OrtDragAction){way, 3} : (OrtDragAction){2, way};
}

OrtHypercube *ort_hypercube_new(int n)
{
    OrtHypercube *hypercube = g_new0(OrtHypercube, 1);

    hypercube->n = n;
    hypercube->objects = g_array_new(FALSE, TRUE, sizeof(OrtObject));
    g_array_set_clear_func(hypercube->objects, clear_object);
    hypercube->settings.facet = -1;
    for (int way = 0; way < 2; way++)
        hypercube->settings.drags[way] = ort_hypercube_default_drag(n, way);
    return hypercube;
}

gpointer ort_hypercube_copy(gconstpointer content)
{
    OrtHypercube *copy = g_memdup2(content, sizeof(OrtHypercube));

    copy->objects = g_array_copy(copy->objects);
    g_array_set_clear_func(copy->objects, clear_object);
    for (int i = 0; i < (int)copy->objects->len; i++) {
        OrtObject *object = ort_hypercube_object(copy, i);
        object->rotation = g_atomic_rc_box_acquire(object->rotation);
        object->cut = g_atomic_rc_box_acquire(object->cut);
        object->turns = g_array_copy(object->turns);
    }
    return copy;
}

void ort_hypercube_free(gpointer content)
{
    g_array_unref(((OrtHypercube *)content)->objects);
    g_free(content);
}

void ort_object_set_rotation(OrtObject *object, const double *rotation, int n)
{
    double *old = object->rotation;

    object->rotation = g_atomic_rc_box_alloc(sizeof(double) * n * n);
    if (rotation)
        memcpy(object->rotation, rotation, sizeof(double) * n * n);
    else
        ort_rotation_identity(object->rotation, n);
    if (old)
        g_atomic_rc_box_release(old);
}

OrtObject *ort_hypercube_add_object(OrtHypercube *hypercube)
{
    g_array_set_size(hypercube->objects, hypercube->objects->len + 1);
    OrtObject *object = ort_hypercube_object(hypercube, (int)hypercube->objects->len - 1);

    object->turns = g_array_new(FALSE, FALSE, sizeof(OrtTurn));
    ort_object_set_rotation(object, NULL, hypercube->n);
    return object;
}

int ort_object_find_turn(const OrtObject *object, int from, int toward)
{
    for (int i = (int)object->turns->len - 1; i >= 0; i--) {
        const OrtTurn *turn = ort_object_turn(object, i);
        if ((turn->from == from && turn->toward == toward) ||
            (turn->from == toward && turn->toward == from))
            return i;
    }
    return -1;
}

/* Takes settings that were made in `n` dimensions. */
static void adopt_settings(OrtHypercube *hypercube, OrtHypercubeSettings settings, int n)
{
    if (n != hypercube->n)
        settings.facet = -1;
    settings.object = MIN(settings.object, (int)hypercube->objects->len - 1);
    for (int way = 0; way < 2; way++) {
        OrtDragAction *drag = &settings.drags[way];
        OrtDragAction usual = ort_hypercube_default_drag(n, way);
        if (MAX(drag->from, drag->toward) >= hypercube->n ||
            (drag->from == usual.from && drag->toward == usual.toward))
            *drag = ort_hypercube_default_drag(hypercube->n, way);
    }
    hypercube->settings = settings;
}

void ort_hypercube_keep_settings(OrtScene *restored, const OrtScene *present)
{
    const OrtHypercube *source = present->content;
    adopt_settings(restored->content, source->settings, source->n);
}

void ort_hypercube_resize(OrtHypercube *hypercube, int n)
{
    g_autofree double *rotation = g_new(double, (gsize)n *n);
    int old = hypercube->n;

    for (int i = 0; i < (int)hypercube->objects->len; i++) {
        OrtObject *object = ort_hypercube_object(hypercube, i);
        ort_rotation_resize(object->rotation, old, rotation, n);
        ort_object_set_rotation(object, rotation, n);
        for (guint t = object->turns->len; t-- > 0;)
            if (MAX(ort_object_turn(object, t)->from, ort_object_turn(object, t)->toward) >= n)
                g_array_remove_index(object->turns, t);
        for (int axis = n; axis < old; axis++)
            object->position[axis] = 0;
    }
    for (int axis = n; axis < old; axis++)
        hypercube->slice[axis] = 0;
    hypercube->n = n;
    adopt_settings(hypercube, hypercube->settings, old);
}

void ort_hypercube_derive(OrtScene *scene)
{
    OrtHypercube *hypercube = scene->content;
    g_autoptr(OrtCutter) cutter = ort_cutter_new();

    for (int i = 0; i < (int)hypercube->objects->len; i++) {
        OrtObject *object = ort_hypercube_object(hypercube, i);
        g_clear_pointer(&object->cut, ort_cut_unref);
        object->cut = ort_cut_new(hypercube, object, cutter);
    }
}
