#include "render/renderer.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "render/gl.h"
#include "render/labels.h"
#include "render/mesh-cache.h"

/* In drawing order. Outlines write depth, so translucent faces tint only those behind them. */
typedef enum {
    SOLIDS,
    OUTLINES,
    TRANSLUCENT,
    N_PASSES
} Pass;

/* Software renderers pay for every branch of a shader, so each use has its own. */
typedef enum {
    PLAIN,
    TEXTURED,
    /* Textured and unlit. */
    PAINTED,
    SKY,
    MAPPED,
    OUTLINE,
    N_PROGRAMS
} Program;

/* One instance in one pass. The shaders read its first three members. */
typedef struct {
    mat4s transform;
    guint32 colour;
    vec2s style;
    /* Its pass, plus N_PASSES if it is on top. */
    int layer;
    /* Farthest first among translucent faces; 0 in the other passes. */
    float depth;
    const OrtMesh *mesh;
    gboolean two_sided;
    guint order;
    Program program;
    const OrtImage *images[2];
} Item;

struct OrtRenderer {
    /* Each is built when it is first needed. */
    GLuint programs[N_PROGRAMS];
    GLuint item_buffer;
    GArray *items;
    OrtMeshCache *meshes;
    OrtLabelPainter *labels;
    /* Smoothed and plain. Keeping both makes it cheap to start and stop moving. */
    OrtTarget targets[2];
    int samples;
    gboolean software;
};

OrtRenderer *ort_renderer_new(GError **error)
{
    if (epoxy_gl_version() < (epoxy_is_desktop_gl() ? 33 : 30)) {
        ort_refuse(error, _("Orthant needs OpenGL 3.3 or OpenGL ES 3.0, but the driver offers %s"),
                   glGetString(GL_VERSION));
        return NULL;
    }

    OrtRenderer *renderer = g_new0(OrtRenderer, 1);
    const char *driver = (const char *)glGetString(GL_RENDERER);

    renderer->software = strstr(driver, "llvmpipe") || strstr(driver, "softpipe");
    glGetIntegerv(GL_MAX_SAMPLES, &renderer->samples);
    renderer->samples = MIN(renderer->samples, 4);
    renderer->items = g_array_new(FALSE, FALSE, sizeof(Item));
    renderer->meshes = ort_mesh_cache_new();
    glGenBuffers(1, &renderer->item_buffer);
    renderer->labels = ort_label_painter_new(error);
    if (!renderer->labels)
        g_clear_pointer(&renderer, ort_renderer_free);
    return renderer;
}

void ort_renderer_free(OrtRenderer *renderer)
{
    g_clear_pointer(&renderer->labels, ort_label_painter_free);
    ort_mesh_cache_free(renderer->meshes);
    ort_target_clear(&renderer->targets[0]);
    ort_target_clear(&renderer->targets[1]);
    for (Program i = 0; i < N_PROGRAMS; i++)
        glDeleteProgram(renderer->programs[i]);
    glDeleteBuffers(1, &renderer->item_buffer);
    g_array_unref(renderer->items);
    g_free(renderer);
}

