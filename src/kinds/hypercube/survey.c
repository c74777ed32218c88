#include "kinds/hypercube/survey.h"

#include <math.h>

#include "base/text.h"
#include "kinds/hypercube/cut.h"
#include "kinds/hypercube/motion.h"
#include "kinds/hypercube/session.h"
#include "kinds/hypercube/stack.h"

#define BALL_PLANES 2000
/* As a share of the radius: how far they are drawn in, so that they hold the ball's volume. */
#define BALL_INSET (1.03 / BALL_PLANES)

/* A hidden ball has nothing in its mesh. */
static OrtBox bound_cut(const OrtCut *cut)
{
    OrtBox box = cut->mesh->bounds;

    if (cut->section.form == ORT_SECTION_ROUND)
        ort_box_include(&box, glms_vec3_zero(), (float)cut->section.radius);
    return box;
}

static gboolean boxes_meet(const OrtCut *a, const OrtCut *b)
{
    OrtBox first = bound_cut(a), second = bound_cut(b);

    for (int k = 0; k < 3; k++) {
        double gap = b->origin[k] - a->origin[k];
        if (first.high.raw[k] < second.low.raw[k] + gap ||
            first.low.raw[k] > second.high.raw[k] + gap)
            return FALSE;
    }
    return TRUE;
}

/* Planes on a Fibonacci lattice. */
static void add_ball(GArray *halfspaces, const OrtCut *cut, const double *origin)
{
    for (int i = 0; i < BALL_PLANES; i++) {
        double height = 1 - (2 * i + 1.0) / BALL_PLANES;
        double angle = i * G_PI * (3 - sqrt(5));
        OrtHalfspace half = {{sqrt(1 - height * height) * cos(angle), height,
                              sqrt(1 - height * height) * sin(angle)},
                             cut->section.radius * (1 - BALL_INSET)};
        for (int k = 0; k < 3; k++)
            half.offset += half.normal[k] * (cut->origin[k] - origin[k]);
        g_array_append_val(halfspaces, half);
    }
}

static void add_faces(GArray *halfspaces, const OrtCut *cut, const double *origin)
{
    if (cut->section.form == ORT_SECTION_ROUND)
        add_ball(halfspaces, cut, origin);
    for (int f = 0; f < cut->section.n_faces; f++) {
        const OrtFace *face = &cut->section.faces[f];
        OrtHalfspace half = {0};
        for (int k = 0; k < 3; k++) {
            half.normal[k] = face->normal[k];
            half.offset += face->normal[k] * (ort_face_corner(&cut->section, face, 0)[k] +
                                              (cut->origin[k] - origin[k]));
        }
        g_array_append_val(halfspaces, half);
    }
}

/* Solids that only touch share nothing. */
static void add_overlap(OrtHypercube hypercube, int first, int second, GArray *overlaps)
{
    const OrtObject *a = ort_hypercube_object(hypercube, first);
    const OrtObject *b = ort_hypercube_object(hypercube, second);
    const OrtCut *a_cut = ort_object_cut(hypercube, a);
    const OrtCut *b_cut = ort_object_cut(hypercube, b);

    if (a_cut->section.dimension < 3 || b_cut->section.dimension < 3 || a->shape->chain ||
        b->shape->chain || !boxes_meet(a_cut, b_cut))
        return;

    const OrtObject *smaller = a->size * a->shape->radius <= b->size * b->shape->radius ? a : b;
    const double *origin = ort_object_cut(hypercube, smaller)->origin;
    g_autoptr(GArray) halfspaces = g_array_new(FALSE, FALSE, sizeof(OrtHalfspace));
    OrtCutter *cutter = ort_thread_cutter();

    add_faces(halfspaces, a_cut, origin);
    add_faces(halfspaces, b_cut, origin);
    ort_cutter_allow(cutter, 0);
    const OrtSection *shared =
        ort_cutter_cut(cutter, (OrtHalfspace *)halfspaces->data, (int)halfspaces->len,
                       smaller->size * smaller->shape->radius);
    if (shared->volume > 0)
        g_array_append_vals(overlaps,
                            &(OrtSharedVolume){{first, second},
                                               shared->volume,
                                               !a->shape->planes || !b->shape->planes,
                                               ort_vec3_of(origin),
                                               ort_section_mesh(shared, NULL, ORT_FILL_DENSITY)},
                            1);
}

