#include "kinds/chess/play-commands.h"

#include <string.h>

#include "base/error.h"
#include "base/parse.h"
#include "document/call.h"
#include "kinds/chess/derived.h"
#include "kinds/chess/edit-commands.h"
#include "kinds/chess/formats.h"
#include "kinds/chess/report.h"
#include "kinds/chess/session.h"
#include "kinds/chess/settings.h"
#include "lib/chess/search.h"

/* The move that the game itself made next only steps forward. */
static gboolean play_on(OrtChess chess, const char *text, GError **error)
{
    g_autoptr(OrtGame) game = ort_game_copy(ort_chess_game(chess));

    if (!ort_game_play(game, text, FALSE, error))
        return FALSE;
    if (ort_chess_looks_back(chess) && ort_game_count_shared_plies(game, chess.model->game) >
                                           (int)ort_chess_game(chess)->plies->len) {
        ort_chess_show(chess, game->plies->len);
        ort_chess_replay(chess);
        return TRUE;
    }
    ort_chess_branch(chess);
    ort_game_free(chess.model->game);
    chess.model->game = g_steal_pointer(&game);
    return TRUE;
}

gboolean ort_chess_play(OrtScene *scene, OrtCall *call, const char *text, GError **error)
{
    OrtChess chess = ort_chess_of(scene);
    guint before = ort_chess_game(chess)->plies->len;

    if (!play_on(chess, text, error))
        return FALSE;
    chess.session->selected = ORT_NO_SQUARE;

    const OrtPly *ply = ort_chess_recent(chess, 0);
    if (ort_chess_game(chess)->plies->len == before || ply->score == 0)
        return ort_call_done(call, _("Played %s"),
                             ort_chess_game(chess)->plies->len == before ? text
                                                                         : ply->notation.text);
    return ort_call_done(call, _("Played %s, scoring %.1f"), ply->notation.text, ply->score);
}

static gboolean play(OrtScene *scene, OrtCall *call, GError **error)
{
    return ort_chess_play(scene, call, call->value, error);
}

static gboolean offer_promotion(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtChess chess = ort_chess_of(scene);
    OrtMove move;

    if (!ort_move_interpret(ort_chess_game(chess)->position, ort_chess_game(chess)->legal_moves,
                            call->value, &move, error))
        return FALSE;
    const OrtMove *found = ort_game_find_move(ort_chess_game(chess), move.from, move.to);
    if (!found || !found->promotion || !ort_game_is_open(ort_chess_game(chess)))
        return ort_fail(error, _("%s is not a legal promotion"), call->value);
    chess.session->selected = move.from;
    chess.session->marks = (OrtChessMarks){.promoting = {move.from, move.to, ORT_QUEEN}};
    return ort_call_done(call, _("Choose what the pawn becomes"));
}

/* A promotion that is typed without its piece opens the chooser. */
static void ask_for_piece(OrtScene *scene, const OrtCall *call)
{
    g_auto(OrtCall) offer = {call->command, .value = g_strdup(call->value)};
    OrtChess chess = ort_chess_of(scene);
    OrtSquare selected = chess.session->selected;

    if (offer.value)
        offer_promotion(scene, &offer, NULL);
    /* A refusal changes nothing that is saved. */
    chess.session->selected = selected;
}

static const OrtChoice steps[] = {{"first", N_("To the Start"), "bracketleft"},
                                  {"previous", N_("Back"), "comma Page_Up"},
                                  {"next", N_("Forward"), "period Page_Down"},
                                  {"last", N_("To the End"), "bracketright End"},
                                  {NULL}};

static gboolean go_to(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtChess chess = ort_chess_of(scene);
    int now = (int)ort_chess_game(chess)->plies->len;
    int last = (int)chess.model->game->plies->len;
    int count;

    if (ort_call_choice(call, &count, NULL))
        count = (int[]){0, MAX(now - 1, 0), MIN(now + 1, last), last}[count];
    else if (!ort_parse_int(call->value, 0, last, &count, error))
        return FALSE;
    ort_chess_show(chess, count);
    chess.session->selected = ORT_NO_SQUARE;
    return count == last ||
           ort_call_done(call,
                         ngettext("After %d of %d ply; a move plays on from here",
                                  "After %d of %d plies; a move plays on from here", last),
                         count, last);
}

static gboolean switch_to(OrtScene *scene, OrtCall *call, int n, GError **error)
{
    OrtChess chess = ort_chess_of(scene);
    OrtGame *game = ort_chess_game(chess);
    gboolean grows_bare = n > game->position->board.n && !chess.session->reserve;

    ort_call_done(call, ngettext("%d dimension", "%d dimensions", n), n);
    if (n == game->position->board.n)
        return TRUE;
    /* In the editor a switch is an edit, unless the rules would only set up another start. */
    if (!chess.session->editing || (ort_game_is_untouched(game) && !grows_bare)) {
        ort_chess_branch(chess);
        return ort_game_switch(game, n, error);
    }
    OrtPosition *position =
        ort_position_switch(game->position, n, chess.session->reserve && !game->had_reserve, error);
    return position && ort_chess_finish_edit(scene, call, position);
}

