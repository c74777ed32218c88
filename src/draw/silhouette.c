#include "draw/silhouette.h"

#include "base/hash.h"

#define SELECTION_COLOUR 0x1c71d8ffU
#define DARK_SELECTION_COLOUR 0x8cc4ffffU

typedef struct {
    guint64 key;
    OrtEdge edge;
    /* 1 or -1: which way it is walked. */
    int way;
} Side;

/* Points closer together than a grain are the same. */
static guint64 hash_point(vec3s point, float grain)
{
    guint64 hash = 0;

    for (int k = 0; k < 3; k++)
        hash = ort_scramble(hash + (guint64)llroundf(point.raw[k] / grain + 0.318F) + 1);
    return hash;
}

static int compare_sides(gconstpointer a, gconstpointer b)
{
    return (((const Side *)a)->key > ((const Side *)b)->key) -
           (((const Side *)a)->key < ((const Side *)b)->key);
}

/* Adds the instance's triangles that face the eye. With a pick, only those that have it. */
static void add_front(OrtMesh *front, const OrtInstance *instance, const OrtEye *eye, OrtPick pick)
{
    const OrtMesh *mesh = instance->mesh;

    for (guint i = 0; i < mesh->indices->len; i += 3) {
        const guint32 *at = &g_array_index(mesh->indices, guint32, i);
        vec3s corners[3];
        if (pick && instance->pick + g_array_index(mesh->vertices, OrtVertex, at[0]).part != pick)
            continue;
        for (int k = 0; k < 3; k++)
            corners[k] = ort_transform_point(
                instance->transform, g_array_index(mesh->vertices, OrtVertex, at[k]).position);
        gboolean facing =
            glms_vec3_dot(ort_triangle_normal(corners), ort_eye_toward(eye, corners[0])) > 0;
        if (facing || (pick && (instance->flags & ORT_DRAW_TWO_SIDED)))
            ort_mesh_add_polygon(front,
                                 facing ? corners : (vec3s[]){corners[2], corners[1], corners[0]},
                                 3, ORT_WHITE, 0);
    }
}

/* The boundary of a set of triangles: a side that two of them walk in opposite ways cancels. */
static void add_boundary(OrtMesh *mesh)
{
    g_autoptr(GArray) sides = g_array_sized_new(FALSE, FALSE, sizeof(Side), mesh->indices->len);
    float grain = MAX(ort_box_radius(&mesh->bounds) * 1e-3F, 1e-9F);

    for (guint i = 0; i < mesh->indices->len; i++) {
        guint32 from = g_array_index(mesh->indices, guint32, i);
        guint32 to = g_array_index(mesh->indices, guint32, i % 3 == 2 ? i - 2 : i + 1);
        OrtEdge edge = {g_array_index(mesh->vertices, OrtVertex, from).position,
                        g_array_index(mesh->vertices, OrtVertex, to).position};
        guint64 a = hash_point(edge.from, grain), b = hash_point(edge.to, grain);
        if (a != b)
            g_array_append_vals(sides, &(Side){a + b, edge, a < b ? 1 : -1}, 1);
    }
    g_array_sort(sides, compare_sides);
    int sum = 0;
    for (guint i = 0; i < sides->len; i++) {
        const Side *side = &g_array_index(sides, Side, i);
        sum += side->way;
        if (i + 1 < sides->len && side[1].key == side->key)
            continue;
        if (sum != 0)
            ort_mesh_add_edge(mesh, side->edge.from, side->edge.to);
        sum = 0;
    }
}

/* The faces that have a pick and face the eye, in the world, with their boundary as its edges. */
static OrtMesh *find_silhouette(const OrtDrawList *list, OrtPick pick)
{
    OrtMesh *front = ort_mesh_new();

    for (guint i = 0; i < list->instances->len; i++)
        if (ort_draw_list_instance(list, i)->pick && ort_draw_list_instance(list, i)->pick <= pick)
            add_front(front, ort_draw_list_instance(list, i), &list->eye, pick);
    add_boundary(front);
    return front;
}

OrtColour ort_draw_accent(const OrtDrawList *list)
{
    return ort_colour_is_dark(list->background) ? DARK_SELECTION_COLOUR : SELECTION_COLOUR;
}

void ort_draw_selected(OrtDrawList *list, guint first)
{
    g_autoptr(OrtMesh) front = ort_mesh_new();
    g_autoptr(OrtMesh) rim = ort_mesh_new();

    for (guint i = first; i < list->instances->len; i++)
        add_front(front, ort_draw_list_instance(list, i), &list->eye, 0);
    add_boundary(front);
    for (guint i = 0; i < front->edges->len; i++)
        ort_mesh_add_edge(rim, g_array_index(front->edges, OrtEdge, i).from,
                          g_array_index(front->edges, OrtEdge, i).to);

    /* A small thing would drown in a bold outline. */
    float size = ort_box_radius(&rim->bounds) /
                 fabsf(ort_eye_span(&list->eye, ort_box_centre(&rim->bounds)));
    float width = ort_box_is_empty(&rim->bounds) ? 0 : CLAMP(50 * size, 1.5F, 4);
    OrtInstance outline = {.mesh = rim,
                           .transform = glms_mat4_identity(),
                           .outline = ort_draw_accent(list),
                           .outline_width = width,
                           .flags = ORT_DRAW_GUIDE};
    ort_draw(list, outline);
    /* A core sets a bold outline off from a thing of its own colour. */
    outline.outline = width > 2.5F ? ort_colour_with_alpha(list->background, 0.8F)
                                   : ort_colour_with_alpha(outline.outline, 0.35F);
    outline.outline_width = 1;
    outline.flags = ORT_DRAW_ON_TOP;
    ort_draw(list, outline);
}

void ort_draw_hovered(OrtDrawList *marks, const OrtDrawList *list, OrtPick pick)
{
    g_autoptr(OrtMesh) front = find_silhouette(list, pick);

    ort_draw(marks, (OrtInstance){.mesh = front,
                                  .transform = glms_mat4_identity(),
                                  .material.colour = 0xffffff40,
                                  .outline = ort_draw_accent(list),
                                  .outline_width = 2,
                                  .flags = ORT_DRAW_UNLIT | ORT_DRAW_ON_TOP});
}
