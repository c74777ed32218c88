#include "kinds/hypercube/element-rows.h"

#include <math.h>

#include "base/error.h"
#include "base/text.h"
#include "kinds/hypercube/model.h"
#include "kinds/hypercube/motion.h"
#include "kinds/hypercube/session.h"
#include "lib/geometry/elements.h"

/* Of the numbers in one list of incidences. */
#define MOST_NAMED 64

static const OrtShape *shape_of(const OrtScene *scene)
{
    return ort_selected_object(scene)->shape;
}

gboolean ort_hypercube_list_is_paged(const OrtScene *scene)
{
    return ort_shape_is_boxlike(shape_of(scene)) && !shape_of(scene)->polytope;
}

static guint64 first_listed(const OrtScene *scene)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    guint64 last = ort_hypercube_last_vertex(hypercube);

    return ort_hypercube_list_is_paged(scene)
               ? MIN(ort_hypercube_list_from(hypercube), last - (ORT_LISTED_AT_A_TIME - 1))
               : 0;
}

static guint64 bit_of(const OrtShape *shape, int axis)
{
    return (guint64)1 << (shape->n - 1 - axis);
}

guint ort_count_vertex_rows(const OrtScene *scene)
{
    const OrtPolytope *polytope = shape_of(scene)->polytope;
    return polytope ? polytope->n_vertices
                    : ort_hypercube_list_is_paged(scene) * ORT_LISTED_AT_A_TIME;
}

/* Counts the edges of a large cube that rise from its listed vertices, up to the one at `index`. */
static guint walk_edges(const OrtScene *scene, guint index, guint64 ends[2])
{
    const OrtShape *shape = shape_of(scene);
    guint64 first = first_listed(scene);
    guint count = 0;

    for (int v = 0; v < ORT_LISTED_AT_A_TIME; v++) {
        guint rising = shape->n - __builtin_popcountll(first + v);
        if (count + rising <= index) {
            count += rising;
            continue;
        }
        for (int axis = shape->n - 1; count <= index; axis--) {
            ends[0] = first + v;
            ends[1] = ends[0] | bit_of(shape, axis);
            count += ends[1] != ends[0];
        }
        break;
    }
    return count;
}

guint ort_count_edge_rows(const OrtScene *scene)
{
    const OrtPolytope *polytope = shape_of(scene)->polytope;

    if (ort_hypercube_list_is_paged(scene))
        return walk_edges(scene, G_MAXINT, (guint64[2]){0});
    return polytope ? ort_lists_count(polytope->ranks[1]) : 0;
}

guint ort_count_facet_rows(const OrtScene *scene)
{
    return shape_of(scene)->n_facets;
}

gboolean ort_find_row_ends(const OrtScene *scene, OrtPicked row, guint64 ends[2])
{
    if (row.object != ort_hypercube_selected_index(ort_hypercube_of(scene)))
        return FALSE;
    if (row.sort == ORT_PICK_VERTEX) {
        ends[0] = ends[1] = first_listed(scene) + row.index;
        return row.index < (int)ort_count_vertex_rows(scene);
    }
    if (row.sort != ORT_PICK_EDGE || row.index >= (int)ort_count_edge_rows(scene))
        return FALSE;
    if (ort_hypercube_list_is_paged(scene))
        return walk_edges(scene, row.index, ends) > 0;
    for (int i = 0; i < 2; i++)
        ends[i] = ort_lists_get(shape_of(scene)->polytope->ranks[1], row.index).at[i];
    return TRUE;
}

/* A list of numbers that ends with "…" when it grows too long. */
typedef struct {
    GString *text;
    int count;
} Listing;

static Listing begin_listing(GString *text, const char *heading)
{
    return (Listing){g_string_append(text, heading)};
}

static gboolean list_number(Listing *listing, guint64 number)
{
    if (listing->count < MOST_NAMED)
        g_string_append_printf(listing->text, "%s %" G_GUINT64_FORMAT, listing->count ? "," : "",
                               number);
    else if (listing->count == MOST_NAMED)
        g_string_append(listing->text, ", …");
    return ++listing->count <= MOST_NAMED;
}

static void list_neighbours(GString *text, const OrtShape *shape, guint64 vertex)
{
    Listing listing = begin_listing(text, _("Joined to"));
    const OrtLists *edges = shape->polytope ? shape->polytope->ranks[1] : NULL;

    for (int axis = 0; axis < shape->n && !shape->polytope; axis++)
        list_number(&listing, vertex ^ bit_of(shape, axis));
    for (int e = 0; e < ort_lists_count(edges); e++) {
        const int *ends = ort_lists_get(edges, e).at;
        if (ends[0] == (int)vertex || ends[1] == (int)vertex)
            list_number(&listing, ends[0] + ends[1] - vertex);
    }
    if (listing.count == 0)
        g_string_append(text, _(" nothing"));
}

static gboolean holds(const OrtShape *shape, int facet, guint64 vertex)
{
    if (shape->polytope)
        return ort_list_has(ort_lists_get(shape->polytope->facets, facet), (int)vertex);
    return ((vertex & bit_of(shape, facet % shape->n)) != 0) == (facet >= shape->n);
}

static void list_holders(GString *text, const OrtShape *shape, const guint64 ends[2])
{
    if (shape->n_facets == 0)
        return;
    Listing listing = begin_listing(g_string_append_c(text, '\n'), _("In facets"));
    for (int facet = 0; facet < shape->n_facets; facet++)
        if (holds(shape, facet, ends[0]) && holds(shape, facet, ends[1]) &&
            !list_number(&listing, facet))
            break;
}

