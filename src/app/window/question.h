/* A modal question with a few answers. */
#pragma once

#include <adwaita.h>

#include "app/window/window.h"

typedef struct {
    /* Untranslated. NULL ends a list. */
    const char *label;
    /* NULL does nothing. */
    void (*then)(OrtWindow *window, gpointer data);
    AdwResponseAppearance appearance;
} OrtAnswer;

/* Esc gives the first answer, and Enter the suggested one. `answers` must be static, and `data`
 * lasts until the question is answered. */
GtkWindow *ort_ask(OrtWindow *window, const char *heading, const char *body,
                   const OrtAnswer *answers, gpointer data, GDestroyNotify free_data);

/* With Close as the only answer. */
void ort_window_show_message(OrtWindow *window, const char *heading, const char *body);
void ort_window_show_error(OrtWindow *window, const char *heading, const GError *error);
