#include "app/viewport/keys.h"

#include <string.h>

#include "app/viewport/own-keys.h"
#include "app/viewport/viewport.h"
#include "app/window/window.h"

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
                               GdkModifierType state, gpointer in_view)
{
    GdkEvent *event = gtk_event_controller_get_current_event(controller);
    GtkWidget *widget = gtk_event_controller_get_widget(controller);
    const GPtrArray *entries = g_object_get_data(G_OBJECT(widget), "entries");

    if (!(state & GDK_SHIFT_MASK) || gdk_keyval_to_unicode(keyval) <= 0xff)
        return FALSE;
    for (guint i = 0; i < entries->len; i++) {
        const OrtMenuEntry *entry = g_ptr_array_index(entries, i);
        GdkModifierType modifiers;
        guint letter;
        if (entry->keys[0] && entry->in_view == GPOINTER_TO_INT(in_view) &&
            gtk_accelerator_parse(entry->keys[0], &letter, &modifiers) &&
            (modifiers & GDK_SHIFT_MASK) &&
            gdk_key_event_matches(event, gdk_keyval_to_upper(letter), modifiers) ==
                GDK_KEY_MATCH_PARTIAL)
            return gtk_widget_activate_action_variant(widget, entry->action, entry->target);
    }
    return FALSE;
}

static void bind_shifted_keys(GtkWidget *widget, gboolean in_view)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_shifted_key), GINT_TO_POINTER(in_view));
    gtk_widget_add_controller(widget, keys);
}

static void bind_single_keys(GtkWidget *widget, const GPtrArray *entries, gboolean in_view)
{
    GtkEventController *old = g_object_get_data(G_OBJECT(widget), "keys");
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
    if (old)
        gtk_widget_remove_controller(widget, old);
    else
        bind_shifted_keys(widget, in_view);
    g_object_set_data_full(G_OBJECT(widget), "entries", g_ptr_array_ref((GPtrArray *)entries),
                           (GDestroyNotify)g_ptr_array_unref);
    gtk_widget_add_controller(widget, controller);
    g_object_set_data(G_OBJECT(widget), "keys", controller);
}

void ort_keys_bind_window(GtkWidget *window, const GPtrArray *entries)
{
    bind_single_keys(window, entries, FALSE);
}

typedef struct {
    GPtrArray *entries;
    /* The first key of a sequence, while the second is awaited; or 0. */
    char pending;
} Sequences;

static gboolean is_letter(GdkEvent *event, char letter)
{
    return gdk_key_event_matches(event, gdk_unicode_to_keyval(letter), 0) != GDK_KEY_MATCH_NONE;
}

static void say(GtkWidget *widget, const char *text)
{
    ort_window_note(ORT_WINDOW(gtk_widget_get_root(widget)), text, FALSE);
}

static gboolean begin_sequence(Sequences *sequences, GtkWidget *widget, GdkEvent *event)
{
    g_autoptr(GString) choices = g_string_new(NULL);

    for (guint i = 0; i < sequences->entries->len; i++) {
        const char *key = ((OrtMenuEntry *)g_ptr_array_index(sequences->entries, i))->keys[0];
        if (key && key[1] == '+' && is_letter(event, key[0])) {
            sequences->pending = key[0];
            g_string_append_printf(choices, "%s%c", choices->len ? ", " : "",
                                   g_ascii_toupper(key[2]));
        }
    }
    if (!sequences->pending)
        return FALSE;
    g_autofree char *text = g_strdup_printf(_("Now press one of %s, or Esc"), choices->str);
    say(widget, text);
    return TRUE;
}

/* Whatever follows the first key is used up, so that a slip moves nothing. */
static gboolean on_key(GtkEventController *controller, guint keyval, guint keycode,
                       GdkModifierType state, Sequences *sequences)
{
    GdkEvent *event = gtk_event_controller_get_current_event(controller);
    GtkWidget *widget = gtk_event_controller_get_widget(controller);
    char first = sequences->pending;

    if (gdk_key_event_is_modifier(event))
        return FALSE;
    if (!first)
        return begin_sequence(sequences, widget, event);
    sequences->pending = 0;
    say(widget, _("Cancelled"));
    for (guint i = 0; i < sequences->entries->len; i++) {
        const OrtMenuEntry *entry = g_ptr_array_index(sequences->entries, i);
        const char *key = entry->keys[0];
        if (key && key[0] == first && key[1] == '+' && is_letter(event, key[2]))
            gtk_widget_activate_action_variant(widget, entry->action, entry->target);
    }
    return TRUE;
}

static void free_sequences(gpointer sequences, GClosure *closure)
{
    g_ptr_array_unref(((Sequences *)sequences)->entries);
    g_free(sequences);
}

static void forget_pending(Sequences *sequences)
{
    sequences->pending = 0;
}

static void bind_sequences(GtkWidget *widget, GPtrArray *entries)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkEventController *focus = gtk_event_controller_focus_new();
    Sequences *sequences = g_new0(Sequences, 1);

    sequences->entries = g_ptr_array_ref(entries);
    g_signal_connect_data(keys, "key-pressed", G_CALLBACK(on_key), sequences, free_sequences,
                          G_CONNECT_DEFAULT);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(forget_pending), sequences);
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(widget, keys);
    gtk_widget_add_controller(widget, focus);
}

void ort_keys_bind_view(GtkWidget *view, GPtrArray *entries)
{
    /* These never change. The later one sees a key first. */
    if (!g_object_get_data(G_OBJECT(view), "keys")) {
        ort_own_keys_bind(view, entries);
        bind_sequences(view, entries);
    }
    bind_single_keys(view, entries, TRUE);
}
