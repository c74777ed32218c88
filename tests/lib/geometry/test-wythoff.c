#include <math.h>

#include "lib/geometry/catalogue.h"
#include "lib/geometry/census.h"
#include "lib/geometry/elements.h"
#include "lib/geometry/operations.h"
#include "lib/geometry/wythoff.h"
#include "support/basics.h"

static void assert_counts(const OrtShape *shape, const char *wanted)
{
    g_autoptr(GString) counts = g_string_new(NULL);

    for (int rank = 0; rank < shape->n; rank++) {
        g_autofree char *count = ort_shape_count_elements(shape, rank);
        g_string_append_printf(counts, "%s%s", rank ? " " : "", count);
    }
    g_assert_cmpstr(counts->str, ==, wanted);
}

static OrtShape *build(const char *diagram)
{
    g_autoptr(GError) error = NULL;
    OrtShape *shape = ort_shape_new_uniform(diagram, &error);

    g_assert_no_error(error);
    return shape;
}

static const OrtCatalogueEntry *find_entry(const char *name)
{
    for (int i = 0; ort_catalogue_get(i); i++)
        if (g_str_equal(ort_catalogue_get(i)->name, name))
            return ort_catalogue_get(i);
    g_error("No %s", name);
}

static void assert_published(const char *const (*rows)[2], gsize count, gboolean convex)
{
    for (gsize i = 0; i < count; i++) {
        g_autoptr(OrtShape) shape = build(find_entry(rows[i][0])->diagram);
        g_test_message("%s", rows[i][0]);
        assert_counts(shape, rows[i][1]);
        g_assert_cmpint(ort_shape_is_convex(shape), ==, convex);
        g_assert_cmpint(shape->crosses_itself, ==, !convex);
    }
}

static void test_convex_polychora_have_their_published_counts(void)
{
    static const char *const rows[][2] = {
        {"5-cell", "5 10 10 5"},
        {"rectified 5-cell", "10 30 30 10"},
        {"truncated 5-cell", "20 40 30 10"},
        {"cantellated 5-cell", "30 90 80 20"},
        {"runcinated 5-cell", "20 60 70 30"},
        {"bitruncated 5-cell", "30 60 40 10"},
        {"cantitruncated 5-cell", "60 120 80 20"},
        {"runcitruncated 5-cell", "60 150 120 30"},
        {"omnitruncated 5-cell", "120 240 150 30"},
        {"tesseract", "16 32 24 8"},
        {"rectified tesseract", "32 96 88 24"},
        {"truncated tesseract", "64 128 88 24"},
        {"cantellated tesseract", "96 288 248 56"},
        {"runcinated tesseract", "64 192 208 80"},
        {"bitruncated tesseract", "96 192 120 24"},
        {"cantitruncated tesseract", "192 384 248 56"},
        {"runcitruncated tesseract", "192 480 368 80"},
        {"omnitruncated tesseract", "384 768 464 80"},
        {"16-cell", "8 24 32 16"},
        {"truncated 16-cell", "48 120 96 24"},
        {"runcitruncated 16-cell", "192 480 368 80"},
        {"24-cell", "24 96 96 24"},
        {"rectified 24-cell", "96 288 240 48"},
        {"truncated 24-cell", "192 384 240 48"},
        {"cantellated 24-cell", "288 864 720 144"},
        {"runcinated 24-cell", "144 576 672 240"},
        {"bitruncated 24-cell", "288 576 336 48"},
        {"cantitruncated 24-cell", "576 1152 720 144"},
        {"runcitruncated 24-cell", "576 1440 1104 240"},
        {"omnitruncated 24-cell", "1152 2304 1392 240"},
        {"120-cell", "600 1200 720 120"},
        {"rectified 120-cell", "1200 3600 3120 720"},
        {"truncated 120-cell", "2400 4800 3120 720"},
        {"cantellated 120-cell", "3600 10800 9120 1920"},
        {"runcinated 120-cell", "2400 7200 7440 2640"},
        {"bitruncated 120-cell", "3600 7200 4320 720"},
        {"cantitruncated 120-cell", "7200 14400 9120 1920"},
        {"runcitruncated 120-cell", "7200 18000 13440 2640"},
        {"omnitruncated 120-cell", "14400 28800 17040 2640"},
        {"600-cell", "120 720 1200 600"},
        {"rectified 600-cell", "720 3600 3600 720"},
        {"truncated 600-cell", "1440 4320 3600 720"},
        {"cantellated 600-cell", "3600 10800 8640 1440"},
        {"cantitruncated 600-cell", "7200 14400 8640 1440"},
        {"runcitruncated 600-cell", "7200 18000 13440 2640"},
        {"tetrahedral prism", "8 16 14 6"},
        {"icosahedral prism", "24 72 70 22"},
        {"truncated icosidodecahedral prism", "240 480 304 64"},
    };

    assert_published(rows, G_N_ELEMENTS(rows), TRUE);
}

