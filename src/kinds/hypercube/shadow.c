#include "kinds/hypercube/shadow.h"

#include <math.h>

#include "kinds/hypercube/cut.h"
#include "kinds/hypercube/model.h"
#include "lib/geometry/polygon.h"

#define MOST_LIT 8

static int find_main_axis(const OrtPolytope *polytope, const int *ends)
{
    const double *a = ort_polytope_vertex(polytope, ends[0]);
    const double *b = ort_polytope_vertex(polytope, ends[1]);
    int best = 0;

    for (int k = 1; k < polytope->n; k++)
        if (fabs(a[k] - b[k]) > fabs(a[best] - b[best]) * (1 + 1e-6))
            best = k;
    return best;
}

static void add_face(OrtMesh *mesh, const OrtShadow *shadow, OrtList face, gboolean convex,
                     OrtColour colour, int part)
{
    g_autofree vec3s *corners = g_new(vec3s, face.count);

    if (shadow->lens.kind == ORT_LENS_STEREOGRAPHIC || shadow->lens.kind == ORT_LENS_COXETER)
        return;
    for (int i = 0; i < face.count; i++)
        corners[i] = shadow->points[face.at[i]];
    if (convex)
        ort_mesh_add_polygon(mesh, corners, face.count, colour, part);
    else
        ort_mesh_add_any_polygon(mesh, corners, face.count, shadow->fill, colour, part);
}

static void add_edge(OrtMesh *mesh, const OrtShadow *shadow, const OrtPolytope *polytope, int from,
                     int to)
{
    if (shadow->lens.kind == ORT_LENS_STEREOGRAPHIC)
        ort_lens_add_edge(&shadow->lens, ort_polytope_vertex(polytope, from),
                          ort_polytope_vertex(polytope, to), mesh);
    else
        ort_mesh_add_edge(mesh, shadow->points[from], shadow->points[to]);
}

static void add_faces(OrtShadow *shadow, const OrtObject *object)
{
    const OrtShape *shape = object->shape;
    const OrtLists *faces = shape->polytope->ranks[2];

    for (int f = 0; f < ort_lists_count(faces); f++) {
        OrtFacetStyle style = {.colour = shape->n_facets ? ORT_WHITE : shape->colours[f]};
        gboolean hidden = FALSE;

        if (shape->n_facets > 0 && ort_lists_get(shape->holders, f).count > 0) {
            OrtList holders = ort_lists_get(shape->holders, f);
            style = ort_object_get_style(object, shape->owners[f]);
            /* Hiding a facet takes away all its walls, so that one can see into it. */
            for (int i = 0; i < holders.count && object->styles->len > 0; i++)
                hidden |= ort_object_get_style(object, holders.at[i]).hidden;
        }
        if (!hidden)
            add_face(shadow->faces, shadow, ort_lists_get(faces, f), shape->planes != NULL,
                     style.colour, style.facet);
    }
}

static OrtShadow *new_shadow(OrtHypercube hypercube, const OrtObject *object, OrtLensKind kind)
{
    const OrtPolytope *polytope = object->shape->polytope;
    OrtShadow *shadow = g_new0(OrtShadow, 1);

    g_mutex_init(&shadow->lock);
    shadow->lit = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)ort_mesh_unref);
    shadow->lens = ort_lens_make(hypercube, object, kind);
    shadow->fill = hypercube.model->fill;
    shadow->points = g_new(vec3s, polytope->n_vertices);
    for (int v = 0; v < polytope->n_vertices; v++)
        shadow->points[v] = ort_lens_project(&shadow->lens, ort_polytope_vertex(polytope, v));
    for (int e = 0; e < ort_lists_count(polytope->ranks[1]); e++) {
        const int *ends = ort_lists_get(polytope->ranks[1], e).at;
        OrtMesh **mesh = &shadow->edges[find_main_axis(polytope, ends)];
        *mesh = *mesh ? *mesh : ort_mesh_new();
        add_edge(*mesh, shadow, polytope, ends[0], ends[1]);
    }
    shadow->faces = ort_mesh_new();
    add_faces(shadow, object);
    return shadow;
}

OrtShadow *ort_object_get_shadow(OrtHypercube hypercube, const OrtObject *object, int camera)
{
    OrtLensKind kind = ort_lens_choose(hypercube, object, camera);
    OrtShadow **shadow = &ort_object_cut(hypercube, object)->shadows[kind];

    if (object->shape->polytope && g_once_init_enter(shadow))
        g_once_init_leave(shadow, new_shadow(hypercube, object, kind));
    return *shadow;
}

void ort_shadow_free(OrtShadow *shadow)
{
    for (int axis = 0; axis < ORT_MAX_DIMENSIONS; axis++)
        g_clear_pointer(&shadow->edges[axis], ort_mesh_unref);
    ort_mesh_unref(shadow->faces);
    g_hash_table_unref(shadow->lit);
    g_mutex_clear(&shadow->lock);
    g_free(shadow->points);
    g_free(shadow);
}

static OrtMesh *make_lit(const OrtShadow *shadow, const OrtShape *shape, int facet)
{
    const OrtPolytope *polytope = shape->polytope;
    OrtList vertices = ort_lists_get(polytope->facets, facet);
    OrtMesh *mesh = ort_mesh_new();

    for (int f = 0; f < ort_lists_count(polytope->ranks[2]); f++) {
        OrtList face = ort_lists_get(polytope->ranks[2], f);
        if (!ort_list_has(ort_lists_get(shape->holders, f), facet))
            continue;
        add_face(mesh, shadow, face, shape->planes != NULL, ORT_WHITE, 0);
        /* In a star, an edge may join two of a facet's vertices without being one of its own. */
        for (int i = 0; i < face.count && !shape->planes; i++)
            add_edge(mesh, shadow, polytope, face.at[i], face.at[(i + 1) % face.count]);
    }
    for (int e = 0; e < ort_lists_count(polytope->ranks[1]) && shape->planes; e++) {
        OrtList ends = ort_lists_get(polytope->ranks[1], e);
        if (ort_list_includes(vertices, ends))
            add_edge(mesh, shadow, polytope, ends.at[0], ends.at[1]);
    }
    return mesh;
}

OrtMesh *ort_shadow_light(OrtShadow *shadow, const OrtShape *shape, int facet)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&shadow->lock);
    OrtMesh *mesh = g_hash_table_lookup(shadow->lit, GINT_TO_POINTER(facet));

    if (!mesh) {
        if (g_hash_table_size(shadow->lit) == MOST_LIT)
            g_hash_table_remove_all(shadow->lit);
        mesh = make_lit(shadow, shape, facet);
        g_hash_table_insert(shadow->lit, GINT_TO_POINTER(facet), mesh);
    }
    return ort_mesh_ref(mesh);
}
