#include "kinds/hypercube/lens.h"

#include <math.h>
#include <string.h>

#include "kinds/hypercube/motion.h"
#include "lib/geometry/census.h"
#include "lib/geometry/symmetry.h"

/* The object's radius over the eye's distance, and each hidden axis's share against the last's. */
#define NEARNESS 0.62
#define FALLING_SHARE 0.55
/* A Schlegel diagram's eye goes this share of the way to where it would see a second facet. */
#define SCHLEGEL_SHARE 0.8
/* Of a stereographic picture: the equator's radius in the shape's, and where it ends, in equators.
 */
#define EQUATOR 0.42
#define HORIZON 12
#define LEAST_DIVISOR (2.0 / (HORIZON * HORIZON))
/* An arc is drawn in steps of this many radians. */
#define ARC_STEP 0.035

OrtLensKind ort_lens_choose(OrtHypercube hypercube, const OrtObject *object, int camera)
{
    OrtViewMode view = hypercube.session->views[camera];

    if (view == ORT_VIEW_STEREOGRAPHIC)
        return ORT_LENS_STEREOGRAPHIC;
    if (view == ORT_VIEW_SCHLEGEL && object->shape->planes)
        return ORT_LENS_SCHLEGEL;
    if (view == ORT_VIEW_COXETER && ort_shape_has_mirrors(ort_shape_root(object->shape)))
        return ORT_LENS_COXETER;
    return hypercube.session->perspective[camera] ? ORT_LENS_PERSPECTIVE : ORT_LENS_ORTHOGRAPHIC;
}

/* The eye stands off the centre along the hidden axes, mostly along the first, so that each of them
 * scales the picture by a different amount. A polyhedron is seen along its own third axis. */
static void aim(OrtLens *lens)
{
    for (int k = 3; k < lens->n; k++)
        lens->own[3][k] = pow(FALLING_SHARE, k - 3);
    if (lens->n == 3 && lens->kind != ORT_LENS_PERSPECTIVE) {
        lens->flat = TRUE;
        lens->own[2][2] = 0;
        lens->own[3][2] = 1;
    }
    ort_vector_normalise(lens->own[3], lens->n);
}

static void place_perspective_eye(OrtLens *lens, OrtHypercube hypercube, const OrtObject *object)
{
    OrtVector centre;
    double nearness = 0;

    ort_object_see(hypercube, object, object->shape->centre, centre);
    for (int k = 3; k < lens->n; k++) {
        lens->own[3][k] *= NEARNESS / object->shape->radius;
        nearness +=
            lens->own[3][k] * (ort_hypercube_depth(hypercube, k) - centre[k]) / object->size;
    }
    lens->slice_scale = 1 / (1 - fmin(nearness, NEARNESS));
}

/* The eye stands just outside the facet that most nearly faces it, and sees all the others through
 * that. */
static void look_through_facet(OrtLens *lens, const OrtShape *shape)
{
    int n = shape->n, window = -1;
    double furthest = 2 * shape->radius;

    for (int facet = 0; facet < shape->n_facets; facet++)
        if (ort_lists_get(shape->polytope->facets, facet).count > 0 &&
            (window < 0 || ort_dot(ort_shape_plane(shape, facet), lens->own[3], n) >
                               ort_dot(ort_shape_plane(shape, window), lens->own[3], n) + 1e-9))
            window = facet;
    const double *normal = ort_shape_plane(shape, window);
    ort_polytope_centre(shape->polytope, ort_lists_get(shape->polytope->facets, window),
                        lens->origin);
    for (int facet = 0; facet < shape->n_facets; facet++) {
        const double *plane = ort_shape_plane(shape, facet);
        double slope = ort_dot(plane, normal, n);
        if (slope > 0 && slope < 1 - 1e-9)
            furthest = fmin(
                furthest,
                (ort_shape_plane_offset(shape, facet) - ort_dot(plane, lens->origin, n)) / slope);
    }
    for (int i = 0; i < 3; i++) {
        ort_vector_reject(lens->own[i], normal, n);
        for (int j = 0; j < i; j++)
            ort_vector_reject(lens->own[i], lens->own[j], n);
        ort_vector_normalise(lens->own[i], n);
    }
    for (int k = 0; k < n; k++)
        lens->own[3][k] = normal[k] / (SCHLEGEL_SHARE * furthest);
}

