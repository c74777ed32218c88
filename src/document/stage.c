#include "document/stage.h"

#include <string.h>

#include "base/text.h"
#include "document/setting.h"
#include "document/stage-commands.h"

#define DEFAULT_LIGHTS 2

static const char *const projections[] = {"perspective", "orthographic", NULL};

OrtLight ort_light_default(int index)
{
    static const OrtLight lights[ORT_MAX_LIGHTS] = {
        {{0.35, -1, -0.75}, 0xfff6e8ff}, {{-1, -0.2, 0.5}, 0x8090b0ff}, {{0, 1, -0.5}, 0xc08050ff},
        {{1, 0, 1}, 0x50a080ff},         {{-1, 0, -1}, 0xa05090ff},     {{0, -0.5, 1}, 0x808080ff},
        {{1, 1, 0}, 0x808080ff},         {{-1, 1, 0}, 0x808080ff},
    };

    return lights[index];
}

OrtColour ort_lighting_background(const OrtLighting *lighting, gboolean dark_style)
{
    if (lighting->has_background)
        return lighting->background;
    return dark_style ? 0x1a1d24ff : 0xeef1f6ff;
}

gboolean ort_lighting_equal(const OrtLighting *a, const OrtLighting *b)
{
    return a->has_background == b->has_background &&
           (!a->has_background || a->background == b->background) && a->n_lights == b->n_lights &&
           memcmp(a->lights, b->lights, a->n_lights * sizeof(OrtLight)) == 0;
}

static void read_camera(OrtValue value, OrtCamera *camera)
{
    camera->phi = ort_read_number(ort_member(&value, "phi"), camera->phi, -ORT_MAX_MAGNITUDE,
                                  ORT_MAX_MAGNITUDE);
    camera->theta = ort_read_number(ort_member(&value, "theta"), camera->theta, -ORT_MAX_MAGNITUDE,
                                    ORT_MAX_MAGNITUDE);
    camera->r =
        ort_read_number(ort_member(&value, "r"), camera->r, ORT_CAMERA_MIN_R, ORT_MAX_MAGNITUDE);
    ort_read_numbers(ort_member(&value, "target"), camera->target, 3);
    camera->orthographic =
        ort_read_choice(ort_member(&value, "projection"), camera->orthographic, projections);
    camera->extra = ort_read_rest(&value);
}

static void read_lights(OrtValue lights, OrtLighting *lighting)
{
    lighting->n_lights = lights.node ? ort_read_length(lights, 0, ORT_MAX_LIGHTS) : DEFAULT_LIGHTS;
    for (int i = 0; i < lighting->n_lights; i++) {
        OrtValue value = ort_element(&lights, i);
        OrtLight *light = &lighting->lights[i];

        *light = ort_light_default(i);
        ort_read_numbers(ort_member(&value, "direction"), light->direction, 3);
        light->colour = ort_read_colour(ort_member(&value, "colour"), light->colour);
        light->extra = ort_read_rest(&value);
    }
}

void ort_stage_read(const OrtValue *root, OrtView *view, OrtLighting *lighting)
{
    OrtValue cameras = ort_member(root, "cameras");
    OrtValue settings = ort_member(root, "view");
    OrtValue background = ort_member(&settings, "background");
    int n_cameras = ort_read_length(cameras, 0, ORT_N_CAMERAS);

    for (int i = 0; i < n_cameras; i++)
        read_camera(ort_element(&cameras, i), &view->cameras[i]);
    view->active_camera = ort_read_int(ort_member(root, "active_camera"), 1, 1, ORT_N_CAMERAS) - 1;

    lighting->has_background = background.node != NULL;
    lighting->background = ort_read_colour(background, ORT_BLACK) | ORT_BLACK;
    ort_settings_reset(ort_stage_settings, ORT_HOME_VIEW, view);
    ort_settings_read(ort_stage_settings, &settings, view);
    view->extra = ort_read_rest(&settings);
    read_lights(ort_member(root, "lights"), lighting);
}

void ort_stage_write(OrtWriter *writer, const OrtView *view, const OrtLighting *lighting)
{
    ort_write_array(writer, "cameras");
    for (int i = 0; i < ORT_N_CAMERAS; i++) {
        const OrtCamera *camera = &view->cameras[i];
        ort_write_object(writer, NULL);
        ort_write_number(writer, "phi", camera->phi);
        ort_write_number(writer, "theta", camera->theta);
        ort_write_number(writer, "r", camera->r);
        ort_write_numbers(writer, "target", camera->target, 3);
        ort_write_string(writer, "projection", projections[camera->orthographic]);
        ort_write_end_object(writer, camera->extra);
    }
    ort_write_end_array(writer);
    ort_write_int(writer, "active_camera", view->active_camera + 1);

    ort_write_object(writer, "view");
    ort_write_string(writer, "background",
                     lighting->has_background ? ort_colour_format(lighting->background).text
                                              : NULL);
    ort_settings_write(ort_stage_settings, writer, view);
    ort_write_end_object(writer, view->extra);

    ort_write_array(writer, "lights");
    for (int i = 0; i < lighting->n_lights; i++) {
        ort_write_object(writer, NULL);
        ort_write_numbers(writer, "direction", lighting->lights[i].direction, 3);
        ort_write_colour(writer, "colour", lighting->lights[i].colour);
        ort_write_end_object(writer, lighting->lights[i].extra);
    }
    ort_write_end_array(writer);
}
