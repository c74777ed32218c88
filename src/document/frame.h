/* What a kind is told of a view: the frame to draw, and the pointer in it. */
#pragma once

#include "draw/draw-list.h"

typedef struct OrtScene OrtScene;

/* Everything besides the scene that decides a picture. None of it is saved. */
typedef struct {
    /* From 0. */
    int camera;
    float aspect;
    gboolean dark_style;
    gboolean transparent;
    /* The picture's height in pixels, or 0 if that is not known. */
    int height;
    /* The fractions of it that are covered at the top and at the bottom. */
    float head;
    float foot;
    /* In heights of it too: the sizes of the tools at its top left, and of an inset at its top
     * right. Only dials and a kind's `fit` heed these. */
    vec2s tools;
    vec2s inset;
    /* Whether it is the lesser of two views, and needs no furniture of its own. */
    gboolean aside;
    /* Whether it can be dragged in, and so has handles. */
    gboolean handles;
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
    /* If that is a handle. */
    OrtHandle handle;
    /* From the picture's top left, in heights of the picture. */
    vec2s place;
    /* The way that the camera looks. */
    vec3s forward;
    /* From 0. */
    int camera;
    gboolean ctrl;
    gboolean alt;
    gboolean shift;
    /* Whether it is the secondary button that is down. */
    gboolean secondary;
    /* Whether this is where a drag ends. */
    gboolean released;
} OrtPointer;

static inline gboolean ort_pointer_has_modifier(const OrtPointer *pointer)
{
    return pointer->ctrl || pointer->alt || pointer->shift;
}

/* What the pointer is over, to be marked on top of a picture that stays as it is. */
typedef struct {
    const OrtFrame *frame;
    const OrtDrawList *picture;
    /* It may be left over from before an edit. */
    OrtPick pick;
    OrtDrawList *marks;
} OrtHover;

/* An item of a context menu. */
typedef struct {
    /* NULL ends a list. */
    const char *label;
    const char *line;
    /* Whether the line is only a command's name, whose argument is asked for. */
    gboolean asks;
} OrtOffer;
