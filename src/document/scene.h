/* A scene, and the interface that each kind of scene fills in. */
#pragma once

#include <gio/gio.h>

#include "base/output.h"
#include "document/assets.h"
#include "document/command.h"
#include "document/origin.h"
#include "document/report.h"
#include "lib/geometry/pose.h"

typedef struct OrtKind OrtKind;

struct OrtScene {
    const OrtKind *kind;
    /* The kind's own struct. */
    gpointer content;
    OrtView view;
    OrtLighting lighting;
    /* A few words shown with the scene: a GRefString, or NULL. */
    char *note;
    /* Immutable and shared: what every OrtExtra in the scene stands for. */
    GPtrArray *extras;
    OrtExtra root_extra;
    OrtExtra content_extra;
    /* Immutable and shared: its OrtOrigins. */
    GPtrArray *origins;
};

/* Everything besides the scene that decides a picture. None of it is saved. */
typedef struct {
    /* From 0. */
    int camera;
    float aspect;
    gboolean dark_style;
    OrtPick hover;
    /* During an animation: the scene that it began at, and how far it is, from 0 to 1. */
    const OrtScene *previous;
    double progress;
    /* From 0 to 1 during a celebration, and otherwise 0. */
    double celebration;
    /* From 0 to 1 and back while the user is active, and 0 at rest. */
    float pulse;
    /* For an animation or a sprite: a kind may leave out its aids to editing. */
    gboolean bare;
} OrtFrame;

typedef struct {
    OrtPick pick;
    /* Where the ray meets the picked thing. */
    vec3s point;
    OrtRay ray;
    /* From the picture's top left, in heights of the picture. */
    vec2s place;
    /* The way that the camera looks. */
    vec3s forward;
    /* From 0. */
    int camera;
    gboolean ctrl;
    gboolean alt;
    /* Whether this is where a drag ends. */
    gboolean released;
} OrtPointer;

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
    OrtProgress progress;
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

/* Another program's file, as the importers see it. */
typedef struct {
    const char *name;
    /* Already unpacked, if it was gzipped. */
    GBytes *bytes;
    /* Absolute, for a scene that will name the file; NULL if it is not a local one. */
    const char *path;
} OrtSource;

struct OrtImporter {
    /* Without its dot, for file choosers. The format's exporter has it as its name. */
    const char *suffix;
    gboolean (*sniff)(const OrtSource *source);
    /* The titles of the figures or games in it; there is at least one. NULL if its files hold only
     * one. */
    GPtrArray *(*list)(const OrtSource *source, GError **error);
    /* The content of one of them, from 0. What it has to leave out goes into `warnings`. */
    gpointer (*load)(const OrtSource *source, int index, GPtrArray *warnings, GError **error);
    /* Whether its files are not text, and are known without decoding them. */
    gboolean binary;
    /* Whether the first entry opens unasked, because the scene lists the others. */
    gboolean opens_first;
    /* A limit on its files' size, below that of all files; or 0. */
    int most_mib;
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
} OrtExporter;

/* The caller frees all four. */
typedef struct {
    char *title;
    char *description;
    /* The command line that brings it into a scene. */
    char *line;
    OrtScene *picture;
} OrtExhibit;

struct OrtKind {
    /* In files and on the command line. */
    const char *name;
    const char *label;

    /* Makes content from the kind's block, which may be absent. It returns content that can be
     * freed even if reading failed. */
    gpointer (*read)(const OrtValue *block);
    /* Writes the members of the block. */
    void (*write)(const OrtScene *scene, OrtWriter *writer);
    /* Copies share whatever is immutable, so the history can keep one for each step. */
    gpointer (*copy)(gconstpointer content);
    void (*free)(gpointer content);
    /* Works out what follows from the content. Called after reading, and after every step. */
    void (*derive)(OrtScene *scene);
    /* On undo and redo: carries what is not a step, such as the selection, into the restored scene.
     */
    void (*keep_settings)(OrtScene *restored, const OrtScene *present);

    /* Tables; this list and those below end with NULL. */
    const OrtCommand *const *commands;
    /* A command with work that the window should start unasked, or NULL. If it is a step, it joins
     * the one before, so that Undo takes back both. May be NULL. */
    const char *(*follow_up)(const OrtScene *scene);
    /* What a step would destroy out of the user's sight, as a sentence; or NULL. May be NULL. */
    char *(*warn_of_loss)(const OrtScene *before, const OrtScene *after);
    /* Whether the user has reached a goal, which the views then celebrate. May be NULL. */
    gboolean (*is_finished)(const OrtScene *scene);
    /* Command lines that make File > New more inviting than the defaults. May be NULL. */
    const char *const *starter;
    /* Any of these four may be NULL. */
    const OrtJob *jobs;
    const OrtImporter *const *importers;
    const OrtExporter *const *exporters;
    /* Fills in an exhibit of Scene > Gallery, or returns FALSE past the last. */
    gboolean (*gallery)(int index, OrtExhibit *exhibit);

