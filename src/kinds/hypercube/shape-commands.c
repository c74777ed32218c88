#include "kinds/hypercube/shape-commands.h"

#include "base/error.h"
#include "base/parse.h"
#include "document/call.h"
#include "kinds/hypercube/gallery.h"
#include "kinds/hypercube/model.h"
#include "kinds/hypercube/motion.h"
#include "kinds/hypercube/object-commands.h"
#include "kinds/hypercube/session.h"
#include "lib/geometry/operations.h"

/* How far a new axis is leant into view, in degrees. */
#define LEAN 35

/* A truncation shows the diagram of what it cuts. */
static const OrtDiagram *find_diagram(const OrtScene *scene)
{
    const OrtShape *shape = ort_selected_object(scene)->shape;

    return ort_shape_get_diagram(ort_shape_get_truncation(shape) > 0 ? shape->base : shape);
}

static gboolean set_diagram(OrtScene *scene, OrtCall *call, GError **error)
{
    return ort_hypercube_adopt_shape(scene, call, ort_shape_new_uniform(call->value, error), error);
}

static gboolean exhibit(OrtScene *scene, OrtCall *call, GError **error)
{
    if (!set_diagram(scene, call, error))
        return FALSE;
    if (ort_hypercube_of(scene).model->objects->len == 1)
        ort_hypercube_exhibit(ort_hypercube_of(scene).model, ort_selected_object(scene));
    return TRUE;
}

static char *get_diagram(const OrtScene *scene, const OrtCall *call)
{
    const OrtDiagram *diagram = find_diagram(scene);

    return g_strdup(diagram ? diagram->text : "");
}

static gboolean ring_node(OrtScene *scene, OrtCall *call, GError **error)
{
    const OrtDiagram *diagram = find_diagram(scene);
    int node;

    if (!diagram)
        return ort_fail(error, _("This shape has no diagram"));
    if (!ort_parse_int(call->value, 1, diagram->n, &node, error))
        return FALSE;
    g_autofree char *text = ort_diagram_toggle(diagram, node - 1);
    return ort_hypercube_adopt_shape(scene, call, ort_shape_new_uniform(text, error), error);
}

static gboolean operate(OrtScene *scene, OrtCall *call, GError **error)
{
    return ort_hypercube_adopt_shape(
        scene, call,
        ort_shape_operate(ort_selected_object(scene)->shape, call->command->detail, 0, error),
        error);
}

/* Along the slider the facets keep their numbers, and so their styles. */
static gboolean truncate_shape(OrtScene *scene, OrtCall *call, GError **error)
{
    g_autoptr(GArray) styles = g_array_copy(ort_selected_object(scene)->styles);
    gboolean was_truncated = ort_shape_get_truncation(ort_selected_object(scene)->shape) > 0;
    int n_facets = ort_selected_object(scene)->shape->n_facets;
    double amount;

    if (!ort_parse_number(call->value, 0, 1, &amount, error))
        return FALSE;
    if (amount == ort_shape_get_truncation(ort_selected_object(scene)->shape))
        return TRUE;
    if (!ort_hypercube_adopt_shape(
            scene, call,
            ort_shape_operate(ort_selected_object(scene)->shape, ORT_TRUNCATION, amount, error),
            error))
        return FALSE;
    if (was_truncated && amount > 0 && ort_selected_object(scene)->shape->n_facets == n_facets)
        g_array_append_vals(ort_selected_object(scene)->styles, styles->data, styles->len);
    return TRUE;
}

static char *get_truncation(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_number(ort_shape_get_truncation(ort_selected_object(scene)->shape));
}

static gboolean step_dimensions(OrtScene *scene, OrtCall *call, int n, GError **error)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    g_autoptr(OrtShape) like = ort_shape_resize(ort_selected_object(scene)->shape, n, NULL);

    if (like || n < hypercube.model->n || ort_hypercube_count(hypercube) > 1)
        return ort_hypercube_resize(hypercube, n, error);
    while (hypercube.model->n < n)
        if (!ort_hypercube_adopt_shape(
                scene, call,
                ort_shape_operate(ort_selected_object(scene)->shape, ORT_PRISM, 0, error), error))
            return FALSE;
    return TRUE;
}

/* An axis that merely stood square to our space would change nothing in the picture. */
static gboolean grow(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    int old = hypercube.model->n;
    int n;

    ort_hypercube_rebase_time(hypercube);
    if (!ort_parse_int(call->value, ORT_HYPERCUBE_MIN_DIMENSIONS, ORT_MAX_DIMENSIONS, &n, error) ||
        !step_dimensions(scene, call, n, error))
        return FALSE;
    for (int i = 0; i < ort_hypercube_count(hypercube); i++) {
        GArray *turns = ort_hypercube_object(hypercube, i)->turns;
        for (int axis = old; axis < n && turns->len < ORT_HYPERCUBE_MAX_TURNS; axis++)
            g_array_append_vals(turns, &(OrtTurn){axis % 3, axis, LEAN}, 1);
    }
    return ort_call_done(
        call, n > old ? _("%d dimensions, with the new axis leant into view") : _("%d dimensions"),
        n);
}

static char *get_dimensions(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_number(ort_hypercube_of(scene).model->n);
}

#define RESHAPES (ORT_COMMAND_SLOW | ORT_COMMAND_STEP | ORT_COMMAND_REFRAMES)
#define MAKE N_("Make a Shape")

const OrtCommand ort_hypercube_shape_commands[] = {
    {"diagram", N_("From a Coxeter Diagram"), .argument = "DIAGRAM", .run = set_diagram,
     .get = get_diagram, .example = "x3x4o3o", .flags = RESHAPES, .submenu = MAKE},
    {"exhibit", N_("From a Diagram, as in the Gallery"), .argument = "DIAGRAM", .run = exhibit,
     .example = "x3x4o3o", .flags = RESHAPES, .submenu = MAKE},
    {"ring", N_("Ring a Node, or Unring It"), .argument = "NODE", .run = ring_node, .example = "2",
     .flags = RESHAPES, .submenu = MAKE},
    {"dual", N_("Dual"), .run = operate, .detail = ORT_DUAL, .flags = RESHAPES, .submenu = MAKE},
    {"prism", N_("Prism"), .run = operate, .detail = ORT_PRISM, .flags = RESHAPES, .submenu = MAKE},
    {"pyramid", N_("Pyramid"), .run = operate, .detail = ORT_PYRAMID, .flags = RESHAPES,
     .submenu = MAKE},
    {"truncate", N_("Truncate"), .argument = "0..1", .run = truncate_shape, .get = get_truncation,
     .flags = ORT_COMMAND_SLOW | ORT_COMMAND_STEP, .submenu = MAKE},
    {"grow", N_("Dimensions, Leaning New Axes In"), .argument = "3..64", .run = grow,
     .get = get_dimensions, .flags = ORT_COMMAND_SLOW | ORT_COMMAND_STEP | ORT_COMMAND_REVEALS,
     .submenu = MAKE},
    {NULL},
};
