#include "app/viewport/refiner.h"

#include "render/offscreen.h"

typedef struct {
    OrtDrawList *list;
    OrtCanvas canvas;
    GdkPixbuf *picture;
    OrtRefined refined;
    gpointer data;
} Refining;

static gboolean refine(OrtTask *task, gpointer job, GError **error)
{
    /* One context serves all views, so its shaders are compiled once. It is never freed. */
    static OrtOffscreen *offscreen;
    static GMutex lock;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    Refining *refining = job;

    if (!offscreen && !(offscreen = ort_offscreen_new(ORT_GL_ANY, error)))
        return FALSE;
    ort_offscreen_enter(offscreen);
    refining->picture = ort_offscreen_draw(offscreen, refining->list, &refining->canvas,
                                           ort_task_get_cancellable(task), error);
    ort_offscreen_leave(offscreen);
    return refining->picture != NULL;
}

static void on_done(gpointer job, const GError *failure)
{
    const Refining *refining = job;
    g_autoptr(GdkTexture) texture = failure ? NULL : gdk_texture_new_for_pixbuf(refining->picture);

    refining->refined(texture, refining->data);
}

static void free_refining(gpointer job)
{
    Refining *refining = job;

    ort_draw_list_unref(refining->list);
    g_clear_object(&refining->picture);
    g_free(refining);
    g_application_release(g_application_get_default());
}

OrtTask *ort_refiner_start(OrtDrawList *list, OrtCanvas canvas, OrtRefined refined, gpointer data)
{
    static const OrtTaskType type = {.run = refine, .done = on_done, .free_job = free_refining};
    Refining job = {
        .list = ort_draw_list_ref(list), .canvas = canvas, .refined = refined, .data = data};

    g_application_hold(g_application_get_default());
    return ort_task_start(&type, g_memdup2(&job, sizeof job));
}
