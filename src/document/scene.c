#include "document/scene.h"

#include <string.h>

#include "document/decor.h"

OrtScene *ort_scene_copy(const OrtScene *scene)
{
    OrtScene *copy = g_memdup2(scene, sizeof *scene);

    copy->content = scene->kind->copy(scene->content);
    g_ptr_array_ref(copy->extras);
    g_ptr_array_ref(copy->origins);
    copy->note = scene->note ? g_ref_string_acquire(scene->note) : NULL;
    return copy;
}

void ort_scene_free(OrtScene *scene)
{
    scene->kind->free(scene->content);
    g_ptr_array_unref(scene->extras);
    g_ptr_array_unref(scene->origins);
    ort_scene_set_note(scene, NULL);
    g_free(scene);
}

GArray *ort_scene_list_assets(const OrtScene *scene)
{
    GArray *assets = g_array_new(FALSE, FALSE, sizeof(OrtAsset));

    if (scene->kind->list_assets)
        scene->kind->list_assets(scene, assets);
    return assets;
}

void ort_scene_protect(const OrtScene *scene, OrtOutput *output)
{
    g_autoptr(GArray) assets = ort_scene_list_assets(scene);

    for (guint i = 0; i < scene->origins->len; i++)
        ort_output_protect(output, ((OrtOrigin *)g_ptr_array_index(scene->origins, i))->path);
    for (guint i = 0; i < assets->len; i++) {
        const char *path = g_array_index(assets, OrtAsset, i).path;
        g_autofree char *found = ort_asset_find(path);
        ort_output_protect(output, found ? found : path);
    }
}

OrtOutput *ort_scene_begin_output(const OrtScene *scene, const char *own)
{
    OrtOutput *output = ort_output_new();

    ort_output_protect(output, own);
    ort_scene_protect(scene, output);
    return output;
}

void ort_scene_set_note(OrtScene *scene, const char *note)
{
    g_clear_pointer(&scene->note, g_ref_string_release);
    scene->note = note && *note ? g_ref_string_new(note) : NULL;
}

void ort_scene_reset_camera(OrtScene *scene, int index)
{
    OrtCamera *camera = &scene->view.cameras[index];
    OrtBox bounds = scene->kind->bounds(scene, index);

    *camera = (OrtCamera){.r = 1, .extra = camera->extra};
    scene->kind->aim(scene, index, camera);
    ort_camera_frame(camera, &bounds);
}

char *ort_scene_get(const OrtScene *scene, const char *name, const char *address)
{
    g_auto(OrtCall) call = {ort_commands_find(scene->kind->commands, name), g_strdup(address)};

    return call.command && call.command->get ? call.command->get(scene, &call) : NULL;
}

static OrtEye find_eye(const OrtScene *scene, const OrtFrame *frame)
{
    OrtEye eye = ort_camera_eye(&scene->view.cameras[frame->camera], frame->aspect);

    if (scene->kind->look)
        scene->kind->look(scene, frame, &eye);
    return eye;
}

OrtPointer ort_scene_point_at(const OrtScene *scene, const OrtFrame *frame, vec2s place)
{
    OrtEye eye = find_eye(scene, frame);
    vec2s within = {{place.x / frame->aspect, place.y}};
    OrtPointer pointer = {.ray = ort_eye_ray(&eye, within),
                          .place = place,
                          .forward = eye.forward,
                          .camera = frame->camera};

    if (scene->kind->pick && scene->kind->pick(scene, &pointer))
        return pointer;
    /* The list's eye knows how far back its contents reach. */
    g_autoptr(OrtDrawList) list = ort_scene_draw(scene, frame);
    pointer.ray = ort_eye_ray(&list->eye, within);
    pointer.pick = ort_draw_list_pick(list, &pointer.ray, &pointer.point);
    return pointer;
}

OrtDrawList *ort_scene_draw(const OrtScene *scene, const OrtFrame *frame)
{
    OrtEye eye = find_eye(scene, frame);
    OrtDrawList *list =
        ort_draw_list_new(eye, ort_lighting_background(&scene->lighting, frame->dark_style));

    list->n_lights = scene->lighting.n_lights;
    memcpy(list->lights, scene->lighting.lights, sizeof list->lights);
    scene->kind->draw(scene, frame, list);
    list->n_shown = list->instances->len;
    ort_draw_decor(list, scene, frame->camera);
    if (frame->celebration > 0)
        ort_draw_confetti(list, &scene->view.cameras[frame->camera], frame->celebration);
    ort_eye_enclose(&list->eye, &list->bounds);
    return list;
}

double ort_scene_get_length(const OrtScene *scene)
{
    return scene->kind->length ? scene->kind->length(scene) : 0;
}

OrtDrawList *ort_scene_draw_moment(const OrtScene *scene, OrtFrame frame, double fraction)
{
    g_autoptr(OrtScene) moment = ort_scene_copy(scene);
    g_autoptr(OrtScene) previous = ort_scene_copy(scene);
    double t = scene->kind->wind(moment, CLAMP(fraction, 0, 1 - 1e-9), previous);

    frame.bare = TRUE;
    frame.previous = t < 1 ? previous : NULL;
    frame.progress = t * t * (3 - 2 * t);
    OrtDrawList *list = ort_scene_draw(moment, &frame);
    /* The names belong to the copy. */
    for (guint i = 0; i < list->instances->len; i++) {
        OrtInstance *instance = &g_array_index(list->instances, OrtInstance, i);
        instance->name =
            instance->name ? g_string_chunk_insert_const(list->texts, instance->name) : NULL;
    }
    return list;
}
