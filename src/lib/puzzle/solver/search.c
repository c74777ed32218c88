/* Exact cover with optional items and multiplicities: Knuth's Algorithm X, with bitsets in place of
 * dancing links. The placements that are still possible are a bitset, and each item (a cell, or a
 * shape) has the bitset of those that use it. A step removes the bitsets of its items, and the next
 * branches on the needed item with the fewest placements left (minimum remaining values).
 *
 * Invariant: a placement is live just if it shares no cell with those chosen, its shape has a piece
 * left, and it has not been tried at a node above.
 *
 * Few placements survive a few steps, so the survivors are renumbered into ever narrower tables.
 * Nearly all the time is then spent where a bitset is one or two 256-bit blocks. */
#include "lib/puzzle/solver/search.h"

#include <string.h>

#ifdef __AVX2__
#include <immintrin.h>
#endif

#ifndef ORT_SEARCH
#define ORT_SEARCH ort_search_portable
#endif

#define INLINE static inline __attribute__((always_inline))
#define BLOCK_BITS 256
#define MAX_DEPTH (ORT_PUZZLE_MAX_PIECES + 2)
/* Each table is narrower than the one before, by this much at least. */
#define SHRINK 2
#define MAX_TABLES 16
/* Threads share out the subtrees that are about this part of the whole. */
#define SUBTREE_SHARE 2e-4
/* Blocks visited between looks at the clock: a millisecond or so. */
#define EFFORT_BETWEEN_CHECKS 500000

typedef guint64 Block __attribute__((vector_size(32), aligned(32), may_alias));

/* A puzzle with up to 128 items keeps sets of them in two words. */
#define FEW_WORDS 2

typedef struct {
    int placement;
    int shape;
    int size;
    const guint16 *cells;
    /* With few items: its cells and, if there is just one piece of it, its shape. */
    guint64 items[FEW_WORDS];
} Option;

typedef struct {
    int blocks;
    /* By item, `blocks` each. */
    Block *users;
    /* By bit. */
    const Option **options;
    int room;
} Table;

typedef struct {
    OrtSearch *search;
    int thread;
    int n_cells;
    int n_items;
    int words;
    int widest;
    /* By shape: how many more must, and may, be placed. Not kept for single pieces. */
    int owed[ORT_PUZZLE_MAX_PIECES];
    int left[ORT_PUZZLE_MAX_PIECES];
    gboolean single[ORT_PUZZLE_MAX_PIECES];
    Table tables[MAX_TABLES];
    /* By depth. */
    Block *live;
    guint64 *needed;
    /* The items that a placement may use without their being needed. */
    guint64 *unneeded;
    /* Scratch for narrowing, by word. */
    int *starts;
    int chosen[MAX_DEPTH];

    gint64 effort;
    gboolean stopped;
    OrtClaims claims;
} Worker;

/* `share` is this node's part of the whole tree, or 0 inside a subtree that the thread has claimed.
 */
static void branch(Worker *worker, Table *table, int depth, int item, double share);

static gboolean must_stop(Worker *worker)
{
    OrtSearch *search = worker->search;
    gint64 effort = g_atomic_pointer_add(&search->effort, worker->effort);

    if (search->effort_limit && effort > search->effort_limit)
        g_atomic_int_set(&search->stopped, TRUE);
    worker->effort = 0;
    worker->stopped = ort_search_must_stop(search);
    return worker->stopped;
}

INLINE gboolean meets(const Block *a, const Block *b, int blocks)
{
    Block common = a[0] & b[0];

    for (int i = 1; i < blocks; i++)
        common |= a[i] & b[i];
#ifdef __AVX2__
    return !_mm256_testz_si256((__m256i)common, (__m256i)common);
#else
    return (common[0] | common[1] | common[2] | common[3]) != 0;
#endif
}

INLINE int count_common(const Block *a, const Block *b, int blocks)
{
    const guint64 *x = (const guint64 *)a;
    const guint64 *y = (const guint64 *)b;
    int count = 0;

    for (int i = 0; i < 4 * blocks; i++)
        count += __builtin_popcountll(x[i] & y[i]);
    return count;
}

static Block *new_blocks(gsize count)
{
    return g_aligned_alloc0(MAX(count, 1), sizeof(Block), sizeof(Block));
}

