#include "app/dialogs/gallery.h"

#include "app/dialogs/cards.h"
#include "app/window/widgets.h"
#include "config.h"
#include "document/running.h"

static void on_chosen(GtkWidget *card, const char *line)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(card));

    ort_document_run(ort_window_get_document(ORT_WINDOW(gtk_window_get_transient_for(window))),
                     line, NULL);
    gtk_window_close(window);
}

static void on_search(GtkWidget *entry, OrtCards *cards)
{
    gboolean found = ort_cards_filter(cards, gtk_editable_get_text(GTK_EDITABLE(entry))) > 0;

    ort_widget_set_css_class(entry, "error", !found);
}

static void free_line(gpointer line, GClosure *closure)
{
    g_free(line);
}

void ort_gallery_show(OrtWindow *parent)
{
    const OrtKind *kind = ort_document_get_scene(ort_window_get_document(parent))->kind;
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(ORT_RESOURCES "/ui/gallery.ui");
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
    GObject *cards = gtk_builder_get_object(builder, "cards");
    GObject *search = gtk_builder_get_object(builder, "search");
    OrtExhibit exhibit = {0};

    for (int i = 0; kind->gallery && kind->gallery(i, &exhibit); i++) {
        GtkWidget *card = ort_cards_add(ORT_CARDS(cards), exhibit.title, exhibit.description,
                                        exhibit.picture, exhibit.stage);
        g_signal_connect_data(card, "clicked", G_CALLBACK(on_chosen), exhibit.line, free_line,
                              G_CONNECT_DEFAULT);
        g_free(exhibit.title);
        g_free(exhibit.description);
    }
    g_signal_connect(search, "search-changed", G_CALLBACK(on_search), cards);
    g_signal_connect_swapped(search, "stop-search", G_CALLBACK(gtk_window_close), window);
    gtk_window_set_focus(window, GTK_WIDGET(search));
    gtk_window_set_transient_for(window, GTK_WINDOW(parent));
    gtk_window_present(window);
}
