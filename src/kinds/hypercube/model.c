#include "kinds/hypercube/model.h"

#include <string.h>

#include "base/arrays.h"
#include "base/text.h"
#include "lib/geometry/census.h"
#include "lib/geometry/operations.h"

static void clear_object(gpointer data)
{
    OrtObject *object = data;

    ort_shape_unref(object->shape);
    ort_object_set_name(object, NULL);
    g_atomic_rc_box_release(object->rotation);
    g_array_unref(object->turns);
    g_array_unref(object->styles);
}

/* Makes a bitwise copy stand by itself. */
static void detach_object(OrtObject *object)
{
    ort_shape_ref(object->shape);
    object->name = object->name ? g_ref_string_acquire(object->name) : NULL;
    object->rotation = g_atomic_rc_box_acquire(object->rotation);
    object->turns = g_array_copy(object->turns);
    object->styles = g_array_copy(object->styles);
}

OrtHypercubeModel *ort_hypercube_model_new(int n)
{
    OrtHypercubeModel *model = g_new0(OrtHypercubeModel, 1);

    model->n = n;
    model->objects = g_array_new(FALSE, TRUE, sizeof(OrtObject));
    g_array_set_clear_func(model->objects, clear_object);
    model->viewer = g_array_new(FALSE, FALSE, sizeof(OrtTurn));
    return model;
}

gpointer ort_hypercube_model_copy(gconstpointer model)
{
    OrtHypercubeModel *copy = g_memdup2(model, sizeof *copy);

    copy->viewer = g_array_copy(copy->viewer);
    copy->objects = g_array_copy(copy->objects);
    g_array_set_clear_func(copy->objects, clear_object);
    for (guint i = 0; i < copy->objects->len; i++)
        detach_object(&g_array_index(copy->objects, OrtObject, i));
    return copy;
}

