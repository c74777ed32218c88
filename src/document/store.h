/* The files that a model names, as they were last read: WADs, models and textures. The store is no
 * part of the history, so Undo never brings back what a file once held. */
#pragma once

#include <glib.h>

/* A sort of linked file. What it loads is counted and immutable. */
typedef struct {
    /* Several paths may make one thing. NULL without an error is a file that is missing. */
    gpointer (*load)(const char *const *paths, GError **error);
    gpointer (*ref)(gpointer file);
    GDestroyNotify unref;
} OrtFileType;

typedef struct OrtStore OrtStore;

OrtStore *ort_store_new(void);

/* The copy shares the files. */
OrtStore *ort_store_copy(const OrtStore *store);
void ort_store_free(OrtStore *store);

/* Takes a file that has been read already. */
void ort_store_add(OrtStore *store, const OrtFileType *type, const char *const *paths,
                   gpointer file);

/* Reads the file if it is not here yet, and marks it as in use. The result belongs to the store. It
 * is NULL for a file that is missing, and with the error for one that is unreadable. */
gpointer ort_store_get(OrtStore *store, const OrtFileType *type, const char *const *paths,
                       GError **error);

/* Makes every file be read again when it is next asked for. */
void ort_store_forget(OrtStore *store);

/* Mark and sweep: the files that nobody asks for between these two calls are let go. */
void ort_store_unmark(OrtStore *store);
void ort_store_sweep(OrtStore *store);
