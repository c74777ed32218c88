#include "kinds/soma/faces.h"

#include "lib/geometry/solids.h"

/* Its rim is flat but shaded as if it were bevelled. */
static gpointer make_face(gpointer unused)
{
    static const vec2s corners[] = {{{-1, -1}}, {{1, -1}}, {{1, 1}}, {{-1, 1}}};
    OrtMesh *mesh = ort_mesh_new();

    for (guint32 i = 0; i < 4; i++) {
        vec2s at = corners[i];
        guint32 next = (i + 1) % 4;
        ort_mesh_add_vertex(
            mesh, (OrtVertex){ort_vec3(0.84 * at.x, 0.84 * at.y, 1), ort_axis(2), ORT_WHITE});
        ort_mesh_add_vertex(mesh, (OrtVertex){ort_vec3(at.x, at.y, 1),
                                              glms_vec3_normalize(ort_vec3(at.x, at.y, 1.0)),
                                              0xd8d8d8ff});
        ort_mesh_add_triangle(mesh, 2 * i, 2 * i + 1, 2 * next + 1);
        ort_mesh_add_triangle(mesh, 2 * i, 2 * next + 1, 2 * next);
        ort_mesh_add_edge(mesh, ort_vec3(at.x, at.y, 1),
                          ort_vec3(corners[next].x, corners[next].y, 1));
    }
    ort_mesh_add_triangle(mesh, 0, 2, 4);
    ort_mesh_add_triangle(mesh, 0, 4, 6);
    return mesh;
}

OrtMesh *ort_soma_face_mesh(void)
{
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, make_face, NULL);
}

mat4s ort_soma_face_transform(mat4s cube, int face)
{
    vec3s out = glms_vec3_scale(ort_axis(face / 2), face % 2 ? -1 : 1);
    vec3s up = face / 2 == 1 ? ort_vec3(0, 0, -out.y) : ort_axis(1);

    return glms_mat4_mul(
        cube, ort_transform_from_axes(glms_vec3_cross(up, out), up, out, glms_vec3_zero()));
}

void ort_soma_draw_colour_dot(const OrtPuzzle *puzzle, OrtDrawList *list, mat4s face, OrtMark mark)
{
    g_autofree char *number = mark.colour ? g_strdup_printf("%d", mark.colour) : NULL;
    vec3s out = glms_vec3(face.col[2]);
    vec3s centre = ort_transform_point(face, ort_vec3(0.45, 0.45, 1));

    if (!number)
        return;
    ort_draw(list, (OrtInstance){
                       .mesh = ort_solid(ORT_SOLID_CYLINDER),
                       .transform = ort_transform_aim(centre, glms_vec3_scale(out, 0.03F), 0.36F),
                       .material.colour = puzzle->palette->colours[mark.colour] | ORT_BLACK,
                       .flags = ORT_DRAW_UNLIT});
    ort_draw_label(list, (OrtLabel){.text = number,
                                    .anchor = ort_along(centre, out, 0.04),
                                    .right = glms_vec3(face.col[0]),
                                    .up = glms_vec3(face.col[1]),
                                    .size = 0.5F,
                                    .colour = ORT_WHITE,
                                    .halo = ORT_BLACK});
}
