#include "app/dialogs/cards.h"

#include "config.h"
#include "export/picture.h"

#define PICTURE_WIDTH 200
#define PICTURE_HEIGHT 150

struct _OrtCards {
    AdwBin parent_instance;
    GPtrArray *pictures;
    GPtrArray *scenes;
    GCancellable *painting;
};

G_DEFINE_FINAL_TYPE(OrtCards, ort_cards, ADW_TYPE_BIN)

typedef struct {
    GPtrArray *scenes;
    OrtPictureOptions options;
} Painting;

static void free_painting(gpointer painting)
{
    g_ptr_array_unref(((Painting *)painting)->scenes);
    g_free(painting);
}

/* Without a driver for it, the cards simply have no pictures. */
static void paint(GTask *task, gpointer application, gpointer data, GCancellable *cancellable)
{
    const Painting *painting = data;
    GPtrArray *pixbufs = g_ptr_array_new_with_free_func(g_object_unref);
    OrtOffscreen *offscreen = ort_offscreen_new(ORT_GL_ANY, NULL);

    for (guint i = 0;
         i < painting->scenes->len && offscreen && !g_cancellable_is_cancelled(cancellable); i++) {
        GdkPixbuf *pixbuf = ort_picture_draw(offscreen, g_ptr_array_index(painting->scenes, i),
                                             &painting->options, NULL);
        if (!pixbuf)
            break;
        g_ptr_array_add(pixbufs, pixbuf);
    }
    g_clear_pointer(&offscreen, ort_offscreen_free);
    g_task_return_pointer(task, pixbufs, (GDestroyNotify)g_ptr_array_unref);
}

static void on_painted(GObject *application, GAsyncResult *result, gpointer cards)
{
    /* NULL once cancelled, and only then may the cards be gone. */
    g_autoptr(GPtrArray) pixbufs = g_task_propagate_pointer(G_TASK(result), NULL);

    for (guint i = 0; pixbufs && i < pixbufs->len; i++)
        gtk_picture_set_pixbuf(g_ptr_array_index(ORT_CARDS(cards)->pictures, i),
                               g_ptr_array_index(pixbufs, i));
    g_application_release(G_APPLICATION(application));
}

static void stop_painting(OrtCards *self)
{
    g_cancellable_cancel(self->painting);
    g_clear_object(&self->painting);
}

/* No card is added once the grid is on screen, so the worker can share the list of scenes. */
static void start_painting(OrtCards *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    stop_painting(self);
    self->painting = g_cancellable_new();

    g_autoptr(GTask) task =
        g_task_new(g_application_get_default(), self->painting, on_painted, self);
    Painting *painting = g_new(Painting, 1);
    /* As wide as a card gets, so that only the sides are ever cropped. */
    *painting = (Painting){g_ptr_array_ref(self->scenes),
                           {0, 4 * PICTURE_HEIGHT, 2 * PICTURE_HEIGHT, 1,
                            adw_style_manager_get_dark(adw_style_manager_get_default())}};
    g_task_set_task_data(task, painting, free_painting);
    g_application_hold(g_application_get_default());
    g_task_run_in_thread(task, paint);
}

GtkWidget *ort_cards_add(OrtCards *self, const char *title, const char *description,
                         OrtScene *scene)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(ORT_RESOURCES "/ui/example-card.ui");
    GtkWidget *card = GTK_WIDGET(gtk_builder_get_object(builder, "card"));

    g_object_set(gtk_builder_get_object(builder, "title"), "label", title, NULL);
    g_object_set(gtk_builder_get_object(builder, "description"), "label", description, NULL);
    g_object_set(gtk_builder_get_object(builder, "frame"), "width-request", PICTURE_WIDTH,
                 "height-request", PICTURE_HEIGHT, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
    gtk_flow_box_append(GTK_FLOW_BOX(adw_bin_get_child(ADW_BIN(self))), card);
    gtk_widget_set_focusable(gtk_widget_get_parent(card), FALSE);
    g_ptr_array_add(self->pictures, gtk_builder_get_object(builder, "picture"));
    g_ptr_array_add(self->scenes, scene);
    return card;
}

static void ort_cards_dispose(GObject *object)
{
    OrtCards *self = ORT_CARDS(object);

    stop_painting(self);
    g_clear_pointer(&self->pictures, g_ptr_array_unref);
    g_clear_pointer(&self->scenes, g_ptr_array_unref);
    G_OBJECT_CLASS(ort_cards_parent_class)->dispose(object);
}

static void ort_cards_class_init(OrtCardsClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ort_cards_dispose;
}

static void ort_cards_init(OrtCards *self)
{
    self->pictures = g_ptr_array_new();
    self->scenes = g_ptr_array_new_with_free_func((GDestroyNotify)ort_scene_free);
    adw_bin_set_child(ADW_BIN(self),
                      g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "homogeneous", TRUE, "max-children-per-line", 4, "row-spacing",
                                   8, "column-spacing", 8, NULL));
    g_signal_connect_after(self, "map", G_CALLBACK(start_painting), NULL);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(start_painting), self, G_CONNECT_SWAPPED);
}
