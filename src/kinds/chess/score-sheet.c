#include "kinds/chess/score-sheet.h"

#include <math.h>

#include "base/arrays.h"
#include "base/error.h"
#include "base/text.h"
#include "lib/chess/review.h"

/* The score that fills the chart. */
#define TOP_SCORE 70
#define DEEPEST_INDENT 6

static void add_comment(GArray *rows, const char *comment, int node, int depth)
{
    g_autofree char *words = comment ? ort_comment_dup_words(comment) : NULL;

    if (words)
        g_array_append_vals(rows, &(OrtScoreRow){{node}, comment, depth}, 1);
}

static GArray *list_rows(const OrtGameTree *tree)
{
    g_autoptr(GArray) visits = ort_game_tree_list_visits(tree, ORT_ROOT_NODE);
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(OrtScoreRow));
    /* How many rows there were when the last gained White's move, if nothing has come since. */
    guint awaiting_black = 0;
    int depth = 0;

    add_comment(rows, ort_node_annotation(tree, ORT_ROOT_NODE)->comment, ORT_ROOT_NODE, 0);
    for (guint i = 0; i < visits->len; i++) {
        OrtVisit visit = g_array_index(visits, OrtVisit, i);
        const OrtGameNode *node = ort_game_node(tree, visit.node);
        OrtSide side = ort_man_side(node->ply.man);

        if (visit.sort != ORT_VISIT_MOVE) {
            depth += visit.sort == ORT_VISIT_OPEN ? 1 : -1;
            awaiting_black = 0;
            continue;
        }
        add_comment(rows, node->annotation.preface, visit.node, depth);
        if (side == ORT_SIDE_WHITE || !awaiting_black || awaiting_black != rows->len)
            g_array_append_vals(
                rows,
                &(OrtScoreRow){.depth = depth,
                               .opens = ort_game_node(tree, node->parent)->child != visit.node},
                1);
        g_array_index(rows, OrtScoreRow, rows->len - 1).nodes[side] = visit.node;
        awaiting_black = side == ORT_SIDE_WHITE && node->ply.man ? rows->len : 0;
        add_comment(rows, node->annotation.comment, visit.node, depth);
    }
    return rows;
}

static gboolean is_mistake(const OrtGameTree *tree, int node)
{
    return ort_review_find_better(tree, node) ||
           (ort_annotation_is_reproach(ort_node_annotation(tree, node)) &&
            ort_review_get_loss(tree, node) > 0);
}

/* White's, and then Black's; each side's worst first. */
static int compare_mistakes(gconstpointer first, gconstpointer second, gpointer tree)
{
    int a = *(const int *)first;
    int b = *(const int *)second;
    int sides = (int)ort_man_side(ort_game_node(tree, a)->ply.man) -
                (int)ort_man_side(ort_game_node(tree, b)->ply.man);
    double losses = ort_review_get_loss(tree, b) - ort_review_get_loss(tree, a);

    return sides ? sides : (losses > 0) - (losses < 0);
}

void ort_chess_list_moves(OrtChess chess)
{
    OrtGameTree *tree = chess.model->tree;
    GArray *main_line = g_array_new(FALSE, FALSE, sizeof(int));
    GArray *mistakes = g_array_new(FALSE, FALSE, sizeof(int));
    int node = ORT_ROOT_NODE;

    do {
        g_array_append_val(main_line, node);
        if (is_mistake(tree, node))
            g_array_append_val(mistakes, node);
    } while ((node = ort_game_node(tree, node)->child));
    g_array_sort_with_data(mistakes, compare_mistakes, tree);
    ort_array_replace(&chess.derived->main_line, main_line);
    ort_array_replace(&chess.derived->mistakes, mistakes);
    ort_array_replace(&chess.derived->score_sheet, list_rows(tree));
}

static char *name_with_glyphs(const OrtGameNode *node)
{
    GString *text = g_string_new(node->ply.brief.text);
    int verdict = ort_annotation_get_verdict(&node->annotation);

    g_string_append(text, verdict ? ort_glyph_format(verdict).text : "");
    for (const guint8 *glyph = node->annotation.glyphs; *glyph; glyph++)
        if (*glyph != verdict)
            g_string_append_printf(text, " %s", ort_glyph_format(*glyph).text);
    return g_string_free(text, FALSE);
}

char *ort_node_describe(const OrtGameNode *node)
{
    g_autofree char *name = name_with_glyphs(node);

    if (!node->ply.man)
        return g_steal_pointer(&name);
    return g_strdup_printf("%d%s %s", node->ply.move_number,
                           ort_man_side(node->ply.man) == ORT_SIDE_WHITE ? "." : "…", name);
}

