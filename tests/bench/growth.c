/* Each kind at a usual size and at ten times that: the time and the memory of opening, one edit,
 * its undo, saving and a frame. The argument is a scratch folder. */
#include <malloc.h>

#include "document/scene-file.h"
#include "kinds/chess/chess.h"
#include "kinds/kinds.h"
#include "lib/chess/notation.h"
#include "render/offscreen.h"
#include "support/documents.h"
#include "support/peers.h"

#define ROUNDS 5
/* Ten times the size may cost n log n, with some room for caches. Times below the floor are noise.
 */
#define MOST_GROWTH 15
#define FLOOR_MS 1.0

enum {
    OPEN,
    EDIT,
    UNDO,
    SAVE,
    FRAME,
    MEGABYTES,
    N_MEASURES
};

typedef struct {
    const char *name;
    const char *kind;
    /* Writes the members of the kind's block. */
    void (*write)(GString *block, int size, const char *folder);
    int size;
    const char *prepare;
    const char *edit;
} Workload;

static void write_objects(GString *block, int size, const char *folder)
{
    g_string_append(block, "'objects': [");
    for (int i = 0; i < size; i++)
        g_string_append_printf(block, "%s{'shape': '120-cell', 'position': [%d, 0, %d, 0]}",
                               i ? "," : "", 3 * (i / 16), 3 * (i % 16));
    g_string_append(block, "]");
}

static void write_duoprism(GString *block, int size, const char *folder)
{
    g_string_append_printf(block,
                           "'objects': [{'shape': 'coxeter', 'diagram': 'x%do x20o', 'turns': "
                           "[{'plane': [1, 4], 'degrees': 20}]}]",
                           size);
}

static void write_pieces(GString *block, int size, const char *folder)
{
    g_string_append(block, "'target': [");
    for (int i = 0; i < 4 * size; i++)
        g_string_append_printf(block, "%s[%d, %d, %d]", i ? "," : "", i % 8, i / 80, i / 8 % 10);
    g_string_append(block, "], 'pieces': [");
    for (int i = 0; i < size; i++)
        g_string_append_printf(
            block, "%s{'cells': [[0,0,0],[1,0,0],[2,0,0],[0,1,0]], 'position': [%d, 0, %d]}",
            i ? "," : "", 8 * (i % 16), -4 - 4 * (i / 16));
    g_string_append(block, "]");
}

static void write_game(GString *block, int size, const char *folder)
{
    g_autoptr(OrtDocument) document = test_document("chess", "{'dimensions': 4}");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    g_string_append(block, "'dimensions': 4, 'moves': [");
    for (int i = 0; i < size; i++) {
        const OrtGame *game = ort_chess_game(ort_chess_of(ort_document_get_scene(document)));
        int index = g_rand_int_range(random, 0, (gint32)game->legal_moves->len);
        OrtNotation move =
            ort_move_format(game->position, g_array_index(game->legal_moves, OrtMove, index));
        g_autofree char *line = g_strconcat("play=", move.text, NULL);
        test_run(document, line);
        g_string_append_printf(block, "%s'%s'", i ? "," : "", move.text);
    }
    g_string_append(block, "]");
}

static void write_rooms(GString *block, int size, const char *folder)
{
    int across = (int)sqrt(size);

    g_string_append(block, "'things': [{'type': 1, 'x': 64, 'y': 64}], 'sectors': [");
    for (int i = 0; i < size; i++) {
        int x = i % across * 128, y = i / across * 128;
        g_string_append_printf(
            block, "%s{'floor': %d, 'loops': [[[%d,%d],[%d,%d],[%d,%d],[%d,%d]]]}", i ? "," : "",
            i * 7 % 3 * 8, x, y, x + 128, y, x + 128, y + 128, x, y + 128);
    }
    g_string_append(block, "]");
}

