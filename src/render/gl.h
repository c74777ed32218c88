/* Small OpenGL helpers. Everything in this folder keeps to the OpenGL ES 3.0 subset. */
#pragma once

#include <epoxy/gl.h>

#include "base/colour.h"

/* Builds the shaders NAME.vert and NAME.frag. `prelude` goes before both. Returns 0 on failure. */
GLuint ort_gl_program(const char *name, const char *prelude, GError **error);

/* Reads an attribute from the bound buffer: `size` floats, or with GL_UNSIGNED_BYTE a colour that
 * went through ort_gl_colour(). */
void ort_gl_attribute(GLuint index, GLint size, GLenum type, gsize stride, gsize offset);

static inline guint32 ort_gl_colour(OrtColour colour)
{
    return GUINT32_TO_BE(colour);
}

/* What all renderers on this thread have done, for benchmarks and tests. */
typedef struct {
    guint draw_calls;
    /* Of meshes and textures, and of the instances and labels that every frame sends. */
    gsize kept_bytes;
    gsize passing_bytes;
} OrtGlCounts;

extern _Thread_local OrtGlCounts ort_gl_counts;

enum {
    ORT_TARGET_COLOUR,
    ORT_TARGET_DEPTH
};

/* Somewhere to draw, with depth. Zero it before its first use. */
typedef struct {
    GLuint framebuffer;
    GLuint textures[2];
    int width;
    int height;
} OrtTarget;

/* Binds the target, remaking it if its size is not this one. */
gboolean ort_target_bind(OrtTarget *target, int width, int height, GError **error);
void ort_target_clear(OrtTarget *target);

void ort_gl_bind_texture(int unit, GLuint texture);
