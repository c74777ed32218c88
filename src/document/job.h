/* Jobs: the questions that a kind answers on the command line. */
#pragma once

#include "base/output.h"
#include "base/progress.h"
#include "document/writer.h"

typedef struct OrtScene OrtScene;

#define ORT_MAX_JOB_OPTIONS 8

typedef struct {
    /* NULL ends a table. */
    const char *name;
    const char *summary;
    /* What its value is called in the help, or NULL if it takes none. */
    const char *placeholder;
} OrtJobOption;

/* What `orthant-cli` was asked of a job. */
typedef struct {
    const char *path;
    /* NULL without -o. */
    const char *output;
    /* Takes what the job writes there. Its caller commits that. */
    OrtOutput *files;
    /* Those after the file. */
    char **words;
    gboolean count;
    /* 0 for all the processors. */
    int threads;
    /* Whether the scene will be written afterwards. */
    gboolean writes;
    /* By the job's own options: whether one without a value was given, or all the values given. */
    struct {
        gboolean given;
        char **values;
    } options[ORT_MAX_JOB_OPTIONS];
    OrtProgress *progress;
    /* May be NULL. */
    GCancellable *cancellable;
} OrtJobRequest;

typedef enum {
    /* Words follow the file. */
    ORT_JOB_WORDS = 1 << 0,
    /* It takes --threads, and either --count or -o. */
    ORT_JOB_SEARCHES = 1 << 1,
    /* It reads the file itself, and is given no scene. */
    ORT_JOB_RAW = 1 << 2,
    /* It writes to -o itself; with the second, that is required. */
    ORT_JOB_MAY_WRITE = 1 << 3,
    ORT_JOB_WRITES = 1 << 4,
    ORT_JOB_THREADS = 1 << 5,
    /* It reports its progress, as one that searches does. */
    ORT_JOB_SLOW = 1 << 6,
    /* A scene of another kind is given to the command "source" of a new one. */
    ORT_JOB_ADOPTS = 1 << 7,
    /* It takes no file, and talks on standard input and output. It is given no scene or result. */
    ORT_JOB_SERVES = 1 << 8,
} OrtJobForm;

/* Work that answers a question about a scene, offered as an `orthant-cli` command. */
typedef struct {
    /* NULL ends a table. */
    const char *name;
    const char *synopsis;
    const char *summary;
    gboolean (*run)(OrtScene *scene, OrtJobRequest *request, OrtWriter *result, GError **error);
    OrtJobForm form;
    /* May be NULL. */
    const OrtJobOption *options;
    /* If set, File > Export As offers it too, and runs it on the window's scene. It asks for a
     * folder to write into; or with a suffix, for such a file to read and one to write. */
    const char *label;
    const char *suffix;
} OrtJob;
