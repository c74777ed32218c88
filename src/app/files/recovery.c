#include "app/files/recovery.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "app/files/opening.h"
#include "app/window/question.h"
#include "base/files.h"
#include "document/scene-json.h"
#include "kinds/kinds.h"

#define DELAY_MS 1500
#define RECORD ".ini"
#define SCENE ".orthant.json"
#define GROUP "Unsaved"

/* A scene and its record. Counted, and shared with the writer. */
typedef struct {
    /* Their path, without an extension. */
    char *stem;
    /* The open and locked record, or -1. */
    int lock;
} Slot;

/* Writes a slot or, without a scene, removes it. */
typedef struct {
    Slot *slot;
    OrtScene *scene;
    char *record;
    GWeakRef window;
} Chore;

typedef struct {
    OrtWindow *window;
    Slot *slot;
    guint timer;
    gboolean written;
    gboolean warned;
} Autosave;

/* One thread, so that the chores are done in order. */
static GThreadPool *writer;

static char *find_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "orthant", "recovery", NULL);
}

static Slot *slot_new(const char *name)
{
    g_autofree char *folder = find_folder();
    Slot *slot = g_atomic_rc_box_new(Slot);

    *slot = (Slot){g_build_filename(folder, name, NULL), -1};
    return slot;
}

static void slot_unlock(gpointer data)
{
    Slot *slot = data;

    if (slot->lock >= 0)
        g_close(slot->lock, NULL);
    slot->lock = -1;
}

static void slot_clear(gpointer slot)
{
    slot_unlock(slot);
    g_free(((Slot *)slot)->stem);
}

static void slot_unref(gpointer slot)
{
    g_atomic_rc_box_release_full(slot, slot_clear);
}

static gboolean slot_lock(Slot *slot, int flags)
{
    g_autofree char *path = g_strconcat(slot->stem, RECORD, NULL);

    if (slot->lock < 0)
        slot->lock = g_open(path, O_RDWR | O_CLOEXEC | flags, 0600);
    return slot->lock >= 0 && flock(slot->lock, LOCK_EX | LOCK_NB) == 0;
}

static GFile *slot_get_scene(const Slot *slot)
{
    g_autofree char *path = g_strconcat(slot->stem, SCENE, NULL);
    return g_file_new_for_path(path);
}

static void slot_remove(Slot *slot)
{
    g_autoptr(GFile) scene = slot_get_scene(slot);
    g_autofree char *record = g_strconcat(slot->stem, RECORD, NULL);

    g_file_delete(scene, NULL, NULL);
    (void)g_remove(record);
    slot_unlock(slot);
}

static gboolean slot_write(Slot *slot, const OrtScene *scene, const char *record)
{
    g_autofree char *folder = find_folder();
    g_autoptr(GFile) file = slot_get_scene(slot);
    g_autofree char *text = ort_scene_format(scene, NULL);
    ssize_t length = (ssize_t)strlen(record);

    /* The record is written in place, because a new file would not be the locked one. */
    return g_mkdir_with_parents(folder, 0700) == 0 && slot_lock(slot, O_CREAT) &&
           pwrite(slot->lock, record, length, 0) == length && ftruncate(slot->lock, length) == 0 &&
           ort_file_replace(file, text, strlen(text), NULL);
}

static gboolean warn(gpointer window)
{
    Autosave *autosave = g_object_get_data(window, "autosave");

    if (autosave && !autosave->warned) {
        autosave->warned = TRUE;
        ort_window_toast(window, _("Autosave cannot write to the disk, so save this scene soon"));
    }
    return G_SOURCE_REMOVE;
}

static void do_chore(gpointer data, gpointer unused)
{
    g_autofree Chore *chore = data;

    if (!chore->scene) {
        slot_remove(chore->slot);
    } else if (!slot_write(chore->slot, chore->scene, chore->record)) {
        gpointer window = g_weak_ref_get(&chore->window);
        if (window)
            g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, warn, window, g_object_unref);
    }
    g_weak_ref_clear(&chore->window);
    g_clear_pointer(&chore->scene, ort_scene_free);
    g_free(chore->record);
    slot_unref(chore->slot);
}