static void size_table(const Worker *worker, Table *table, int count)
{
    table->blocks = MAX((count + BLOCK_BITS - 1) / BLOCK_BITS, 1);
    if (table->blocks > table->room) {
        table->room = table->blocks;
        g_aligned_free(table->users);
        table->users = new_blocks((gsize)worker->n_items * table->room + 1);
        table->options = g_renew(const Option *, table->options, (gsize)table->room *BLOCK_BITS);
    }
}

static void start_table(const Worker *worker, Table *table, int count)
{
    size_table(worker, table, count);
    memset(table->users, 0, sizeof(Block) * worker->n_items * table->blocks);
}

INLINE void add_option(const Worker *worker, Table *table, int bit, const Option *option)
{
    guint64 *column = (guint64 *)table->users + bit / 64;
    guint64 mask = (guint64)1 << bit % 64;
    gsize stride = 4 * (gsize)table->blocks;

    table->options[bit] = option;
    column[(worker->n_cells + option->shape) * stride] |= mask;
    for (int i = 0, size = option->size; i < size; i++)
        column[option->cells[i] * stride] |= mask;
}

static void fill_live(Block *live, int blocks, int count)
{
    for (int i = 0; i < 4 * blocks; i++, count -= 64)
        ((guint64 *)live)[i] = count >= 64 ? G_MAXUINT64 : ((guint64)1 << MAX(count, 0)) - 1;
}

#ifdef __BMI2__
/* Renumbers the live placements into the next table, if that would be narrow enough. The survivors
 * of each word start at a byte, so an item's share of them is one extraction and one store. Bits
 * between them are left as they are, since they are never live. */
INLINE Table *narrow(const Worker *worker, Table *wide, Block *live, const guint64 *needed,
                     int blocks, int words)
{
    guint64 *old = (guint64 *)live;
    int *starts = worker->starts;
    Table *table = wide + 1;
    int bytes = 0;

    for (int word = 0; word < 4 * blocks; word++) {
        starts[word] = bytes;
        bytes += (__builtin_popcountll(old[word]) + 7) / 8;
    }
    if (8 * bytes > blocks / SHRINK * BLOCK_BITS)
        return wide;
    size_table(worker, table, 8 * bytes);

    for (int set = 0; set < words; set++) {
        for (guint64 items = needed[set] | worker->unneeded[set]; items; items &= items - 1) {
            int item = 64 * set + __builtin_ctzll(items);
            const guint64 *from = (const guint64 *)&wide->users[item * blocks];
            guint8 *to = (guint8 *)&table->users[item * table->blocks];
            for (int word = 0; word < 4 * blocks; word++) {
                guint64 bits = _pext_u64(from[word], old[word]);
                memcpy(to + starts[word], &bits, sizeof bits);
            }
        }
    }
    /* A word's new place is never beyond its old one, so `live` can be rewritten where it is. */
    for (int word = 0; word < 4 * blocks; word++) {
        const Option **option = &table->options[8 * starts[word]];
        guint64 bits = old[word];
        guint64 packed = _pext_u64(bits, bits);

        memcpy((guint8 *)live + starts[word], &packed, sizeof packed);
        for (; bits; bits &= bits - 1)
            *option++ = wide->options[64 * word + __builtin_ctzll(bits)];
    }
    memset((guint8 *)live + bytes, 0, table->blocks * sizeof(Block) - bytes);
    return table;
}
#else
/* Renumbers the live placements into the next table, if that would be narrow enough. */
INLINE Table *narrow(const Worker *worker, Table *wide, Block *live, const guint64 *needed,
                     int blocks, int words)
{
    int count = count_common(live, live, blocks);
    Table *table = wide + 1;
    int bit = 0;

    if (count > blocks / SHRINK * BLOCK_BITS)
        return wide;
    start_table(worker, table, count);
    for (int word = 0; word < 4 * blocks; word++)
        for (guint64 bits = ((guint64 *)live)[word]; bits; bits &= bits - 1)
            add_option(worker, table, bit++, wide->options[64 * word + __builtin_ctzll(bits)]);
    fill_live(live, table->blocks, count);
    return table;
}
#endif

enum {
    DEAD_END = -2,
    NOTHING_NEEDED = -1
};

