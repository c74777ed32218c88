#include "kinds/chess/new-game.h"

#include "base/error.h"
#include "base/parse.h"
#include "document/call.h"
#include "kinds/chess/clock.h"
#include "kinds/chess/focus.h"
#include "kinds/chess/session.h"
#include "kinds/chess/settings.h"

/* The OrtRules, and then this. */
#define CHESS960 2

static const OrtChoice rules[] = {
    [ORT_RULES_ND] = {"nd", N_("Chess")},
    [ORT_RULES_RAUMSCHACH] = {"raumschach", N_("Raumschach, always 5 × 5 × 5")},
    [CHESS960] = {"chess960", N_("Chess960, always in 2D")},
    {NULL},
};
const OrtChoice ort_chess_dimensions[] = {
    {"2", N_("2 Dimensions"), "2 KP_2"}, {"3", N_("3 Dimensions"), "3 KP_3"},
    {"4", N_("4 Dimensions"), "4 KP_4"}, {"5", N_("5 Dimensions"), "5 KP_5"},
    {"6", N_("6 Dimensions"), "6 KP_6"}, {NULL},
};
/* By the computer's side, from ORT_NOBODY. */
static const OrtChoice seats[] = {{"both", N_("Both sides")},
                                  {"black", N_("Black, against the computer")},
                                  {"white", N_("White, against the computer")},
                                  {"neither", N_("Neither: computer against computer")},
                                  {NULL}};
static const OrtChoice clocks[] = {{"untimed", N_("None")},
                                   {"1+0", N_("1 minute")},
                                   {"3+2", N_("3 minutes, and 2 seconds a move")},
                                   {"5+3", N_("5 minutes, and 3 seconds a move")},
                                   {"10+5", N_("10 minutes, and 5 seconds a move")},
                                   {"15+10", N_("15 minutes, and 10 seconds a move")},
                                   {"30+20", N_("30 minutes, and 20 seconds a move")},
                                   {NULL}};

enum {
    RULES,
    DIMENSIONS,
    SEAT,
    STRENGTH,
    CLOCK,
    N_QUESTIONS
};

static const OrtQuestion questions[] = {
    [RULES] = {N_("Rules"), rules},   [DIMENSIONS] = {N_("Dimensions"), ort_chess_dimensions},
    [SEAT] = {N_("You play"), seats}, [STRENGTH] = {N_("Strength"), ort_chess_strengths},
    [CLOCK] = {N_("Clock"), clocks},  {NULL},
};

static void find_answers(OrtChess chess, int answers[N_QUESTIONS])
{
    const OrtPosition *position = ort_chess_game(chess)->position;
    g_autofree char *clock = ort_chess_format_clock(chess);

    answers[RULES] = position->castlers.chess960 ? CHESS960 : (int)position->board.rules;
    answers[DIMENSIONS] = position->board.n - ORT_CHESS_MIN_DIMENSIONS;
    answers[SEAT] = chess.session->computer - ORT_NOBODY;
    answers[STRENGTH] = chess.session->strength;
    answers[CLOCK] = MAX(ort_choice_find(clocks, clock), 0);
}

static void set_players(OrtScene *scene, int computer)
{
    OrtChessSession *session = ort_chess_of(scene).session;
    gboolean opposed = session->views[0].flipped != session->views[1].flipped;

    session->computer = computer;
    session->editing = session->analysing = session->paused = FALSE;
    session->selected = ORT_NO_SQUARE;
    if (!ort_chess_has_opponent(ort_chess_of(scene)))
        return;
    ort_chess_flip(scene, 0, computer == ORT_SIDE_WHITE);
    ort_chess_flip(scene, 1, (computer == ORT_SIDE_WHITE) != opposed);
}

void ort_chess_begin(OrtScene *scene, OrtCall *call, OrtPosition *start, int computer)
{
    OrtChess chess = ort_chess_of(scene);

    call->starts_document = ort_chess_holds_work(chess);
    ort_chess_restart(chess, start);
    ort_chess_set_clock(chess, clocks[0].value, NULL);
    ort_model_set_note(scene->model, NULL);
    set_players(scene, computer);
    ort_chess_focus_if_large(scene);
    ort_chess_focus(chess, start->kings[ORT_SIDE_WHITE]);
}

static OrtPosition *set_up(const OrtBoard *old, const int answers[N_QUESTIONS])
{
    if (answers[RULES] == CHESS960)
        return ort_position_new_chess960(g_random_int_range(0, ORT_CHESS960_STARTS));
    if (answers[RULES] == ORT_RULES_RAUMSCHACH)
        return ort_position_new_start(ORT_RAUMSCHACH_BOARD);
    return ort_position_new_start(ort_board_resize(old->rules == ORT_RULES_ND ? old : NULL,
                                                   answers[DIMENSIONS] + ORT_CHESS_MIN_DIMENSIONS));
}

static gboolean new_game(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtChess chess = ort_chess_of(scene);
    int answers[N_QUESTIONS];

    find_answers(chess, answers);
    if (!ort_call_answers(call, answers, error))
        return FALSE;
    ort_chess_begin(scene, call, set_up(&ort_chess_position(scene)->board, answers),
                    answers[SEAT] + ORT_NOBODY);
    ort_chess_set_clock(chess, clocks[answers[CLOCK]].value, NULL);
    chess.session->strength = answers[STRENGTH];
    return ort_call_done(call, _("Set up the start position"));
}

static char *get_new_game(const OrtScene *scene, const OrtCall *call)
{
    int answers[N_QUESTIONS];

    find_answers(ort_chess_of(scene), answers);
    return ort_value_answers(questions, answers);
}

static gboolean new_chess960(OrtScene *scene, OrtCall *call, GError **error)
{
    int number;

    if (!ort_parse_int(call->value, 0, ORT_CHESS960_STARTS - 1, &number, error))
        return FALSE;
    ort_chess_begin(scene, call, ort_position_new_chess960(number),
                    ort_chess_of(scene).session->computer);
    return ort_call_done(call, _("Set up the start position"));
}

static gboolean reset(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtChess chess = ort_chess_of(scene);
    OrtGameTree *tree = chess.model->tree;
    g_autofree char *opening = g_strdup(ort_node_annotation(tree, ORT_ROOT_NODE)->comment);

    while (ort_game_node(tree, ORT_ROOT_NODE)->child)
        ort_game_tree_delete(tree, ort_game_node(tree, ORT_ROOT_NODE)->child);
    ort_comment_replace(&ort_node_annotation(tree, ORT_ROOT_NODE)->comment, opening);
    ort_chess_show_edit(chess, ORT_ROOT_NODE);
    ort_game_take_back(chess.model->game, 0);
    ort_record_reopen(chess.model);
    return ort_call_done(call, _("Back at the game’s start"));
}

const OrtCommand ort_chess_new_game_commands[] = {
    {"reset", N_("Reset Scene"), .run = reset, .flags = ORT_CHESS_RESIZES, .menu = ORT_MENU_FILE},
    {"new-game", N_("New Game"), "n", "RULES,N,SIDE,STRENGTH,CLOCK", .run = new_game,
     .get = get_new_game, .flags = ORT_CHESS_RESIZES | ORT_COMMAND_OPTIONAL,
     .questions = questions},
    {"chess960", N_("Chess960 by Number"), .argument = "NUMBER", .run = new_chess960,
     .example = "518", .flags = ORT_CHESS_RESIZES, .submenu = ORT_CHESS_OTHER_STARTS},
    {NULL},
};
