#include "target.h"

#include "document/scene-file.h"
#include "document/scene-json.h"
#include "kinds/kinds.h"
#include "lib/rig/palette-files.h"

static void use(const OrtScene *scene)
{
    g_autofree char *report = ort_report_text(scene);
    g_autofree char *saved = ort_scene_format(scene, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(OrtScene) again = ort_scene_parse(saved, ort_kinds, NULL, NULL, &error);

    g_assert_no_error(error);
    g_assert_true(g_utf8_validate(report, -1, NULL));
    for (int camera = 0; camera < ORT_N_CAMERAS; camera++)
        ort_draw_list_unref(ort_scene_draw(scene, &(OrtFrame){.camera = camera, .aspect = 1}));
}

void fuzz_read(const char *name, const guint8 *data, gsize size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_auto(OrtLoading) loading = {1, .warnings = g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(GError) error = NULL;
    g_autoptr(OrtScene) scene = NULL;
    OrtPalette palette;

    if (ort_name_has_extension(name, ".gpl")) {
        if (ort_palette_parse(bytes, &palette, &error))
            g_assert_cmpint(palette.count, >, 0);
    } else {
        scene = ort_scene_read(&(OrtSource){name, bytes, "/nowhere"}, ort_kinds, &loading, &error);
        g_assert_true(!scene != !error);
    }
    if (error)
        g_assert_true(*error->message && g_utf8_validate(error->message, -1, NULL));
    if (scene)
        use(scene);
}

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    fuzz_read(g_getenv("FUZZ_NAME"), data, size);
    return 0;
}
