#include <math.h>

#include "scenes/hypercube/hypercube.h"

/* The section changes with every turn, so this holds the usual one with room to spare: sections
 * of a cube grow slowly with N, far more slowly than its diagonal. */
OrtBox ort_hypercube_bounds(const OrtScene *scene)
{
    const OrtHypercube *hypercube = scene->content;
    float usual = 0.62F + 0.2F * log2f((float)MAX(hypercube->n, 4) / 4);
    OrtBox box = ort_box_empty();

    for (int i = 0; i < (int)hypercube->objects->len; i++) {
        const OrtObject *object = ort_hypercube_object(hypercube, i);
        const OrtSection *section = &object->cut->section;
        vec3s centre = ort_vec3_of(object->position);

        ort_box_include(&box, centre, usual);
        for (int v = 0; v < section->n_vertices; v++)
            ort_box_include(&box, glms_vec3_add(centre, ort_vec3_of(section->vertices[v])), 0);
    }
    return box;
}

void ort_hypercube_aim(const OrtScene *scene, int index, OrtCamera *camera)
{
    camera->phi = index == 0 ? 24 : 35;
    camera->theta = index == 0 ? 58 : -125;
}

/* Rims the face that a facet owns, if it owns one. */
static void mark_facet(OrtDrawList *list, const OrtObject *object, int facet, gboolean selected)
{
    const OrtSection *section = &object->cut->section;
    vec3s origin = ort_vec3_of(object->position);

    for (const OrtFace *face = section->faces; face && face < section->faces + section->n_faces;
         face++) {
        const int *corners = &section->corners[face->first];
        vec3s centre = origin;

        if (face->facet != facet)
            continue;
        for (int i = 0; i < face->count; i++) {
            vec3s from = ort_vec3_of(section->vertices[corners[i]]);
            vec3s to = ort_vec3_of(section->vertices[corners[(i + 1) % face->count]]);
            ort_draw_line(list, glms_vec3_add(origin, from), glms_vec3_add(origin, to), list->ink,
                          selected ? 5 : 3);
            centre = ort_along(centre, from, 1.0 / face->count);
        }
        g_autofree char *name = g_strdup_printf(_("Facet %d"), facet);
        vec3s sight =
            list->eye.orthographic ? list->eye.forward : glms_vec3_sub(centre, list->eye.position);
        /* On the far side, the name would seem to belong to the face before it. */
        if (section->dimension == 2 || glms_vec3_dot(sight, ort_vec3_of(face->normal)) < 0)
            ort_draw_caption(list, name, centre, list->ink, ORT_DRAW_ON_TOP);
    }
}

/* The shadows in our space of the cube's own N axes. */
static void draw_own_axes(OrtDrawList *list, const OrtObject *object, int n)
{
    const double *rotation = object->cut->rotation;

    for (int k = 0; k < n; k++) {
        g_autofree char *name = g_strdup_printf("%d", k + 1);
        ort_draw_arrow(
            list, ort_vec3_of(object->position),
            ort_vec3(rotation[k], rotation[n + k], rotation[2 * n + k]), name,
            (OrtInstance){.colour = ort_colour_of_axis(k), .glow = 0.5F, .flags = ORT_DRAW_ON_TOP});
    }
}

static void draw_object(OrtDrawList *list, const OrtObject *object, int index)
{
    const OrtSection *section = &object->cut->section;
    vec3s origin = ort_vec3_of(object->position);
    gboolean solid = section->dimension == 3;

    ort_draw(list, (OrtInstance){
                       .mesh = object->cut->mesh,
                       .transform = ort_transform_place(origin, 1),
                       .colour = ORT_WHITE,
                       .outline = solid ? 0x1a1d24ff : list->ink,
                       .outline_width = solid ? 2 : 3,
                       .pick = ort_hypercube_pick(index, -1),
                       .flags = solid ? 0 : ORT_DRAW_TWO_SIDED,
                   });
    for (int v = 0; v < section->n_vertices && !solid; v++) {
        vec3s point = glms_vec3_add(origin, ort_vec3_of(section->vertices[v]));
        ort_draw(list, (OrtInstance){ort_solid(ORT_SOLID_SPHERE),
                                     ort_transform_place(
                                         point, 0.01F * fabsf(ort_eye_span(&list->eye, point))),
                                     list->ink, .pick = ort_hypercube_pick(index, -1)});
    }
    if (section->dimension < 0) {
        ort_draw_caption(list, _("The slice misses the cube"), origin, ort_draw_tint(list, 0.7F),
                         0);
        /* Something to take hold of, so that it can be dragged back. */
        ort_draw(list, (OrtInstance){ort_solid(ORT_SOLID_SPHERE), ort_transform_place(origin, 0.3F),
                                     .pick = ort_hypercube_pick(index, -1)});
    }
}

void ort_hypercube_draw(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list)
{
    const OrtHypercube *hypercube = scene->content;
    const OrtHypercubeSettings *settings = &hypercube->settings;

    for (int i = 0; i < (int)hypercube->objects->len; i++) {
        const OrtObject *object = ort_hypercube_object(hypercube, i);
        draw_object(list, object, i);
        if (i == settings->object)
            mark_facet(list, object, settings->facet, TRUE);
        if (i == ort_hypercube_pick_object(frame->hover) &&
            frame->hover != ort_hypercube_pick(settings->object, settings->facet))
            mark_facet(list, object, ort_hypercube_pick_facet(frame->hover), FALSE);
    }
    if (scene->view.shows[ORT_SHOW_SELECTION_AXES])
        draw_own_axes(list, ort_hypercube_selected(hypercube), hypercube->n);
}
