#include "app/window/window.h"

#include "app/command-actions.h"
#include "app/dialogs/search.h"
#include "app/files/exporting.h"
#include "app/files/linked-files.h"
#include "app/files/long-export.h"
#include "app/files/opening.h"
#include "app/files/recovery.h"
#include "app/files/saving.h"
#include "app/viewport/keys.h"
#include "app/window/bound.h"
#include "app/window/menu-bar.h"
#include "app/window/playback.h"
#include "app/window/question.h"
#include "app/window/settings.h"
#include "base/files.h"
#include "config.h"

struct _OrtWindow {
    AdwApplicationWindow parent_instance;
    GtkWidget *header;
    GtkPopoverMenuBar *menu_bar;
    AdwWindowTitle *title;
    AdwToastOverlay *content;
    GtkWidget *status_line;
    GtkLabel *selection;
    GtkLabel *note;
    GtkLabel *hint;

    guint focus_source;
    OrtDocument *document;
    OrtDock *dock;
    /* The OrtMenuEntries. */
    GPtrArray *entries;
};

G_DEFINE_FINAL_TYPE(OrtWindow, ort_window, ADW_TYPE_APPLICATION_WINDOW)

OrtDocument *ort_window_get_document(OrtWindow *self)
{
    return self->document;
}

OrtDock *ort_window_get_dock(OrtWindow *self)
{
    return self->dock;
}

char *ort_window_dup_name(OrtWindow *self)
{
    return ort_document_dup_name(self->document);
}

/* Tells a screen reader what is selected and what just happened. */
static void announce(OrtWindow *self)
{
    const char *note = gtk_label_get_text(self->note);
    g_autofree char *text =
        g_strjoin(*note ? ". " : "", gtk_label_get_text(self->selection), note, NULL);

    for (int i = 0; i < ORT_N_CAMERAS && self->dock; i++)
        gtk_accessible_update_property(GTK_ACCESSIBLE(ort_dock_get_view(self->dock, i)),
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

void ort_window_note(OrtWindow *self, const char *text, gboolean bad)
{
    g_autofree char *marked = g_strconcat(bad ? "⚠ " : "", text, NULL);

    if (bad && self->dock && !gtk_widget_get_visible(self->status_line))
        ort_window_toast(self, marked);
    gtk_label_set_text(self->note, marked);
    /* A refusal may be long, and needs the room. */
    gtk_widget_set_visible(GTK_WIDGET(self->hint), !bad);
    gtk_widget_set_css_classes(GTK_WIDGET(self->note),
                               (const char *[]){bad ? "error" : "accent", NULL});
    announce(self);
}

void ort_window_toast(OrtWindow *self, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    AdwToast *toast = adw_toast_new(markup);

    adw_toast_set_timeout(toast, gtk_widget_get_visible(self->header) ? 5 : 2);
    ort_window_add_toast(self, toast);
}

void ort_window_add_toast(OrtWindow *self, AdwToast *toast)
{
    adw_toast_overlay_add_toast(self->content, toast);
}

void ort_window_show_error(OrtWindow *self, const char *heading, const GError *error)
{
    static const OrtAnswer answers[] = {{N_("_Close")}, {NULL}};
    ort_ask(self, heading, error->message, answers, NULL, NULL);
}

static void on_changed(OrtWindow *self, guint change)
{
    if (change == ORT_CHANGED_CAMERA)
        return;

    const OrtScene *scene = ort_document_get_scene(self->document);
    g_autofree char *name = ort_window_dup_name(self);
    g_autofree char *marked =
        g_strconcat(ort_document_is_modified(self->document) ? "• " : "", name, NULL);
    g_autofree char *title = g_strdup_printf(_("%s – Orthant"), marked);
    g_autofree char *selection = scene->kind->describe(scene);

    adw_window_title_set_title(self->title, marked);
    gtk_window_set_title(GTK_WINDOW(self), title);
    gtk_label_set_text(self->selection, selection);
    gtk_label_set_text(self->hint, scene->kind->hint(scene));
    announce(self);
}

static void set_menus(OrtWindow *self)
{
    const OrtKind *kind = self->document ? ort_document_get_scene(self->document)->kind : NULL;
    g_autoptr(GMenuModel) menus =
        ort_menus_new(kind, self->dock ? ort_dock_get_menu(self->dock) : NULL,
                      g_settings_get_boolean(ort_settings(), "ctrl-fine-step"));

    g_clear_pointer(&self->entries, g_ptr_array_unref);
    self->entries = ort_menus_list(menus);
    ort_menu_bar_show(self->menu_bar, menus);
    ort_keys_bind_window(GTK_WIDGET(self), self->entries);
    for (int i = 0; i < ORT_N_CAMERAS && self->dock; i++)
        ort_keys_bind_view(ort_dock_get_view(self->dock, i), self->entries);
}

static void search(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    ort_search_show(window, ORT_WINDOW(window)->entries);
}

static gboolean rebuild_menus(gpointer window)
{
    if (ORT_WINDOW(window)->dock)
        set_menus(window);
    return G_SOURCE_REMOVE;
}

/* The menu whose item changed the keys is still handling its click. */
static void on_keys_changed(OrtWindow *self)
{
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, rebuild_menus, g_object_ref(self), g_object_unref);
}

static void set_presenting(GSimpleAction *action, GVariant *state, gpointer window)
{
    OrtWindow *self = window;
    gboolean presenting = g_variant_get_boolean(state);

    g_simple_action_set_state(action, state);
    g_object_set(self, "fullscreened", presenting, NULL);
    gtk_widget_set_visible(self->header, !presenting);
    gtk_widget_set_visible(self->status_line, !presenting);
    ort_widget_set_css_class(self, "presenting", presenting);
    ort_dock_set_presenting(self->dock, presenting);
    if (presenting)
        ort_window_toast(self, _("Press F11 to leave"));
}

void ort_window_set_document(OrtWindow *self, OrtDocument *document, const char *name)
{
    static const GActionEntry present = {"present", .state = "false",
                                         .change_state = set_presenting};
    const OrtScene *scene = ort_document_get_scene(document);

    g_return_if_fail(!self->document);
    self->document = g_object_ref(document);
    ort_document_set_title(document, name);
    self->dock = ort_dock_new(scene->kind, G_ACTION_MAP(self));
    g_action_map_add_action_entries(G_ACTION_MAP(self), &present, 1, self);
    ort_saving_add_actions(self);
    ort_exporting_add_actions(self);
    ort_long_export_add_actions(self);
    ort_playback_add(GTK_WIDGET(self->dock), document);
    ort_command_actions_add(GTK_APPLICATION_WINDOW(self), document);
    ort_linked_files_follow(self);
    ort_recovery_follow(self);
    set_menus(self);
    ort_document_use_workers(document, TRUE);
    g_signal_connect_object(ort_settings(), "changed::ctrl-fine-step", G_CALLBACK(on_keys_changed),
                            self, G_CONNECT_SWAPPED);
    adw_toast_overlay_set_child(self->content, GTK_WIDGET(self->dock));
    gtk_widget_set_visible(self->status_line, TRUE);
    gtk_widget_grab_focus(ort_dock_get_view(self->dock, 0));

    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "noted", G_CALLBACK(ort_window_note), self,
                            G_CONNECT_SWAPPED);
    on_changed(self, ORT_CHANGED_ANYTHING);
}

