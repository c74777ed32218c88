#include "render/labels.h"

#include "render/atlas.h"
#include "render/gl.h"

/* Labels that lie in the world are set at this size, and shrunk by mipmaps. */
#define FLAT_SIZE 36
#define LARGEST_SIZE 96

typedef struct {
    vec4s position;
    vec2s place;
    guint32 colour;
    guint32 halo;
} Vertex;

struct OrtLabelPainter {
    GLuint program;
    GLuint array;
    GLuint buffer;
    OrtAtlas *atlas;
    GArray *vertices;
};

OrtLabelPainter *ort_label_painter_new(GError **error)
{
    GLuint program = ort_gl_program("label", "", error);

    if (!program)
        return NULL;
    OrtLabelPainter *painter = g_new0(OrtLabelPainter, 1);
    painter->program = program;
    painter->atlas = ort_atlas_new();
    painter->vertices = g_array_new(FALSE, FALSE, sizeof(Vertex));
    glGenVertexArrays(1, &painter->array);
    glGenBuffers(1, &painter->buffer);
    glBindVertexArray(painter->array);
    glBindBuffer(GL_ARRAY_BUFFER, painter->buffer);
    ort_gl_attribute(0, 4, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position));
    ort_gl_attribute(1, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, place));
    ort_gl_attribute(2, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, colour));
    ort_gl_attribute(3, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, halo));
    return painter;
}

void ort_label_painter_free(OrtLabelPainter *painter)
{
    glDeleteProgram(painter->program);
    glDeleteVertexArrays(1, &painter->array);
    glDeleteBuffers(1, &painter->buffer);
    ort_atlas_free(painter->atlas);
    g_array_unref(painter->vertices);
    g_free(painter);
}

static void flush(OrtLabelPainter *painter)
{
    GArray *vertices = painter->vertices;

    if (vertices->len == 0)
        return;
    glUseProgram(painter->program);
    ort_atlas_bind(painter->atlas);
    glBindVertexArray(painter->array);
    glBindBuffer(GL_ARRAY_BUFFER, painter->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(vertices->len * sizeof(Vertex)), vertices->data,
                 GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)vertices->len);
    ort_gl_counts.draw_calls++;
    ort_gl_counts.passing_bytes += vertices->len * sizeof(Vertex);
    g_array_set_size(vertices, 0);
}

/* `corner` is the bottom left in clip space, and the other two span the label from there. */
static void add_quad(OrtLabelPainter *painter, const OrtLabel *label, const OrtAtlasPlace *place,
                     vec4s corner, vec4s across, vec4s up)
{
    static const vec2s corners[] = {{{0, 0}}, {{1, 0}}, {{1, 1}}, {{0, 0}}, {{1, 1}}, {{0, 1}}};

    for (gsize i = 0; i < G_N_ELEMENTS(corners); i++) {
        vec2s at = corners[i];
        Vertex vertex = {
            glms_vec4_add(corner,
                          glms_vec4_add(glms_vec4_scale(across, at.x), glms_vec4_scale(up, at.y))),
            {{((float)place->x + at.x * (float)place->width) / ORT_ATLAS_SIZE,
              ((float)place->y + (1 - at.y) * (float)place->height) / ORT_ATLAS_SIZE}},
            ort_gl_colour(label->colour),
            ort_gl_colour(label->halo),
        };
        g_array_append_val(painter->vertices, vertex);
    }
}

static void add_flat(OrtLabelPainter *painter, const OrtLabel *label, const OrtAtlasPlace *place,
                     mat4s to_clip, vec3s anchor)
{
    vec3s across = glms_vec3_scale(label->right, label->size * (float)place->width / FLAT_SIZE);
    vec3s up = glms_vec3_scale(label->up, label->size * (float)place->height / FLAT_SIZE);
    vec3s corner = ort_along(anchor, glms_vec3_add(across, up), -0.5);

    add_quad(painter, label, place, glms_mat4_mulv(to_clip, glms_vec4(corner, 1)),
             glms_mat4_mulv(to_clip, glms_vec4(across, 0)),
             glms_mat4_mulv(to_clip, glms_vec4(up, 0)));
}

/* Whole pixels keep the letters sharp. */
static void add_facing(OrtLabelPainter *painter, const OrtLabel *label, const OrtAtlasPlace *place,
                       vec4s centre, const OrtCanvas *canvas)
{
    vec2s pixel = {{2.0F / (float)canvas->width, 2.0F / (float)canvas->height}};
    float x = roundf((centre.x / centre.w + 1) / pixel.x - (float)place->width / 2);
    float y = roundf((centre.y / centre.w + 1) / pixel.y - (float)place->height / 2);

    /* One whose middle is in the picture is not cut off by its top or bottom. */
    if (fabsf(centre.y) < centre.w)
        y = fmaxf(fminf(y, (float)(canvas->height - place->height)), 0);
    if (centre.w > 0)
        add_quad(painter, label, place,
                 (vec4s){{x * pixel.x - 1, y * pixel.y - 1, centre.z / centre.w, 1}},
                 (vec4s){{(float)place->width * pixel.x, 0, 0, 0}},
                 (vec4s){{0, (float)place->height * pixel.y, 0, 0}});
}

void ort_label_painter_draw(OrtLabelPainter *painter, const OrtDrawList *list,
                            const OrtCanvas *canvas, gboolean on_top)
{
    mat4s to_clip = glms_mat4_mul(ort_eye_projection(&list->eye), ort_eye_view(&list->eye));

    glEnable(GL_CULL_FACE);
    glDepthMask(!on_top);
    glDepthFunc(on_top ? GL_ALWAYS : GL_LEQUAL);
    for (guint i = 0; i < list->labels->len; i++) {
        const OrtLabel *label = &g_array_index(list->labels, OrtLabel, i);
        gboolean flat = glms_vec3_norm2(label->right) > 0;
        int size =
            flat ? FLAT_SIZE : (int)CLAMP(roundf(label->size * canvas->scale), 6, LARGEST_SIZE);

        if (!(label->flags & ORT_DRAW_ON_TOP) != !on_top)
            continue;
        const OrtAtlasPlace *place = ort_atlas_find(painter->atlas, label->text, size);
        if (!place) {
            flush(painter);
            ort_atlas_empty(painter->atlas);
            place = ort_atlas_find(painter->atlas, label->text, size);
        }
        /* Lifted off the surface that it is written on, by about a pixel. */
        vec3s lift = glms_vec3_cross(label->right, label->up);
        if (place && flat)
            add_flat(
                painter, label, place, to_clip,
                ort_along(label->anchor, lift, 0.002 * ort_eye_span(&list->eye, label->anchor)));
        else if (place)
            add_facing(painter, label, place, glms_mat4_mulv(to_clip, glms_vec4(label->anchor, 1)),
                       canvas);
    }
    flush(painter);
    glDepthFunc(GL_LEQUAL);
}
