#include "app/panels/dock.h"

#include <string.h>

#include "app/panels/dock-menu.h"
#include "app/panels/layout.h"
#include "app/panels/panel.h"
#include "app/panels/presets.h"
#include "app/viewport/viewport.h"
#include "app/viewport/workspace.h"
#include "config.h"
#include "document/running.h"

#define TOGGLE_PREFIX "panel-"
#define RESIZE_STEP 60

struct _OrtDock {
    AdwBin parent_instance;
    /* The window outlives its dock. */
    OrtWindow *window;
    const OrtKind *kind;
    OrtWorkspace *workspace;
    OrtLessonBar *lesson_bar;
    GMenuModel *panel_list;
    OrtLayout layout;
    /* The layout's name, which is static, and what was last stored of it. */
    const char *preset;
    GVariant *stored;
    /* Where the second view goes when it is shown again. */
    OrtSecondViewPlace shown_place;
    GMenu *menu;
    /* By hidden panel: the edge that it left, plus 1. */
    GHashTable *last_edges;
    guint settle_source;
};

G_DEFINE_FINAL_TYPE(OrtDock, ort_dock, ADW_TYPE_BIN)

GMenuModel *ort_dock_get_menu(OrtDock *self)
{
    return G_MENU_MODEL(self->menu);
}

GtkWidget *ort_dock_get_view(OrtDock *self, int which)
{
    return ort_workspace_get_view(self->workspace, which);
}

GtkWidget *ort_dock_get_active_view(OrtDock *self)
{
    return ort_workspace_find_view(self->workspace,
                                   ort_window_get_scene(self->window)->view.active_camera);
}

OrtLessonBar *ort_dock_get_lesson_bar(OrtDock *self)
{
    return self->lesson_bar;
}

void ort_dock_set_presenting(OrtDock *self, gboolean presenting)
{
    self->layout.presenting = presenting;
    ort_workspace_set_presenting(self->workspace, presenting);
    ort_layout_tidy(&self->layout, FALSE);
    ort_dock_focus_view(self);
}

void ort_dock_focus_view(OrtDock *self)
{
    GtkWidget *view = ort_dock_get_active_view(self);
    gtk_widget_grab_focus(gtk_widget_get_mapped(view) ? view : ort_dock_get_view(self, 0));
}

static GVariant *describe_arrangement(OrtDock *self)
{
    return g_variant_ref_sink(
        g_variant_new("(s@*)", ort_second_view_places[ort_workspace_get_place(self->workspace)],
                      ort_layout_serialise(&self->layout)));
}

void ort_dock_save_layout(OrtDock *self)
{
    g_autoptr(GVariant) now = describe_arrangement(self);

    if (g_variant_equal(now, self->stored))
        return;
    ort_preset_remember(self->kind, self->preset, now);
    g_variant_unref(self->stored);
    self->stored = g_steal_pointer(&now);
}

static char *toggle_name(PanelWidget *panel)
{
    return g_strconcat(TOGGLE_PREFIX, panel_widget_get_id(panel), NULL);
}

static void set_state(OrtDock *self, const char *action, GVariant *state)
{
    g_simple_action_set_state(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self->window), action)), state);
}

static PanelWidget *camera_panel(OrtDock *self)
{
    return ort_layout_find(&self->layout, "camera2");
}

static gboolean is_shown(OrtDock *self, PanelWidget *panel)
{
    return panel == camera_panel(self)
               ? ort_workspace_get_place(self->workspace) != ORT_SECOND_VIEW_HIDDEN
               : ort_layout_frame_of(panel) != NULL;
}

static void show_states(OrtDock *self)
{
    for (guint i = 0; i < self->layout.panels->len; i++) {
        PanelWidget *panel = g_ptr_array_index(self->layout.panels, i);
        g_autofree char *name = toggle_name(panel);
        set_state(self, name, g_variant_new_boolean(is_shown(self, panel)));
    }
    set_state(self, "layout", g_variant_new_string(self->preset));
    set_state(
        self, "second-view",
        g_variant_new_string(ort_second_view_places[ort_workspace_get_place(self->workspace)]));
}

/* Follows every change of the layout. */
static void settle(OrtDock *self)
{
    ort_layout_tidy(&self->layout, FALSE);
    if (ort_layout_frame_of(camera_panel(self)))
        ort_workspace_set_place(self->workspace, ORT_SECOND_VIEW_DOCKED);
    show_states(self);
    ort_dock_save_layout(self);
}

static void on_drag_begin(OrtDock *self)
{
    ort_layout_tidy(&self->layout, TRUE);
}

static void settle_later(gpointer data)
{
    OrtDock *self = data;

    self->settle_source = 0;
    settle(self);
}

