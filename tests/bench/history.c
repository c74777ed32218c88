/* What steps cost: their time, the memory that they hold, and what they work out again. */
#include <malloc.h>

#include "document/document.h"
#include "kinds/hypercube/hypercube.h"
#include "kinds/level/level.h"
#include "support/documents.h"
#include "support/peers.h"

typedef struct {
    const char *name;
    /* A line with one number in it, which changes each time. */
    const char *before;
    const char *after;
    int steps;
    double most_megabytes;
    /* What must not be worked out again. */
    gconstpointer (*derived)(const OrtScene *scene);
} Row;

static gconstpointer last_cut(const OrtScene *scene)
{
    const GPtrArray *cuts = ort_hypercube_of(scene).derived->cuts;
    return g_ptr_array_index(cuts, cuts->len - 1);
}

static gconstpointer tree_nodes(const OrtScene *scene)
{
    return ort_level_of(scene).derived->built->nodes;
}

static double megabytes_in_use(void)
{
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / 1e6;
}

static gboolean measure(OrtDocument *document, Row row)
{
    double memory = megabytes_in_use();
    gint64 start = g_get_monotonic_time();
    int rebuilds = 0;

    for (int i = 1; i <= row.steps; i++) {
        /* The copy keeps the old data alive, so new data cannot have its address. */
        g_autoptr(OrtScene) old = ort_scene_copy(ort_document_get_scene(document));
        g_autofree char *line = g_strdup_printf("%s%03d%s", row.before, i, row.after);
        test_run(document, line);
        rebuilds += row.derived(ort_document_get_scene(document)) != row.derived(old);
    }
    memory = megabytes_in_use() - memory;
    gboolean met = rebuilds == 0 && memory < row.most_megabytes;
    g_print("history %s steps=%d each=%.2fms rebuilds=%d added=%.1fMB limit=%.0fMB %s\n", row.name,
            row.steps, (double)(g_get_monotonic_time() - start) / 1000 / row.steps, rebuilds,
            memory, row.most_megabytes, met ? "met" : "MISSED");
    return met;
}

static OrtDocument *new_crowd(void)
{
    g_autoptr(GString) block = g_string_new("{'dimensions': 4, 'objects': [");

    for (int i = 0; i < ORT_HYPERCUBE_MAX_OBJECTS; i++)
        g_string_append_printf(block, "%s{'shape': '120-cell', 'position': [%d, 0, %d, 0]}",
                               i ? "," : "", 3 * (i / 16), 3 * (i % 16));
    return test_document("hypercube", g_string_append(block, "]}")->str);
}

int main(void)
{
    g_autoptr(OrtDocument) crowd = new_crowd();
    g_autoptr(OrtDocument) level =
        test_document("level", "{'wad': '" FREEDOOM(2) "', 'map': 'MAP12'}");
    gboolean met = measure(crowd, (Row){.name = "background-256-120-cells",
                                        .before = "background=#123",
                                        .after = "",
                                        .steps = 20,
                                        .most_megabytes = 10,
                                        .derived = last_cut});

    test_run(level, "editable select=thing:5");
    met &= measure(level, (Row){.name = "move-thing-MAP12",
                                .before = "move=",
                                .after = ",0",
                                .steps = 20,
                                .most_megabytes = 10,
                                .derived = tree_nodes});
    test_run(level, "select=sector:3");
    met &= measure(level, (Row){.name = "light-MAP12",
                                .before = "set=light:",
                                .after = "",
                                .steps = 250,
                                .most_megabytes = 50,
                                .derived = tree_nodes});
    return !met;
}