/* An axis's switch has that axis as its detail. */
static gboolean find_dimensions(const OrtScene *scene, const OrtCall *call, int *n, GError **error)
{
    int now = ort_chess_position(scene)->board.n;
    int axis = call->command->detail;

    if (axis == 0)
        return ort_parse_int(call->value, ORT_CHESS_MIN_DIMENSIONS, ORT_CHESS_MAX_DIMENSIONS, n,
                             error);
    *n = ort_call_is_on(call) ? MAX(now, axis + 1) : MIN(now, axis);
    return TRUE;
}

static gboolean set_dimensions(OrtScene *scene, OrtCall *call, GError **error)
{
    int n;
    return find_dimensions(scene, call, &n, error) && switch_to(scene, call, n, error);
}

static void mark_refusal(OrtScene *scene, const OrtCall *call)
{
    int n;
    ort_chess_of(scene).session->marks.refused = find_dimensions(scene, call, &n, NULL) ? n : 0;
}

static char *get_dimensions(const OrtScene *scene, const OrtCall *call)
{
    int n = ort_chess_position(scene)->board.n;
    return call->command->detail ? ort_value_switch(call->command->detail < n)
                                 : ort_value_number(n);
}

static gboolean reset(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtChess chess = ort_chess_of(scene);

    OrtGame *game = ort_chess_game(chess);

    ort_game_restart(game, ort_position_copy(game->start, game->start->board));
    ort_chess_branch(chess);
    return ort_call_done(call, _("Back at the game’s start"));
}

static const OrtChoice rules[] = {
    {"nd", N_("N-dimensional chess")}, {"raumschach", N_("Raumschach, always 5 × 5 × 5")}, {NULL}};
static const OrtChoice dimensions[] = {
    {"2", N_("2 Dimensions"), "2 KP_2"}, {"3", N_("3 Dimensions"), "3 KP_3"},
    {"4", N_("4 Dimensions"), "4 KP_4"}, {"5", N_("5 Dimensions"), "5 KP_5"},
    {"6", N_("6 Dimensions"), "6 KP_6"}, {NULL},
};
/* By the computer's side, from ORT_NOBODY. */
static const OrtChoice seats[] = {{"both", N_("Both sides")},
                                  {"black", N_("Black, against the computer")},
                                  {"white", N_("White, against the computer")},
                                  {NULL}};

enum {
    RULES,
    DIMENSIONS,
    SEAT,
    STRENGTH,
    N_QUESTIONS
};

static const OrtQuestion questions[] = {{N_("Rules"), rules},
                                        {N_("Dimensions"), dimensions},
                                        {N_("You play"), seats},
                                        {N_("Strength"), ort_chess_strengths},
                                        {NULL}};

static void find_answers(OrtChess chess, int answers[N_QUESTIONS])
{
    answers[RULES] = ort_chess_game(chess)->position->board.rules;
    answers[DIMENSIONS] = ort_chess_game(chess)->position->board.n - ORT_CHESS_MIN_DIMENSIONS;
    answers[SEAT] = chess.session->computer - ORT_NOBODY;
    answers[STRENGTH] = chess.session->strength;
}

static gboolean holds_work(OrtChess chess)
{
    return !ort_game_is_untouched(chess.model->game) || chess.model->tags->len > 0;
}

static gboolean new_game(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtChess chess = ort_chess_of(scene);
    const OrtBoard *old = &ort_chess_game(chess)->position->board;
    int answers[N_QUESTIONS];

    find_answers(chess, answers);
    if (!ort_call_answers(call, answers, error))
        return FALSE;
    call->starts_document = holds_work(chess);
    OrtBoard board = ort_board_resize(old->rules == ORT_RULES_ND ? old : NULL,
                                      answers[DIMENSIONS] + ORT_CHESS_MIN_DIMENSIONS);
    ort_chess_restart(chess, ort_position_new_start(
                                 answers[RULES] == ORT_RULES_ND ? board : ORT_RAUMSCHACH_BOARD));
    ort_model_set_note(scene->model, NULL);
    chess.session->computer = answers[SEAT] + ORT_NOBODY;
    chess.session->strength = answers[STRENGTH];
    chess.session->editing = FALSE;
    chess.session->selected = ORT_NO_SQUARE;
    if (chess.session->computer != ORT_NOBODY)
        for (int camera = 0; camera < ORT_N_CAMERAS; camera++)
            ort_chess_flip(scene, camera, camera == chess.session->computer);
    return ort_call_done(call, _("Set up the start position"));
}

static char *get_new_game(const OrtScene *scene, const OrtCall *call)
{
    int answers[N_QUESTIONS];

    find_answers(ort_chess_of(scene), answers);
    return ort_value_answers(questions, answers);
}

