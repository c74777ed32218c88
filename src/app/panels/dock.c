#include "app/panels/dock.h"

#include <string.h>

#include "app/panels/layout.h"
#include "app/viewport/viewport.h"
#include "app/window/settings.h"
#include "app/window/window.h"
#include "base/error.h"
#include "config.h"
#include "document/running.h"

#define TOGGLE_PREFIX "panel-"
#define RESIZE_STEP 60

struct _OrtDock {
    AdwBin parent_instance;
    OrtLayout layout;
    GtkWidget *views[ORT_N_CAMERAS];
    /* The window, which outlives its dock. */
    GActionMap *actions;
    GMenu *menu;
    /* By hidden panel: the edge that it left, plus 1. */
    GHashTable *left_edges;
    GVariant *stored;
    guint tidy_source;
};

G_DEFINE_FINAL_TYPE(OrtDock, ort_dock, ADW_TYPE_BIN)

GMenuModel *ort_dock_get_menu(OrtDock *self)
{
    return G_MENU_MODEL(self->menu);
}

GtkWidget *ort_dock_get_view(OrtDock *self, int camera)
{
    return self->views[camera];
}

GtkWidget *ort_dock_get_active_view(OrtDock *self)
{
    const OrtScene *scene =
        ort_document_get_scene(ort_window_get_document(ORT_WINDOW(self->actions)));
    return self->views[self->layout.bare ? 0 : scene->view.active_camera];
}

void ort_dock_set_presenting(OrtDock *self, gboolean presenting)
{
    self->layout.bare = presenting;
    ort_viewport_set_presenting(ORT_VIEWPORT(self->views[0]), presenting);
    ort_layout_tidy(&self->layout, FALSE);
    ort_dock_focus_view(self);
}

void ort_dock_focus_view(OrtDock *self)
{
    GtkWidget *view = ort_dock_get_active_view(self);
    gtk_widget_grab_focus(gtk_widget_get_mapped(view) ? view : self->views[0]);
}

void ort_dock_save_layout(OrtDock *self)
{
    g_autoptr(GVariant) now = g_variant_ref_sink(ort_layout_serialise(&self->layout));

    if (g_variant_equal(now, self->stored))
        return;
    g_settings_set_value(ort_settings(), "layout", now);
    g_variant_unref(self->stored);
    self->stored = g_steal_pointer(&now);
}

static char *toggle_name(PanelWidget *panel)
{
    return g_strconcat(TOGGLE_PREFIX, panel_widget_get_id(panel), NULL);
}

/* Follows every change of the layout. */
static void settle(OrtDock *self)
{
    ort_layout_tidy(&self->layout, FALSE);
    for (guint i = 0; i < self->layout.panels->len; i++) {
        PanelWidget *panel = g_ptr_array_index(self->layout.panels, i);
        g_autofree char *name = toggle_name(panel);
        g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(self->actions, name)),
                                  g_variant_new_boolean(ort_layout_frame_of(panel) != NULL));
    }
    ort_dock_save_layout(self);
}

static void on_drag_begin(OrtDock *self)
{
    ort_layout_tidy(&self->layout, TRUE);
}

static void settle_later(gpointer data)
{
    OrtDock *self = data;

    self->tidy_source = 0;
    settle(self);
}

/* libpanel is still using the frame that the drag began in. */
static void on_drag_end(OrtDock *self)
{
    if (!self->tidy_source)
        self->tidy_source = g_idle_add_once(settle_later, self);
}

/* A hidden panel comes back to the edge that it left, or to its usual one. */
static void show_panel(OrtDock *self, PanelWidget *panel)
{
    g_autoptr(GVariant) usual = g_settings_get_default_value(ort_settings(), "layout");
    int left = GPOINTER_TO_INT(g_hash_table_lookup(self->left_edges, panel)) - 1;

    if (!ort_layout_frame_of(panel))
        ort_layout_move(&self->layout, panel,
                        left >= 0 ? left
                                  : ort_layout_stored_edge(usual, panel_widget_get_id(panel)));
    panel_frame_set_visible_child(ort_layout_frame_of(panel), panel);
    settle(self);
}

static void toggle_panel(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OrtDock *self = data;
    PanelWidget *panel =
        ort_layout_find(&self->layout, g_action_get_name(G_ACTION(action)) + strlen(TOGGLE_PREFIX));

    if (!ort_layout_frame_of(panel)) {
        show_panel(self, panel);
        return;
    }
    if (gtk_widget_is_ancestor(self->views[1], GTK_WIDGET(panel)))
        ort_document_run(ort_window_get_document(ORT_WINDOW(self->actions)), "camera=1", NULL);
    ort_dock_focus_view(self);
    g_hash_table_insert(self->left_edges, panel,
                        GINT_TO_POINTER(ort_layout_edge_of(&self->layout, panel) + 1));
    ort_layout_put(&self->layout, panel, NULL);
    settle(self);
    ort_dock_focus_view(self);
}

