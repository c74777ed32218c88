#include "kinds/hypercube/object-commands.h"

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "base/parse.h"
#include "base/text.h"
#include "document/call.h"
#include "document/origin.h"
#include "document/scene-file.h"
#include "kinds/hypercube/colour-commands.h"
#include "kinds/hypercube/draw.h"
#include "kinds/hypercube/kind.h"
#include "kinds/hypercube/model.h"
#include "kinds/hypercube/motion.h"
#include "kinds/hypercube/session.h"
#include "lib/geometry/operations.h"

/* Between a new object and the others, in parts of its radius. */
#define GAP 0.2
/* A shape with more facets gets new colours when it becomes halfspaces. */
#define MOST_KEPT_COLOURS 1024

static gboolean note_object(OrtCall *call, const OrtScene *scene, const char *what)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    g_autofree char *name = ort_hypercube_name(hypercube, ort_hypercube_selected_index(hypercube));

    return ort_call_done(call, "%s: %s", name, what);
}

/* Takes the shape, unless it is NULL. Styles stay if the facets still mean the same. */
static gboolean reshape(OrtScene *scene, OrtShape *shape, gboolean same_facets)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    OrtObject *object = ort_selected_object(scene);

    if (!shape)
        return FALSE;
    ort_hypercube_rebase_time(hypercube);
    if (!same_facets) {
        g_array_set_size(object->styles, 0);
        object->numbering = ort_id_new();
    }
    ort_shape_unref(object->shape);
    object->shape = shape;
    return TRUE;
}

/* A copy of the selected object's halfspaces, whatever its shape. Its facets are given the colours
 * that they have now, which another set of halfspaces would not choose. */
static GArray *copy_halfspaces(const OrtScene *scene, GError **error)
{
    OrtObject *object = ort_selected_object(scene);
    const OrtShape *shape = object->shape;
    int n = shape->n;

    if (!shape->planes) {
        ort_refuse(error, _("Only a convex polytope is a set of halfspaces"));
        return NULL;
    }
    for (int facet = 0; facet < shape->n_facets && shape->n_facets <= MOST_KEPT_COLOURS; facet++) {
        OrtColour colour = ort_object_get_style(object, facet).colour;
        ort_object_edit_style(object, facet)->colour = colour;
    }

    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(double));
    if (shape->family == ORT_HALFSPACES)
        return g_array_append_vals(numbers, shape->numbers, shape->n_numbers);
    for (int facet = 0; facet < shape->n_facets; facet++) {
        g_array_append_vals(numbers, ort_shape_plane(shape, facet), n);
        g_array_append_val(numbers, (double){ort_shape_plane_offset(shape, facet)});
    }
    return numbers;
}

static gboolean use_halfspaces(OrtScene *scene, OrtCall *call, const GArray *numbers,
                               gboolean same_facets, GError **error)
{
    return reshape(scene,
                   ort_shape_new(ORT_HALFSPACES, ort_selected_object(scene)->shape->n,
                                 (double *)numbers->data, (int)numbers->len, error),
                   same_facets) &&
           note_object(call, scene, _("changed its halfspaces"));
}

gboolean ort_hypercube_adopt_shape(OrtScene *scene, OrtCall *call, OrtShape *shape, GError **error)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    g_autoptr(OrtShape) taken = shape;

    if (!taken)
        return FALSE;
    if (taken->n != hypercube.model->n && ort_hypercube_count(hypercube) > 1)
        return ort_fail(error, _("That shape has %d dimensions, and the other objects have %d"),
                        taken->n, hypercube.model->n);
    if (taken->n != hypercube.model->n &&
        !(reshape(scene, ort_shape_new(ORT_CUBE, hypercube.model->n, NULL, 0, error), FALSE) &&
          ort_hypercube_resize(hypercube, taken->n, error)))
        return FALSE;
    return reshape(scene, g_steal_pointer(&taken), FALSE) &&
           note_object(call, scene, _("changed its shape"));
}

/* One with a diagram gets that, and any other the cube's. */
static OrtShape *make_uniform(const OrtShape *shape, GError **error)
{
    g_autoptr(OrtShape) cube = ort_shape_new(ORT_CUBE, shape->n, NULL, 0, NULL);
    const OrtDiagram *diagram = ort_shape_get_diagram(ort_shape_get_diagram(shape) ? shape : cube);

    return ort_shape_new_uniform(diagram->text, error);
}

