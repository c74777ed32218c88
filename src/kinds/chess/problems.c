#include "kinds/chess/problems.h"

#include "base/error.h"
#include "base/json-parse.h"
#include "base/parse.h"
#include "document/call.h"
#include "document/scene-json.h"
#include "kinds/chess/focus.h"
#include "kinds/chess/kind.h"
#include "kinds/chess/new-game.h"
#include "lib/chess/fen.h"
#include "lib/chess/mate.h"

static JsonNode *load_problems(void)
{
    return ort_json_load_resource("chess-problems.json");
}

static int count_problems(JsonNode *problems)
{
    return (int)json_array_get_length(json_node_get_array(problems));
}

static OrtPosition *set_up(JsonNode *problems, int index, int *mate_in)
{
    JsonObject *problem = json_array_get_object_element(json_node_get_array(problems), index);

    *mate_in = (int)json_object_get_int_member(problem, "mate_in");
    return ort_fen_parse(
        json_object_get_string_member(problem, "position"),
        ort_board_resize(NULL, (int)json_object_get_int_member(problem, "dimensions")), FALSE,
        NULL);
}

static gboolean pose_problem(OrtScene *scene, OrtCall *call, GError **error)
{
    g_autoptr(JsonNode) problems = load_problems();
    OrtChess chess = ort_chess_of(scene);
    int number, mate_in;

    if (!ort_parse_int(call->value, 1, count_problems(problems), &number, error))
        return FALSE;
    ort_chess_begin(scene, call, set_up(problems, number - 1, &mate_in), ORT_SIDE_BLACK);
    chess.model->mate_in = mate_in;
    ort_chess_focus(chess, ort_chess_position(scene)->kings[ORT_SIDE_BLACK]);
    ort_call_done(call,
                  ngettext("Problem %d: White mates in %d move.",
                           "Problem %d: White mates in %d moves.", mate_in),
                  number, mate_in);
    ort_model_set_note(scene->model, call->note);
    return !call->starts_document || ort_call_done(call, _("Undo brings back your game"));
}

gboolean ort_chess_gallery(int index, OrtExhibit *exhibit)
{
    g_autoptr(JsonNode) problems = load_problems();
    int mate_in;

    if (index >= count_problems(problems))
        return FALSE;
    OrtPosition *start = set_up(problems, index, &mate_in);
    exhibit->picture = ort_scene_begin(&ort_chess_kind, ort_record_new(start));
    ort_chess_of(exhibit->picture).session->views[0].mode = ORT_CHESS_BOARD;
    ort_chess_of(exhibit->picture).session->views[0].slice = start->kings[ORT_SIDE_BLACK];
    ort_scene_set_stage(exhibit->picture);
    exhibit->title = g_strdup_printf(_("Problem %d"), index + 1);
    exhibit->description = g_strdup_printf(_("Mate in %d, in %dD"), mate_in, start->board.n);
    exhibit->line = g_strdup_printf("problem=%d", index + 1);
    return TRUE;
}

/* The attacker's, of those that the problem allows. */
static int count_moves_left(OrtChess chess)
{
    return chess.model->mate_in - (ort_chess_node(chess)->plies + 1) / 2;
}

gboolean ort_chess_must_defend(OrtChess chess)
{
    const OrtGame *game = ort_chess_game(chess);

    return chess.model->mate_in > 0 && game->position->turn != game->start->turn &&
           count_moves_left(chess) >= 0;
}

gboolean ort_chess_defend(OrtChess chess, GCancellable *cancellable, OrtMove *defence)
{
    const OrtGame *game = ort_chess_game(chess);

    return ort_problem_defend(
        &(OrtProblem){game->position, game->hashes, count_moves_left(chess), cancellable}, defence);
}

void ort_chess_answer_solver(OrtChess chess, gboolean escapes)
{
    OrtGameNode *defence = ort_chess_node(chess);
    int left = count_moves_left(chess);
    g_autofree char *answer =
        escapes ? g_strdup_printf(
                      _("That does not mate in time: %s holds. Undo, and try another move."),
                      defence->ply.brief.text)
                : g_strdup_printf(
                      ngettext("Right! Now mate in %d move.", "Right! Now mate in %d moves.", left),
                      left);

    ort_annotation_set_verdict(ort_node_annotation(chess.model->tree, defence->parent),
                               escapes ? ORT_GLYPH_MISTAKE : ORT_GLYPH_GOOD);
    ort_comment_set_words(&defence->annotation.comment, answer);
}

gboolean ort_chess_is_solved(const OrtScene *scene)
{
    OrtChess chess = ort_chess_of(scene);

    return ort_chess_game(chess)->status == ORT_STATUS_CHECKMATE && ort_chess_must_defend(chess);
}

const OrtCommand ort_chess_problem_commands[] = {
    {"problem", N_("Problem by Number"), .argument = "NUMBER", .run = pose_problem, .example = "5",
     .flags = ORT_CHESS_RESIZES, .submenu = ORT_CHESS_OTHER_STARTS},
    {NULL},
};
