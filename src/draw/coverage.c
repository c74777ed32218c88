#include "draw/coverage.h"

#include <math.h>
#include <string.h>

#define LANES 8
/* It closes the cracks that rounding opens between neighbours. */
#define SLACK (-1e-5F)

#ifdef __x86_64__
#define WIDE __attribute__((target("avx2")))
#define CAN_GO_WIDE __builtin_cpu_supports("avx2")
#else
#define WIDE
#define CAN_GO_WIDE TRUE
#endif

typedef float Floats __attribute__((vector_size(LANES * sizeof(float))));
typedef gint32 Mask __attribute__((vector_size(LANES * sizeof(gint32))));

typedef struct {
    int from[2];
    int to[2];
} Bounds;

void ort_coverage_init(OrtCoverage *coverage, int width, int height)
{
    gsize count = (gsize)(width + LANES) * height;

    *coverage = (OrtCoverage){.size = {width, height},
                              .stride = width + LANES,
                              .depths = g_new0(float, count),
                              .faces = g_new0(guint32, count),
                              .high = {width, height},
                              .is_wide = CAN_GO_WIDE != 0};
    ort_coverage_erase(coverage);
}

void ort_coverage_release(OrtCoverage *coverage)
{
    g_free(coverage->depths);
    g_free(coverage->faces);
}

void ort_coverage_erase(OrtCoverage *coverage)
{
    int width = coverage->high[0] - coverage->low[0];
    gsize first = (gsize)coverage->low[1] * coverage->stride + coverage->low[0];

    for (int x = 0; x < width && coverage->low[1] < coverage->high[1]; x++)
        coverage->depths[first + x] = -INFINITY;
    for (int y = coverage->low[1]; y < coverage->high[1] && width > 0; y++) {
        gsize row = (gsize)y * coverage->stride + coverage->low[0];
        memmove(&coverage->depths[row], &coverage->depths[first], width * sizeof(float));
        memset(&coverage->faces[row], 0, width * sizeof(guint32));
    }
    memcpy(coverage->low, coverage->size, sizeof coverage->low);
    memset(coverage->high, 0, sizeof coverage->high);
}

static void cover_scalar(OrtCoverage *coverage, const OrtTriangle *triangle, const Bounds *bounds)
{
    vec3s a = triangle->corners[0], b = triangle->corners[1], c = triangle->corners[2];

    for (int y = bounds->from[1]; y < bounds->to[1]; y++) {
        for (int x = bounds->from[0]; x < bounds->to[0]; x++) {
            vec3s weights = ort_weigh_corners(a, b, c, triangle->area, x, y);
            float depth = weights.x * a.z + weights.y * b.z + weights.z * c.z;
            int at = y * coverage->stride + x;
            if (weights.x >= SLACK && weights.y >= SLACK && weights.z >= SLACK &&
                depth > coverage->depths[at] &&
                !(triangle->has_hole &&
                  triangle->has_hole(triangle->data, triangle->face, weights))) {
                coverage->depths[at] = depth;
                coverage->faces[at] = triangle->face;
            }
        }
    }
}

/* The same arithmetic in the same order, so that it rounds alike. */
WIDE static void cover_simd(OrtCoverage *coverage, const OrtTriangle *triangle,
                            const Bounds *bounds)
{
    static const Floats middles = {0.5F, 1.5F, 2.5F, 3.5F, 4.5F, 5.5F, 6.5F, 7.5F};
    vec3s a = triangle->corners[0], b = triangle->corners[1], c = triangle->corners[2];
    float area = triangle->area;
    Mask face = (Mask){0} + (gint32)triangle->face;
    gsize stride = coverage->stride;
    int top = bounds->from[1], bottom = bounds->to[1];

    for (int left = bounds->from[0]; left < bounds->to[0]; left += LANES) {
        Floats x = middles + (float)left;
        Floats across[] = {(c.y - b.y) * (x - b.x), (a.y - c.y) * (x - c.x)};
        Mask within = x < (float)bounds->to[0];
        float *depths = &coverage->depths[top * stride + left];
        guint32 *faces = &coverage->faces[top * stride + left];
        for (int row = top; row < bottom; row++, depths += stride, faces += stride) {
            float y = (float)row + 0.5F;
            Floats u = ((c.x - b.x) * (y - b.y) - across[0]) / area;
            Floats v = ((a.x - c.x) * (y - c.y) - across[1]) / area;
            Floats w = 1 - u - v, depth = u * a.z + v * b.z + w * c.z;
            Mask old_depths, old_faces;
            memcpy(&old_depths, depths, sizeof old_depths);
            memcpy(&old_faces, faces, sizeof old_faces);
            Mask wins =
                within & (u >= SLACK) & (v >= SLACK) & (w >= SLACK) & (depth > (Floats)old_depths);
            old_depths ^= wins & (old_depths ^ (Mask)depth);
            old_faces ^= wins & (old_faces ^ face);
            memcpy(depths, &old_depths, sizeof old_depths);
            memcpy(faces, &old_faces, sizeof old_faces);
        }
    }
}

void ort_coverage_add(OrtCoverage *coverage, const OrtTriangle *triangle)
{
    const vec3s *at = triangle->corners;
    Bounds bounds;

    for (int k = 0; k < 2; k++) {
        float size = (float)coverage->size[k];
        float low =
            glm_clamp(glm_min(at[0].raw[k], glm_min(at[1].raw[k], at[2].raw[k])), 0, size) - 0.5F;
        float high = glm_clamp(glm_max(at[0].raw[k], glm_max(at[1].raw[k], at[2].raw[k])), 0, size);
        bounds.from[k] = (int)low + ((float)(int)low < low);
        bounds.to[k] = (int)(high + 0.5F);
        coverage->low[k] = MIN(coverage->low[k], bounds.from[k]);
        coverage->high[k] = MAX(coverage->high[k], bounds.to[k]);
    }
    if (coverage->is_wide && !triangle->has_hole)
        cover_simd(coverage, triangle, &bounds);
    else
        cover_scalar(coverage, triangle, &bounds);
}
