#include "kinds/sprite/preview.h"

#include "base/error.h"
#include "kinds/sprite/bake.h"
#include "kinds/sprite/fit.h"

static void release_fitting(gpointer fitting)
{
    ort_fitting_unref(fitting);
}

static void keep_fitting(OrtScene *scene, gpointer fitting)
{
    OrtSpriteDerived *derived = scene->derived;

    ort_fitting_unref(derived->fitting);
    derived->fitting = g_atomic_rc_box_acquire(fitting);
}

/* The snapshot has the true fitting. A sheet that is too large to bake leaves both images NULL. */
static gpointer bake_sheets(const OrtScene *scene, const OrtCall *call, OrtTask *task,
                            GError **error)
{
    OrtSprite sprite = ort_sprite_of(scene);
    g_autoptr(OrtBaker) baker = ort_baker_new(sprite);
    OrtSheets *sheets = g_new0(OrtSheets, 1);

    ort_task_publish(task, g_atomic_rc_box_acquire(sprite.derived->fitting), release_fitting);
    if (!ort_baker_bake(baker, ort_sprite_present_clip(sprite), sheets, ort_task_get_progress(task),
                        1, ort_task_get_cancellable(task), NULL))
        ort_sheets_clear(sheets);
    sheets->basis = ort_sprite_sheets_basis(scene);
    return sheets;
}

static void free_sheets(gpointer sheets)
{
    ort_sheets_clear(sheets);
    g_free(sheets);
}

static gboolean keep_sheets(OrtScene *scene, OrtCall *call, GError **error)
{
    g_autofree OrtSheets *sheets = g_steal_pointer(&call->result);

    ort_sheets_clear(&ort_sprite_of(scene).derived->sheets);
    ort_sprite_of(scene).derived->sheets = *sheets;
    return TRUE;
}

const char *ort_sprite_follow_up(const OrtScene *scene)
{
    const OrtSpriteDerived *derived = scene->derived;
    return derived->fitting->basis != derived->basis ||
                   derived->sheets.basis != ort_sprite_sheets_basis(scene)
               ? "preview"
               : NULL;
}

static const OrtWork previewing = {.run = bake_sheets,
                                   .free_result = free_sheets,
                                   .basis = ort_sprite_sheets_basis,
                                   .take_partial = keep_fitting};

const OrtCommand ort_sprite_preview_commands[] = {
    {"preview", N_("Draw the Sheets"), .run = keep_sheets, .work = &previewing},
    {NULL},
};
