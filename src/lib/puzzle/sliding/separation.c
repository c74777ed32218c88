/* Bill Cutler's method. In each state, the gaps between the pieces along an axis say which pieces
 * push which, and the groups that can move are the sets that are closed under pushing. A
 * breadth-first search runs over the pieces' offsets from the first of them. Since only those
 * count, a group's move back is the others' move forward, and only forward moves are tried.
 *
 * In here the pieces are numbered afresh, from 0. */
#include "lib/puzzle/sliding/separation.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"

#define FULL_SIZE_PIECES 16
/* With many loose pieces, each state has very many moves. */
#define MOVES_A_STATE 64
#define MOVES_BETWEEN_CHECKS 4096
/* So many equally short ways are compared, each by its next few exits, found within so many states.
 */
#define MOST_EXITS 16
#define LOOKAHEAD_EXITS 3
#define LOOKAHEAD_STATES 4096

typedef struct {
    OrtSliding *sliding;
    int count;
    int pieces[ORT_PUZZLE_MAX_PIECES];
    OrtPieceSet all;
    /* The states in the order found: `count` offsets each, and the state before. */
    OrtSlide *states;
    int *parents;
    int n_states;
    int most_states;
    /* The first state that is further from the start than the current one. */
    int layer_end;
    /* Open addressing, of a state's number + 1. There is room for half as many states. */
    int *slots;
    guint n_slots;
    gint64 n_moves;
    gboolean cut_short;

    /* Of the state being expanded: by axis and two pieces, how far the first goes until it meets
     * the second. */
    int current;
    guint16 *gaps;
    /* By piece, for one axis and distance: all that it pushes, and all that push it. */
    OrtPieceSet pushes[ORT_PUZZLE_MAX_PIECES];
    OrtPieceSet pushers[ORT_PUZZLE_MAX_PIECES];
} Search;

static OrtSlide *state_of(const Search *search, int state)
{
    return &search->states[(gsize)state * search->count];
}

static int *find_slot(const Search *search, const OrtSlide *state)
{
    guint64 hash = 0;

    for (int i = 1; i < search->count; i++)
        hash = (hash + state[i]) * 0x9e3779b97f4a7c15U;
    for (hash = ort_scramble(hash);; hash++) {
        int *slot = &search->slots[hash & (search->n_slots - 1)];
        if (!*slot ||
            memcmp(state_of(search, *slot - 1), state, search->count * sizeof *state) == 0)
            return slot;
    }
}

static void grow(Search *search)
{
    search->n_slots = MAX(4 * search->n_slots, 64);
    search->states = g_renew(OrtSlide, search->states, (gsize)search->n_slots / 2 * search->count);
    search->parents = g_renew(int, search->parents, search->n_slots / 2);
    g_free(search->slots);
    search->slots = g_new0(int, search->n_slots);
    for (int i = 0; i < search->n_states; i++)
        *find_slot(search, state_of(search, i)) = i + 1;
}

static gboolean is_within_reach(const Search *search, const OrtSlide *state)
{
    for (int i = 1; i < search->count; i++) {
        OrtCell offset = ort_slide_unpack(state[i]);
        for (int k = 0; k < ORT_PUZZLE_MAX_DIMENSIONS; k++)
            if (abs(offset.at[k]) > ORT_MAX_SLIDE)
                return FALSE;
    }
    return TRUE;
}

/* Keeps the state that has been written after the last, if it is new. */
static void keep_state(Search *search)
{
    int *slot = find_slot(search, state_of(search, search->n_states));

    if (*slot)
        return;
    search->cut_short |= search->n_states == search->most_states ||
                         !is_within_reach(search, state_of(search, search->n_states));
    if (search->cut_short)
        return;
    search->parents[search->n_states] = search->current;
    *slot = ++search->n_states;
    if (2 * (guint)search->n_states == search->n_slots)
        grow(search);
}

