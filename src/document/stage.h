/* What surrounds the content of a scene of any kind: how it is looked at, and how it is lit. */
#pragma once

#include "document/reader.h"
#include "document/writer.h"
#include "draw/camera.h"
#include "draw/light.h"

typedef enum {
    ORT_SHOW_AXES,
    ORT_SHOW_SELECTION_AXES,
    ORT_SHOW_BOX,
    ORT_SHOW_LIGHTS,
    ORT_N_SWITCHES,
} OrtSwitch;

/* The part of the session that all kinds have. */
typedef struct {
    OrtCamera cameras[ORT_N_CAMERAS];
    /* From 0. */
    int active_camera;
    gboolean shows[ORT_N_SWITCHES];
    /* 1 is normal, and 0 is no animation. */
    double animation_speed;
    OrtExtra extra;
} OrtView;

/* Part of the model. */
typedef struct {
    /* Without one, the background follows the desktop's light or dark style. */
    gboolean has_background;
    OrtColour background;
    int n_lights;
    OrtLight lights[ORT_MAX_LIGHTS];
} OrtLighting;

/* Reads "cameras", "active_camera", "view" and "lights". Cameras keep what the file leaves out. */
void ort_stage_read(const OrtValue *root, OrtView *view, OrtLighting *lighting);
void ort_stage_write(OrtWriter *writer, const OrtView *view, const OrtLighting *lighting);

OrtColour ort_lighting_background(const OrtLighting *lighting, gboolean dark_style);

/* The light that is added as number `index`, from 0. */
OrtLight ort_light_default(int index);

gboolean ort_lighting_equal(const OrtLighting *a, const OrtLighting *b);
