#include "lib/geometry/census.h"

#include "base/error.h"
#include "lib/geometry/catalogue.h"
#include "lib/geometry/coxeter.h"
#include "lib/geometry/elements.h"
#include "lib/geometry/grouping.h"
#include "lib/geometry/symmetry.h"

/* A shape with more types lists only its totals. */
#define MOST_NAMED_TYPES 300

struct OrtCensus {
    char *name;
    OrtDiagram *diagram;
    GArray *rows;
    OrtGroups *groups[ORT_N_GROUPINGS];
    OrtVector *plane;
};

void ort_census_free(OrtCensus *census)
{
    g_free(census->name);
    g_free(census->diagram);
    g_clear_pointer(&census->rows, g_array_unref);
    for (int i = 0; i < ORT_N_GROUPINGS; i++)
        g_clear_pointer(&census->groups[i], ort_groups_free);
    g_free(census->plane);
    g_free(census);
}

/* A line of N nodes whose first is ringed. */
static char *spell_regular(int n, int first_mark, int last_mark)
{
    GString *text = g_string_new("x");

    for (int node = 1; node < n; node++)
        g_string_append_printf(text, "%do", node == 1 ? first_mark : node == n - 1 ? last_mark : 3);
    return g_string_free(text, FALSE);
}

static char *spell_diagram(const OrtShape *shape)
{
    switch (shape->family) {
    case ORT_CUBE:
        return spell_regular(shape->n, 4, 3);
    case ORT_SIMPLEX:
        return spell_regular(shape->n, 3, 3);
    case ORT_CROSS:
        return spell_regular(shape->n, 3, 4);
    case ORT_24_CELL:
        return g_strdup("x3o4o3o");
    case ORT_120_CELL:
        return spell_regular(4, 5, 3);
    case ORT_600_CELL:
        return spell_regular(4, 3, 5);
    case ORT_DUOPRISM:
        return g_strdup_printf("x%do x%do", (int)shape->numbers[0], (int)shape->numbers[1]);
    default:
        return g_strdup(shape->diagram ? shape->diagram->text : NULL);
    }
}

static char *name_made(const OrtShape *shape)
{
    const char *base = ort_shape_get_name(shape->base);

    base = base ? base : _("polytope");
    if (shape->operation == ORT_TRUNCATION)
        return g_strdup_printf(shape->amount == 1 ? _("rectified %s") : _("truncated %s"), base);
    if (shape->operation == ORT_DUAL)
        return g_strdup_printf(_("%s’s dual"), base);
    return g_strdup_printf(shape->operation == ORT_PRISM ? _("%s prism") : _("%s pyramid"), base);
}

static OrtCensus *take_census(const OrtShape *shape)
{
    OrtCensus *census = g_new0(OrtCensus, 1);
    g_autofree char *text = spell_diagram(shape);

    census->diagram = text ? ort_diagram_parse(text, NULL) : NULL;
    if (census->diagram)
        census->name = ort_diagram_name(census->diagram);
    else if (shape->base)
        census->name = name_made(shape);
    else if (shape->family == ORT_BALL || shape->family == ORT_BOX)
        census->name =
            g_strdup_printf(shape->family == ORT_BALL ? _("%dD ball") : _("%dD box"), shape->n);
    return census;
}

static OrtCensus *census_of(const OrtShape *shape)
{
    OrtCensus **census = &((OrtShape *)shape)->census;

    if (g_once_init_enter(census))
        g_once_init_leave(census, take_census(shape));
    return *census;
}

const char *ort_shape_get_name(const OrtShape *shape)
{
    return census_of(shape)->name;
}

const OrtDiagram *ort_shape_get_diagram(const OrtShape *shape)
{
    return census_of(shape)->diagram;
}

static char *name_type(const OrtDiagram *diagram, OrtNodes nodes)
{
    g_autofree OrtDiagram *part = ort_diagram_extract(diagram, nodes);
    char *name = ort_diagram_name(part);

    return name ? name : g_strdup_printf(_("with %.0Lf vertices"), ort_coxeter_count(part, 0));
}

