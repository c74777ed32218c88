#include "app/window/menu-bar.h"

#include "app/window/widgets.h"

struct _OrtMenuBar {
    AdwBin parent_instance;
    GtkWidget *bar;
    GMenuModel *menus;
    /* What the bar shows: the first `filled` menus have their items. */
    GMenuModel *titles;
    int filled;
    guint source;
};

G_DEFINE_FINAL_TYPE(OrtMenuBar, ort_menu_bar, ADW_TYPE_BIN)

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
    OrtMenuBar *self = data;
    GMenuModel *titles = self->titles;
    g_autoptr(GMenuModel) from =
        g_menu_model_get_item_link(self->menus, self->filled, G_MENU_LINK_SUBMENU);
    g_autoptr(GMenuModel) to =
        g_menu_model_get_item_link(titles, self->filled, G_MENU_LINK_SUBMENU);

    for (int i = 0; i < g_menu_model_get_n_items(from); i++) {
        g_autoptr(GMenuItem) item = g_menu_item_new_from_model(from, i);
        g_menu_append_item(G_MENU(to), item);
    }
    if (++self->filled < g_menu_model_get_n_items(titles))
        return G_SOURCE_CONTINUE;
    if (gtk_get_minor_version() > 8)
        ort_widget_name_menu_items(self->bar);
    guard_submenus(self->bar, self->bar);
    self->source = 0;
    return G_SOURCE_REMOVE;
}

static gboolean on_first_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    OrtMenuBar *self = ORT_MENU_BAR(widget);

    /* The frame is drawn before this runs. Playback must not starve it, as it would an idle. */
    if (self->filled == 0 && !self->source)
        self->source = g_timeout_add(1, fill_next, self);
    return G_SOURCE_REMOVE;
}

static void forget_menus(OrtMenuBar *self)
{
    g_clear_handle_id(&self->source, g_source_remove);
    g_clear_object(&self->menus);
    g_clear_object(&self->titles);
    self->filled = 0;
}

void ort_menu_bar_show(OrtMenuBar *self, GMenuModel *menus)
{
    g_autoptr(GMenu) titles = g_menu_new();

    for (int i = 0; i < g_menu_model_get_n_items(menus); i++) {
        g_autoptr(GMenuItem) item = g_menu_item_new_from_model(menus, i);
        g_autoptr(GMenu) empty = g_menu_new();
        g_menu_item_set_submenu(item, G_MENU_MODEL(empty));
        g_menu_append_item(titles, item);
    }
    forget_menus(self);
    self->menus = g_object_ref(menus);
    self->titles = G_MENU_MODEL(g_object_ref(titles));
    gtk_popover_menu_bar_set_menu_model(GTK_POPOVER_MENU_BAR(self->bar), self->titles);
    gtk_widget_add_tick_callback(GTK_WIDGET(self), on_first_frame, NULL, NULL);
}

static void ort_menu_bar_dispose(GObject *object)
{
    forget_menus(ORT_MENU_BAR(object));
    G_OBJECT_CLASS(ort_menu_bar_parent_class)->dispose(object);
}

static void ort_menu_bar_class_init(OrtMenuBarClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ort_menu_bar_dispose;
}

static void ort_menu_bar_init(OrtMenuBar *self)
{
    self->bar = g_object_new(GTK_TYPE_POPOVER_MENU_BAR, NULL);
    adw_bin_set_child(ADW_BIN(self), self->bar);
}
