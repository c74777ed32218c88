#include "kinds/sprite/preview.h"

#include "base/error.h"
#include "kinds/sprite/atlas.h"
#include "kinds/sprite/fit.h"
#include "kinds/sprite/reel.h"

void ort_preview_retain(OrtPreview *preview)
{
    preview->reel = preview->reel ? g_atomic_rc_box_acquire(preview->reel) : NULL;
    for (int i = 0; i < ORT_N_LAYERS; i++)
        ort_image_ref(preview->sheets.layers[i]);
}

void ort_preview_clear(OrtPreview *preview)
{
    g_clear_pointer(&preview->reel, ort_reel_unref);
    ort_cel_clear(&preview->sheets);
    preview->basis = 0;
}

OrtCel ort_preview_get_cel(const OrtScene *scene, int direction)
{
    const OrtSpriteDerived *derived = scene->derived;
    gboolean is_fresh = derived->preview.basis == ort_sprite_sheets_basis(scene);
    OrtCel cel = {0};

    if (is_fresh ? !derived->preview.reel : !scene->estimates)
        return ort_sprite_shoot(scene, direction);
    for (int i = 0; i < ORT_N_LAYERS && derived->preview.reel; i++)
        cel.layers[i] = ort_image_ref(
            ort_reel_cel(derived->preview.reel, direction, derived->posed_frame)->layers[i]);
    return cel;
}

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

/* The snapshot has the true fitting. */
static gpointer bake_sheets(const OrtScene *scene, const OrtCall *call, OrtTask *task,
                            GError **error)
{
    OrtSprite sprite = ort_sprite_of(scene);
    /* One processor is left to the window. */
    OrtBakeEffort effort = {.threads = MAX((int)g_get_num_processors() - 1, 1),
                            .progress = ort_task_get_progress(task),
                            .share = 1,
                            .cancellable = ort_task_get_cancellable(task)};
    OrtPreview preview = {ort_sprite_sheets_basis(scene)};

    ort_task_publish(task, g_atomic_rc_box_acquire(sprite.derived->fitting), release_fitting);
    preview.reel = ort_reel_bake(scene, ort_sprite_present_clip(sprite), &effort, NULL);
    if (preview.reel) {
        g_auto(OrtAtlas) atlas = ort_atlas_lay_out(preview.reel, &sprite.model->bake);
        for (OrtLayer layer = 0; layer < ORT_N_LAYERS; layer++)
            preview.sheets.layers[layer] = ort_atlas_paint(&atlas, preview.reel, layer);
        preview.used =
            ort_cels_trim(preview.reel->cels, preview.reel->directions * preview.reel->frames);
        preview.flicker = ort_reel_measure_flicker(preview.reel);
    }
    return g_memdup2(&preview, sizeof preview);
}

static void free_sheets(gpointer preview)
{
    ort_preview_clear(preview);
    g_free(preview);
}

static gboolean keep_sheets(OrtScene *scene, OrtCall *call, GError **error)
{
    g_autofree OrtPreview *preview = g_steal_pointer(&call->result);

    ort_preview_clear(&ort_sprite_of(scene).derived->preview);
    ort_sprite_of(scene).derived->preview = *preview;
    return TRUE;
}

const char *ort_sprite_follow_up(const OrtScene *scene)
{
    const OrtSpriteDerived *derived = scene->derived;
    return derived->fitting->basis != derived->basis ||
                   derived->preview.basis != ort_sprite_sheets_basis(scene)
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
