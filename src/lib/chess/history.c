/* What a search learns as it goes: the history heuristic with its continuation and capture tables,
 * which order moves; and the correction history, which mends the evaluation. */
#include <stdlib.h>

#include "lib/chess/patterns.h"
#include "lib/chess/search-private.h"

#define MOST_CORRECTION 120
#define CORRECTION_GRAIN 256

static guint32 fibonacci_hash(guint32 number, int bits)
{
    return number * 2654435761U >> (32 - bits);
}

static guint32 hash_arrival(OrtMan man, OrtSquare to, int bits)
{
    return fibonacci_hash((guint32)to * ORT_N_MEN + man, bits);
}

/* In two dimensions no two moves share a hash. */
guint32 ort_searcher_hash_move(const Searcher *searcher, OrtMove move)
{
    OrtMan man = searcher->position->cells[move.from];

    if (is_flat(searcher))
        return (8 * ort_man_side(man) + ort_man_role(man)) << ORT_PLANE_BITS | move.to;
    return MAX(hash_arrival(man, move.to, CONTINUATION_BITS), 1);
}

/* In two dimensions this is a butterfly table: by side, first cell and last. */
static inline guint32 find_history_index(const Searcher *searcher, OrtMove move)
{
    const OrtPosition *position = searcher->position;

    if (is_flat(searcher))
        return (position->turn << ORT_PLANE_BITS | move.from) << ORT_PLANE_BITS | move.to;
    return hash_arrival(position->cells[move.from], move.to, HISTORY_BITS);
}

#define N_COUNTS 3

/* A move's own count, and those for its following each of the last two moves. */
static inline void find_counts(const Searcher *searcher, OrtMove move, int ply,
                               gint16 *counts[N_COUNTS])
{
    guint32 moved = ort_searcher_hash_move(searcher, move);

    counts[0] = &searcher->history->moves[find_history_index(searcher, move)];
    for (int back = 1; back < N_COUNTS; back++)
        counts[back] =
            &searcher->history
                 ->continuations[ply >= back ? searcher->frames[ply - back].moved : 0][moved];
}

int ort_searcher_get_history(const Searcher *searcher, OrtMove move, int ply)
{
    gint16 *counts[N_COUNTS];

    find_counts(searcher, move, ply, counts);
    return *counts[0] + *counts[1] + *counts[2];
}

/* History gravity: the nearer a count is to its limit, the less it grows. */
static void apply_bonus(gint16 *count, int bonus)
{
    *count = (gint16)(*count + bonus - *count * abs(bonus) / MOST_HISTORY);
}

void ort_searcher_add_history(Searcher *searcher, OrtMove move, int ply, int bonus)
{
    gint16 *counts[N_COUNTS];

    find_counts(searcher, move, ply, counts);
    for (int i = 0; i < N_COUNTS; i++)
        apply_bonus(counts[i], bonus);
}

static gint16 *find_capture_count(const Searcher *searcher, OrtMove move)
{
    return &searcher->history->captures[ort_searcher_hash_move(searcher, move)]
                                       [ort_man_role(searcher->position->cells[move.to])];
}

void ort_searcher_add_capture_history(Searcher *searcher, OrtMove move, int bonus)
{
    apply_bonus(find_capture_count(searcher, move), bonus);
}

int ort_searcher_get_capture_history(const Searcher *searcher, OrtMove move)
{
    return *find_capture_count(searcher, move);
}

/* One correction goes by each OrtSide's pieces, and one by the pawns. */
#define PAWN_CORRECTION 2
#define N_CORRECTIONS 3

static gint16 *find_correction(const Searcher *searcher, int which)
{
    const OrtPosition *position = searcher->position;
    const guint64 *roles = position->roles;
    guint64 key =
        which == PAWN_CORRECTION
            ? roles[ORT_PAWN] + 3 * (roles[ORT_PAWN] & position->planes[0][ORT_SIDE_WHITE])
            : (position->planes[0][which] & ~roles[ORT_PAWN]) +
                  2 * (position->planes[0][which] & (roles[ORT_KNIGHT] | roles[ORT_ROOK]));

    return &searcher->history
                ->corrections[position->turn][ort_scramble(key + which) >> (64 - CORRECTION_BITS)];
}

int ort_searcher_get_correction(const Searcher *searcher)
{
    int sum = 0;

    for (int i = 0; i < N_CORRECTIONS; i++)
        sum += *find_correction(searcher, i);
    return sum / (2 * CORRECTION_GRAIN);
}

/* A moving average, in which a deep search weighs more. */
void ort_searcher_add_correction(Searcher *searcher, int error, int depth)
{
    int aim = CLAMP(error, -MOST_CORRECTION, MOST_CORRECTION) * CORRECTION_GRAIN;

    for (int i = 0; i < N_CORRECTIONS; i++) {
        gint16 *correction = find_correction(searcher, i);
        *correction = (gint16)(*correction + (aim - *correction) * MIN(depth + 1, 16) / 128);
    }
}