static void raise_panel(GSimpleAction *action, GVariant *id, gpointer data)
{
    OrtDock *self = data;
    PanelWidget *panel = ort_layout_find(&self->layout, g_variant_get_string(id, NULL));

    if (panel)
        show_panel(self, panel);
}

static gboolean enter_panel(GtkWidget *panel, GdkFrameClock *clock, gpointer unused)
{
    gtk_root_set_focus(gtk_widget_get_root(panel), NULL);
    gtk_window_set_focus_visible(GTK_WINDOW(gtk_widget_get_root(panel)), TRUE);
    gtk_widget_child_focus(panel, GTK_DIR_TAB_FORWARD);
    return G_SOURCE_REMOVE;
}

static void focus_panel(GSimpleAction *action, GVariant *id, gpointer data)
{
    OrtDock *self = data;
    PanelWidget *panel = ort_layout_find(&self->layout, g_variant_get_string(id, NULL));

    raise_panel(action, id, data);
    /* Its fields are made as it comes into view. */
    if (panel)
        gtk_widget_add_tick_callback(GTK_WIDGET(panel), enter_panel, NULL, NULL);
}

static void focus_view(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    ort_dock_focus_view(self);
}

/* The place is an edge, another panel to share a frame with, or a change of its edge's size. */
static void move_panel(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OrtDock *self = data;
    g_auto(GStrv) words = g_strsplit(g_variant_get_string(parameter, NULL), ":", 2);
    PanelWidget *panel =
        g_strv_length(words) == 2 ? ort_layout_find(&self->layout, words[0]) : NULL;
    PanelWidget *host = panel ? ort_layout_find(&self->layout, words[1]) : NULL;

    if (host && host != panel) {
        show_panel(self, host);
        ort_layout_put(&self->layout, panel, ort_layout_frame_of(host));
    }
    if (panel && (g_str_equal(words[1], "larger") || g_str_equal(words[1], "smaller")))
        ort_layout_resize(&self->layout, panel, *words[1] == 'l' ? RESIZE_STEP : -RESIZE_STEP);
    for (int edge = 0; edge < ORT_N_EDGES && panel; edge++)
        if (g_str_equal(words[1], ort_edge_names[edge]))
            ort_layout_move(&self->layout, panel, edge);
    settle(self);
    ort_dock_focus_view(self);
}

static void reset_layout(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OrtDock *self = data;
    g_autoptr(GVariant) usual = g_settings_get_default_value(ort_settings(), "layout");

    ort_layout_restore(&self->layout, usual);
    settle(self);
    ort_dock_focus_view(self);
}

static void append_move(GMenu *menu, const char *label, PanelWidget *panel, const char *place)
{
    g_autofree char *action =
        g_strdup_printf("win.move-panel::%s:%s", panel_widget_get_id(panel), place);
    g_menu_append(menu, label, action);
}

static void add_panel_to_menus(OrtDock *self, PanelWidget *panel, GMenu *toggles, GMenu *moves)
{
    static const char *const labels[ORT_N_EDGES] = {N_("To the Left"), N_("To the Right"),
                                                    N_("To the Top"), N_("To the Bottom")};
    g_autofree char *name = toggle_name(panel);
    g_autofree char *full_name = g_strconcat("win.", name, NULL);
    g_autoptr(GSimpleAction) toggle = g_simple_action_new_stateful(
        name, NULL, g_variant_new_boolean(ort_layout_frame_of(panel) != NULL));
    g_autoptr(GMenu) places = g_menu_new();
    g_autoptr(GMenu) hosts = g_menu_new();

    g_signal_connect_object(toggle, "activate", G_CALLBACK(toggle_panel), self, G_CONNECT_DEFAULT);
    g_action_map_add_action(self->actions, G_ACTION(toggle));
    g_menu_append(toggles, panel_widget_get_title(panel), full_name);

    for (int edge = 0; edge < ORT_N_EDGES; edge++)
        append_move(places, _(labels[edge]), panel, ort_edge_names[edge]);
    append_move(places, _("Larger"), panel, "larger");
    append_move(places, _("Smaller"), panel, "smaller");
    for (guint i = 0; i < self->layout.panels->len; i++) {
        PanelWidget *host = g_ptr_array_index(self->layout.panels, i);
        if (host != panel)
            append_move(hosts, panel_widget_get_title(host), panel, panel_widget_get_id(host));
    }
    g_menu_append_section(places, _("As a tab beside"), G_MENU_MODEL(hosts));
    g_menu_append_submenu(moves, panel_widget_get_title(panel), G_MENU_MODEL(places));
}

