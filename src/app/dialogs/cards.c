#include "app/dialogs/cards.h"

#include "config.h"
#include "export/picture.h"

#define PICTURE_WIDTH 200
#define PICTURE_HEIGHT 150

struct _OrtCards {
    AdwBin parent_instance;
    GPtrArray *pictures;
    GPtrArray *scenes;
    OrtTask *painting;
};

G_DEFINE_FINAL_TYPE(OrtCards, ort_cards, ADW_TYPE_BIN)

typedef struct {
    GPtrArray *scenes;
    OrtPictureOptions options;
    GPtrArray *pixbufs;
    OrtCards *cards;
} Painting;

static void free_painting(gpointer job)
{
    Painting *painting = job;

    g_ptr_array_unref(painting->scenes);
    g_ptr_array_unref(painting->pixbufs);
    g_free(painting);
    g_application_release(g_application_get_default());
}

/* Without a driver for it, the cards simply have no pictures. */
static gboolean paint(OrtTask *task, gpointer job, GError **error)
{
    const Painting *painting = job;
    g_autoptr(OrtOffscreen) offscreen = ort_offscreen_new(ORT_GL_ANY, error);

    for (guint i = 0; offscreen && i < painting->scenes->len; i++) {
        if (g_cancellable_set_error_if_cancelled(ort_task_get_cancellable(task), error))
            return FALSE;
        GdkPixbuf *pixbuf = ort_picture_draw(offscreen, g_ptr_array_index(painting->scenes, i),
                                             &painting->options, error);
        if (!pixbuf)
            return FALSE;
        g_ptr_array_add(painting->pixbufs, pixbuf);
    }
    return offscreen != NULL;
}

static void on_painted(gpointer job, const GError *failure)
{
    const Painting *painting = job;

    painting->cards->painting = NULL;
    for (guint i = 0; i < painting->pixbufs->len; i++)
        gtk_picture_set_pixbuf(g_ptr_array_index(painting->cards->pictures, i),
                               g_ptr_array_index(painting->pixbufs, i));
}

static void start_painting(OrtCards *self)
{
    static const OrtTaskType type = {.run = paint, .done = on_painted, .free_job = free_painting};

    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    Painting *painting = g_new(Painting, 1);
    /* As wide as a card gets, so that only the sides are ever cropped. */
    *painting = (Painting){
        .scenes = g_ptr_array_new_with_free_func((GDestroyNotify)ort_scene_free),
        .options = {.width = 4 * PICTURE_HEIGHT,
                    .height = 2 * PICTURE_HEIGHT,
                    .scale = 1,
                    .dark_style = adw_style_manager_get_dark(adw_style_manager_get_default())},
        .pixbufs = g_ptr_array_new_with_free_func(g_object_unref),
        .cards = self};
    for (guint i = 0; i < self->scenes->len; i++)
        g_ptr_array_add(painting->scenes, ort_scene_copy(g_ptr_array_index(self->scenes, i)));
    g_clear_pointer(&self->painting, ort_task_drop);
    g_application_hold(g_application_get_default());
    self->painting = ort_task_start(&type, painting);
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

    g_clear_pointer(&self->painting, ort_task_drop);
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
