/* A subsector is convex, so its segs and the corners of its outline are put in order by their
 * angles about its middle. */
#include "lib/doom/minisegs.h"

#include "lib/geometry/linear.h"

/* A corner this near the end of a seg is that end. */
#define SAME_SPOT 0.05

/* A seg, or a corner as a miniseg of no length. */
typedef struct {
    double angle;
    OrtSeg seg;
} Piece;

static void keep_outline(int subsector, const OrtSpot *corners, int count, gpointer outlines)
{
    g_array_append_vals(g_ptr_array_index((GPtrArray *)outlines, subsector), corners, count);
}

static gboolean is_on_seg(const OrtSeg *segs, int count, OrtSpot spot)
{
    for (int i = 0; i < count; i++)
        if (ort_stretch_distance(segs[i].ends[0], segs[i].ends[1], spot) < SAME_SPOT)
            return TRUE;
    return FALSE;
}

/* Clockwise from the first seg. */
static GArray *sort_pieces(const OrtSeg *segs, int count, const GArray *outline)
{
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(Piece));
    OrtSpot middle = {0, 0};

    for (int i = 0; i < count; i++)
        g_array_append_val(pieces, ((Piece){.seg = segs[i]}));
    for (guint i = 0; i < outline->len; i++) {
        OrtSpot corner = g_array_index(outline, OrtSpot, i);
        middle = ort_spot_mix(middle, corner, 1.0 / (i + 1));
        if (!is_on_seg(segs, count, corner))
            g_array_append_val(pieces, ((Piece){.seg = {{corner, corner}, -1}}));
    }
    double start = 0;
    for (guint i = 0; i < pieces->len; i++) {
        Piece *piece = &g_array_index(pieces, Piece, i);
        OrtSpot spot = ort_spot_mix(piece->seg.ends[0], piece->seg.ends[1], 0.5);
        double angle = atan2(spot.y - middle.y, spot.x - middle.x);
        start = i == 0 ? angle : start;
        piece->angle = fmod(start - angle + 2 * G_PI, 2 * G_PI);
    }
    g_array_sort(pieces, ort_compare_doubles);
    return pieces;
}

static void close_subsector(const OrtTree *tree, int index, const GArray *outline, GArray *closed)
{
    const OrtSubsector *subsector = ort_tree_subsector(tree, index);
    g_autoptr(GArray) pieces =
        sort_pieces(ort_tree_seg(tree, subsector->first), subsector->count, outline);

    for (guint i = 0; i < pieces->len; i++) {
        const OrtSeg *seg = &g_array_index(pieces, Piece, i).seg;
        const OrtSeg *next = &g_array_index(pieces, Piece, (i + 1) % pieces->len).seg;
        if (seg->line >= 0)
            g_array_append_val(closed, *seg);
        if (ort_spot_distance(seg->ends[1], next->ends[0]) > 1e-6)
            g_array_append_val(closed, ((OrtSeg){{seg->ends[1], next->ends[0]}, -1}));
    }
}

GArray *ort_tree_close_subsectors(const OrtTree *tree, int *counts)
{
    g_autoptr(GPtrArray) outlines = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    GArray *closed = g_array_new(FALSE, FALSE, sizeof(OrtSeg));

    for (guint i = 0; i < tree->subsectors->len; i++)
        g_ptr_array_add(outlines, g_array_new(FALSE, FALSE, sizeof(OrtSpot)));
    ort_tree_trace(tree, keep_outline, outlines);
    for (int i = 0; i < (int)outlines->len; i++) {
        guint before = closed->len;
        close_subsector(tree, i, g_ptr_array_index(outlines, i), closed);
        counts[i] = (int)(closed->len - before);
    }
    return closed;
}
