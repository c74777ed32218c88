#include "kinds/chess/findings.h"

#include "base/error.h"
#include "kinds/chess/score-sheet.h"
#include "lib/chess/review.h"

guint ort_count_best_lines(const OrtScene *scene)
{
    const OrtChessAnalysis *analysis = ort_chess_of(scene).derived->analysis;

    return analysis ? analysis->result.n_lines : 0;
}

void ort_fill_best_line(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtChessAnalysis *analysis = ort_chess_of(scene).derived->analysis;

    row->title = g_strdup(ort_evaluation_format(ort_evaluation_of(&analysis->result.lines[index],
                                                                  ort_chess_position(scene)->turn))
                              .text);
    row->detail = g_strdup(analysis->texts[index]);
    row->pick = ort_pick(ORT_CHESS_PICK_LINE, (int)index);
}

guint ort_count_depths(const OrtScene *scene)
{
    return ort_count_best_lines(scene) > 0;
}

void ort_fill_depth(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtChessAnalysis *analysis = ort_chess_of(scene).derived->analysis;
    gboolean deepens = !analysis->finished && ort_chess_of(scene).session->analysing;

    row->title = g_strdup_printf(deepens ? _("Depth %d…") : _("Depth %d"), analysis->result.depth);
}

guint ort_count_evaluations(const OrtScene *scene)
{
    OrtChess chess = ort_chess_of(scene);
    const GArray *nodes = chess.derived->main_line;
    OrtEvaluation evaluation;

    return nodes->len > 1 && ort_review_get_evaluation(chess.model->tree,
                                                       g_array_index(nodes, int, 1), &evaluation)
               ? nodes->len
               : 0;
}

void ort_fill_evaluation(const OrtScene *scene, guint index, OrtRow *row)
{
    OrtChess chess = ort_chess_of(scene);
    int id = g_array_index(chess.derived->main_line, int, index);
    const OrtGameNode *node = ort_game_node(chess.model->tree, id);
    OrtEvaluation evaluation;

    row->title = id == ORT_ROOT_NODE ? g_strdup(_("The start")) : ort_node_describe(node);
    row->pick = ort_pick(ORT_CHESS_PICK_NODE, id);
    row->colour = ort_glyph_colour(ort_annotation_get_verdict(&node->annotation));
    row->selected = id == chess.derived->node;
    if (!ort_review_get_evaluation(chess.model->tree, id, &evaluation))
        return;
    row->detail = g_strdup(ort_evaluation_format(evaluation).text);
    row->value =
        ort_evaluation_chances(evaluation, id ? node->ply.n : chess.model->game->start->board.n);
}

guint ort_count_mistakes(const OrtScene *scene, OrtSide side)
{
    OrtChess chess = ort_chess_of(scene);
    guint count = 0;

    for (guint i = 0; i < chess.derived->mistakes->len; i++)
        count += ort_man_side(ort_game_node(chess.model->tree,
                                            g_array_index(chess.derived->mistakes, int, i))
                                  ->ply.man) == side;
    return count;
}

static const char *name_verdict(int glyph)
{
    if (glyph == ORT_GLYPH_BLUNDER)
        return _("Blunder");
    if (glyph == ORT_GLYPH_MISTAKE)
        return _("Mistake");
    return glyph == ORT_GLYPH_DUBIOUS ? _("Inaccuracy") : _("Small slip");
}

char *ort_describe_mistake(const OrtGameTree *tree, int node)
{
    int better = ort_review_find_better(tree, node);

    if (!better)
        return NULL;
    const OrtPly *ply = &ort_game_node(tree, better)->ply;
    const char *verdict = name_verdict(ort_annotation_get_verdict(ort_node_annotation(tree, node)));
    /* Few know the hyperpieces by their letters. */
    return ort_role_is_hyper(ort_man_role(ply->man))
               ? g_strdup_printf(_("%s. %s (%s) was better."), verdict, ply->brief.text,
                                 ort_man_name(ply->man))
               : g_strdup_printf(_("%s. %s was better."), verdict, ply->brief.text);
}

void ort_fill_mistake(const OrtScene *scene, OrtSide side, guint index, OrtRow *row)
{
    OrtChess chess = ort_chess_of(scene);
    guint skipped = side == ORT_SIDE_BLACK ? ort_count_mistakes(scene, ORT_SIDE_WHITE) : 0;
    int id = g_array_index(chess.derived->mistakes, int, skipped + index);
    const OrtGameNode *node = ort_game_node(chess.model->tree, id);
    int verdict = ort_annotation_get_verdict(&node->annotation);

    row->title = ort_node_describe(node);
    row->detail = ort_describe_mistake(chess.model->tree, id);
    row->detail = row->detail ? row->detail : g_strdup(name_verdict(verdict));
    row->colour = ort_glyph_colour(verdict);
    row->pick = ort_pick(ORT_CHESS_PICK_NODE, id);
    row->selected = id == chess.derived->node;
}

guint ort_count_keys(const OrtScene *scene)
{
    const GArray *keys = ort_chess_of(scene).derived->keys;

    return keys ? MAX(keys->len, 1) : 0;
}

void ort_fill_key(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtChessDerived *derived = ort_chess_of(scene).derived;

    if (derived->keys->len == 0) {
        row->title = g_strdup_printf(_("No move forces mate in %d"), derived->keys_mate_in);
        return;
    }
    row->title = g_strdup(
        ort_move_format(ort_chess_position(scene), g_array_index(derived->keys, OrtMove, index))
            .text);
    row->detail = g_strdup_printf(derived->keys->len == 1 ? _("the only mate in %d")
                                                          : _("mates in %d or fewer"),
                                  derived->keys_mate_in);
    row->pick = ort_pick(ORT_CHESS_PICK_KEY, (int)index);
}