static gboolean set_shape(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    const OrtShape *old = ort_selected_object(scene)->shape;
    int family;

    if (!ort_call_choice(call, &family, error))
        return FALSE;
    if (family == (int)ort_shape_root(old)->family)
        return !old->base ||
               ort_hypercube_adopt_shape(scene, call, ort_shape_ref(ort_shape_root(old)), error);
    if (family == ORT_POLYTOPE)
        return ort_fail(error, _("A polytope comes from a file: choose Scene > Add from a File"));
    if (family == ORT_HALFSPACES) {
        g_autoptr(GArray) numbers = copy_halfspaces(scene, error);
        return numbers && use_halfspaces(scene, call, numbers, TRUE, error);
    }
    int n = ort_family_dimensions(family) && ort_hypercube_count(hypercube) == 1
                ? ort_family_dimensions(family)
                : old->n;
    return ort_hypercube_adopt_shape(
        scene, call,
        family == ORT_COXETER ? make_uniform(old, error) : ort_shape_new(family, n, NULL, 0, error),
        error);
}

static char *get_shape(const OrtScene *scene, const OrtCall *call)
{
    return g_strdup(ort_family_names[ort_shape_root(ort_selected_object(scene)->shape)->family]);
}

/* Adds numbers that have commas or spaces between them. With a `length`, there must be so many. */
static gboolean parse_row(const char *text, int length, GArray *numbers, GError **error)
{
    g_auto(GStrv) words = g_strsplit_set(text, ", \t[]", -1);
    int count = 0;

    for (char **word = words; *word; word++) {
        double number;
        if (!**word)
            continue;
        if (!ort_parse_coordinate(*word, &number, error))
            return FALSE;
        g_array_append_val(numbers, number);
        count++;
    }
    g_autofree char *shown = ort_text_excerpt(text);
    return count == length || (length == 0 && count > 0) ||
           ort_fail(error,
                    ngettext("“%s” is not %d number", "“%s” is not %d numbers", MAX(length, 2)),
                    shown, MAX(length, 2));
}

static gboolean set_sides(OrtScene *scene, OrtCall *call, GError **error)
{
    const OrtShape *shape = ort_selected_object(scene)->shape;
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(double));
    gboolean box = ort_shape_is_boxlike(shape);

    if (!box && shape->family != ORT_DUOPRISM)
        return ort_fail(error, _("Only a cube, a box or a duoprism has sides to set"));
    return parse_row(call->value, 0, numbers, error) &&
           reshape(scene,
                   ort_shape_new(box ? ORT_BOX : ORT_DUOPRISM, shape->n, (double *)numbers->data,
                                 (int)numbers->len, error),
                   box) &&
           note_object(call, scene, _("changed its sides"));
}

static char *get_sides(const OrtScene *scene, const OrtCall *call)
{
    const OrtShape *shape = ort_selected_object(scene)->shape;
    return ort_value_numbers(shape->numbers,
                             shape->family == ORT_HALFSPACES ? 0 : shape->n_numbers);
}

static gboolean set_halfspaces(OrtScene *scene, OrtCall *call, GError **error)
{
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(double));
    g_auto(GStrv) rows = g_strsplit_set(call->value, ";\n", -1);

    for (char **row = rows; *row; row++)
        if (*g_strstrip(*row) &&
            !parse_row(*row, ort_selected_object(scene)->shape->n + 1, numbers, error))
            return FALSE;
    return use_halfspaces(scene, call, numbers, FALSE, error);
}

static gboolean add_halfspace(OrtScene *scene, OrtCall *call, GError **error)
{
    g_autoptr(GArray) numbers = copy_halfspaces(scene, error);

    return numbers &&
           parse_row(call->value, ort_selected_object(scene)->shape->n + 1, numbers, error) &&
           use_halfspaces(scene, call, numbers, TRUE, error);
}

static gboolean set_halfspace(OrtScene *scene, OrtCall *call, GError **error)
{
    g_autoptr(GArray) numbers = copy_halfspaces(scene, error);
    g_autoptr(GArray) row = g_array_new(FALSE, FALSE, sizeof(double));
    int length = ort_selected_object(scene)->shape->n + 1;
    int facet;

    if (!numbers || !ort_hypercube_parse_facet(scene, call->address, &facet, error) ||
        !parse_row(call->value, length, row, error))
        return FALSE;
    memcpy(&g_array_index(numbers, double, (gsize)facet *length), row->data,
           sizeof(double) * length);
    return use_halfspaces(scene, call, numbers, TRUE, error);
}

static char *get_halfspace(const OrtScene *scene, const OrtCall *call)
{
    const OrtShape *shape = ort_selected_object(scene)->shape;
    int facet;

    return shape->family == ORT_HALFSPACES &&
                   ort_hypercube_parse_facet(scene, call->address, &facet, NULL)
               ? ort_value_numbers(&shape->numbers[(gsize)facet * (shape->n + 1)], shape->n + 1)
               : NULL;
}