OrtColour ort_glyph_colour(int glyph)
{
    static const OrtColour colours[] = {
        [ORT_GLYPH_GOOD] = 0x1f9d55ff,        [ORT_GLYPH_MISTAKE] = 0xd97706ff,
        [ORT_GLYPH_BRILLIANT] = 0x0d9488ff,   [ORT_GLYPH_BLUNDER] = 0xe5303dff,
        [ORT_GLYPH_INTERESTING] = 0xb14fd8ff, [ORT_GLYPH_DUBIOUS] = 0x2b8fd9ff};

    return colours[glyph];
}

guint ort_count_score_rows(const OrtScene *scene)
{
    return ort_chess_of(scene).derived->score_sheet->len;
}

void ort_fill_score_row(const OrtScene *scene, guint index, OrtRow *row)
{
    OrtChess chess = ort_chess_of(scene);
    const OrtScoreRow *moves = &g_array_index(chess.derived->score_sheet, OrtScoreRow, index);

    row->depth = MIN(moves->depth, DEEPEST_INDENT);
    if (moves->comment) {
        row->title = g_strdup("");
        row->detail = ort_comment_dup_words(moves->comment);
        row->pick = ort_pick(ORT_CHESS_PICK_NODE, moves->nodes[0]);
        return;
    }
    row->title = g_strdup_printf(
        "%s%d%s", moves->opens ? "↳ " : "",
        ort_game_node(chess.model->tree, moves->nodes[!moves->nodes[0]])->ply.move_number,
        moves->nodes[ORT_SIDE_WHITE] ? "." : "…");
    for (int side = 0; side < 2; side++) {
        const OrtGameNode *node = ort_game_node(chess.model->tree, moves->nodes[side]);
        if (moves->nodes[side])
            row->cells[side] = (OrtRowCell){
                .text = name_with_glyphs(node),
                .pick = ort_pick(ORT_CHESS_PICK_NODE, moves->nodes[side]),
                .colour = ort_glyph_colour(ort_annotation_get_verdict(&node->annotation)),
                .selected = moves->nodes[side] == chess.derived->node};
    }
}

int ort_find_score_row(const OrtScene *scene)
{
    const OrtChessDerived *derived = ort_chess_of(scene).derived;

    for (guint i = 0; i < derived->score_sheet->len && derived->node != ORT_ROOT_NODE; i++) {
        const OrtScoreRow *row = &g_array_index(derived->score_sheet, OrtScoreRow, i);
        if (!row->comment && (row->nodes[0] == derived->node || row->nodes[1] == derived->node))
            return (int)i;
    }
    return derived->score_sheet->len > 0 ? 0 : -1;
}

guint ort_count_complexities(const OrtScene *scene)
{
    const OrtGame *game = ort_chess_of(scene).model->game;

    return game->start->board.rules == ORT_RULES_ND ? game->plies->len : 0;
}

static char *explain_score(const OrtPly *ply)
{
    static const char *const names[ORT_N_TERMS] = {
        [ORT_TERM_WEIGHT] = N_("piece"),      [ORT_TERM_CAPTURE] = N_("capture"),
        [ORT_TERM_DISTANCE] = N_("distance"), [ORT_TERM_AXES] = N_("axes"),
        [ORT_TERM_HIGHER] = N_("higher"),     [ORT_TERM_PAIRS] = N_("pairs"),
    };
    GString *text = g_string_new(NULL);
    double terms[ORT_N_TERMS];

    g_string_printf(text,
                    "%.1f =", ort_move_score(ply->man, ply->move, ply->undo.captured != 0, terms));
    for (int i = 0; i < ORT_N_TERMS; i++)
        if (terms[i] != 0)
            g_string_append_printf(text, "%s %s %s", i ? " +" : "", _(names[i]),
                                   ort_number_brief(terms[i], 2).text);
    return g_string_free(text, FALSE);
}

void ort_fill_complexity(const OrtScene *scene, guint index, OrtRow *row)
{
    OrtChess chess = ort_chess_of(scene);
    int id = g_array_index(chess.derived->main_line, int, index + 1);
    const OrtGameNode *node = ort_game_node(chess.model->tree, id);

    row->title = ort_node_describe(node);
    row->detail = node->ply.man ? explain_score(&node->ply) : g_strdup(_("switch of dimensions"));
    row->pick = ort_pick(ORT_CHESS_PICK_NODE, id);
    row->selected = id == chess.derived->node;
    row->value = ort_forward(ort_man_side(node->ply.man)) * fmin(node->ply.score / TOP_SCORE, 1);
}