static void test_stars_have_their_published_counts(void)
{
    static const char *const rows[][2] = {
        {"icosahedral 120-cell", "120 720 1200 120"},
        {"small stellated 120-cell", "120 1200 720 120"},
        {"great 120-cell", "120 720 720 120"},
        {"grand 120-cell", "120 720 720 120"},
        {"great stellated 120-cell", "120 720 720 120"},
        {"grand stellated 120-cell", "120 720 720 120"},
        {"great grand 120-cell", "120 1200 720 120"},
        {"great icosahedral 120-cell", "120 720 1200 120"},
        {"grand 600-cell", "120 720 1200 600"},
        {"great grand stellated 120-cell", "600 1200 720 120"},
        {"octahemioctahedron", "12 24 12"},
        {"small cubicuboctahedron", "24 48 20"},
        {"great cubicuboctahedron", "24 48 20"},
        {"cubitruncated cuboctahedron", "48 72 20"},
        {"nonconvex great rhombicuboctahedron", "24 48 26"},
        {"stellated truncated hexahedron", "24 36 14"},
        {"great truncated cuboctahedron", "48 72 26"},
        {"small ditrigonal icosidodecahedron", "20 60 32"},
        {"small icosicosidodecahedron", "60 120 52"},
        {"small dodecicosidodecahedron", "60 120 44"},
        {"dodecadodecahedron", "30 60 24"},
        {"truncated great dodecahedron", "60 90 24"},
        {"rhombidodecadodecahedron", "60 120 54"},
        {"ditrigonal dodecadodecahedron", "20 60 24"},
        {"great ditrigonal dodecicosidodecahedron", "60 120 44"},
        {"small ditrigonal dodecicosidodecahedron", "60 120 44"},
        {"icosidodecadodecahedron", "60 120 44"},
        {"icositruncated dodecadodecahedron", "120 180 44"},
        {"great ditrigonal icosidodecahedron", "20 60 32"},
        {"great icosicosidodecahedron", "60 120 52"},
        {"great icosidodecahedron", "30 60 32"},
        {"truncated great icosahedron", "60 90 32"},
        {"small stellated truncated dodecahedron", "60 90 24"},
        {"truncated dodecadodecahedron", "120 180 54"},
        {"great dodecicosidodecahedron", "60 120 44"},
        {"great stellated truncated dodecahedron", "60 90 32"},
        {"nonconvex great rhombicosidodecahedron", "60 120 62"},
        {"great truncated icosidodecahedron", "120 180 62"},
    };

    assert_published(rows, G_N_ELEMENTS(rows), FALSE);
}

/* The counts that are listed come from orbits, and the others from the orders of groups. */
static void test_every_named_polytope_is_uniform_and_knows_its_name(void)
{
    for (int i = 0; ort_catalogue_get(i); i++) {
        g_autoptr(OrtShape) shape = build(ort_catalogue_get(i)->diagram);
        const OrtPolytope *polytope = shape->polytope;

        g_assert_cmpstr(ort_shape_get_name(shape), ==, ort_catalogue_get(i)->name);
        g_assert_cmpint(polytope->n_vertices, ==, (int)ort_wythoff_count(shape->types, 0));
        for (int rank = 1; rank < shape->n; rank++)
            if (polytope->ranks[rank])
                g_assert_cmpint(ort_lists_count(polytope->ranks[rank]), ==,
                                (int)ort_wythoff_count(shape->types, rank));
        for (int e = 0; e < ort_lists_count(polytope->ranks[1]); e++) {
            const int *ends = ort_lists_get(polytope->ranks[1], e).at;
            g_assert_cmpfloat_with_epsilon(
                ort_vector_distance(ort_polytope_vertex(polytope, ends[0]),
                                    ort_polytope_vertex(polytope, ends[1]), shape->n),
                1, 1e-9);
        }
    }
}

static void test_other_spellings_get_the_same_name(void)
{
    static const char *const rows[][2] = {{"o3x3o", "octahedron"},
                                          {"x x x x", "tesseract"},
                                          {"o3x3o *b3o", "24-cell"},
                                          {"o3o4x3x", "truncated 24-cell"},
                                          {"x3x3x *b3x", "truncated 24-cell"},
                                          {"{ 3, 3, 3, 3, 3, 3, 3, 3 }", "9-simplex"},
                                          {"x7o x", "heptagon prism"},
                                          {"o3o3o3o *c3o3o3o3x", "E8 polytope 4₂₁"}};

    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(OrtShape) shape = build(rows[i][0]);
        g_assert_cmpstr(ort_shape_get_name(shape), ==, rows[i][1]);
    }
}

