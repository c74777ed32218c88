#include "target.h"

#include <glib/gstdio.h>

#include "document/scene-file.h"
#include "document/scene-json.h"
#include "kinds/kinds.h"
#include "lib/chess/uci.h"
#include "lib/doom/wad/pack.h"
#include "lib/geometry/diagram.h"
#include "lib/rig/node-loops.h"
#include "lib/rig/palette-files.h"
#include "lib/rig/rig-import.h"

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

static gboolean read_scene(const char *name, GBytes *bytes, GError **error)
{
    g_auto(OrtLoading) loading = {1, .warnings = g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(OrtScene) scene =
        ort_scene_read(&(OrtSource){name, bytes, "/nowhere"}, ort_kinds, &loading, error);

    if (scene)
        use(scene);
    return scene != NULL;
}

static gboolean read_palette(const char *name, GBytes *bytes, GError **error)
{
    OrtPalette palette;
    gboolean parsed = ort_palette_parse(bytes, &palette, error);

    g_assert_true(!parsed || palette.count > 0);
    return parsed;
}

/* The text alone is fuzzed, since any change of its length would break a WAD's directory. */
static gboolean read_udmf(const char *name, GBytes *bytes, GError **error)
{
    OrtWadPack pack = ort_wad_pack_begin();

    ort_wad_pack_end_lump(&pack, "MAP01");
    g_byte_array_append(pack.file, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    ort_wad_pack_end_lump(&pack, "TEXTMAP");
    ort_wad_pack_end_lump(&pack, "ENDMAP");
    g_autoptr(GBytes) wad = ort_wad_pack_finish(&pack, FALSE);
    return read_scene("input.wad", wad, error);
}

/* Models are read only from files. */
static gboolean read_model(const char *name, GBytes *bytes, GError **error)
{
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, name, NULL);

    g_assert_true(g_file_set_contents_full(path, g_bytes_get_data(bytes, NULL),
                                           (gssize)g_bytes_get_size(bytes), 0, 0600, NULL));
    g_autoptr(OrtRig) rig = ort_rig_load(path, error);
    for (guint i = 0; rig && i < rig->motions->len; i++)
        g_free(ort_rig_sample(rig, &g_array_index(rig->motions, OrtMotion, i), 0.4));
    g_remove(path);
    g_rmdir(folder);
    return rig != NULL;
}

/* The rest of these formats is assimp's to read. */
static gboolean read_nodes(const char *name, GBytes *bytes, GError **error)
{
    ort_fbx_has_loop(bytes);
    ort_collada_has_loop(bytes);
    return TRUE;
}

static char *to_text(GBytes *bytes)
{
    const char *data = g_bytes_get_data(bytes, NULL);
    return g_utf8_make_valid(data ? data : "", (gssize)g_bytes_get_size(bytes));
}

static gboolean read_diagram(const char *name, GBytes *bytes, GError **error)
{
    g_autofree char *text = to_text(bytes);
    g_autofree OrtDiagram *diagram = ort_diagram_parse(text, error);

    if (diagram) {
        g_free(ort_diagram_toggle(diagram, diagram->n - 1));
        g_free(ort_diagram_resize(diagram, diagram->n / 2 + 2));
    }
    return diagram != NULL;
}

/* A search may rightly take for ever, so each is stopped at once. */
static gboolean read_uci(const char *name, GBytes *bytes, GError **error)
{
    g_autofree char *text = to_text(bytes);
    g_autoptr(GString) script = g_string_append_c(g_string_new(text), '\n');

    g_string_replace(script, "\n", "\nstop\n", 0);
    FILE *in = fmemopen(script->str, script->len, "r"), *out = fopen("/dev/null", "w");
    ort_uci_serve(in, out, "0");
    g_assert_cmpint(fclose(in) | fclose(out), ==, 0);
    return TRUE;
}

void fuzz_read(const char *name, const guint8 *data, gsize size)
{
    static const struct {
        const char *extension;
        gboolean (*read)(const char *name, GBytes *bytes, GError **error);
    } readers[] = {{".gpl", read_palette},     {".udmf", read_udmf}, {".gltf", read_model},
                   {".diagram", read_diagram}, {".uci", read_uci},   {".nodes", read_nodes},
                   {NULL, read_scene}};
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    int i = 0;

    while (readers[i].extension && !ort_name_has_extension(name, readers[i].extension))
        i++;
    gboolean accepted = readers[i].read(name, bytes, &error);
    g_assert_true(accepted == !error);
    g_assert_true(accepted || (*error->message && g_utf8_validate(error->message, -1, NULL)));
}

/* GLib's own fatal messages raise SIGTRAP, for which libFuzzer would not keep the input. */
static void abort_on_message(const char *domain, GLogLevelFlags level, const char *text,
                             gpointer data)
{
    if (level & (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING)) {
        g_printerr("%s\n", text);
        abort();
    }
}

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
    g_log_set_default_handler(abort_on_message, NULL);
    fuzz_read(g_getenv("FUZZ_NAME"), data, size);
    return 0;
}