/* Makes the picture as large as the shape. */
static void fit(OrtLens *lens, const OrtObject *object)
{
    float reach = G_MINFLOAT;

    for (int v = 0; v < object->shape->polytope->n_vertices; v++)
        reach = fmaxf(reach, glms_vec3_norm(ort_lens_project(
                                 lens, ort_polytope_vertex(object->shape->polytope, v))));
    lens->scale *= 1.1 * object->size * object->shape->radius / reach;
}

OrtLens ort_lens_make(OrtHypercube hypercube, const OrtObject *object, OrtLensKind kind)
{
    const OrtShape *shape = object->shape;
    OrtLens lens = {
        kind, shape->n, {{1}, {0, 1}, {0, 0, 1}}, .scale = object->size, .slice_scale = 1};

    memcpy(lens.origin, shape->centre, sizeof lens.origin);
    if (kind == ORT_LENS_COXETER) {
        memcpy(lens.own, ort_shape_get_coxeter_plane(shape), 2 * sizeof(OrtVector));
        lens.own[2][2] = 0;
        lens.flat = TRUE;
        fit(&lens, object);
        return lens;
    }
    if (kind != ORT_LENS_ORTHOGRAPHIC)
        aim(&lens);
    if (kind == ORT_LENS_PERSPECTIVE)
        place_perspective_eye(&lens, hypercube, object);
    ort_object_turn_back(hypercube, object, lens.own, 4);
    if (kind == ORT_LENS_STEREOGRAPHIC)
        lens.scale *= (lens.flat ? EQUATOR / 2.5 : EQUATOR) * shape->radius;
    if (kind == ORT_LENS_SCHLEGEL) {
        look_through_facet(&lens, shape);
        fit(&lens, object);
    }
    return lens;
}

/* A stereographic lens first blows the point out onto the unit sphere. */
static void to_lens_axes(const OrtLens *lens, const double *local, double *parts)
{
    memset(parts, 0, 4 * sizeof(double));
    for (int k = 0; k < lens->n; k++)
        for (int i = 0; i < 4; i++)
            parts[i] += lens->own[i][k] * (local[k] - lens->origin[k]);
    if (lens->kind == ORT_LENS_STEREOGRAPHIC)
        ort_vector_normalise(parts, 4);
}

static gboolean is_past_horizon(const double *parts)
{
    return 1 - parts[3] < LEAST_DIVISOR;
}

static vec3s perspective_divide(const OrtLens *lens, const double *parts)
{
    return glms_vec3_scale(ort_vec3_of(parts),
                           (float)(lens->scale / fmax(1 - parts[3], LEAST_DIVISOR)));
}

vec3s ort_lens_project(const OrtLens *lens, const double *local)
{
    double parts[4];

    to_lens_axes(lens, local, parts);
    return perspective_divide(lens, parts);
}

void ort_lens_add_edge(const OrtLens *lens, const double *from, const double *to, OrtMesh *mesh)
{
    double start[4], end[4], last[4];

    to_lens_axes(lens, from, start);
    to_lens_axes(lens, to, end);
    if (lens->kind != ORT_LENS_STEREOGRAPHIC) {
        ort_mesh_add_edge(mesh, perspective_divide(lens, start), perspective_divide(lens, end));
        return;
    }
    /* Near the pole, a step is magnified. */
    int steps = 1 + (int)(ort_vector_distance(start, end, 4) / ARC_STEP /
                          sqrt(fmax(1 - fmax(start[3], end[3]), 0.1)));
    memcpy(last, start, sizeof last);
    for (int step = 1; step <= steps; step++) {
        double next[4] = {0};
        ort_vector_add(next, steps - step, start, 4);
        ort_vector_add(next, step, end, 4);
        ort_vector_normalise(next, 4);
        if (!is_past_horizon(last) && !is_past_horizon(next))
            ort_mesh_add_edge(mesh, perspective_divide(lens, last), perspective_divide(lens, next));
        memcpy(last, next, sizeof last);
    }
}
