/* Times counting all solutions, and taking BurrTools's examples apart.
 * Usage: bench-solver [POLYCUBE] [BURRTXT FILE.xmpuzzle...]   (the paths of the peers' programs) */
#include <glib/gstdio.h>
#include <math.h>
#include <sys/resource.h>

#include "document/scene-file.h"
#include "kinds/kinds.h"
#include "lib/puzzle/library.h"
#include "lib/puzzle/sliding/levels.h"

#define MAX_FLAG_SETS 3
#define BURR_ROUNDS 3

typedef struct {
    const char *name;
    const char *set;
    OrtCell box;
    int rounds;
    /* The peer is timed with each, and its best time counts. */
    const char *flags[MAX_FLAG_SETS];
} Row;

static const Row rows[] = {
    {"pentominoes-6x10",
     "pentominoes",
     {{10, 6, 1}},
     9,
     {"-r -V -F -b11", "-r -V -b11", "-r -m9 -e6 -b4"}},
    {"pentominoes-3x4x5", "pentominoes", {{5, 4, 3}}, 1, {"-r -m9 -e6 -b4"}},
    {"bedlam", "bedlam", {{4, 4, 4}}, 1, {"-r -m9 -e6 -b4"}},
    {"tetris", "tetris", {{4, 4, 4}}, 1, {"-r -m9 -e6 -b4"}},
};

