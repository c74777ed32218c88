#include "render/gl.h"

#include <gio/gio.h>

#include "base/error.h"
#include "config.h"

_Thread_local OrtGlCounts ort_gl_counts;

/* Resources are never freed. */
static const char *read_shader(const char *name, const char *extension)
{
    g_autofree char *path = g_strconcat(ORT_RESOURCES "/shaders/", name, extension, NULL);
    g_autoptr(GBytes) body = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

    return g_bytes_get_data(body, NULL);
}

static void attach_shader(GLuint program, GLenum type, const char *name, const char *prelude)
{
    const char *sources[] = {
        epoxy_is_desktop_gl() ? "#version 330 core\n"
                              : "#version 300 es\nprecision highp float;\nprecision highp int;\n",
        prelude,
        g_str_equal(name, "solid") ? read_shader("lighting", ".glsl") : "",
        read_shader(name, type == GL_VERTEX_SHADER ? ".vert" : ".frag"),
    };
    GLuint shader = glCreateShader(type);

    glShaderSource(shader, G_N_ELEMENTS(sources), sources, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

GLuint ort_gl_program(const char *name, const char *prelude, GError **error)
{
    GLuint program = glCreateProgram();
    char log[512] = "";
    GLint linked;

    attach_shader(program, GL_VERTEX_SHADER, name, prelude);
    attach_shader(program, GL_FRAGMENT_SHADER, name, prelude);
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked)
        return program;
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    glDeleteProgram(program);
    ort_refuse(error, _("The graphics driver refused the %s shader: %s"), name, g_strstrip(log));
    return 0;
}

void ort_gl_attribute(GLuint index, GLint size, GLenum type, gsize stride, gsize offset)
{
    glEnableVertexAttribArray(index);
    glVertexAttribPointer(index, size, type, type != GL_FLOAT, (GLsizei)stride,
                          GSIZE_TO_POINTER(offset));
}

void ort_target_clear(OrtTarget *target)
{
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(2, target->textures);
    *target = (OrtTarget){0};
}

static void attach_texture(GLuint texture, gboolean depth, int width, int height)
{
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, depth ? GL_DEPTH_COMPONENT32F : GL_RGBA8, width, height, 0,
                 depth ? GL_DEPTH_COMPONENT : GL_RGBA, depth ? GL_FLOAT : GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glFramebufferTexture2D(GL_FRAMEBUFFER, depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0,
                           GL_TEXTURE_2D, texture, 0);
    glBindTexture(GL_TEXTURE_2D, 0);
}

gboolean ort_target_bind(OrtTarget *target, int width, int height, GError **error)
{
    if (target->width == width && target->height == height) {
        glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
        return TRUE;
    }
    ort_target_clear(target);
    *target = (OrtTarget){.width = width, .height = height};
    glGenFramebuffers(1, &target->framebuffer);
    glGenTextures(2, target->textures);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    attach_texture(target->textures[ORT_TARGET_COLOUR], FALSE, width, height);
    attach_texture(target->textures[ORT_TARGET_DEPTH], TRUE, width, height);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE)
        return TRUE;
    ort_target_clear(target);
    return ort_fail(error,
                    ngettext("The graphics driver cannot draw a picture of %d × %d pixel",
                             "The graphics driver cannot draw a picture of %d × %d pixels", height),
                    width, height);
}

void ort_gl_bind_texture(int unit, GLuint texture)
{
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
}
