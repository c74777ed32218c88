/* Along each axis a piece is a sorted list of runs of cells, and two pieces meet only in the lines
 * that they share, which a merge join finds. */
#include "lib/puzzle/sliding/gaps.h"

#include <stdlib.h>

#include "base/hash.h"

#define SLIDE_BITS 12
#define LINE_BITS 16
/* Most searches are over in a few steps, and would only pay for clearing a cache. */
#define UNCACHED_MEASURES 300
#define CACHE_SIZE (1 << 13)

/* Cells in a row along one axis. */
typedef struct {
    /* Its other coordinates, packed so that they add and compare as numbers do. */
    gint64 line;
    int low;
    int high;
} Run;

typedef struct {
    Run *runs;
    int count;
} Runs;

typedef struct {
    OrtSlide slide;
    /* Both pieces; never 0. */
    guint32 pair;
    OrtGap gap;
} Entry;

struct OrtGaps {
    const OrtAssembly *assembly;
    Run *store;
    Runs runs[ORT_PUZZLE_MAX_PIECES][ORT_PUZZLE_MAX_DIMENSIONS];
    int measures;
    /* Direct-mapped. */
    Entry *cache;
};

OrtSlide ort_slide_along(int axis, int cells)
{
    return (OrtSlide)cells << SLIDE_BITS * axis;
}

OrtCell ort_slide_unpack(OrtSlide slide)
{
    const int half = 1 << (SLIDE_BITS - 1);
    OrtCell cell;

    for (int k = 0; k < ORT_PUZZLE_MAX_DIMENSIONS; k++) {
        cell.at[k] = (int)((slide + half) % (1 << SLIDE_BITS)) - half;
        slide = (slide - cell.at[k]) >> SLIDE_BITS;
    }
    return cell;
}

/* Unsigned, because it wraps round for a piece that is far from the others. */
static gint64 find_line(OrtCell cell, int n, int axis)
{
    guint64 line = 0;

    for (int k = 0; k < n; k++)
        line = k == axis ? line : (line << LINE_BITS) + cell.at[k];
    return (gint64)line;
}

static int compare_runs(const void *first, const void *second)
{
    const Run *a = first, *b = second;

    return a->line != b->line ? (a->line > b->line) - (a->line < b->line) : a->low - b->low;
}

/* `runs` has room for one for each cell. */
static Runs list_runs(const OrtAssembly *assembly, int piece, int axis, Run *runs)
{
    const OrtCell *cells = ort_assembly_cells(assembly, piece);
    int size = assembly->runs[piece].count;
    int count = 0;

    for (int c = 0; c < size; c++) {
        /* From one cell of the assembly, so that its place in the world does not matter. */
        OrtCell cell = ort_cell_add(cells[c], g_array_index(assembly->cells, OrtCell, 0), -1);
        runs[c] = (Run){find_line(cell, assembly->n, axis), cell.at[axis], cell.at[axis]};
    }
    qsort(runs, size, sizeof *runs, compare_runs);
    for (int c = 0; c < size; c++) {
        if (count > 0 && runs[count - 1].line == runs[c].line &&
            runs[count - 1].high + 1 == runs[c].low)
            runs[count - 1].high++;
        else
            runs[count++] = runs[c];
    }
    return (Runs){runs, count};
}

OrtGaps *ort_gaps_new(const OrtAssembly *assembly)
{
    OrtGaps *gaps = g_new(OrtGaps, 1);

    gaps->assembly = assembly;
    gaps->store = g_new(Run, (gsize)assembly->n * assembly->cells->len);
    gaps->measures = 0;
    gaps->cache = NULL;
    ORT_FOR_EACH_PIECE (piece, &assembly->members)
        for (int axis = 0; axis < assembly->n; axis++)
            gaps->runs[piece][axis] = list_runs(
                assembly, piece, axis,
                &gaps->store[(gsize)axis * assembly->cells->len + assembly->runs[piece].first]);
    return gaps;
}

void ort_gaps_free(OrtGaps *gaps)
{
    g_free(gaps->store);
    g_free(gaps->cache);
    g_free(gaps);
}

/* Walks both lists in the order of their cells, so the nearest runs of a line come side by side. */
static void join_runs(Runs first, Runs second, Run shift, guint16 *first_gap, guint16 *second_gap)
{
    for (int a = 0, b = 0; a < first.count && b < second.count;) {
        gint64 line = (gint64)((guint64)first.runs[a].line + shift.line);
        const Run *other = &second.runs[b];

        if (line != other->line) {
            a += line < other->line;
            b += line > other->line;
        } else if (first.runs[a].low + shift.low < other->low) {
            *first_gap = MIN(*first_gap, other->low - (first.runs[a].high + shift.low) - 1);
            a++;
        } else {
            *second_gap = MIN(*second_gap, first.runs[a].low + shift.low - other->high - 1);
            b++;
        }
    }
}

static OrtGap measure(const OrtGaps *gaps, int first, int second, OrtSlide slide)
{
    OrtCell offset = ort_slide_unpack(slide);
    int n = gaps->assembly->n;
    OrtGap gap;

    for (int axis = 0; axis < ORT_PUZZLE_MAX_DIMENSIONS; axis++)
        gap.first[axis] = gap.second[axis] = ORT_NO_CONTACT;
    for (int axis = 0; axis < n; axis++)
        join_runs(gaps->runs[first][axis], gaps->runs[second][axis],
                  (Run){find_line(offset, n, axis), offset.at[axis]}, &gap.first[axis],
                  &gap.second[axis]);
    return gap;
}

OrtGap ort_gaps_measure(OrtGaps *gaps, int first, int second, OrtSlide slide)
{
    guint32 pair = (guint32)(first * ORT_PUZZLE_MAX_PIECES + second + 1);

    if (!gaps->cache && ++gaps->measures < UNCACHED_MEASURES)
        return measure(gaps, first, second, slide);
    if (!gaps->cache)
        gaps->cache = g_new0(Entry, CACHE_SIZE);
    Entry *entry = &gaps->cache[ort_scramble(slide * 131071 + pair) % CACHE_SIZE];
    if (entry->pair != pair || entry->slide != slide)
        *entry = (Entry){slide, pair, measure(gaps, first, second, slide)};
    return entry->gap;
}