static void clear_overlap(gpointer overlap)
{
    ort_mesh_unref(((OrtSharedVolume *)overlap)->mesh);
}

const GArray *ort_hypercube_get_overlaps(OrtHypercube hypercube)
{
    if (g_once_init_enter(&hypercube.derived->survey->overlaps)) {
        GArray *overlaps = g_array_new(FALSE, FALSE, sizeof(OrtSharedVolume));
        g_array_set_clear_func(overlaps, clear_overlap);
        for (int a = 0; a < ort_hypercube_count(hypercube); a++)
            for (int b = a + 1; b < ort_hypercube_count(hypercube); b++)
                add_overlap(hypercube, a, b, overlaps);
        g_once_init_leave(&hypercube.derived->survey->overlaps, overlaps);
    }
    return hypercube.derived->survey->overlaps;
}

static void clear_film_cut(gpointer data)
{
    OrtFilmCut *cut = data;

    ort_section_clear(&cut->section);
    ort_mesh_unref(cut->mesh);
}

/* Fills in a film that has its depths. */
static OrtStrip *cut_frames(OrtHypercube hypercube, int axis, OrtStrip film)
{
    int n_objects = ort_hypercube_count(hypercube);

    film.cuts = g_array_new(FALSE, TRUE, sizeof(OrtFilmCut));
    g_array_set_size(film.cuts, film.n_frames * n_objects);
    g_array_set_clear_func(film.cuts, clear_film_cut);
    for (int i = 0; i < n_objects; i++) {
        const OrtObject *object = ort_hypercube_object(hypercube, i);
        g_autoptr(OrtStack) stack = ort_stack_new(hypercube, object, axis);

        for (int frame = 0; frame < film.n_frames; frame++) {
            OrtFilmCut *cut = &g_array_index(film.cuts, OrtFilmCut, frame * n_objects + i);
            cut->origin = ort_vec3(stack->centre[0], stack->centre[1],
                                   axis == ORT_FLAT_AXIS ? 0 : stack->centre[2]);
            cut->section = ort_section_copy(ort_stack_cut(stack, film.depths[frame]));
            cut->mesh = ort_section_mesh(&cut->section, object, hypercube.model->fill);
        }
    }
    return g_memdup2(&film, sizeof film);
}

const OrtStrip *ort_hypercube_get_strip(OrtHypercube hypercube)
{
    if (g_once_init_enter(&hypercube.derived->survey->strip)) {
        OrtSpan span = ort_hypercube_find_span(hypercube, ort_hypercube_strip_axis(hypercube));
        OrtStrip film = {hypercube.session->strip_frames};
        for (int i = 0; i < film.n_frames; i++)
            film.depths[i] =
                ort_number_tidy(span.low + (span.high - span.low) * (i + 1) / (film.n_frames + 1));
        g_once_init_leave(&hypercube.derived->survey->strip,
                          cut_frames(hypercube, ort_hypercube_strip_axis(hypercube), film));
    }
    return hypercube.derived->survey->strip;
}

const OrtStrip *ort_hypercube_get_flatland(OrtHypercube hypercube)
{
    if (g_once_init_enter(&hypercube.derived->survey->flatland))
        g_once_init_leave(
            &hypercube.derived->survey->flatland,
            cut_frames(hypercube, ORT_FLAT_AXIS,
                       (OrtStrip){1, {ort_hypercube_depth(hypercube, ORT_FLAT_AXIS)}}));
    return hypercube.derived->survey->flatland;
}

static void free_film(OrtStrip *film)
{
    g_array_unref(film->cuts);
    g_free(film);
}

static void clear_survey(gpointer data)
{
    OrtSurvey *survey = data;

    g_clear_pointer(&survey->overlaps, g_array_unref);
    g_clear_pointer(&survey->strip, free_film);
    g_clear_pointer(&survey->flatland, free_film);
}

void ort_survey_unref(OrtSurvey *survey)
{
    g_atomic_rc_box_release_full(survey, clear_survey);
}
