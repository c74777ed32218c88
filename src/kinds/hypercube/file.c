#include "kinds/hypercube/file.h"

#include "base/error.h"
#include "base/text.h"
#include "document/setting.h"
#include "kinds/hypercube/colour-commands.h"
#include "kinds/hypercube/model.h"
#include "kinds/hypercube/session.h"
#include "kinds/hypercube/shape-file.h"
#include "kinds/hypercube/view-commands.h"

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

static double read_coordinate(OrtValue value)
{
    return ort_read_number(value, 0, -ORT_MAX_MAGNITUDE, ORT_MAX_MAGNITUDE);
}

static double read_rate(OrtValue value)
{
    return ort_read_number(value, 0, -ORT_HYPERCUBE_MAX_RATE, ORT_HYPERCUBE_MAX_RATE);
}

static void read_turns(OrtValue turns, GArray *into, gboolean spins, int n)
{
    int count = ort_read_length(turns, 0, ORT_HYPERCUBE_MAX_TURNS);

    for (int i = 0; i < count; i++) {
        OrtValue element = ort_element(&turns, i);
        OrtDragAction plane =
            read_axes(ort_required(&element, "plane"), 2, n, (OrtDragAction){0, 1});
        OrtTurn turn = {plane.from, plane.toward};

        turn.degrees = read_coordinate(ort_member(&element, "degrees"));
        turn.rate = spins ? read_rate(ort_member(&element, "rate")) : 0;
        turn.extra = ort_read_rest(&element);
        g_array_append_val(into, turn);
    }
}

static void read_styles(OrtValue styles, OrtObject *object)
{
    int count = ort_read_length(styles, 0, object->shape->n_facets);

    for (int i = 0; i < count && ort_read_ok(styles); i++) {
        OrtValue element = ort_element(&styles, i);
        OrtFacetStyle *style =
            ort_object_edit_style(object, ort_read_int(ort_required(&element, "facet"), 0, 0,
                                                       object->shape->n_facets - 1));

        style->colour = ort_read_colour(ort_member(&element, "colour"), 0);
        style->colour |= style->colour ? 0xff : 0;
        style->hidden = ort_read_boolean(ort_member(&element, "hidden"), FALSE);
        style->extra = ort_read_rest(&element);
    }
}

static void read_object(OrtValue value, OrtHypercube hypercube)
{
    int count = ort_hypercube_count(hypercube);
    const OrtShape *last = count ? ort_hypercube_object(hypercube, count - 1)->shape : NULL;
    OrtObject *object =
        ort_hypercube_add_object(hypercube.model, ort_shape_read(&value, hypercube.model->n, last));

    ort_object_set_name(object, ort_read_string(ort_member(&value, "name"), NULL));
    object->size = ort_read_number(ort_member(&value, "size"), 1, ORT_MIN_SIZE, ORT_MAX_SIZE);
    ort_read_pose(&value, hypercube.model->n, object->rotation, object->position);
    read_turns(ort_member(&value, "turns"), object->turns, TRUE, hypercube.model->n);
    object->colouring =
        ort_read_among(ort_member(&value, "colour_by"), 0, ort_colourings) + ORT_COLOUR_EACH;
    read_styles(ort_member(&value, "facets"), object);
    object->extra = ort_read_rest(&value);
}

static void read_session(const OrtValue *block, OrtHypercube hypercube)
{
    OrtValue list_from = ort_member(block, "list_from");
    int n = hypercube.model->n;
    int object =
        ort_read_int(ort_member(block, "selected_object"), 1, 1, ort_hypercube_count(hypercube)) -
        1;
    int last_facet = ort_hypercube_object(hypercube, object)->shape->n_facets - 1;

    ort_hypercube_select(hypercube, object,
                         ort_read_int(ort_member(block, "selected_facet"), -1, 0, last_facet));
    for (int way = 0; way < 2; way++)
        ort_hypercube_set_drag_action(hypercube, way,
                                      read_axes(ort_member(block, drag_keys[way]), 1, n,
                                                ort_hypercube_drag_action(hypercube, way)));
    ort_settings_read(ort_hypercube_view_settings, block, hypercube.session);
    ort_hypercube_set_strip_axis(hypercube, ort_read_int(ort_member(block, "strip_axis"),
                                                         ort_hypercube_strip_axis(hypercube) + 1,
                                                         ORT_FLAT_AXIS + 1, n) -
                                                1);
    ort_settings_read(ort_hypercube_strip_settings, block, hypercube.session);
    if (!g_ascii_string_to_unsigned(ort_read_string(list_from, "0"), 10, 0, G_MAXUINT64,
                                    &hypercube.session->list_from, NULL))
        ort_read_expected(list_from, _("a vertex’s number"));
}