/* libpanel is still using the frame that the drag began in. */
static void on_drag_end(OrtDock *self)
{
    if (!self->settle_source)
        self->settle_source = g_idle_add_once(settle_later, self);
}

/* A hidden panel comes back to the edge that it left, or to its usual one. */
static void show_panel(OrtDock *self, PanelWidget *panel)
{
    g_autoptr(GVariant) usual = ort_preset_get_default(self->panel_list, self->preset);
    int last = GPOINTER_TO_INT(g_hash_table_lookup(self->last_edges, panel)) - 1;

    if (!ort_layout_frame_of(panel))
        ort_layout_move(&self->layout, panel,
                        last >= 0 ? last
                                  : ort_layout_stored_edge(usual, panel_widget_get_id(panel)));
    panel_frame_set_visible_child(ort_layout_frame_of(panel), panel);
    settle(self);
}

static void hide_panel(OrtDock *self, PanelWidget *panel)
{
    ort_dock_focus_view(self);
    g_hash_table_insert(self->last_edges, panel,
                        GINT_TO_POINTER(ort_layout_edge_of(&self->layout, panel) + 1));
    ort_layout_put(panel, NULL);
}

static void activate_main_view(OrtDock *self)
{
    g_autofree char *line = g_strdup_printf(
        "camera=%d", ort_viewport_get_camera(ORT_VIEWPORT(ort_dock_get_view(self, 0))) + 1);

    if (ort_dock_get_active_view(self) != ort_dock_get_view(self, 0))
        ort_document_run(ort_window_get_document(self->window), line, NULL);
}

static void place_second_view(OrtDock *self, OrtSecondViewPlace place)
{
    if (place == ORT_SECOND_VIEW_HIDDEN)
        activate_main_view(self);
    if (is_shown(self, camera_panel(self)))
        self->shown_place = ort_workspace_get_place(self->workspace);
    if (place != ORT_SECOND_VIEW_DOCKED && ort_layout_frame_of(camera_panel(self)))
        hide_panel(self, camera_panel(self));
    ort_workspace_set_place(self->workspace, place);
    if (place == ORT_SECOND_VIEW_DOCKED)
        show_panel(self, camera_panel(self));
    settle(self);
    ort_dock_focus_view(self);
}

static int find_word(const char *const *words, const char *word)
{
    for (int i = 0; words[i]; i++)
        if (g_str_equal(words[i], word))
            return i;
    return -1;
}

static void set_second_view(GSimpleAction *action, GVariant *name, gpointer self)
{
    int place = find_word(ort_second_view_places, g_variant_get_string(name, NULL));

    if (place >= 0)
        place_second_view(self, place);
}

static void swap_views(GSimpleAction *action, GVariant *state, gpointer data)
{
    OrtDock *self = data;

    g_simple_action_set_state(action, state);
    ort_workspace_set_swapped(self->workspace, g_variant_get_boolean(state));
    activate_main_view(self);
    ort_dock_focus_view(self);
}

static void toggle_panel(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OrtDock *self = data;
    PanelWidget *panel =
        ort_layout_find(&self->layout, g_action_get_name(G_ACTION(action)) + strlen(TOGGLE_PREFIX));

    if (panel == camera_panel(self)) {
        place_second_view(self, is_shown(self, panel) ? ORT_SECOND_VIEW_HIDDEN : self->shown_place);
    } else if (!ort_layout_frame_of(panel)) {
        show_panel(self, panel);
    } else {
        hide_panel(self, panel);
        settle(self);
        ort_dock_focus_view(self);
    }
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
        ort_layout_put(panel, ort_layout_frame_of(host));
    }
    if (panel && (g_str_equal(words[1], "larger") || g_str_equal(words[1], "smaller")))
        ort_layout_resize(&self->layout, panel, *words[1] == 'l' ? RESIZE_STEP : -RESIZE_STEP);
    for (int edge = 0; edge < ORT_N_EDGES && panel; edge++)
        if (g_str_equal(words[1], ort_edge_names[edge]))
            ort_layout_move(&self->layout, panel, edge);
    settle(self);
    ort_dock_focus_view(self);
}

/* Loads a layout, with the user's saved changes or without. */
static void load_preset(OrtDock *self, const char *preset, gboolean as_saved)
{
    g_autoptr(GVariant) saved = as_saved ? ort_preset_recall(self->kind, preset) : NULL;
    g_autoptr(GVariant) layout = saved ? g_variant_get_child_value(saved, 1)
                                       : ort_preset_get_default(self->panel_list, preset);
    const char *place = "";

    if (saved)
        g_variant_get_child(saved, 0, "&s", &place);
    self->preset = preset;
    ort_layout_restore(&self->layout, layout);
    ort_workspace_set_place(self->workspace, MAX(find_word(ort_second_view_places, place), 0));
    if (as_saved) {
        g_clear_pointer(&self->stored, g_variant_unref);
        self->stored = describe_arrangement(self);
    }
}

