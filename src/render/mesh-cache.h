/* Meshes and textures in graphics memory, uploaded when first drawn and dropped some frames after
 * their last use. */
#pragma once

#include <epoxy/gl.h>

#include "base/image.h"
#include "lib/geometry/mesh.h"

typedef struct OrtMeshCache OrtMeshCache;

OrtMeshCache *ort_mesh_cache_new(void);
void ort_mesh_cache_free(OrtMeshCache *cache);

/* Binds the vertex array of a mesh's triangles, or of its outline's quads, and returns the number
 * of indices. Attributes 0 to 3 are the mesh's; the rest are the caller's to set. For `detail`, see
 * detail.h. */
GLsizei ort_mesh_cache_bind(OrtMeshCache *cache, const OrtMesh *mesh, int detail, gboolean outline);

void ort_mesh_cache_bind_image(OrtMeshCache *cache, const OrtImage *image, int unit);

void ort_mesh_cache_end_frame(OrtMeshCache *cache);
