/* What a frame of each kind costs while the camera moves, at 1280x800, beside an empty scene's. */
#include "document/drag.h"
#include "document/running.h"
#include "document/scene-file.h"
#include "document/scene-json.h"
#include "kinds/kinds.h"
#include "kinds/level/level.h"
#include "render/gl.h"
#include "render/offscreen.h"
#include "support/peers.h"

#define FRAMES 21

static double seconds_since(gint64 start)
{
    return (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
}

typedef struct {
    double listing;
    double drawing;
} Cost;

/* Medians. The first frame uploads the meshes, and is left out of the counts. */
static Cost time_frames(OrtOffscreen *offscreen, OrtScene *scene, int camera, OrtQuality quality,
                        int frames)
{
    double listing[FRAMES], drawing[FRAMES];

    for (int i = 0; i < frames; i++) {
        if (i == 1)
            ort_gl_counts = (OrtGlCounts){0};
        scene->view.cameras[camera].theta += 0.25;
        gint64 start = g_get_monotonic_time();
        g_autoptr(OrtDrawList) list =
            ort_scene_draw(scene, &(OrtFrame){.camera = camera, .aspect = 1.6F, .height = 800});
        listing[i] = seconds_since(start);
        g_object_unref(ort_offscreen_draw(
            offscreen, list,
            &(OrtCanvas){.width = 1280, .height = 800, .scale = 1, .quality = quality}, NULL,
            NULL));
        drawing[i] = seconds_since(start);
    }
    return (Cost){peer_median(listing, frames), peer_median(drawing, frames)};
}

/* Returns the seconds of a moving frame. */
static double measure(OrtOffscreen *offscreen, const char *name, OrtScene *scene, int camera,
                      double empty)
{
    Cost resting = time_frames(offscreen, scene, camera, ORT_QUALITY_RESTING, 3);
    Cost moving = time_frames(offscreen, scene, camera, ORT_QUALITY_MOVING, FRAMES);

    g_print("frame %s camera=%d list=%.2fms draw-calls=%u mesh-bytes=%zu frame-bytes=%zu "
            "frame=%.1fms to-empty=%.1fx resting=%.0fms\n",
            name, camera + 1, 1000 * moving.listing, ort_gl_counts.draw_calls / (FRAMES - 1),
            ort_gl_counts.kept_bytes / (FRAMES - 1), ort_gl_counts.passing_bytes / (FRAMES - 1),
            1000 * moving.drawing, empty ? moving.drawing / empty : 1, 1000 * resting.drawing);
    return moving.drawing;
}

/* From the pointer's motion to the plan's picture, while a vertex is dragged. */
static void measure_drag(OrtOffscreen *offscreen, OrtDocument *document, double empty)
{
    OrtFrame frame = {.camera = 1, .aspect = 1.6F, .height = 800};
    double seconds[FRAMES];

    ort_document_run(document, "editable", NULL);
    g_autoptr(OrtScene) start = ort_scene_copy(ort_document_get_scene(document));
    double turning = measure(offscreen, "editable-map12", start, 1, empty);
    OrtSpot spot = *ort_map_vertex(ort_level_of(start).derived->map, 0);
    OrtPointer press = {ort_pick(ORT_LEVEL_PICK_VERTEX, 0), ort_level_place(spot, 0), .camera = 1};

    ort_document_begin_drag(document);
    for (int i = 0; i < FRAMES; i++) {
        g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
        OrtPointer now = {.point = ort_level_place((OrtSpot){spot.x + 32 * (i + 1), spot.y}, 0),
                          .camera = 1};
        gint64 began = g_get_monotonic_time();
        start->kind->drag(start, &press, &now, lines);
        ort_document_replay_drag(document, lines);
        g_autoptr(OrtDrawList) list = ort_scene_draw(ort_document_get_scene(document), &frame);
        g_object_unref(ort_offscreen_draw(
            offscreen, list,
            &(OrtCanvas){.width = 1280, .height = 800, .scale = 1, .quality = ORT_QUALITY_MOVING},
            NULL, NULL));
        seconds[i] = seconds_since(began);
    }
    ort_document_cancel_drag(document);
    g_print("drag map12-vertex frame=%.1fms to-turning=%.2fx\n",
            1000 * peer_median(seconds, FRAMES), peer_median(seconds, FRAMES) / turning);
}

int main(void)
{
    static const char *const scenes[][3] = {
        {"120-cell", "data/examples/120-cell.orthant.json"},
        {"soma-dog", "data/examples/soma-dog.orthant.json"},
        {"chess-6d", "data/examples/chess-4d.orthant.json", "new-game=nd,6,both"},
        {"level-keep", "data/examples/level-keep.orthant.json"},
        {"freedoom-map12", FREEDOOM(2), "map=MAP12"},
        {"sprite-scout", "data/examples/sprite-scout.orthant.json"},
    };
    g_autoptr(OrtOffscreen) offscreen = ort_offscreen_new(ORT_GL_ANY, NULL);
    g_autoptr(OrtScene) nothing =
        ort_scene_parse("{\"format\": \"orthant\", \"version\": 1, \"kind\": \"hypercube\", "
                        "\"hypercube\": {\"slice\": [9]}}",
                        ort_kinds, NULL, NULL, NULL);
    double empty = measure(offscreen, "empty", nothing, 0, 0);

    for (gsize i = 0; i < G_N_ELEMENTS(scenes); i++) {
        g_autoptr(GFile) top = g_file_new_for_path(g_getenv("ORTHANT_TOP"));
        g_autoptr(GFile) file = g_file_resolve_relative_path(top, scenes[i][1]);
        g_autoptr(OrtDocument) document =
            ort_document_new(ort_scene_load(file, ort_kinds, NULL, NULL), NULL);
        if (scenes[i][2] && !ort_document_run(document, scenes[i][2], NULL))
            return 1;
        g_autoptr(OrtScene) scene = ort_scene_copy(ort_document_get_scene(document));
        for (int camera = 0; camera < ORT_N_CAMERAS; camera++)
            measure(offscreen, scenes[i][0], scene, camera, empty);
        if (g_str_equal(scenes[i][0], "freedoom-map12"))
            measure_drag(offscreen, document, empty);
    }
    return 0;
}
