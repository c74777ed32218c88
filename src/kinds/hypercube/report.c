#include "kinds/hypercube/report.h"

#include <math.h>

#include "base/error.h"
#include "base/text.h"
#include "kinds/hypercube/cut.h"
#include "kinds/hypercube/element-rows.h"
#include "kinds/hypercube/model.h"
#include "kinds/hypercube/motion.h"
#include "kinds/hypercube/names.h"
#include "kinds/hypercube/session.h"
#include "kinds/hypercube/survey.h"
#include "kinds/hypercube/type-rows.h"
#include "lib/geometry/elements.h"

const char *ort_shape_explain(const OrtShape *shape)
{
    if (ort_shape_has_section(shape))
        return NULL;
    if (shape->convexity == ORT_POLYTOPE_LACKS_FACETS)
        return _("It lists no cells, so it has no section");
    return shape->convexity == ORT_POLYTOPE_FLAT ? _("It encloses nothing, so it has no section")
                                                 : _("It is not closed, so it has no section");
}

static char *format_volume(double volume)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup(g_ascii_formatd(text, sizeof text, "%.7g", volume));
}

static guint count_axes(const OrtScene *scene)
{
    return ort_hypercube_of(scene).model->n;
}

static gboolean shows_flatland(const OrtScene *scene)
{
    const OrtViewMode *views = ort_hypercube_of(scene).session->views;
    return views[0] == ORT_VIEW_FLATLAND || views[1] == ORT_VIEW_FLATLAND;
}

/* Flatland's depth has a row while it matters. */
static guint count_depths(const OrtScene *scene)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);

    return hypercube.model->n - 3 +
           (shows_flatland(scene) || ort_hypercube_strip_axis(hypercube) == ORT_FLAT_AXIS ||
            hypercube.model->sweep[ORT_FLAT_AXIS] != 0);
}

static void fill_axis(OrtRow *row, guint axis, double value)
{
    row->title = g_strdup_printf(_("Axis %u"), axis + 1);
    row->detail = g_strdup(ort_number_brief(value, 6).text);
    row->address = g_strdup_printf("%u", axis + 1);
}

static void fill_slice(const OrtScene *scene, guint index, OrtRow *row)
{
    guint axis = count_axes(scene) - count_depths(scene) + index;
    fill_axis(row, axis, ort_hypercube_depth(ort_hypercube_of(scene), (int)axis));
}

static void fill_sweep(const OrtScene *scene, guint index, OrtRow *row)
{
    guint axis = count_axes(scene) - count_depths(scene) + index;
    fill_axis(row, axis, ort_hypercube_of(scene).model->sweep[axis]);
}

static void fill_position(const OrtScene *scene, guint index, OrtRow *row)
{
    fill_axis(row, index, ort_selected_object(scene)->position[index]);
}

static guint count_turns(const OrtScene *scene)
{
    return ort_selected_object(scene)->turns->len;
}

static void fill_plane(const OrtTurn *turn, guint index, double degrees, OrtRow *row)
{
    row->title = g_strdup_printf("%d–%d", turn->from + 1, turn->toward + 1);
    row->detail = g_strdup_printf("%s°", ort_number_brief(degrees, 6).text);
    row->address = g_strdup_printf("%u", index + 1);
}

static void fill_turn(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtTurn *turn = ort_object_turn(ort_selected_object(scene), index);
    fill_plane(turn, index, ort_hypercube_degrees(ort_hypercube_of(scene), turn), row);
}

static void fill_spin(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtTurn *turn = ort_object_turn(ort_selected_object(scene), index);
    fill_plane(turn, index, turn->rate, row);
}

static guint count_objects(const OrtScene *scene)
{
    return ort_hypercube_count(ort_hypercube_of(scene));
}

