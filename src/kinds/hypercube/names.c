#include "kinds/hypercube/names.h"

#include <math.h>

#include "base/error.h"
#include "base/text.h"
#include "kinds/hypercube/cut.h"
#include "kinds/hypercube/session.h"
#include "kinds/hypercube/survey.h"

/* No named solid has more faces, nor a face with more sides. */
#define MOST_FACES (2 * ORT_MAX_DUOPRISM_SIDES + 2)
#define MOST_SIDES ORT_MAX_DUOPRISM_SIDES

/* What is true of a polygon, or of every face. */
typedef enum {
    EQUAL_SIDES = 1 << 0,
    ON_A_CIRCLE = 1 << 1,
    PARALLELOGRAM = 1 << 2,
    REGULAR = EQUAL_SIDES | ON_A_CIRCLE,
} Traits;

typedef struct {
    /* How many faces have each number of sides, and how many vertices each number of edges. */
    int faces[MOST_SIDES + 1];
    int degrees[MOST_SIDES + 1];
    /* The sum, over the faces, of the square of how many neighbours have as many sides. It tells a
     * solid from those that are made of the same faces in another order. */
    int likeness;
    Traits traits;
    Traits quadrilaterals;
} Census;

typedef struct {
    const char *name;
    /* Of every vertex, or 0 if they differ. */
    int degree;
    /* Pairs of a count and a number of sides. */
    int faces[3][2];
    int likeness;
} Solid;

#define N_PLATONIC 5

static const Solid solids[] = {
    {N_("tetrahedron"), .degree = 3, .faces = {{4, 3}}, .likeness = 36},
    {N_("hexahedron"), .degree = 3, .faces = {{6, 4}}, .likeness = 96},
    {N_("octahedron"), .degree = 4, .faces = {{8, 3}}, .likeness = 72},
    {N_("dodecahedron"), .degree = 3, .faces = {{12, 5}}, .likeness = 300},
    {N_("icosahedron"), .degree = 5, .faces = {{20, 3}}, .likeness = 180},
    {N_("truncated tetrahedron"), .degree = 3, .faces = {{4, 3}, {4, 6}}, .likeness = 36},
    {N_("truncated cube"), .degree = 3, .faces = {{8, 3}, {6, 8}}, .likeness = 96},
    {N_("truncated octahedron"), .degree = 3, .faces = {{6, 4}, {8, 6}}, .likeness = 72},
    {N_("truncated dodecahedron"), .degree = 3, .faces = {{20, 3}, {12, 10}}, .likeness = 300},
    {N_("truncated icosahedron"), .degree = 3, .faces = {{12, 5}, {20, 6}}, .likeness = 180},
    {N_("cuboctahedron"), .degree = 4, .faces = {{8, 3}, {6, 4}}, .likeness = 0},
    {N_("icosidodecahedron"), .degree = 4, .faces = {{20, 3}, {12, 5}}, .likeness = 0},
    {N_("rhombicuboctahedron"), .degree = 4, .faces = {{8, 3}, {18, 4}}, .likeness = 144},
    {N_("rhombicosidodecahedron"), .degree = 4, .faces = {{20, 3}, {30, 4}, {12, 5}},
     .likeness = 0},
    {N_("truncated cuboctahedron"), .degree = 3, .faces = {{12, 4}, {8, 6}, {6, 8}}, .likeness = 0},
    {N_("truncated icosidodecahedron"), .degree = 3, .faces = {{30, 4}, {20, 6}, {12, 10}},
     .likeness = 0},
    {N_("snub cube"), .degree = 5, .faces = {{32, 3}, {6, 4}}, .likeness = 168},
    {N_("snub dodecahedron"), .degree = 5, .faces = {{80, 3}, {12, 5}}, .likeness = 420},
};

static double distance(const double *a, const double *b)
{
    return hypot(hypot(a[0] - b[0], a[1] - b[1]), a[2] - b[2]);
}

static Traits find_traits(const OrtSection *section, const OrtFace *face, double error)
{
    double centre[3] = {0};
    double side = distance(ort_face_corner(section, face, 0), ort_face_corner(section, face, 1));
    double tolerance = 1e-7 * side + 32 * error;
    Traits traits = REGULAR | (face->count == 4 ? PARALLELOGRAM : 0);

    for (int i = 0; i < 3 * face->count; i++)
        centre[i % 3] += ort_face_corner(section, face, i / 3)[i % 3] / face->count;
    for (int i = 0; i < face->count; i++) {
        const double *corner = ort_face_corner(section, face, i);
        const double *next = ort_face_corner(section, face, i + 1);
        if (fabs(distance(corner, next) - side) > tolerance)
            traits &= ~EQUAL_SIDES;
        if (fabs(distance(corner, centre) - distance(ort_face_corner(section, face, 0), centre)) >
            tolerance)
            traits &= ~ON_A_CIRCLE;
        for (int k = 0; k < 3; k++)
            if (fabs(corner[k] + ort_face_corner(section, face, i + 2)[k] - 2 * centre[k]) >
                tolerance)
                traits &= ~PARALLELOGRAM;
    }
    return traits;
}