static void write_tube(GString *block, int size, const char *folder)
{
    g_autofree char *path = g_build_filename(folder, "tube.obj", NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    int around = (int)sqrt(size / 2.0), points = size / 2 + around + 1;

    for (int i = 0; i < points; i++)
        g_string_append_printf(text, "v %f %f %f\n", cos(2 * G_PI * i / around), 3.0 * i / points,
                               sin(2 * G_PI * i / around));
    for (int i = 1; i <= size / 2; i++)
        g_string_append_printf(text, "f %d %d %d %d\n", i, i + around, i + around + 1, i + 1);
    g_assert_true(g_file_set_contents(path, text->str, -1, NULL));
    g_string_append(block, "'source': 'tube.obj'");
}

static double megabytes_in_use(void)
{
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / 1e6;
}

/* The milliseconds since the last lap. */
static double lap(GTimer *timer)
{
    double milliseconds = 1000 * g_timer_elapsed(timer, NULL);

    g_timer_start(timer);
    return milliseconds;
}

static void draw(OrtOffscreen *offscreen, const OrtScene *scene)
{
    g_autoptr(OrtDrawList) list = ort_scene_draw(scene, &(OrtFrame){.aspect = 1.6F, .height = 800});
    OrtCanvas canvas = {.width = 1280, .height = 800, .scale = 1, .quality = ORT_QUALITY_MOVING};

    g_object_unref(ort_offscreen_draw(offscreen, list, &canvas, NULL, NULL));
}

static void run_round(OrtOffscreen *offscreen, const Workload *workload, GFile *file, GFile *copy,
                      double *measures)
{
    double memory = megabytes_in_use();
    g_autoptr(GTimer) timer = g_timer_new();
    g_autoptr(GError) error = NULL;
    OrtScene *scene = ort_scene_load(file, ort_kinds, NULL, &error);

    g_assert_no_error(error);
    g_autoptr(OrtDocument) document = ort_document_new(scene, NULL);
    measures[OPEN] = lap(timer);
    test_run(document, workload->prepare);
    lap(timer);
    test_run(document, workload->edit);
    measures[EDIT] = lap(timer);
    test_run(document, "undo");
    measures[UNDO] = lap(timer);
    g_assert_true(ort_scene_save(ort_document_get_scene(document), copy, NULL));
    measures[SAVE] = lap(timer);
    measures[MEGABYTES] = megabytes_in_use() - memory;
    draw(offscreen, ort_document_get_scene(document));
    lap(timer);
    draw(offscreen, ort_document_get_scene(document));
    measures[FRAME] = lap(timer);
}

static void measure(OrtOffscreen *offscreen, const Workload *workload, int size, const char *folder,
                    double *medians)
{
    g_autoptr(GFile) file = g_file_new_build_filename(folder, "scene.json", NULL);
    g_autoptr(GFile) copy = g_file_new_build_filename(folder, "copy.json", NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    double rounds[ROUNDS][N_MEASURES], values[ROUNDS];

    g_string_printf(text, "{'format': 'orthant', 'version': 1, 'kind': '%s', '%s': {",
                    workload->kind, workload->kind);
    workload->write(text, size, folder);
    g_autofree char *json = test_json(g_string_append(text, "}}")->str);
    g_assert_true(g_file_set_contents(g_file_peek_path(file), json, -1, NULL));
    for (int round = 0; round < ROUNDS; round++)
        run_round(offscreen, workload, file, copy, rounds[round]);
    for (int m = 0; m < N_MEASURES; m++) {
        for (int round = 0; round < ROUNDS; round++)
            values[round] = rounds[round][m];
        medians[m] = peer_median(values, ROUNDS);
    }
}

int main(int argc, char **argv)
{
    static const char *const names[] = {"open", "edit", "undo", "save", "frame", "memory"};
    static const Workload workloads[] = {
        {"120-cells", "hypercube", write_objects, 25, "select=1:none", "slice=0.1"},
        {"duoprism-sides", "hypercube", write_duoprism, 100, "select=1:none", "turn=2,4:30"},
        {"pieces", "soma", write_pieces, 25, "select=1", "move=up"},
        {"moves-in-4d", "chess", write_game, 60, "go=last", "comment=Good"},
        {"sectors", "level", write_rooms, 1000, "select=vertex:0", "shift=-16,-16"},
        {"triangles", "sprite", write_tube, 7000, "playback=off", "elevation=30"},
    };
    g_autoptr(OrtOffscreen) offscreen = ort_offscreen_new(ORT_GL_ANY, NULL);
    gboolean all_met = TRUE;

    for (gsize i = 0; i < G_N_ELEMENTS(workloads); i++) {
        const Workload *workload = &workloads[i];
        double usual[N_MEASURES], large[N_MEASURES];
        gboolean met = TRUE;
        measure(offscreen, workload, workload->size, argv[1], usual);
        measure(offscreen, workload, 10 * workload->size, argv[1], large);
        g_print("growth %s %s=%d", workload->kind, workload->name, workload->size);
        for (int m = 0; m < N_MEASURES; m++) {
            g_print(" %s=%.1f,%.1f%s", names[m], usual[m], large[m], m == MEGABYTES ? "MB" : "ms");
            met &= large[m] <= MOST_GROWTH * MAX(usual[m], FLOOR_MS);
        }
        g_print(" %s\n", met ? "met" : "MISSED");
        all_met &= met;
    }
    return !all_met;
}