gboolean ort_renderer_is_software(const OrtRenderer *renderer)
{
    return renderer->software;
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int compare_items(const void *first, const void *second)
{
    const Item *a = first;
    const Item *b = second;
    const int orders[] = {
        COMPARE(a->layer, b->layer), COMPARE(b->depth, a->depth), COMPARE(a->mesh->id, b->mesh->id),
        COMPARE(a->two_sided, b->two_sided),
        COMPARE(a->images[0] ? a->images[0]->id : 0, b->images[0] ? b->images[0]->id : 0)};

    for (gsize i = 0; i < G_N_ELEMENTS(orders); i++)
        if (orders[i])
            return orders[i];
    return COMPARE(a->order, b->order);
}

static float distance_to(const OrtEye *eye, const OrtInstance *instance)
{
    vec3s centre =
        ort_transform_point(instance->transform, ort_box_centre(&instance->mesh->bounds));
    return eye->orthographic ? ort_eye_depth(eye, centre)
                             : glms_vec3_distance(centre, eye->position);
}

static Program choose_program(const OrtInstance *instance)
{
    if (!instance->texture)
        return PLAIN;
    if (instance->flags & (ORT_DRAW_SKY | ORT_DRAW_UNLIT))
        return instance->flags & ORT_DRAW_SKY ? SKY : PAINTED;
    return instance->normals ? MAPPED : TEXTURED;
}

static void gather(GArray *items, const OrtDrawList *list, float scale)
{
    g_array_set_size(items, 0);
    for (guint i = 0; i < list->instances->len; i++) {
        const OrtInstance *instance = &g_array_index(list->instances, OrtInstance, i);
        int base = instance->flags & ORT_DRAW_ON_TOP ? N_PASSES : 0;
        guint alpha = instance->colour & 0xff;

        if (instance->outline_width > 0 && instance->mesh->edges->len > 0) {
            Item item = {instance->transform,
                         ort_gl_colour(instance->outline),
                         {{instance->outline_width * scale, 0}},
                         base + OUTLINES,
                         0,
                         instance->mesh,
                         TRUE,
                         i,
                         OUTLINE};
            g_array_append_val(items, item);
        }
        if (alpha > 0 && instance->mesh->indices->len > 0) {
            Item item = {
                .transform = instance->transform,
                .colour = ort_gl_colour(instance->colour),
                .style = {{instance->glow, instance->flags & ORT_DRAW_UNLIT ? 1 : 0}},
                .layer = base + (alpha < 0xff ? TRANSLUCENT : SOLIDS),
                .depth = alpha < 0xff ? distance_to(&list->eye, instance) : 0,
                .mesh = instance->mesh,
                .two_sided = (instance->flags & ORT_DRAW_TWO_SIDED) != 0,
                .order = i,
                .program = choose_program(instance),
                .images = {instance->texture, instance->normals},
            };
            g_array_append_val(items, item);
        }
    }
    g_array_sort(items, compare_items);
}

static void set_eye(GLuint program, const OrtEye *eye)
{
    mat4s view = ort_eye_view(eye);
    mat4s projection = ort_eye_projection(eye);

    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "view"), 1, GL_FALSE, view.raw[0]);
    glUniformMatrix4fv(glGetUniformLocation(program, "projection"), 1, GL_FALSE, projection.raw[0]);
    glUniform1i(glGetUniformLocation(program, "orthographic"), eye->orthographic);
}

/* Each program ignores those that it lacks. */
static void set_uniforms(GLuint program, const OrtDrawList *list, const OrtCanvas *canvas)
{
    mat4s view = ort_eye_view(&list->eye);
    vec3s directions[ORT_MAX_LIGHTS] = {0};
    vec3s colours[ORT_MAX_LIGHTS] = {0};

    for (int i = 0; i < list->n_lights; i++) {
        vec4s rgba;
        ort_colour_unpack(list->lights[i].colour, rgba.raw);
        colours[i] = glms_vec3_scale(glms_vec3(glms_vec4_mul(rgba, rgba)), rgba.w);
        directions[i] = glms_vec3_normalize(
            glms_vec3_negate(glms_mat4_mulv3(view, ort_vec3_of(list->lights[i].direction), 0)));
    }
    set_eye(program, &list->eye);
    glUniform1i(glGetUniformLocation(program, "n_lights"), list->n_lights);
    glUniform3fv(glGetUniformLocation(program, "to_light"), ORT_MAX_LIGHTS, directions[0].raw);
    glUniform3fv(glGetUniformLocation(program, "light_colour"), ORT_MAX_LIGHTS, colours[0].raw);
    glUniform1i(glGetUniformLocation(program, "normals"), 1);
    glUniform2f(glGetUniformLocation(program, "picture_size"), (float)canvas->width,
                (float)canvas->height);
    glUniform1f(glGetUniformLocation(program, "near"), list->eye.near * 1.05F);
}

static gboolean prepare_programs(OrtRenderer *renderer, const OrtDrawList *list,
                                 const OrtCanvas *canvas, GError **error)
{
    static const char *const preludes[N_PROGRAMS] = {
        "",
        "#define TEXTURED\n",
        "#define TEXTURED\n#define UNLIT\n",
        "#define TEXTURED\n#define UNLIT\n#define SKY\n",
        "#define TEXTURED\n#define MAPPED\n",
        ""};
    gboolean ready[N_PROGRAMS] = {0};

    for (guint i = 0; i < renderer->items->len; i++) {
        Program which = g_array_index(renderer->items, Item, i).program;
        GLuint *program = &renderer->programs[which];
        if (ready[which])
            continue;
        if (!*program)
            *program =
                ort_gl_program(which == OUTLINE ? "outline" : "solid", preludes[which], error);
        if (!*program)
            return FALSE;
        set_uniforms(*program, list, canvas);
        ready[which] = TRUE;
    }
    return TRUE;
}

