/* What a generator learns of its board. A plane's tables are made from the list of neighbours,
 * which has at most a few hundred entries, so their cost does not grow with the number of planes.
 */
#include "lib/chess/generator-private.h"

/* The 5 x 5 cells of a plane. */
#define RAUMSCHACH_AREA 0x1f1f1f1f1f

/* Whether any man can get from a plane to one that lies so far off. Two of these axes always
 * include a higher one, so fatigue applies. */
static gboolean is_within_reach(const OrtOffset *offset)
{
    for (int i = 1; i < offset->count; i++)
        if (offset->length[i] != offset->length[0])
            return offset->count == 2 && offset->manhattan == 3;
    return offset->count > 0 && offset->length[0] <= ort_role_range(ORT_QUEEN, offset);
}

/* Chooses the deltas from `axis` on, between two cells that are as near the first as they can be.
 */
static void add_neighbours(OrtGenerator *generator, int axis, OrtSquare from, OrtSquare to)
{
    OrtRules rules = generator->board.rules;
    OrtOffset offset = ort_offset_between(from, to);

    if (from != to && !is_within_reach(&offset))
        return;
    if (axis < generator->board.n) {
        int reach = generator->board.extents[axis] - 1;
        for (int delta = -reach; delta <= reach; delta++)
            add_neighbours(generator, axis + 1, from + MAX(-delta, 0) * ort_stride(axis),
                           to + MAX(delta, 0) * ort_stride(axis));
        return;
    }
    if (from == to)
        return;
    Neighbour neighbour = {
        .shift = (to - from) / ORT_PLANE_CELLS,
        .offset = offset,
        .out = (guint16)ort_pattern_find(rules, from >> ORT_PLANE_BITS, to >> ORT_PLANE_BITS),
        .back = (guint16)ort_pattern_find(rules, to >> ORT_PLANE_BITS, from >> ORT_PLANE_BITS)};
    for (int k = 0; k < ORT_PLANE_AXES; k++)
        neighbour.deltas[k] = ort_square_at(to, k + 2) - ort_square_at(from, k + 2);
    for (OrtMan man = 0; man < ORT_N_MEN && offset.manhattan == 1; man++)
        neighbour.steppers |= (guint32)ort_steps_across(rules, man, from, to) << man;
    neighbour.men = ort_patterns[neighbour.out]->men | neighbour.steppers;
    g_array_append_val(generator->neighbours, neighbour);
}

OrtGenerator *ort_generator_new(const OrtBoard *board)
{
    OrtGenerator *generator = g_new(OrtGenerator, 1);

    generator->board = *board;
    generator->rays = ort_rays();
    generator->within = ort_patterns[ort_pattern_find(board->rules, 0, 0)];
    generator->area = board->rules == ORT_RULES_RAUMSCHACH ? RAUMSCHACH_AREA : G_MAXUINT64;
    for (OrtSide side = ORT_SIDE_WHITE; side <= ORT_SIDE_BLACK; side++) {
        for (int level = 0; level < ORT_CHESS_MAX_EXTENT; level++)
            generator->promoting[side][level] = ort_promotion_cells(board, side, level);
        generator->fourth_ranks[side] =
            board->rules == ORT_RULES_ND ? (guint64)0xff << 8 * (3 + side) : 0;
    }
    generator->n_promotions = ort_list_promotions(board, generator->promotions);
    generator->n_planes = ort_board_count_planes(board);
    generator->planes = g_new0(Plane *, generator->n_planes);
    generator->neighbours = g_array_new(FALSE, FALSE, sizeof(Neighbour));
    add_neighbours(generator, 2, 0, 0);
    return generator;
}

void ort_generator_free(OrtGenerator *generator)
{
    for (int i = 0; i < generator->n_planes; i++) {
        Plane *plane = generator->planes[i];
        if (!plane)
            continue;
        for (int man = 0; man < ORT_N_MEN; man++)
            g_free(plane->hops[man]);
        g_free(plane->sight);
        g_free(plane);
    }
    g_free((gpointer)generator->planes);
    g_array_unref(generator->neighbours);
    g_free(generator);
}

OrtGenerator *ort_generator_borrow(const OrtBoard *board)
{
    static GPrivate kept = G_PRIVATE_INIT((GDestroyNotify)ort_generator_free);
    const OrtGenerator *generator = g_private_get(&kept);

    if (!generator || !ort_board_equal(&generator->board, board))
        g_private_replace(&kept, ort_generator_new(board));
    return g_private_get(&kept);
}

static inline gboolean has_neighbour(const OrtGenerator *generator, int plane,
                                     const Neighbour *neighbour)
{
    gboolean inside = TRUE;

    for (int k = 0; k < ORT_PLANE_AXES; k++)
        inside &= (guint)(ort_square_at(plane, k) + neighbour->deltas[k]) <
                  (guint)generator->board.extents[k + 2];
    return inside;
}

Plane *ort_generator_make_plane(OrtGenerator *generator, int index)
{
    Plane *plane = generator->planes[index] = g_new0(Plane, 1);

    plane->sight = g_new0(guint16, generator->n_planes);
    plane->sight[index] = (guint16)ort_pattern_find(generator->board.rules, index, index);
    for (guint i = 0; i < generator->neighbours->len; i++) {
        const Neighbour *neighbour = &g_array_index(generator->neighbours, Neighbour, i);
        if (has_neighbour(generator, index, neighbour))
            plane->sight[index + neighbour->shift] = neighbour->back;
    }
    return plane;
}

static HopSort sort_hop(OrtRole role, const OrtOffset *offset)
{
    if (role == ORT_HYPERROOK && offset->higher && offset->manhattan <= 3 && offset->count == 2)
        return HOP_CORNER;
    if (role == ORT_HYPERROOK && offset->higher && offset->manhattan <= 2)
        return HOP_TURN;
    return ort_role_base(role) > 2 && offset->length[0] > 1 ? HOP_SLIDE : HOP_DIRECT;
}

const Hop *ort_generator_make_hops(OrtGenerator *generator, int from, OrtMan man)
{
    GArray *hops = g_array_new(TRUE, FALSE, sizeof(Hop));

    for (guint i = 0; i < generator->neighbours->len; i++) {
        const Neighbour *neighbour = &g_array_index(generator->neighbours, Neighbour, i);
        if (!(neighbour->men >> man & 1) || !has_neighbour(generator, from, neighbour))
            continue;
        Hop hop = {.attacks = ort_patterns[neighbour->out]->attacks[man],
                   .plane = from + neighbour->shift,
                   .step = neighbour->shift / neighbour->offset.length[0],
                   .length = neighbour->offset.length[0],
                   .sort = sort_hop(ort_man_role(man), &neighbour->offset),
                   .steps = neighbour->steppers >> man & 1};
        g_array_append_val(hops, hop);
    }
    return get_plane(generator, from)->hops[man] = (gpointer)g_array_free(hops, FALSE);
}
