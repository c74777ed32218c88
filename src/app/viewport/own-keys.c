#include "app/viewport/own-keys.h"

#include "app/viewport/viewport.h"
#include "app/window/menus.h"

/* In microseconds. After a slow frame, at most so many repeats are made up for. */
#define FIRST_DELAY 90000
#define INTERVAL 25000
#define MOST_REPEATS 6

struct OrtOwnKeys {
    GtkWidget *view;
    GPtrArray *entries;
    /* The OrtMenuEntries that are held, by their keys' codes. */
    GHashTable *held;
    guint tick;
    gint64 due;
};

static const OrtMenuEntry *find_entry(const OrtOwnKeys *keys, GdkEvent *event, gboolean own)
{
    for (guint i = 0; i < keys->entries->len; i++) {
        const OrtMenuEntry *entry = g_ptr_array_index(keys->entries, i);
        for (char **key = entry->keys; *key && entry->own == own; key++) {
            GdkModifierType modifiers;
            guint keyval;
            if (gtk_accelerator_parse(*key, &keyval, &modifiers) &&
                gdk_key_event_matches(event, keyval, modifiers) != GDK_KEY_MATCH_NONE)
                return entry;
        }
    }
    return NULL;
}

static void activate(gpointer keycode, gpointer data, gpointer view)
{
    const OrtMenuEntry *entry = data;
    gtk_widget_activate_action_variant(view, entry->action, entry->target);
}

static gboolean on_tick(GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
    OrtOwnKeys *keys = data;
    gint64 now = g_get_monotonic_time();

    for (keys->due = MAX(keys->due, now - (gint64)MOST_REPEATS * INTERVAL); keys->due < now;
         keys->due += INTERVAL)
        g_hash_table_foreach(keys->held, activate, view);
    if (g_hash_table_size(keys->held) > 0)
        return G_SOURCE_CONTINUE;
    keys->tick = 0;
    return G_SOURCE_REMOVE;
}

static gboolean on_pressed(GtkEventController *controller, guint keyval, guint keycode,
                           GdkModifierType state, OrtOwnKeys *keys)
{
    GdkEvent *event = gtk_event_controller_get_current_event(controller);
    const OrtMenuEntry *entry = find_entry(keys, event, TRUE);

    if (g_hash_table_contains(keys->held, GUINT_TO_POINTER(keycode)))
        return TRUE;
    if (!entry || (!entry->claims && !ort_viewport_is_own(ORT_VIEWPORT(keys->view)) &&
                   find_entry(keys, event, FALSE)))
        return FALSE;
    activate(NULL, (gpointer)entry, keys->view);
    if (entry->held)
        g_hash_table_insert(keys->held, GUINT_TO_POINTER(keycode), (gpointer)entry);
    if (entry->held && !keys->tick) {
        keys->due = g_get_monotonic_time() + FIRST_DELAY;
        keys->tick = gtk_widget_add_tick_callback(keys->view, on_tick, keys, NULL);
    }
    return TRUE;
}

static void on_released(OrtOwnKeys *keys, guint keyval, guint keycode)
{
    g_hash_table_remove(keys->held, GUINT_TO_POINTER(keycode));
}

void ort_own_keys_free(OrtOwnKeys *keys)
{
    g_ptr_array_unref(keys->entries);
    g_hash_table_unref(keys->held);
    g_free(keys);
}

OrtOwnKeys *ort_own_keys_new(GtkWidget *view, GPtrArray *entries)
{
    GtkEventController *controller = gtk_event_controller_key_new();
    GtkEventController *focus = gtk_event_controller_focus_new();
    OrtOwnKeys *keys = g_new(OrtOwnKeys, 1);

    *keys = (OrtOwnKeys){
        .view = view, .entries = g_ptr_array_ref(entries), .held = g_hash_table_new(NULL, NULL)};
    g_signal_connect(controller, "key-pressed", G_CALLBACK(on_pressed), keys);
    g_signal_connect_swapped(controller, "key-released", G_CALLBACK(on_released), keys);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(g_hash_table_remove_all), keys->held);
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(view, controller);
    gtk_widget_add_controller(view, focus);
    return keys;
}
