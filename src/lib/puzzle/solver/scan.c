#include "lib/puzzle/solver/scan.h"

#include <string.h>

#define BITS 64
/* Threads share out the subtrees at this depth. */
#define SPLIT_DEPTH 2
#define NODES_BETWEEN_CHECKS 100000

typedef struct {
    OrtSearch *search;
    OrtClaims claims;
    int n_patterns;
    guint64 cells[BITS];
    int shape[BITS];
    /* Sets of patterns: those of the same shape, by pattern; those allowed, by first cell; and
     * those that avoid the occupied cells, by the place and value of a byte. */
    guint64 siblings[BITS];
    guint64 allowed[BITS];
    guint64 avoiding[8][256];
    int n_bytes;
    int placement[BITS][BITS];

    int chosen[BITS];
    int countdown;
    gboolean stopped;
} Scanner;

static inline guint64 fitting(const Scanner *scanner, guint64 board, int at, guint64 unused)
{
    guint64 ahead = board >> at;
    guint64 patterns = unused & scanner->allowed[at];

    for (int byte = 0; byte < 4; byte++)
        patterns &= scanner->avoiding[byte][ahead >> 8 * byte & 0xff];
    for (int byte = 4; byte < scanner->n_bytes; byte++)
        patterns &= scanner->avoiding[byte][ahead >> 8 * byte & 0xff];
    return patterns;
}

static void report(Scanner *scanner, int thread, int depth)
{
    int placements[BITS];

    for (int i = 0; i < depth; i++)
        placements[i] = scanner->placement[scanner->chosen[i] / BITS][scanner->chosen[i] % BITS];
    scanner->stopped |= !ort_search_report(scanner->search, thread, placements, depth);
}

/* `patterns` are those that fit at the first empty cell, `at`. */
static void fill(Scanner *scanner, int thread, guint64 board, guint64 unused, int depth, int at,
                 guint64 patterns)
{
    if (--scanner->countdown < 0) {
        scanner->countdown = NODES_BETWEEN_CHECKS;
        scanner->stopped = ort_search_must_stop(scanner->search);
    }
    for (; patterns && !scanner->stopped; patterns &= patterns - 1) {
        int pattern = __builtin_ctzll(patterns);
        guint64 next = board | scanner->cells[pattern] << at;
        guint64 left = unused & ~scanner->siblings[pattern];

        scanner->chosen[depth] = at * BITS + pattern;
        if (next == G_MAXUINT64) {
            report(scanner, thread, depth + 1);
            continue;
        }
        int next_at = __builtin_ctzll(~next);
        guint64 next_patterns = fitting(scanner, next, next_at, left);
        if (next_patterns)
            fill(scanner, thread, next, left, depth + 1, next_at, next_patterns);
    }
}

/* The top of the tree, which every thread walks. */
static void share_out(Scanner *scanner, int thread, guint64 board, guint64 unused, int depth,
                      double share)
{
    int at = board == G_MAXUINT64 ? 0 : __builtin_ctzll(~board);
    guint64 patterns = board == G_MAXUINT64 ? 0 : fitting(scanner, board, at, unused);

    if (depth > SPLIT_DEPTH || !patterns) {
        if (scanner->stopped || !ort_search_claim(scanner->search, &scanner->claims))
            return;
        if (board == G_MAXUINT64)
            report(scanner, thread, depth);
        fill(scanner, thread, board, unused, depth, at, patterns);
        ort_search_advance(scanner->search, share);
        return;
    }
    for (guint64 rest = patterns; rest; rest &= rest - 1) {
        int pattern = __builtin_ctzll(rest);
        scanner->chosen[depth] = at * BITS + pattern;
        share_out(scanner, thread, board | scanner->cells[pattern] << at,
                  unused & ~scanner->siblings[pattern], depth + 1,
                  share / __builtin_popcountll(patterns));
    }
}

