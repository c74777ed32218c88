#include "app/command-actions.h"

#include "app/dialogs/chooser.h"
#include "app/dialogs/entries.h"
#include "app/dialogs/gallery.h"
#include "app/dialogs/prompt.h"
#include "base/error.h"
#include "document/running.h"

static void activate_command(GSimpleAction *action, GVariant *argument, gpointer window)
{
    const char *name = g_action_get_name(G_ACTION(action));
    g_autofree char *line =
        g_strjoin("=", name, argument ? g_variant_get_string(argument, NULL) : NULL, NULL);

    ort_document_run(ort_window_get_document(window), line, NULL);
}

static void run_line(GSimpleAction *action, GVariant *line, gpointer window)
{
    ort_document_run(ort_window_get_document(window), g_variant_get_string(line, NULL), NULL);
}

static void run_on_file(OrtWindow *window, GFile *file, GtkFileChooser *chooser, gpointer data)
{
    const OrtCommand *command = data;
    g_autofree char *uri = g_file_get_uri(file);
    g_autofree char *line = g_strjoin("=", command->name, uri, NULL);

    ort_document_run(ort_window_get_document(window), line, NULL);
}

static void ask_for_file(OrtWindow *window, const OrtCommand *command)
{
    g_auto(GStrv) suffixes = g_strsplit(command->suffixes, " ", -1);
    GtkFileChooser *chooser =
        ort_chooser_new(window, _(command->label), GTK_FILE_CHOOSER_ACTION_OPEN,
                        _("Files that it reads"), (const char *const *)suffixes);

    ort_chooser_show(chooser, run_on_file, (gpointer)command, NULL);
}

typedef struct {
    OrtWindow *window;
    const OrtCommand *command;
    char *text;
} Paste;

static void free_paste(gpointer data)
{
    Paste *paste = data;

    g_object_unref(paste->window);
    g_free(paste->text);
    g_free(paste);
}

static void on_entry_chosen(GtkWindow *window, int number, gpointer data)
{
    const Paste *paste = data;
    g_autofree char *line =
        g_strdup_printf("%s-entry=%d:%s", paste->command->name, number, paste->text);

    ort_document_run(ort_window_get_document(paste->window), line, NULL);
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    Paste *paste = data;

    paste->text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    g_autoptr(GPtrArray) titles = paste->text && paste->command->list_entries
                                      ? paste->command->list_entries(paste->text)
                                      : NULL;
    g_autofree char *line = g_strconcat(paste->command->name, "=", paste->text, NULL);
    if (ort_window_is_open(paste->window) && titles && titles->len > 1) {
        ort_entries_show(GTK_WINDOW(paste->window), _("Choose What to Paste"), titles,
                         on_entry_chosen, paste, free_paste);
        return;
    }
    if (ort_window_is_open(paste->window))
        ort_document_run(ort_window_get_document(paste->window), line, NULL);
    free_paste(paste);
}

static void ask(GSimpleAction *action, GVariant *name, gpointer window)
{
    OrtDocument *document = ort_window_get_document(window);
    const OrtCommand *command = ort_commands_find(ort_document_get_scene(document)->kind->commands,
                                                  g_variant_get_string(name, NULL));
    const char *obstacle =
        command && command->obstacle ? command->obstacle(ort_document_get_scene(document)) : NULL;

    if (obstacle)
        ort_window_note(window, obstacle, TRUE);
    else if (command && ort_command_has(command, ORT_COMMAND_PASTES))
        gdk_clipboard_read_text_async(
            gtk_widget_get_clipboard(window), NULL, on_pasted,
            g_memdup2(&(Paste){.window = g_object_ref(window), .command = command}, sizeof(Paste)));
    else if (command && command->suffixes)
        ask_for_file(window, command);
    else if (command && (ort_command_needs_argument(command) || command->questions))
        ort_prompt_show(window, document, command);
}

static void show_gallery(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    ort_gallery_show(window);
}

/* What makes a menu item a check or a radio button; NULL for a plain one. */
static GVariant *state_of(const OrtScene *scene, const OrtCommand *command)
{
    gboolean is_switch = ort_command_has(command, ORT_COMMAND_SWITCH);
    g_autofree char *value =
        is_switch || command->choices ? ort_scene_get(scene, command->name, NULL) : NULL;

    if (!value)
        return NULL;
    return is_switch ? g_variant_new_boolean(g_str_equal(value, "on"))
                     : g_variant_new_string(value);
}

static void update_actions(GActionMap *window, guint change, OrtDocument *document)
{
    const OrtScene *scene = ort_document_get_scene(document);
    g_autoptr(GPtrArray) commands = ort_commands_list(scene->kind->commands);

    for (guint i = 0; i < commands->len; i++) {
        const OrtCommand *command = g_ptr_array_index(commands, i);
        GSimpleAction *action = G_SIMPLE_ACTION(g_action_map_lookup_action(window, command->name));
        GVariant *state = state_of(scene, command);
        if (state)
            g_simple_action_set_state(action, state);
        if (command->obstacle)
            g_simple_action_set_enabled(action, !command->obstacle(scene));
    }
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(window, "undo")),
                                ort_document_can_undo(document));
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(window, "redo")),
                                ort_document_can_redo(document));
}

void ort_command_actions_add(GtkApplicationWindow *window, OrtDocument *document)
{
    static const GActionEntry entries[] = {
        {"run", run_line, "s"}, {"ask", ask, "s"}, {"gallery", show_gallery}};
    const OrtScene *scene = ort_document_get_scene(document);
    g_autoptr(GPtrArray) commands = ort_commands_list(scene->kind->commands);

    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
    for (guint i = 0; i < commands->len; i++) {
        const OrtCommand *command = g_ptr_array_index(commands, i);
        const GVariantType *type =
            ort_command_needs_argument(command) ? G_VARIANT_TYPE_STRING : NULL;
        GVariant *state = state_of(scene, command);
        g_autoptr(GSimpleAction) action =
            state ? g_simple_action_new_stateful(command->name, type, state)
                  : g_simple_action_new(command->name, type);

        g_assert(!g_action_map_lookup_action(G_ACTION_MAP(window), command->name));
        g_signal_connect(action, "activate", G_CALLBACK(activate_command), window);
        g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
    }
    g_signal_connect_object(document, "changed", G_CALLBACK(update_actions), window,
                            G_CONNECT_SWAPPED);
    update_actions(G_ACTION_MAP(window), ORT_CHANGED_ANYTHING, document);
}