static void fill_object(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtShape *shape = ort_hypercube_object(ort_hypercube_of(scene), (int)index)->shape;
    g_autofree char *vertices = ort_shape_count_elements(shape, 0);
    g_autofree char *facets = ort_shape_count_elements(shape, shape->n - 1);

    row->title = ort_hypercube_name(ort_hypercube_of(scene), (int)index);
    if (shape->family == ORT_BALL)
        row->detail = NULL;
    else if (!vertices)
        row->detail = g_strdup_printf(ngettext("%d halfspace", "%d halfspaces", shape->n_facets),
                                      shape->n_facets);
    else if (facets)
        row->detail = g_strdup_printf(_("%s facets, %s vertices"), facets, vertices);
    else
        row->detail = g_strdup_printf(_("%s vertices"), vertices);
    row->pick = ort_hypercube_pick((int)index, ORT_PICK_OBJECT, 0);
    row->selected = (int)index == ort_hypercube_selected_index(ort_hypercube_of(scene));
}

static guint count_sides(const OrtScene *scene)
{
    return ort_selected_object(scene)->shape->family == ORT_BOX ||
           ort_selected_object(scene)->shape->family == ORT_DUOPRISM;
}

static void fill_sides(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtShape *shape = ort_selected_object(scene)->shape;

    row->title = g_strdup(shape->family == ORT_BOX ? _("Along each axis") : _("Of its polygons"));
    row->detail = ort_numbers_brief(shape->numbers, shape->n_numbers);
}

static guint count_halfspaces(const OrtScene *scene)
{
    return ort_selected_object(scene)->shape->family == ORT_HALFSPACES
               ? ort_selected_object(scene)->shape->n_facets
               : 0;
}

static void fill_halfspace(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtShape *shape = ort_selected_object(scene)->shape;

    ort_start_facet_row(ort_hypercube_of(scene), (int)index, row);
    row->detail = ort_numbers_brief(&shape->numbers[(gsize)index * (shape->n + 1)], shape->n + 1);
}

static guint count_facts(const OrtScene *scene)
{
    if (!ort_shape_has_section(ort_selected_object(scene)->shape))
        return 1;
    return ort_object_cut(ort_hypercube_of(scene), ort_selected_object(scene))->section.dimension <
                   0
               ? 0
               : 2 + shows_flatland(scene);
}

static char *count_parts(const OrtSection *section)
{
    if (section->form == ORT_SECTION_ROUND)
        return g_strdup_printf(_("Radius %s"), ort_number_brief(section->radius, 6).text);
    g_autofree char *vertices = g_strdup_printf(
        ngettext("%d vertex", "%d vertices", section->n_vertices), section->n_vertices);
    g_autofree char *edges =
        g_strdup_printf(ngettext("%d edge", "%d edges", section->n_edges), section->n_edges);
    g_autofree char *faces =
        g_strdup_printf(ngettext("%d face", "%d faces", section->n_faces), section->n_faces);

    return g_strjoin(", ", vertices, edges, faces, NULL);
}

static void fill_fact(const OrtScene *scene, guint index, OrtRow *row)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    const OrtObject *object = ort_selected_object(scene);

    if (!ort_shape_has_section(object->shape)) {
        row->title = g_strdup(ort_shape_explain(object->shape));
    } else if (index == 0) {
        row->title = ort_object_name_section(hypercube, object);
        g_autofree char *volume = format_volume(ort_object_cut(hypercube, object)->section.volume);
        row->detail = object->shape->crosses_itself
                          ? g_strdup(_("no volume: the shape passes through itself"))
                          : g_strdup_printf(_("volume %s"), volume);
    } else if (index == 1) {
        row->title = count_parts(&ort_object_cut(hypercube, object)->section);
    } else {
        row->title = g_strdup(_("In Flatland"));
        row->detail = ort_hypercube_name_flatland(ort_hypercube_of(scene));
    }
}

static guint count_overlaps(const OrtScene *scene)
{
    return ort_hypercube_get_overlaps(ort_hypercube_of(scene))->len;
}