static void add_row(GArray *rows, int rank, char *count, char *name)
{
    g_array_append_vals(rows, &(OrtCensusRow){rank, count, name}, 1);
}

/* Types of one name share a row. */
static void add_types(GArray *rows, const OrtDiagram *diagram, const GArray *types, int rank)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    long double counts[MOST_NAMED_TYPES] = {0};

    for (guint i = 0; i < types->len; i++) {
        const OrtElementType *type = &g_array_index(types, OrtElementType, i);
        guint place = names->len;
        if (__builtin_popcountll(type->nodes) != rank)
            continue;
        g_autofree char *name = name_type(diagram, type->nodes);
        if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, &place))
            g_ptr_array_add(names, g_steal_pointer(&name));
        counts[place] += type->count;
    }
    for (guint i = 0; i < names->len; i++)
        add_row(rows, rank, g_strdup_printf("%.0Lf", counts[i]), g_ptr_array_index(names, i));
}

static void clear_row(gpointer data)
{
    OrtCensusRow *row = data;

    g_free(row->count);
    g_free(row->name);
}

static GArray *list_rows(const OrtShape *shape)
{
    const OrtDiagram *diagram = shape->n <= ORT_MAX_CROSS ? ort_shape_get_diagram(shape) : NULL;
    g_autoptr(GArray) types = diagram ? ort_coxeter_list_types(diagram) : NULL;
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(OrtCensusRow));

    g_array_set_clear_func(rows, clear_row);
    for (int rank = shape->n - 1; rank >= 0; rank--) {
        g_autofree char *count = ort_shape_count_elements(shape, rank);
        if (types && types->len <= MOST_NAMED_TYPES && rank >= 2)
            add_types(rows, diagram, types, rank);
        else if (count)
            add_row(rows, rank, g_steal_pointer(&count), NULL);
    }
    return rows;
}

const GArray *ort_shape_get_rows(const OrtShape *shape)
{
    OrtCensus *census = census_of(shape);

    if (g_once_init_enter(&census->rows))
        g_once_init_leave(&census->rows, list_rows(shape));
    return census->rows;
}

static OrtGroups *find_groups(const OrtShape *shape, OrtGrouping grouping)
{
    OrtGroups *groups = ort_groups_new(shape, grouping);
    const OrtDiagram *diagram = ort_shape_get_diagram(shape);
    guint first = shape->types ? shape->types->len - ort_lists_count(groups->facets) : 0;

    for (int group = 0; group < ort_lists_count(groups->facets); group++) {
        int facet = ort_lists_get(groups->facets, group).at[0];
        char *name = NULL;
        if (grouping == ORT_BY_TYPE && shape->types)
            name = name_type(diagram,
                             g_array_index(shape->types, OrtElementType, first + group).nodes);
        else if (grouping == ORT_BY_TYPE && diagram && shape->family != ORT_DUOPRISM)
            name = name_type(diagram, ort_diagram_all(diagram) >> 1);
        else if (grouping == ORT_BY_TYPE && shape->polytope)
            name =
                g_strdup_printf(_("with %.0Lf vertices"),
                                (long double)ort_lists_get(shape->polytope->facets, facet).count);
        g_ptr_array_add(groups->names, name);
    }
    return groups;
}

const OrtGroups *ort_shape_get_groups(const OrtShape *shape, OrtGrouping grouping)
{
    OrtCensus *census = census_of(shape);

    if (g_once_init_enter(&census->groups[grouping]))
        g_once_init_leave(&census->groups[grouping], find_groups(shape, grouping));
    return census->groups[grouping];
}

const OrtVector *ort_shape_get_coxeter_plane(const OrtShape *shape)
{
    const OrtShape *root = ort_shape_root(shape);
    OrtCensus *census = census_of(root);

    if (!ort_shape_has_mirrors(root))
        return NULL;
    if (g_once_init_enter(&census->plane)) {
        g_autofree OrtVector *mirrors = ort_shape_find_mirrors(root);
        OrtVector *plane = g_new0(OrtVector, 2);
        ort_coxeter_find_plane(mirrors, root->n, plane);
        g_once_init_leave(&census->plane, plane);
    }
    return census->plane;
}