static int count_like_neighbours(const OrtSection *section, const OrtFace *face)
{
    int count = 0;

    for (const OrtFace *other = section->faces; other < section->faces + section->n_faces;
         other++) {
        int shared = 0;
        for (int i = 0; other != face && other->count == face->count && i < face->count; i++)
            for (int k = 0; k < other->count; k++)
                shared += section->corners[face->first + i] == section->corners[other->first + k];
        count += shared == 2;
    }
    return count;
}

static Census take_census(const OrtSection *section, double error)
{
    g_autofree int *degrees = g_new0(int, section->n_vertices);
    Census census = {.traits = ~0U, .quadrilaterals = ~0U};

    for (const OrtFace *face = section->faces; face < section->faces + section->n_faces; face++) {
        Traits traits = find_traits(section, face, error);
        int like = count_like_neighbours(section, face);
        census.faces[face->count <= MOST_SIDES ? face->count : 0]++;
        census.likeness += like * like;
        census.traits &= traits;
        census.quadrilaterals &= face->count == 4 ? traits : ~0U;
        for (int i = 0; i < face->count; i++)
            degrees[section->corners[face->first + i]]++;
    }
    for (int v = 0; v < section->n_vertices; v++)
        census.degrees[degrees[v] <= MOST_SIDES ? degrees[v] : 0]++;
    return census;
}

static gboolean has(Traits traits, Traits wanted)
{
    return (traits & wanted) == wanted;
}

static gboolean fits(const OrtSection *section, const Census *census, Solid solid)
{
    int total = 0;

    for (int i = 0; i < 3 && solid.faces[i][0] > 0; i++) {
        if (census->faces[solid.faces[i][1]] != solid.faces[i][0])
            return FALSE;
        total += solid.faces[i][0];
    }
    return total == section->n_faces && census->likeness == solid.likeness &&
           (solid.degree == 0 || census->degrees[solid.degree] == section->n_vertices);
}

static char *name_adjective(int sides)
{
    static const char *const words[] = {N_("triangular"), N_("quadrilateral"), N_("pentagonal"),
                                        N_("hexagonal"),  N_("heptagonal"),    N_("octagonal")};
    return sides < 3 + (int)G_N_ELEMENTS(words) ? g_strdup(_(words[sides - 3]))
                                                : g_strdup_printf(_("%d-sided"), sides);
}

/* Prisms, antiprisms, pyramids and bipyramids, over a polygon of `k` sides. */
static char *name_over_polygon(const OrtSection *section, const Census *census, int k)
{
    g_autofree char *base = name_adjective(k);
    gboolean uniform = has(census->traits, REGULAR);
    int triangles = census->faces[3];

    if (fits(section, census, (Solid){.degree = 3, .faces = {{k, 4}, {2, k}}, .likeness = 4 * k})) {
        if (!has(census->quadrilaterals, PARALLELOGRAM))
            return g_strdup_printf(_("distorted %s prism"), base);
        return g_strdup_printf(uniform ? _("uniform %s prism") : _("%s prism"), base);
    }
    if (fits(section, census,
             (Solid){.degree = 4, .faces = {{2 * k, 3}, {2, k}}, .likeness = 8 * k}))
        return g_strdup_printf(uniform ? _("uniform %s antiprism") : _("%s antiprism"), base);
    if (fits(section, census, (Solid){.degree = 0, .faces = {{k, 3}, {1, k}}, .likeness = 4 * k}))
        return g_strdup_printf(_("%s pyramid"), base);
    if (triangles == 2 * k && triangles == section->n_faces && census->degrees[k] == 2 &&
        census->degrees[4] == k)
        return g_strdup_printf(_("%s bipyramid"), base);
    return NULL;
}

