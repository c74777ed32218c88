/* Each pair of pieces is tested by bounding boxes, then each pair of their cubes by bounding
 * spheres, and what is left by separating axes. It is quadratic in the cells of pieces that lie
 * close. */
#include "lib/puzzle/collisions.h"

#include <math.h>

#include "lib/geometry/rotation.h"

/* A piece's cells in the world. */
typedef struct {
    OrtPoint *centres;
    OrtPoint low;
    OrtPoint high;
    /* Whether its edges run along the world's axes. */
    gboolean square;
} Placed;

static Placed place(const OrtPiece *piece, int n)
{
    Placed placed = {g_new(OrtPoint, ort_figure_count(piece->figure)),
                     .square = ort_piece_is_square(piece, n)};

    for (int c = 0; c < ort_figure_count(piece->figure); c++) {
        placed.centres[c] = ort_piece_centre(piece, n, c);
        for (int k = 0; k < n; k++) {
            double at = placed.centres[c].at[k];
            placed.low.at[k] = c == 0 ? at : fmin(placed.low.at[k], at);
            placed.high.at[k] = c == 0 ? at : fmax(placed.high.at[k], at);
        }
    }
    return placed;
}

static void collide_pair(const OrtPuzzle *puzzle, GArray *collisions, const Placed *placed, int a,
                         int b)
{
    const OrtPiece *first = ort_puzzle_piece(puzzle, a);
    const OrtPiece *second = ort_puzzle_piece(puzzle, b);
    int n = puzzle->n;
    /* Cubes whose centres are a diagonal apart cannot meet. */
    double reach = ORT_PUZZLE_EDGE * sqrt(n);
    OrtOverlap overlap;

    for (int k = 0; k < n; k++)
        if (placed[a].low.at[k] > placed[b].high.at[k] + reach ||
            placed[b].low.at[k] > placed[a].high.at[k] + reach)
            return;
    if (placed[a].square && placed[b].square)
        ort_overlap_init_square(&overlap, n, ORT_PUZZLE_EDGE);
    else
        ort_overlap_init(&overlap, n, first->rotation, second->rotation, ORT_PUZZLE_EDGE);

    for (int i = 0; i < ort_figure_count(first->figure); i++) {
        for (int j = 0; j < ort_figure_count(second->figure); j++) {
            OrtCollision collision = {{a, b}, {i, j}};
            OrtPoint offset = placed[b].centres[j];
            for (int k = 0; k < n; k++)
                offset.at[k] -= placed[a].centres[i].at[k];
            /* Most pairs are settled by the spheres inside and around their cubes. */
            double squared = ort_dot(offset.at, offset.at, n);
            if (squared < reach * reach && (squared < 0.99 * ORT_PUZZLE_EDGE * ORT_PUZZLE_EDGE ||
                                            ort_overlap_test(&overlap, offset.at)))
                g_array_append_val(collisions, collision);
        }
    }
}

static int compare_collisions(gconstpointer first, gconstpointer second)
{
    const OrtCollision *a = first;
    const OrtCollision *b = second;

    for (int side = 0; side < 2; side++) {
        if (a->piece[side] != b->piece[side])
            return a->piece[side] - b->piece[side];
        if (a->cell[side] != b->cell[side])
            return a->cell[side] - b->cell[side];
    }
    return 0;
}

GArray *ort_puzzle_find_collisions(const OrtPuzzle *puzzle)
{
    int count = ort_puzzle_count(puzzle);
    g_autofree Placed *placed = g_new0(Placed, count);
    GArray *collisions = g_array_new(FALSE, FALSE, sizeof(OrtCollision));

    for (int b = 0; b < count; b++) {
        placed[b] = place(ort_puzzle_piece(puzzle, b), puzzle->n);
        for (int a = 0; a < b; a++)
            collide_pair(puzzle, collisions, placed, a, b);
    }
    g_array_sort(collisions, compare_collisions);
    for (int i = 0; i < count; i++)
        g_free(placed[i].centres);
    return collisions;
}

int ort_collision_blame(const OrtCollision *collision, const OrtPuzzle *puzzle)
{
    return ort_puzzle_piece(puzzle, collision->piece[1])->history->serial >=
           ort_puzzle_piece(puzzle, collision->piece[0])->history->serial;
}

gboolean ort_collisions_blame(const GArray *collisions, const OrtPuzzle *puzzle, int piece)
{
    for (guint i = 0; i < collisions->len; i++) {
        const OrtCollision *collision = &g_array_index(collisions, OrtCollision, i);
        if (collision->piece[ort_collision_blame(collision, puzzle)] == piece)
            return TRUE;
    }
    return FALSE;
}