static char *make_record(OrtWindow *window)
{
    OrtDocument *document = ort_window_get_document(window);
    g_autoptr(GKeyFile) record = g_key_file_new();
    g_autofree char *name = ort_window_dup_name(window);

    g_key_file_set_string(record, GROUP, "name", name);
    if (ort_document_get_file(document)) {
        g_autofree char *uri = g_file_get_uri(ort_document_get_file(document));
        g_key_file_set_string(record, GROUP, "uri", uri);
        g_key_file_set_string(record, GROUP, "stamp", ort_document_get_stamp(document));
    }
    return g_key_file_to_data(record, NULL, NULL);
}

/* Without a window, it removes the slot. */
static void queue_chore(Slot *slot, OrtWindow *window)
{
    Chore *chore = g_new0(Chore, 1);

    chore->slot = g_atomic_rc_box_acquire(slot);
    g_weak_ref_init(&chore->window, window);
    if (window) {
        chore->scene = ort_scene_copy(ort_document_get_scene(ort_window_get_document(window)));
        chore->record = make_record(window);
    }
    writer = writer ? writer : g_thread_pool_new(do_chore, NULL, 1, FALSE, NULL);
    g_thread_pool_push(writer, chore, NULL);
}

static void write_now(Autosave *autosave)
{
    g_clear_handle_id(&autosave->timer, g_source_remove);
    autosave->written = TRUE;
    queue_chore(autosave->slot, autosave->window);
}

static void on_timer(gpointer autosave)
{
    ((Autosave *)autosave)->timer = 0;
    write_now(autosave);
}

static void forget(Autosave *autosave)
{
    g_clear_handle_id(&autosave->timer, g_source_remove);
    if (autosave->written)
        queue_chore(autosave->slot, NULL);
    autosave->written = FALSE;
}

static void on_changed(OrtWindow *window, guint change, OrtDocument *document)
{
    Autosave *autosave = g_object_get_data(G_OBJECT(window), "autosave");
    /* Playback changes the scene all the time, and is no work of the user's. */
    guint delay = ort_document_is_playing(document) && autosave && autosave->written ? 20 * DELAY_MS
                                                                                     : DELAY_MS;

    if (autosave && !ort_document_is_modified(document))
        forget(autosave);
    else if (autosave && change != ORT_CHANGED_CAMERA && !autosave->timer)
        autosave->timer = g_timeout_add_once(delay, on_timer, autosave);
}

static void on_closed(GtkApplication *application, GObject *window)
{
    g_autofree Autosave *autosave = g_object_steal_data(window, "autosave");

    if (autosave) {
        forget(autosave);
        slot_unref(autosave->slot);
    }
}

void ort_recovery_follow(OrtWindow *window)
{
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(window));
    g_autofree char *name = g_uuid_string_random();
    Autosave *autosave = g_new(Autosave, 1);

    *autosave = (Autosave){window, slot_new(name)};
    g_object_set_data(G_OBJECT(window), "autosave", autosave);
    g_signal_connect_object(ort_window_get_document(window), "changed", G_CALLBACK(on_changed),
                            window, G_CONNECT_SWAPPED);
    g_signal_handlers_disconnect_by_func(application, on_closed, NULL);
    g_signal_connect(application, "window-removed", G_CALLBACK(on_closed), NULL);
}

void ort_recovery_finish(GtkApplication *application)
{
    for (GList *window = gtk_application_get_windows(application); window; window = window->next) {
        Autosave *autosave = g_object_get_data(window->data, "autosave");
        if (autosave && autosave->timer)
            write_now(autosave);
    }
    if (writer)
        g_thread_pool_free(g_steal_pointer(&writer), FALSE, TRUE);
}

