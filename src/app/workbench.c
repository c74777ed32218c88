#include "app/workbench.h"

#include "app/command-actions.h"
#include "app/dialogs/search.h"
#include "app/files/exporting.h"
#include "app/files/linked-files.h"
#include "app/files/long-export.h"
#include "app/files/saving.h"
#include "app/panels/dock.h"
#include "app/viewport/keys.h"
#include "app/window/menus.h"
#include "app/window/playback.h"
#include "app/window/settings.h"
#include "document/running.h"
#include "document/saving.h"

struct _OrtWorkbench {
    OrtWindow parent_instance;
    /* The OrtMenuEntries. */
    GPtrArray *entries;
    OrtKeys *keys;
    guint focus_source;

    /* These come with the document. */
    OrtDock *dock;
    OrtKeys *view_keys[ORT_N_CAMERAS];
    OrtPlayback playback;
    OrtSaver *saver;
    OrtLinkedFiles *links;
    OrtAutosave *autosave;
};

G_DEFINE_FINAL_TYPE(OrtWorkbench, ort_workbench, ORT_TYPE_WINDOW)

OrtAutosave *ort_workbench_get_autosave(OrtWorkbench *self)
{
    return self->autosave;
}

static void bind_keys(OrtKeys **keys, GtkWidget *widget, GPtrArray *entries)
{
    if (*keys)
        ort_keys_rebind(*keys, entries);
    else
        *keys = ort_keys_new(widget, entries);
}

static void set_menus(OrtWorkbench *self)
{
    g_autoptr(GMenuModel) menus =
        ort_menus_new(self->dock ? ort_window_get_scene(ORT_WINDOW(self))->kind : NULL,
                      self->dock ? ort_dock_get_menu(self->dock) : NULL,
                      g_settings_get_boolean(ort_settings(), "ctrl-fine-step"));

    g_clear_pointer(&self->entries, g_ptr_array_unref);
    self->entries = ort_menus_list(menus);
    ort_window_set_menus(ORT_WINDOW(self), menus);
    bind_keys(&self->keys, GTK_WIDGET(self), self->entries);
    for (int i = 0; i < ORT_N_CAMERAS && self->dock; i++)
        bind_keys(&self->view_keys[i], ort_dock_get_view(self->dock, i), self->entries);
}

static void search(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    ort_search_show(self, ORT_WORKBENCH(self)->entries);
}

static gboolean rebuild_menus(gpointer self)
{
    if (ort_window_is_open(self))
        set_menus(self);
    return G_SOURCE_REMOVE;
}

/* The menu whose item changed the keys is still handling its click. */
static void on_keys_changed(OrtWorkbench *self)
{
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, rebuild_menus, g_object_ref(self), g_object_unref);
}

static void set_presenting(GSimpleAction *action, GVariant *state, gpointer self)
{
    g_simple_action_set_state(action, state);
    ort_window_set_presenting(self, g_variant_get_boolean(state));
    ort_dock_set_presenting(ORT_WORKBENCH(self)->dock, g_variant_get_boolean(state));
}

static void follow_playback(OrtWorkbench *self)
{
    if (self->dock)
        ort_playback_follow(&self->playback, GTK_WIDGET(self->dock),
                            ort_window_get_document(ORT_WINDOW(self)));
}

static void set_document(OrtWorkbench *self, OrtDocument *document)
{
    static const GActionEntry present = {"present", .state = "false",
                                         .change_state = set_presenting};
    OrtWindow *window = ORT_WINDOW(self);

    self->dock = ort_dock_new(ort_document_get_scene(document)->kind, window);
    ort_window_show_document(window, document, GTK_WIDGET(self->dock));

    self->saver = ort_saver_new(window);
    self->links = ort_linked_files_new(window);
    self->autosave = ort_autosave_new(window);
    g_action_map_add_action_entries(G_ACTION_MAP(self), &present, 1, self);
    ort_exporting_add_actions(window);
    ort_long_export_add_actions(window);
    ort_command_actions_add(GTK_APPLICATION_WINDOW(self), document);
    set_menus(self);
    g_signal_connect_object(ort_settings(), "changed::ctrl-fine-step", G_CALLBACK(on_keys_changed),
                            self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(follow_playback), self,
                            G_CONNECT_SWAPPED);
    follow_playback(self);
    ort_document_use_workers(document, TRUE);
    gtk_widget_grab_focus(ort_dock_get_view(self->dock, 0));
}

