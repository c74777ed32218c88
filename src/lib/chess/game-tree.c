#include "lib/chess/game-tree.h"

#include "base/error.h"

static void clear_node(gpointer node)
{
    ort_annotation_clear(&((OrtGameNode *)node)->annotation);
}

OrtGameTree *ort_game_tree_new(void)
{
    GArray *tree = g_array_new(FALSE, TRUE, sizeof(OrtGameNode));

    g_array_set_clear_func(tree, clear_node);
    return g_array_set_size(tree, 1);
}

OrtGameTree *ort_game_tree_copy(const OrtGameTree *tree)
{
    GArray *copy = g_array_copy((GArray *)tree);

    g_array_set_clear_func(copy, clear_node);
    for (guint i = 0; i < copy->len; i++)
        ort_annotation_retain(ort_node_annotation(copy, (int)i));
    return copy;
}

gboolean ort_game_tree_holds(const OrtGameTree *tree, int node)
{
    if (node < 0 || node >= (int)tree->len)
        return FALSE;
    while (node != ORT_ROOT_NODE && !ort_game_node(tree, node)->deleted)
        node = ort_game_node(tree, node)->parent;
    return node == ORT_ROOT_NODE;
}

/* The link that leads to one of a parent's children; or with ORT_ROOT_NODE, past the last. */
static int *find_link(const OrtGameTree *tree, int parent, int node)
{
    int *link = &ort_game_node(tree, parent)->child;

    while (*link != node)
        link = &ort_game_node(tree, *link)->sibling;
    return link;
}

int ort_game_tree_add(OrtGameTree *tree, int parent, const OrtPly *ply, GError **error)
{
    OrtGameNode node = {
        .ply = *ply, .parent = parent, .plies = ort_game_node(tree, parent)->plies + 1};

    if (tree->len > ORT_CHESS_MAX_NODES) {
        ort_refuse(error, _("A game has at most %d moves with its variations"),
                   ORT_CHESS_MAX_NODES);
        return -1;
    }
    *find_link(tree, parent, ORT_ROOT_NODE) = (int)tree->len;
    g_array_append_val(tree, node);
    return (int)tree->len - 1;
}

int ort_game_tree_find(const OrtGameTree *tree, int parent, const OrtPly *ply)
{
    int node = ort_game_node(tree, parent)->child;

    while (node && !g_str_equal(ort_game_node(tree, node)->ply.notation.text, ply->notation.text))
        node = ort_game_node(tree, node)->sibling;
    return node;
}

static void unlink_node(OrtGameTree *tree, int node)
{
    *find_link(tree, ort_game_node(tree, node)->parent, node) = ort_game_node(tree, node)->sibling;
}

/* A line that is no longer a variation has no place for a preface but after the move before. */
static void settle_preface(OrtGameTree *tree, int parent)
{
    OrtAnnotation *first = ort_node_annotation(tree, ort_game_node(tree, parent)->child);

    if (first->preface)
        ort_comment_append(&ort_node_annotation(tree, parent)->comment, first->preface);
    ort_comment_replace(&first->preface, NULL);
}

void ort_game_tree_delete(OrtGameTree *tree, int node)
{
    unlink_node(tree, node);
    ort_game_node(tree, node)->deleted = TRUE;
    settle_preface(tree, ort_game_node(tree, node)->parent);
}

int ort_game_tree_find_branch(const OrtGameTree *tree, int node)
{
    while (node != ORT_ROOT_NODE &&
           ort_game_node(tree, ort_game_node(tree, node)->parent)->child == node)
        node = ort_game_node(tree, node)->parent;
    return node;
}

int ort_game_tree_seek(const OrtGameTree *tree, int node, int plies)
{
    while (ort_game_node(tree, node)->plies > MAX(plies, 0))
        node = ort_game_node(tree, node)->parent;
    while (ort_game_node(tree, node)->plies < plies && ort_game_node(tree, node)->child)
        node = ort_game_node(tree, node)->child;
    return node;
}

int ort_game_tree_find_end(const OrtGameTree *tree, int node)
{
    return ort_game_tree_seek(tree, node, G_MAXINT);
}

/* A variation that goes on from a line's end begins by repeating its last move. Once it is the
 * line, that move is left as a variation with nothing after it: it hands over its annotation. */
static void absorb_twin(OrtGameTree *tree, int node)
{
    OrtGameNode *at = ort_game_node(tree, node);
    OrtGameNode *twin = ort_game_node(tree, at->sibling);

    if (twin->child || !g_str_equal(at->ply.notation.text, twin->ply.notation.text) ||
        !ort_annotation_equal(&at->annotation, &(OrtAnnotation){0}))
        return;
    at->annotation = twin->annotation;
    twin->annotation = (OrtAnnotation){0};
    ort_game_tree_delete(tree, at->sibling);
}

void ort_game_tree_promote(OrtGameTree *tree, int node)
{
    int opening = ort_game_tree_find_branch(tree, node);
    int parent = ort_game_node(tree, opening)->parent;

    if (opening == ORT_ROOT_NODE)
        return;
    unlink_node(tree, opening);
    ort_game_node(tree, opening)->sibling = ort_game_node(tree, parent)->child;
    ort_game_node(tree, parent)->child = opening;
    settle_preface(tree, parent);
    absorb_twin(tree, opening);
}