/* NULL if the record lacks it. */
static char *read_record(const Slot *slot, const char *key)
{
    g_autofree char *path = g_strconcat(slot->stem, RECORD, NULL);
    g_autoptr(GKeyFile) record = g_key_file_new();

    g_key_file_load_from_file(record, path, G_KEY_FILE_NONE, NULL);
    return g_key_file_get_string(record, GROUP, key, NULL);
}

static void recover_one(OrtWindow *asker, Slot *slot)
{
    g_autoptr(GFile) copy = slot_get_scene(slot);
    g_autofree char *name = read_record(slot, "name");
    g_autofree char *uri = read_record(slot, "uri");
    g_autofree char *stamp = read_record(slot, "stamp");
    g_autoptr(GFile) file = uri && stamp ? g_file_new_for_uri(uri) : NULL;
    g_auto(OrtLoading) loading = {.forgiving = TRUE};
    g_autoptr(GError) error = NULL;
    OrtScene *scene = ort_scene_load(copy, ort_kinds, &loading, &error);

    if (!scene) {
        ort_window_show_error(asker, _("The work could not be recovered"), error);
        return;
    }
    OrtDocument *document = ort_document_new(scene, NULL);
    ort_document_set_file(document, file, stamp);
    ort_document_set_modified(document);
    OrtWindow *window = ort_show_document(gtk_window_get_application(GTK_WINDOW(asker)), document,
                                          name ? name : _("Untitled"));

    /* The window takes over the slot, so the work is on the disk throughout. */
    Autosave *autosave = g_object_get_data(G_OBJECT(window), "autosave");
    slot_unref(autosave->slot);
    autosave->slot = g_atomic_rc_box_acquire(slot);
    autosave->written = TRUE;
    ort_window_note(window, _("Recovered; it is not saved yet"), FALSE);
}

static void recover(OrtWindow *window, gpointer data)
{
    const GPtrArray *slots = data;

    for (guint i = 0; i < slots->len; i++)
        recover_one(window, g_ptr_array_index(slots, i));
}

static void discard(OrtWindow *window, gpointer data)
{
    const GPtrArray *slots = data;

    for (guint i = 0; i < slots->len; i++)
        queue_chore(g_ptr_array_index(slots, i), NULL);
}

/* Locks them, so that no other copy of the program offers them too. */
static GPtrArray *list_orphans(void)
{
    GPtrArray *slots = g_ptr_array_new_with_free_func(slot_unref);
    g_autofree char *folder = find_folder();
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);

    for (const char *entry; entries && (entry = g_dir_read_name(entries));) {
        g_autofree char *name = ort_name_stem(entry, SCENE);
        Slot *slot = slot_new(name);
        if (g_str_has_suffix(entry, SCENE) && slot_lock(slot, O_CREAT))
            g_ptr_array_add(slots, slot);
        else
            slot_unref(slot);
    }
    return slots;
}

void ort_recovery_offer(OrtWindow *window)
{
    static const OrtAnswer answers[] = {{N_("_Later")},
                                        {N_("_Discard"), discard, ADW_RESPONSE_DESTRUCTIVE},
                                        {N_("_Recover"), recover, ADW_RESPONSE_SUGGESTED},
                                        {NULL}};
    static gboolean offered;
    g_autoptr(GPtrArray) slots = offered ? g_ptr_array_new() : list_orphans();
    g_autoptr(GString) body =
        g_string_new(ngettext("Orthant stopped before this scene was saved:",
                              "Orthant stopped before these scenes were saved:", slots->len));

    offered = TRUE;
    for (guint i = 0; i < slots->len; i++) {
        g_autofree char *name = read_record(g_ptr_array_index(slots, i), "name");
        g_string_append_printf(body, "\n%s", name ? name : _("Untitled"));
    }
    if (slots->len > 0)
        ort_ask(window, _("Recover unsaved work?"), body->str, answers, g_ptr_array_ref(slots),
                (GDestroyNotify)g_ptr_array_unref);
}