/* The needed item with the fewest live placements, and in `options` how many that is. */
INLINE int choose_item(const Table *table, const Block *live, const guint64 *needed, int blocks,
                       int words, int *options)
{
    guint64 best = G_MAXUINT64;

    /* Most steps are dead ends, and finding that out needs no counting. */
    for (int word = 0; word < words; word++)
        for (guint64 bits = needed[word]; bits; bits &= bits - 1)
            if (!meets(live, &table->users[(64 * word + __builtin_ctzll(bits)) * blocks], blocks))
                return DEAD_END;
    for (int word = 0; word < words; word++) {
        for (guint64 bits = needed[word]; bits; bits &= bits - 1) {
            int item = 64 * word + __builtin_ctzll(bits);
            best =
                MIN(best,
                    (guint64)count_common(live, &table->users[item * blocks], blocks) << 32 | item);
        }
    }
    *options = (int)(best >> 32);
    return best == G_MAXUINT64 ? NOTHING_NEEDED : (int)(best & G_MAXUINT32);
}

INLINE void visit(Worker *worker, Table *table, int depth, double share, int blocks, int words)
{
    Block *live = &worker->live[depth * worker->widest];
    gboolean counts = share == 0 || worker->thread == 0;
    int options = 0;
    int item = choose_item(table, live, &worker->needed[depth * words], blocks, words, &options);

    if (item == NOTHING_NEEDED && counts &&
        !ort_search_report(worker->search, worker->thread, worker->chosen, depth))
        worker->stopped = TRUE;
    /* With nothing needed, optional pieces may still go on optional cells. */
    if (item == DEAD_END || (item == NOTHING_NEEDED && !meets(live, live, blocks))) {
        if (share > 0 && counts)
            ort_search_advance(worker->search, share);
        return;
    }
    if (blocks >= SHRINK && options > 1)
        table = narrow(worker, table, live, &worker->needed[depth * words], blocks, words);
    branch(worker, table, depth, item, share);
}

INLINE void clear_bit(guint64 *set, int bit)
{
    set[bit / 64] &= ~((guint64)1 << bit % 64);
}

/* Works out the next depth's sets for placing an option. */
INLINE void place(Worker *worker, const Table *table, int depth, const Option *option, int blocks,
                  int words)
{
    const Block *live = &worker->live[depth * worker->widest];
    Block *next = &worker->live[(depth + 1) * worker->widest];
    guint64 *needed = &worker->needed[(depth + 1) * words];
    int shape_item = worker->n_cells + option->shape;
    gboolean single = worker->single[option->shape];
    gboolean last = single || --worker->left[option->shape] == 0;

    for (int block = 0; block < blocks; block++) {
        Block lost = last ? table->users[shape_item * blocks + block] : (Block){0};
        for (int i = 0; i < option->size; i++)
            lost |= table->users[option->cells[i] * blocks + block];
        next[block] = live[block] & ~lost;
    }
    for (int word = 0; word < words; word++)
        needed[word] =
            needed[word - words] & (words == FEW_WORDS ? ~option->items[word] : G_MAXUINT64);
    for (int i = 0; i < option->size && words != FEW_WORDS; i++)
        clear_bit(needed, option->cells[i]);
    if (single ? words != FEW_WORDS : --worker->owed[option->shape] == 0)
        clear_bit(needed, shape_item);
    worker->chosen[depth] = option->placement;
}

/* Each option is dropped once it has been tried, so that like pieces are not tried in every order.
 */
INLINE void try_options(Worker *worker, Table *table, int depth, int item, double share, int blocks,
                        int words)
{
    Block *live = &worker->live[depth * worker->widest];
    const Block *users = item == NOTHING_NEEDED ? live : &table->users[item * blocks];
    double part = share > 0 ? share / count_common(live, users, blocks) : 0;
    gboolean splits = share > 0 && part < SUBTREE_SHARE;

    for (int word = 0; word < 4 * blocks; word++) {
        for (guint64 bits = ((guint64 *)live)[word] & ((const guint64 *)users)[word]; bits;
             bits &= bits - 1) {
            const Option *option = table->options[64 * word + __builtin_ctzll(bits)];

            /* A trial does not count the top of the tree, which it does not sample. */
            worker->effort +=
                share > 0 && worker->search->sample ? 0 : (gint64)(blocks + 2) * words * 8;
            if (worker->stopped || (share > 0 && must_stop(worker)) ||
                (worker->effort > EFFORT_BETWEEN_CHECKS && must_stop(worker)))
                return;
            if (!splits || ort_search_claim(worker->search, &worker->claims)) {
                place(worker, table, depth, option, blocks, words);
                visit(worker, table, depth + 1, splits ? 0 : part, blocks, words);
                if (!worker->single[option->shape]) {
                    worker->left[option->shape]++;
                    worker->owed[option->shape]++;
                }
                if (splits)
                    ort_search_advance(worker->search, part);
            }
            /* Options for one cell exclude each other anyway. */
            if (item < 0 || item >= worker->n_cells)
                ((guint64 *)live)[word] &= ~(bits & -bits);
        }
    }
}

