#include "app/dialogs/prompt.h"

#include "app/panels/field-styles.h"
#include "app/window/widgets.h"
#include "base/error.h"
#include "config.h"
#include "document/call.h"
#include "document/running.h"

G_DECLARE_FINAL_TYPE(OrtPrompt, ort_prompt, ORT, PROMPT, GtkWindow)

struct _OrtPrompt {
    GtkWindow parent_instance;
    GtkEditable *entry;
    GtkLabel *message;
    GtkGrid *questions;
    GtkWidget *run;
    /* The prompt is modal and goes with its parent, which holds the document. */
    OrtDocument *document;
    const OrtCommand *command;
};

G_DEFINE_FINAL_TYPE(OrtPrompt, ort_prompt, GTK_TYPE_WINDOW)

#define MOST_QUESTIONS 8

static char *read_answers(const OrtPrompt *self)
{
    int answers[MOST_QUESTIONS];

    for (int i = 0; self->command->questions[i].label; i++)
        answers[i] = (int)gtk_drop_down_get_selected(
            GTK_DROP_DOWN(gtk_grid_get_child_at(self->questions, 1, i)));
    return ort_value_answers(self->command->questions, answers);
}

/* In place of the entry. `value` holds the present answers. */
static void show_questions(const OrtPrompt *self, char *value)
{
    int answers[MOST_QUESTIONS] = {0};

    ort_call_answers(&(OrtCall){self->command, .value = value}, answers, NULL);
    for (int i = 0; self->command->questions[i].label; i++) {
        const OrtQuestion *question = &self->command->questions[i];
        GtkWidget *choice = ort_choices_new(question->choices);
        gtk_drop_down_set_selected(GTK_DROP_DOWN(choice), answers[i]);
        gtk_widget_set_hexpand(choice, TRUE);
        ort_widget_set_label(choice, _(question->label));
        gtk_grid_attach(
            self->questions,
            g_object_new(GTK_TYPE_LABEL, "label", _(question->label), "xalign", 0.0, NULL), 0, i, 1,
            1);
        gtk_grid_attach(self->questions, choice, 1, i, 1, 1);
    }
    gtk_button_set_label(GTK_BUTTON(self->run), _("_Start"));
    gtk_widget_set_visible(GTK_WIDGET(self->questions), TRUE);
    gtk_widget_set_visible(GTK_WIDGET(self->entry), FALSE);
    gtk_label_set_text(self->message, "");
}

static void run(OrtPrompt *self)
{
    g_autofree char *value = self->command->questions
                                 ? read_answers(self)
                                 : g_strdup(gtk_editable_get_text(self->entry));
    g_autofree char *line = g_strjoin("=", self->command->name, value, NULL);
    g_autoptr(GError) error = NULL;

    if (ort_document_run(self->document, line, &error)) {
        gtk_window_close(GTK_WINDOW(self));
        return;
    }
    gtk_label_set_text(self->message, error->message);
    gtk_widget_add_css_class(GTK_WIDGET(self->message), "error");
}

void ort_prompt_show(GtkWindow *parent, OrtDocument *document, const OrtCommand *command)
{
    g_autofree char *value = ort_scene_get(ort_document_get_scene(document), command->name, NULL);
    g_autofree char *form =
        command->example
            ? g_strdup_printf(_("Type %s, such as %s"), command->argument, command->example)
            : g_strdup_printf(_("Type %s"), command->argument ? command->argument : _("a value"));
    OrtPrompt *self = g_object_new(ort_prompt_get_type(), "title", _(command->label),
                                   "transient-for", parent, NULL);

    self->document = document;
    self->command = command;
    gtk_label_set_text(self->message, form);
    gtk_editable_set_text(self->entry, value ? value : "");
    if (command->questions)
        show_questions(self, value);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(command->questions ? self->run : GTK_WIDGET(self->entry));
}

static void ort_prompt_class_init(OrtPromptClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    gtk_widget_class_set_template_from_resource(widget_class, ORT_RESOURCES "/ui/prompt.ui");
    gtk_widget_class_bind_template_child(widget_class, OrtPrompt, entry);
    gtk_widget_class_bind_template_child(widget_class, OrtPrompt, message);
    gtk_widget_class_bind_template_child(widget_class, OrtPrompt, questions);
    gtk_widget_class_bind_template_child(widget_class, OrtPrompt, run);
}

static void ort_prompt_init(OrtPrompt *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_swapped(self->run, "clicked", G_CALLBACK(run), self);
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(run), self);
}
