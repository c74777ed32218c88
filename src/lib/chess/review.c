#include "lib/chess/review.h"

#include <math.h>
#include <stdlib.h>

/* The chances that a move must give away to be so called. */
#define INACCURACY 0.1
#define MISTAKE 0.2
#define BLUNDER 0.3
/* The lead, in hundredths of a pawn, that gives three quarters of the winning chances. With more
 * axes it takes more. */
#define FLAT_WINNING_LEAD 540.0
#define DEEP_WINNING_LEAD 1000.0
#define BETTER_PLIES 3
#define TABLE_MIB 32

OrtEvaluation ort_evaluation_of(const OrtBestLine *line, OrtSide turn)
{
    return (OrtEvaluation){ort_forward(turn) * line->score, ort_forward(turn) * line->mate};
}

static OrtNotation format_with(OrtEvaluation evaluation, const char *plus, const char *minus)
{
    int score = abs(evaluation.score);
    OrtNotation name;

    if (evaluation.mate || score == ORT_MATE)
        g_snprintf(name.text, sizeof name.text, "#%s%d", evaluation.mate < 0 ? minus : "",
                   abs(evaluation.mate));
    else
        g_snprintf(name.text, sizeof name.text, "%s%d.%02d",
                   evaluation.score < 0   ? minus
                   : evaluation.score > 0 ? plus
                                          : "",
                   score / 100, score % 100);
    return name;
}

OrtNotation ort_evaluation_format(OrtEvaluation evaluation)
{
    return format_with(evaluation, "+", "−");
}

double ort_evaluation_chances(OrtEvaluation evaluation, int n)
{
    return tanh(evaluation.score / (n == 2 ? FLAT_WINNING_LEAD : DEEP_WINNING_LEAD));
}

/* Where the best move was the one played, the next position's search has seen further. */
static void back_up_score(OrtBestLine *line, const OrtPly *played)
{
    const OrtBestLine *next = line + 1;

    if (played->man && ort_move_equal(line->moves[0], played->move) && next->length > 0 &&
        !line->mate && !next->mate)
        line->score = -next->score;
}

GArray *ort_review_search(const OrtGame *game, OrtSearchLimits limits)
{
    GArray *lines = g_array_new(FALSE, TRUE, sizeof(OrtBestLine));
    g_autoptr(OrtGame) earlier = ort_game_copy(game);
    g_autoptr(OrtTranspositions) table = NULL;
    OrtProgress *progress = g_steal_pointer(&limits.progress);

    g_array_set_size(lines, game->plies->len + 1);
    /* From the end, so that what was learnt of the later positions helps with the earlier. */
    for (guint i = lines->len; i-- > 0 && !g_cancellable_is_cancelled(limits.cancellable);) {
        if (i == game->plies->len || !ort_game_ply(game, i)->man) {
            ort_transpositions_free(table);
            limits.table = table = ort_transpositions_new(TABLE_MIB);
        }
        ort_game_take_back(earlier, i);
        if (ort_game_is_open(earlier) || (i < game->plies->len && earlier->legal_moves->len > 0))
            g_array_index(lines, OrtBestLine, i) =
                ort_search(earlier->position, earlier->hashes, &limits).lines[0];
        if (i < game->plies->len)
            back_up_score(&g_array_index(lines, OrtBestLine, i), ort_game_ply(game, i));
        if (progress)
            ort_progress_add(progress, 1.0 / lines->len);
    }
    return lines;
}

static gboolean is_mate(const OrtPly *ply)
{
    return g_str_has_suffix(ply->notation.text, "#");
}

gboolean ort_review_get_evaluation(const OrtGameTree *tree, int node, OrtEvaluation *evaluation)
{
    const OrtGameNode *at = ort_game_node(tree, node);
    g_autofree char *text = ort_comment_dup_command(at->annotation.comment, "eval");
    double number = text ? g_ascii_strtod(text + (*text == '#'), NULL) : NAN;

    if (is_mate(&at->ply)) {
        *evaluation = (OrtEvaluation){ort_forward(ort_man_side(at->ply.man)) * ORT_MATE};
        return TRUE;
    }
    if (!text || !(fabs(number) < ORT_MATE / 100.0))
        return FALSE;
    *evaluation = *text == '#' ? (OrtEvaluation){(int)copysign(ORT_MATE, number), (int)number}
                               : (OrtEvaluation){(int)lround(100 * number)};
    return TRUE;
}

