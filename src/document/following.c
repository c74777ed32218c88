#include "document/following.h"

/* A radius that grows by more than this factor in one command has grown suddenly. */
#define SUDDEN_GROWTH 1.3F

/* A camera that the user has turned keeps its direction. */
static void reframe(OrtScene *scene, const OrtScene *before, int index, const OrtBox *bounds)
{
    OrtCamera *camera = &scene->view.cameras[index];
    OrtCamera usual = {0};

    before->kind->aim(before, index, &usual);
    if (camera->phi == usual.phi && camera->theta == usual.theta &&
        camera->orthographic == usual.orthographic)
        ort_scene_reset_camera(scene, index);
    else
        ort_camera_frame(camera, bounds);
}

void ort_cameras_follow(OrtScene *scene, const OrtScene *old, OrtCommandFlags flags)
{
    for (int i = 0; i < ORT_N_CAMERAS; i++) {
        OrtBox before = old->kind->bounds(old, i);
        OrtBox after = scene->kind->bounds(scene, i);
        OrtCamera *camera = &scene->view.cameras[i];
        gboolean grown = ort_box_radius(&after) > SUDDEN_GROWTH * ort_box_radius(&before);
        gboolean reveals =
            (flags & ORT_COMMAND_REVEALS) || ((flags & ORT_COMMAND_FOLLOWS) && grown);

        if (glms_vec3_eqv(before.low, after.low) && glms_vec3_eqv(before.high, after.high))
            continue;
        if (flags & ORT_COMMAND_REFRAMES)
            reframe(scene, old, i, &after);
        else if (reveals && !ort_camera_shows(camera, &after))
            ort_camera_frame(camera, &after);
    }
}
