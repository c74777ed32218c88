#include "document/document.h"
#include "lib/geometry/shape.h"
#include "support/documents.h"

static void test_each_shape_has_its_elements(void)
{
    static const char *const cases[][2] = {
        {"shape=box", "['16', '32', '24', '8']"},
        {"shape=simplex", "['5', '10', '10', '5']"},
        {"shape=cross", "['8', '24', '32', '16']"},
        {"shape=24-cell", "['24', '96', '96', '24']"},
        {"dimensions=7 shape=120-cell", "['600', '1200', '720', '120']"},
        {"shape=600-cell", "['120', '720', '1200', '600']"},
        {"shape=duoprism sides=5,7", "['35', '70', '47', '12']"},
        {"shape=600-cell shape=halfspaces", "['120', '720', '1200', '600']"},
        {"add-halfspace=1,1,1,1,1.5 add-halfspace=1,0,0,0,7", "['19', '38', '28', '9']"},
        {"add-halfspace=1e-12,0,0,0,1", "['16', '32', '24', '8']"},
        {"dimensions=20 shape=halfspaces", "null"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(OrtDocument) document = test_document("hypercube", "{}");
        test_run(document, cases[i][0]);
        test_expect(document, "objects.0.elements", cases[i][1]);
        test_reopens(document);
    }
}

static void test_bad_shapes_are_refused_with_their_cause(void)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{}");

    test_refuses(document, "remove-halfspace=6", "nothing limits axis 3 above");
    test_refuses(document, "add-halfspace=1,0,0,0,-2", "no point in common");
    test_refuses(document, "add-halfspace=1,0,0,0,-0.5", "flat");
    test_refuses(document, "add-halfspace=0,0,0,0,1", "no direction");
    test_refuses(document, "halfspaces=1,0,0,1", "not 5 numbers");
    test_refuses(document, "sides=1,2", "has 4 sides");
    test_refuses(document, "remove", "last object");
    test_run(document, "shape=cross dimensions=16");
    test_refuses(document, "dimensions=17", "limit is 16");
    test_refuses(document, "add=24-cell", "only in 4 dimensions");
}

static void test_sections_are_called_regular_only_when_they_are(void)
{
    static const char *const cases[][2] = {
        {"first=facet", "'Cube'"},
        {"first=face slice=4:0.1", "'Box'"},
        {"first=edge slice=4:0.6", "'Triangular prism'"},
        {"first=edge", "'Hexagonal prism'"},
        {"first=edge slice=4:0.4577771141205756", "'Uniform triangular prism'"},
        {"first=vertex", "'Regular octahedron'"},
        {"first=vertex slice=4:-0.7", "'Regular tetrahedron'"},
        {"first=vertex slice=4:-0.7 turn=1,4:0.01", "'Tetrahedron'"},
        {"first=vertex slice=4:0.25", "'Uniform truncated tetrahedron'"},
        {"first=vertex slice=4:0.2", "'Truncated tetrahedron'"},
        {"first=face mark=previous", "'Square'"},
        {"first=edge mark=previous mark=previous", "'Segment'"},
        {"shape=24-cell", "'Rhombic dodecahedron'"},
        {"shape=24-cell first=facet", "'Uniform cuboctahedron'"},
        {"shape=600-cell slice=4:0.9", "'Regular icosahedron'"},
        {"shape=120-cell slice=4:1", "'Regular dodecahedron'"},
        {"shape=simplex first=edge", "'Triangular prism'"},
        {"dimensions=3 shape=cross add-halfspace=0,1,0,0", "'Quadrilateral pyramid'"},
        {"dimensions=3 shape=simplex add-halfspace=0,0,1,0.3", "'Distorted triangular prism'"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(OrtDocument) document = test_document("hypercube", "{}");
        test_run(document, cases[i][0]);
        test_expect(document, "objects.0.section.name", cases[i][1]);
    }
}

/* At the lowest depth that has a section, the section is the element that comes first. */
static void test_the_chosen_element_comes_first(void)
{
    static const char *const elements[] = {"vertex", "edge", "face", "facet"};

    for (OrtFamily family = 0; family <= ORT_DUOPRISM; family++) {
        for (int rank = 0; rank < 4; rank++) {
            g_autoptr(OrtDocument) document = test_document("hypercube", "{}");
            g_autofree char *lines =
                g_strdup_printf("shape=%s turn=1,4:20 first=%s slice=4:-9 mark=next",
                                ort_family_names[family], elements[rank]);
            test_run(document, lines);
            test_expect(document, "objects.0.section.dimension", (char[]){(char)('0' + rank), 0});
        }
    }
}

static void test_neighbouring_facets_can_be_told_apart(void)
{
    for (OrtFamily family = 0; family <= ORT_DUOPRISM; family++) {
        g_autoptr(OrtShape) shape = ort_shape_new(family, 4, NULL, 0, NULL);
        for (int face = 0; face < ort_lists_count(shape->holders); face++) {
            const int *pair = ort_lists_get(shape->holders, face).at;
            g_assert_cmpfloat(ort_colour_distance(shape->colours[pair[0]], shape->colours[pair[1]]),
                              >, 0.06);
        }
    }
}

static void test_mixing_brings_every_facet_into_the_section(void)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{}");

    test_run(document, "dimensions=7 mix");
    test_expect(document, "objects.0.section.faces", "14");
    test_reopens(document);
    test_run(document, "dimensions=12 mix");
    test_expect(document, "objects.0.section.faces", "24");
    test_reopens(document);
}

static void test_the_shallowest_truncation_is_convex(void)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{}");

    test_run(document, "truncate=1e-9");
    test_expect(document, "objects.0.convex", "true");
}

static void test_a_hidden_ball_keeps_its_overlaps(void)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{}");

    test_run(document, "shape=ball add=cube position=1:0.5 select=1:0 hidden");
    test_expect(document, "overlaps.0.objects", "[1, 2]");
}

static void test_a_shape_without_edges_has_no_rings(void)
{
    g_autoptr(OrtDocument) document = ort_document_new(
        test_import("a.off", "4OFF\n1 1 0 1\n0 0 0 1\n3 0 0 0\n1 0\n", 0, NULL), NULL);

    test_run(document, "colour-by=ring");
    test_reopens(document);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/shapes/each-shape-has-its-elements", test_each_shape_has_its_elements);
    g_test_add_func("/shapes/bad-shapes-are-refused-with-their-cause",
                    test_bad_shapes_are_refused_with_their_cause);
    g_test_add_func("/shapes/sections-are-called-regular-only-when-they-are",
                    test_sections_are_called_regular_only_when_they_are);
    g_test_add_func("/shapes/the-chosen-element-comes-first", test_the_chosen_element_comes_first);
    g_test_add_func("/shapes/neighbouring-facets-can-be-told-apart",
                    test_neighbouring_facets_can_be_told_apart);
    g_test_add_func("/shapes/mixing-brings-every-facet-into-the-section",
                    test_mixing_brings_every_facet_into_the_section);
    g_test_add_func("/shapes/the-shallowest-truncation-is-convex",
                    test_the_shallowest_truncation_is_convex);
    g_test_add_func("/shapes/a-hidden-ball-keeps-its-overlaps",
                    test_a_hidden_ball_keeps_its_overlaps);
    g_test_add_func("/shapes/a-shape-without-edges-has-no-rings",
                    test_a_shape_without_edges_has_no_rings);
    return g_test_run();
}
