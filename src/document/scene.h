/* A scene is a model, a session, and the data derived from them. docs/architecture.md says what
 * belongs in which. It is the property of one thread; others get copies, which are cheap. */
#pragma once

#include "document/model.h"
#include "document/store.h"

struct OrtScene {
    const OrtKind *kind;
    OrtModel *model;
    /* The session: the part that all kinds have, and the kind's own. */
    OrtView view;
    gpointer session;
    gpointer derived;
    /* The model that `derived` goes with. */
    OrtModel *derived_from;
    OrtStore *store;
    /* Whether slow derived data may be an estimate, until a later task works it out exactly. */
    gboolean estimates;
};

OrtScene *ort_scene_copy(const OrtScene *scene);
void ort_scene_free(OrtScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtScene, ort_scene_free)

GArray *ort_scene_list_assets(const OrtScene *scene);

/* Protects the files that the scene names or was imported from. */
void ort_scene_protect(const OrtScene *scene, OrtOutput *output);

/* An output that protects those, and `own`: the path of its scene file, or NULL. */
OrtOutput *ort_scene_begin_output(const OrtScene *scene, const char *own);

/* Points a camera the kind's default way, and frames the scene. */
void ort_scene_reset_camera(OrtScene *scene, int index);

/* The present value of what a command sets, or NULL. The address may be NULL. */
char *ort_scene_get(const OrtScene *scene, const char *name, const char *address);

/* The scene with its background, axes, box and lights. */
OrtDrawList *ort_scene_draw(const OrtScene *scene, const OrtFrame *frame);

/* See `duration` and `seek` in kind.h. */
double ort_scene_get_duration(const OrtScene *scene);
OrtDrawList *ort_scene_draw_moment(const OrtScene *scene, OrtFrame frame, double fraction);

/* The start of a scene, for a reader or an importer to go on with: the model, which it takes and
 * which may be NULL, and the usual session. */
OrtScene *ort_scene_begin(const OrtKind *kind, gpointer model);

/* Gives the scene a model of its own, which may be changed until ort_scene_finish_edit(). */
void ort_scene_edit(OrtScene *scene);
void ort_scene_finish_edit(OrtScene *scene);

/* Brings the derived data up to date, and lets go of the linked files that it no longer uses. */
void ort_scene_derive(OrtScene *scene);

/* Replaces any estimates by exact data, which may be slow. A task does this to its snapshot. */
void ort_scene_complete(OrtScene *scene);