static void try_move(Search *search, const OrtPieceSet *group, OrtSlide slide)
{
    const OrtSlide *from = state_of(search, search->current);
    OrtSlide *to = state_of(search, search->n_states);
    OrtSlide base = ort_set_has(group, 0) ? slide : 0;

    for (int i = 0; i < search->count; i++)
        to[i] = from[i] + (ort_set_has(group, i) ? slide : 0) - base;
    keep_state(search);
    if (++search->n_moves % MOVES_BETWEEN_CHECKS == 0)
        search->cut_short |= search->n_moves > (gint64)MOVES_A_STATE * search->most_states ||
                             g_cancellable_is_cancelled(search->sliding->cancellable);
}

static guint16 *gaps_of(const Search *search, int axis, int piece)
{
    return &search->gaps[((gsize)axis * search->count + piece) * search->count];
}

static void measure_gaps(Search *search)
{
    const OrtSlide *state = state_of(search, search->current);

    for (int i = 0; i < search->count; i++) {
        for (int j = 0; j < i; j++) {
            OrtGap gap = ort_gaps_measure(search->sliding->gaps, search->pieces[i],
                                          search->pieces[j], state[i] - state[j]);
            for (int axis = 0; axis < search->sliding->assembly->n; axis++) {
                gaps_of(search, axis, i)[j] = gap.first[axis];
                gaps_of(search, axis, j)[i] = gap.second[axis];
            }
        }
    }
}

/* The functions that take `words` are made twice: for sets of one word, which nearly all puzzles
 * have, and for any. */
#define SPECIALISED static inline __attribute__((always_inline))

SPECIALISED void unite(OrtPieceSet *set, const OrtPieceSet *other, guint64 mask, int words)
{
    for (int w = 0; w < words; w++)
        set->words[w] |= other->words[w] & mask;
}

SPECIALISED guint64 bit_of(const OrtPieceSet *set, int piece, int words)
{
    return set->words[words > 1 ? piece / 64 : 0] >> piece % 64 & 1;
}

/* The transitive closure, by Warshall's algorithm. */
SPECIALISED void close_pushes(OrtPieceSet *pushes, int count, int words)
{
    for (int via = 0; via < count; via++) {
        OrtPieceSet onward = pushes[via];
        for (int i = 0; i < count; i++)
            unite(&pushes[i], &onward, -bit_of(&pushes[i], via, words), words);
    }
}

SPECIALISED gboolean find_pushes_in(Search *search, int axis, int cells, int words)
{
    const guint16 *gap = gaps_of(search, axis, 0);
    int count = search->count;
    guint64 missing = 0;

    for (int i = 0; i < count; i++) {
        for (int w = 0; w < words; w++) {
            guint64 word = 0;
            for (int j = 0; j < MIN(count - 64 * w, 64); j++)
                word |= (guint64)(*gap++ < cells) << j;
            search->pushes[i].words[w] = word;
        }
    }
    close_pushes(search->pushes, count, words);
    for (int i = 0; i < count; i++)
        for (int w = 0; w < words; w++)
            missing |= search->pushes[i].words[w] ^ search->all.words[w];
    for (int i = 0; i < count && missing; i++) {
        for (int w = 0; w < words; w++) {
            guint64 word = 0;
            for (int j = 0; j < MIN(count - 64 * w, 64); j++)
                word |= bit_of(&search->pushes[64 * w + j], i, words) << j;
            search->pushers[i].words[w] = word;
        }
    }
    return missing != 0;
}

/* Fills in who pushes whom by going so far. FALSE if each pushes all, so that nothing can move. A
 * piece's gap to itself is 0. */
static gboolean find_pushes(Search *search, int axis, int cells)
{
    return search->count <= 64 ? find_pushes_in(search, axis, cells, 1)
                               : find_pushes_in(search, axis, cells, ORT_SET_WORDS);
}

/* Every closed group: the next undecided piece either moves, with all that it pushes, or stays,
 * with all that push it. */
static void try_groups(Search *search, OrtPieceSet moving, OrtPieceSet staying, OrtSlide slide)
{
    OrtPieceSet undecided = ort_set_without(search->all, ort_set_union(moving, staying));
    int next = ort_set_next(&undecided, 0);

    if (search->cut_short)
        return;
    if (next >= 0) {
        try_groups(search, moving, ort_set_union(staying, search->pushers[next]), slide);
        try_groups(search, ort_set_union(moving, search->pushes[next]), staying, slide);
    } else if (!ort_set_is_empty(moving) && !ort_set_is_empty(staying)) {
        try_move(search, &moving, slide);
    }
}