/* Draws the run of like items that starts at `first` in one call, and returns the next run's start.
 */
static guint draw_run(OrtRenderer *renderer, guint first)
{
    const Item *items = &g_array_index(renderer->items, Item, 0);
    const Item *item = &items[first];
    Pass pass = item->layer % N_PASSES;
    gsize offset = first * sizeof(Item);
    guint end = first + 1;

    while (end < renderer->items->len && items[end].layer == item->layer &&
           items[end].mesh == item->mesh && items[end].two_sided == item->two_sided &&
           items[end].program == item->program && items[end].images[0] == item->images[0] &&
           items[end].images[1] == item->images[1])
        end++;

    glUseProgram(renderer->programs[item->program]);
    for (int unit = 0; unit < 2 && item->images[unit]; unit++)
        ort_mesh_cache_bind_image(renderer->meshes, item->images[unit], unit);
    glDepthMask(pass != TRANSLUCENT);
    if (item->two_sided)
        glDisable(GL_CULL_FACE);
    else
        glEnable(GL_CULL_FACE);

    GLsizei count = ort_mesh_cache_bind(renderer->meshes, item->mesh, pass == OUTLINES);
    glBindBuffer(GL_ARRAY_BUFFER, renderer->item_buffer);
    for (GLuint column = 0; column < 4; column++)
        ort_gl_attribute(4 + column, 4, GL_FLOAT, sizeof(Item),
                         offset + offsetof(Item, transform) + column * sizeof(vec4s));
    ort_gl_attribute(8, 4, GL_UNSIGNED_BYTE, sizeof(Item), offset + offsetof(Item, colour));
    ort_gl_attribute(9, 2, GL_FLOAT, sizeof(Item), offset + offsetof(Item, style));
    for (GLuint attribute = 4; attribute <= 9; attribute++)
        glVertexAttribDivisor(attribute, 1);
    glDrawElementsInstanced(GL_TRIANGLES, count, GL_UNSIGNED_INT, NULL, (GLsizei)(end - first));
    ort_gl_counts.draw_calls++;
    return end;
}

static void draw_layers(OrtRenderer *renderer, const OrtDrawList *list, const OrtCanvas *canvas)
{
    const GArray *items = renderer->items;
    guint next = 0;

    for (int on_top = 0; on_top < 2; on_top++) {
        if (!on_top || next < items->len) {
            glDepthMask(GL_TRUE);
            glClear(GL_DEPTH_BUFFER_BIT | (on_top ? 0 : GL_COLOR_BUFFER_BIT));
        }
        for (Pass pass = 0; pass < N_PASSES; pass++) {
            while (next < items->len &&
                   g_array_index(items, Item, next).layer == on_top * N_PASSES + (int)pass)
                next = draw_run(renderer, next);
            /* Labels in the scene are tinted by the translucent faces before them, like outlines.
             */
            if (pass == (on_top ? TRANSLUCENT : OUTLINES))
                ort_label_painter_draw(renderer->labels, list, canvas, on_top);
        }
    }
}

gboolean ort_renderer_draw(OrtRenderer *renderer, const OrtDrawList *list, const OrtCanvas *canvas,
                           GError **error)
{
    gboolean plain = canvas->moving && renderer->software;
    int width = canvas->width;
    int height = canvas->height;
    GLint destination;
    float background[4];

    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &destination);
    if (!ort_target_bind(&renderer->targets[plain], width, height, plain ? 0 : renderer->samples,
                         error))
        return FALSE;

    gather(renderer->items, list, canvas->scale);
    glBindBuffer(GL_ARRAY_BUFFER, renderer->item_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(renderer->items->len * sizeof(Item)),
                 renderer->items->data, GL_STREAM_DRAW);
    ort_gl_counts.passing_bytes += renderer->items->len * sizeof(Item);
    if (!prepare_programs(renderer, list, canvas, error))
        return FALSE;
    ort_colour_unpack(list->background, background);
    glClearColor(background[0], background[1], background[2], 1);
    glViewport(0, 0, width, height);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    draw_layers(renderer, list, canvas);
    ort_mesh_cache_end_frame(renderer->meshes);

    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, destination);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, destination);
    return TRUE;
}
