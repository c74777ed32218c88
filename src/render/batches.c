#include "render/batches.h"

#include <string.h>

#include "draw/shading.h"
#include "render/detail.h"
#include "render/gl.h"
#include "render/mesh-cache.h"

/* Software renderers pay for every branch of a shader, so each use has its own. */
typedef enum {
    PLAIN,
    TEXTURED,
    SKY,
    MAPPED,
    OUTLINE,
    /* In place of any of the first four: finds the next layer's depth. */
    PEELING,
    N_PROGRAMS
} Program;

/* The locations of an instance's attributes in the vertex shaders. A matrix takes four. */
enum {
    TRANSFORM_ATTRIBUTE = 4,
    COLOUR_ATTRIBUTE = 8,
    STYLE_ATTRIBUTE = 9
};

/* One instance in one pass. The shaders read its first three members. */
typedef struct {
    mat4s transform;
    guint32 colour;
    /* An outline's width; or the faces' glow, and whether they are unlit and two-sided. */
    vec3s style;
    OrtPass pass;
    /* 0 but in the translucent passes. */
    float depth;
    const OrtMesh *mesh;
    int detail;
    gboolean two_sided;
    guint order;
    Program program;
    const OrtImage *images[2];
} Item;

struct OrtBatches {
    /* Each is built when it is first needed. */
    GLuint programs[N_PROGRAMS];
    GLuint buffer;
    GArray *items;
    /* By pass: its first item. */
    guint starts[ORT_N_PASSES + 1];
    OrtMeshCache *meshes;
};

OrtBatches *ort_batches_new(void)
{
    OrtBatches *batches = g_new0(OrtBatches, 1);

    batches->items = g_array_new(FALSE, FALSE, sizeof(Item));
    batches->meshes = ort_mesh_cache_new();
    glGenBuffers(1, &batches->buffer);
    return batches;
}

void ort_batches_free(OrtBatches *batches)
{
    ort_mesh_cache_free(batches->meshes);
    for (Program i = 0; i < N_PROGRAMS; i++)
        glDeleteProgram(batches->programs[i]);
    glDeleteBuffers(1, &batches->buffer);
    g_array_unref(batches->items);
    g_free(batches);
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int compare_items(const void *first, const void *second)
{
    const Item *a = first;
    const Item *b = second;
    const int orders[] = {
        COMPARE(a->pass, b->pass),
        COMPARE(b->depth, a->depth),
        COMPARE(a->mesh->id, b->mesh->id),
        COMPARE(a->detail, b->detail),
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
    if (!instance->material.texture)
        return PLAIN;
    if (instance->flags & ORT_DRAW_SKY)
        return SKY;
    return instance->material.normals ? MAPPED : TEXTURED;
}

static void add_items(GArray *items, const OrtShaderView *view, guint index)
{
    const OrtInstance *instance = ort_draw_list_instance(view->list, index);
    const OrtMaterial *material = &instance->material;
    OrtPass raise = instance->flags & ORT_DRAW_ON_TOP ? ORT_PASS_TOP_SOLIDS - ORT_PASS_SOLIDS : 0;
    gboolean translucent = ort_material_alpha(material) < 0xff;
    gboolean two_sided = (instance->flags & ORT_DRAW_TWO_SIDED) != 0;
    OrtPass pass = raise + (translucent ? ORT_PASS_TRANSLUCENT : ORT_PASS_SOLIDS);
    int detail =
        view->draft ? ort_detail_choose(&view->list->eye, instance, view->size.y) : ORT_FULL_DETAIL;

    if (instance->outline_width > 0 && instance->mesh->edges->len > 0)
        g_array_append_vals(items,
                            &(Item){.transform = instance->transform,
                                    .colour = ort_gl_colour(instance->outline),
                                    .style.x = MAX(instance->outline_width * view->scale, 1),
                                    .pass = raise + ORT_PASS_OUTLINES,
                                    .mesh = instance->mesh,
                                    .detail = detail,
                                    .two_sided = TRUE,
                                    .order = index,
                                    .program = OUTLINE},
                            1);
    if (ort_material_alpha(material) > 0 && instance->mesh->indices->len > 0)
        g_array_append_vals(
            items,
            &(Item){.transform = instance->transform,
                    .colour = ort_gl_colour(material->colour),
                    .style = ort_vec3(material->glow, (instance->flags & ORT_DRAW_UNLIT) != 0,
                                      two_sided),
                    .pass = instance->flags & ORT_DRAW_GROUND ? ORT_PASS_GROUND : pass,
                    .depth = translucent ? distance_to(&view->list->eye, instance) : 0,
                    .mesh = instance->mesh,
                    .detail = detail,
                    .two_sided = two_sided,
                    .order = index,
                    .program = choose_program(instance),
                    .images = {material->texture, material->normals}},
            1);
}

/* Each program ignores those that it lacks. */
static void set_uniforms(GLuint program, const OrtShaderView *view)
{
    const OrtDrawList *list = view->list;
    mat4s to_view = ort_eye_view(&list->eye);
    vec3s directions[ORT_MAX_LIGHTS] = {0};
    vec3s colours[ORT_MAX_LIGHTS] = {0};

    for (int i = 0; i < list->n_lights; i++) {
        colours[i] = ort_light_linear(&list->lights[i]);
        directions[i] = glms_mat4_mulv3(to_view, ort_light_toward(&list->lights[i]), 0);
    }
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "view"), 1, GL_FALSE, to_view.raw[0]);
    glUniformMatrix4fv(glGetUniformLocation(program, "projection"), 1, GL_FALSE,
                       view->projection.raw[0]);
    glUniform1i(glGetUniformLocation(program, "orthographic"), list->eye.orthographic);
    glUniform1i(glGetUniformLocation(program, "n_lights"), list->n_lights);
    glUniform3fv(glGetUniformLocation(program, "to_light"), ORT_MAX_LIGHTS, directions[0].raw);
    glUniform3fv(glGetUniformLocation(program, "light_colour"), ORT_MAX_LIGHTS, colours[0].raw);
    glUniform1i(glGetUniformLocation(program, "normals"), 1);
    glUniform1i(glGetUniformLocation(program, "nearer"), ORT_NEARER_UNIT);
    glUniform1i(glGetUniformLocation(program, "farther"), ORT_FARTHER_UNIT);
    glUniform2fv(glGetUniformLocation(program, "picture_size"), 1, view->size.raw);
    glUniform1f(glGetUniformLocation(program, "near"), list->eye.near * 1.05F);
}