static void fill_overlap(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtSharedVolume *pair =
        &g_array_index(ort_hypercube_get_overlaps(ort_hypercube_of(scene)), OrtSharedVolume, index);
    g_autofree char *first = ort_hypercube_name(ort_hypercube_of(scene), pair->objects[0]);
    g_autofree char *second = ort_hypercube_name(ort_hypercube_of(scene), pair->objects[1]);

    row->title = g_strdup_printf(_("%s and %s"), first, second);
    row->detail = pair->approximate
                      ? g_strdup_printf(_("about %s"), ort_number_brief(pair->volume, 3).text)
                      : format_volume(pair->volume);
}

static guint count_faces(const OrtScene *scene)
{
    return ort_object_cut(ort_hypercube_of(scene), ort_selected_object(scene))->section.n_faces;
}

static void fill_face(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtFace *face =
        &ort_object_cut(ort_hypercube_of(scene), ort_selected_object(scene))->section.faces[index];

    ort_start_facet_row(ort_hypercube_of(scene), face->facet, row);
    row->detail = g_strdup_printf(ngettext("%d side, area %s", "%d sides, area %s", face->count),
                                  face->count, ort_number_brief(fabs(face->area), 4).text);
}

static int find_selected_facet(const OrtScene *scene)
{
    return ort_hypercube_selected_facet(ort_hypercube_of(scene));
}

static guint count_listings(const OrtScene *scene)
{
    return ort_hypercube_list_is_paged(scene);
}

static void fill_listing(const OrtScene *scene, guint index, OrtRow *row)
{
    row->title = g_strdup_printf(_("%d vertices, from"), ORT_LISTED_AT_A_TIME);
    row->detail = ort_scene_get(scene, "list-from", NULL);
}

const OrtReportSection ort_hypercube_sections[] = {
    {"objects", N_("Objects"), .count = count_objects, .fill = fill_object},
    {"groups", N_("Groups of facets"), .count = ort_count_group_rows, .fill = ort_fill_group_row},
    {"elements", N_("Elements"), .count = ort_count_census_rows, .fill = ort_fill_census_row},
    {"sides", N_("Sides"), .count = count_sides, .fill = fill_sides},
    {"halfspaces", N_("Halfspaces: a₁ … aₙ, b for a·x ≤ b"), .count = count_halfspaces,
     .fill = fill_halfspace},
    {"turns", N_("Turns"), .empty = N_("No turns"), .count = count_turns, .fill = fill_turn},
    {"slice", N_("Slice depth"), .count = count_depths, .fill = fill_slice},
    {"position", N_("Position"), .count = count_axes, .fill = fill_position},
    {"spins", N_("Spin, °/s"), .empty = N_("No planes"), .count = count_turns, .fill = fill_spin},
    {"sweeps", N_("Sweep, units/s"), .count = count_depths, .fill = fill_sweep},
    {"section", N_("Section"), .empty = N_("Empty: the slice misses the shape"),
     .count = count_facts, .fill = fill_fact},
    {"overlaps", N_("Overlaps, with their shared volume"), .count = count_overlaps,
     .fill = fill_overlap},
    {"faces", N_("Faces, by the facet that they come from"), .count = count_faces,
     .fill = fill_face},
    {"facets", N_("Facets"), .count = ort_count_facet_rows, .fill = ort_fill_facet_row,
     .current = find_selected_facet},
    {"listing", N_("Listed in part"), .count = count_listings, .fill = fill_listing},
    {"vertices", N_("Vertices"), .empty = N_("Too many to find"), .count = ort_count_vertex_rows,
     .fill = ort_fill_vertex_row},
    {"edges", N_("Edges"), .count = ort_count_edge_rows, .fill = ort_fill_edge_row},
    {NULL},
};

static void write_if_known(OrtWriter *writer, const char *key, double number)
{
    if (isnan(number))
        ort_write_string(writer, key, NULL);
    else
        ort_write_number(writer, key, number);
}

