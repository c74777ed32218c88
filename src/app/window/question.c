#include "app/window/question.h"

#include "base/error.h"

typedef struct {
    /* Weak. */
    OrtWindow *window;
    const OrtAnswer *answers;
    gpointer data;
    GDestroyNotify free_data;
} Question;

static void free_question(gpointer data, GClosure *closure)
{
    Question *question = data;

    g_clear_weak_pointer(&question->window);
    if (question->free_data)
        question->free_data(question->data);
    g_free(question);
}

static void on_answer(GtkWindow *dialog, const char *response, Question *question)
{
    OrtWindow *window = question->window;
    const OrtAnswer *answer = question->answers;

    /* It fades out, and may outlive the window or be answered again. */
    gtk_window_set_transient_for(dialog, NULL);
    g_clear_weak_pointer(&question->window);
    while (answer->label && !g_str_equal(answer->label, response))
        answer++;
    if (answer->then && window && ort_window_is_open(window))
        answer->then(window, question->data);
}

GtkWindow *ort_ask(OrtWindow *window, const char *heading, const char *body,
                   const OrtAnswer *answers, gpointer data, GDestroyNotify free_data)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(window), heading, body));
    Question *question = g_new(Question, 1);

    for (const OrtAnswer *answer = answers; answer->label; answer++) {
        adw_message_dialog_add_response(dialog, answer->label, _(answer->label));
        adw_message_dialog_set_response_appearance(dialog, answer->label, answer->appearance);
        if (answer == answers || answer->appearance == ADW_RESPONSE_SUGGESTED)
            adw_message_dialog_set_default_response(dialog, answer->label);
    }
    adw_message_dialog_set_close_response(dialog, answers->label);
    *question = (Question){.answers = answers, .data = data, .free_data = free_data};
    g_set_weak_pointer(&question->window, window);
    g_signal_connect_data(dialog, "response", G_CALLBACK(on_answer), question, free_question,
                          G_CONNECT_DEFAULT);
    gtk_window_present(GTK_WINDOW(dialog));
    return GTK_WINDOW(dialog);
}

void ort_window_show_message(OrtWindow *window, const char *heading, const char *body)
{
    static const OrtAnswer answers[] = {{.label = N_("_Close")}, {NULL}};
    ort_ask(window, heading, body, answers, NULL, NULL);
}

void ort_window_show_error(OrtWindow *window, const char *heading, const GError *error)
{
    ort_window_show_message(window, heading, error->message);
}
