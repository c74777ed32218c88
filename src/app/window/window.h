/* What all rooms may ask of a main window: its document, its title and its status line. The
 * workbench is the window that puts the rooms together. */
#pragma once

#include <adwaita.h>

#include "document/document.h"

#define ORT_TYPE_WINDOW (ort_window_get_type())
G_DECLARE_DERIVABLE_TYPE(OrtWindow, ort_window, ORT, WINDOW, AdwApplicationWindow)

struct _OrtWindowClass {
    AdwApplicationWindowClass parent_class;
    /* Tells a screen reader what is selected and what just happened. */
    void (*announce)(OrtWindow *self, const char *text);
};

/* Replaces the welcome page, once and for good. */
void ort_window_show_document(OrtWindow *self, OrtDocument *document, GtkWidget *content);

/* NULL on the welcome page. */
OrtDocument *ort_window_get_document(OrtWindow *self);
const OrtScene *ort_window_get_scene(OrtWindow *self);
GtkWidget *ort_window_get_content(OrtWindow *self);

/* FALSE once it was closed. Whatever holds a reference across the main loop must ask. */
gboolean ort_window_is_open(OrtWindow *self);

/* The file's name, or else the document's title. */
char *ort_window_dup_name(OrtWindow *self);

/* Says what just happened, in the status line. */
void ort_window_note(OrtWindow *self, const char *text, gboolean bad);

void ort_window_toast(OrtWindow *self, const char *text);
/* Takes the toast. */
void ort_window_add_toast(OrtWindow *self, AdwToast *toast);

void ort_window_set_menus(OrtWindow *self, GMenuModel *menus);
void ort_window_set_presenting(OrtWindow *self, gboolean presenting);
