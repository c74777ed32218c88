/* A scene, and the interface that each kind of scene fills in. */
#pragma once

#include <gio/gio.h>

#include "document/command.h"
#include "document/pose.h"
#include "document/report.h"

typedef struct OrtKind OrtKind;

struct OrtScene {
    const OrtKind *kind;
    /* The kind's own struct. */
    gpointer content;
    OrtView view;
    OrtLighting lighting;
    /* Immutable and shared: what every OrtExtra in the scene stands for. */
    GPtrArray *extras;
    OrtExtra root_extra;
    OrtExtra content_extra;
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
    gboolean ctrl;
    gboolean alt;
} OrtPointer;

/* Work that answers a question about a scene, offered as an `orthant-cli` command. */
typedef struct {
    /* NULL ends a table. */
    const char *name;
    const char *synopsis;
    const char *summary;
    gboolean (*run)(const OrtScene *scene, char **arguments, OrtWriter *result, GError **error);
} OrtJob;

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

    const OrtCommand *commands;
    /* Command lines that make File > New more inviting than the defaults. May be NULL. */
    const char *const *starter;
    const OrtJob *jobs;

    /* What Frame All shows. */
    OrtBox (*bounds)(const OrtScene *scene);
    /* Sets a camera's default direction and projection. */
    void (*aim)(const OrtScene *scene, int index, OrtCamera *camera);
    void (*draw)(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list);

    /* The command line for a click in a view or on a row, or NULL. */
    char *(*click)(const OrtScene *scene, const OrtPointer *pointer);
    /* Adds the lines that take `scene`, as it was at the press, to where the drag now is. FALSE
     * for a press at the same place leaves the drag to the camera; later, it skips one motion. */
    gboolean (*drag)(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                     GPtrArray *lines);

    /* Ends with a NULL id. */
    const OrtReportSection *sections;
    /* Writes the members of `info --json`. */
    void (*summarise)(const OrtScene *scene, OrtWriter *writer);
    /* For the status line: what is selected. */
    char *(*describe)(const OrtScene *scene);
    /* One line on what the pointer and keys do now. */
    const char *(*hint)(const OrtScene *scene);

    /* The selection's pose and name, or an error that says what to select. */
    gboolean (*get_pose)(const OrtScene *scene, OrtPose *pose, char **name, GError **error);
    /* Only called when `get_pose` succeeds, with a rigid motion of as many dimensions. */
    gboolean (*set_pose)(OrtScene *scene, OrtCall *call, const OrtPose *pose, GError **error);
};

OrtScene *ort_scene_copy(const OrtScene *scene);
void ort_scene_free(OrtScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtScene, ort_scene_free)

/* Points a camera the kind's default way, and frames the scene. */
void ort_scene_reset_camera(OrtScene *scene, int index);

/* The present value of what a command sets, or NULL. The address may be NULL. */
char *ort_scene_get(const OrtScene *scene, const char *name, const char *address);

/* The scene with its background, axes, box and lights. */
OrtDrawList *ort_scene_draw(const OrtScene *scene, const OrtFrame *frame);
