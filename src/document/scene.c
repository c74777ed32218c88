#include "document/scene.h"

#include <string.h>

#include "base/assets.h"
#include "base/easing.h"
#include "document/call.h"
#include "document/decor.h"
#include "document/origin.h"
#include "document/part.h"
#include "document/setting.h"

OrtScene *ort_scene_begin(const OrtKind *kind, gpointer model)
{
    OrtScene *scene = g_new(OrtScene, 1);

    *scene = (OrtScene){.kind = kind,
                        .model = ort_model_new(kind, model),
                        .session = g_malloc0(kind->session.size),
                        .derived = g_malloc0(kind->derived.size),
                        .store = ort_store_new()};
    for (const OrtCommand *const *table = kind->commands; *table; table++)
        ort_settings_reset(*table, ORT_HOME_SESSION, scene->session);
    if (kind->start_session)
        kind->start_session(scene->session);
    return scene;
}

OrtScene *ort_scene_copy(const OrtScene *scene)
{
    OrtScene *copy = g_memdup2(scene, sizeof *scene);

    ort_model_ref(copy->model);
    ort_model_ref(copy->derived_from);
    copy->session = ort_part_copy(&scene->kind->session, scene->session);
    copy->derived = ort_part_copy(&scene->kind->derived, scene->derived);
    copy->store = ort_store_copy(scene->store);
    return copy;
}

void ort_scene_free(OrtScene *scene)
{
    ort_part_free(&scene->kind->derived, scene->derived);
    ort_part_free(&scene->kind->session, scene->session);
    g_clear_pointer(&scene->derived_from, ort_model_unref);
    ort_model_unref(scene->model);
    ort_store_free(scene->store);
    g_free(scene);
}

void ort_scene_edit(OrtScene *scene)
{
    g_autoptr(OrtModel) shared = scene->model;
    scene->model = ort_model_copy(shared);
}

void ort_scene_finish_edit(OrtScene *scene)
{
    if (scene->kind->model.finish)
        scene->kind->model.finish(scene->model->own);
    ort_scene_derive(scene);
}

void ort_scene_derive(OrtScene *scene)
{
    g_autoptr(OrtModel) before = scene->derived_from;

    scene->derived_from = ort_model_ref(scene->model);
    ort_store_unmark(scene->store);
    scene->kind->derive(scene, before ? before->own : NULL);
    ort_store_sweep(scene->store);
}

void ort_scene_complete(OrtScene *scene)
{
    scene->estimates = FALSE;
    ort_scene_derive(scene);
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

    for (guint i = 0; i < scene->model->origins->len; i++)
        ort_output_protect(output,
                           ((OrtOrigin *)g_ptr_array_index(scene->model->origins, i))->path);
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

    return call.command ? ort_call_get(&call, scene) : NULL;
}

static OrtEye find_eye(const OrtScene *scene, const OrtFrame *frame)
{
    const OrtCamera *camera = &scene->view.cameras[frame->camera];
    OrtEye eye = ort_camera_eye(camera, frame->aspect);

    if (scene->kind->look && scene->kind->look(scene, frame, &eye))
        return eye;
    if (scene->kind->fit)
        scene->kind->fit(scene, frame, &eye);
    else
        ort_eye_leave_margins(&eye, frame->head, frame->foot, (float)camera->r);
    return eye;
}

OrtDrawList *ort_scene_draw(const OrtScene *scene, const OrtFrame *frame)
{
    OrtEye eye = find_eye(scene, frame);
    OrtDrawList *list =
        ort_draw_list_new(eye, ort_lighting_background(&scene->model->lighting, frame->dark_style));

    if (frame->transparent)
        list->background &= ~ORT_BLACK;
    list->head = frame->head;
    list->foot = frame->foot;
    list->tools = frame->tools;
    list->n_lights = scene->model->lighting.n_lights;
    memcpy(list->lights, scene->model->lighting.lights, sizeof list->lights);
    scene->kind->draw(scene, frame, list);
    list->n_shown = list->instances->len;
    ort_draw_decor(list, scene, frame->camera);
    if (frame->handles && !frame->previous && scene->kind->add_handles)
        scene->kind->add_handles(scene, frame, list);
    if (frame->celebration > 0)
        ort_draw_confetti(list, &scene->view.cameras[frame->camera], frame->celebration);
    ort_eye_enclose(&list->eye, &list->bounds);
    return list;
}

double ort_scene_get_duration(const OrtScene *scene)
{
    return scene->kind->duration ? scene->kind->duration(scene) : 0;
}

OrtDrawList *ort_scene_draw_moment(const OrtScene *scene, OrtFrame frame, double fraction)
{
    g_autoptr(OrtScene) moment = ort_scene_copy(scene);
    g_autoptr(OrtScene) previous = ort_scene_copy(scene);
    double t = scene->kind->seek(moment, CLAMP(fraction, 0, 1 - 1e-9), previous);

    frame.bare = TRUE;
    frame.previous = t < 1 ? previous : NULL;
    frame.progress = ort_smoothstep(t);
    OrtDrawList *list = ort_scene_draw(moment, &frame);
    /* The names belong to the copy. */
    for (guint i = 0; i < list->instances->len; i++) {
        OrtInstance *instance = &g_array_index(list->instances, OrtInstance, i);
        instance->name =
            instance->name ? g_string_chunk_insert_const(list->texts, instance->name) : NULL;
    }
    return list;
}