static gboolean add_placement(Scanner *scanner, int placement, const int *bit_of)
{
    const OrtCover *cover = scanner->search->cover;
    int shape = ort_cover_shape_of(cover, placement);
    guint64 cells = 0;
    int pattern = 0;

    for (int i = 0; i < cover->shapes[shape].size; i++)
        cells |= (guint64)1 << bit_of[ort_cover_cells(cover, placement)[i]];
    int at = cells ? __builtin_ctzll(cells) : 0;
    while (pattern < scanner->n_patterns &&
           (scanner->cells[pattern] != cells >> at || scanner->shape[pattern] != shape))
        pattern++;
    if (pattern == BITS)
        return FALSE;
    scanner->n_patterns = MAX(scanner->n_patterns, pattern + 1);
    scanner->cells[pattern] = cells >> at;
    scanner->shape[pattern] = shape;
    scanner->allowed[at] |= (guint64)1 << pattern;
    scanner->placement[at][pattern] = placement;
    return TRUE;
}

static void fill_tables(Scanner *scanner)
{
    for (int pattern = 0; pattern < scanner->n_patterns; pattern++) {
        for (int other = 0; other < scanner->n_patterns; other++)
            scanner->siblings[pattern] |=
                (guint64)(scanner->shape[other] == scanner->shape[pattern]) << other;
        for (int entry = 0; entry < 8 * 256; entry++)
            scanner->avoiding[entry / 256][entry % 256] |=
                (guint64) !(scanner->cells[pattern] >> entry / 256 * 8 & entry % 256) << pattern;
        scanner->n_bytes =
            MAX(scanner->n_bytes, (BITS - __builtin_clzll(scanner->cells[pattern]) + 7) / 8);
    }
}

/* Every piece is used once and every open cell is filled, so a full board is a solution. */
static gboolean is_plain(const OrtCover *cover)
{
    for (int s = 0; s < cover->n_shapes; s++)
        if (cover->shapes[s].least != 1 || cover->shapes[s].most != 1)
            return FALSE;
    for (int cell = 0; cell < cover->n_cells; cell++)
        if (!cover->required[cell] && cover->holder[cell] < 0)
            return FALSE;
    return cover->n_cells <= BITS;
}

/* Numbers the cells within the bounding box, with its longest side slowest. */
static gboolean number_cells(const OrtFigure *target, int *bit_of)
{
    OrtCellBox extent = ort_figure_extent(target);
    gint64 stride = 1;

    memset(bit_of, 0, BITS * sizeof *bit_of);
    for (int length = 1; length <= BITS; length++) {
        for (int k = 0; k < ORT_PUZZLE_MAX_DIMENSIONS && stride <= BITS; k++) {
            if (MIN(extent.high.at[k] - extent.low.at[k] + 1, BITS) != length)
                continue;
            for (int cell = 0; cell < ort_figure_count(target); cell++)
                bit_of[cell] +=
                    (int)stride * (ort_figure_cell(target, cell).at[k] - extent.low.at[k]);
            stride *= extent.high.at[k] - extent.low.at[k] + 1;
        }
    }
    return stride <= BITS;
}

/* The piece that breaks the symmetry goes first, wherever its first cell is. */
static void place_first(Scanner *scanner, int thread, guint64 board)
{
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(int));

    for (int entry = 0; entry < BITS * BITS; entry++)
        if ((scanner->allowed[entry / BITS] >> entry % BITS & 1) &&
            scanner->shape[entry % BITS] == scanner->search->first_shape)
            g_array_append_val(entries, entry);
    for (guint i = 0; i < entries->len; i++) {
        int entry = scanner->chosen[0] = g_array_index(entries, int, i);
        share_out(scanner, thread, board | scanner->cells[entry % BITS] << entry / BITS,
                  ~scanner->siblings[entry % BITS], 1, 1.0 / entries->len);
    }
}

gboolean ort_search_scan(OrtSearch *search, int thread)
{
    const OrtCover *cover = search->cover;
    g_autofree Scanner *scanner = g_new0(Scanner, 1);
    guint64 board = G_MAXUINT64;
    int bit_of[BITS];

    scanner->search = search;
    if (!is_plain(cover) || !number_cells(search->target, bit_of))
        return FALSE;
    for (guint i = 0; i < search->allowed->len; i++)
        if (!add_placement(scanner, g_array_index(search->allowed, int, i), bit_of))
            return FALSE;
    fill_tables(scanner);
    for (int cell = 0; cell < cover->n_cells; cell++)
        board &= ~((guint64)cover->required[cell] << bit_of[cell]);
    if (search->first_shape >= 0)
        place_first(scanner, thread, board);
    else
        share_out(scanner, thread, board, G_MAXUINT64, 0, 1);
    return TRUE;
}
