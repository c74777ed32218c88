#include "app/window/menu-bar.h"

#include "app/window/bound.h"

typedef struct {
    GtkWidget *bar;
    GMenuModel *menus;
    GMenuModel *titles;
    int filled;
    guint source;
} Filling;

/* Newer GTKs give a screen reader no name for a menu's item. */
static void name_items(GtkWidget *widget)
{
    if (g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkModelButton")) {
        g_autofree char *text = NULL;
        g_object_get(widget, "text", &text, NULL);
        g_autoptr(GString) name = g_string_new(text);
        g_string_replace(name, "_", "", 1);
        ort_widget_set_label(widget, name->str);
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        name_items(child);
}

static void on_submenu_mapped(GtkWidget *bar)
{
    gtk_widget_set_can_target(bar, FALSE);
}

static void on_submenu_closed(GtkWidget *bar)
{
    gtk_widget_set_can_target(bar, TRUE);
}

/* When a submenu closes under the pointer, GTK takes the pointer's place in it for a place in the
 * window. For the first item that is on the bar, whose menu there would open. */
static void guard_submenus(GtkWidget *bar, GtkWidget *widget)
{
    if (GTK_IS_POPOVER(widget) &&
        gtk_widget_get_ancestor(gtk_widget_get_parent(widget), GTK_TYPE_POPOVER)) {
        g_signal_connect_object(widget, "map", G_CALLBACK(on_submenu_mapped), bar,
                                G_CONNECT_SWAPPED);
        g_signal_connect_object(widget, "closed", G_CALLBACK(on_submenu_closed), bar,
                                G_CONNECT_SWAPPED);
        return;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        guard_submenus(bar, child);
}

static gboolean fill_next(gpointer data)
{
    Filling *filling = data;
    GMenuModel *titles = filling->titles;
    g_autoptr(GMenuModel) from =
        g_menu_model_get_item_link(filling->menus, filling->filled, G_MENU_LINK_SUBMENU);
    g_autoptr(GMenuModel) to =
        g_menu_model_get_item_link(titles, filling->filled, G_MENU_LINK_SUBMENU);

    for (int i = 0; i < g_menu_model_get_n_items(from); i++) {
        g_autoptr(GMenuItem) item = g_menu_item_new_from_model(from, i);
        g_menu_append_item(G_MENU(to), item);
    }
    if (++filling->filled < g_menu_model_get_n_items(titles))
        return G_SOURCE_CONTINUE;
    if (gtk_get_minor_version() > 8)
        name_items(filling->bar);
    guard_submenus(filling->bar, filling->bar);
    filling->source = 0;
    return G_SOURCE_REMOVE;
}

static gboolean on_first_frame(GtkWidget *bar, GdkFrameClock *clock, gpointer unused)
{
    Filling *filling = g_object_get_data(G_OBJECT(bar), "filling");

    /* The frame is drawn before this runs. Playback must not starve it, as it would an idle. */
    if (filling && filling->filled == 0 && !filling->source)
        filling->source = g_timeout_add(1, fill_next, filling);
    return G_SOURCE_REMOVE;
}

static void free_filling(gpointer data)
{
    Filling *filling = data;

    g_clear_handle_id(&filling->source, g_source_remove);
    g_object_unref(filling->menus);
    g_object_unref(filling->titles);
    g_free(filling);
}

void ort_menu_bar_show(GtkPopoverMenuBar *bar, GMenuModel *menus)
{
    g_autoptr(GMenu) titles = g_menu_new();
    Filling *filling = g_new(Filling, 1);

    for (int i = 0; i < g_menu_model_get_n_items(menus); i++) {
        g_autoptr(GMenuItem) item = g_menu_item_new_from_model(menus, i);
        g_autoptr(GMenu) empty = g_menu_new();
        g_menu_item_set_submenu(item, G_MENU_MODEL(empty));
        g_menu_append_item(titles, item);
    }
    *filling = (Filling){GTK_WIDGET(bar), g_object_ref(menus), G_MENU_MODEL(g_object_ref(titles))};
    g_object_set_data_full(G_OBJECT(bar), "filling", filling, free_filling);
    gtk_popover_menu_bar_set_menu_model(bar, G_MENU_MODEL(titles));
    gtk_widget_add_tick_callback(GTK_WIDGET(bar), on_first_frame, NULL, NULL);
}
