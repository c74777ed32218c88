#include <string.h>

#include "kinds/hypercube/cut.h"

static void clear_object(gpointer data)
{
    OrtObject *object = data;

    ort_shape_unref(object->shape);
    ort_object_set_name(object, NULL);
    g_atomic_rc_box_release(object->rotation);
    g_array_unref(object->turns);
    g_array_unref(object->styles);
    g_clear_pointer(&object->cut, ort_cut_unref);
}

/* Makes a bitwise copy stand by itself. */
static void detach_object(OrtObject *object)
{
    ort_shape_ref(object->shape);
    object->name = object->name ? g_ref_string_acquire(object->name) : NULL;
    object->rotation = g_atomic_rc_box_acquire(object->rotation);
    object->cut = g_atomic_rc_box_acquire(object->cut);
    object->turns = g_array_copy(object->turns);
    object->styles = g_array_copy(object->styles);
}

static OrtDragAction default_drag(int n, int way)
{
    return n > 3 ? (OrtDragAction){way, 3} : (OrtDragAction){2, way};
}

OrtHypercube *ort_hypercube_new(int n)
{
    OrtHypercube *hypercube = g_new0(OrtHypercube, 1);

    hypercube->n = n;
    hypercube->objects = g_array_new(FALSE, TRUE, sizeof(OrtObject));
    g_array_set_clear_func(hypercube->objects, clear_object);
    hypercube->settings = (OrtHypercubeSettings){
        .facet = -1,
        .drags = {default_drag(n, 0), default_drag(n, 1)},
        .perspective = {TRUE, TRUE},
        .strip_axis = MIN(n - 1, 3),
        .strip_frames = 7,
    };
    return hypercube;
}

gpointer ort_hypercube_copy(gconstpointer content)
{
    OrtHypercube *copy = g_memdup2(content, sizeof(OrtHypercube));

    copy->objects = g_array_copy(copy->objects);
    g_array_set_clear_func(copy->objects, clear_object);
    for (int i = 0; i < ort_hypercube_count(copy); i++)
        detach_object(ort_hypercube_object(copy, i));
    copy->survey = g_atomic_rc_box_acquire(copy->survey);
    return copy;
}

