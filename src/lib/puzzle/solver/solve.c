/* Symmetry breaking, with orbit counting as in Burnside's lemma: one piece is allowed only one
 * placement of each orbit, and a solution then counts for as many as that orbit has. A solution is
 * 1 / (the size of its own orbit) of a distinct one, so nothing has to be remembered to count
 * those. */
#include "lib/puzzle/solver/solve.h"

#include <string.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/parallel.h"
#include "lib/puzzle/balance.h"
#include "lib/puzzle/solver/obstacles.h"
#include "lib/puzzle/solver/scan.h"

/* Trials of the piece that breaks the symmetry: for puzzles of so many placements, on one subtree
 * in so many, if the first trial takes that much effort (a search of some seconds) but not long. */
#define TRIAL_PLACEMENTS 1000
#define TRIAL_SAMPLE 211
#define TRIAL_EFFORT 4000000
#define TRIAL_SECONDS 0.5
#define TRIAL_SHAPES 32
/* To explain why there is no solution, so many shapes are tried mirrored, each for so long. */
#define MIRRORED_SHAPES 16
#define MIRRORED_SECONDS 0.2
/* In bytes, for the threads together. */
#define TABLES_BUDGET 5e8
#define MOST_HASHES 1000000

typedef struct {
    guint64 placements;
    /* Distinct solutions, times the number of symmetries. */
    guint64 weighted;
    /* Scratch, by cell: its piece's place in the solution, or -1. */
    int *owner;
    /* By placement and symmetry: hash_image(), or 0 until it is needed. NULL if it would be large.
     */
    guint64 *hashes;
    /* Keeps each thread's counts in a cache line of their own. */
    char padding[64];
} Tally;

typedef struct {
    const OrtCover *cover;
    const OrtPuzzle *puzzle;
    OrtSolveOptions options;
    OrtSearch search;
    /* By placement: how many it stands for. */
    int *weights;
    gboolean has_reflections;
    Tally *tallies;
    GMutex lock;
    /* From the hash of a solution's orbit to the solution. */
    GHashTable *kept;
    /* Atomic. */
    gint full;
} Solver;

void ort_counts_clear(OrtCounts *counts)
{
    g_clear_pointer(&counts->kept, g_ptr_array_unref);
}

static gboolean reflects(const OrtCover *cover, int symmetry)
{
    return g_array_index(cover->orientations, OrtOrientation, symmetry).mirrors;
}

static int shape_under(const OrtCover *cover, int symmetry, int placement)
{
    int shape = ort_cover_shape_of(cover, placement);
    return reflects(cover, symmetry) ? cover->shapes[shape].mirror : shape;
}

static guint64 hash_image(const OrtCover *cover, int symmetry, int placement)
{
    const guint16 *cells = ort_cover_cells(cover, placement);
    guint64 hash = shape_under(cover, symmetry, placement);

    for (int i = 0; i < ort_cover_size_of(cover, placement); i++)
        hash += ort_scramble(ort_cover_image(cover, symmetry)[cells[i]] + 1);
    return ort_scramble(hash);
}

/* Whether there are pieces for the mirror image of a solution. */
static gboolean mirror_is_possible(const OrtCover *cover, const int *placements, int count)
{
    int used[ORT_PUZZLE_MAX_PIECES];

    memset(used, 0, cover->n_shapes * sizeof *used);
    for (int i = 0; i < count; i++) {
        int mirror = cover->shapes[ort_cover_shape_of(cover, placements[i])].mirror;
        if (mirror < 0)
            return FALSE;
        used[mirror]++;
    }
    for (int s = 0; s < cover->n_shapes; s++)
        if (used[s] < cover->shapes[s].least || used[s] > cover->shapes[s].most)
            return FALSE;
    return TRUE;
}

static gboolean fixes_solution(const OrtCover *cover, int symmetry, const int *placements,
                               int count, const int *owner)
{
    const guint16 *image = ort_cover_image(cover, symmetry);

    for (int i = 0; i < count; i++) {
        const guint16 *cells = ort_cover_cells(cover, placements[i]);
        int other = owner[image[cells[0]]];

        if (other < 0 || ort_cover_shape_of(cover, placements[other]) !=
                             shape_under(cover, symmetry, placements[i]))
            return FALSE;
        for (int c = 1; c < ort_cover_size_of(cover, placements[i]); c++)
            if (owner[image[cells[c]]] != other)
                return FALSE;
    }
    return TRUE;
}

static guint64 hash_image_cached(const OrtCover *cover, Tally *tally, int symmetry, int placement)
{
    guint64 unkept = 0;
    guint64 *hash =
        tally->hashes ? &tally->hashes[placement * cover->n_symmetries + symmetry] : &unkept;

    return *hash = *hash ? *hash : hash_image(cover, symmetry, placement);
}

