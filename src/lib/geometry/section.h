/* The convex set that halfspaces leave of 3D space: the section of an N-dimensional polytope, once
 * its facets are restricted to the visible space. */
#pragma once

#include <glib.h>

/* The points with normal . x <= offset. The normal is the visible part of a unit normal in N
 * dimensions, so it may be short or zero, and must not be scaled up: tolerances rely on that. */
typedef struct {
    double normal[3];
    double offset;
} OrtHalfspace;

typedef struct {
    /* The index of the lowest halfspace that holds this face. */
    int facet;
    /* Its run in the section's corners, anticlockwise from outside. */
    int first;
    int count;
    /* Of unit length, pointing outward. */
    double normal[3];
    double area;
} OrtFace;

typedef enum {
    ORT_SECTION_CONVEX,
    /* Of a shape that is not convex. A facet's faces together outline it, and may cross or be
     * holes. */
    ORT_SECTION_ORIENTED,
    /* Likewise, but they run either way round. */
    ORT_SECTION_UNORIENTED,
    /* A ball about the origin, which lists nothing. */
    ORT_SECTION_ROUND,
} OrtSectionForm;

typedef struct {
    /* 3 for a solid, 2 for a polygon (one face), 1 for a segment, 0 for a point, -1 for nothing. */
    int dimension;
    int n_vertices;
    int n_edges;
    int n_faces;
    double volume;
    double (*vertices)[3];
    OrtFace *faces;
    /* Indices into vertices. */
    int *corners;
    OrtSectionForm form;
    /* Of a round one. */
    double radius;
} OrtSection;

/* Working memory. It only grows, so a warm cutter allocates nothing. */
typedef struct OrtCutter OrtCutter;

OrtCutter *ort_cutter_new(void);
void ort_cutter_free(OrtCutter *cutter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtCutter, ort_cutter_free)

/* Intersects halfspaces whose common part lies within `radius` of the origin. The result belongs
 * to the cutter and lasts until its next cut. */
const OrtSection *ort_cutter_cut(OrtCutter *cutter, const OrtHalfspace *halfspaces, int count,
                                 double radius);

/* For the cuts that follow: a vertex this near a plane is on it, because the planes were made from
 * rounded coordinates. Without this, only the arithmetic's own errors are allowed for. */
void ort_cutter_allow(OrtCutter *cutter, double error);

/* One that outlasts the next cut, with its faces in the order of their facets. */
OrtSection ort_section_copy(const OrtSection *section);
void ort_section_clear(OrtSection *section);

/* A corner of a face, counted round it; the count may go round more than once. */
static inline const double *ort_face_corner(const OrtSection *section, const OrtFace *face, int i)
{
    return section->vertices[section->corners[face->first + i % face->count]];
}
