/* What follows from all the objects together: their overlaps, the film strip and Flatland. */
#pragma once

#include "kinds/hypercube/hypercube.h"
#include "lib/geometry/section.h"

typedef struct {
    int objects[2];
    double volume;
    /* A ball is stood in for by a polyhedron. */
    gboolean approximate;
    vec3s origin;
    OrtMesh *mesh;
} OrtSharedVolume;

typedef struct {
    vec3s origin;
    OrtSection section;
    OrtMesh *mesh;
} OrtFilmCut;

typedef struct {
    int n_frames;
    double depths[ORT_HYPERCUBE_MAX_FRAMES];
    /* OrtFilmCuts, by frame and then by object. */
    GArray *cuts;
} OrtStrip;

struct OrtSurvey {
    /* Those that the strip is for. */
    int strip_axis;
    int strip_frames;
    GArray *overlaps;
    OrtStrip *strip;
    OrtStrip *flatland;
};

void ort_survey_unref(OrtSurvey *survey);

/* OrtSharedVolumes, for the pairs of convex shapes that share any. */
const GArray *ort_hypercube_get_overlaps(OrtHypercube hypercube);
const OrtStrip *ort_hypercube_get_strip(OrtHypercube hypercube);

/* One frame, of the prisms at Flatland's depth. */
const OrtStrip *ort_hypercube_get_flatland(OrtHypercube hypercube);
