/* A regular polytope's mirrors come from a flag: a facet, a ridge of it, and so on down to a
 * vertex. Each mirror holds the centres of all of those but one. */
#include "lib/geometry/symmetry.h"

#include "lib/geometry/coxeter.h"

gboolean ort_shape_has_mirrors(const OrtShape *shape)
{
    return shape->diagram ||
           (shape->polytope && shape->family < ORT_DUOPRISM && shape->family != ORT_BOX);
}

/* Keeps the most of an element's vertices that one facet has, short of all. */
static void descend(const OrtPolytope *polytope, GArray *element)
{
    OrtList facets = ort_lists_get(polytope->around, g_array_index(element, int, 0));
    OrtList best = {0};
    guint most = 0;

    for (int f = 0; f < facets.count; f++) {
        OrtList facet = ort_lists_get(polytope->facets, facets.at[f]);
        guint shared = 0;
        for (guint i = 0; i < element->len; i++)
            shared += ort_list_has(facet, g_array_index(element, int, i));
        if (shared > most && shared < element->len) {
            most = shared;
            best = facet;
        }
    }
    for (guint i = element->len; i-- > 0 && most > 0;)
        if (!ort_list_has(best, g_array_index(element, int, i)))
            g_array_remove_index(element, i);
}

OrtVector *ort_shape_find_mirrors(const OrtShape *shape)
{
    if (shape->diagram)
        return ort_coxeter_find_mirrors(shape->diagram);
    int n = shape->n;
    OrtList facet = ort_lists_get(shape->polytope->facets, 0);
    g_autoptr(GArray) element =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(int)), facet.at, facet.count);
    g_autofree double *centres = g_new0(double, (gsize)n *(n + 1));
    OrtVector *mirrors = g_new0(OrtVector, n);

    for (int i = 0; i < n; i++) {
        ort_polytope_centre(shape->polytope,
                            (OrtList){(const int *)element->data, (int)element->len},
                            &centres[i * (n + 1)]);
        descend(shape->polytope, element);
    }
    for (int i = 0; i < n; i++) {
        g_autofree double *equations = g_memdup2(centres, sizeof(double) * n * (n + 1));
        equations[i * (n + 1) + n] = 1;
        ort_solve_linear(equations, n, mirrors[i]);
        ort_vector_normalise(mirrors[i], n);
    }
    return mirrors;
}
