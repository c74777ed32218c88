#include "app/window/question.h"

static void on_answer(OrtWindow *window, const char *response, GObject *dialog)
{
    const OrtAnswer *answer = g_object_get_data(dialog, "answers");

    /* It fades out, and may outlive the window. */
    gtk_window_set_transient_for(GTK_WINDOW(dialog), NULL);
    g_signal_handlers_disconnect_by_func(dialog, on_answer, window);
    while (answer->label && !g_str_equal(answer->label, response))
        answer++;
    if (answer->then && gtk_window_get_application(GTK_WINDOW(window)))
        answer->then(window, g_object_get_data(dialog, "data"));
}

GtkWindow *ort_ask(OrtWindow *window, const char *heading, const char *body,
                   const OrtAnswer *answers, gpointer data, GDestroyNotify free_data)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(window), heading, body));

    for (const OrtAnswer *answer = answers; answer->label; answer++) {
        adw_message_dialog_add_response(dialog, answer->label, _(answer->label));
        adw_message_dialog_set_response_appearance(dialog, answer->label, answer->appearance);
        if (answer == answers || answer->appearance == ADW_RESPONSE_SUGGESTED)
            adw_message_dialog_set_default_response(dialog, answer->label);
    }
    adw_message_dialog_set_close_response(dialog, answers->label);
    g_object_set_data(G_OBJECT(dialog), "answers", (gpointer)answers);
    g_object_set_data_full(G_OBJECT(dialog), "data", data, free_data);
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_answer), window, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
    return GTK_WINDOW(dialog);
}