static void keep(Solver *solver, Tally *tally, const int *placements, int count, gboolean mirrored)
{
    guint64 least = G_MAXUINT64;

    for (int symmetry = 0; symmetry < solver->cover->n_symmetries; symmetry++) {
        guint64 hash = 0;
        if (reflects(solver->cover, symmetry) && !mirrored)
            continue;
        for (int i = 0; i < count; i++)
            hash += hash_image_cached(solver->cover, tally, symmetry, placements[i]);
        least = MIN(least, hash);
    }
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&solver->lock);
    if (g_hash_table_size(solver->kept) >= solver->options.keep)
        g_atomic_int_set(&solver->full, TRUE);
    else if (!g_hash_table_contains(solver->kept, &least))
        g_hash_table_insert(
            solver->kept, g_memdup2(&least, sizeof least),
            g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(int)), placements, count));
}

static gboolean stands(const Solver *solver, const int *placements, int count)
{
    g_autoptr(OrtAssembly) assembly =
        ort_assembly_of_solution(solver->cover, solver->puzzle, placements, count);

    return ort_assembly_find_tipping(assembly, solver->options.cancellable) == ORT_STANDS;
}

static gboolean on_found(gpointer data, int thread, const int *placements, int count)
{
    Solver *solver = data;
    const OrtCover *cover = solver->cover;
    Tally *tally = &solver->tallies[thread];
    gboolean mirrored = !solver->has_reflections || mirror_is_possible(cover, placements, count);
    guint64 weight = 1;
    int stabiliser = 1;
    int volume = 0;

    for (int i = 0; i < count; i++)
        volume += ort_cover_size_of(cover, placements[i]);
    if (volume < cover->least_volume)
        return TRUE;
    if (solver->options.standing && !stands(solver, placements, count))
        return !ort_search_must_stop(&solver->search);
    memset(tally->owner, 0xff, cover->n_cells * sizeof(int));
    for (int i = 0; i < count; i++) {
        weight *= solver->weights[placements[i]];
        for (int c = 0; c < ort_cover_size_of(cover, placements[i]); c++)
            tally->owner[ort_cover_cells(cover, placements[i])[c]] = i;
    }
    for (int symmetry = 1; symmetry < cover->n_symmetries; symmetry++)
        stabiliser += fixes_solution(cover, symmetry, placements, count, tally->owner);
    tally->placements += weight;
    /* Without a mirror image, its orbit is only half as large. */
    tally->weighted += weight * stabiliser * (mirrored ? 1 : 2);
    if (solver->options.keep > 0 && !g_atomic_int_get(&solver->full))
        keep(solver, tally, placements, count, mirrored);
    /* With many symmetries, a solution takes far longer than a step of the search. */
    return !solver->options.first_only && !g_cancellable_is_cancelled(solver->options.cancellable);
}

/* Whether the mirror image of every solution is one. */
static gboolean mirror_is_safe(const OrtCover *cover)
{
    for (const OrtCoverShape *shape = cover->shapes; shape < cover->shapes + cover->n_shapes;
         shape++)
        if (shape->mirror < 0 || cover->shapes[shape->mirror].least != shape->least ||
            cover->shapes[shape->mirror].most != shape->most)
            return FALSE;
    return TRUE;
}

/* Whether a symmetry carries solutions to solutions, and the shape to itself. Those that must stand
 * also need it to keep the way up. */
static gboolean can_break(const Solver *solver, int shape, int symmetry, gboolean safe)
{
    const OrtOrientation *turn =
        &g_array_index(solver->cover->orientations, OrtOrientation, symmetry);

    if (solver->options.standing &&
        (turn->axis[ORT_PUZZLE_UP] != ORT_PUZZLE_UP || turn->sign[ORT_PUZZLE_UP] < 0))
        return FALSE;
    return !turn->mirrors || (safe && solver->cover->shapes[shape].mirror == shape);
}

/* Gives the first placement of each orbit the orbit's size as its weight, and the others 0. */
static void weigh_orbits(Solver *solver, int number)
{
    const OrtCover *cover = solver->cover;
    const OrtCoverShape *shape = &cover->shapes[number];
    gboolean safe = mirror_is_safe(cover);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);

    for (int p = shape->first; p < shape->first + shape->count; p++) {
        solver->weights[p] = 0;
        for (int symmetry = 0;
             symmetry < cover->n_symmetries && (symmetry == 0 || solver->weights[p] > 0);
             symmetry++) {
            guint64 hash = hash_image(cover, symmetry, p);
            if (can_break(solver, number, symmetry, safe))
                solver->weights[p] += g_hash_table_add(seen, g_memdup2(&hash, sizeof hash));
        }
    }
}