static void expand(Search *search)
{
    for (int axis = 0; axis < search->sliding->assembly->n; axis++) {
        for (int cells = 1; !search->cut_short && find_pushes(search, axis, cells); cells++) {
            try_groups(search, (OrtPieceSet){{0}}, (OrtPieceSet){{0}},
                       ort_slide_along(axis, cells));
        }
    }
}

/* In the assembly's numbers. Of a group and the rest, it is the smaller that is moved. */
static OrtSlideMove make_move(const Search *search, const OrtPieceSet *forward, int axis, int cells)
{
    OrtSlideMove move = {.axis = axis, .cells = cells};

    for (int i = 0; i < search->count; i++)
        ort_set_add(ort_set_has(forward, i) ? &move.group : &move.rest, search->pieces[i]);
    return ort_assembly_volume(search->sliding->assembly, move.group) <=
                   ort_assembly_volume(search->sliding->assembly, move.rest)
               ? move
               : (OrtSlideMove){move.rest, move.group, axis, -cells};
}

/* The fewest pieces that can go on for ever, in any direction. */
static gboolean find_removal(Search *search, OrtSlideMove *removal)
{
    OrtPieceSet best = search->all;
    int fewest = search->count;
    int best_axis = 0;

    for (int axis = 0; axis < search->sliding->assembly->n && fewest > 1; axis++) {
        if (!find_pushes(search, axis, ORT_NO_CONTACT))
            continue;
        for (int i = 0; i < 2 * search->count; i++) {
            OrtPieceSet group = i % 2 ? search->pushers[i / 2] : search->pushes[i / 2];
            if (ort_set_count(group) >= fewest)
                continue;
            fewest = ort_set_count(group);
            best = i % 2 ? ort_set_without(search->all, group) : group;
            best_axis = axis;
        }
    }
    if (fewest < search->count)
        *removal = make_move(search, &best, best_axis, 1);
    return fewest < search->count;
}

/* The move into a state. The pieces that differ from its parent all do so by the same. */
static OrtSlideMove recall_move(const Search *search, int state)
{
    OrtPieceSet group = {{0}};
    OrtCell offset = {0};
    int axis = 0;

    for (int i = 1; i < search->count; i++) {
        OrtSlide slide = state_of(search, state)[i] - state_of(search, search->parents[state])[i];
        if (slide) {
            ort_set_add(&group, i);
            offset = ort_slide_unpack(slide);
        }
    }
    while (axis + 1 < ORT_PUZZLE_MAX_DIMENSIONS && offset.at[axis] == 0)
        axis++;
    return make_move(search, &group, axis, offset.at[axis]);
}

static guint find_depth(const Search *search)
{
    guint count = 0;

    for (int state = search->current; state > 0; state = search->parents[state])
        count++;
    return count;
}

static void add_moves(const Search *search, OrtSlideMove removal, OrtSliding *sliding)
{
    guint first = sliding->moves->len;
    guint count = find_depth(search);

    g_array_set_size(sliding->moves, first + count);
    for (int state = search->current; state > 0; state = search->parents[state]) {
        OrtSlideMove move = g_array_index(sliding->moves, OrtSlideMove, first + --count) =
            recall_move(search, state);
        ORT_FOR_EACH_PIECE (piece, &move.group)
            sliding->offsets[piece].at[move.axis] += move.cells;
    }
    OrtCellBox group = ort_assembly_extent(sliding->assembly, removal.group, sliding->offsets);
    OrtCellBox rest = ort_assembly_extent(sliding->assembly, removal.rest, sliding->offsets);
    int k = removal.axis;
    removal.cells *= MAX(2 + (removal.cells > 0 ? rest.high.at[k] - group.low.at[k]
                                                : group.high.at[k] - rest.low.at[k]),
                         1);
    removal.frees = TRUE;
    g_array_append_val(sliding->moves, removal);
}

