#include "app/application.h"

#include <glib-unix.h>
#include <libpanel.h>

#include "app/dialogs/cards.h"
#include "app/dialogs/manual.h"
#include "app/dialogs/preferences.h"
#include "app/dialogs/shortcuts.h"
#include "app/files/welcome.h"
#include "app/opening.h"
#include "app/panels/chart.h"
#include "app/panels/fact.h"
#include "app/panels/field-row.h"
#include "app/panels/field.h"
#include "app/panels/form.h"
#include "app/panels/matrix-view.h"
#include "app/panels/picker.h"
#include "app/panels/report-view.h"
#include "app/panels/tree-chart.h"
#include "app/panels/when.h"
#include "app/recovery.h"
#include "app/viewport/workspace.h"
#include "app/window/lesson-bar.h"
#include "app/window/note-bar.h"
#include "app/window/settings.h"
#include "app/window/work-bar.h"
#include "app/workbench.h"
#include "base/error.h"
#include "config.h"
#include "kinds/kinds.h"

static void show_about(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(ORT_RESOURCES "/ui/about.ui");
    AdwAboutWindow *about = ADW_ABOUT_WINDOW(gtk_builder_get_object(builder, "about"));

    adw_about_window_set_version(about, ORT_VERSION);
    gtk_window_set_transient_for(GTK_WINDOW(about), gtk_application_get_active_window(application));
    gtk_window_present(GTK_WINDOW(about));
}

/* NULL on the welcome page. */
static const OrtKind *find_kind(GtkApplication *application)
{
    GtkWindow *window = gtk_application_get_active_window(application);
    OrtDocument *document = window ? ort_window_get_document(ORT_WINDOW(window)) : NULL;

    return document ? ort_document_get_scene(document)->kind : NULL;
}

static void show_shortcuts(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    ort_shortcuts_show(gtk_application_get_active_window(application), find_kind(application));
}

static void show_manual(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    const OrtKind *kind = find_kind(application);
    ort_manual_show(gtk_application_get_active_window(application), kind ? kind->name : "window");
}

static void show_preferences(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    ort_preferences_show(gtk_application_get_active_window(application));
}

static void show_welcome(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    gtk_window_present(GTK_WINDOW(ort_workbench_new(application)));
}

/* Each window with unsaved work asks its own question. */
static void quit(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));

    for (GList *window = windows; window; window = window->next)
        gtk_window_close(window->data);
}

/* As at the end of a session: nobody can be asked, so unsaved work is left to be recovered. */
static gboolean on_terminated(gpointer application)
{
    g_application_quit(application);
    return G_SOURCE_CONTINUE;
}

static void apply_style(GSettings *settings)
{
    /* The schema's values are those of AdwColorScheme. */
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       g_settings_get_enum(settings, "style"));
}

static void on_startup(GApplication *application)
{
    static const GActionEntry actions[] = {
        {"about", show_about},     {"shortcuts", show_shortcuts},
        {"manual", show_manual},   {"preferences", show_preferences},
        {"welcome", show_welcome}, {"quit", quit}};
    g_autoptr(GAction) style = g_settings_create_action(ort_settings(), "style");
    g_autoptr(GAction) ctrl_fine = g_settings_create_action(ort_settings(), "ctrl-fine-step");

    g_unix_signal_add(SIGTERM, on_terminated, application);
    g_unix_signal_add(SIGHUP, on_terminated, application);
    g_unix_signal_add(SIGINT, on_terminated, application);
    /* A quota on file sizes then fails the save, and not the program. */
    (void)signal(SIGXFSZ, SIG_IGN);
    panel_init();
    g_action_map_add_action(G_ACTION_MAP(application), ctrl_fine);
    g_type_ensure(ORT_TYPE_CARDS);
    g_type_ensure(ORT_TYPE_CHART);
    g_type_ensure(ORT_TYPE_FIELD);
    g_type_ensure(ORT_TYPE_WORK_BAR);
    g_type_ensure(ORT_TYPE_MATRIX_VIEW);
    g_type_ensure(ORT_TYPE_NOTE_BAR);
    g_type_ensure(ORT_TYPE_PICKER);
    g_type_ensure(ORT_TYPE_REPORT_VIEW);
    g_type_ensure(ORT_TYPE_TREE_CHART);
    g_type_ensure(ORT_TYPE_FACT);
    g_type_ensure(ORT_TYPE_FIELD_ROW);
    g_type_ensure(ORT_TYPE_FORM);
    g_type_ensure(ORT_TYPE_LESSON_BAR);
    g_type_ensure(ORT_TYPE_WHEN);
    g_type_ensure(ORT_TYPE_WORKSPACE);
    g_type_ensure(ORT_TYPE_WELCOME);
    gtk_window_set_default_icon_name(ORT_APP_ID);
    g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                    application);
    g_action_map_add_action(G_ACTION_MAP(application), style);
    g_signal_connect(ort_settings(), "changed::style", G_CALLBACK(apply_style), NULL);
    apply_style(ort_settings());
}

