#include "app/dialogs/cards.h"

#include "app/window/widgets.h"
#include "config.h"
#include "export/picture.h"

#define PICTURE_WIDTH 200
#define PICTURE_HEIGHT 150

/* One task paints so many, and the next then looks again at which are in sight. */
#define PAINTED_AT_A_TIME 12

typedef struct {
    GtkWidget *button;
    GtkPicture *picture;
    /* Its scene, or else what makes that. */
    OrtScene *scene;
    OrtScene *(*stage)(int index);
    int index;
    /* Its title and description. */
    char *words;
    gboolean painted;
    GdkPixbuf *pixbuf;
} Card;

struct _OrtCards {
    AdwBin parent_instance;
    GArray *cards;
    OrtTask *painting;
};

G_DEFINE_FINAL_TYPE(OrtCards, ort_cards, ADW_TYPE_BIN)

static void clear_card(gpointer data)
{
    Card *card = data;

    g_clear_pointer(&card->scene, ort_scene_free);
    g_clear_object(&card->pixbuf);
    g_free(card->words);
}

static GArray *new_cards(void)
{
    GArray *cards = g_array_new(FALSE, FALSE, sizeof(Card));

    g_array_set_clear_func(cards, clear_card);
    return cards;
}

typedef struct {
    /* Copies, without their widgets. */
    GArray *cards;
    OrtPictureOptions options;
    OrtCards *owner;
} Painting;

static void free_painting(gpointer job)
{
    Painting *painting = job;

    g_array_unref(painting->cards);
    g_free(painting);
    g_application_release(g_application_get_default());
}

/* Without a driver for it, the cards simply have no pictures. */
static gboolean paint(OrtTask *task, gpointer job, GError **error)
{
    const Painting *painting = job;
    g_autoptr(OrtOffscreen) offscreen = ort_offscreen_new(ORT_GL_ANY, error);

    for (guint i = 0; offscreen && i < painting->cards->len; i++) {
        Card *card = &g_array_index(painting->cards, Card, i);
        if (g_cancellable_set_error_if_cancelled(ort_task_get_cancellable(task), error))
            return FALSE;
        card->scene = card->scene ? card->scene : card->stage(card->index);
        card->pixbuf = ort_picture_draw(offscreen, card->scene, &painting->options, error);
        if (!card->pixbuf)
            return FALSE;
    }
    return offscreen != NULL;
}

static void paint_more(OrtCards *self);

static void on_painted(gpointer job, const GError *failure)
{
    const Painting *painting = job;

    painting->owner->painting = NULL;
    for (guint i = 0; i < painting->cards->len && !failure; i++) {
        const Card *copy = &g_array_index(painting->cards, Card, i);
        Card *card = &g_array_index(painting->owner->cards, Card, copy->index);
        gtk_picture_set_pixbuf(card->picture, copy->pixbuf);
        card->painted = TRUE;
    }
    if (!failure)
        paint_more(painting->owner);
}

/* Whether it passes the filter, and has not been scrolled away above. */
static gboolean is_in_or_below_view(const Card *card)
{
    graphene_rect_t bounds;

    return gtk_widget_get_visible(gtk_widget_get_parent(card->button)) &&
           (!gtk_widget_compute_bounds(card->button, GTK_WIDGET(gtk_widget_get_root(card->button)),
                                       &bounds) ||
            bounds.origin.y + bounds.size.height >= 0);
}

static void paint_more(OrtCards *self)
{
    static const OrtTaskType type = {.run = paint, .done = on_painted, .free_job = free_painting};
    g_autoptr(GArray) chosen = new_cards();

    /* Those in sight and below come first; a second pass takes the rest. */
    for (int pass = 0; pass < 2 && chosen->len == 0 && gtk_widget_get_mapped(GTK_WIDGET(self));
         pass++) {
        for (guint i = 0; i < self->cards->len && chosen->len < PAINTED_AT_A_TIME; i++) {
            const Card *card = &g_array_index(self->cards, Card, i);
            if (!card->painted && (pass > 0 || is_in_or_below_view(card)))
                g_array_append_vals(
                    chosen,
                    &(Card){.scene = card->scene ? ort_scene_copy(card->scene) : NULL,
                            .stage = card->stage,
                            .index = card->index},
                    1);
        }
    }
    g_clear_pointer(&self->painting, ort_task_drop);
    if (chosen->len == 0)
        return;
    /* As wide as a card gets, so that only the sides are ever cropped. */
    Painting painting = {.cards = g_steal_pointer(&chosen),
                         .options = {.width = 4 * PICTURE_HEIGHT,
                                     .height = 2 * PICTURE_HEIGHT,
                                     .scale = 1,
                                     .dark_style = ort_style_is_dark()},
                         .owner = self};
    g_application_hold(g_application_get_default());
    self->painting = ort_task_start(&type, g_memdup2(&painting, sizeof painting));
}

static void paint_afresh(OrtCards *self)
{
    for (guint i = 0; i < self->cards->len; i++)
        g_array_index(self->cards, Card, i).painted = FALSE;
    paint_more(self);
}

guint ort_cards_filter(OrtCards *self, const char *search)
{
    guint count = 0;

    for (guint i = 0; i < self->cards->len; i++) {
        const Card *card = &g_array_index(self->cards, Card, i);
        gboolean matches = g_str_match_string(search, card->words, TRUE);
        gtk_widget_set_visible(gtk_widget_get_parent(card->button), matches);
        count += matches;
    }
    paint_more(self);
    return count;
}

GtkWidget *ort_cards_add(OrtCards *self, const char *title, const char *description,
                         OrtScene *scene, OrtScene *(*stage)(int index))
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
    g_array_append_vals(self->cards,
                        &(Card){.button = card,
                                .picture = GTK_PICTURE(gtk_builder_get_object(builder, "picture")),
                                .scene = scene,
                                .stage = stage,
                                .index = (int)self->cards->len,
                                .words = g_strjoin(" ", title, description, NULL)},
                        1);
    return card;
}

static void ort_cards_dispose(GObject *object)
{
    OrtCards *self = ORT_CARDS(object);

    g_clear_pointer(&self->painting, ort_task_drop);
    g_clear_pointer(&self->cards, g_array_unref);
    G_OBJECT_CLASS(ort_cards_parent_class)->dispose(object);
}

static void ort_cards_class_init(OrtCardsClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ort_cards_dispose;
}

static void ort_cards_init(OrtCards *self)
{
    self->cards = new_cards();
    adw_bin_set_child(ADW_BIN(self),
                      g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "homogeneous", TRUE, "max-children-per-line", 4, "row-spacing",
                                   8, "column-spacing", 8, NULL));
    g_signal_connect_after(self, "map", G_CALLBACK(paint_more), NULL);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(paint_afresh), self, G_CONNECT_SWAPPED);
}
