/* The vertices are the orbit of one point. After that no coordinates are compared: each rank keeps
 * a table of its elements' reflections, and an element of the next is reflected by reflecting its
 * parts. The work is N look-ups for each part of each element. */
#include "lib/geometry/wythoff.h"

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "base/hash.h"

/* A count is exact below this. */
#define MOST_COUNTED 1e19L

static int rank_of(const OrtElementType *type)
{
    return __builtin_popcountll(type->nodes);
}

long double ort_wythoff_count(const GArray *types, int rank)
{
    long double sum = 0;

    for (guint i = 0; i < types->len; i++)
        if (rank < 0 || rank_of(&g_array_index(types, OrtElementType, i)) == rank)
            sum += g_array_index(types, OrtElementType, i).count;
    return sum;
}

static gboolean check_count(long double count, long double limit, const char *things,
                            GError **error)
{
    g_autofree char *digits = g_strdup_printf(count < MOST_COUNTED ? "%.0Lf" : "%.2Le", count);

    return count <= limit || ort_fail(error, _("That polytope has %s %s, and the limit is %.0Lf"),
                                      digits, things, limit);
}

static long double count_corners(const OrtDiagram *diagram, const GArray *types)
{
    long double sum = 0;

    for (guint i = types->len;
         i-- > 0 && rank_of(&g_array_index(types, OrtElementType, i)) == diagram->n - 1;) {
        const OrtElementType *type = &g_array_index(types, OrtElementType, i);
        g_autofree OrtDiagram *facet = ort_diagram_extract(diagram, type->nodes);
        sum += type->count * ort_coxeter_count(facet, 0);
    }
    return sum;
}

static gboolean check_diagram(const OrtDiagram *diagram, GError **error)
{
    if (diagram->n < 3)
        return ort_fail(error, _("A diagram needs at least 3 nodes, one for each dimension"));
    if (!ort_coxeter_is_finite(diagram))
        return ort_fail(error, _("The mirrors of %s make no finite group, so it is no polytope"),
                        diagram->text);
    if (!ort_diagram_spans(diagram, ort_diagram_all(diagram)))
        return ort_fail(error, _("Each connected part of a diagram needs a ringed node"));
    return check_count(ort_coxeter_count(diagram, 0), ORT_WYTHOFF_MAX_VERTICES, _("vertices"),
                       error);
}

GArray *ort_wythoff_plan(const OrtDiagram *diagram, GError **error)
{
    g_autoptr(GArray) types =
        check_diagram(diagram, error) ? ort_coxeter_list_types(diagram) : NULL;
    gboolean fits =
        types &&
        check_count(ort_wythoff_count(types, 1), ORT_WYTHOFF_MAX_EDGES, _("edges"), error) &&
        check_count(ort_wythoff_count(types, diagram->n - 1), ORT_WYTHOFF_MAX_FACETS, _("facets"),
                    error) &&
        check_count(count_corners(diagram, types), ORT_WYTHOFF_MAX_CORNERS, _("corners of facets"),
                    error) &&
        (!ort_diagram_has_stars(diagram) ||
         check_count(ort_wythoff_count(types, -1), ORT_POLYTOPE_MAX_ELEMENTS, _("elements"),
                     error));

    for (int rank = 2; fits && rank < diagram->n; rank++)
        fits = check_count(ort_wythoff_count(types, rank), MOST_COUNTED, _("elements of one rank"),
                           error);
    return fits ? g_steal_pointer(&types) : NULL;
}

typedef struct {
    const OrtDiagram *diagram;
    const GArray *types;
    /* By rank: for each element, the N that are its reflections. */
    GArray *images[ORT_MAX_DIMENSIONS];
    /* By a type's nodes: the number of its element at vertex 0. */
    GHashTable *firsts;
} Builder;

static int reflect(const Builder *builder, int rank, int element, int mirror)
{
    return g_array_index(builder->images[rank], int, (gsize)element * builder->diagram->n + mirror);
}

/* In some stars, the true vertices fall together. Those of a point at unequal distances do not. */
static OrtPolytope *find_vertices(Builder *builder)
{
    const OrtDiagram *diagram = builder->diagram;
    g_autofree OrtVector *mirrors = ort_coxeter_find_mirrors(diagram);
    OrtVector distances = {0};
    int n = diagram->n;

    ORT_FOR_EACH_NODE (node, diagram->ringed)
        distances[node] = 1 + 0.3 * sin(1 + node);
    builder->images[0] = ort_coxeter_find_orbit(diagram, distances, G_MAXINT);
    int count = (int)builder->images[0]->len / n;
    g_autofree double *points = g_new(double, (gsize)count *n);

    ort_coxeter_find_seed(diagram, mirrors, points);
    /* The orbit is numbered in the order in which this loop comes upon it. */
    for (int v = 0, found = 1; found < count; v++) {
        for (int mirror = 0; mirror < n; mirror++) {
            if (reflect(builder, 0, v, mirror) != found)
                continue;
            double *point = &points[(gsize)found++ * n];
            ort_vector_reflect(memcpy(point, &points[(gsize)v * n], n * sizeof(double)),
                               mirrors[mirror], n);
        }
    }
    return ort_polytope_new(n, points, count);
}