void ort_hypercube_model_free(gpointer model)
{
    g_array_unref(((OrtHypercubeModel *)model)->objects);
    g_array_unref(((OrtHypercubeModel *)model)->viewer);
    g_free(model);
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

static gboolean turns_equal(const GArray *a, const GArray *b)
{
    gboolean equal = a->len == b->len;

    for (guint i = 0; equal && i < a->len; i++) {
        const OrtTurn *ours = &g_array_index(a, OrtTurn, i),
                      *theirs = &g_array_index(b, OrtTurn, i);
        equal = ours->from == theirs->from && ours->toward == theirs->toward &&
                ours->degrees == theirs->degrees && ours->rate == theirs->rate;
    }
    return equal;
}

/* Whether each style of the first is also the second's. */
static gboolean styles_within(const OrtObject *a, const OrtObject *b)
{
    for (guint i = 0; i < a->styles->len; i++) {
        const OrtFacetStyle *ours = &g_array_index(a->styles, OrtFacetStyle, i);
        const OrtFacetStyle *theirs = find_style(b, ours->facet, &(guint){0});
        if (ours->colour != (theirs ? theirs->colour : 0) ||
            ours->hidden != (theirs && theirs->hidden))
            return FALSE;
    }
    return TRUE;
}

gboolean ort_objects_look_alike(const OrtObject *a, const OrtObject *b)
{
    int n = a->shape->n;

    return ort_shape_equal(a->shape, b->shape) && a->size == b->size &&
           ort_numbers_equal(a->position, b->position, n) &&
           (a->rotation == b->rotation || ort_numbers_equal(a->rotation, b->rotation, n * n)) &&
           turns_equal(a->turns, b->turns) && a->colouring == b->colouring && styles_within(a, b) &&
           styles_within(b, a);
}

gboolean ort_hypercube_slices_equal(const OrtHypercubeModel *a, const OrtHypercubeModel *b)
{
    return a->n == b->n && ort_numbers_equal(a->slice, b->slice, a->n) &&
           ort_numbers_equal(a->sweep, b->sweep, a->n) && turns_equal(a->viewer, b->viewer) &&
           a->fill == b->fill;
}

gboolean ort_hypercube_model_equal(gconstpointer first, gconstpointer second)
{
    const OrtHypercubeModel *a = first, *b = second;
    gboolean equal = ort_hypercube_slices_equal(a, b) && a->objects->len == b->objects->len;

    for (guint i = 0; equal && i < a->objects->len; i++) {
        const OrtObject *ours = &g_array_index(a->objects, OrtObject, i);
        const OrtObject *theirs = &g_array_index(b->objects, OrtObject, i);
        equal = g_strcmp0(ours->name, theirs->name) == 0 && ort_objects_look_alike(ours, theirs);
    }
    return equal;
}

const OrtObject *ort_hypercube_find_object(const OrtHypercubeModel *model, OrtId id, guint index)
{
    for (guint i = 0; i < model->objects->len; i++) {
        const OrtObject *object =
            &g_array_index(model->objects, OrtObject, (index + i) % model->objects->len);
        if (object->id == id)
            return object;
    }
    return NULL;
}

static gsize weigh_shape(const OrtShape *shape)
{
    const OrtPolytope *polytope = shape->polytope;
    gsize bytes = sizeof *shape +
                  sizeof(double) * (shape->n_numbers + (gsize)shape->n_facets * (shape->n + 1));

    for (int rank = 1; polytope && rank < shape->n; rank++)
        bytes += polytope->ranks[rank]
                     ? sizeof(int) * (2 * rank + 1) * ort_lists_count(polytope->ranks[rank])
                     : 0;
    bytes += shape->base ? weigh_shape(shape->base) : 0;
    return bytes + (polytope ? sizeof(double) * shape->n * polytope->n_vertices : 0);
}

gsize ort_hypercube_model_weigh(gconstpointer data, gconstpointer other)
{
    const OrtHypercubeModel *model = data;
    gsize bytes = sizeof *model + ort_array_count_bytes(model->objects);

    for (guint i = 0; i < model->objects->len; i++) {
        const OrtObject *ours = &g_array_index(model->objects, OrtObject, i);
        const OrtObject *theirs = ort_hypercube_find_object(other, ours->id, i);
        bytes += ort_array_count_bytes(ours->turns) + ort_array_count_bytes(ours->styles);
        if (!theirs || theirs->rotation != ours->rotation)
            bytes += g_atomic_rc_box_get_size(ours->rotation);
        if (!theirs || theirs->shape != ours->shape)
            bytes += weigh_shape(ours->shape);
    }
    return bytes;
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

char *ort_hypercube_name(OrtHypercube hypercube, int object)
{
    const OrtObject *named = ort_hypercube_object(hypercube, object);

    if (named->name)
        return g_strdup(named->name);
    const char *usual = ort_shape_get_name(named->shape);
    g_autofree char *title =
        ort_text_capitalise(usual ? usual : ort_family_label(named->shape->family));
    return ort_hypercube_count(hypercube) > 1 ? g_strdup_printf("%s %d", title, object + 1)
                                              : g_steal_pointer(&title);
}

OrtObject *ort_hypercube_add_object(OrtHypercubeModel *model, OrtShape *shape)
{
    OrtObject object = {.shape = shape,
                        .size = 1,
                        .colouring = ORT_COLOUR_EACH,
                        .turns = g_array_new(FALSE, FALSE, sizeof(OrtTurn)),
                        .styles = g_array_new(FALSE, FALSE, sizeof(OrtFacetStyle)),
                        .id = ort_id_new(),
                        .numbering = ort_id_new()};

    ort_object_set_rotation(&object, NULL, model->n);
    g_array_append_val(model->objects, object);
    return &g_array_index(model->objects, OrtObject, model->objects->len - 1);
}

OrtObject *ort_hypercube_add_copy(OrtHypercube hypercube, int original)
{
    OrtObject object = *ort_hypercube_object(hypercube, original);

    detach_object(&object);
    object.id = ort_id_new();
    object.numbering = ort_id_new();
    g_array_append_val(hypercube.model->objects, object);
    return ort_hypercube_object(hypercube, ort_hypercube_count(hypercube) - 1);
}

int ort_turns_find(const GArray *turns, int from, int toward)
{
    for (int i = (int)turns->len - 1; i >= 0; i--) {
        const OrtTurn *turn = &g_array_index(turns, OrtTurn, i);
        if ((turn->from == from && turn->toward == toward) ||
            (turn->from == toward && turn->toward == from))
            return i;
    }
    return -1;
}

const OrtGroups *ort_object_get_groups(const OrtObject *object)
{
    return ort_shape_get_groups(object->shape, object->colouring == ORT_COLOUR_EACH
                                                   ? ORT_BY_TYPE
                                                   : (OrtGrouping)object->colouring);
}

OrtFacetStyle ort_object_get_style(const OrtObject *object, int facet)
{
    const OrtFacetStyle *own = find_style(object, facet, &(guint){0});
    OrtFacetStyle style = own ? *own : (OrtFacetStyle){facet};

    if (!style.colour)
        style.colour = object->colouring == ORT_COLOUR_EACH
                           ? object->shape->colours[facet]
                           : ort_colour_series(ort_object_get_groups(object)->groups[facet]);
    return style;
}

OrtFacetStyle *ort_object_edit_style(OrtObject *object, int facet)
{
    guint place;

    if (!find_style(object, facet, &place))
        g_array_insert_val(object->styles, place, (OrtFacetStyle){facet});
    return find_style(object, facet, &place);
}

/* A side of an axis keeps its style, as does a facet of a simplex. */
static void renumber_styles(OrtObject *object, const OrtShape *shape)
{
    int old = object->shape->n;

    for (guint i = object->styles->len; i-- > 0;) {
        OrtFacetStyle *style = &g_array_index(object->styles, OrtFacetStyle, i);
        if (ort_shape_is_boxlike(shape) && ort_shape_is_boxlike(object->shape) &&
            style->facet % old < shape->n)
            style->facet = style->facet % old + style->facet / old * shape->n;
        else if (shape->family != ORT_SIMPLEX || style->facet > shape->n)
            g_array_remove_index(object->styles, i);
    }
}

static void drop_lost_turns(GArray *turns, int n)
{
    for (guint t = turns->len; t-- > 0;)
        if (MAX(g_array_index(turns, OrtTurn, t).from, g_array_index(turns, OrtTurn, t).toward) >=
            n)
            g_array_remove_index(turns, t);
}

gboolean ort_hypercube_resize(OrtHypercube hypercube, int n, GError **error)
{
    g_autofree double *rotation = g_new(double, (gsize)n *n);
    int old = hypercube.model->n;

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
        object->numbering = ort_id_new();
        ort_rotation_resize(object->rotation, old, rotation, n);
        ort_object_set_rotation(object, rotation, n);
        drop_lost_turns(object->turns, n);
        for (int axis = n; axis < old; axis++)
            object->position[axis] = 0;
    }
    for (int axis = n; axis < old; axis++)
        hypercube.model->slice[axis] = hypercube.model->sweep[axis] = 0;
    drop_lost_turns(hypercube.model->viewer, n);
    hypercube.model->n = n;
    if (n != old)
        hypercube.session->list_from = 0;
    return TRUE;
}
