#include "lib/geometry/paper.h"

#include <math.h>

#include "lib/geometry/polygon.h"

/* A tab's height and the taper of its ends, in lengths of its edge. One that does not fit on either
 * side is halved, so many times. */
#define TAB_HEIGHT 0.2F
#define TAB_TAPER 0.25F
#define HALVINGS 4

static vec2s *corners_of(const OrtPaper *paper, const OrtPatch *patch)
{
    return &g_array_index(paper->corners, vec2s, patch->first);
}

static const OrtPatch *patch_at(const OrtPaper *paper, guint index)
{
    return &g_array_index(paper->patches, OrtPatch, index);
}

static void add_patch(OrtPaper *paper, const vec2s *corners, int count, int facet)
{
    g_array_append_vals(paper->patches, &(OrtPatch){(int)paper->corners->len, count, facet}, 1);
    g_array_append_vals(paper->corners, corners, count);
}

/* One patch for each leaf, in their order. */
static void add_faces(OrtPaper *paper, const OrtNet *net)
{
    g_autofree OrtFold *folds = ort_net_unfold(net, 1);
    double place[4];

    for (int leaf = 0; leaf < (int)net->leaves->len; leaf++) {
        OrtList polygon = ort_lists_get(net->polygons, ort_net_leaf(net, leaf)->first);
        g_autofree vec2s *corners = g_new(vec2s, polygon.count);
        for (int i = 0; i < polygon.count; i++) {
            ort_net_place(net, &folds[leaf], polygon.at[i], place);
            corners[i] = (vec2s){{(float)place[0], (float)place[1]}};
        }
        add_patch(paper, corners, polygon.count, ort_net_leaf(net, leaf)->facet);
    }
}

static OrtBox bound_piece(const OrtPaper *paper, const OrtNet *net, int piece)
{
    OrtBox box = ort_box_empty();

    for (int leaf = 0; leaf < (int)net->leaves->len; leaf++) {
        const OrtPatch *patch = patch_at(paper, leaf);
        const vec2s *corners = corners_of(paper, patch);
        for (int i = 0; i < patch->count && ort_net_leaf(net, leaf)->piece == piece; i++)
            ort_box_include(&box, ort_vec3(corners[i].x, corners[i].y, 0), 0);
    }
    return box;
}

/* From left to right, with their middles in line. */
static void spread_pieces(OrtPaper *paper, const OrtNet *net)
{
    float free_from = 0;

    for (int piece = 0; piece < net->n_pieces; piece++) {
        OrtBox box = bound_piece(paper, net, piece);
        for (int leaf = 0; leaf < (int)net->leaves->len; leaf++) {
            const OrtPatch *patch = patch_at(paper, leaf);
            vec2s *corners = corners_of(paper, patch);
            for (int i = 0; i < patch->count && ort_net_leaf(net, leaf)->piece == piece; i++)
                corners[i] = (vec2s){
                    {corners[i].x - box.low.x + free_from, corners[i].y - ort_box_centre(&box).y}};
        }
        free_from += box.high.x - box.low.x + TAB_HEIGHT * ort_box_radius(&box);
    }
}

static OrtCrease find_side(const OrtPaper *paper, int leaf, int side)
{
    const OrtPatch *patch = patch_at(paper, leaf);
    const vec2s *corners = corners_of(paper, patch);
    OrtCrease crease = {corners[side], corners[(side + 1) % patch->count]};
    vec2s along = glms_vec2_normalize(glms_vec2_sub(crease.to, crease.from));

    /* Seen from below, a face runs clockwise. */
    crease.inward = (vec2s){{along.y, -along.x}};
    for (int i = 0; i < patch->count; i++)
        crease.depth = fmaxf(crease.depth,
                             glms_vec2_dot(glms_vec2_sub(corners[i], crease.from), crease.inward));
    return crease;
}

static gboolean try_tab(OrtPaper *paper, OrtCrease *crease, float height, gboolean forced)
{
    vec2s out =
        glms_vec2_scale(crease->inward, -height * glms_vec2_distance(crease->from, crease->to));
    vec2s tab[] = {
        crease->from, glms_vec2_add(glms_vec2_lerp(crease->from, crease->to, TAB_TAPER), out),
        glms_vec2_add(glms_vec2_lerp(crease->to, crease->from, TAB_TAPER), out), crease->to};

    for (guint i = 0; i < paper->patches->len && !forced; i++)
        if (ort_polygons_overlap(tab, 4, corners_of(paper, patch_at(paper, i)),
                                 patch_at(paper, i)->count))
            return FALSE;
    add_patch(paper, tab, 4, -1);
    crease->folded = TRUE;
    return TRUE;
}

static void add_seam(OrtPaper *paper, OrtCrease sides[2], int number)
{
    for (int i = 0; !try_tab(paper, &sides[i % 2], ldexpf(TAB_HEIGHT, -(i / 2)), i == 2 * HALVINGS);
         i++)
        continue;
    sides[0].number = sides[1].number = number;
    g_array_append_vals(paper->creases, sides, 2);
}

static int find_corner(OrtList polygon, int point)
{
    int corner = 0;

    while (corner + 1 < polygon.count && polygon.at[corner] != point)
        corner++;
    return corner;
}

OrtPaper *ort_paper_new(const OrtNet *net)
{
    OrtPaper paper = {g_array_new(FALSE, FALSE, sizeof(vec2s)),
                      g_array_new(FALSE, FALSE, sizeof(OrtPatch)),
                      g_array_new(FALSE, FALSE, sizeof(OrtCrease))};
    g_autoptr(OrtLists) faces = ort_lists_new();
    int seams = 0;

    add_faces(&paper, net);
    spread_pieces(&paper, net);
    for (int leaf = 0; leaf < (int)net->leaves->len; leaf++) {
        OrtList polygon = ort_lists_get(net->polygons, ort_net_leaf(net, leaf)->first);
        ort_lists_add(faces, polygon.at, polygon.count);
    }
    g_autoptr(OrtLists) around = ort_lists_invert(faces, (int)net->points->len / 4);
    for (int leaf = 0; leaf < (int)net->leaves->len; leaf++) {
        OrtList face = ort_lists_get(faces, leaf);
        for (int side = 0; side < face.count; side++) {
            int end = face.at[(side + 1) % face.count];
            int other = ort_net_find_across(around, leaf, face.at[side], end);
            if (other < 0 || other > leaf)
                continue;
            OrtCrease sides[] = {
                find_side(&paper, leaf, side),
                find_side(&paper, other, find_corner(ort_lists_get(faces, other), end))};
            sides[0].folded = ort_net_leaf(net, leaf)->parent == other &&
                              ort_net_leaf(net, leaf)->piece == ort_net_leaf(net, other)->piece;
            if (sides[0].folded)
                g_array_append_val(paper.creases, sides[0]);
            else
                add_seam(&paper, sides, ++seams);
        }
    }
    return g_memdup2(&paper, sizeof paper);
}

void ort_paper_free(OrtPaper *paper)
{
    g_array_unref(paper->corners);
    g_array_unref(paper->patches);
    g_array_unref(paper->creases);
    g_free(paper);
}