/* Adds the images of one element under some of the mirrors. */
static void add_images(const Builder *builder, int rank, int first, OrtNodes mirrors, GArray *found)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

    g_hash_table_add(seen, GINT_TO_POINTER(first));
    for (guint i = g_array_append_val(found, first)->len - 1; i < found->len; i++) {
        ORT_FOR_EACH_NODE (mirror, mirrors) {
            int image = reflect(builder, rank, g_array_index(found, int, i), mirror);
            if (g_hash_table_add(seen, GINT_TO_POINTER(image)))
                g_array_append_val(found, image);
        }
    }
}

/* The product of its two reflections turns a polygon by one side, or by two if both are ringed. */
static void list_polygon(const Builder *builder, OrtNodes nodes, GArray *corners)
{
    int ringed = __builtin_ctzll(nodes & builder->diagram->ringed);
    int other = __builtin_ctzll(nodes & ~ort_node(ringed));
    int pair[2] = {0, reflect(builder, 0, 0, ringed)};

    do {
        g_array_append_vals(corners, pair, builder->diagram->ringed & ort_node(other) ? 2 : 1);
        for (int i = 0; i < 2; i++)
            pair[i] = reflect(builder, 0, reflect(builder, 0, pair[i], other), ringed);
    } while (pair[0] != 0);
}

/* The parts, of a lower rank, of a type's element at vertex 0. */
static GArray *list_first_parts(const Builder *builder, OrtNodes nodes, int part_rank)
{
    GArray *parts = g_array_new(FALSE, FALSE, sizeof(int));
    gpointer first;

    if (__builtin_popcountll(nodes) == 2)
        list_polygon(builder, nodes, parts);
    else if (part_rank == 0)
        add_images(builder, 0, 0, nodes, parts);
    ORT_FOR_EACH_NODE (node, part_rank > 0 ? nodes : 0)
        if (g_hash_table_lookup_extended(builder->firsts, &(OrtNodes){nodes & ~ort_node(node)},
                                         NULL, &first))
            add_images(builder, part_rank, GPOINTER_TO_INT(first), nodes, parts);
    return parts;
}

/* Adds it if it is new. An element is known by a 64-bit sum over its parts. */
static int number_element(GHashTable *numbers, OrtLists *elements, const GArray *parts)
{
    guint64 sum = 0;
    gpointer number;

    for (guint i = 0; i < parts->len; i++)
        sum += ort_scramble(g_array_index(parts, int, i) + 1);
    if (g_hash_table_lookup_extended(numbers, GSIZE_TO_POINTER(sum), NULL, &number))
        return GPOINTER_TO_INT(number);
    g_hash_table_insert(numbers, GSIZE_TO_POINTER(sum), GINT_TO_POINTER(ort_lists_count(elements)));
    ort_lists_add(elements, (const int *)parts->data, (int)parts->len);
    return ort_lists_count(elements) - 1;
}

static void add_type(Builder *builder, const OrtElementType *type, int part_rank,
                     OrtLists *elements)
{
    g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) parts = list_first_parts(builder, type->nodes, part_rank);
    int first = number_element(numbers, elements, parts);

    g_hash_table_insert(builder->firsts, (gpointer)&type->nodes, GINT_TO_POINTER(first));
    for (int element = first; element < ort_lists_count(elements); element++) {
        for (int mirror = 0; mirror < builder->diagram->n; mirror++) {
            OrtList own = ort_lists_get(elements, element);
            for (int i = 0; i < own.count; i++)
                g_array_index(parts, int, i) = reflect(builder, part_rank, own.at[i], mirror);
            g_array_append_val(builder->images[rank_of(type)],
                               (int){number_element(numbers, elements, parts)});
        }
    }
}

/* Each element as its parts of a lower rank. */
static OrtLists *list_rank(Builder *builder, int rank, int part_rank)
{
    OrtLists *elements = ort_lists_new();

    builder->images[rank] = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; i < builder->types->len; i++)
        if (rank_of(&g_array_index(builder->types, OrtElementType, i)) == rank)
            add_type(builder, &g_array_index(builder->types, OrtElementType, i), part_rank,
                     elements);
    return elements;
}

OrtPolytope *ort_wythoff_build(const OrtDiagram *diagram, const GArray *types)
{
    g_autoptr(GHashTable) firsts = g_hash_table_new(g_int64_hash, g_int64_equal);
    Builder builder = {diagram, types, .firsts = firsts};
    OrtPolytope *polytope = find_vertices(&builder);
    int n = diagram->n;

    if (ort_wythoff_count(types, -1) <= ORT_POLYTOPE_MAX_ELEMENTS) {
        for (int rank = 2; rank < n; rank++)
            polytope->ranks[rank] = list_rank(&builder, rank, rank > 2 ? rank - 1 : 0);
        ort_polytope_link(polytope);
    } else {
        polytope->ranks[1] = ort_lists_sort_each(list_rank(&builder, 1, 0));
        polytope->facets = ort_lists_sort_each(list_rank(&builder, n - 1, 0));
        polytope->around = ort_lists_invert(polytope->facets, polytope->n_vertices);
    }
    for (int rank = 0; rank < n; rank++)
        g_clear_pointer(&builder.images[rank], g_array_unref);
    return polytope;
}
