/* A window shows the welcome page until it is given a document, and then keeps that one. */
#pragma once

#include <adwaita.h>

#include "app/panels/dock.h"
#include "document/document.h"

#define ORT_TYPE_WINDOW (ort_window_get_type())
G_DECLARE_FINAL_TYPE(OrtWindow, ort_window, ORT, WINDOW, AdwApplicationWindow)

OrtWindow *ort_window_new(GtkApplication *application);

/* `name` is what the document is called until it has a file. */
void ort_window_set_document(OrtWindow *self, OrtDocument *document, const char *name);

/* Both are NULL on the welcome page. */
OrtDocument *ort_window_get_document(OrtWindow *self);
OrtDock *ort_window_get_dock(OrtWindow *self);

/* The file's name, or else the name that the document was given. */
char *ort_window_dup_name(OrtWindow *self);

/* Says what just happened, in the status line. */
void ort_window_note(OrtWindow *self, const char *text, gboolean bad);

void ort_window_toast(OrtWindow *self, const char *text);
/* Takes the toast. */
void ort_window_add_toast(OrtWindow *self, AdwToast *toast);
void ort_window_show_error(OrtWindow *self, const char *heading, const GError *error);