static double seconds_since(gint64 start)
{
    return (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
}

/* From the scene to the counts, so that listing the placements is timed too. */
static double time_ours(const OrtPuzzle *puzzle, int threads, guint64 *distinct)
{
    gint64 start = g_get_monotonic_time();
    g_autoptr(OrtCover) cover = ort_cover_new(puzzle, NULL, NULL, NULL);
    g_auto(OrtCounts) counts = ort_solve(cover, puzzle, (OrtSolveOptions){threads});

    *distinct = counts.distinct;
    return seconds_since(start);
}

static gpointer solve_until_cancelled(gpointer data)
{
    const OrtPuzzle *puzzle = ((gpointer *)data)[0];
    GCancellable *cancellable = ((gpointer *)data)[1];
    g_autoptr(OrtCover) cover = ort_cover_new(puzzle, NULL, NULL, NULL);
    g_auto(OrtCounts) counts =
        ort_solve(cover, puzzle, (OrtSolveOptions){.cancellable = cancellable});

    return NULL;
}

/* The longest wait for the solver to stop, over a few moments within its first `seconds`. */
static double time_cancel(OrtPuzzle *puzzle, double seconds)
{
    double longest = 0;

    for (int i = 1; i <= 4; i++) {
        g_autoptr(GCancellable) cancellable = g_cancellable_new();
        gpointer arguments[] = {puzzle, cancellable};
        GThread *thread = g_thread_new("solve", solve_until_cancelled, (gpointer)arguments);

        g_usleep((gulong)(seconds * i / 5 * G_USEC_PER_SEC));
        gint64 start = g_get_monotonic_time();
        g_cancellable_cancel(cancellable);
        g_thread_join(thread);
        longest = fmax(longest, seconds_since(start));
    }
    return longest;
}

static char *write_definition(const OrtPuzzle *puzzle, OrtCell box)
{
    g_autoptr(GString) text = g_string_new(NULL);
    char *path = NULL;

    g_string_printf(text, "D:xDim=%d:yDim=%d:zDim=%d:oneSide=0\n", box.at[0], box.at[1], box.at[2]);
    for (int i = 0; i < ort_puzzle_count(puzzle); i++) {
        const OrtFigure *figure = ort_puzzle_piece(puzzle, i)->figure;
        g_string_append_printf(text, "C:name=%c:type=M:layout=", 'A' + i);
        for (int c = 0; c < ort_figure_count(figure); c++) {
            OrtCell cell = ort_figure_cell(figure, c);
            g_string_append_printf(text, "%s%d %d %d", c ? ", " : "", cell.at[0], cell.at[1],
                                   cell.at[2]);
        }
        g_string_append_c(text, '\n');
    }
    g_string_append(text, "~D\n");
    g_close(g_file_open_tmp("orthant-XXXXXX.txt", &path, NULL), NULL);
    g_assert_true(g_file_set_contents(path, text->str, -1, NULL));
    return path;
}

static double time_line(const char *line)
{
    g_autofree char *output = NULL;
    g_autofree char *chatter = NULL;
    g_autoptr(GError) error = NULL;
    gint64 start = g_get_monotonic_time();
    int status;

    if (!g_spawn_command_line_sync(line, &output, &chatter, &status, &error) ||
        !g_spawn_check_wait_status(status, &error))
        g_error("%s: %s", line, error->message);
    return seconds_since(start);
}

/* The flags come before the file. */
static double time_program(const char *path, const char *flags, const char *input)
{
    g_autofree char *program = g_shell_quote(path);
    g_autofree char *file = g_shell_quote(input);
    g_autofree char *line = g_strjoin(" ", program, flags, file, NULL);

    return time_line(line);
}

/* From the file to the levels. */
static double time_taking_apart(const char *path, int threads, guint *assemblies, guint *solutions)
{
    gint64 start = g_get_monotonic_time();
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(OrtScene) scene = ort_scene_load(file, ort_kinds, NULL, NULL);
    OrtSolveOptions options = {threads, ORT_MAX_BROWSED};

    g_assert_nonnull(scene);
    g_autoptr(OrtSolutions) found = ort_solutions_new(scene->model->own, options, NULL);
    g_autoptr(GArray) disassemblies = ort_solutions_disassemble(found, scene->model->own, options);
    *assemblies = disassemblies->len;
    *solutions = ort_disassemblies_count(disassemblies, ORT_COMES_APART);
    return seconds_since(start);
}

/* BurrTools is timed as it comes, and with its option to reduce the placements first. */
static void run_burr(const char *peer, const char *path)
{
    double one = G_MAXDOUBLE, two = G_MAXDOUBLE, whole = G_MAXDOUBLE, theirs = G_MAXDOUBLE,
           reduced = G_MAXDOUBLE;
    g_autofree char *name = g_path_get_basename(path);
    guint assemblies, solutions;

    for (int round = 0; round < BURR_ROUNDS; round++) {
        one = fmin(one, time_taking_apart(path, 1, &assemblies, &solutions));
        two = fmin(two, time_taking_apart(path, 2, &assemblies, &solutions));
        whole = fmin(whole, time_program(g_getenv("ORTHANT_CLI"),
                                         "solve --count --disassemble --threads 1", path));
        theirs = fmin(theirs, time_program(peer, "-d -q", path));
        reduced = fmin(reduced, time_program(peer, "-d -q -r", path));
    }
    g_print("%s assemblies=%u solutions=%u one_thread=%.4fs two_threads=%.4fs whole_program=%.3fs "
            "burrtools=%.3fs ratio=%.1f reduced=%.3fs reduced_ratio=%.1f\n",
            name, assemblies, solutions, one, two, whole, theirs, theirs / one, reduced,
            reduced / one);
}

static void run_row(const Row *row, const char *peer)
{
    g_autoptr(OrtPuzzle) puzzle = ort_puzzle_new(3);
    double one = G_MAXDOUBLE, two = G_MAXDOUBLE, theirs = G_MAXDOUBLE;
    guint64 distinct = 0;
    struct rusage usage;

    ort_puzzle_use_set(puzzle, row->set, FALSE);
    ort_puzzle_use_box(puzzle, row->box);
    g_autofree char *path = write_definition(puzzle, row->box);
    for (int round = 0; round < row->rounds; round++) {
        one = fmin(one, time_ours(puzzle, 1, &distinct));
        two = fmin(two, time_ours(puzzle, 2, &distinct));
        for (int i = 0; peer && i < MAX_FLAG_SETS && row->flags[i]; i++) {
            g_autofree char *flags = g_strconcat("-q ", row->flags[i], " --", NULL);
            theirs = fmin(theirs, time_program(peer, flags, path));
        }
    }
    (void)g_remove(path);

    getrusage(RUSAGE_SELF, &usage);
    g_print("%s distinct=%" G_GUINT64_FORMAT
            " one_thread=%.3fs two_threads=%.3fs speedup=%.2f memory=%ldMB",
            row->name, distinct, one, two, one / two, usage.ru_maxrss / 1024);
    g_print(" cancel=%.1fms", 1000 * time_cancel(puzzle, fmin(two, 1)));
    if (peer)
        g_print(" peer=%.3fs ratio=%.2f", theirs, theirs / one);
    g_print("\n");
}

/* Without files, they are those of BurrTools's own folder of examples, beside or above its program.
 */
static void run_burrs(const char *peer, char **files)
{
    static const char *const examples[] = {"SolidSixPieceBurrs", "PelikanBurr", "CubeInCage"};
    g_autofree char *folder = g_path_get_dirname(peer);

    for (char **file = files; *file; file++)
        run_burr(peer, *file);
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(examples) && !*files; i++) {
        g_autofree char *path = g_strconcat(folder, i % 2 ? "/.." : "", "/examples/",
                                            examples[i / 2], ".xmpuzzle", NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            run_burr(peer, path);
    }
}

int main(int argc, char **argv)
{
    const char *polycube = argc > 1 && !g_str_has_suffix(argv[1], "burrTxt") ? argv[1] : NULL;
    char **rest = argv + 1 + (polycube != NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(rows) && (polycube || !*rest); i++)
        run_row(&rows[i], polycube);
    if (*rest)
        run_burrs(*rest, rest + 1);
    return 0;
}
