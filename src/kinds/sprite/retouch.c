#include "kinds/sprite/retouch.h"

/* In pixels: a step in depth that earns a line within a mesh, and between two. */
#define STEP_WITHIN 3.0F
#define STEP_BETWEEN 0.3F
/* A speck whose colour is this far from those around it is a feature, such as an eye. */
#define FEATURE_CONTRAST 120

/* The first four share a side with the pixel. */
static const int around[8][2] = {{0, 1},   {-1, 0}, {1, 0},  {0, -1},
                                 {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

/* The index of a neighbour, or -1 beyond the edge. */
static int find_neighbour(const OrtImage *image, int at, int which)
{
    int x = at % image->width + around[which][0], y = at / image->width + around[which][1];
    return x >= 0 && y >= 0 && x < image->width && y < image->height ? y * image->width + x : -1;
}

static OrtColour *copy_pixels(const OrtImage *image)
{
    return g_memdup2(image->pixels, sizeof(OrtColour) * image->width * image->height);
}

/* The pixel to take the colour from: a neighbour, itself if it is no stray, or -1 to clear it. */
static int find_donor(const OrtImage *image, const OrtColour *pixels, int at)
{
    OrtColour colours[8];
    int places[8], covered = 0;

    for (int k = 0; k < 8; k++) {
        places[k] = find_neighbour(image, at, k);
        colours[k] = places[k] < 0 ? 0 : pixels[places[k]];
        covered += colours[k] != 0;
        if (colours[k] == pixels[at] && (pixels[at] || k < 4))
            return at;
    }
    if (covered == 0 || !pixels[at])
        return covered == 0 ? -1 : places[0];
    for (int k = 0; k < 4; k++) {
        int alike = 0;
        for (int other = 0; other < 8; other++)
            alike += colours[other] == colours[k];
        if (colours[k] && alike >= 3 &&
            ort_colour_gap(colours[k], pixels[at]) < FEATURE_CONTRAST * FEATURE_CONTRAST)
            return places[k];
    }
    return at;
}

void ort_cel_clean(const OrtCel *cel, OrtRelief *relief)
{
    g_autofree OrtColour *pixels = copy_pixels(cel->albedo);

    for (int at = 0; at < cel->albedo->width * cel->albedo->height; at++) {
        int donor = find_donor(cel->albedo, pixels, at);
        cel->albedo->pixels[at] = donor < 0 ? 0 : pixels[donor];
        if (donor >= 0 && !pixels[at]) {
            cel->normals->pixels[at] = cel->normals->pixels[donor];
            relief[at] = relief[donor];
        }
    }
}

OrtColour ort_outline_shade(OrtColour colour, gboolean is_outer)
{
    return ort_colour_tint(colour, is_outer ? 0x38344cff : 0x74708cff);
}

/* How far a neighbour stands out from the plane of a pixel's surface. */
static float measure_step(const OrtCel *cel, const OrtRelief *relief, int at, int which)
{
    vec3s normal = ort_normal_unpack(cel->normals->pixels[at]);
    float slope = ((float)around[which][1] * normal.y - (float)around[which][0] * normal.x) /
                  MAX(normal.z, 0.3F);

    return relief[find_neighbour(cel->albedo, at, which)].depth - relief[at].depth - MAX(slope, 0);
}

/* The pixel whose colour a line at this one is a shade of, or -1 if there is no line. */
static int find_outlined(const OrtCel *cel, const OrtColour *pixels, const OrtRelief *relief,
                         int outline, int at)
{
    for (int k = 0; k < 4 && (outline & (pixels[at] ? ORT_OUTLINE_INNER : ORT_OUTLINE_OUTER));
         k++) {
        int other = find_neighbour(cel->albedo, at, k);
        if (other < 0 || !pixels[other])
            continue;
        if (!pixels[at])
            return other;
        if (measure_step(cel, relief, at, k) >
            (relief[other].pick == relief[at].pick ? STEP_WITHIN : STEP_BETWEEN))
            return at;
    }
    return -1;
}

void ort_cel_outline(const OrtCel *cel, const OrtRelief *relief, const OrtBakeSettings *bake,
                     OrtColouring *colouring)
{
    g_autofree OrtColour *pixels = copy_pixels(cel->albedo);

    for (int at = 0; at < cel->albedo->width * cel->albedo->height; at++) {
        int donor = find_outlined(cel, pixels, relief, bake->outline, at);
        if (donor < 0)
            continue;
        OrtColour line = bake->outline_shade ? ort_outline_shade(pixels[donor], donor != at)
                                             : bake->outline_colour;
        cel->albedo->pixels[at] = ort_colouring_match(colouring, line);
        cel->normals->pixels[at] = cel->normals->pixels[donor];
        if (cel->lit)
            cel->lit->pixels[at] = cel->albedo->pixels[at];
    }
}