static void summarise_section(OrtWriter *writer, OrtHypercube hypercube, const OrtObject *object)
{
    const OrtSection *section = &ort_object_cut(hypercube, object)->section;
    g_autofree char *name = ort_object_name_section(hypercube, object);

    ort_write_object(writer, "section");
    ort_write_string(writer, "name", name);
    ort_write_int(writer, "dimension", section->dimension);
    ort_write_int(writer, "vertices", section->n_vertices);
    ort_write_int(writer, "edges", section->n_edges);
    ort_write_int(writer, "faces", section->n_faces);
    write_if_known(writer, "volume", object->shape->crosses_itself ? NAN : section->volume);
    ort_write_array(writer, "facets");
    for (int i = 0; i < section->n_faces; i++)
        if (i == 0 || section->faces[i].facet != section->faces[i - 1].facet)
            ort_write_int(writer, NULL, section->faces[i].facet);
    ort_write_end_array(writer);
    ort_write_end_object(writer, 0);
}

/* A file that stops at the faces has none of the ranks above. */
static void summarise_elements(OrtWriter *writer, const OrtShape *shape)
{
    if (!shape->polytope && !ort_shape_is_boxlike(shape)) {
        ort_write_string(writer, "elements", NULL);
        return;
    }
    ort_write_array(writer, "elements");
    for (int rank = 0; rank < shape->n; rank++) {
        g_autofree char *count = ort_shape_count_elements(shape, rank);
        ort_write_string(writer, NULL, count ? count : "0");
    }
    ort_write_end_array(writer);
}

void ort_hypercube_summarise(const OrtScene *scene, OrtWriter *writer)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    const GArray *overlaps = ort_hypercube_get_overlaps(hypercube);

    ort_write_int(writer, "dimensions", hypercube.model->n);
    ort_write_array(writer, "objects");
    for (int i = 0; i < ort_hypercube_count(hypercube); i++) {
        const OrtObject *object = ort_hypercube_object(hypercube, i);
        OrtFamily family = ort_shape_root(object->shape)->family;
        g_autofree char *numbered = g_strdup_printf("%s %d", ort_family_label(family), i + 1);
        ort_write_object(writer, NULL);
        ort_write_string(writer, "name", object->name ? object->name : numbered);
        ort_write_string(writer, "shape", ort_family_names[family]);
        ort_write_string(writer, "usual_name", ort_shape_get_name(object->shape));
        summarise_elements(writer, object->shape);
        if (object->shape->convexity == ORT_POLYTOPE_TOO_LARGE)
            ort_write_string(writer, "convex", NULL);
        else
            ort_write_boolean(writer, "convex", ort_shape_is_convex(object->shape));
        write_if_known(writer, "radius", object->size * ort_shape_find_circumradius(object->shape));
        if (ort_shape_has_section(object->shape)) {
            summarise_section(writer, hypercube, object);
        } else {
            ort_write_string(writer, "section", NULL);
            ort_write_string(writer, "no_section", ort_shape_explain(object->shape));
        }
        ort_write_end_object(writer, 0);
    }
    ort_write_end_array(writer);
    ort_write_array(writer, "overlaps");
    for (guint i = 0; i < overlaps->len; i++) {
        const OrtSharedVolume *pair = &g_array_index(overlaps, OrtSharedVolume, i);
        ort_write_object(writer, NULL);
        ort_write_ints(writer, "objects", (int[]){pair->objects[0] + 1, pair->objects[1] + 1}, 2);
        ort_write_number(writer, "volume", pair->volume);
        if (pair->approximate)
            ort_write_boolean(writer, "approximate", TRUE);
        ort_write_end_object(writer, 0);
    }
    ort_write_end_array(writer);
}

char *ort_hypercube_describe(const OrtScene *scene)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    int facet = ort_hypercube_selected_facet(hypercube);
    g_autofree char *name = ort_hypercube_name(hypercube, ort_hypercube_selected_index(hypercube));

    if (facet < 0)
        return g_strdup_printf(
            ngettext("%s, in %d dimension", "%s, in %d dimensions", hypercube.model->n), name,
            hypercube.model->n);
    g_autofree char *side = ort_facet_describe(ort_selected_object(scene)->shape, facet);
    return g_strdup_printf(_("%s, facet %d: %s"), name, facet, side);
}
