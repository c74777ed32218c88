#include "document/text.h"
#include "scenes/hypercube/hypercube.h"

static const char *const shapes[] = {"cube", NULL};
static const char *const drag_keys[] = {"drag_across", "drag_up"};

/* Two different axes or, if `least` is 1, perhaps only one. */
static OrtDragAction read_axes(OrtValue value, int least, int n, OrtDragAction axes)
{
    int length = ort_read_length(value, least, 2);

    if (length > 0) {
        axes.from = ort_read_int(ort_element(&value, 0), 1, 1, n) - 1;
        axes.toward = length == 2 ? ort_read_int(ort_element(&value, 1), 2, 1, n) - 1 : -1;
    }
    if (axes.from == axes.toward)
        ort_read_expected(value, _("two different axes"));
    return axes;
}

static void read_object(OrtValue value, OrtHypercube *hypercube)
{
    OrtObject *object = ort_hypercube_add_object(hypercube);
    OrtValue turns = ort_member(&value, "turns");
    int n_turns = ort_read_length(turns, 0, ORT_HYPERCUBE_MAX_TURNS);

    ort_read_choice(ort_member(&value, "shape"), 0, shapes);
    ort_read_pose(&value, hypercube->n, object->rotation, object->position);
    for (int i = 0; i < n_turns; i++) {
        OrtValue element = ort_element(&turns, i);
        OrtDragAction plane =
            read_axes(ort_required(&element, "plane"), 2, hypercube->n, (OrtDragAction){0, 1});
        OrtTurn turn = {plane.from, plane.toward};

        turn.degrees = ort_read_number(ort_member(&element, "degrees"), 0, -ORT_MAX_MAGNITUDE,
                                       ORT_MAX_MAGNITUDE);
        turn.extra = ort_read_rest(&element);
        g_array_append_val(object->turns, turn);
    }
    object->extra = ort_read_rest(&value);
}

gpointer ort_hypercube_read(const OrtValue *block)
{
    int n = ort_read_int(ort_member(block, "dimensions"), 4, ORT_HYPERCUBE_MIN_DIMENSIONS,
                         ORT_MAX_DIMENSIONS);
    OrtHypercube *hypercube = ort_hypercube_new(n);
    OrtHypercubeSettings *settings = &hypercube->settings;
    OrtValue slice = ort_member(block, "slice");
    OrtValue objects = ort_member(block, "objects");

    /* The depths that a short list leaves out are 0. */
    ort_read_numbers(slice, &hypercube->slice[3], ort_read_length(slice, 0, n - 3));
    int count = ort_read_length(objects, 1, ORT_HYPERCUBE_MAX_OBJECTS);
    for (int i = 0; i < MAX(count, 1); i++)
        read_object(ort_element(&objects, i), hypercube);

    settings->object = ort_read_int(ort_member(block, "selected_object"), 1, 1, MAX(count, 1)) - 1;
    settings->facet = ort_read_int(ort_member(block, "selected_facet"), -1, 0, 2 * n - 1);
    for (int way = 0; way < 2; way++)
        settings->drags[way] =
            read_axes(ort_member(block, drag_keys[way]), 1, n, settings->drags[way]);
    return hypercube;
}

static void write_object(OrtWriter *writer, const OrtObject *object, int n)
{
    ort_write_object(writer, NULL);
    ort_write_string(writer, "shape", shapes[0]);
    ort_write_pose(writer, n, object->rotation, object->position);
    ort_write_array(writer, "turns");
    for (guint i = 0; i < object->turns->len; i++) {
        const OrtTurn *turn = ort_object_turn(object, i);
        ort_write_object(writer, NULL);
        ort_write_ints(writer, "plane", (int[]){turn->from + 1, turn->toward + 1}, 2);
        ort_write_number(writer, "degrees", turn->degrees);
        ort_write_end_object(writer, turn->extra);
    }
    ort_write_end_array(writer);
    ort_write_end_object(writer, object->extra);
}

void ort_hypercube_write(const OrtScene *scene, OrtWriter *writer)
{
    const OrtHypercube *hypercube = scene->content;
    const OrtHypercubeSettings *settings = &hypercube->settings;

    ort_write_int(writer, "dimensions", hypercube->n);
    ort_write_numbers(writer, "slice", &hypercube->slice[3], hypercube->n - 3);
    ort_write_array(writer, "objects");
    for (int i = 0; i < (int)hypercube->objects->len; i++)
        write_object(writer, ort_hypercube_object(hypercube, i), hypercube->n);
    ort_write_end_array(writer);

    ort_write_int(writer, "selected_object", settings->object + 1);
    if (settings->facet >= 0)
        ort_write_int(writer, "selected_facet", settings->facet);
    for (int way = 0; way < 2; way++) {
        OrtDragAction drag = settings->drags[way];
        ort_write_ints(writer, drag_keys[way], (int[]){drag.from + 1, drag.toward + 1},
                       drag.toward < 0 ? 1 : 2);
    }
}