void ort_hypercube_read(OrtScene *scene, const OrtValue *block)
{
    int n = ort_read_int(ort_member(block, "dimensions"), 4, ORT_HYPERCUBE_MIN_DIMENSIONS,
                         ORT_MAX_DIMENSIONS);

    scene->model->own = ort_hypercube_model_new(n);
    OrtHypercube hypercube = ort_hypercube_of(scene);
    OrtValue slice = ort_member(block, "slice");
    OrtValue sweep = ort_member(block, "sweep");
    OrtValue objects = ort_member(block, "objects");

    /* What a short list leaves out is 0. */
    ort_read_numbers(slice, &hypercube.model->slice[3], ort_read_length(slice, 0, n - 3));
    for (int i = 0; i < ort_read_length(sweep, 0, n - 3); i++)
        hypercube.model->sweep[3 + i] = read_rate(ort_element(&sweep, i));
    hypercube.model->slice[ORT_FLAT_AXIS] = read_coordinate(ort_member(block, "flatland_depth"));
    hypercube.model->sweep[ORT_FLAT_AXIS] = read_rate(ort_member(block, "flatland_sweep"));
    hypercube.session->time =
        ort_read_number(ort_member(block, "time"), 0, 0, ORT_HYPERCUBE_MAX_TIME);

    read_turns(ort_member(block, "viewer_turns"), hypercube.model->viewer, FALSE, n);
    ort_settings_read(ort_hypercube_model_settings, block, hypercube.model);

    int count = ort_read_length(objects, 1, ORT_HYPERCUBE_MAX_OBJECTS);
    for (int i = 0; i == 0 || (i < count && ort_read_ok(objects)); i++)
        read_object(ort_element(&objects, i), hypercube);
    read_session(block, hypercube);
}

static void write_unless_zero(OrtWriter *writer, const char *key, double value)
{
    if (value != 0)
        ort_write_number(writer, key, value);
}

static void write_styles(OrtWriter *writer, const GArray *styles)
{
    int written = 0;

    for (guint i = 0; i < styles->len; i++) {
        const OrtFacetStyle *style = &g_array_index(styles, OrtFacetStyle, i);
        if (!style->colour && !style->hidden && !style->extra)
            continue;
        if (written++ == 0)
            ort_write_array(writer, "facets");
        ort_write_object(writer, NULL);
        ort_write_int(writer, "facet", style->facet);
        if (style->colour)
            ort_write_colour(writer, "colour", style->colour);
        if (style->hidden)
            ort_write_boolean(writer, "hidden", TRUE);
        ort_write_end_object(writer, style->extra);
    }
    if (written > 0)
        ort_write_end_array(writer);
}

static void write_turns(OrtWriter *writer, const char *key, const GArray *turns)
{
    ort_write_array(writer, key);
    for (guint i = 0; i < turns->len; i++) {
        const OrtTurn *turn = &g_array_index(turns, OrtTurn, i);
        ort_write_object(writer, NULL);
        ort_write_ints(writer, "plane", (int[]){turn->from + 1, turn->toward + 1}, 2);
        ort_write_number(writer, "degrees", turn->degrees);
        write_unless_zero(writer, "rate", turn->rate);
        ort_write_end_object(writer, turn->extra);
    }
    ort_write_end_array(writer);
}

static void write_object(OrtWriter *writer, const OrtObject *object, int n)
{
    ort_write_object(writer, NULL);
    if (object->name)
        ort_write_string(writer, "name", object->name);
    ort_shape_write(writer, object->shape);
    ort_write_number(writer, "size", object->size);
    ort_write_pose(writer, n, object->rotation, object->position);
    write_turns(writer, "turns", object->turns);
    if (object->colouring != ORT_COLOUR_EACH)
        ort_write_string(writer, "colour_by",
                         ort_colourings[object->colouring - ORT_COLOUR_EACH].value);
    write_styles(writer, object->styles);
    ort_write_end_object(writer, object->extra);
}

static void write_session(OrtWriter *writer, OrtHypercube hypercube)
{
    g_autofree char *list_from =
        g_strdup_printf("%" G_GUINT64_FORMAT, hypercube.session->list_from);

    write_unless_zero(writer, "time", hypercube.session->time);
    ort_settings_write(ort_hypercube_view_settings, writer, hypercube.session);
    ort_write_int(writer, "strip_axis", ort_hypercube_strip_axis(hypercube) + 1);
    ort_settings_write(ort_hypercube_strip_settings, writer, hypercube.session);
    if (ort_hypercube_list_from(hypercube) > 0)
        ort_write_string(writer, "list_from", list_from);
    ort_write_int(writer, "selected_object", ort_hypercube_selected_index(hypercube) + 1);
    if (ort_hypercube_selected_facet(hypercube) >= 0)
        ort_write_int(writer, "selected_facet", ort_hypercube_selected_facet(hypercube));
    for (int way = 0; way < 2; way++) {
        OrtDragAction drag = ort_hypercube_drag_action(hypercube, way);
        ort_write_ints(writer, drag_keys[way], (int[]){drag.from + 1, drag.toward + 1},
                       drag.toward < 0 ? 1 : 2);
    }
}

void ort_hypercube_write(const OrtScene *scene, OrtWriter *writer)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    int n_sweeps = hypercube.model->n - 3;

    while (n_sweeps > 0 && hypercube.model->sweep[n_sweeps + 2] == 0)
        n_sweeps--;
    ort_write_int(writer, "dimensions", hypercube.model->n);
    ort_write_numbers(writer, "slice", &hypercube.model->slice[3], hypercube.model->n - 3);
    if (n_sweeps > 0)
        ort_write_numbers(writer, "sweep", &hypercube.model->sweep[3], n_sweeps);
    write_unless_zero(writer, "flatland_depth", hypercube.model->slice[ORT_FLAT_AXIS]);
    write_unless_zero(writer, "flatland_sweep", hypercube.model->sweep[ORT_FLAT_AXIS]);
    if (hypercube.model->viewer->len > 0)
        write_turns(writer, "viewer_turns", hypercube.model->viewer);
    ort_settings_write(ort_hypercube_model_settings, writer, hypercube.model);
    ort_write_array(writer, "objects");
    for (int i = 0; i < ort_hypercube_count(hypercube); i++)
        write_object(writer, ort_hypercube_object(hypercube, i), hypercube.model->n);
    ort_write_end_array(writer);
    write_session(writer, hypercube);
}
