#include "app/dialogs/manual.h"

#include <adwaita.h>
#include <string.h>

#include "app/dialogs/markdown.h"
#include "config.h"

#define FOLDER ORT_RESOURCES "/manual"

G_DECLARE_FINAL_TYPE(OrtManual, ort_manual, ORT, MANUAL, AdwWindow)

struct _OrtManual {
    AdwWindow parent_instance;
    GtkListBox *contents;
    GtkEditable *search;
    GtkListBox *results;
    AdwClamp *holder;
    GtkScrolledWindow *scroller;
    /* The heading to scroll to once the page has its size, or NULL. */
    char *anchor;
};

G_DEFINE_FINAL_TYPE(OrtManual, ort_manual, ADW_TYPE_WINDOW)

/* NULL if there is no such page. Resources are never freed. */
static const char *read_page(const char *file_name)
{
    g_autofree char *path = g_strconcat(FOLDER "/", file_name, NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

    return bytes ? g_bytes_get_data(bytes, NULL) : NULL;
}

static gboolean scroll_to_anchor(GtkWidget *page, GdkFrameClock *clock, gpointer data)
{
    OrtManual *self = data;
    graphene_rect_t bounds;

    if (gtk_widget_get_height(page) == 0)
        return G_SOURCE_CONTINUE;
    for (GtkWidget *child = gtk_widget_get_first_child(page); child;
         child = gtk_widget_get_next_sibling(child))
        if (g_strcmp0(gtk_widget_get_name(child), self->anchor) == 0 &&
            gtk_widget_compute_bounds(child, page, &bounds))
            gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller),
                                     bounds.origin.y);
    g_clear_pointer(&self->anchor, g_free);
    return G_SOURCE_REMOVE;
}

/* A link is a page's file, an anchor, or both. Other links lead nowhere, since this is offline. */
static gboolean follow_link(OrtManual *self, const char *link)
{
    g_autofree char *file_name = g_strndup(link, strcspn(link, "#"));

    g_free(self->anchor);
    self->anchor = strchr(link, '#') ? g_strdup(strchr(link, '#') + 1) : NULL;
    GtkListBoxRow *row;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->contents, i)); i++)
        if (g_str_equal(gtk_widget_get_name(GTK_WIDGET(row)), file_name))
            gtk_list_box_select_row(self->contents, row);
    gtk_widget_add_tick_callback(adw_clamp_get_child(self->holder), scroll_to_anchor, self, NULL);
    return TRUE;
}

static void show_page(OrtManual *self, GtkListBoxRow *row)
{
    if (!row)
        return;
    adw_clamp_set_child(self->holder,
                        ort_markdown_new(read_page(gtk_widget_get_name(GTK_WIDGET(row))), FOLDER,
                                         G_CALLBACK(follow_link), self));
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

/* The contents are the README's table of links to the pages. */
static void list_pages(OrtManual *self)
{
    g_autoptr(GRegex) links = g_regex_new("^\\| \\[(.+?)\\]\\(docs/(.+?\\.md)\\)",
                                          G_REGEX_MULTILINE, G_REGEX_MATCH_DEFAULT, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    for (g_regex_match(links, read_page("README.md"), G_REGEX_MATCH_DEFAULT, &match);
         g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *title = g_match_info_fetch(match, 1);
        g_autofree char *file_name = g_match_info_fetch(match, 2);
        if (read_page(file_name))
            gtk_list_box_append(
                self->contents,
                g_object_new(GTK_TYPE_LIST_BOX_ROW, "name", file_name, "child",
                             g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL),
                             NULL));
    }
}

/* Adds a row for each section of a page that has all the words. Its name is its link. */
static void search_page(OrtManual *self, const char *file_name, const char *page_title,
                        const char *words)
{
    g_auto(GStrv) sections = g_regex_split_simple("^#+ ", read_page(file_name), G_REGEX_MULTILINE,
                                                  G_REGEX_MATCH_DEFAULT);

    for (char **section = sections; *section; section++) {
        if (!**section || !g_str_match_string(words, *section, TRUE))
            continue;
        g_autofree char *heading = g_strndup(*section, strcspn(*section, "\n"));
        g_autofree char *anchor = ort_markdown_anchor(heading);
        g_autofree char *link = g_strjoin("#", file_name, anchor, NULL);
        GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                      "name", link, NULL);
        g_object_set(row, "title", heading, "subtitle", page_title, NULL);
        gtk_list_box_insert(self->results, row, g_str_match_string(words, heading, TRUE) ? 0 : -1);
    }
}

static void search(OrtManual *self)
{
    const char *words = gtk_editable_get_text(self->search);
    GtkListBoxRow *row;

    while ((row = gtk_list_box_get_row_at_index(self->results, 0)))
        gtk_list_box_remove(self->results, GTK_WIDGET(row));
    for (int i = 0; *words && (row = gtk_list_box_get_row_at_index(self->contents, i)); i++)
        search_page(self, gtk_widget_get_name(GTK_WIDGET(row)),
                    gtk_label_get_text(GTK_LABEL(gtk_list_box_row_get_child(row))), words);
    gtk_widget_set_visible(GTK_WIDGET(self->results), *words != '\0');
    gtk_widget_set_visible(GTK_WIDGET(self->contents), *words == '\0');
}

static void show_result(OrtManual *self, GtkWidget *row)
{
    follow_link(self, gtk_widget_get_name(row));
}

static void show_first_result(OrtManual *self)
{
    search(self);
    if (gtk_list_box_get_row_at_index(self->results, 0))
        gtk_widget_activate(GTK_WIDGET(gtk_list_box_get_row_at_index(self->results, 0)));
}

void ort_manual_show(GtkWindow *parent, const char *page)
{
    OrtManual *self = g_object_new(ort_manual_get_type(), "transient-for", parent, NULL);
    g_autofree char *link = g_strconcat(page, ".md", NULL);

    follow_link(self, link);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->search));
    gtk_window_present(GTK_WINDOW(self));
}

static void ort_manual_finalize(GObject *object)
{
    g_free(ORT_MANUAL(object)->anchor);
    G_OBJECT_CLASS(ort_manual_parent_class)->finalize(object);
}

static void ort_manual_class_init(OrtManualClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = ort_manual_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, ORT_RESOURCES "/ui/manual.ui");
    gtk_widget_class_bind_template_child(widget_class, OrtManual, contents);
    gtk_widget_class_bind_template_child(widget_class, OrtManual, holder);
    gtk_widget_class_bind_template_child(widget_class, OrtManual, search);
    gtk_widget_class_bind_template_child(widget_class, OrtManual, results);
    gtk_widget_class_bind_template_child(widget_class, OrtManual, scroller);
}

static void ort_manual_init(OrtManual *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    list_pages(self);
    g_signal_connect_swapped(self->search, "search-changed", G_CALLBACK(search), self);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(show_first_result), self);
    g_signal_connect_swapped(self->search, "stop-search", G_CALLBACK(gtk_window_close), self);
    g_signal_connect_swapped(self->results, "row-activated", G_CALLBACK(show_result), self);
    g_signal_connect_swapped(self->contents, "row-selected", G_CALLBACK(show_page), self);
}
