/* The sprite kind: a model or another scene, its clips, and how they are baked into pixel art. */
#pragma once

#include "base/palette.h"
#include "draw/raster.h"
#include "kinds/sprite/source.h"

#define ORT_MOST_FRAMES 1024
#define ORT_MOST_SENDINGS 64
#define ORT_LEAST_FRAME_SIDE 8
#define ORT_MOST_FRAME_SIDE 512
#define ORT_MOST_CLIP_FILES 256
#define ORT_MOST_RETEXTURES 64

/* XORed with a packed normal, it reverses Y. */
#define ORT_GREEN_CHANNEL 0x00ff0000U
#define ORT_SHADOW_COLOUR 0x00000060U

/* Counted from 0. */
enum {
    ORT_MODEL_CAMERA,
    ORT_SPRITE_CAMERA
};

/* How a clip's take fills its frames. */
typedef enum {
    /* These three have the bake's length: in whole cycles, stretched, or amid the idle pose. */
    ORT_FIT_LOOP,
    ORT_FIT_STRETCH,
    ORT_FIT_PAD,
    /* These have the take's: as it is, as a loop's cycle, or with a frame for its last pose. */
    ORT_FIT_OWN,
    ORT_FIT_CYCLE,
    ORT_FIT_ONCE
} OrtFit;

/* As bits. */
enum {
    ORT_OUTLINE_OUTER = 1,
    ORT_OUTLINE_INNER
};

/* One of the model's colours, and the index in the palette that it is sent to. */
typedef struct {
    OrtColour colour;
    int swatch;
} OrtSending;

typedef struct {
    /* Interned. */
    const char *name;
    double start;
    /* 0 for the take's own end. */
    double end;
    double blend;
    gboolean baked;
    OrtFit fit;
    gboolean mirror;
    gboolean in_place;
    OrtExtra extra;
} OrtClip;

/* Its numbers are doubles even where they are whole, since the bake divides by them. */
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
    double padding;
    double facing;
    double saturation;
    double brightness;
    double hue;
    /* In degrees; see ort_bake_turn(). */
    double heading;
    double bands;
    /* Both from 0 to 1. */
    double occlusion;
    double dither;
    gboolean outline_shade;
    gboolean clean;
    gboolean steady;
    gboolean lit;
    gboolean shadow;
    gboolean packed;
    gboolean use_palette;
    gboolean snap_normals;
    gboolean flip_green;
    gboolean single_frames;
    /* Each is an index into its choices. */
    int godot;
    int up;
    int outline;
    OrtColourMetric match;
    OrtColour outline_colour;
    int n_sendings;
    OrtSending sendings[ORT_MOST_SENDINGS];
} OrtBakeSettings;

/* The model's turn in a direction. The heading turns all of them, by less than one is from the
 * next. */
static inline double ort_bake_turn(const OrtBakeSettings *bake, int direction)
{
    return fmod(bake->heading, 360 / bake->directions) + 360 * direction / bake->directions;
}

typedef struct {
    /* Both interned. An empty name stands for every mesh. */
    const char *part;
    const char *path;
    OrtExtra extra;
} OrtRetexture;

typedef struct {
    int clip;
    int direction;
    int frame;
} OrtFrameName;