static Search *new_search(OrtSliding *sliding, OrtPieceSet pieces)
{
    Search *search = g_new(Search, 1);

    memset(search, 0, offsetof(Search, pushes));
    search->sliding = sliding;
    ORT_FOR_EACH_PIECE (piece, &pieces) {
        ort_set_add(&search->all, search->count);
        search->pushes[search->count] = search->pushers[search->count] = (OrtPieceSet){{0}};
        search->pieces[search->count++] = piece;
    }
    search->most_states =
        sliding->most_states
            ? sliding->most_states
            : ORT_MAX_SLIDING_STATES / MAX(search->count, FULL_SIZE_PIECES) * FULL_SIZE_PIECES;
    search->gaps = g_new0(guint16, (gsize)sliding->assembly->n * search->count * search->count);
    grow(search);
    for (int i = 0; i < search->count; i++) {
        OrtCell offset = ort_cell_add(sliding->offsets[search->pieces[i]],
                                      sliding->offsets[search->pieces[0]], -1);
        search->states[i] = 0;
        for (int k = 0; k < sliding->assembly->n; k++)
            search->states[i] += ort_slide_along(k, offset.at[k]);
    }
    keep_state(search);
    return search;
}

static void free_search(Search *search)
{
    g_free(search->states);
    g_free(search->parents);
    g_free(search->slots);
    g_free(search->gaps);
    g_free(search);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Search, free_search)

/* Stops at the first state from which a group can be removed. Once the search is cut short, the
 * states that it has are still looked at: all nearer ones are among them. */
static OrtOutcome find_exit(Search *search, OrtSlideMove *removal)
{
    for (; search->current < search->n_states; search->current++) {
        if (search->current == search->layer_end)
            search->layer_end = search->n_states;
        measure_gaps(search);
        if (find_removal(search, removal))
            return ORT_COMES_APART;
        if (g_cancellable_is_cancelled(search->sliding->cancellable))
            return ORT_NOT_KNOWN;
        expand(search);
    }
    return search->cut_short ? ORT_NOT_KNOWN : ORT_LOCKED;
}

/* What a removal from the current state costs, as the digits of a number: the pieces freed beyond
 * one, and then the depths of the rest's next few exits. One that a short search does not find has
 * the highest digit. */
static gint64 rate_exit(const Search *search, OrtSlideMove removal)
{
    OrtSliding after = *search->sliding;
    g_autoptr(GArray) moves = after.moves = g_array_new(FALSE, FALSE, sizeof removal);
    gboolean found = TRUE;
    gint64 digits = ort_set_count(removal.group) - 1;

    after.most_states = LOOKAHEAD_STATES;
    add_moves(search, removal, &after);
    for (int i = 0; i < LOOKAHEAD_EXITS; i++) {
        guint depth = found ? 0 : LOOKAHEAD_STATES;
        if (found && ort_set_count(removal.rest) > 1) {
            g_autoptr(Search) next = new_search(&after, removal.rest);
            found = find_exit(next, &removal) == ORT_COMES_APART;
            depth = found ? find_depth(next) : LOOKAHEAD_STATES;
            if (found)
                add_moves(next, removal, &after);
        }
        digits = digits * (LOOKAHEAD_STATES + 1) + depth;
    }
    return digits;
}

/* Of the exits that are as near as the current one, takes the cheapest. */
static void choose_exit(Search *search, OrtSlideMove *removal)
{
    int best = search->current;
    gint64 least = best + 1 < search->layer_end ? rate_exit(search, *removal) : 0;

    for (int tried = 1; least > 0 && tried < MOST_EXITS && ++search->current < search->layer_end;) {
        OrtSlideMove other;
        measure_gaps(search);
        if (!find_removal(search, &other))
            continue;
        gint64 cost = rate_exit(search, other);
        tried++;
        if (cost < least) {
            least = cost;
            best = search->current;
            *removal = other;
        }
    }
    search->current = best;
}

OrtOutcome ort_separate(OrtSliding *sliding, OrtPieceSet pieces)
{
    g_autoptr(Search) search = new_search(sliding, pieces);
    OrtSlideMove removal;
    OrtOutcome outcome = find_exit(search, &removal);

    if (outcome == ORT_COMES_APART) {
        choose_exit(search, &removal);
        add_moves(search, removal, sliding);
    }
    return outcome;
}
