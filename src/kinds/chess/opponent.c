/* The computer as an opponent and an adviser, and the command line's "best" and "perft". */
#include <math.h>

#include "base/hash.h"
#include "base/text.h"
#include "kinds/chess/chess.h"
#include "lib/chess/search.h"

#define MAX_PERFT_DEPTH 12
#define USUAL_SECONDS 1

const OrtChoice ort_chess_strengths[] = {{"novice", N_("Novice: sees 1 ply")},
                                         {"casual", N_("Casual: 2 plies")},
                                         {"club", N_("Club: 4 plies")},
                                         {"strongest", N_("Strongest: all its time")},
                                         {NULL}};

static gboolean check_playable(const OrtGame *game, GError **error)
{
    g_autofree char *status = ort_game_describe(game);

    if (game->status == ORT_STATUS_ILLEGAL)
        return ort_fail(error, _("The position is illegal: %s"),
                        (char *)g_ptr_array_index(game->faults, 0));
    return ort_game_is_open(game) || ort_fail(error, _("The game is over. %s"), status);
}

static OrtVerdict *think(const OrtScene *scene, OrtStrength strength, OrtSearchLimits limits,
                         GError **error)
{
    const OrtChess *chess = scene->content;

    if (!check_playable(chess->game, error))
        return NULL;
    limits.depth = (int[]){1, 2, 4, 0}[strength];
    limits.hasty = strength == ORT_NOVICE;
    limits.seconds = chess->settings.seconds;
    OrtVerdict verdict = ort_search(chess->game->position, chess->game->hashes, &limits);
    return g_memdup2(&verdict, sizeof verdict);
}

static gpointer find_move(const OrtScene *scene, OrtProgress *progress, GCancellable *cancellable,
                          GError **error)
{
    return think(
        scene, ort_chess_of(scene)->settings.strength,
        (OrtSearchLimits){.seed = g_random_int(), .cancellable = cancellable, .progress = progress},
        error);
}

static gpointer find_hint(const OrtScene *scene, OrtProgress *progress, GCancellable *cancellable,
                          GError **error)
{
    return think(scene, ORT_STRONGEST,
                 (OrtSearchLimits){.cancellable = cancellable, .progress = progress}, error);
}

static guint64 find_basis(const OrtScene *scene)
{
    const OrtChess *chess = scene->content;
    const OrtPosition *position = chess->game->position;
    const guint64 parts[] = {position->en_passant,     ort_board_size(&position->board),
                             position->board.rules,    chess->game->plies->len,
                             chess->game->status,      chess->whole != NULL,
                             chess->settings.computer, chess->settings.strength,
                             chess->settings.editing,  llround(1000 * chess->settings.seconds)};
    guint64 hash = ort_position_hash(position);

    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        hash = ort_scramble(hash + parts[i]);
    return hash;
}

static gboolean make_move(OrtScene *scene, OrtCall *call, GError **error)
{
    const OrtVerdict *verdict = call->result;
    OrtChessSettings *settings = &ort_chess_of(scene)->settings;
    OrtSquare selected = settings->selected;

    if (!ort_chess_play(scene, call, ort_move_format(ort_chess_position(scene), verdict->move).text,
                        error))
        return FALSE;
    /* What the user has picked up meanwhile stays in hand. */
    if (selected != verdict->move.from && selected != verdict->move.to)
        settings->selected = selected;
    return ort_call_done(call, _("The computer played %s"),
                         ort_chess_recent(scene->content, 0)->notation.text);
}

static gboolean show_hint(OrtScene *scene, OrtCall *call, GError **error)
{
    const OrtVerdict *verdict = call->result;
    OrtNotation name = ort_move_format(ort_chess_position(scene), verdict->move);

    ort_chess_of(scene)->marks.hint = verdict->move;
    return verdict->mate > 0
               ? ort_call_done(call, _("Hint: %s, with mate in %d"), name.text, verdict->mate)
               : ort_call_done(call, _("Hint: %s"), name.text);
}

gboolean ort_chess_computer_is_due(const OrtChess *chess)
{
    return chess->settings.computer == (int)chess->game->position->turn &&
           ort_game_is_open(chess->game) && !chess->whole && !chess->settings.editing &&
           chess->game->plies->len < ORT_CHESS_MAX_PLIES;
}

const char *ort_chess_follow_up(const OrtScene *scene)
{
    return ort_chess_computer_is_due(scene->content) ? "computer-move" : NULL;
}

static const OrtChoice players[] = {
    {"nobody", N_("Nobody")}, {"white", N_("White")}, {"black", N_("Black")}, {NULL}};