static gboolean end_game(OrtScene *scene, OrtCall *call, OrtEnding ending, GError **error)
{
    OrtChess chess = ort_chess_of(scene);

    if (ort_chess_looks_back(chess))
        return ort_fail(error, _("First go to the end of the game, or play on from here"));
    if (!ort_game_is_open(ort_chess_game(chess)))
        return ort_fail(error, _("No game is under way"));
    ort_chess_branch(chess);
    ort_game_end(ort_chess_game(chess), ending);
    call->note = ort_game_describe(ort_chess_game(chess));
    return TRUE;
}

/* Against the computer it is the user who resigns, whoever is to move. */
static gboolean resign(OrtScene *scene, OrtCall *call, GError **error)
{
    int computer = ort_chess_of(scene).session->computer;
    OrtSide side = computer == ORT_NOBODY ? ort_chess_position(scene)->turn : (OrtSide)!computer;

    return end_game(scene, call, ORT_ENDING_WHITE_RESIGNED + side, error);
}

static gboolean offer_draw(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtChess chess = ort_chess_of(scene);
    const OrtPosition *position = ort_chess_game(chess)->position;

    if (chess.session->computer != ORT_NOBODY && ort_game_is_open(ort_chess_game(chess))) {
        int score =
            ort_search(position, ort_chess_game(chess)->hashes, &(OrtSearchLimits){1, 0.05}).score;
        if (((int)position->turn == chess.session->computer ? score : -score) >
            (position->clock >= 20 ? 50 : -100))
            return ort_fail(error, _("The computer declines the draw"));
    }
    return end_game(scene, call, ORT_ENDING_AGREED, error);
}

static gboolean paste(OrtScene *scene, OrtCall *call, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(call->value, strlen(call->value));
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    OrtSource source = {"", bytes};
    const OrtImporter *importer =
        ort_fen_importer.sniff(&source) ? &ort_fen_importer : &ort_pgn_importer;

    if (!*call->value)
        return ort_fail(error, _("There is no FEN or PGN to paste"));
    g_autoptr(GPtrArray) titles = importer->list(&source, error);
    OrtRecord *pasted = titles ? importer->load(&source, 0, warnings, error) : NULL;
    if (!pasted)
        return FALSE;
    OrtChess chess = ort_chess_of(scene);
    call->starts_document = holds_work(chess);
    chess.session->shown = ORT_CHESS_END;
    chess.session->selected = ORT_NO_SQUARE;
    chess.session->computer = ORT_NOBODY;
    ort_record_free(chess.model);
    scene->model->own = pasted;

    ort_call_done(call, "%s",
                  importer == &ort_fen_importer ? _("Pasted a position") : _("Pasted a game"));
    if (titles->len > 1)
        ort_call_done(call, _("%s, the first of %u"), call->note, titles->len);
    for (guint i = 0; i < warnings->len; i++)
        ort_call_done(call, "%s. %s", call->note, (char *)g_ptr_array_index(warnings, i));
    return TRUE;
}

#define RESIZES (ORT_COMMAND_STEP | ORT_COMMAND_REFRAMES)
#define AXIS(name, label, axis)                                                                    \
    {                                                                                              \
        name, label, .run = set_dimensions, .get = get_dimensions, .refused = mark_refusal,        \
                     .flags = RESIZES | ORT_COMMAND_SWITCH, .detail = (axis),                      \
                     .submenu = N_("Axes")                                                         \
    }

const OrtCommand ort_chess_play_commands[] = {
    {"reset", N_("Reset Scene"), .run = reset, .flags = RESIZES, .menu = ORT_MENU_FILE},
    {"paste", N_("Paste FEN or PGN"), "<Control>v", "TEXT", .run = paste,
     .flags = RESIZES | ORT_COMMAND_PASTES | ORT_COMMAND_SEPARATED, .menu = ORT_MENU_EDIT},
    {"new-game", N_("New Game"), "n", "RULES,N,SIDE,STRENGTH", .run = new_game, .get = get_new_game,
     .flags = RESIZES | ORT_COMMAND_OPTIONAL, .questions = questions},
    {"play", N_("Play a Move"), "m", "MOVE", .run = play, .example = "Nf3",
     .refused = ask_for_piece, .flags = RESIZES | ORT_COMMAND_ANIMATED},
    {"promote", N_("Choose a Promotion"), .argument = "MOVE", .run = offer_promotion,
     .example = "a8"},
    {"go", N_("Step Through the Moves"), .argument = "PLIES|first|previous|next|last",
     .choices = steps, .run = go_to, .example = "10",
     .flags = ORT_COMMAND_ANIMATED | ORT_COMMAND_FOLLOWS | ORT_COMMAND_REFRAMES},
    {"resign", N_("Resign"), .run = resign, .flags = ORT_COMMAND_STEP},
    {"draw", N_("Offer a Draw"), .run = offer_draw, .flags = ORT_COMMAND_STEP},
    {"dimensions", N_("Dimensions"), .choices = dimensions, .run = set_dimensions,
     .get = get_dimensions, .refused = mark_refusal, .flags = RESIZES | ORT_COMMAND_SEPARATED},
    AXIS("d3", N_("D3"), 2),
    AXIS("d4", N_("D4"), 3),
    AXIS("d5", N_("D5"), 4),
    AXIS("d6", N_("D6"), 5),
    {NULL},
};
