#include "render/mesh-cache.h"

#include "lib/geometry/simplify.h"
#include "render/detail.h"
#include "render/gl.h"

#define FRAMES_KEPT 8

typedef struct {
    GLuint array;
    /* Vertices and indices. */
    GLuint buffers[2];
    GLsizei count;
    /* In place of the above. */
    GLuint texture;
    guint last_frame;
} Entry;

typedef struct {
    vec3s this_end;
    vec3s other_end;
    float side;
} OutlineVertex;

enum {
    TRIANGLES,
    OUTLINE,
    IMAGE,
    N_SORTS
};

struct OrtMeshCache {
    GHashTable *entries;
    guint frame;
};

static void free_entry(gpointer data)
{
    Entry *entry = data;

    glDeleteVertexArrays(1, &entry->array);
    glDeleteBuffers(2, entry->buffers);
    glDeleteTextures(1, &entry->texture);
    g_free(entry);
}

OrtMeshCache *ort_mesh_cache_new(void)
{
    OrtMeshCache *cache = g_new0(OrtMeshCache, 1);

    cache->entries = g_hash_table_new_full(NULL, NULL, NULL, free_entry);
    return cache;
}

void ort_mesh_cache_free(OrtMeshCache *cache)
{
    g_hash_table_unref(cache->entries);
    g_free(cache);
}

static Entry *upload(GArray *vertices, const GArray *indices)
{
    Entry *entry = g_new0(Entry, 1);

    entry->count = (GLsizei)indices->len;
    ort_gl_counts.kept_bytes +=
        (gsize)vertices->len * g_array_get_element_size(vertices) + indices->len * sizeof(guint32);
    glGenVertexArrays(1, &entry->array);
    glGenBuffers(2, entry->buffers);
    glBindVertexArray(entry->array);
    glBindBuffer(GL_ARRAY_BUFFER, entry->buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)vertices->len * g_array_get_element_size(vertices),
                 vertices->data, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, entry->buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(indices->len * sizeof(guint32)),
                 indices->data, GL_STATIC_DRAW);
    return entry;
}

static Entry *upload_triangles(const OrtMesh *mesh)
{
    g_autoptr(GArray) vertices = g_array_copy(mesh->vertices);

    for (guint i = 0; i < vertices->len; i++) {
        OrtVertex *vertex = &g_array_index(vertices, OrtVertex, i);
        vertex->colour = ort_gl_colour(vertex->colour);
    }
    Entry *entry = upload(vertices, mesh->indices);
    ort_gl_attribute(0, 3, GL_FLOAT, sizeof(OrtVertex), offsetof(OrtVertex, position));
    ort_gl_attribute(1, 3, GL_FLOAT, sizeof(OrtVertex), offsetof(OrtVertex, normal));
    ort_gl_attribute(2, 4, GL_UNSIGNED_BYTE, sizeof(OrtVertex), offsetof(OrtVertex, colour));
    ort_gl_attribute(3, 2, GL_FLOAT, sizeof(OrtVertex), offsetof(OrtVertex, place));
    return entry;
}

static Entry *upload_outline(const OrtMesh *mesh)
{
    g_autoptr(GArray) vertices = g_array_new(FALSE, FALSE, sizeof(OutlineVertex));
    g_autoptr(GArray) indices = g_array_new(FALSE, FALSE, sizeof(guint32));

    for (guint32 i = 0; i < mesh->edges->len; i++) {
        const OrtEdge *edge = &g_array_index(mesh->edges, OrtEdge, i);
        const OutlineVertex quad[] = {{edge->from, edge->to, 1},
                                      {edge->from, edge->to, -1},
                                      {edge->to, edge->from, 1},
                                      {edge->to, edge->from, -1}};
        const guint32 corners[] = {4 * i, 4 * i + 1, 4 * i + 2, 4 * i, 4 * i + 2, 4 * i + 3};
        g_array_append_vals(vertices, quad, G_N_ELEMENTS(quad));
        g_array_append_vals(indices, corners, G_N_ELEMENTS(corners));
    }
    Entry *entry = upload(vertices, indices);
    ort_gl_attribute(0, 3, GL_FLOAT, sizeof(OutlineVertex), offsetof(OutlineVertex, this_end));
    ort_gl_attribute(1, 3, GL_FLOAT, sizeof(OutlineVertex), offsetof(OutlineVertex, other_end));
    ort_gl_attribute(2, 1, GL_FLOAT, sizeof(OutlineVertex), offsetof(OutlineVertex, side));
    return entry;
}

static gpointer make_key(gsize id, int sort, int detail)
{
    return GSIZE_TO_POINTER((id * N_SORTS + sort) * ORT_N_DETAILS + detail);
}

GLsizei ort_mesh_cache_bind(OrtMeshCache *cache, const OrtMesh *mesh, int detail, gboolean outline)
{
    gpointer key = make_key(mesh->id, outline ? OUTLINE : TRIANGLES, detail);
    Entry *entry = g_hash_table_lookup(cache->entries, key);

    if (!entry) {
        g_autoptr(OrtMesh) simple =
            detail == ORT_FULL_DETAIL ? NULL : ort_mesh_simplify(mesh, 1 << detail);
        const OrtMesh *shown = simple ? simple : mesh;
        entry = outline ? upload_outline(shown) : upload_triangles(shown);
        g_hash_table_insert(cache->entries, key, entry);
    }
    entry->last_frame = cache->frame;
    glBindVertexArray(entry->array);
    return entry->count;
}

static Entry *upload_image(const OrtImage *image)
{
    static const GLint wraps[] = {[ORT_WRAP_REPEAT] = GL_REPEAT,
                                  [ORT_WRAP_CLAMP] = GL_CLAMP_TO_EDGE,
                                  [ORT_WRAP_MIRROR] = GL_MIRRORED_REPEAT};
    g_autoptr(GBytes) bytes = ort_image_to_bytes(image);
    Entry *entry = g_new0(Entry, 1);

    ort_gl_counts.kept_bytes += g_bytes_get_size(bytes);
    glGenTextures(1, &entry->texture);
    glBindTexture(GL_TEXTURE_2D, entry->texture);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image->width, image->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, g_bytes_get_data(bytes, NULL));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, image->smooth ? GL_LINEAR : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, image->smooth ? GL_LINEAR : GL_NEAREST);
    for (int k = 0; k < 2; k++)
        glTexParameteri(GL_TEXTURE_2D, k ? GL_TEXTURE_WRAP_T : GL_TEXTURE_WRAP_S,
                        wraps[image->wraps[k]]);
    return entry;
}

void ort_mesh_cache_bind_image(OrtMeshCache *cache, const OrtImage *image, int unit)
{
    gpointer key = make_key(image->id, IMAGE, ORT_FULL_DETAIL);
    Entry *entry = g_hash_table_lookup(cache->entries, key);

    glActiveTexture(GL_TEXTURE0 + unit);
    if (!entry) {
        entry = upload_image(image);
        g_hash_table_insert(cache->entries, key, entry);
    }
    entry->last_frame = cache->frame;
    glBindTexture(GL_TEXTURE_2D, entry->texture);
    glActiveTexture(GL_TEXTURE0);
}

static gboolean is_stale(gpointer key, gpointer entry, gpointer cache)
{
    return ((OrtMeshCache *)cache)->frame - ((Entry *)entry)->last_frame > FRAMES_KEPT;
}

void ort_mesh_cache_end_frame(OrtMeshCache *cache)
{
    g_hash_table_foreach_remove(cache->entries, is_stale, cache);
    cache->frame++;
}
