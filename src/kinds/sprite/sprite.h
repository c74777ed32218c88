/* The sprite kind: a model or another scene, its clips, and how they are baked into pixel art. */
#pragma once

#include "base/palette.h"
#include "document/scene.h"
#include "draw/raster.h"
#include "lib/rig/rig.h"

#define ORT_MOST_CLIPS 1000
#define ORT_MOST_FRAMES 1024
#define ORT_LEAST_FRAME_SIDE 8
#define ORT_MOST_FRAME_SIDE 512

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
    /* Never reused in one process. */
    guint id;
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
    GMutex lock;
    /* See fit.c. */
    GHashTable *reaches;
} OrtSpriteSource;

typedef enum {
    ORT_FIT_LOOP,
    ORT_FIT_STRETCH,
    ORT_FIT_PAD,
    ORT_FIT_OWN
} OrtFit;

/* The members of clips and of the bake's settings are doubles, so that one table serves them all.
 */
typedef struct {
    /* Interned. */
    const char *name;
    double baked;
    double fit;
    double start;
    /* 0 for the take's own end. */
    double end;
    double mirror;
    double blend;
    double in_place;
    OrtExtra extra;
} OrtClip;

typedef struct {
    double directions;
    double elevation;
    double seconds;
    double fps;
    double width;
    double height;
    /* 0 for the largest at which every frame fits. */
    double scale;
    double merge;
    double use_palette;
    double snap_normals;
    double flip_green;
    double padding;
    double single_frames;
    /* An index into its choices. */
    double godot;
    double up;
    double facing;
    double saturation;
    double brightness;
    double hue;
} OrtBakeSettings;

typedef struct {
    /* Both interned. An empty name stands for every mesh. */
    const char *part;
    const char *path;
    /* NULL if the file is missing. */
    OrtImage *image;
    OrtExtra extra;
} OrtRetexture;

typedef struct {
    int clip;
    int direction;
    int frame;
} OrtFrameName;

/* What all frames of a bake share. Counted and immutable. */
typedef struct {
    guint64 basis;
    /* Its turn is 0. */
    OrtShot shot;
    /* The baked clip that needs the most room, or -1. */
    int widest;
    /* The OrtFrameNames of those that touch the edge. */
    GArray *touching;
    /* The OrtColourCounts of the source, as the frames will have them before any palette. */
    GArray *colours;
} OrtFitting;

typedef struct {
    guint64 basis;
    OrtImage *albedo;
    OrtImage *normals;
} OrtSheets;

/* Saved, but not steps. */
typedef struct {
    int clip;
    /* A mesh or a bone, or 0. */
    OrtPick selected;
    gboolean playing;
    double time;
} OrtSpriteSettings;

typedef struct {
    OrtSpriteSource *source;
    /* These arrays are immutable, and shared between copies. `hidden` holds interned names. */
    GArray *clips;
    GPtrArray *hidden;
    GArray *textures;
    /* Whether the file chose the clips, and did not leave that to the source. */
    gboolean chose_clips;
    /* Interned: the take whose first pose pads and joins the clips. */
    const char *idle;
    OrtBakeSettings bake;
    /* Before the adjustments. */
    OrtPalette palette;
    OrtExtra bake_extra;
    OrtExtra palette_extra;
    OrtSpriteSettings settings;

    /* Derived. The pose is that of `posed_frame` of the present clip. */
    mat4s root;
    OrtFitting *fitting;
    GArray *posed;
    int posed_frame;
    /* Of the present clip, when the window has worked them out. */
    OrtSheets sheets;
} OrtSprite;

typedef enum {
    ORT_SPRITE_PICK_PART = 1,
    ORT_SPRITE_PICK_BONE,
    ORT_SPRITE_PICK_CLIP,
    ORT_SPRITE_PICK_TOUCH,
    ORT_SPRITE_PICK_LIGHT,
} OrtSpritePickSort;

static inline OrtSprite *ort_sprite_of(const OrtScene *scene)
{
    return scene->content;
}

static inline OrtClip *ort_sprite_clip(const OrtSprite *sprite, int index)
{
    return &g_array_index(sprite->clips, OrtClip, index);
}

/* There is always one. */
static inline OrtClip *ort_sprite_present_clip(const OrtSprite *sprite)
{
    return ort_sprite_clip(sprite, sprite->settings.clip);
}

static inline gboolean ort_sprite_hides(const OrtSprite *sprite, const char *part)
{
    return g_ptr_array_find_with_equal_func(sprite->hidden, part, g_str_equal, NULL);
}

extern const OrtKind ort_sprite_kind;

/* source.c. It takes the paths. */
OrtSpriteSource *ort_sprite_source_load(GPtrArray *paths, GError **error);
OrtSpriteSource *ort_sprite_source_ref(OrtSpriteSource *source);
void ort_sprite_source_unref(OrtSpriteSource *source);
/* NULL if it has none of that name, in any letter case. */
const OrtTake *ort_sprite_source_find(const OrtSpriteSource *source, const char *name);
/* What a scene shows the fraction of the way through a take, without its guides. Each instance's
 * pick names its mesh. */
OrtDrawList *ort_sprite_source_draw_scene(const OrtSpriteSource *source, const OrtTake *take,
                                          double fraction);

/* clips.c */
OrtClip ort_clip_new(const char *name);
/* In seconds of its take, which may be NULL. */
double ort_clip_find_end(const OrtClip *clip, const OrtTake *take);
int ort_clip_count_frames(const OrtSprite *sprite, const OrtClip *clip);
/* The transform that stands the source on the origin, facing +Z. */
mat4s ort_sprite_find_root(const OrtSprite *sprite);
/* For a model: a matrix for each bone. */
mat4s *ort_clip_place_bones(const OrtSprite *sprite, const OrtClip *clip, int frame);
/* Only instances, each with the pick of its mesh. */
OrtDrawList *ort_clip_pose(const OrtSprite *sprite, const OrtClip *clip, int frame,
                           gboolean with_hidden);