static void add_actions_and_menu(OrtDock *self)
{
    static const GActionEntry entries[] = {{"raise-panel", raise_panel, "s"},
                                           {"focus-panel", focus_panel, "s"},
                                           {"focus-view", focus_view},
                                           {"move-panel", move_panel, "s"},
                                           {"reset-layout", reset_layout}};
    g_autoptr(GMenu) toggles = g_menu_new();
    g_autoptr(GMenu) moves = g_menu_new();
    g_autoptr(GMenu) visits = g_menu_new();
    g_autoptr(GMenuItem) view = g_menu_item_new(_("The Active View"), "win.focus-view");

    g_action_map_add_action_entries(self->actions, entries, G_N_ELEMENTS(entries), self);
    g_menu_item_set_attribute(view, "accel", "s", "F4");
    g_menu_append_item(visits, view);
    for (guint i = 0; i < self->layout.panels->len; i++) {
        PanelWidget *panel = g_ptr_array_index(self->layout.panels, i);
        g_autofree char *visit = g_strconcat("win.focus-panel::", panel_widget_get_id(panel), NULL);
        add_panel_to_menus(self, panel, toggles, moves);
        g_menu_append(visits, panel_widget_get_title(panel), visit);
    }
    g_menu_append_section(self->menu, NULL, G_MENU_MODEL(toggles));
    g_menu_append_submenu(self->menu, _("Go To"), G_MENU_MODEL(visits));
    g_menu_append_submenu(self->menu, _("Move Panel"), G_MENU_MODEL(moves));
}

static int compare_titles(gconstpointer a, gconstpointer b)
{
    return g_utf8_collate(panel_widget_get_title(*(PanelWidget *const *)a),
                          panel_widget_get_title(*(PanelWidget *const *)b));
}

OrtDock *ort_dock_new(const OrtKind *kind, GActionMap *actions)
{
    OrtDock *self = g_object_new(ORT_TYPE_DOCK, NULL);
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(ORT_RESOURCES "/ui/dock.ui");
    g_autofree char *kind_panels =
        g_strconcat(ORT_RESOURCES "/ui/", kind->name, "/panels.ui", NULL);
    g_autoptr(GVariant) stored = g_settings_get_value(ort_settings(), "layout");
    g_autoptr(GError) error = NULL;

    gtk_builder_add_from_resource(builder, ORT_RESOURCES "/ui/cameras.ui", &error);
    g_assert_no_error(error);
    gtk_builder_add_from_resource(builder, kind_panels, &error);
    g_assert_no_error(error);
    g_autoptr(GSList) objects = gtk_builder_get_objects(builder);
    for (GSList *object = objects; object; object = object->next)
        if (PANEL_IS_WIDGET(object->data))
            g_ptr_array_add(self->layout.panels, g_object_ref(object->data));
    g_ptr_array_sort(self->layout.panels, compare_titles);

    self->actions = actions;
    self->views[0] = GTK_WIDGET(gtk_builder_get_object(builder, "view1"));
    self->views[1] = GTK_WIDGET(gtk_builder_get_object(builder, "view2"));
    self->layout.dock = PANEL_DOCK(gtk_builder_get_object(builder, "dock"));
    for (int edge = 0; edge < ORT_N_EDGES; edge++)
        self->layout.edges[edge] =
            PANEL_PANED(gtk_builder_get_object(builder, ort_edge_names[edge]));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->layout.dock));
    ort_layout_restore(&self->layout, stored);
    self->stored = g_variant_ref_sink(ort_layout_serialise(&self->layout));
    add_actions_and_menu(self);
    g_signal_connect_object(self->layout.dock, "panel-drag-begin", G_CALLBACK(on_drag_begin), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->layout.dock, "panel-drag-end", G_CALLBACK(on_drag_end), self,
                            G_CONNECT_SWAPPED);
    return self;
}

static void ort_dock_dispose(GObject *object)
{
    OrtDock *self = ORT_DOCK(object);

    g_clear_handle_id(&self->tidy_source, g_source_remove);
    G_OBJECT_CLASS(ort_dock_parent_class)->dispose(object);
    g_clear_pointer(&self->layout.panels, g_ptr_array_unref);
    g_clear_pointer(&self->stored, g_variant_unref);
    g_clear_pointer(&self->layout.foreign_hidden, g_strfreev);
    g_clear_pointer(&self->left_edges, g_hash_table_unref);
    g_clear_object(&self->menu);
}

static void ort_dock_class_init(OrtDockClass *class)
{
    const GtkWidgetClass *box = g_type_class_ref(GTK_TYPE_BOX);

    /* Tab would stop at the first thing in a panel and then skip the rest, because these two pass
     * on the focus that they are given. A box just goes through its children. */
    GTK_WIDGET_CLASS(g_type_class_ref(PANEL_TYPE_WIDGET))->focus = box->focus;
    GTK_WIDGET_CLASS(g_type_class_ref(PANEL_TYPE_FRAME))->focus = box->focus;
    G_OBJECT_CLASS(class)->dispose = ort_dock_dispose;
}

static void ort_dock_init(OrtDock *self)
{
    self->layout.panels = g_ptr_array_new_with_free_func(g_object_unref);
    self->menu = g_menu_new();
    self->left_edges = g_hash_table_new(NULL, NULL);
}