/* What all frames of a bake share. Counted and immutable. */
typedef struct {
    /* 0 for an estimate. */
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

typedef enum {
    ORT_LAYER_ALBEDO,
    ORT_LAYER_NORMALS,
    ORT_LAYER_LIT,
    ORT_LAYER_SHADOW,
    ORT_N_LAYERS
} OrtLayer;

/* The images of one frame, or of a clip's sheets. The last two may be NULL. */
typedef union {
    struct {
        OrtImage *albedo;
        OrtImage *normals;
        OrtImage *lit;
        OrtImage *shadow;
    };
    OrtImage *layers[ORT_N_LAYERS];
} OrtCel;

/* Every frame of a clip. Counted and immutable. */
typedef struct {
    int directions;
    int frames;
    /* Direction by direction. */
    OrtCel *cels;
} OrtReel;

typedef struct {
    /* Its left and top in the sheet, and those of the part of the frame that it is. */
    int corner[2];
    int offset[2];
    int size[2];
} OrtSheetTile;

/* What the window has baked of the present clip. */
typedef struct {
    guint64 basis;
    /* NULL, and no sheets, if it is too large. */
    OrtReel *reel;
    OrtCel sheets;
    double flicker;
    /* The part of a frame that any of them uses. */
    OrtSheetTile used;
} OrtPreview;

/* Its arrays are immutable and shared, and its strings are interned. */
typedef struct {
    /* The model or scene, and then the files of further clips. */
    GPtrArray *paths;
    /* The clips that have been chosen. While there are none, that is left to the source. */
    GArray *clips;
    /* The names of meshes. */
    GPtrArray *hidden;
    GArray *textures;
    /* The take whose first pose pads and joins the clips, or NULL. */
    const char *idle;
    OrtBakeSettings bake;
    /* Before the adjustments. */
    OrtPalette palette;
    OrtExtra bake_extra;
    OrtExtra palette_extra;
} OrtSpriteModel;

/* Its strings are interned, and may be NULL. */
typedef struct {
    const char *clip;
    /* The name of a mesh or a bone, and its pick when it was selected. */
    const char *selected_name;
    OrtPick selected_pick;
    gboolean playing;
    double time;
    /* Whether camera 1 shows the sprite in place of the model, and which OrtLayer of it. */
    gboolean studio;
    int layer;
    /* Whether a click hides a mesh. */
    gboolean hiding;
    /* The model's colour that a click on a swatch sends there, or 0. */
    OrtColour sending;
    /* Whether it was just made from a model's file, and has no choices of the user's yet. */
    gboolean is_new;
} OrtSpriteSession;

/* What it points to is immutable and shared. */
typedef struct {
    /* From the store: the source, and an image or NULL for each of the model's textures. */
    OrtSpriteSource *source;
    GPtrArray *images;
    /* The model's clips, and then one for each other take of the source. There is always one. */
    GArray *clips;
    /* What the model and the session name, or the nearest thing that the source has. */
    const char *idle;
    int clip;
    OrtPick selected;

    mat4s root;
    /* Of all that the fitting and the poses depend on. */
    guint64 basis;
    OrtFitting *fitting;
    /* The instances of one frame of the present clip. */
    GArray *posed;
    int posed_frame;
    OrtPreview preview;
} OrtSpriteDerived;

/* A scene's three parts, with their own types. */
typedef struct {
    OrtSpriteModel *model;
    OrtSpriteSession *session;
    OrtSpriteDerived *derived;
} OrtSprite;

static inline OrtSprite ort_sprite_of(const OrtScene *scene)
{
    return (OrtSprite){scene->model->own, scene->session, scene->derived};
}

typedef enum {
    ORT_SPRITE_PICK_PART = 1,
    ORT_SPRITE_PICK_BONE,
    ORT_SPRITE_PICK_CLIP,
    ORT_SPRITE_PICK_TOUCH,
    ORT_SPRITE_PICK_LIGHT,
    ORT_SPRITE_PICK_DIRECTION,
    ORT_SPRITE_PICK_FRAME,
    ORT_SPRITE_PICK_COLOUR,
    ORT_SPRITE_PICK_SWATCH,
} OrtSpritePickSort;

static inline OrtClip *ort_sprite_clip(OrtSprite sprite, int index)
{
    return &g_array_index(sprite.derived->clips, OrtClip, index);
}

/* There is always one. */
static inline OrtClip *ort_sprite_present_clip(OrtSprite sprite)
{
    return ort_sprite_clip(sprite, sprite.derived->clip);
}

static inline gboolean ort_sprite_hides(OrtSprite sprite, const char *part)
{
    return g_ptr_array_find_with_equal_func(sprite.model->hidden, part, g_str_equal, NULL);
}
