#include "app/viewport/keys.h"

#include <string.h>

#include "app/viewport/own-keys.h"
#include "app/viewport/viewport.h"
#include "app/window/menus.h"
#include "app/window/window.h"
#include "base/error.h"

struct OrtKeys {
    GtkWidget *widget;
    gboolean in_view;
    /* The OrtMenuEntries, and the controller that was made from them. */
    GPtrArray *entries;
    GtkEventController *shortcuts;
    /* The first key of a sequence, while the second is awaited; or 0. */
    char pending;
    OrtOwnKeys *own;
};

static gboolean is_view_key(const GPtrArray *entries, const char *key)
{
    for (guint i = 0; i < entries->len; i++) {
        const OrtMenuEntry *entry = g_ptr_array_index(entries, i);
        if (entry->in_view && g_strv_contains((const char *const *)entry->keys, key))
            return TRUE;
    }
    return FALSE;
}

static gboolean activate_outside_views(GtkWidget *window, GVariant *target, gpointer action)
{
    return !ORT_IS_VIEWPORT(gtk_window_get_focus(GTK_WINDOW(window))) &&
           gtk_widget_activate_action_variant(window, action, target);
}

/* GTK finds a letter in the other layouts only without Shift, because it looks for the small one.
 */
static gboolean on_shifted_key(GtkEventController *controller, guint keyval, guint keycode,
                               GdkModifierType state, const OrtKeys *keys)
{
    GdkEvent *event = gtk_event_controller_get_current_event(controller);
    GtkWidget *widget = gtk_event_controller_get_widget(controller);
    const GPtrArray *entries = keys->entries;

    if (!(state & GDK_SHIFT_MASK) || gdk_keyval_to_unicode(keyval) <= 0xff)
        return FALSE;
    for (guint i = 0; i < entries->len; i++) {
        const OrtMenuEntry *entry = g_ptr_array_index(entries, i);
        GdkModifierType modifiers;
        guint letter;
        if (entry->keys[0] && entry->in_view == keys->in_view &&
            gtk_accelerator_parse(entry->keys[0], &letter, &modifiers) &&
            (modifiers & GDK_SHIFT_MASK) &&
            gdk_key_event_matches(event, gdk_keyval_to_upper(letter), modifiers) ==
                GDK_KEY_MATCH_PARTIAL)
            return gtk_widget_activate_action_variant(widget, entry->action, entry->target);
    }
    return FALSE;
}

static GtkEventController *new_shortcuts(const GPtrArray *entries, gboolean in_view)
{
    GtkEventController *controller = gtk_shortcut_controller_new();

    for (guint i = 0; i < entries->len; i++) {
        const OrtMenuEntry *entry = g_ptr_array_index(entries, i);
        for (char **key = entry->keys; *key && entry->in_view == in_view; key++) {
            if (entry->own || strchr(*key, '+'))
                continue;
            GtkShortcutAction *action =
                !in_view && is_view_key(entries, *key)
                    ? gtk_callback_action_new(activate_outside_views, g_strdup(entry->action),
                                              g_free)
                    : gtk_named_action_new(entry->action);
            GtkShortcut *shortcut =
                gtk_shortcut_new(gtk_shortcut_trigger_parse_string(*key), action);
            gtk_shortcut_set_arguments(shortcut, entry->target);
            gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), shortcut);
        }
    }
    gtk_event_controller_set_propagation_phase(controller,
                                               in_view ? GTK_PHASE_BUBBLE : GTK_PHASE_CAPTURE);
    return controller;
}

static gboolean is_letter(GdkEvent *event, char letter)
{
    return gdk_key_event_matches(event, gdk_unicode_to_keyval(letter), 0) != GDK_KEY_MATCH_NONE;
}

static void show_note(GtkWidget *widget, const char *text)
{
    ort_window_note(ORT_WINDOW(gtk_widget_get_root(widget)), text, FALSE);
}

static gboolean begin_sequence(OrtKeys *keys, GtkWidget *widget, GdkEvent *event)
{
    g_autoptr(GString) choices = g_string_new(NULL);

    for (guint i = 0; i < keys->entries->len; i++) {
        const char *key = ((OrtMenuEntry *)g_ptr_array_index(keys->entries, i))->keys[0];
        if (key && key[1] == '+' && is_letter(event, key[0])) {
            keys->pending = key[0];
            g_string_append_printf(choices, "%s%c", choices->len ? ", " : "",
                                   g_ascii_toupper(key[2]));
        }
    }
    if (!keys->pending)
        return FALSE;
    g_autofree char *text = g_strdup_printf(_("Now press one of %s, or Esc"), choices->str);
    show_note(widget, text);
    return TRUE;
}

/* Whatever follows the first key is used up, so that a slip moves nothing. */
static gboolean on_key(GtkEventController *controller, guint keyval, guint keycode,
                       GdkModifierType state, OrtKeys *keys)
{
    GdkEvent *event = gtk_event_controller_get_current_event(controller);
    GtkWidget *widget = gtk_event_controller_get_widget(controller);
    char first = keys->pending;

    if (gdk_key_event_is_modifier(event))
        return FALSE;
    if (!first)
        return begin_sequence(keys, widget, event);
    keys->pending = 0;
    show_note(widget, _("Cancelled"));
    for (guint i = 0; i < keys->entries->len; i++) {
        const OrtMenuEntry *entry = g_ptr_array_index(keys->entries, i);
        const char *key = entry->keys[0];
        if (key && key[0] == first && key[1] == '+' && is_letter(event, key[2]))
            gtk_widget_activate_action_variant(widget, entry->action, entry->target);
    }
    return TRUE;
}

static void forget_pending(OrtKeys *keys)
{
    keys->pending = 0;
}

static void listen_for_sequences(OrtKeys *keys)
{
    GtkEventController *controller = gtk_event_controller_key_new();
    GtkEventController *focus = gtk_event_controller_focus_new();

    g_signal_connect(controller, "key-pressed", G_CALLBACK(on_key), keys);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(forget_pending), keys);
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(keys->widget, controller);
    gtk_widget_add_controller(keys->widget, focus);
}

OrtKeys *ort_keys_new(GtkWidget *widget, GPtrArray *entries)
{
    OrtKeys *keys = g_new0(OrtKeys, 1);
    GtkEventController *shifted = gtk_event_controller_key_new();

    keys->widget = widget;
    keys->in_view = ORT_IS_VIEWPORT(widget);
    /* The later controller sees a key first. */
    if (keys->in_view) {
        keys->own = ort_own_keys_new(widget, entries);
        listen_for_sequences(keys);
    }
    g_signal_connect(shifted, "key-pressed", G_CALLBACK(on_shifted_key), keys);
    gtk_widget_add_controller(widget, shifted);
    ort_keys_rebind(keys, entries);
    return keys;
}

void ort_keys_rebind(OrtKeys *keys, GPtrArray *entries)
{
    if (keys->shortcuts)
        gtk_widget_remove_controller(keys->widget, keys->shortcuts);
    g_clear_pointer(&keys->entries, g_ptr_array_unref);
    keys->entries = g_ptr_array_ref(entries);
    keys->shortcuts = new_shortcuts(entries, keys->in_view);
    gtk_widget_add_controller(keys->widget, keys->shortcuts);
}

void ort_keys_free(OrtKeys *keys)
{
    g_clear_pointer(&keys->own, ort_own_keys_free);
    g_ptr_array_unref(keys->entries);
    g_free(keys);
}
