/* The lights of a picture. */
#pragma once

#include "base/colour.h"
#include "base/extra.h"

#define ORT_MAX_LIGHTS 8

/* A directional light: parallel rays from far away. */
typedef struct {
    /* The way that it shines. Of any length; a zero direction gives no light. */
    double direction[3];
    OrtColour colour;
    OrtExtra extra;
} OrtLight;
