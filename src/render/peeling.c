#include "render/peeling.h"

/* Leaves the depths of the next layer in the bound target. FALSE if there is none. */
static gboolean find_layer(OrtPeeler *peeler, OrtBatches *batches)
{
    GLuint found;

    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
    glDepthFunc(GL_LESS);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glBeginQuery(GL_ANY_SAMPLES_PASSED, peeler->query);
    ort_batches_draw(batches, ORT_PASS_TRANSLUCENT, TRUE);
    glEndQuery(GL_ANY_SAMPLES_PASSED);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glGetQueryObjectuiv(peeler->query, GL_QUERY_RESULT, &found);
    return found != 0;
}

static gboolean begin(OrtPeeler *peeler, const OrtTarget *opaque, GError **error)
{
    if (!peeler->program) {
        peeler->program = ort_gl_program("layer", "", error);
        glGenQueries(1, &peeler->query);
        glGenVertexArrays(1, &peeler->array);
    }
    for (int i = 0; i < 2; i++) {
        if (!peeler->program ||
            !ort_target_bind(&peeler->layers[i], opaque->width, opaque->height, error))
            return FALSE;
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                               peeler->layers[0].textures[ORT_TARGET_COLOUR], 0);
    }
    glDepthMask(GL_TRUE);
    glClearBufferfv(GL_COLOR, 0, (GLfloat[4]){0});
    glClearBufferfv(GL_DEPTH, 0, (GLfloat[1]){0});
    ort_gl_bind_texture(ORT_FARTHER_UNIT, opaque->textures[ORT_TARGET_DEPTH]);
    glBlendFunc(GL_ONE_MINUS_DST_ALPHA, GL_ONE);
    return TRUE;
}

/* Lays the layers over the opaque picture. */
static void finish(OrtPeeler *peeler, const OrtTarget *opaque)
{
    ort_gl_bind_texture(ORT_NEARER_UNIT, 0);
    ort_gl_bind_texture(ORT_FARTHER_UNIT, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, opaque->framebuffer);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    glDepthFunc(GL_ALWAYS);
    glDisable(GL_CULL_FACE);
    glUseProgram(peeler->program);
    ort_gl_bind_texture(0, peeler->layers[0].textures[ORT_TARGET_COLOUR]);
    glBindVertexArray(peeler->array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    ort_gl_counts.draw_calls++;
    ort_gl_bind_texture(0, 0);
    glDepthFunc(GL_LEQUAL);
}

gboolean ort_peeler_draw(OrtPeeler *peeler, OrtBatches *batches, const OrtTarget *opaque,
                         int most_layers, GError **error)
{
    if (!begin(peeler, opaque, error))
        return FALSE;
    for (int layer = 0; layer < most_layers; layer++) {
        glBindFramebuffer(GL_FRAMEBUFFER, peeler->layers[layer % 2].framebuffer);
        ort_gl_bind_texture(ORT_NEARER_UNIT,
                            peeler->layers[(layer + 1) % 2].textures[ORT_TARGET_DEPTH]);
        if (!find_layer(peeler, batches))
            break;
        glDepthMask(GL_FALSE);
        glDepthFunc(GL_EQUAL);
        ort_batches_draw(batches, ORT_PASS_TRANSLUCENT, FALSE);
    }
    finish(peeler, opaque);
    return TRUE;
}

void ort_peeler_clear(OrtPeeler *peeler)
{
    ort_target_clear(&peeler->layers[0]);
    ort_target_clear(&peeler->layers[1]);
    glDeleteQueries(1, &peeler->query);
    glDeleteVertexArrays(1, &peeler->array);
    glDeleteProgram(peeler->program);
}