    /* Adds an OrtAsset for each file that the scene names. A scene can be read without them. A kind
     * that has this also has the command "reload". May be NULL. */
    void (*list_assets)(const OrtScene *scene, GArray *assets);

    /* For scenes that move by themselves; both may be NULL. Time is saved, but is no step. */
    gboolean (*is_playing)(const OrtScene *scene);
    void (*advance)(OrtScene *scene, double seconds);

    /* For animations; both may be NULL. The seconds that the scene's own motion takes, or 0 if it
     * has none. The second makes a copy of the scene show a fraction of that, below 1. It may do
     * the same to a second copy, which may be NULL, and return how far the picture has glided from
     * that one; otherwise it returns 1. */
    double (*length)(const OrtScene *scene);
    double (*wind)(OrtScene *scene, double fraction, OrtScene *previous);

    /* Whether its picture uses the frame's pulse. May be NULL. */
    gboolean (*pulses)(const OrtScene *scene);

    /* What Frame All shows to a camera. */
    OrtBox (*bounds)(const OrtScene *scene, int camera);
    /* Replaces a camera's eye and returns TRUE, if that camera shows a view of the kind's own. May
     * be NULL. */
    gboolean (*look)(const OrtScene *scene, const OrtFrame *frame, OrtEye *eye);
    /* Sets a camera's default direction and projection. */
    void (*aim)(const OrtScene *scene, int index, OrtCamera *camera);
    void (*draw)(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list);

    /* Sets the pointer's pick and point from its ray, or returns FALSE to leave that to the draw
     * list. May be NULL. */
    gboolean (*pick)(const OrtScene *scene, OrtPointer *pointer);
    /* The command line for a click in a view or on a row, or NULL. */
    char *(*click)(const OrtScene *scene, const OrtPointer *pointer);
    /* Adds the lines that take `scene`, as it was at the press, to where the drag now is. FALSE
     * for a press at the same place leaves the drag to the camera; later, it skips one motion. */
    gboolean (*drag)(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                     GPtrArray *lines);
    /* Whether a drag that is left to a camera pans it, in place of orbiting. May be NULL. */
    gboolean (*pans)(const OrtScene *scene, int camera);

    /* Ends with a NULL id. */
    const OrtReportSection *sections;
    /* Writes the members of `info --json`. */
    void (*summarise)(const OrtScene *scene, OrtWriter *writer);
    /* For the status line: what is selected. */
    char *(*describe)(const OrtScene *scene);
    /* One line on what the pointer and keys do now. */
    const char *(*hint)(const OrtScene *scene);
    /* A passing note to show over the main view, or NULL. May be NULL. */
    char *(*remark)(const OrtScene *scene);

    /* The selection's pose and name, or an error that says what to select. */
    gboolean (*get_pose)(const OrtScene *scene, OrtPose *pose, char **name, GError **error);
    /* Only called when `get_pose` succeeds, with a rigid motion of as many dimensions. */
    gboolean (*set_pose)(OrtScene *scene, OrtCall *call, const OrtPose *pose, GError **error);
};

OrtScene *ort_scene_copy(const OrtScene *scene);
void ort_scene_free(OrtScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtScene, ort_scene_free)

GArray *ort_scene_list_assets(const OrtScene *scene);

/* Protects the files that the scene names or was imported from. */
void ort_scene_protect(const OrtScene *scene, OrtOutput *output);

/* An output that protects those, and `own`: the path of its scene file, or NULL. */
OrtOutput *ort_scene_begin_output(const OrtScene *scene, const char *own);

/* NULL or "" for none. */
void ort_scene_set_note(OrtScene *scene, const char *note);

/* Points a camera the kind's default way, and frames the scene. */
void ort_scene_reset_camera(OrtScene *scene, int index);

/* The present value of what a command sets, or NULL. The address may be NULL. */
char *ort_scene_get(const OrtScene *scene, const char *name, const char *address);

/* What is at a place in the picture, which is in heights of the picture from its top left. */
OrtPointer ort_scene_point_at(const OrtScene *scene, const OrtFrame *frame, vec2s place);

/* The scene with its background, axes, box and lights. */
OrtDrawList *ort_scene_draw(const OrtScene *scene, const OrtFrame *frame);

/* See `length` and `wind` above. */
double ort_scene_get_length(const OrtScene *scene);
OrtDrawList *ort_scene_draw_moment(const OrtScene *scene, OrtFrame frame, double fraction);