OrtWindow *ort_workbench_show(GtkApplication *application, OrtDocument *taken, const char *name)
{
    g_autoptr(OrtDocument) document = taken;
    OrtWorkbench *self = ORT_WORKBENCH(gtk_application_get_active_window(application));

    /* The new window starts from the layout as it is now. */
    if (self && self->dock)
        ort_dock_save_layout(self->dock);
    if (!self || self->dock)
        self = ort_workbench_new(application);
    ort_document_set_title(document, name);
    set_document(self, document);
    gtk_window_present(GTK_WINDOW(self));
    return ORT_WINDOW(self);
}

static gboolean holds_open_menu(GtkWidget *widget)
{
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        if (GTK_IS_POPOVER(child) ? gtk_widget_get_visible(child) : holds_open_menu(child))
            return TRUE;
    return FALSE;
}

/* A menu that closes leaves the focus on its button, where the plain keys do nothing. Someone who
 * is tabbing through the panels does want it on a panel's button. */
static void return_focus(gpointer data)
{
    OrtWorkbench *self = data;
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    GtkWidget *owner = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER_MENU_BAR) : NULL;

    self->focus_source = 0;
    if (focus && !owner && !gtk_window_get_focus_visible(GTK_WINDOW(self))) {
        owner = gtk_widget_get_ancestor(focus, GTK_TYPE_MENU_BUTTON);
        owner = owner ? owner : gtk_widget_get_ancestor(focus, GTK_TYPE_DROP_DOWN);
    }
    if (owner && !holds_open_menu(owner))
        ort_dock_focus_view(self->dock);
}

static void on_focus_moved(OrtWorkbench *self)
{
    if (self->dock && !self->focus_source)
        self->focus_source = g_idle_add_once(return_focus, self);
}

static void ort_workbench_announce(OrtWindow *window, const char *text)
{
    for (int i = 0; i < ORT_N_CAMERAS; i++)
        gtk_accessible_update_property(
            GTK_ACCESSIBLE(ort_dock_get_view(ORT_WORKBENCH(window)->dock, i)),
            GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

static gboolean ort_workbench_close_request(GtkWindow *window)
{
    OrtWorkbench *self = ORT_WORKBENCH(window);

    ort_settings_keep_size(window);
    /* Leaving a field applies what was typed in it, which is work too. */
    if (self->dock)
        ort_dock_focus_view(self->dock);
    if (self->saver && !ort_saver_allow_closing(self->saver))
        return TRUE;
    return GTK_WINDOW_CLASS(ort_workbench_parent_class)->close_request(window);
}

/* A window leaves its application as it closes, though others may hold it for longer. */
static void on_window_removed(OrtWorkbench *self, OrtWorkbench *removed)
{
    if (removed != self || !self->dock)
        return;
    ort_dock_save_layout(self->dock);
    self->dock = NULL;
    ort_document_use_workers(ort_window_get_document(ORT_WINDOW(self)), FALSE);
    g_clear_handle_id(&self->focus_source, g_source_remove);
    g_clear_pointer(&self->autosave, ort_autosave_free);
    g_clear_pointer(&self->links, ort_linked_files_free);
}

static void ort_workbench_finalize(GObject *object)
{
    OrtWorkbench *self = ORT_WORKBENCH(object);

    for (int i = 0; i < ORT_N_CAMERAS; i++)
        g_clear_pointer(&self->view_keys[i], ort_keys_free);
    g_clear_pointer(&self->saver, ort_saver_free);
    ort_keys_free(self->keys);
    g_ptr_array_unref(self->entries);
    G_OBJECT_CLASS(ort_workbench_parent_class)->finalize(object);
}

static void ort_workbench_class_init(OrtWorkbenchClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ort_workbench_finalize;
    GTK_WINDOW_CLASS(class)->close_request = ort_workbench_close_request;
    ORT_WINDOW_CLASS(class)->announce = ort_workbench_announce;
}

static void ort_workbench_init(OrtWorkbench *self)
{
    g_signal_connect(self, "notify::focus-widget", G_CALLBACK(on_focus_moved), NULL);
    g_action_map_add_action_entries(G_ACTION_MAP(self), &(GActionEntry){"search", search}, 1, self);
    set_menus(self);
}

OrtWorkbench *ort_workbench_new(GtkApplication *application)
{
    OrtWorkbench *self = g_object_new(ORT_TYPE_WORKBENCH, "application", application, NULL);

    g_signal_connect_object(application, "window-removed", G_CALLBACK(on_window_removed), self,
                            G_CONNECT_SWAPPED);
    return self;
}
