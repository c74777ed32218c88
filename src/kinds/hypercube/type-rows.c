#include "kinds/hypercube/type-rows.h"

#include <math.h>

#include "base/error.h"
#include "base/text.h"
#include "kinds/hypercube/model.h"
#include "kinds/hypercube/names.h"
#include "kinds/hypercube/session.h"
#include "lib/geometry/linear.h"

static char *name_rank(int rank)
{
    static const char *const names[] = {N_("Vertices"), N_("Edges"), N_("Faces"), N_("Cells")};

    return rank < (int)G_N_ELEMENTS(names) ? g_strdup(_(names[rank]))
                                           : g_strdup_printf(_("%d-faces"), rank);
}

guint ort_count_census_rows(const OrtScene *scene)
{
    return ort_shape_get_rows(ort_selected_object(scene)->shape)->len;
}

void ort_fill_census_row(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtCensusRow *own =
        &g_array_index(ort_shape_get_rows(ort_selected_object(scene)->shape), OrtCensusRow, index);
    g_autofree char *rank = name_rank(own->rank);

    row->title = own->name ? g_strdup_printf("%s: %s", rank, own->name) : g_steal_pointer(&rank);
    row->detail = g_strdup(own->count);
}

guint ort_count_group_rows(const OrtScene *scene)
{
    return ort_selected_object(scene)->shape->family == ORT_BALL
               ? 0
               : ort_lists_count(ort_object_get_groups(ort_selected_object(scene))->facets);
}

/* What the other facets leave of a cell's own hyperplane. */
static char *name_cell(const OrtShape *shape, int cell)
{
    g_autoptr(OrtCutter) cutter = ort_cutter_new();
    g_autofree OrtHalfspace *halfspaces = g_new(OrtHalfspace, shape->n_facets);
    const double *own = ort_shape_plane(shape, cell);
    /* As quaternions, i, j and k times the normal are square to it and to each other. */
    const double axes[3][4] = {{-own[1], own[0], -own[3], own[2]},
                               {-own[2], own[3], own[0], -own[1]},
                               {-own[3], -own[2], own[1], own[0]}};

    for (int i = 0; i < shape->n_facets; i++) {
        const double *plane = ort_shape_plane(shape, i);
        for (int k = 0; k < 3; k++)
            halfspaces[i].normal[k] = ort_dot(plane, axes[k], 4);
        halfspaces[i].offset = i == cell ? 1 : plane[4] - own[4] * ort_dot(plane, own, 4);
    }
    double reach = shape->radius + sqrt(ort_dot(shape->centre, shape->centre, 4));
    ort_cutter_allow(cutter, shape->error);
    return ort_section_word(ort_cutter_cut(cutter, halfspaces, shape->n_facets, reach),
                            shape->error);
}

void ort_fill_group_row(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtObject *object = ort_selected_object(scene);
    const OrtGroups *groups = ort_object_get_groups(object);
    OrtList facets = ort_lists_get(groups->facets, (int)index);
    const OrtShape *shape = object->shape;
    gboolean is_cell = object->colouring <= ORT_BY_TYPE && shape->n == 4 && shape->planes &&
                       (shape->base || shape->family == ORT_POLYTOPE);
    g_autofree char *name = is_cell ? name_cell(shape, facets.at[0])
                                    : g_strdup(g_ptr_array_index(groups->names, index));
    gboolean rings = object->colouring == ORT_BY_RING && object->shape->n == 4;

    row->title = name ? ort_text_capitalise(name)
                      : g_strdup_printf(rings                             ? _("Ring %u")
                                        : object->colouring > ORT_BY_TYPE ? _("Layer %u")
                                                                          : _("Type %u"),
                                        index + 1);
    row->detail = g_strdup_printf("%d", facets.count);
    row->address = g_strdup_printf("%u", index + 1);
}
