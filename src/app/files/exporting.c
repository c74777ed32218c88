#include "app/files/exporting.h"

#include "app/dialogs/chooser.h"
#include "app/files/export-task.h"
#include "app/files/naming.h"
#include "app/panels/dock.h"
#include "app/viewport/viewport.h"
#include "base/error.h"
#include "export/exporters.h"

#define USUAL_HEIGHT 1080

static gboolean produce_picture(OrtExport *export, OrtTask *task, GError **error)
{
    const OrtPictureOptions *options = &export->film.picture;

    if (export->file)
        return ort_picture_export(export->scene, options, export->file, export->output, error);
    g_autoptr(GdkPixbuf) picture = ort_picture_take(export->scene, options, error);
    if (picture)
        g_value_take_object(g_value_init(&export->copied, GDK_TYPE_TEXTURE),
                            gdk_texture_new_for_pixbuf(picture));
    return picture != NULL;
}

static gboolean produce_files(OrtExport *export, OrtTask *task, GError **error)
{
    return ort_scene_export(export->scene, export->exporter, export->file, export->output, error);
}

static gboolean produce_text(OrtExport *export, OrtTask *task, GError **error)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);

    if (!export->exporter->write(export->scene, "", files, error))
        return FALSE;
    GBytes *bytes = g_ptr_array_index(files, 0);
    g_value_take_string(
        g_value_init(&export->copied, G_TYPE_STRING),
        g_strchomp(g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes))));
    return TRUE;
}

/* The picture has the shape of the active camera's view, so it shows the same. */
static void take_picture(OrtWindow *window, GFile *file, int height)
{
    const OrtScene *scene = ort_window_get_scene(window);
    GtkWidget *view = ort_dock_get_active_view(ORT_DOCK(ort_window_get_content(window)));
    int view_height = MAX(gtk_widget_get_height(view), 1);
    int width = gtk_widget_get_mapped(view) ? gtk_widget_get_width(view) * height / view_height
                                            : height * 16 / 10;
    OrtPictureOptions options = {.camera = scene->view.active_camera,
                                 .width = CLAMP(width, 1, ORT_MAX_PICTURE_SIZE),
                                 .height = height,
                                 .scale = ort_viewport_get_scale(ORT_VIEWPORT(view)) *
                                          (float)height / (float)MAX(view_height, 540),
                                 .dark_style =
                                     adw_style_manager_get_dark(adw_style_manager_get_default())};

    ort_export_start(window, (OrtExport){.produce = produce_picture,
                                         .file = file,
                                         .film.picture = options,
                                         .note = file ? NULL : g_strdup(_("Copied the image"))});
}

static void copy_image(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    take_picture(window, NULL, USUAL_HEIGHT);
}

static void export_to(OrtWindow *window, GFile *file, GtkFileChooser *chooser, gpointer unused)
{
    const char *choice = gtk_file_chooser_get_choice(chooser, "height");
    take_picture(window, file, choice ? (int)g_ascii_strtoll(choice, NULL, 10) : USUAL_HEIGHT);
}

static void export_image(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    const char *heights[] = {"1080", "2160", "720", NULL};
    GtkFileChooser *chooser =
        ort_save_chooser_new(window, _("Export Image"), _("PNG images"), ".png");

    gtk_file_chooser_add_choice(chooser, "height", _("Height in pixels"), heights, heights);
    ort_chooser_show(chooser, export_to, NULL, NULL);
}

static void export_chosen(OrtWindow *window, GFile *chosen, GtkFileChooser *chooser, gpointer data)
{
    const OrtExporter *exporter = data;
    gboolean is_folder =
        gtk_file_chooser_get_action(chooser) == GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER;
    g_autofree char *name = ort_suggest_file_name(window, exporter->extension);
    g_autoptr(GFile) file = is_folder ? g_file_get_child(chosen, name) : g_object_ref(chosen);

    ort_export_start(window,
                     (OrtExport){.produce = produce_files,
                                 .file = file,
                                 .into_folder = is_folder,
                                 .exporter = exporter,
                                 .note = g_strdup_printf(_("Exported %s"), _(exporter->label))});
}

/* A sandbox shows only what was chosen, so several files need a folder. */
static void export_as(GSimpleAction *action, GVariant *name, gpointer window)
{
    const OrtScene *scene = ort_window_get_scene(window);
    const OrtExporter *exporter =
        ort_exporter_find(scene->kind, g_variant_get_string(name, NULL), NULL);

    if (!exporter)
        return;
    g_autofree char *title = g_strdup_printf(_("Choose a Folder for %s"), _(exporter->label));
    GtkFileChooser *chooser =
        ort_exporter_makes_several(exporter, scene)
            ? ort_chooser_new(window, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL, NULL)
            : ort_save_chooser_new(window, _(exporter->label), _(exporter->label),
                                   exporter->extension);
    ort_chooser_show(chooser, export_chosen, (gpointer)exporter, NULL);
}

static void copy_as(GSimpleAction *action, GVariant *name, gpointer window)
{
    const OrtExporter *exporter = ort_exporter_find(ort_window_get_scene(window)->kind,
                                                    g_variant_get_string(name, NULL), NULL);

    if (exporter && exporter->copies)
        ort_export_start(
            window, (OrtExport){.produce = produce_text,
                                .exporter = exporter,
                                .note = g_strdup_printf(_("Copied the %s"), _(exporter->label))});
}

void ort_exporting_add_actions(OrtWindow *window)
{
    static const GActionEntry entries[] = {{"export-image", export_image},
                                           {"copy-image", copy_image},
                                           {"export", export_as, "s"},
                                           {"copy", copy_as, "s"}};
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
}
