/* What a sprite is made from: a model with its clips, or another scene. */
#pragma once

#include "base/id.h"
#include "document/scene.h"
#include "lib/rig/rig.h"

#define ORT_MOST_CLIPS 1000

/* A clip as the source has it. */
typedef struct {
    char *name;
    double seconds;
    /* For a model's; NULL is its pose at rest. */
    const OrtMotion *motion;
    /* For a scene's. */
    gboolean plays;
    gboolean turns;
} OrtTake;

/* What was read from the files. Counted and immutable, but for its cache. */
typedef struct {
    OrtId id;
    /* The model or scene, and then the files of further clips. */
    GPtrArray *paths;
    /* At most one of these is set; neither, if the file is missing. */
    OrtRig *rig;
    OrtScene *scene;
    GPtrArray *further_rigs;
    GArray *takes;
    /* The names of its meshes, each once, and how many triangles each has. */
    GPtrArray *parts;
    GArray *triangles;
    /* fit.c's measures of clips, by ort_clip_hash(), and their lock. */
    GMutex lock;
    GHashTable *reaches;
} OrtSpriteSource;

void ort_sprite_source_unref(OrtSpriteSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtSpriteSource, ort_sprite_source_unref)

/* The model or scene, and then the files of further clips. A missing file gives an empty source. */
OrtSpriteSource *ort_sprite_source_load(const char *const *paths, GError **error);
OrtSpriteSource *ort_sprite_source_ref(OrtSpriteSource *source);

/* Adds a sentence for each thing in its files that is not honoured. */
void ort_sprite_source_warn(const OrtSpriteSource *source, GPtrArray *warnings);

/* NULL if it has none of that name, in any letter case. */
const OrtTake *ort_sprite_source_find(const OrtSpriteSource *source, const char *name);

/* What a scene shows the fraction of the way through a take, without its guides. Each instance's
 * pick names its mesh. */
OrtDrawList *ort_sprite_source_draw_scene(const OrtSpriteSource *source, const OrtTake *take,
                                          double fraction);

/* It stands for files that cannot be read. */
OrtSpriteSource *ort_sprite_source_new_empty(const char *const *paths);
