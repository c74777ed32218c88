/* Other programs' formats, as a kind offers them. */
#pragma once

#include "base/files.h"
#include "document/job.h"

typedef struct OrtImporter OrtImporter;
typedef struct OrtScene OrtScene;

struct OrtImporter {
    /* Without its dot, for file choosers; several have spaces between them. The format's exporter
     * has it as its name. */
    const char *suffix;
    gboolean (*sniff)(const OrtSource *source);
    /* The titles of the figures or games in it; there is at least one. NULL if its files hold only
     * one. */
    GPtrArray *(*list)(const OrtSource *source, GError **error);
    /* The model of one of them, from 0. What it has to leave out goes into `warnings`. */
    gpointer (*load)(const OrtSource *source, int index, GPtrArray *warnings, GError **error);
    /* For a model that only names the file: reads it into the store, and starts the session. May be
     * NULL. */
    gboolean (*open)(OrtScene *scene, const OrtSource *source, GPtrArray *warnings, GError **error);
    /* Whether its files are not text, and are known without decoding them. */
    gboolean binary;
    /* Whether the first entry opens unasked, because the scene lists the others. */
    gboolean opens_first;
    /* A limit on its files' size, below that of all files; or 0. */
    int most_mib;
    /* An option of the command line that chooses an entry by its title. May be NULL. */
    const OrtJobOption *chooser;
};

typedef struct {
    /* For --format and the window's "export" action. */
    const char *name;
    const char *label;
    const char *extension;
    /* Adds a GBytes for each file. Several are numbered: STEM-1.stl, STEM-2.stl. */
    gboolean (*write)(const OrtScene *scene, const char *stem, GPtrArray *files, GError **error);
    /* If set, there are two files, and the second is STEM with this extension. */
    const char *companion;
    /* Whether it is one file of text, which the Edit menu offers to copy. */
    gboolean copies;
    /* Whether it may write numbered files. */
    gboolean numbers;
    /* If Orthant reads the format: what is written must open with this. */
    const OrtImporter *importer;
    /* The file that the scene came from, with the scene in place of an entry, or after the last if
     * there is no such entry. It refuses to lose anything else. May be NULL. */
    GBytes *(*merge)(const OrtScene *scene, const OrtSource *old, int index, GError **error);
    /* Adds a sentence for each thing that the format's own programs will trip on. May be NULL. */
    void (*warn)(const OrtScene *scene, GPtrArray *warnings);
    /* The worst of those, which the window asks about first; or NULL. May be NULL. */
    char *(*caution)(const OrtScene *scene);
    /* The command line of another program that tries the written file. May be NULL. */
    char **(*launch)(const OrtScene *scene, const char *path, GError **error);
} OrtExporter;