static void reset_layout(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OrtDock *self = data;

    load_preset(self, self->preset, FALSE);
    settle(self);
    ort_dock_focus_view(self);
}

static void set_layout(GSimpleAction *action, GVariant *name, gpointer data)
{
    OrtDock *self = data;
    int preset = find_word(ort_preset_names, g_variant_get_string(name, NULL));

    if (preset < 0)
        return;
    ort_dock_focus_view(self);
    ort_dock_save_layout(self);
    load_preset(self, ort_preset_names[preset], TRUE);
    ort_preset_remember_name(self->kind, self->preset);
    settle(self);
    ort_dock_focus_view(self);
}

static void add_actions(OrtDock *self)
{
    static const GActionEntry entries[] = {
        {"raise-panel", raise_panel, "s"},
        {"focus-panel", focus_panel, "s"},
        {"focus-view", focus_view},
        {"move-panel", move_panel, "s"},
        {"reset-layout", reset_layout},
        {"layout", .parameter_type = "s", .state = "''", .change_state = set_layout},
        {"second-view", .parameter_type = "s", .state = "''", .change_state = set_second_view},
        {"swap-views", .state = "false", .change_state = swap_views}};

    g_action_map_add_action_entries(G_ACTION_MAP(self->window), entries, G_N_ELEMENTS(entries),
                                    self);
    for (guint i = 0; i < self->layout.panels->len; i++) {
        g_autofree char *name = toggle_name(g_ptr_array_index(self->layout.panels, i));
        g_action_map_add_action_entries(G_ACTION_MAP(self->window),
                                        &(GActionEntry){name, toggle_panel, .state = "false"}, 1,
                                        self);
    }
}

static int compare_titles(gconstpointer a, gconstpointer b)
{
    return g_utf8_collate(panel_widget_get_title(*(PanelWidget *const *)a),
                          panel_widget_get_title(*(PanelWidget *const *)b));
}

OrtDock *ort_dock_new(const OrtKind *kind, OrtWindow *window)
{
    OrtDock *self = g_object_new(ORT_TYPE_DOCK, NULL);
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(ORT_RESOURCES "/ui/dock.ui");

    self->window = window;
    self->kind = kind;
    self->panel_list = ort_panels_list(kind);
    ort_panels_create(self->panel_list, self->layout.panels);
    g_ptr_array_add(self->layout.panels,
                    g_object_ref(gtk_builder_get_object(builder, "camera_panel")));
    g_ptr_array_sort(self->layout.panels, compare_titles);

    self->lesson_bar = ORT_LESSON_BAR(gtk_builder_get_object(builder, "lesson_bar"));
    self->workspace = ORT_WORKSPACE(gtk_builder_get_object(builder, "workspace"));
    ort_workspace_set_up(self->workspace, kind,
                         ADW_BIN(gtk_builder_get_object(builder, "camera_holder")));
    self->layout.dock = PANEL_DOCK(gtk_builder_get_object(builder, "dock"));
    for (int edge = 0; edge < ORT_N_EDGES; edge++)
        self->layout.edges[edge] =
            PANEL_PANED(gtk_builder_get_object(builder, ort_edge_names[edge]));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->layout.dock));
    load_preset(self, ort_preset_recall_name(kind), TRUE);
    self->menu = ort_dock_menu_new(self->layout.panels);
    add_actions(self);
    show_states(self);
    g_signal_connect_object(self->layout.dock, "panel-drag-begin", G_CALLBACK(on_drag_begin), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->layout.dock, "panel-drag-end", G_CALLBACK(on_drag_end), self,
                            G_CONNECT_SWAPPED);
    return self;
}

static void ort_dock_dispose(GObject *object)
{
    OrtDock *self = ORT_DOCK(object);

    g_clear_handle_id(&self->settle_source, g_source_remove);
    G_OBJECT_CLASS(ort_dock_parent_class)->dispose(object);
    g_clear_pointer(&self->layout.panels, g_ptr_array_unref);
    g_clear_pointer(&self->stored, g_variant_unref);
    g_clear_object(&self->panel_list);
    g_clear_pointer(&self->last_edges, g_hash_table_unref);
    g_clear_object(&self->menu);
}

static void ort_dock_class_init(OrtDockClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ort_dock_dispose;
}

static void ort_dock_init(OrtDock *self)
{
    self->layout.panels = g_ptr_array_new_with_free_func(g_object_unref);
    self->last_edges = g_hash_table_new(NULL, NULL);
}