/* Returns where a vertex is in the world, and writes its own coordinates. */
static char *locate(OrtHypercube hypercube, guint64 vertex, double *own)
{
    const OrtObject *object = ort_hypercube_selected(hypercube);
    double world[ORT_MAX_DIMENSIONS];

    ort_shape_get_vertex(object->shape, vertex, own);
    ort_object_place(hypercube, object, own, world);
    return ort_numbers_brief(world, hypercube.model->n);
}

static void start_row(const OrtScene *scene, OrtPickSort sort, guint index, guint64 ends[2],
                      OrtRow *row)
{
    int object = ort_hypercube_selected_index(ort_hypercube_of(scene));

    ort_find_row_ends(scene, (OrtPicked){object, sort, (int)index}, ends);
    row->pick = index >> ORT_PICK_INDEX_BITS ? 0 : ort_hypercube_pick(object, sort, (int)index);
}

void ort_fill_vertex_row(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtShape *shape = shape_of(scene);
    GString *text = g_string_new(NULL);
    double own[ORT_MAX_DIMENSIONS];
    guint64 ends[2] = {0};

    start_row(scene, ORT_PICK_VERTEX, index, ends, row);
    g_autofree char *world = locate(ort_hypercube_of(scene), ends[0], own);
    g_autofree char *local = ort_numbers_brief(own, shape->n);
    g_autofree char *number = g_strdup_printf("%" G_GUINT64_FORMAT, ends[0]);
    g_string_printf(text, _("At %s\nIn the shape %s\n"), world, local);
    list_neighbours(text, shape, ends[0]);
    list_holders(text, shape, ends);
    row->title = g_strdup_printf(_("Vertex %s"), number);
    row->detail = g_string_free(text, FALSE);
}

void ort_fill_edge_row(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtObject *object = ort_selected_object(scene);
    GString *text = g_string_new(NULL);
    double own[2][ORT_MAX_DIMENSIONS];
    guint64 ends[2] = {0};
    double length = 0;

    start_row(scene, ORT_PICK_EDGE, index, ends, row);
    g_autofree char *from = locate(ort_hypercube_of(scene), ends[0], own[0]);
    g_autofree char *to = locate(ort_hypercube_of(scene), ends[1], own[1]);
    g_autofree char *numbers =
        g_strdup_printf("%" G_GUINT64_FORMAT "–%" G_GUINT64_FORMAT, ends[0], ends[1]);
    for (int k = 0; k < object->shape->n; k++)
        length = hypot(length, object->size * (own[1][k] - own[0][k]));
    g_string_printf(text, _("From %s\nTo %s"), from, to);
    list_holders(text, object->shape, ends);
    row->title =
        g_strdup_printf(_("Edge %s, of length %s"), numbers, ort_number_brief(length, 4).text);
    row->detail = g_string_free(text, FALSE);
}

char *ort_facet_describe(const OrtShape *shape, int facet)
{
    int n = shape->n;

    if (ort_shape_is_boxlike(shape))
        return g_strdup_printf(facet < n ? _("low side of axis %d") : _("high side of axis %d"),
                               facet % n + 1);
    if (shape->family == ORT_BALL)
        return g_strdup(_("its surface"));
    if (shape->planes) {
        g_autofree char *normal = ort_numbers_brief(ort_shape_plane(shape, facet), n);
        return g_strdup_printf("%s·x ≤ %s", normal,
                               ort_number_brief(ort_shape_plane_offset(shape, facet), 3).text);
    }
    double centre[ORT_MAX_DIMENSIONS];
    ort_polytope_centre(shape->polytope, ort_lists_get(shape->polytope->facets, facet), centre);
    g_autofree char *place = ort_numbers_brief(centre, n);
    return g_strdup_printf(_("around %s"), place);
}

void ort_start_facet_row(OrtHypercube hypercube, int facet, OrtRow *row)
{
    row->title = g_strdup_printf(_("Facet %d"), facet);
    row->address = g_strdup_printf("%d", facet);
    row->pick = ort_hypercube_pick(ort_hypercube_selected_index(hypercube), ORT_PICK_FACET, facet);
    row->colour = ort_object_get_style(ort_hypercube_selected(hypercube), facet).colour;
    row->selected = facet == ort_hypercube_selected_facet(hypercube);
}

static void list_corners(GString *text, const OrtShape *shape, int facet)
{
    OrtList vertices =
        shape->polytope ? ort_lists_get(shape->polytope->facets, facet) : (OrtList){0};

    if (shape->polytope && vertices.count == 0) {
        g_string_append(text, _("It bounds nothing"));
        return;
    }
    Listing listing = begin_listing(text, _("Vertices"));
    for (int i = 0; i < vertices.count && list_number(&listing, vertices.at[i]); i++)
        continue;
    if (shape->polytope)
        return;
    /* A large cube's are all the numbers with one bit fixed, which is slipped into a counter. */
    guint64 bit = bit_of(shape, facet % shape->n);
    for (guint64 i = 0; i <= MOST_NAMED; i++)
        list_number(&listing,
                    (i & ~(bit - 1)) << 1 | (facet < shape->n ? 0 : bit) | (i & (bit - 1)));
}

void ort_fill_facet_row(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtShape *shape = shape_of(scene);
    g_autofree char *description = ort_facet_describe(shape, (int)index);
    GString *text = g_string_new(description);

    ort_start_facet_row(ort_hypercube_of(scene), (int)index, row);
    if (shape->polytope || ort_hypercube_list_is_paged(scene))
        list_corners(g_string_append_c(text, '\n'), shape, (int)index);
    row->detail = g_string_free(text, FALSE);
}
