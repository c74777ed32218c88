#include "render/gl.h"

#include <gio/gio.h>

#include "base/error.h"
#include "config.h"

_Thread_local OrtGlCounts ort_gl_counts;

static void attach_shader(GLuint program, GLenum type, const char *name, const char *prelude)
{
    g_autofree char *path = g_strconcat(ORT_RESOURCES "/shaders/", name,
                                        type == GL_VERTEX_SHADER ? ".vert" : ".frag", NULL);
    g_autoptr(GBytes) body = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    const char *sources[] = {
        epoxy_is_desktop_gl() ? "#version 330 core\n" : "#version 300 es\nprecision highp float;\n",
        prelude,
        g_bytes_get_data(body, NULL),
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
    glDeleteRenderbuffers(2, target->buffers);
    *target = (OrtTarget){0};
}

gboolean ort_target_bind(OrtTarget *target, int width, int height, int samples, GError **error)
{
    static const GLenum formats[] = {GL_RGBA8, GL_DEPTH_COMPONENT24};
    static const GLenum attachments[] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT};

    if (target->width == width && target->height == height && target->samples == samples) {
        glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
        return TRUE;
    }
    ort_target_clear(target);
    *target = (OrtTarget){.width = width, .height = height, .samples = samples};
    glGenFramebuffers(1, &target->framebuffer);
    glGenRenderbuffers(2, target->buffers);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    for (int i = 0; i < 2; i++) {
        glBindRenderbuffer(GL_RENDERBUFFER, target->buffers[i]);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, formats[i], width, height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachments[i], GL_RENDERBUFFER,
                                  target->buffers[i]);
    }
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE)
        return TRUE;
    ort_target_clear(target);
    return ort_fail(error,
                    ngettext("The graphics driver cannot draw a picture of %d × %d pixel",
                             "The graphics driver cannot draw a picture of %d × %d pixels", height),
                    width, height);
}