double ort_review_get_loss(const OrtGameTree *tree, int node)
{
    const OrtGameNode *at = ort_game_node(tree, node);
    OrtEvaluation before, after;

    if (!at->ply.man || !ort_review_get_evaluation(tree, at->parent, &before) ||
        !ort_review_get_evaluation(tree, node, &after))
        return 0;
    return fmax(
        ort_forward(ort_man_side(at->ply.man)) *
            (ort_evaluation_chances(before, at->ply.n) - ort_evaluation_chances(after, at->ply.n)),
        0);
}

int ort_review_find_better(const OrtGameTree *tree, int node)
{
    g_autofree char *text =
        ort_comment_dup_command(ort_node_annotation(tree, node)->comment, "best");
    OrtPly ply;

    if (!text || node == ORT_ROOT_NODE)
        return ORT_ROOT_NODE;
    g_strlcpy(ply.notation.text, text, sizeof ply.notation.text);
    return ort_game_tree_find(tree, ort_game_node(tree, node)->parent, &ply);
}

/* Adds the start of a line to the node at which the game stands, and returns its first node. */
static int add_line(OrtGameTree *tree, OrtGame *game, int parent, const OrtBestLine *line)
{
    guint plies = game->plies->len;
    int node = parent;

    for (int i = 0; i < MIN(line->length, BETTER_PLIES) && plies + i < ORT_CHESS_MAX_PLIES; i++) {
        ort_game_make(game, line->moves[i]);
        const OrtPly *ply = ort_game_ply(game, plies + i);
        int next = ort_game_tree_find(tree, node, ply);
        next = next ? next : ort_game_tree_add(tree, node, ply, NULL);
        if (next < 0)
            break;
        node = next;
    }
    ort_game_take_back(game, plies);
    return ort_game_tree_seek(tree, node, (int)plies + 1);
}

static int name_loss(double loss)
{
    if (loss >= MISTAKE)
        return loss >= BLUNDER ? ORT_GLYPH_BLUNDER : ORT_GLYPH_MISTAKE;
    return loss >= INACCURACY ? ORT_GLYPH_DUBIOUS : 0;
}

static double find_loss(const OrtGameTree *tree, int node, const GArray *lines)
{
    const OrtGameNode *at = ort_game_node(tree, node);
    const OrtBestLine *best = &g_array_index(lines, OrtBestLine, at->plies - 1);

    return best->length == 0 || ort_move_equal(best->moves[0], at->ply.move)
               ? 0
               : ort_review_get_loss(tree, node);
}

/* The game stands before the move. A glyph that no review gave stays as it is. */
static void judge_move(OrtGameTree *tree, OrtGame *game, int node, const GArray *lines,
                       double worst)
{
    double loss = find_loss(tree, node, lines);
    OrtAnnotation *annotation = ort_node_annotation(tree, node);

    if (!ort_annotation_get_verdict(annotation) ||
        (ort_annotation_is_reproach(annotation) && ort_review_find_better(tree, node)))
        ort_annotation_set_verdict(annotation, name_loss(loss));
    ort_comment_set_command(&annotation->comment, "best", NULL);
    if (loss == 0 || loss < MIN(worst, INACCURACY))
        return;
    int better = add_line(tree, game, ort_game_node(tree, node)->parent,
                          &g_array_index(lines, OrtBestLine, game->plies->len));
    if (better != node)
        ort_comment_set_command(&ort_node_annotation(tree, node)->comment, "best",
                                ort_game_node(tree, better)->ply.notation.text);
}

void ort_review_annotate(OrtRecord *record, const GArray *lines)
{
    OrtGameTree *tree = record->tree;
    g_autoptr(OrtGame) game = ort_game_copy(record->game);
    OrtSide turn = game->start->turn;
    /* Each side's worst move is shown its better, even if it is no inaccuracy. */
    double worst[2] = {0, 0};

    for (int i = 0, node = ORT_ROOT_NODE; i < (int)lines->len;
         i++, node = ort_game_node(tree, node)->child) {
        const OrtPly *ply = &ort_game_node(tree, node)->ply;
        turn = ply->man ? !ort_man_side(ply->man) : turn;
        OrtEvaluation evaluation = ort_evaluation_of(&g_array_index(lines, OrtBestLine, i), turn);
        if (!is_mate(ply))
            ort_comment_set_command(&ort_node_annotation(tree, node)->comment, "eval",
                                    format_with(evaluation, "", "-").text);
        if (ply->man)
            worst[!turn] = fmax(worst[!turn], find_loss(tree, node, lines));
    }
    for (int node = record->end; node != ORT_ROOT_NODE; node = ort_game_node(tree, node)->parent) {
        OrtMan man = ort_game_node(tree, node)->ply.man;
        ort_game_take_back(game, ort_game_node(tree, node)->plies - 1);
        if (man)
            judge_move(tree, game, node, lines, worst[ort_man_side(man)]);
    }
}
