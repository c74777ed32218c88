/* The table of functions that each kind of scene fills in. */
#pragma once

#include "document/command.h"
#include "document/format.h"
#include "document/frame.h"
#include "document/report.h"
#include "lib/geometry/paper.h"
#include "lib/geometry/pose.h"

typedef struct OrtKind OrtKind;
typedef struct OrtScene OrtScene;

/* The caller frees the first four. */
typedef struct {
    char *title;
    char *description;
    /* The command line that brings it into a scene. */
    char *line;
    OrtScene *picture;
    /* Where there is no picture yet: makes it from the exhibit's index, on any thread. */
    OrtScene *(*stage)(int index);
} OrtExhibit;

/* A kind's model. Copies share whatever is immutable, so the history can keep one for each step. */
typedef struct {
    gpointer (*copy)(gconstpointer model);
    void (*free)(gpointer model);
    /* Whether both would be saved alike. */
    gboolean (*equal)(gconstpointer a, gconstpointer b);
    /* About how many bytes it holds that it does not share with the other. */
    gsize (*weigh)(gconstpointer model, gconstpointer other);
    /* Called once it has been read or edited, before it becomes immutable. May be NULL. */
    void (*finish)(gpointer model);
} OrtModelClass;

/* A kind's session or derived data: a struct that starts zeroed, and is copied bit for bit. */
typedef struct {
    gsize size;
    /* Either may be NULL. The first gives a copy its own references. */
    void (*retain)(gpointer copy);
    void (*clear)(gpointer part);
} OrtPartClass;

struct OrtKind {
    /* In files and on the command line. */
    const char *name;
    const char *label;

    OrtModelClass model;
    OrtPartClass session;
    OrtPartClass derived;
    /* Fills in what a new session needs besides its settings' defaults. May be NULL. */
    void (*start_session)(gpointer session);
    /* The members of the session that tell a place in the model, such as the move shown. A step
     * that changes one keeps its old value, and Undo puts that back. Ends with a size of 0, or is
     * NULL. */
    const OrtMember *places;
    /* Brings the derived data up to date, and keeps all of it that still holds. It is called after
     * every command but the cameras'. `before` is the model that it last saw, or NULL. It may
     * also fit the session to the model. */
    void (*derive)(OrtScene *scene, gconstpointer before);

    /* Gives the scene its model and session from the kind's block, which may be absent. It leaves a
     * model that can be freed even if reading failed. */
    void (*read)(OrtScene *scene, const OrtValue *block);
    /* Writes the members of the block. */
    void (*write)(const OrtScene *scene, OrtWriter *writer);

    /* Its tables of commands. This list and those below end with NULL. */
    const OrtCommand *const *commands;
    /* A command with work that the window should start unasked, or NULL. If it is a step, it joins
     * the one before, so that Undo takes back both. May be NULL. */
    const char *(*follow_up)(const OrtScene *scene);
    /* Whether the user has reached a goal, which the views then celebrate. May be NULL. */
    gboolean (*is_finished)(const OrtScene *scene);
    /* Command lines that make File > New more inviting than the defaults. May be NULL. */
    const char *const *starter;
    /* Suits a scene to the window as it opens there, where its file left that free. May be NULL. */
    void (*welcome)(OrtScene *scene);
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
    double (*duration)(const OrtScene *scene);
    double (*seek)(OrtScene *scene, double fraction, OrtScene *previous);

    /* For a printed sheet: makes a copy of the scene show a step, from 0, and returns its caption;
     * or NULL past the last, or with an error. May be NULL. */
    char *(*show_step)(OrtScene *scene, int step, GError **error);

    /* For a printed net. May be NULL. */
    OrtPaper *(*unfold)(const OrtScene *scene, GError **error);

    /* Whether its picture uses the frame's pulse. May be NULL. */
    gboolean (*pulses)(const OrtScene *scene);

    /* Whether its coordinates are named otherwise than the view's, so that a compass would lie. */
    gboolean has_own_axes;
    /* What Frame All shows to a camera. */
    OrtBox (*bounds)(const OrtScene *scene, int camera);
    /* Replaces a camera's eye and returns TRUE, if that camera shows a view of the kind's own. May
     * be NULL. */
    gboolean (*look)(const OrtScene *scene, const OrtFrame *frame, OrtEye *eye);
    /* Otherwise, fits the camera's eye into what the picture leaves free, in place of the usual
     * margins. May be NULL. */
    void (*fit)(const OrtScene *scene, const OrtFrame *frame, OrtEye *eye);
    /* Sets a camera's default direction and projection. */
    void (*aim)(const OrtScene *scene, int index, OrtCamera *camera);
    void (*draw)(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list);
    /* Adds the selection's handles to a view's picture. May be NULL. */
    void (*add_handles)(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list);
    /* Marks what is pointed at, or returns FALSE to have it outlined. May be NULL. */
    gboolean (*mark)(const OrtScene *scene, const OrtHover *hover);

    /* Sets the pointer's pick and point from its ray, or returns FALSE to leave that to the draw
     * list. May be NULL. */
    gboolean (*pick)(const OrtScene *scene, OrtPointer *pointer);
    /* The command line for a click in a view or on a row, or NULL. */
    char *(*click)(const OrtScene *scene, const OrtPointer *pointer);
    /* Adds the lines that take `scene`, as it was at the press, to where the drag now is. FALSE
     * for a press at the same place leaves the drag to the camera; later, it skips one motion. */
    gboolean (*drag)(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                     GPtrArray *lines);
    /* Likewise for the secondary button. May be NULL. */
    gboolean (*drag_secondary)(const OrtScene *scene, const OrtPointer *press,
                               const OrtPointer *now, GPtrArray *lines);
    /* The command line for a notch of the wheel, or NULL to zoom. May be NULL. */
    char *(*scroll)(const OrtScene *scene, const OrtPointer *pointer, gboolean down);
    /* Adds the lines that move one of its handles by an amount. */
    void (*drag_handle)(const OrtScene *scene, const OrtHandle *handle, double amount,
                        GPtrArray *lines);
    /* The context menu for what is pointed at, or NULL. It may set a line that selects it. */
    const OrtOffer *(*offer)(const OrtScene *scene, const OrtPointer *pointer, char **selecting);
    /* Whether a drag that is left to a camera pans it, in place of orbiting. May be NULL. */
    gboolean (*pans)(const OrtScene *scene, int camera);

    /* Ends with a NULL id. */
    const OrtReportSection *sections;
    /* Writes the members of `info --json`. */
    void (*summarise)(const OrtScene *scene, OrtWriter *writer);
    /* For the status line: what is selected. */
    char *(*describe)(const OrtScene *scene);
    /* One line on what the pointer and keys do now. */
    const char *(*usage_tip)(const OrtScene *scene);
    /* A passing note to show over the main view, or NULL. May be NULL. */
    char *(*remark)(const OrtScene *scene);

    /* The selection's pose and name, or an error that says what to select. */
    gboolean (*get_pose)(const OrtScene *scene, OrtPose *pose, char **name, GError **error);
    /* Only called when `get_pose` succeeds, with a rigid motion of as many dimensions. */
    gboolean (*set_pose)(OrtScene *scene, OrtCall *call, const OrtPose *pose, GError **error);
};