static gboolean is_single(const OrtCoverShape *shape)
{
    return shape->least == 1 && shape->most == 1;
}

/* The piece that breaks the symmetry is placed first, so it should have few orbits to try. */
static int guess_breaker(const Solver *solver)
{
    const OrtCover *cover = solver->cover;
    gboolean safe = mirror_is_safe(cover);
    double fewest = G_MAXDOUBLE;
    int best = -1;

    for (int s = 0; s < cover->n_shapes && cover->n_symmetries > 1; s++) {
        int group = 0;
        for (int symmetry = 0; symmetry < cover->n_symmetries; symmetry++)
            group += can_break(solver, s, symmetry, safe);
        double orbits = (double)cover->shapes[s].count / group;
        if (is_single(&cover->shapes[s]) && group > 1 && orbits < fewest) {
            fewest = orbits;
            best = s;
        }
    }
    return best;
}

typedef struct {
    Solver *solver;
    int number;
    GThread *thread;
} Thread;

static gpointer run_thread(gpointer data)
{
    static void (*const builds[])(OrtSearch *, int) = {
        [ORT_BUILD_PORTABLE] = ort_search_portable,
#ifdef ORT_HAVE_AVX2
        [ORT_BUILD_AVX2] = ort_search_avx2,
        [ORT_BUILD_PEXT] = ort_search_pext,
#endif
    };
    const Thread *thread = data;
    Solver *solver = thread->solver;

    if (solver->options.general || !ort_search_scan(&solver->search, thread->number))
        builds[solver->options.build](&solver->search, thread->number);
    return NULL;
}

static int compare_hashes(gconstpointer a, gconstpointer b)
{
    return (*(const guint64 *)a > *(const guint64 *)b) -
           (*(const guint64 *)a < *(const guint64 *)b);
}

static void run_threads(Solver *solver, OrtCounts *counts)
{
    /* Each thread has its own table, of a bit for each placement and cell or shape. */
    double table = (solver->cover->n_cells + solver->cover->n_shapes) *
                   (solver->search.allowed->len / 8.0 + 1);
    int wanted = ort_count_threads(solver->options.threads);
    int count = (int)CLAMP(TABLES_BUDGET / table, 1, wanted);
    g_autofree Thread *threads = g_new0(Thread, count);
    g_autofree Tally *tallies = solver->tallies = g_new0(Tally, count);
    gsize n_hashes = (gsize)solver->cover->placements->len * solver->cover->n_symmetries;
    guint64 weighted = 0;

    for (int i = count - 1; i >= 0; i--) {
        tallies[i].owner = g_new(int, solver->cover->n_cells);
        tallies[i].hashes =
            n_hashes <= MOST_HASHES && solver->options.keep > 1 ? g_new0(guint64, n_hashes) : NULL;
        threads[i] = (Thread){solver, i};
        if (i > 0)
            threads[i].thread = g_thread_new("solver", run_thread, &threads[i]);
        else
            run_thread(&threads[0]);
    }
    for (int i = 0; i < count; i++) {
        g_clear_pointer(&threads[i].thread, g_thread_join);
        counts->placements += tallies[i].placements;
        weighted += tallies[i].weighted;
        g_free(tallies[i].owner);
        g_free(tallies[i].hashes);
    }
    counts->distinct = weighted / solver->cover->n_symmetries;
    counts->complete = !solver->search.stopped;
}

/* Searches with a piece, or -1, breaking the symmetry; a trial, if `search` says so. */
static void run_search(Solver *solver, int breaker, OrtSearch search, double seconds,
                       OrtCounts *counts)
{
    g_autoptr(GArray) allowed = g_array_new(FALSE, FALSE, sizeof(int));
    int count = (int)solver->cover->placements->len;

    for (int p = 0; p < count; p++)
        solver->weights[p] = 1;
    if (breaker >= 0)
        weigh_orbits(solver, breaker);
    for (int p = 0; p < count; p++)
        if (solver->weights[p] > 0)
            g_array_append_val(allowed, p);
    solver->search = search;
    solver->search.allowed = allowed;
    solver->search.first_shape = breaker;
    solver->search.deadline =
        seconds > 0 ? g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC) : 0;
    run_threads(solver, counts);
}

