#include "kinds/sprite/pose.h"

#include <math.h>

#include "base/error.h"
#include "kinds/sprite/clips.h"

gboolean ort_sprite_get_pose(const OrtScene *scene, OrtPose *pose, char **name, GError **error)
{
    OrtSprite sprite = ort_sprite_of(scene);
    int bone = ort_picked(sprite.derived->selected, ORT_SPRITE_PICK_BONE);
    g_autofree mat4s *places = bone >= 0
                                   ? ort_clip_place_bones(sprite, ort_sprite_present_clip(sprite),
                                                          sprite.derived->posed_frame)
                                   : NULL;
    mat4s matrix = places ? places[bone] : sprite.derived->root;
    double rotation[9], position[3];

    for (int i = 0; i < 9; i++) {
        rotation[i] =
            round(1e6 * ort_vec3_unit(glms_vec3(matrix.col[i % 3])).raw[i / 3]) / 1e6 + 0.0;
        position[i % 3] = matrix.raw[3][i % 3] + 0.0;
    }
    ort_pose_set(pose, 3, rotation, position);
    *name = g_strdup(places ? g_array_index(sprite.derived->source->rig->bones, OrtBone, bone).name
                            : _("The model"));
    return TRUE;
}

gboolean ort_sprite_set_pose(OrtScene *scene, OrtCall *call, const OrtPose *pose, GError **error)
{
    return ort_fail(
        error,
        _("Bones are posed by their clip, and the model by Up and Facing in the Bake panel"));
}
