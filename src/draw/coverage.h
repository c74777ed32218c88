/* A visibility buffer: for each sample, the nearest triangle that covers it. Nothing is shaded. */
#pragma once

#include "lib/geometry/space.h"

typedef struct {
    int size[2];
    /* From row to row. There is room for a vector beyond each. */
    int stride;
    /* Nearer is greater. */
    float *depths;
    /* The number of a triangle, or 0. */
    guint32 *faces;
    /* The columns and rows that have been drawn on. */
    int low[2];
    int high[2];
    /* Whether to take eight samples at a time, which gives the same result. At first, whether the
     * processor can. */
    gboolean is_wide;
} OrtCoverage;

typedef struct {
    vec3s corners[3];
    /* Twice its signed area, which is not 0. */
    float area;
    guint32 face;
    /* Whether it has a hole at these barycentric weights. May be NULL. */
    gboolean (*has_hole)(gconstpointer data, guint32 face, vec3s weights);
    gconstpointer data;
} OrtTriangle;

void ort_coverage_init(OrtCoverage *coverage, int width, int height);
void ort_coverage_release(OrtCoverage *coverage);
void ort_coverage_erase(OrtCoverage *coverage);
void ort_coverage_add(OrtCoverage *coverage, const OrtTriangle *triangle);

/* The edge function: twice the signed area of a, b and a point. */
static inline float ort_edge_function(vec3s a, vec3s b, float x, float y)
{
    return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
}

/* The barycentric weights of a sample's middle. */
static inline vec3s ort_weigh_corners(vec3s a, vec3s b, vec3s c, float area, int x, int y)
{
    float u = ort_edge_function(b, c, (float)x + 0.5F, (float)y + 0.5F) / area;
    float v = ort_edge_function(c, a, (float)x + 0.5F, (float)y + 0.5F) / area;

    return (vec3s){{u, v, 1 - u - v}};
}