void ort_game_tree_make_main_line(OrtGameTree *tree, int node)
{
    while ((node = ort_game_tree_find_branch(tree, node)) != ORT_ROOT_NODE)
        ort_game_tree_promote(tree, node);
}

void ort_game_tree_walk(const OrtGameTree *tree, OrtGame *game, int from, int to)
{
    g_autoptr(GPtrArray) ahead = g_ptr_array_new();

    while (from != to) {
        if (ort_game_node(tree, from)->plies > ort_game_node(tree, to)->plies) {
            from = ort_game_node(tree, from)->parent;
        } else {
            g_ptr_array_add(ahead, &ort_game_node(tree, to)->ply);
            to = ort_game_node(tree, to)->parent;
        }
    }
    if ((int)game->plies->len > ort_game_node(tree, from)->plies ||
        (game->ending && ahead->len > 0))
        ort_game_take_back(game, ort_game_node(tree, from)->plies);
    for (guint i = ahead->len; i-- > 0;)
        ort_game_repeat(game, g_ptr_array_index(ahead, i));
}

static void push(GArray *visits, OrtVisit visit)
{
    if (visit.node != ORT_ROOT_NODE)
        g_array_append_val(visits, visit);
}

GArray *ort_game_tree_list_visits(const OrtGameTree *tree, int node)
{
    GArray *visits = g_array_new(FALSE, FALSE, sizeof(OrtVisit));
    g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(OrtVisit));

    push(pending, (OrtVisit){ORT_VISIT_MOVE, ort_game_node(tree, node)->child});
    while (pending->len > 0) {
        OrtVisit visit = g_array_index(pending, OrtVisit, pending->len - 1);
        const OrtGameNode *at = ort_game_node(tree, visit.node);

        g_array_set_size(pending, pending->len - 1);
        push(visits, visit);
        if (visit.sort == ORT_VISIT_MOVE) {
            push(pending, (OrtVisit){ORT_VISIT_MOVE, at->child});
            push(pending, (OrtVisit){ORT_VISIT_OPEN, at->sibling});
        } else if (visit.sort == ORT_VISIT_OPEN) {
            push(visits, (OrtVisit){ORT_VISIT_MOVE, visit.node});
            push(pending, (OrtVisit){ORT_VISIT_OPEN, at->sibling});
            push(pending, (OrtVisit){ORT_VISIT_CLOSE, visit.node});
            push(pending, (OrtVisit){ORT_VISIT_MOVE, at->child});
        }
    }
    return visits;
}

GArray *ort_game_tree_list_lines(const OrtGameTree *tree)
{
    g_autoptr(GArray) visits = ort_game_tree_list_visits(tree, ORT_ROOT_NODE);
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(int));

    g_array_append_val(lines, (int){ORT_ROOT_NODE});
    for (guint i = 0; i < visits->len; i++)
        if (g_array_index(visits, OrtVisit, i).sort == ORT_VISIT_OPEN)
            g_array_append_val(lines, g_array_index(visits, OrtVisit, i).node);
    return lines;
}

int *ort_game_tree_number_lines(const OrtGameTree *tree, const GArray *lines)
{
    int *numbers = g_new0(int, tree->len);

    for (guint i = 1; i < lines->len; i++)
        for (int node = g_array_index(lines, int, i); node; node = ort_game_node(tree, node)->child)
            numbers[node] = (int)i;
    return numbers;
}

static gboolean are_alike(const OrtGameNode *a, const OrtGameNode *b)
{
    return g_str_equal(a->ply.notation.text, b->ply.notation.text) && a->extra == b->extra &&
           ort_annotation_equal(&a->annotation, &b->annotation) && !a->sibling == !b->sibling;
}

int ort_game_tree_count_shared(const OrtGameTree *a, const OrtGameTree *b, gboolean *whole)
{
    g_autoptr(GArray) first = ort_game_tree_list_visits(a, ORT_ROOT_NODE);
    g_autoptr(GArray) second = ort_game_tree_list_visits(b, ORT_ROOT_NODE);
    /* The main line's last move that has been reached, and the last that is known to be alike. */
    int reached = ORT_ROOT_NODE;
    int shared = 0;

    *whole = FALSE;
    if (!are_alike(ort_game_node(a, ORT_ROOT_NODE), ort_game_node(b, ORT_ROOT_NODE)))
        return -1;
    for (guint i = 0, depth = 0; i < MIN(first->len, second->len); i++) {
        OrtVisit one = g_array_index(first, OrtVisit, i);
        OrtVisit other = g_array_index(second, OrtVisit, i);
        if (one.sort != other.sort ||
            !are_alike(ort_game_node(a, one.node), ort_game_node(b, other.node)))
            return shared;
        reached = depth == 0 && one.sort == ORT_VISIT_MOVE ? one.node : reached;
        depth += (one.sort == ORT_VISIT_OPEN) - (one.sort == ORT_VISIT_CLOSE);
        if (depth == 0 && !ort_game_node(a, one.node)->sibling)
            shared = ort_game_node(a, reached)->plies;
    }
    *whole = first->len == second->len;
    return shared;
}
