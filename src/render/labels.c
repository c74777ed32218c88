#include "render/labels.h"

#include "render/atlas.h"
#include "render/gl.h"
#include "render/label-layout.h"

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
    OrtTypesetter *typesetter;
    OrtAtlas *atlas;
    /* The OrtPlacedLabels of the present picture. */
    GArray *placed;
    GArray *vertices;
};

OrtLabelPainter *ort_label_painter_new(GError **error)
{
    GLuint program = ort_gl_program("label", "", error);

    if (!program)
        return NULL;
    OrtLabelPainter *painter = g_new0(OrtLabelPainter, 1);
    painter->program = program;
    painter->typesetter = ort_typesetter_new();
    painter->atlas = ort_atlas_new(painter->typesetter);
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
    ort_typesetter_free(painter->typesetter);
    g_clear_pointer(&painter->placed, g_array_unref);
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

static void add_quad(OrtLabelPainter *painter, const OrtPlacedLabel *placed,
                     const OrtAtlasPlace *place, mat4s crop)
{
    static const vec2s corners[] = {{{0, 0}}, {{1, 0}}, {{1, 1}}, {{0, 0}}, {{1, 1}}, {{0, 1}}};
    /* With no extent, it takes the middle of its texel. */
    float inset = place->width ? 0 : 0.5F;

    for (gsize i = 0; i < G_N_ELEMENTS(corners); i++) {
        vec2s at = corners[i];
        Vertex vertex = {
            .position = glms_mat4_mulv(
                crop, glms_vec4_muladds(placed->up, at.y,
                                        glms_vec4_muladds(placed->across, at.x, placed->corner))),
            .place = {{(inset + (float)place->x + at.x * (float)place->width) / ORT_ATLAS_SIZE,
                       (inset + (float)place->y + (1 - at.y) * (float)place->height) /
                           ORT_ATLAS_SIZE}},
            .colour = ort_gl_colour(placed->label->colour),
            .halo = ort_gl_colour(placed->label->halo),
        };
        g_array_append_val(painter->vertices, vertex);
    }
}

static void add_lead(OrtLabelPainter *painter, const OrtPlacedLabel *placed,
                     const OrtCanvas *canvas, mat4s crop)
{
    vec2s pixel = {{2.0F / (float)canvas->width, -2.0F / (float)canvas->height}};
    vec2s way = glms_vec2_sub(ort_placed_label_lead(placed), placed->anchor);
    vec2s aside = glms_vec2_mul(glms_vec2_scale_as((vec2s){{way.y, -way.x}}, canvas->scale), pixel);
    OrtPlacedLabel line = {.label = placed->label,
                           .corner = {{placed->anchor.x * pixel.x - 1,
                                       placed->anchor.y * pixel.y + 1, placed->corner.z, 1}},
                           .across = {{way.x * pixel.x, way.y * pixel.y, 0, 0}},
                           .up = {{aside.x, aside.y, 0, 0}}};

    add_quad(painter, &line, &(OrtAtlasPlace){0}, crop);
}

void ort_label_painter_lay_out(OrtLabelPainter *painter, const OrtDrawList *list,
                               const OrtCanvas *canvas)
{
    g_clear_pointer(&painter->placed, g_array_unref);
    painter->placed = ort_labels_lay_out(list, canvas, painter->typesetter);
}

void ort_label_painter_draw(OrtLabelPainter *painter, const OrtCanvas *canvas, OrtTile tile,
                            gboolean on_top)
{
    mat4s crop = ort_tile_crop(canvas, tile);

    glDisable(GL_CULL_FACE);
    glDepthMask(!on_top);
    glDepthFunc(on_top ? GL_ALWAYS : GL_LEQUAL);
    for (guint i = 0; i < painter->placed->len; i++) {
        const OrtPlacedLabel *placed = &g_array_index(painter->placed, OrtPlacedLabel, i);
        if (!(placed->label->flags & ORT_DRAW_ON_TOP) != !on_top)
            continue;
        const OrtAtlasPlace *place =
            ort_atlas_find(painter->atlas, placed->label->text, placed->size);
        if (!place) {
            flush(painter);
            ort_atlas_empty(painter->atlas);
        }
        /* What is too wide for the atlas is set smaller, and stretched. */
        for (int size = placed->size; !place && size > 0; size = size * 2 / 3)
            place = ort_atlas_find(painter->atlas, placed->label->text, size);
        if (place)
            add_quad(painter, placed, place, crop);
        if (place && placed->led_out)
            add_lead(painter, placed, canvas, crop);
    }
    flush(painter);
    glDepthFunc(GL_LEQUAL);
}
