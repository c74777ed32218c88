#include "app/dialogs/prompt.h"

#include "app/panels/field.h"
#include "config.h"

typedef struct {
    GtkWindow *window;
    GtkEditable *entry;
    GtkLabel *message;
    GtkGrid *questions;
    OrtDocument *document;
    const OrtCommand *command;
} Prompt;

#define MOST_QUESTIONS 8

static char *read_answers(const Prompt *prompt)
{
    int answers[MOST_QUESTIONS];

    for (int i = 0; prompt->command->questions[i].label; i++)
        answers[i] = (int)gtk_drop_down_get_selected(
            GTK_DROP_DOWN(gtk_grid_get_child_at(prompt->questions, 1, i)));
    return ort_value_answers(prompt->command->questions, answers);
}

/* In place of the entry. `value` holds the present answers. */
static void put_questions(const Prompt *prompt, char *value)
{
    int answers[MOST_QUESTIONS] = {0};

    ort_call_answers(&(OrtCall){prompt->command, .value = value}, answers, NULL);
    for (int i = 0; prompt->command->questions[i].label; i++) {
        const OrtQuestion *question = &prompt->command->questions[i];
        GtkWidget *choice = ort_choices_new(question->choices);
        gtk_drop_down_set_selected(GTK_DROP_DOWN(choice), answers[i]);
        gtk_widget_set_hexpand(choice, TRUE);
        ort_widget_set_label(choice, _(question->label));
        gtk_grid_attach(
            prompt->questions,
            g_object_new(GTK_TYPE_LABEL, "label", _(question->label), "xalign", 0.0, NULL), 0, i, 1,
            1);
        gtk_grid_attach(prompt->questions, choice, 1, i, 1, 1);
    }
    gtk_widget_set_visible(GTK_WIDGET(prompt->questions), TRUE);
    gtk_widget_set_visible(GTK_WIDGET(prompt->entry), FALSE);
    gtk_label_set_text(prompt->message, "");
}

static void run(Prompt *prompt)
{
    g_autofree char *value = prompt->command->questions
                                 ? read_answers(prompt)
                                 : g_strdup(gtk_editable_get_text(prompt->entry));
    g_autofree char *line = g_strjoin("=", prompt->command->name, value, NULL);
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
                       GTK_LABEL(gtk_builder_get_object(builder, "message")),
                       GTK_GRID(gtk_builder_get_object(builder, "questions")),
                       document,
                       command};
    g_object_set_data_full(G_OBJECT(prompt->window), "prompt", prompt, g_free);
    g_signal_connect_swapped(gtk_builder_get_object(builder, "run"), "clicked", G_CALLBACK(run),
                             prompt);
    g_signal_connect_swapped(prompt->entry, "activate", G_CALLBACK(run), prompt);
    gtk_label_set_text(prompt->message, form);
    gtk_editable_set_text(prompt->entry, value ? value : "");
    if (command->questions)
        put_questions(prompt, value);
    gtk_window_set_title(prompt->window, _(command->label));
    gtk_window_set_transient_for(prompt->window, parent);
    gtk_window_present(prompt->window);
    gtk_widget_grab_focus(
        GTK_WIDGET(gtk_builder_get_object(builder, command->questions ? "run" : "entry")));
}