void ort_hypercube_free(gpointer content)
{
    OrtHypercube *hypercube = content;

    g_array_unref(hypercube->objects);
    g_clear_pointer(&hypercube->survey, ort_survey_unref);
    g_free(hypercube);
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

void ort_object_set_name(OrtObject *object, const char *name)
{
    g_clear_pointer(&object->name, g_ref_string_release);
    object->name = name && *name ? g_ref_string_new(name) : NULL;
}

char *ort_hypercube_name(const OrtHypercube *hypercube, int object)
{
    const OrtObject *named = ort_hypercube_object(hypercube, object);

    return named->name
               ? g_strdup(named->name)
               : g_strdup_printf("%s %d", ort_family_label(named->shape->family), object + 1);
}

OrtObject *ort_hypercube_add_object(OrtHypercube *hypercube, OrtShape *shape)
{
    OrtObject object = {shape, .size = 1, .turns = g_array_new(FALSE, FALSE, sizeof(OrtTurn)),
                        .styles = g_array_new(FALSE, FALSE, sizeof(OrtFacetStyle))};

    ort_object_set_rotation(&object, NULL, hypercube->n);
    g_array_append_val(hypercube->objects, object);
    return ort_hypercube_object(hypercube, ort_hypercube_count(hypercube) - 1);
}

OrtObject *ort_hypercube_add_copy(OrtHypercube *hypercube, int original)
{
    OrtObject object = *ort_hypercube_object(hypercube, original);

    detach_object(&object);
    g_array_append_val(hypercube->objects, object);
    return ort_hypercube_object(hypercube, ort_hypercube_count(hypercube) - 1);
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

/* The facet's style if it has one; `place` is where that is, or would be. */
static OrtFacetStyle *find_style(const OrtObject *object, int facet, guint *place)
{
    guint end = object->styles->len;

    for (*place = 0; *place < end;) {
        guint middle = (*place + end) / 2;
        OrtFacetStyle *style = &g_array_index(object->styles, OrtFacetStyle, middle);
        if (style->facet == facet)
            return style;
        if (style->facet < facet)
            *place = middle + 1;
        else
            end = middle;
    }
    return NULL;
}

OrtFacetStyle ort_object_get_style(const OrtObject *object, int facet)
{
    const OrtFacetStyle *own = find_style(object, facet, &(guint){0});
    OrtFacetStyle style = own ? *own : (OrtFacetStyle){facet};

    style.colour = style.colour ? style.colour : object->shape->colours[facet];
    return style;
}

OrtFacetStyle *ort_object_edit_style(OrtObject *object, int facet)
{
    guint place;

    if (!find_style(object, facet, &place))
        g_array_insert_val(object->styles, place, (OrtFacetStyle){facet});
    return find_style(object, facet, &place);
}

/* Takes settings that were made in `n` dimensions. */
static void adopt_settings(OrtHypercube *hypercube, OrtHypercubeSettings settings, int n)
{
    int object = MIN(settings.object, ort_hypercube_count(hypercube) - 1);

    if (n != hypercube->n || object != settings.object ||
        settings.facet >= ort_hypercube_object(hypercube, object)->shape->n_facets)
        settings.facet = -1;
    settings.object = object;
    if (n != hypercube->n)
        settings.list_from = 0;
    if (settings.strip_axis >= hypercube->n || n == 3)
        settings.strip_axis = MIN(hypercube->n - 1, 3);
    for (int way = 0; way < 2; way++) {
        OrtDragAction *drag = &settings.drags[way];
        OrtDragAction usual = default_drag(n, way);
        if (MAX(drag->from, drag->toward) >= hypercube->n ||
            (drag->from == usual.from && drag->toward == usual.toward))
            *drag = default_drag(hypercube->n, way);
    }
    hypercube->settings = settings;
}

void ort_hypercube_keep_settings(OrtScene *restored, const OrtScene *present)
{
    const OrtHypercube *source = present->content;
    OrtHypercube *hypercube = restored->content;
    OrtHypercubeSettings old = hypercube->settings;
    gboolean later = hypercube->epoch == source->epoch && hypercube->time != source->time;

    adopt_settings(hypercube, source->settings, source->n);
    if (later)
        hypercube->time = source->time;
    if (later || old.strip_axis != hypercube->settings.strip_axis ||
        old.strip_frames != hypercube->settings.strip_frames)
        ort_hypercube_derive(restored);
}

/* A side of an axis keeps its style, as does a facet of a simplex. */
static void renumber_styles(OrtObject *object, const OrtShape *shape)
{
    int old = object->shape->n;

    for (guint i = object->styles->len; i-- > 0;) {
        OrtFacetStyle *style = &g_array_index(object->styles, OrtFacetStyle, i);
        if (ort_shape_is_boxlike(shape) && style->facet % old < shape->n)
            style->facet = style->facet % old + style->facet / old * shape->n;
        else if (shape->family != ORT_SIMPLEX || style->facet > shape->n)
            g_array_remove_index(object->styles, i);
    }
}

gboolean ort_hypercube_resize(OrtHypercube *hypercube, int n, GError **error)
{
    g_autofree double *rotation = g_new(double, (gsize)n *n);
    int old = hypercube->n;

    for (int i = 0; i < ort_hypercube_count(hypercube) && n != old; i++) {
        OrtObject *object = ort_hypercube_object(hypercube, i);
        OrtShape *shape = ort_shape_resize(object->shape, n, error);
        if (!shape) {
            g_autofree char *name = ort_hypercube_name(hypercube, i);
            g_prefix_error(error, "%s: ", name);
            return FALSE;
        }
        renumber_styles(object, shape);
        ort_shape_unref(object->shape);
        object->shape = shape;
        ort_rotation_resize(object->rotation, old, rotation, n);
        ort_object_set_rotation(object, rotation, n);
        for (guint t = object->turns->len; t-- > 0;)
            if (MAX(ort_object_turn(object, t)->from, ort_object_turn(object, t)->toward) >= n)
                g_array_remove_index(object->turns, t);
        for (int axis = n; axis < old; axis++)
            object->position[axis] = 0;
    }
    for (int axis = n; axis < old; axis++)
        hypercube->slice[axis] = hypercube->sweep[axis] = 0;
    hypercube->n = n;
    adopt_settings(hypercube, hypercube->settings, old);
    return TRUE;
}