/* During a drag, Esc cancels it, wherever the focus is, and other keys wait: a command that ran
 * now would be undone by the pointer's next motion. */
static gboolean on_key(OrtWindow *self, guint keyval)
{
    if (!self->document || !ort_document_get_drag_start(self->document))
        return FALSE;
    if (keyval == GDK_KEY_Escape)
        ort_document_cancel_drag(self->document);
    return TRUE;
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
    OrtWindow *self = data;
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

static void on_focus_moved(OrtWindow *self)
{
    if (self->dock && !self->focus_source)
        self->focus_source = g_idle_add_once(return_focus, self);
}

static gboolean on_drop(OrtWindow *self, const GValue *value)
{
    for (const GSList *file = g_value_get_boxed(value); file; file = file->next)
        ort_open_file(gtk_window_get_application(GTK_WINDOW(self)), file->data);
    return TRUE;
}

static gboolean ort_window_close_request(GtkWindow *window)
{
    OrtWindow *self = ORT_WINDOW(window);

    ort_settings_keep_size(window);
    /* Leaving a field applies what was typed in it, which is work too. */
    if (self->dock)
        ort_dock_focus_view(self->dock);
    if (!self->document || !ort_document_is_modified(self->document))
        return GTK_WINDOW_CLASS(ort_window_parent_class)->close_request(window);
    ort_saving_ask_before_closing(self);
    return TRUE;
}

static void ort_window_dispose(GObject *object)
{
    OrtWindow *self = ORT_WINDOW(object);

    if (self->dock)
        ort_dock_save_layout(self->dock);
    self->dock = NULL;
    if (self->document)
        ort_document_use_workers(self->document, FALSE);
    g_clear_handle_id(&self->focus_source, g_source_remove);
    G_OBJECT_CLASS(ort_window_parent_class)->dispose(object);
}

static void ort_window_finalize(GObject *object)
{
    OrtWindow *self = ORT_WINDOW(object);

    g_clear_object(&self->document);
    g_ptr_array_unref(self->entries);
    G_OBJECT_CLASS(ort_window_parent_class)->finalize(object);
}

static void ort_window_class_init(OrtWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = ort_window_dispose;
    G_OBJECT_CLASS(class)->finalize = ort_window_finalize;
    GTK_WINDOW_CLASS(class)->close_request = ort_window_close_request;
    gtk_widget_class_set_template_from_resource(widget_class, ORT_RESOURCES "/ui/window.ui");
    gtk_widget_class_bind_template_child(widget_class, OrtWindow, header);
    gtk_widget_class_bind_template_child(widget_class, OrtWindow, menu_bar);
    gtk_widget_class_bind_template_child(widget_class, OrtWindow, title);
    gtk_widget_class_bind_template_child(widget_class, OrtWindow, content);
    gtk_widget_class_bind_template_child(widget_class, OrtWindow, status_line);
    gtk_widget_class_bind_template_child(widget_class, OrtWindow, selection);
    gtk_widget_class_bind_template_child(widget_class, OrtWindow, note);
    gtk_widget_class_bind_template_child(widget_class, OrtWindow, hint);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
}

static void ort_window_init(OrtWindow *self)
{
    GtkDropTarget *drop = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect(self, "notify::focus-widget", G_CALLBACK(on_focus_moved), NULL);
    ort_settings_restore_size(GTK_WINDOW(self));
    g_action_map_add_action_entries(G_ACTION_MAP(self), &(GActionEntry){"search", search}, 1, self);
    ort_opening_add_actions(self);
    set_menus(self);
    /* Captured, or an entry under the pointer would take the file's name as text. */
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(drop), GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drop));
}

OrtWindow *ort_window_new(GtkApplication *application)
{
    return g_object_new(ORT_TYPE_WINDOW, "application", application, NULL);
}
