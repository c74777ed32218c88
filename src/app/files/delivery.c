#include "app/files/delivery.h"

#include "app/window/question.h"
#include "base/error.h"
#include "document/saving.h"

#define MOST_NAMES_SHOWN 6

typedef struct {
    OrtOutput *output;
    char *note;
} Delivery;

static void free_delivery(gpointer data)
{
    Delivery *delivery = data;

    ort_output_free(delivery->output);
    g_free(delivery->note);
    g_free(delivery);
}

OrtOutput *ort_delivery_begin(OrtWindow *window)
{
    OrtDocument *document = ort_window_get_document(window);
    GFile *file = ort_document_get_file(document);

    return ort_scene_begin_output(ort_document_get_scene(document),
                                  file ? g_file_peek_path(file) : NULL);
}

/* One to a line. */
static char *list_first(const GPtrArray *texts)
{
    GString *list = g_string_new(NULL);

    for (guint i = 0; i < MIN(texts->len, MOST_NAMES_SHOWN); i++)
        g_string_append_printf(list, "%s%s", i ? "\n" : "", (char *)g_ptr_array_index(texts, i));
    if (texts->len > MOST_NAMES_SHOWN)
        g_string_append_printf(list, _("\nand %u more"), texts->len - MOST_NAMES_SHOWN);
    return g_string_free(list, FALSE);
}

static void commit(OrtWindow *window, gpointer data)
{
    const Delivery *delivery = data;
    g_autofree char *warnings = list_first(ort_output_get_warnings(delivery->output));
    g_autoptr(GError) error = NULL;
    gboolean done = ort_output_commit(delivery->output, &error);

    if (!ort_window_is_open(window))
        return;
    if (!done)
        ort_window_show_error(window, _("The scene was not exported"), error);
    else if (*warnings)
        ort_window_show_message(window, delivery->note, warnings);
    else
        ort_window_note(window, delivery->note, FALSE);
}

void ort_delivery_finish(OrtWindow *window, OrtOutput *output, gboolean into_folder,
                         const char *note)
{
    static const OrtAnswer answers[] = {
        {.label = N_("_Cancel")},
        {.label = N_("_Replace"), .then = commit, .appearance = ADW_RESPONSE_DESTRUCTIVE},
        {NULL}};
    g_autoptr(GPtrArray) replaced = ort_output_list_replaced(output);
    g_autofree char *names = list_first(replaced);
    Delivery *delivery = g_new(Delivery, 1);

    *delivery = (Delivery){output, g_strdup(note)};
    if (!into_folder || replaced->len == 0) {
        commit(window, delivery);
    } else if (ort_window_is_open(window)) {
        ort_ask(window, _("Replace the files in that folder?"), names, answers, delivery,
                free_delivery);
        return;
    }
    free_delivery(delivery);
}