static void on_window_added(GtkApplication *application, OrtWindow *window)
{
    ort_opening_add_actions(window);
}

static void on_shutdown(GtkApplication *application)
{
    for (GList *window = gtk_application_get_windows(application); window; window = window->next)
        if (ort_workbench_get_autosave(window->data))
            ort_autosave_flush(ort_workbench_get_autosave(window->data));
    ort_tasks_wait_in_order();
}

static void on_activate(GApplication *application)
{
    show_welcome(NULL, NULL, application);
    ort_recovery_offer(ORT_WINDOW(gtk_application_get_active_window(GTK_APPLICATION(application))));
}

static void on_open(GApplication *application, GFile **files, int count, const char *hint)
{
    for (int i = 0; i < count; i++)
        ort_open_file(GTK_APPLICATION(application), files[i], NULL);
}

static int on_command_line(GApplication *application, GApplicationCommandLine *line)
{
    g_auto(GStrv) words = g_application_command_line_get_arguments(line, NULL);
    const char *title = NULL;

    g_variant_dict_lookup(g_application_command_line_get_options_dict(line),
                          ort_kinds_find_chooser()->name, "&s", &title);
    if (g_strv_length(words) < 2)
        g_application_activate(application);
    for (guint i = 1; i < g_strv_length(words); i++) {
        g_autoptr(GFile) file = g_application_command_line_create_file_for_arg(line, words[i]);
        if (!g_str_equal(words[i], "--"))
            ort_open_file(GTK_APPLICATION(application), file, title);
    }
    return 0;
}

static int on_local_options(GApplication *application, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("orthant %s\n", ORT_VERSION);
    return 0;
}

GApplication *ort_application_new(void)
{
    GApplication *application = G_APPLICATION(adw_application_new(
        ORT_APP_ID, G_APPLICATION_HANDLES_OPEN | G_APPLICATION_HANDLES_COMMAND_LINE));
    const OrtJobOption *chooser = ort_kinds_find_chooser();

    g_application_add_main_option(application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                  _("Print the version"), NULL);
    g_application_add_main_option(application, chooser->name, 0, G_OPTION_FLAG_NONE,
                                  G_OPTION_ARG_STRING, _(chooser->summary), chooser->placeholder);
    g_application_set_option_context_parameter_string(application, _("[FILE…]"));
    g_signal_connect(application, "handle-local-options", G_CALLBACK(on_local_options), NULL);
    g_signal_connect(application, "startup", G_CALLBACK(on_startup), NULL);
    g_signal_connect(application, "shutdown", G_CALLBACK(on_shutdown), NULL);
    g_signal_connect(application, "window-added", G_CALLBACK(on_window_added), NULL);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
    g_signal_connect(application, "command-line", G_CALLBACK(on_command_line), NULL);
    g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
    return application;
}