guint64 ort_clip_hash(const OrtSprite *sprite, const OrtClip *clip);

/* fit.c. It returns a reference to the old one if that still holds. */
OrtFitting *ort_fitting_new(const OrtSprite *sprite, OrtFitting *old);
void ort_fitting_unref(OrtFitting *fitting);

/* model.c */
OrtSprite *ort_sprite_new(void);
gpointer ort_sprite_copy(gconstpointer content);
void ort_sprite_free(gpointer content);
/* Takes the source. It keeps the clips' settings, and lists the takes that are new. */
void ort_sprite_set_source(OrtSprite *sprite, OrtSpriteSource *source, gboolean bake_new);
/* Of OrtRetextures; NULL gives an empty one. */
GArray *ort_retextures_copy(const GArray *textures);
/* Reads the textures' files again. */
gboolean ort_sprite_load_textures(OrtSprite *sprite, GError **error);
/* -1 if there is none. */
int ort_sprite_find_clip(const OrtSprite *sprite, const char *name);
/* A clip that may be changed. */
OrtClip *ort_sprite_edit_clip(OrtSprite *sprite, int index);
void ort_sprite_derive(OrtScene *scene);
void ort_sprite_keep_settings(OrtScene *restored, const OrtScene *present);
void ort_sprite_list_assets(const OrtScene *scene, GArray *assets);
gboolean ort_sprite_is_playing(const OrtScene *scene);
void ort_sprite_advance(OrtScene *scene, double seconds);
double ort_sprite_length(const OrtScene *scene);
double ort_sprite_wind(OrtScene *scene, double fraction, OrtScene *previous);

/* options.c: the numbers, switches and choices of a clip and of the bake. */
typedef enum {
    ORT_OPTION_OF_SPRITE,
    ORT_OPTION_OF_BAKE,
    ORT_OPTION_OF_PALETTE,
    ORT_OPTION_OF_CLIP,
} OrtOptionOwner;

extern const OrtCommand ort_sprite_option_commands[];
void ort_options_reset(OrtOptionOwner owner, gpointer values);
void ort_options_read(const OrtValue *object, OrtOptionOwner owner, gpointer values);
void ort_options_write(OrtWriter *writer, OrtOptionOwner owner, gconstpointer values);

/* file.c */
gpointer ort_sprite_read(const OrtValue *block);
void ort_sprite_write(const OrtScene *scene, OrtWriter *writer);

/* model-import.c */
extern const OrtImporter *const ort_model_importers[];

/* palettes.c */
OrtPalette ort_palette_default(void);
/* With its adjustments. */
OrtPalette ort_sprite_palette(const OrtSprite *sprite);
/* In rows of 16 squares, each so many pixels wide. */
OrtImage *ort_palette_draw(const OrtPalette *palette, int side);

/* palette-files.c */
gboolean ort_palette_parse(GBytes *bytes, OrtPalette *palette, GError **error);
gboolean ort_palette_load(const char *path, OrtPalette *palette, GError **error);
/* The exporter for a file of that name. */
const char *ort_palette_name_format(const char *path);
extern const OrtExporter *const ort_palette_exporters[];

/* bake.c */
typedef struct OrtBaker OrtBaker;
OrtBaker *ort_baker_new(const OrtSprite *sprite);
void ort_baker_free(OrtBaker *baker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtBaker, ort_baker_free)
/* New images of one frame. */
OrtSheets ort_baker_shoot(OrtBaker *baker, const OrtDrawList *pose, int direction);
/* A row for each direction, and a column for each frame. `share` is added to the progress, which
 * may be NULL. */
gboolean ort_baker_bake(OrtBaker *baker, const OrtClip *clip, OrtSheets *sheets,
                        OrtProgress *progress, double share, GCancellable *cancellable,
                        GError **error);
void ort_sheets_clear(OrtSheets *sheets);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OrtSheets, ort_sheets_clear)
/* The left and top of a frame in its sheet. */
void ort_sheet_place(const OrtBakeSettings *bake, int direction, int frame, int corner[2]);
/* Of all that the present clip's sheets depend on. */
guint64 ort_sprite_sheets_basis(const OrtScene *scene);

/* jobs.c */
extern const OrtJob ort_sprite_jobs[];

/* commands.c */
extern const OrtCommand ort_sprite_commands[];
const char *ort_sprite_follow_up(const OrtScene *scene);
/* The clip that the call's address names, or else the present one. */
gboolean ort_call_clip(const OrtSprite *sprite, const OrtCall *call, int *index, GError **error);
/* The one that camera 2 sees. */
int ort_sprite_direction(const OrtScene *scene);

/* draw.c */
void ort_sprite_draw(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list);
OrtBox ort_sprite_bounds(const OrtScene *scene, int camera);
void ort_sprite_aim(const OrtScene *scene, int index, OrtCamera *camera);
char *ort_sprite_click(const OrtScene *scene, const OrtPointer *pointer);
gboolean ort_sprite_drag(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                         GPtrArray *lines);

/* report.c */
extern const OrtReportSection ort_sprite_sections[];
void ort_sprite_summarise(const OrtScene *scene, OrtWriter *writer);
char *ort_sprite_describe(const OrtScene *scene);
const char *ort_sprite_hint(const OrtScene *scene);
char *ort_sprite_remark(const OrtScene *scene);
gboolean ort_sprite_get_pose(const OrtScene *scene, OrtPose *pose, char **name, GError **error);
gboolean ort_sprite_set_pose(OrtScene *scene, OrtCall *call, const OrtPose *pose, GError **error);
