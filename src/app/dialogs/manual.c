#include "app/dialogs/manual.h"

#include <adwaita.h>
#include <string.h>

#include "app/dialogs/markdown.h"
#include "config.h"

#define FOLDER ORT_RESOURCES "/manual"

typedef struct {
    GtkListBox *contents;
    AdwClamp *holder;
    GtkAdjustment *scroll;
    /* The heading to scroll to once the page has its size, or NULL. */
    char *anchor;
} Manual;

/* NULL if there is no such page. Resources are never freed. */
static const char *read_page(const char *file_name)
{
    g_autofree char *path = g_strconcat(FOLDER "/", file_name, NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

    return bytes ? g_bytes_get_data(bytes, NULL) : NULL;
}

static gboolean scroll_to_anchor(GtkWidget *page, GdkFrameClock *clock, gpointer data)
{
    Manual *manual = data;
    graphene_rect_t bounds;

    if (gtk_widget_get_height(page) == 0)
        return G_SOURCE_CONTINUE;
    for (GtkWidget *child = gtk_widget_get_first_child(page); child;
         child = gtk_widget_get_next_sibling(child))
        if (g_strcmp0(gtk_widget_get_name(child), manual->anchor) == 0 &&
            gtk_widget_compute_bounds(child, page, &bounds))
            gtk_adjustment_set_value(manual->scroll, bounds.origin.y);
    g_clear_pointer(&manual->anchor, g_free);
    return G_SOURCE_REMOVE;
}

/* A link is a page's file, an anchor, or both. Other links lead nowhere, since this is offline. */
static gboolean follow_link(Manual *manual, const char *link)
{
    g_autofree char *file_name = g_strndup(link, strcspn(link, "#"));

    g_free(manual->anchor);
    manual->anchor = strchr(link, '#') ? g_strdup(strchr(link, '#') + 1) : NULL;
    GtkListBoxRow *row;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(manual->contents, i)); i++)
        if (g_str_equal(gtk_widget_get_name(GTK_WIDGET(row)), file_name))
            gtk_list_box_select_row(manual->contents, row);
    gtk_widget_add_tick_callback(adw_clamp_get_child(manual->holder), scroll_to_anchor, manual,
                                 NULL);
    return TRUE;
}

static void show_page(Manual *manual, GtkListBoxRow *row)
{
    if (!row)
        return;
    adw_clamp_set_child(manual->holder,
                        ort_markdown_new(read_page(gtk_widget_get_name(GTK_WIDGET(row))), FOLDER,
                                         G_CALLBACK(follow_link), manual));
    gtk_adjustment_set_value(manual->scroll, 0);
}

/* The contents are the README's table of links to the pages. */
static void list_pages(Manual *manual)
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
                manual->contents,
                g_object_new(GTK_TYPE_LIST_BOX_ROW, "name", file_name, "child",
                             g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL),
                             NULL));
    }
}

static void free_manual(gpointer manual)
{
    g_free(((Manual *)manual)->anchor);
    g_free(manual);
}

void ort_manual_show(GtkWindow *parent, const char *page)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(ORT_RESOURCES "/ui/manual.ui");
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
    g_autofree char *link = g_strconcat(page, ".md", NULL);
    Manual *manual = g_new(Manual, 1);

    *manual = (Manual){GTK_LIST_BOX(gtk_builder_get_object(builder, "contents")),
                       ADW_CLAMP(gtk_builder_get_object(builder, "holder")),
                       gtk_scrolled_window_get_vadjustment(
                           GTK_SCROLLED_WINDOW(gtk_builder_get_object(builder, "scroller")))};
    g_object_set_data_full(G_OBJECT(window), "manual", manual, free_manual);
    list_pages(manual);
    g_signal_connect_swapped(manual->contents, "row-selected", G_CALLBACK(show_page), manual);
    follow_link(manual, link);
    gtk_window_set_transient_for(window, parent);
    gtk_window_set_focus(window, GTK_WIDGET(gtk_list_box_get_selected_row(manual->contents)));
    gtk_window_present(window);
}