/* The best piece can be several times quicker than the guess, and only trying tells which it is. */
static int try_breakers(Solver *solver, int guess, OrtSearch trial)
{
    const OrtCover *cover = solver->cover;
    OrtCounts outcome = {0};
    int best = guess;

    if (guess < 0 || solver->options.first_only || cover->placements->len < TRIAL_PLACEMENTS)
        return guess;
    trial.sample = TRIAL_SAMPLE;
    run_search(solver, guess, trial, TRIAL_SECONDS, &outcome);
    if (!outcome.complete || solver->search.effort < TRIAL_EFFORT)
        return guess;

    /* Samples are noisy, so the guess is given up only for a clear gain. */
    trial.effort_limit = solver->search.effort * 2 / 3;
    for (int s = 0; s < MIN(cover->n_shapes, TRIAL_SHAPES); s++) {
        if (s == guess || !is_single(&cover->shapes[s]) ||
            cover->shapes[s].count > 3 * cover->shapes[guess].count)
            continue;
        run_search(solver, s, trial, TRIAL_SECONDS, &outcome);
        if (outcome.complete && solver->search.effort < trial.effort_limit) {
            trial.effort_limit = MAX(solver->search.effort, 1);
            best = s;
        }
    }
    return best;
}

OrtCounts ort_solve(const OrtCover *cover, const OrtPuzzle *puzzle, OrtSolveOptions options)
{
    OrtCounts counts = {.complete = TRUE,
                        .kept = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};
    g_autofree char *obstacle = ort_cover_obstacle(cover, puzzle);

    if (obstacle)
        return counts;

    g_autofree int *weights = g_new(int, cover->placements->len + 1);
    g_autoptr(GHashTable) kept = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    Solver solver = {
        .cover = cover, .puzzle = puzzle, .options = options, .weights = weights, .kept = kept};
    OrtSearch search = {.cover = cover,
                        .target = puzzle->target,
                        .found = on_found,
                        .data = &solver,
                        .cancellable = options.cancellable};

    if (options.build == ORT_BUILD_FASTEST)
        solver.options.build = ort_processor_fastest(ort_processor_detect());
    solver.options.keep = MAX(options.keep, options.first_only != FALSE);
    for (int symmetry = 0; symmetry < cover->n_symmetries; symmetry++)
        solver.has_reflections |= reflects(cover, symmetry);
    g_mutex_init(&solver.lock);
    int breaker = try_breakers(&solver, guess_breaker(&solver), search);
    search.progress = options.progress;
    run_search(&solver, breaker, search, options.seconds, &counts);
    g_mutex_clear(&solver.lock);

    /* In the same order, whichever thread found them. */
    g_autoptr(GList) hashes = g_list_sort(g_hash_table_get_keys(kept), compare_hashes);
    for (GList *hash = hashes; hash; hash = hash->next) {
        ort_cover_sort_upward(cover, puzzle, g_hash_table_lookup(kept, hash->data));
        g_ptr_array_add(counts.kept, g_hash_table_lookup(kept, hash->data));
    }
    counts.distinct = options.standing ? counts.kept->len : counts.distinct;
    return counts;
}

/* The first piece that would give a solution if it were its own mirror image, or -1. */
static int find_wrong_hand(const OrtCover *cover, const OrtPuzzle *puzzle,
                           GCancellable *cancellable)
{
    gboolean fixed[ORT_PUZZLE_MAX_PIECES];

    for (int i = 0; i < ort_puzzle_count(puzzle); i++)
        fixed[i] = cover->shape_of[i] < 0;
    for (int s = 0;
         s < MIN(cover->n_shapes, MIRRORED_SHAPES) && !g_cancellable_is_cancelled(cancellable);
         s++) {
        if (cover->shapes[s].mirror == s)
            continue;
        g_autoptr(OrtPuzzle) changed = ort_puzzle_copy(puzzle);
        ort_piece_mirror(ort_puzzle_piece(changed, cover->shapes[s].piece));
        g_autoptr(OrtCover) other = ort_cover_new(changed, fixed, cancellable, NULL);
        g_auto(OrtCounts) counts = {0};
        if (other)
            counts = ort_solve(other, changed,
                               (OrtSolveOptions){.threads = 1,
                                                 .first_only = TRUE,
                                                 .seconds = MIRRORED_SECONDS,
                                                 .cancellable = cancellable});
        if (counts.placements > 0)
            return cover->shapes[s].piece;
    }
    return -1;
}

char *ort_solve_explain(const OrtCover *cover, const OrtPuzzle *puzzle, GCancellable *cancellable)
{
    int piece = find_wrong_hand(cover, puzzle, cancellable);

    if (piece >= 0) {
        g_autofree char *name = ort_puzzle_mention(puzzle, piece);
        return g_strdup_printf(_("%s would have to be its mirror image"), name);
    }
    char *obstacle = ort_cover_obstacle(cover, puzzle);
    return obstacle ? obstacle : g_strdup(_("Every way of placing the pieces was tried"));
}