static gboolean remove_halfspace(OrtScene *scene, OrtCall *call, GError **error)
{
    g_autoptr(GArray) numbers = copy_halfspaces(scene, error);
    GArray *styles = ort_selected_object(scene)->styles;
    int length = ort_selected_object(scene)->shape->n + 1;
    int facet;

    if (!numbers || !ort_hypercube_parse_facet(scene, call->value, &facet, error))
        return FALSE;
    g_array_remove_range(numbers, facet * length, length);
    for (guint i = styles->len; i-- > 0;) {
        OrtFacetStyle *style = &g_array_index(styles, OrtFacetStyle, i);
        if (style->facet == facet)
            g_array_remove_index(styles, i);
        else
            style->facet -= style->facet > facet;
    }
    ort_selected_object(scene)->numbering = ort_id_new();
    return use_halfspaces(scene, call, numbers, TRUE, error);
}

static gboolean set_size(OrtScene *scene, OrtCall *call, GError **error)
{
    ort_hypercube_rebase_time(ort_hypercube_of(scene));
    return ort_parse_number(call->value, ORT_MIN_SIZE, ORT_MAX_SIZE,
                            &ort_selected_object(scene)->size, error) &&
           note_object(call, scene, _("changed its size"));
}

static char *get_size(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_number(ort_selected_object(scene)->size);
}

static gboolean set_name(OrtScene *scene, OrtCall *call, GError **error)
{
    g_autofree char *valid = g_utf8_make_valid(call->value, -1);

    ort_object_set_name(ort_selected_object(scene), valid);
    return note_object(call, scene, _("renamed"));
}

static char *get_name(const OrtScene *scene, const OrtCall *call)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    return ort_hypercube_name(hypercube, ort_hypercube_selected_index(hypercube));
}

static gboolean check_room(OrtHypercube hypercube, GError **error)
{
    ort_hypercube_rebase_time(hypercube);
    return ort_hypercube_count(hypercube) < ORT_HYPERCUBE_MAX_OBJECTS ||
           ort_fail(error, _("A scene has at most %d objects"), ORT_HYPERCUBE_MAX_OBJECTS);
}

/* Selects the newest object, and stands it beyond the others along axis 1. */
static gboolean place_new_object(OrtScene *scene, OrtCall *call, const OrtBox *others)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);

    ort_hypercube_select(hypercube, ort_hypercube_count(hypercube) - 1, -1);
    double place = others->high.x + (1 + GAP) * ort_object_reach(ort_selected_object(scene), FALSE);
    ort_selected_object(scene)->position[0] = fmin(ceil(place * 10) / 10, ORT_MAX_MAGNITUDE);
    return note_object(call, scene, _("added"));
}

static gboolean add_object(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    OrtBox others = ort_hypercube_bounds(scene, scene->view.active_camera);
    int family;

    if (!ort_call_choice(call, &family, error) || !check_room(hypercube, error))
        return FALSE;
    /* Among these choices, the ball follows the duoprism. */
    OrtShape *shape = ort_shape_new(family > ORT_DUOPRISM ? ORT_BALL : family, hypercube.model->n,
                                    NULL, 0, error);
    return shape && ort_hypercube_add_object(hypercube.model, shape) &&
           place_new_object(scene, call, &others);
}

static gboolean add_file(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    OrtBox others = ort_hypercube_bounds(scene, scene->view.active_camera);
    g_autoptr(GFile) file = g_file_new_for_commandline_arg(call->value);
    g_autoptr(OrtScene) source =
        ort_scene_load(file, (const OrtKind *[]){&ort_hypercube_kind, NULL}, NULL, error);

    if (!source || !check_room(hypercube, error))
        return FALSE;
    const OrtObject *original = ort_selected_object(source);
    OrtShape *shape = ort_shape_resize(original->shape, hypercube.model->n, error);
    if (!shape) {
        ort_file_name_error(error, file);
        return FALSE;
    }
    ort_object_set_name(ort_hypercube_add_object(hypercube.model, shape), original->name);
    if (g_file_is_native(file))
        ort_scene_add_origin(scene, g_file_peek_path(file), NULL);
    return place_new_object(scene, call, &others);
}

static gboolean duplicate_object(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    OrtBox others = ort_hypercube_bounds(scene, scene->view.active_camera);

    if (!check_room(hypercube, error))
        return FALSE;
    OrtObject *copy = ort_hypercube_add_copy(hypercube, ort_hypercube_selected_index(hypercube));
    g_autofree char *name = copy->name ? g_strdup_printf(_("%s, copy"), copy->name) : NULL;
    ort_object_set_name(copy, name);
    return place_new_object(scene, call, &others);
}

