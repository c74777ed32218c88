/* An export as a task: it works on a snapshot, shows its progress if it is slow, and then delivers
 * its files or fills the clipboard. */
#pragma once

#include "app/window/window.h"
#include "export/film.h"

typedef struct OrtExport OrtExport;

struct OrtExport {
    /* On a worker. It writes to `output`, or sets `copied`. */
    gboolean (*produce)(OrtExport *export, OrtTask *task, GError **error);
    /* NULL for the clipboard. */
    GFile *file;
    gboolean into_folder;
    /* Whichever of these `produce` needs. A still picture uses `film.picture`. */
    const OrtExporter *exporter;
    const OrtJob *job;
    char *input;
    OrtFilmOptions film;
    /* What the status line says afterwards; by default, that the file was exported. */
    char *note;

    /* Filled in by ort_export_start(). */
    OrtScene *scene;
    OrtOutput *output;
    GValue copied;
};

/* Takes the export's strings, and holds its file. */
void ort_export_start(OrtWindow *window, OrtExport export);
