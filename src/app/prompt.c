#include "app/prompt.h"

#include "config.h"

typedef struct {
    GtkWindow *window;
    GtkEditable *entry;
    GtkLabel *message;
    OrtDocument *document;
    const OrtCommand *command;
} Prompt;

static void run(Prompt *prompt)
{
    g_autofree char *line =
        g_strjoin("=", prompt->command->name, gtk_editable_get_text(prompt->entry), NULL);
    g_autoptr(GError) error = NULL;

    if (ort_document_run(prompt->document, line, &error)) {
        gtk_window_close(prompt->window);
        return;
    }
    gtk_label_set_text(prompt->message, error->message);
    gtk_widget_add_css_class(GTK_WIDGET(prompt->message), "error");
}

void ort_prompt_show(GtkWindow *parent, OrtDocument *document, const OrtCommand *command)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(ORT_RESOURCES "/ui/prompt.ui");
    g_autofree char *value = ort_scene_get(ort_document_get_scene(document), command->name, NULL);
    g_autofree char *form =
        command->example
            ? g_strdup_printf(_("Type %s, such as %s"), command->argument, command->example)
            : g_strdup_printf(_("Type %s"), command->argument ? command->argument : _("a value"));
    Prompt *prompt = g_new(Prompt, 1);

    /* The prompt is modal and goes with its parent, which holds the document. */
    *prompt = (Prompt){GTK_WINDOW(gtk_builder_get_object(builder, "window")),
                       GTK_EDITABLE(gtk_builder_get_object(builder, "entry")),
                       GTK_LABEL(gtk_builder_get_object(builder, "message")), document, command};
    g_object_set_data_full(G_OBJECT(prompt->window), "prompt", prompt, g_free);
    g_signal_connect_swapped(gtk_builder_get_object(builder, "run"), "clicked", G_CALLBACK(run),
                             prompt);
    g_signal_connect_swapped(prompt->entry, "activate", G_CALLBACK(run), prompt);
    gtk_label_set_text(prompt->message, form);
    gtk_editable_set_text(prompt->entry, value ? value : "");
    gtk_window_set_title(prompt->window, _(command->label));
    gtk_window_set_transient_for(prompt->window, parent);
    gtk_window_present(prompt->window);
    gtk_widget_grab_focus(GTK_WIDGET(prompt->entry));
}