static const char *name_by_quadrilaterals(int count, Traits traits)
{
    if (!has(traits, PARALLELOGRAM))
        return NULL;
    if (count == 6 && has(traits, ON_A_CIRCLE))
        return has(traits, REGULAR) ? _("cube") : _("box");
    if (count == 6)
        return has(traits, EQUAL_SIDES) ? _("rhombohedron") : _("parallelepiped");
    if (!has(traits, EQUAL_SIDES))
        return NULL;
    return count == 12   ? _("rhombic dodecahedron")
           : count == 30 ? _("rhombic triacontahedron")
                         : NULL;
}

static char *name_solid(const OrtSection *section, double error)
{
    if (section->form == ORT_SECTION_ROUND)
        return g_strdup(_("ball"));
    if (section->n_faces > MOST_FACES || section->form != ORT_SECTION_CONVEX)
        return g_strdup(_("solid"));

    Census census = take_census(section, error);
    char *name = g_strdup(name_by_quadrilaterals(section->n_faces, census.traits));
    for (gsize i = 0; i < G_N_ELEMENTS(solids) && !name; i++)
        if (fits(section, &census, solids[i]))
            name = !has(census.traits, REGULAR)
                       ? g_strdup(_(solids[i].name))
                       : g_strdup_printf(i < N_PLATONIC ? _("regular %s") : _("uniform %s"),
                                         _(solids[i].name));
    for (int k = 3; k <= MOST_SIDES && !name; k++)
        if (census.faces[k] > 0 || census.degrees[k] > 0)
            name = name_over_polygon(section, &census, k);
    return name ? name : g_strdup(_("solid"));
}

static char *name_polygon(const OrtSection *section, const OrtFace *face, double error)
{
    static const char *const words[] = {N_("triangle"), N_("quadrilateral"), N_("pentagon"),
                                        N_("hexagon"),  N_("heptagon"),      N_("octagon"),
                                        N_("nonagon"),  N_("decagon")};

    if (section->form != ORT_SECTION_CONVEX)
        return g_strdup(section->form == ORT_SECTION_ROUND ? _("disc") : _("polygon"));
    g_assert(face);
    Traits traits = find_traits(section, face, error);
    if (has(traits, PARALLELOGRAM) && has(traits, ON_A_CIRCLE))
        return g_strdup(has(traits, REGULAR) ? _("square") : _("rectangle"));
    if (has(traits, PARALLELOGRAM))
        return g_strdup(has(traits, EQUAL_SIDES) ? _("rhombus") : _("parallelogram"));
    g_assert(face->count >= 3);
    if (has(traits, REGULAR) && face->count == 3)
        return g_strdup(_("equilateral triangle"));
    g_autofree char *name = face->count < 3 + (int)G_N_ELEMENTS(words)
                                ? g_strdup(_(words[face->count - 3]))
                                : g_strdup_printf(_("%d-gon"), face->count);
    return has(traits, REGULAR) ? g_strdup_printf(_("regular %s"), name) : g_steal_pointer(&name);
}

/* Names a section of `dimension`, which for a polygon is `face`. */
static char *name_any(const OrtSection *section, int dimension, const OrtFace *face, double error)
{
    static const char *const least[] = {N_("empty"), N_("point"), N_("segment")};

    return dimension == 3   ? name_solid(section, error)
           : dimension == 2 ? name_polygon(section, face, error)
                            : g_strdup(_(least[dimension + 1]));
}

char *ort_section_word(const OrtSection *section, double error)
{
    return name_any(section, section->dimension, section->faces, error);
}

char *ort_object_name_section(OrtHypercube hypercube, const OrtObject *object)
{
    g_autofree char *word = ort_section_word(&ort_object_cut(hypercube, object)->section,
                                             object->size * object->shape->error);
    return ort_text_capitalise(word);
}

char *ort_hypercube_flatland_word(OrtHypercube hypercube)
{
    const OrtObject *object = ort_hypercube_selected(hypercube);
    const OrtSection *prism = &g_array_index(ort_hypercube_get_flatland(hypercube)->cuts,
                                             OrtFilmCut, ort_hypercube_selected_index(hypercube))
                                   .section;

    /* The faces are in the order of their facets, so one of the prism's ends comes last. */
    return name_any(prism, MAX(prism->dimension - 1, prism->n_vertices > 0 ? 0 : -1),
                    prism->n_faces > 0 ? &prism->faces[prism->n_faces - 1] : NULL,
                    object->size * object->shape->error);
}

char *ort_hypercube_name_flatland(OrtHypercube hypercube)
{
    g_autofree char *word = ort_hypercube_flatland_word(hypercube);

    return ort_shape_has_section(ort_hypercube_selected(hypercube)->shape)
               ? ort_text_capitalise(word)
               : g_strdup(_("No section"));
}
