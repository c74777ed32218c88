/* Many diagrams give the same polytope, so one is looked up by its measurements. */
#include "lib/geometry/catalogue.h"

#include <math.h>

#include "base/error.h"
#include "base/json-parse.h"
#include "lib/geometry/coxeter.h"

typedef struct {
    int n;
    double vertices;
    double polygons;
    double radius_squared;
    /* The sum of the facets' distances from the centre. */
    double spread;
} Signature;

typedef struct {
    OrtCatalogueEntry entry;
    Signature signature;
} Known;

static double count_polygons(const OrtDiagram *diagram)
{
    double count = 0;

    for (int a = 0; a < diagram->n; a++)
        for (int b = 0; b < a; b++)
            if (ort_diagram_spans(diagram, ort_node(a) | ort_node(b)))
                count += (double)ort_coxeter_count(diagram, ort_node(a) | ort_node(b));
    return count;
}

static Signature find_signature(const OrtDiagram *diagram)
{
    g_autofree OrtVector *mirrors = ort_coxeter_find_mirrors(diagram);
    Signature signature = {diagram->n, (double)ort_coxeter_count(diagram, 0),
                           count_polygons(diagram)};
    OrtVector seed;

    ort_coxeter_find_seed(diagram, mirrors, seed);
    signature.radius_squared = ort_dot(seed, seed, diagram->n);
    for (int node = 0; node < diagram->n; node++) {
        OrtNodes others = ort_diagram_all(diagram) & ~ort_node(node);
        if (!ort_diagram_spans(diagram, others))
            continue;
        g_autofree OrtDiagram *facet = ort_diagram_extract(diagram, others);
        g_autofree OrtVector *own = ort_coxeter_find_mirrors(facet);
        ort_coxeter_find_seed(facet, own, seed);
        signature.spread += (double)ort_coxeter_count(diagram, others) *
                            sqrt(fmax(signature.radius_squared - ort_dot(seed, seed, facet->n), 0));
    }
    return signature;
}

static gpointer load_catalogue(gpointer unused)
{
    g_autoptr(JsonNode) tree = ort_json_load_resource("polytopes.json");
    g_autoptr(GList) families = json_object_get_members(json_node_get_object(tree));
    GArray *catalogue = g_array_new(FALSE, FALSE, sizeof(Known));

    for (GList *family = families; family; family = family->next) {
        JsonObject *members =
            json_object_get_object_member(json_node_get_object(tree), family->data);
        g_autoptr(GList) names = json_object_get_members(members);
        for (GList *name = names; name; name = name->next) {
            const char *text = g_intern_string(json_object_get_string_member(members, name->data));
            g_autofree OrtDiagram *diagram = ort_diagram_parse(text, NULL);
            Known known = {{_(g_intern_string(family->data)), _(g_intern_string(name->data)), text},
                           find_signature(diagram)};
            g_array_append_val(catalogue, known);
        }
    }
    return catalogue;
}

static const GArray *get_catalogue(void)
{
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, load_catalogue, NULL);
}

const OrtCatalogueEntry *ort_catalogue_get(int index)
{
    return index < (int)get_catalogue()->len ? &g_array_index(get_catalogue(), Known, index).entry
                                             : NULL;
}

static const char *look_up(Signature wanted)
{
    for (guint i = 0; i < get_catalogue()->len; i++) {
        const Known *known = &g_array_index(get_catalogue(), Known, i);
        if (known->signature.n == wanted.n && known->signature.vertices == wanted.vertices &&
            known->signature.polygons == wanted.polygons &&
            fabs(known->signature.radius_squared - wanted.radius_squared) < 1e-9 &&
            fabs(known->signature.spread - wanted.spread) < 1e-5 * wanted.spread + 1e-5)
            return known->entry.name;
    }
    return NULL;
}

static OrtFraction find_polygon(const OrtDiagram *diagram)
{
    OrtFraction mark = diagram->neighbours[0] ? diagram->marks[0][1] : (OrtFraction){2, 1};

    return (OrtFraction){diagram->ringed == 3 ? 2 * mark.p : mark.p, mark.q};
}

static char *name_polygon(const OrtDiagram *diagram)
{
    static const char *const names[] = {[3] = N_("triangle"), N_("square"),   N_("pentagon"),
                                        N_("hexagon"),        N_("heptagon"), N_("octagon"),
                                        N_("nonagon"),        N_("decagon")};
    static const char *const stars[] = {
        [5] = N_("pentagram"), [7] = N_("heptagram"), N_("octagram"), [10] = N_("decagram")};
    OrtFraction polygon = find_polygon(diagram);
    int density = MIN(polygon.q, polygon.p - polygon.q);
    const char *name = polygon.p > 10 || polygon.q % 2 + polygon.p % 2 == 0
                           ? NULL
                           : (density == 1 ? names : stars)[polygon.p];
    g_autofree char *symbol = ort_fraction_format(polygon);

    return name ? g_strdup(_(name)) : g_strdup_printf(_("%s-gon"), symbol);
}

/* The regular families go on for ever. They are told by their vertices and their radius. */
static char *name_by_dimensions(Signature signature)
{
    int n = signature.n;

    if (signature.vertices == n + 1)
        return g_strdup_printf(_("%d-simplex"), n);
    if (signature.vertices == ldexp(1, n) && fabs(signature.radius_squared - n / 4.0) < 1e-9)
        return g_strdup_printf(_("%d-cube"), n);
    if (signature.vertices == ldexp(1, n - 1) && fabs(signature.radius_squared - n / 8.0) < 1e-9)
        return g_strdup_printf(_("%d-demicube"), n);
    return signature.vertices == 2 * n && fabs(signature.radius_squared - 0.5) < 1e-9
               ? g_strdup_printf(_("%d-orthoplex"), n)
               : NULL;
}

static char *name_product(const OrtDiagram *diagram)
{
    OrtNodes part = ort_diagram_find_part(diagram, ort_diagram_all(diagram));
    g_autofree OrtDiagram *first = ort_diagram_extract(diagram, part);
    g_autofree OrtDiagram *rest = ort_diagram_extract(diagram, ort_diagram_all(diagram) & ~part);
    g_autofree char *first_name = rest->n > 0 ? ort_diagram_name(first) : NULL;
    g_autofree char *rest_name = rest->n > 0 ? ort_diagram_name(rest) : NULL;

    if (!first_name || !rest_name)
        return NULL;
    if (first->n == 1 || rest->n == 1)
        return g_strdup_printf(_("%s prism"), first->n == 1 ? rest_name : first_name);
    return g_strdup_printf(_("%s–%s duoprism"), first_name, rest_name);
}

char *ort_diagram_name(const OrtDiagram *diagram)
{
    if (diagram->n <= 2)
        return diagram->n == 2 ? name_polygon(diagram)
                               : g_strdup(diagram->n ? _("edge") : _("vertex"));
    Signature signature = find_signature(diagram);
    char *name = g_strdup(look_up(signature));

    name = name ? name : name_by_dimensions(signature);
    return name ? name : name_product(diagram);
}