static gboolean set_computer(OrtScene *scene, OrtCall *call, GError **error)
{
    int index;

    if (!ort_call_choice(call, &index, error))
        return FALSE;
    ort_chess_of(scene)->settings.computer = index + ORT_NOBODY;
    return TRUE;
}

static char *get_computer(const OrtScene *scene, const OrtCall *call)
{
    return g_strdup(players[ort_chess_of(scene)->settings.computer - ORT_NOBODY].value);
}

static gboolean set_strength(OrtScene *scene, OrtCall *call, GError **error)
{
    int index;

    if (!ort_call_choice(call, &index, error))
        return FALSE;
    ort_chess_of(scene)->settings.strength = index;
    return TRUE;
}

static char *get_strength(const OrtScene *scene, const OrtCall *call)
{
    return g_strdup(ort_chess_strengths[ort_chess_of(scene)->settings.strength].value);
}

static gboolean set_seconds(OrtScene *scene, OrtCall *call, GError **error)
{
    return ort_parse_number(call->value, 0.01, ORT_CHESS_MAX_SECONDS,
                            &ort_chess_of(scene)->settings.seconds, error);
}

static char *get_seconds(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_number(ort_chess_of(scene)->settings.seconds);
}

static const OrtWork moving = {N_("Thinking"), find_move, g_free, find_basis};
static const OrtWork hinting = {N_("Looking for a hint"), find_hint, g_free, find_basis};

const OrtCommand ort_chess_opponent_commands[] = {
    {"hint", N_("Hint"), "h", .run = show_hint, .work = &hinting, .flags = ORT_COMMAND_SEPARATED},
    {"computer-move", N_("Let the Computer Move"), "c", .run = make_move, .work = &moving,
     .flags = ORT_COMMAND_STEP | ORT_COMMAND_ANIMATED},
    {"computer", N_("The Computer Plays"), .choices = players, .run = set_computer,
     .get = get_computer},
    {"strength", N_("Strength"), .choices = ort_chess_strengths, .run = set_strength,
     .get = get_strength},
    {"seconds", N_("Most Seconds for a Move"), .argument = "SECONDS", .run = set_seconds,
     .get = get_seconds},
    {NULL},
};

static gboolean run_perft(OrtScene *scene, OrtJobRequest *request, OrtWriter *result,
                          GError **error)
{
    const OrtGame *game = ort_chess_of(scene)->game;
    int depth;

    if (request->words[1] || !ort_parse_int(request->words[0], 0, MAX_PERFT_DEPTH, &depth, NULL))
        return ort_fail_usage(error, _("perft takes one depth, from 0 to %d"), MAX_PERFT_DEPTH);
    if (game->status == ORT_STATUS_ILLEGAL)
        return check_playable(game, error);
    ort_write_int(result, "nodes", (gint64)ort_perft(game->position, depth));
    return TRUE;
}

enum {
    DEPTH,
    SECONDS
};

static const OrtJobOption best_options[] = {
    {"depth", N_("Search every move to so many plies"), "N"},
    {"seconds", N_("Search for so long; by default 1"), "S"},
    {NULL}};

static gboolean run_best(OrtScene *scene, OrtJobRequest *request, OrtWriter *result, GError **error)
{
    const OrtGame *game = ort_chess_of(scene)->game;
    char **depth = request->options[DEPTH].values;
    char **seconds = request->options[SECONDS].values;
    OrtSearchLimits limits = {.seconds = depth ? 0 : USUAL_SECONDS};

    if ((depth &&
         (seconds || !ort_parse_int(*depth, 1, ORT_SEARCH_MAX_DEPTH, &limits.depth, NULL))) ||
        (seconds &&
         !ort_parse_number(*seconds, 0.001, ORT_CHESS_MAX_SECONDS, &limits.seconds, NULL)))
        return ort_fail_usage(error,
                              _("best takes either a depth from 1 to %d, or 0.001 to %d seconds"),
                              ORT_SEARCH_MAX_DEPTH, ORT_CHESS_MAX_SECONDS);
    if (!check_playable(game, error))
        return FALSE;

    OrtVerdict verdict = ort_search(game->position, game->hashes, &limits);
    ort_write_string(result, "move", ort_move_format(game->position, verdict.move).text);
    ort_write_int(result, verdict.mate ? "mate" : "score",
                  verdict.mate ? verdict.mate : verdict.score);
    ort_write_int(result, "depth", verdict.depth);
    ort_write_int(result, "nodes", (gint64)verdict.nodes);
    return TRUE;
}

const OrtJob ort_chess_jobs[] = {
    {"perft", "DEPTH", N_("Count a chess position’s legal move sequences of that length."),
     run_perft, ORT_JOB_WORDS},
    {"best", "[--depth N | --seconds S]", N_("Find the best move in a chess position."), run_best,
     .options = best_options},
    {NULL},
};
