#include "app/files/image-dialog.h"

#include "app/dialogs/chooser.h"
#include "app/files/export-task.h"
#include "app/files/naming.h"
#include "app/panels/dock.h"
#include "app/window/widgets.h"
#include "base/error.h"
#include "config.h"

#define USUAL_HEIGHT 1080
/* The shorter side of the view in a usual window. */
#define USUAL_VIEW_SIZE 700
#define LEAST_SCALE 0.8F

G_DECLARE_FINAL_TYPE(OrtImageDialog, ort_image_dialog, ORT, IMAGE_DIALOG, AdwWindow)

struct _OrtImageDialog {
    AdwWindow parent_instance;
    AdwComboRow *format;
    GtkSpinButton *width;
    GtkSpinButton *height;
    GtkSwitch *transparent;
    GtkSwitch *note;
    GtkWidget *note_row;
    /* The dialog is modal, and goes with it. */
    OrtWindow *window;
};

G_DEFINE_FINAL_TYPE(OrtImageDialog, ort_image_dialog, ADW_TYPE_WINDOW)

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

/* Lines and labels keep the proportions that they have in a usual window. */
static OrtPictureOptions new_options(OrtWindow *window, int width, int height)
{
    return (OrtPictureOptions){.camera = ort_window_get_scene(window)->view.active_camera,
                               .width = width,
                               .height = height,
                               .scale =
                                   MAX((float)MIN(width, height) / USUAL_VIEW_SIZE, LEAST_SCALE),
                               .dark_style = ort_style_is_dark()};
}

/* At the usual height, the width that shows what the active view does. */
static int find_width(OrtWindow *window)
{
    GtkWidget *view = ort_dock_get_active_view(ORT_DOCK(ort_window_get_content(window)));
    int width = gtk_widget_get_mapped(view) ? gtk_widget_get_width(view) * USUAL_HEIGHT /
                                                  MAX(gtk_widget_get_height(view), 1)
                                            : USUAL_HEIGHT * 16 / 10;

    return CLAMP(width, 1, ORT_MAX_PICTURE_SIZE);
}

void ort_image_copy(OrtWindow *window)
{
    ort_export_start(
        window, (OrtExport){.produce = produce_picture,
                            .film.picture = new_options(window, find_width(window), USUAL_HEIGHT),
                            .note = g_strdup(_("Copied the image"))});
}

/* An extension that was typed wins over the format that was chosen. */
static void on_chosen(OrtWindow *window, GFile *file, GtkFileChooser *chooser, gpointer data)
{
    OrtPictureOptions *options = data;
    g_autofree char *name = ort_file_display_name(file);

    if (ort_picture_find_format(name) >= 0)
        options->format = ort_picture_find_format(name);
    ort_export_start(
        window, (OrtExport){.produce = produce_picture, .file = file, .film.picture = *options});
}

static void choose_file(OrtImageDialog *self)
{
    OrtWindow *window = self->window;

    gtk_spin_button_update(self->width);
    gtk_spin_button_update(self->height);
    OrtPictureOptions options = new_options(window, gtk_spin_button_get_value_as_int(self->width),
                                            gtk_spin_button_get_value_as_int(self->height));
    options.format = adw_combo_row_get_selected(self->format);
    options.transparent = gtk_switch_get_active(self->transparent);
    options.with_note = gtk_switch_get_active(self->note);
    gtk_window_destroy(GTK_WINDOW(self));
    ort_chooser_show(ort_save_chooser_new(window, _("Save the Image"), _("Images"),
                                          ort_picture_extensions[options.format]),
                     on_chosen, g_memdup2(&options, sizeof options), g_free);
}

void ort_image_dialog_show(OrtWindow *window)
{
    OrtImageDialog *self = g_object_new(ort_image_dialog_get_type(), "transient-for", window, NULL);

    self->window = window;
    gtk_spin_button_set_range(self->width, 1, ORT_MAX_PICTURE_SIZE);
    gtk_spin_button_set_range(self->height, 1, ORT_MAX_PICTURE_SIZE);
    gtk_spin_button_set_value(self->width, find_width(window));
    gtk_spin_button_set_value(self->height, USUAL_HEIGHT);
    gtk_widget_set_visible(self->note_row, ort_window_get_scene(window)->model->note != NULL);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(gtk_window_get_default_widget(GTK_WINDOW(self)));
}

static void ort_image_dialog_class_init(OrtImageDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    gtk_widget_class_set_template_from_resource(widget_class, ORT_RESOURCES "/ui/image-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, OrtImageDialog, format);
    gtk_widget_class_bind_template_child(widget_class, OrtImageDialog, width);
    gtk_widget_class_bind_template_child(widget_class, OrtImageDialog, height);
    gtk_widget_class_bind_template_child(widget_class, OrtImageDialog, transparent);
    gtk_widget_class_bind_template_child(widget_class, OrtImageDialog, note);
    gtk_widget_class_bind_template_child(widget_class, OrtImageDialog, note_row);
    gtk_widget_class_bind_template_callback(widget_class, choose_file);
}

static void ort_image_dialog_init(OrtImageDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