static gboolean remove_object(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);

    if (ort_hypercube_count(hypercube) == 1)
        return ort_fail(error, _("The last object stays; change its shape instead"));
    ort_hypercube_rebase_time(hypercube);
    note_object(call, scene, _("removed"));
    int index = ort_hypercube_selected_index(hypercube);
    g_array_remove_index(hypercube.model->objects, index);
    ort_hypercube_select(hypercube, MAX(index - 1, 0), -1);
    return TRUE;
}

/* In the order of OrtFamily. */
#define BUILT_IN                                                                                   \
    {"cube", N_("Cube")}, {"box", N_("Box")}, {"simplex", N_("Simplex")},                          \
        {"cross", N_("Cross-Polytope")}, {"24-cell", N_("24-Cell")}, {"120-cell", N_("120-Cell")}, \
        {"600-cell", N_("600-Cell")},                                                              \
    {                                                                                              \
        "duoprism", N_("Duoprism")                                                                 \
    }

static const OrtChoice new_shapes[] = {BUILT_IN, {"ball", N_("Ball")}, {NULL}};
static const OrtChoice all_shapes[] = {BUILT_IN,
                                       {"halfspaces", N_("Halfspaces")},
                                       {"polytope", N_("Imported Polytope")},
                                       {"coxeter", N_("From a Diagram")},
                                       {"ball", N_("Ball")},
                                       {NULL}};

#define GROWS (ORT_COMMAND_STEP | ORT_COMMAND_REVEALS)
#define OBJECT N_("Object")
#define FACETS N_("Facets")

const OrtCommand ort_hypercube_object_commands[] = {
    {"add", N_("Add an Object"), .choices = new_shapes, .run = add_object,
     .flags = ORT_COMMAND_SLOW | GROWS | ORT_COMMAND_SEPARATED},
    {"add-file", N_("Add from a File"), .argument = "PATH", .run = add_file,
     .flags = ORT_COMMAND_SLOW | GROWS, .suffixes = "off json"},
    {"shape", N_("Shape"), .choices = all_shapes, .run = set_shape, .get = get_shape,
     .flags = ORT_COMMAND_SLOW | ORT_COMMAND_STEP | ORT_COMMAND_REFRAMES},
    {"duplicate", N_("Duplicate"), "<Control>d", .run = duplicate_object, .flags = GROWS,
     .submenu = OBJECT},
    {"remove", N_("Remove"), "Delete", .run = remove_object, .flags = ORT_COMMAND_STEP,
     .submenu = OBJECT},
    {"name", N_("Name"), .argument = "TEXT", .run = set_name, .get = get_name,
     .flags = ORT_COMMAND_STEP, .submenu = OBJECT},
    {"size", N_("Size"), .argument = "FACTOR", .run = set_size, .get = get_size,
     .flags = ORT_COMMAND_STEP | ORT_COMMAND_FOLLOWS, .submenu = OBJECT},
    {"sides", N_("Sides of a Box or Duoprism"), .argument = "NUMBERS", .run = set_sides,
     .get = get_sides, .example = "2,1,1,1", .flags = ORT_COMMAND_SLOW | GROWS, .submenu = OBJECT},
    {"add-halfspace", N_("Cut with a Halfspace"), .argument = "A1,...,AN,B", .run = add_halfspace,
     .example = "1,1,1,1,1", .flags = ORT_COMMAND_SLOW | ORT_COMMAND_STEP, .submenu = FACETS},
    {"halfspace", N_("Change a Halfspace"), .argument = "[FACET:]A1,...,AN,B", .run = set_halfspace,
     .get = get_halfspace, .example = "0:-1,0,0,0,1",
     .flags = ORT_COMMAND_SLOW | GROWS | ORT_COMMAND_ADDRESSED, .submenu = FACETS},
    {"remove-halfspace", N_("Remove a Halfspace"), .argument = "FACET", .run = remove_halfspace,
     .example = "0", .flags = ORT_COMMAND_SLOW | GROWS, .submenu = FACETS},
    {"halfspaces", N_("Replace All Halfspaces"), .argument = "A1,...,AN,B;...",
     .run = set_halfspaces, .example = "-1,0,0,0,0; 0,-1,0,0,0; 0,0,-1,0,0; 0,0,0,-1,0; 1,1,1,1,1",
     .flags = ORT_COMMAND_SLOW | ORT_COMMAND_STEP | ORT_COMMAND_REFRAMES, .submenu = FACETS},
    {NULL},
};