static void branch(Worker *worker, Table *table, int depth, int item, double share)
{
    /* Constant sizes let the compiler unroll the loops of the cases that matter. */
    if (worker->words != FEW_WORDS || share > 0)
        try_options(worker, table, depth, item, share, table->blocks, worker->words);
    else if (table->blocks == 1)
        try_options(worker, table, depth, item, 0, 1, FEW_WORDS);
    else if (table->blocks == 2)
        try_options(worker, table, depth, item, 0, 2, FEW_WORDS);
    else if (table->blocks == 3)
        try_options(worker, table, depth, item, 0, 3, FEW_WORDS);
    else if (table->blocks == 4)
        try_options(worker, table, depth, item, 0, 4, FEW_WORDS);
    else
        try_options(worker, table, depth, item, 0, table->blocks, FEW_WORDS);
}

static void set_bit(guint64 *set, int bit)
{
    set[bit / 64] |= (guint64)1 << bit % 64;
}

static Option *list_options(Worker *worker)
{
    const OrtCover *cover = worker->search->cover;
    const GArray *allowed = worker->search->allowed;
    Option *options = g_new0(Option, allowed->len + 1);

    start_table(worker, worker->tables, (int)allowed->len);
    for (int bit = 0; bit < (int)allowed->len; bit++) {
        int placement = g_array_index(allowed, int, bit);
        int shape = ort_cover_shape_of(cover, placement);
        Option *option = &options[bit];

        *option = (Option){placement, shape, cover->shapes[shape].size,
                           ort_cover_cells(cover, placement)};
        for (int i = 0; i < option->size && worker->words == FEW_WORDS; i++)
            set_bit(option->items, option->cells[i]);
        if (worker->words == FEW_WORDS && worker->single[shape])
            set_bit(option->items, worker->n_cells + shape);
        add_option(worker, worker->tables, bit, option);
    }
    return options;
}

void ORT_SEARCH(OrtSearch *search, int thread)
{
    const OrtCover *cover = search->cover;
    int n_items = cover->n_cells + cover->n_shapes;
    Worker worker = {.search = search,
                     .thread = thread,
                     .n_cells = cover->n_cells,
                     .n_items = n_items,
                     .words = MAX((n_items + 63) / 64, FEW_WORDS)};

    worker.needed = g_new0(guint64, (gsize)MAX_DEPTH * worker.words);
    g_autofree guint64 *unneeded = worker.unneeded = g_new0(guint64, worker.words);
    for (int cell = 0; cell < cover->n_cells; cell++)
        if (cover->holder[cell] < 0)
            set_bit(cover->required[cell] ? worker.needed : unneeded, cell);
    for (int s = 0; s < cover->n_shapes; s++) {
        worker.owed[s] = cover->shapes[s].least;
        worker.left[s] = cover->shapes[s].most;
        worker.single[s] = worker.left[s] == 1;
        if (worker.owed[s] > 0)
            set_bit(worker.needed, cover->n_cells + s);
        if (worker.owed[s] < worker.left[s])
            set_bit(unneeded, cover->n_cells + s);
    }
    g_autofree Option *options = list_options(&worker);
    worker.widest = worker.tables[0].blocks;
    g_autofree int *starts = worker.starts = g_new(int, 4 * (gsize)worker.widest);
    worker.live = new_blocks((gsize)MAX_DEPTH * worker.widest);
    fill_live(worker.live, worker.widest, (int)search->allowed->len);

    if (search->first_shape >= 0)
        branch(&worker, worker.tables, 0, cover->n_cells + search->first_shape, 1);
    else
        visit(&worker, worker.tables, 0, 1, worker.widest, worker.words);

    g_atomic_pointer_add(&search->effort, worker.effort);
    for (int i = 0; i < MAX_TABLES; i++) {
        g_aligned_free(worker.tables[i].users);
        g_free((gpointer)worker.tables[i].options);
    }
    g_aligned_free(worker.live);
    g_free(worker.needed);
}
