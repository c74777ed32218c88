#include "app/welcome.h"

#include "app/menus.h"
#include "app/opening.h"
#include "app/settings.h"
#include "config.h"
#include "document/files.h"
#include "export/picture.h"
#include "scenes/kinds.h"

#define PICTURE_WIDTH 200
#define PICTURE_HEIGHT 150

struct _OrtWelcome {
    AdwBin parent_instance;
    GtkBox *kinds;
    GtkFlowBox *examples;
    GtkListBox *recent;
    /* The examples' GtkPictures, each named after its example. */
    GPtrArray *pictures;
    GCancellable *painting;
};

G_DEFINE_FINAL_TYPE(OrtWelcome, ort_welcome, ADW_TYPE_BIN)

typedef struct {
    char **names;
    OrtPictureOptions options;
} Painting;

static void free_painting(gpointer painting)
{
    g_strfreev(((Painting *)painting)->names);
    g_free(painting);
}

/* Without a driver for it, the cards simply have no pictures. */
static void paint(GTask *task, gpointer application, gpointer data, GCancellable *cancellable)
{
    const Painting *painting = data;
    GPtrArray *pixbufs = g_ptr_array_new_with_free_func(g_object_unref);
    OrtOffscreen *offscreen = ort_offscreen_new(ORT_GL_ANY, NULL);

    for (char **name = painting->names;
         *name && offscreen && !g_cancellable_is_cancelled(cancellable); name++) {
        g_autoptr(OrtScene) scene = ort_example_load(*name, NULL);
        GdkPixbuf *pixbuf = ort_picture_draw(offscreen, scene, &painting->options, NULL);
        if (!pixbuf)
            break;
        g_ptr_array_add(pixbufs, pixbuf);
    }
    g_clear_pointer(&offscreen, ort_offscreen_free);
    g_task_return_pointer(task, pixbufs, (GDestroyNotify)g_ptr_array_unref);
}

static void on_painted(GObject *application, GAsyncResult *result, gpointer welcome)
{
    /* NULL once cancelled, and only then may the page be gone. */
    g_autoptr(GPtrArray) pixbufs = g_task_propagate_pointer(G_TASK(result), NULL);

    for (guint i = 0; pixbufs && i < pixbufs->len; i++)
        gtk_picture_set_pixbuf(g_ptr_array_index(ORT_WELCOME(welcome)->pictures, i),
                               g_ptr_array_index(pixbufs, i));
    g_application_release(G_APPLICATION(application));
}

static void stop_painting(OrtWelcome *self)
{
    g_cancellable_cancel(self->painting);
    g_clear_object(&self->painting);
}

static void start_painting(OrtWelcome *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    stop_painting(self);
    self->painting = g_cancellable_new();

    g_autoptr(GTask) task =
        g_task_new(g_application_get_default(), self->painting, on_painted, self);
    Painting *painting = g_new(Painting, 1);
    painting->options =
        (OrtPictureOptions){0, 2 * PICTURE_WIDTH, 2 * PICTURE_HEIGHT, 1,
                            adw_style_manager_get_dark(adw_style_manager_get_default())};
    painting->names = g_new0(char *, self->pictures->len + 1);
    for (guint i = 0; i < self->pictures->len; i++)
        painting->names[i] = g_strdup(gtk_widget_get_name(g_ptr_array_index(self->pictures, i)));
    g_task_set_task_data(task, painting, free_painting);
    g_application_hold(g_application_get_default());
    g_task_run_in_thread(task, paint);
}

static void add_example(OrtWelcome *self, GMenuModel *examples, int index)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(ORT_RESOURCES "/ui/example-card.ui");
    GObject *card = gtk_builder_get_object(builder, "card");
    GObject *picture = gtk_builder_get_object(builder, "picture");
    g_autofree char *name = NULL;
    g_autofree char *title = NULL;
    g_autofree char *description = NULL;

    g_menu_model_get_item_attribute(examples, index, G_MENU_ATTRIBUTE_TARGET, "s", &name);
    g_menu_model_get_item_attribute(examples, index, G_MENU_ATTRIBUTE_LABEL, "s", &title);
    g_menu_model_get_item_attribute(examples, index, "description", "s", &description);
    g_object_set(gtk_builder_get_object(builder, "title"), "label", title, NULL);
    g_object_set(gtk_builder_get_object(builder, "description"), "label", description, NULL);
    g_object_set(gtk_builder_get_object(builder, "frame"), "width-request", PICTURE_WIDTH,
                 "height-request", PICTURE_HEIGHT, NULL);
    g_object_set(picture, "name", name, NULL);
    g_object_set(card, "action-target", g_variant_new_string(name), "action-name",
                 "win.open-example", NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
    gtk_flow_box_append(self->examples, GTK_WIDGET(card));
    gtk_widget_set_focusable(gtk_widget_get_parent(GTK_WIDGET(card)), FALSE);
    g_ptr_array_add(self->pictures, picture);
}

static void add_recent(OrtWelcome *self, const char *uri)
{
    g_autoptr(GFile) file = g_file_new_for_uri(uri);
    g_autoptr(GFile) parent = g_file_get_parent(file);
    g_autofree char *name = ort_file_display_name(file);
    g_autofree char *folder = g_file_get_parse_name(parent ? parent : file);
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 1,
                                  "subtitle-lines", 1, "activatable", TRUE, NULL);

    g_object_set(row, "title", name, "subtitle", folder, "action-target", g_variant_new_string(uri),
                 "action-name", "win.open-file", NULL);
    gtk_list_box_append(self->recent, row);
}

/* A window that is given a document before it is shown never pays for this page. */
static void ort_welcome_map(GtkWidget *widget)
{
    OrtWelcome *self = ORT_WELCOME(widget);

    if (self->pictures->len == 0) {
        g_autoptr(GMenuModel) examples = ort_menus_examples();
        g_auto(GStrv) recent = g_settings_get_strv(ort_settings(), "recent-files");

        for (int i = 0; i < g_menu_model_get_n_items(examples); i++)
            add_example(self, examples, i);
        for (char **uri = recent; *uri; uri++)
            add_recent(self, *uri);
    }
    GTK_WIDGET_CLASS(ort_welcome_parent_class)->map(widget);
    start_painting(self);
}

static void ort_welcome_dispose(GObject *object)
{
    OrtWelcome *self = ORT_WELCOME(object);

    stop_painting(self);
    g_clear_pointer(&self->pictures, g_ptr_array_unref);
    G_OBJECT_CLASS(ort_welcome_parent_class)->dispose(object);
}

static void ort_welcome_class_init(OrtWelcomeClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = ort_welcome_dispose;
    widget_class->map = ort_welcome_map;
    gtk_widget_class_set_template_from_resource(widget_class, ORT_RESOURCES "/ui/welcome.ui");
    gtk_widget_class_bind_template_child(widget_class, OrtWelcome, kinds);
    gtk_widget_class_bind_template_child(widget_class, OrtWelcome, examples);
    gtk_widget_class_bind_template_child(widget_class, OrtWelcome, recent);
}

static void ort_welcome_init(OrtWelcome *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->pictures = g_ptr_array_new();
    for (int i = 0; ort_kinds[i]; i++) {
        g_autofree char *label = g_strdup_printf(_("New %s Scene"), _(ort_kinds[i]->label));
        gtk_box_append(self->kinds, g_object_new(GTK_TYPE_BUTTON, "label", label, "action-target",
                                                 g_variant_new_string(ort_kinds[i]->name),
                                                 "action-name", "win.new", NULL));
    }
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(start_painting), self, G_CONNECT_SWAPPED);
}