static gboolean prepare_program(OrtBatches *batches, Program which, const OrtShaderView *view,
                                GError **error)
{
    static const char *const preludes[N_PROGRAMS] = {[PLAIN] = "",
                                                     [TEXTURED] = "#define TEXTURED\n",
                                                     [SKY] = "#define TEXTURED\n#define SKY\n",
                                                     [MAPPED] =
                                                         "#define TEXTURED\n#define MAPPED\n",
                                                     [OUTLINE] = "",
                                                     [PEELING] = "#define PEELING\n"};
    GLuint *program = &batches->programs[which];

    if (!*program)
        *program = ort_gl_program(which == OUTLINE ? "outline" : "solid", preludes[which], error);
    if (*program)
        set_uniforms(*program, view);
    return *program != 0;
}

gboolean ort_batches_fill(OrtBatches *batches, const OrtShaderView *view, GError **error)
{
    GArray *items = batches->items;
    gboolean needed[N_PROGRAMS] = {0};

    ort_mesh_cache_end_frame(batches->meshes);
    g_array_set_size(items, 0);
    for (guint i = 0; i < view->list->instances->len; i++)
        if (!view->draft ||
            ort_detail_is_in_view(&view->list->eye, ort_draw_list_instance(view->list, i)))
            add_items(items, view, i);
    g_array_sort(items, compare_items);
    glBindBuffer(GL_ARRAY_BUFFER, batches->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(items->len * sizeof(Item)), items->data,
                 GL_STREAM_DRAW);
    ort_gl_counts.passing_bytes += items->len * sizeof(Item);

    memset(batches->starts, 0, sizeof batches->starts);
    for (guint i = 0; i < items->len; i++) {
        needed[g_array_index(items, Item, i).program] = TRUE;
        batches->starts[g_array_index(items, Item, i).pass + 1]++;
    }
    for (OrtPass pass = 0; pass < ORT_N_PASSES; pass++)
        batches->starts[pass + 1] += batches->starts[pass];
    needed[PEELING] = !view->draft && ort_batches_have(batches, ORT_PASS_TRANSLUCENT);
    for (Program which = 0; which < N_PROGRAMS; which++)
        if (needed[which] && !prepare_program(batches, which, view, error))
            return FALSE;
    return TRUE;
}

gboolean ort_batches_have(const OrtBatches *batches, OrtPass pass)
{
    return batches->starts[pass + 1] > batches->starts[pass];
}

static gboolean are_alike(const Item *a, const Item *b)
{
    return a->mesh == b->mesh && a->detail == b->detail && a->two_sided == b->two_sided &&
           a->program == b->program && a->images[0] == b->images[0] && a->images[1] == b->images[1];
}

static void draw_run(OrtBatches *batches, guint first, guint end, gboolean peeling)
{
    const Item *item = &g_array_index(batches->items, Item, first);
    gsize offset = first * sizeof(Item);

    glUseProgram(batches->programs[peeling ? PEELING : item->program]);
    for (int unit = 0; unit < 2 && item->images[unit]; unit++)
        ort_mesh_cache_bind_image(batches->meshes, item->images[unit], unit);
    if (item->two_sided)
        glDisable(GL_CULL_FACE);
    else
        glEnable(GL_CULL_FACE);

    GLsizei count =
        ort_mesh_cache_bind(batches->meshes, item->mesh, item->detail, item->program == OUTLINE);
    glBindBuffer(GL_ARRAY_BUFFER, batches->buffer);
    for (GLuint column = 0; column < 4; column++)
        ort_gl_attribute(TRANSFORM_ATTRIBUTE + column, 4, GL_FLOAT, sizeof(Item),
                         offset + offsetof(Item, transform) + column * sizeof(vec4s));
    ort_gl_attribute(COLOUR_ATTRIBUTE, 4, GL_UNSIGNED_BYTE, sizeof(Item),
                     offset + offsetof(Item, colour));
    ort_gl_attribute(STYLE_ATTRIBUTE, 3, GL_FLOAT, sizeof(Item), offset + offsetof(Item, style));
    for (GLuint attribute = TRANSFORM_ATTRIBUTE; attribute <= STYLE_ATTRIBUTE; attribute++)
        glVertexAttribDivisor(attribute, 1);
    glDrawElementsInstanced(GL_TRIANGLES, count, GL_UNSIGNED_INT, NULL, (GLsizei)(end - first));
    ort_gl_counts.draw_calls++;
}

void ort_batches_draw(OrtBatches *batches, OrtPass pass, gboolean peeling)
{
    const Item *items = (const Item *)batches->items->data;

    for (guint first = batches->starts[pass], end = first + 1; first < batches->starts[pass + 1];
         end++) {
        if (end < batches->starts[pass + 1] && are_alike(&items[first], &items[end]))
            continue;
        draw_run(batches, first, end, peeling);
        first = end;
    }
}