static void test_bad_diagrams_are_refused_with_their_cause(void)
{
    static const char *const rows[][2] = {{"x4o4o", "finite"},
                                          {"x7o3o", "finite"},
                                          {"x7/2o3o", "finite"},
                                          {"x3o3o3*a", "finite"},
                                          {"x5/2o4o", "finite"},
                                          {"x∞o x", "finite"},
                                          {"x3o", "3 nodes"},
                                          {"o3o3o", "ringed"},
                                          {"x3o o", "ringed"},
                                          {"x3o3", "ends"},
                                          {"s4s3s", "x or o"},
                                          {"x3o *z3o", "earlier node"},
                                          {"x1o3o", "mark"},
                                          {"x5/0o3o", "mark"},
                                          {"x3o3*a x", "twice"},
                                          {"", "ends"},
                                          {"x3o *", "earlier node"},
                                          {"x3x3x3x3x3x3x *c3x", "696729600 vertices"},
                                          {"x3o3o3o3o3o3o3o3o3o3o3o3o3o3o3o4o", "131072 facets"}};

    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(ort_shape_new_uniform(rows[i][0], &error));
        assert_contains(error->message, rows[i][1]);
    }
}

static void test_truncation_runs_to_the_rectified_form(void)
{
    static const char *const rows[][3] = {{"x4o3o", "24 36 14", "12 24 14"},
                                          {"x3o4o3o", "192 384 240 48", "96 288 240 48"},
                                          {"x3o3o3o3o", "30 75 80 45 12", "15 60 80 45 12"},
                                          {"x5o5/2o", "60 90 24", "30 60 24"}};

    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(OrtShape) shape = build(rows[i][0]);
        g_autoptr(OrtShape) truncated = ort_shape_operate(shape, ORT_TRUNCATION, 0.5, NULL);
        g_autoptr(OrtShape) rectified = ort_shape_operate(truncated, ORT_TRUNCATION, 1, NULL);
        assert_counts(truncated, rows[i][1]);
        assert_counts(rectified, rows[i][2]);
        g_assert_cmpint(ort_shape_is_convex(rectified), ==, ort_shape_is_convex(shape));
        g_assert_cmpfloat_with_epsilon(rectified->radius,
                                       sqrt(shape->radius * shape->radius - 0.25), 1e-9);
    }
}

static void test_rings_and_layers_are_the_known_ones(void)
{
    static const struct {
        OrtFamily family;
        int rings;
        int layers;
    } rows[] = {
        {ORT_CUBE, 2, 3}, {ORT_24_CELL, 4, 5}, {ORT_120_CELL, 12, 9}, {ORT_600_CELL, 20, 31}};

    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(OrtShape) shape = ort_shape_new(rows[i].family, 4, NULL, 0, NULL);
        g_assert_cmpint(ort_lists_count(ort_shape_get_groups(shape, ORT_BY_TYPE)->facets), ==, 1);
        g_assert_cmpint(ort_lists_count(ort_shape_get_groups(shape, ORT_BY_RING)->facets), ==,
                        rows[i].rings);
        g_assert_cmpint(ort_lists_count(ort_shape_get_groups(shape, ORT_BY_LAYER)->facets), ==,
                        rows[i].layers);
    }
}

/* There the outermost vertices make the Petrie polygon, whose sides are the Coxeter number. */
static void assert_outline(const OrtShape *shape, int sides)
{
    const OrtVector *plane = ort_shape_get_coxeter_plane(shape);
    double furthest = 0;
    int count = 0;

    for (int v = 0; v < shape->polytope->n_vertices; v++) {
        const double *vertex = ort_polytope_vertex(shape->polytope, v);
        double distance =
            hypot(ort_dot(vertex, plane[0], shape->n), ort_dot(vertex, plane[1], shape->n));
        count = distance > furthest + 1e-6 ? 1 : count + (distance > furthest - 1e-6);
        furthest = fmax(furthest, distance);
    }
    g_assert_cmpint(count, ==, sides);
}

static void test_the_coxeter_plane_shows_the_petrie_polygon(void)
{
    g_autoptr(OrtShape) e8 = build(find_entry("E8 polytope 4₂₁")->diagram);
    g_autoptr(OrtShape) cube = ort_shape_new(ORT_CUBE, 7, NULL, 0, NULL);
    g_autoptr(OrtShape) cell = ort_shape_new(ORT_120_CELL, 4, NULL, 0, NULL);

    assert_outline(e8, 30);
    assert_outline(cube, 14);
    assert_outline(cell, 30);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/wythoff/convex-polychora-have-their-published-counts",
                    test_convex_polychora_have_their_published_counts);
    g_test_add_func("/wythoff/stars-have-their-published-counts",
                    test_stars_have_their_published_counts);
    g_test_add_func("/wythoff/every-named-polytope-is-uniform-and-knows-its-name",
                    test_every_named_polytope_is_uniform_and_knows_its_name);
    g_test_add_func("/wythoff/other-spellings-get-the-same-name",
                    test_other_spellings_get_the_same_name);
    g_test_add_func("/wythoff/bad-diagrams-are-refused-with-their-cause",
                    test_bad_diagrams_are_refused_with_their_cause);
    g_test_add_func("/wythoff/truncation-runs-to-the-rectified-form",
                    test_truncation_runs_to_the_rectified_form);
    g_test_add_func("/wythoff/rings-and-layers-are-the-known-ones",
                    test_rings_and_layers_are_the_known_ones);
    g_test_add_func("/wythoff/the-coxeter-plane-shows-the-petrie-polygon",
                    test_the_coxeter_plane_shows_the_petrie_polygon);
    return g_test_run();
}
