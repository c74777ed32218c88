/* A document's name and file, and whether it has changed since it was saved. */
#pragma once

#include "document/document.h"

/* Called on the main loop. `failure` is NULL if it went well. */
typedef void (*OrtSaved)(GFile *file, const GError *failure, gpointer data);

GFile *ort_document_get_file(OrtDocument *self);

/* Its name is its file's, or else its title. */
void ort_document_set_title(OrtDocument *self, const char *title);
char *ort_document_dup_name(OrtDocument *self);

/* The stamp (files.h) is that of the file as it was last read or written. Both may be NULL. */
void ort_document_set_file(OrtDocument *self, GFile *file, const char *stamp);
const char *ort_document_get_stamp(OrtDocument *self);

/* For a scene that is not what its file holds. */
void ort_document_set_modified(OrtDocument *self);

/* Whether steps were made or undone, or a setting was changed, since the last save. */
gboolean ort_document_is_modified(OrtDocument *self);

/* Saves the scene as it is now, while editing goes on. */
OrtTask *ort_document_start_saving(OrtDocument *self, GFile *file, OrtSaved saved, gpointer data);
