#include "kinds/chess/clock.h"

#include <math.h>

#include "base/error.h"
#include "base/parse.h"
#include "base/text.h"
#include "document/call.h"
#include "kinds/chess/derived.h"

/* Below so many seconds, tenths are shown. */
#define LOW_ON_TIME 10

static double read_stopwatch(const OrtChessStopwatch *watch)
{
    return watch->spent +
           (watch->since ? (double)(g_get_monotonic_time() - watch->since) / G_USEC_PER_SEC : 0);
}

void ort_chess_run_stopwatch(OrtChess chess)
{
    OrtChessStopwatch *watch = &chess.derived->stopwatch;
    const OrtChessSession *session = chess.session;
    const OrtGame *game = chess.model->game;
    guint64 position = ort_game_identify(game);

    /* A switch of dimensions is no move, so the same side goes on thinking. */
    if (game->plies->len > 0 && !ort_game_ply(game, game->plies->len - 1)->man)
        watch->position = position;
    if (position != watch->position)
        *watch = (OrtChessStopwatch){position, .started = watch->position && game->plies->len > 0};
    gboolean runs = watch->started && chess.model->clock.base > 0 && ort_game_is_open(game) &&
                    !session->paused && !session->editing && !session->analysing;
    if (runs == (watch->since != 0))
        return;
    watch->spent = read_stopwatch(watch);
    watch->since = runs ? g_get_monotonic_time() : 0;
}

gboolean ort_chess_clock_runs(OrtChess chess)
{
    return chess.derived->stopwatch.since != 0;
}

double ort_chess_time_left(OrtChess chess, OrtSide side)
{
    const OrtGame *game = chess.model->game;
    double seconds;

    ort_record_read_clock(chess.model, chess.model->end, side, &seconds);
    if (side != game->position->turn)
        return seconds;
    return game->ending == ORT_ENDING_WHITE_FLAGGED || game->ending == ORT_ENDING_BLACK_FLAGGED
               ? 0
               : fmax(seconds - read_stopwatch(&chess.derived->stopwatch), 0);
}

gboolean ort_chess_set_clock(OrtChess chess, const char *text, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text, "+", 2);
    OrtTimeControl clock = {0};

    if (g_ascii_strcasecmp(text, "untimed") != 0 &&
        (!ort_parse_number(parts[0], 0.01, ORT_CHESS_MAX_CLOCK / 60.0, &clock.base, error) ||
         (parts[1] &&
          !ort_parse_number(parts[1], 0, ORT_CHESS_MAX_SECONDS, &clock.increment, error))))
        return FALSE;
    clock.base = ort_number_tidy(60 * clock.base);
    chess.model->clock = clock;
    g_autofree char *tag = g_strdup_printf("%s+%s", ort_number_brief(clock.base, 1).text,
                                           ort_number_brief(clock.increment, 1).text);
    ort_record_set_tag(chess.model, "TimeControl", clock.base > 0 ? tag : NULL);
    return TRUE;
}

char *ort_chess_format_clock(OrtChess chess)
{
    OrtTimeControl clock = chess.model->clock;

    return clock.base > 0 ? g_strdup_printf("%s+%s", ort_number_brief(clock.base / 60, 3).text,
                                            ort_number_brief(clock.increment, 1).text)
                          : g_strdup("untimed");
}

static gboolean set_clock(OrtScene *scene, OrtCall *call, GError **error)
{
    return ort_chess_set_clock(ort_chess_of(scene), call->value, error) &&
           ort_call_done(call, _("Set the clock"));
}

static char *get_clock(const OrtScene *scene, const OrtCall *call)
{
    return ort_chess_format_clock(ort_chess_of(scene));
}

static gpointer wait_for_flag(const OrtScene *scene, const OrtCall *call, OrtTask *task,
                              GError **error)
{
    OrtChess chess = ort_chess_of(scene);

    while (ort_chess_clock_runs(chess) &&
           ort_chess_time_left(chess, chess.model->game->position->turn) > 0 &&
           ort_task_sleep(task, ort_chess_time_left(chess, chess.model->game->position->turn)))
        continue;
    return g_new0(char, 1);
}

static guint64 find_basis(const OrtScene *scene)
{
    OrtChess chess = ort_chess_of(scene);
    const OrtChessStopwatch *watch = &chess.derived->stopwatch;

    return ort_hash_bytes(watch->position + watch->since, &chess.model->clock,
                          sizeof chess.model->clock);
}

gboolean ort_chess_flag_falls(OrtChess chess, OrtCall *call)
{
    OrtGame *game = chess.model->game;

    if (!ort_chess_clock_runs(chess) || ort_chess_time_left(chess, game->position->turn) > 0)
        return FALSE;
    ort_record_reopen(chess.model);
    ort_record_set_tag(chess.model, "Termination", "time forfeit");
    ort_game_end(game, ORT_ENDING_WHITE_FLAGGED + game->position->turn);
    call->note = ort_game_describe(game);
    return TRUE;
}

static gboolean flag(OrtScene *scene, OrtCall *call, GError **error)
{
    return ort_chess_flag_falls(ort_chess_of(scene), call) ||
           ort_fail(error, _("Nobody has run out of time"));
}

static const OrtWork waiting = {.run = wait_for_flag, .free_result = g_free, .basis = find_basis};

#define CLOCK N_("Clock")

const OrtCommand ort_chess_clock_commands[] = {
    {"clock", N_("Time Control"), .argument = "MINUTES+SECONDS|untimed", .run = set_clock,
     .get = get_clock, .example = "5+3", .flags = ORT_COMMAND_STEP, .submenu = CLOCK},
    {"pause", N_("Pause the Game"), .flags = ORT_COMMAND_BROWSES, .submenu = CLOCK,
     .setting = {ORT_SETTING_SWITCH, "paused", ORT_IN_SESSION(OrtChessSession, paused),
                 .sparse = TRUE}},
    {"flag", N_("Claim a Win on Time"), .run = flag, .work = &waiting, .flags = ORT_COMMAND_STEP,
     .submenu = CLOCK},
    {NULL},
};

/* A record's own clocks are shown too, as they stood at the move that is shown. */
static gboolean read_clock(OrtChess chess, OrtSide side, double *seconds)
{
    if (!ort_record_read_clock(chess.model, chess.derived->node, side, seconds))
        return FALSE;
    if (!ort_chess_looks_back(chess) || ort_chess_clock_runs(chess))
        *seconds = ort_chess_time_left(chess, side);
    return TRUE;
}

guint ort_count_clocks(const OrtScene *scene)
{
    double seconds;

    return read_clock(ort_chess_of(scene), ORT_SIDE_WHITE, &seconds) ? 2 : 0;
}

void ort_fill_clock(const OrtScene *scene, guint index, OrtRow *row)
{
    OrtChess chess = ort_chess_of(scene);
    double seconds;

    if (!read_clock(chess, index, &seconds))
        ort_record_read_clock(chess.model, chess.derived->node, !index, &seconds);
    int whole = (int)(seconds < LOW_ON_TIME ? seconds : ceil(seconds));
    row->title =
        seconds < LOW_ON_TIME
            ? g_strdup_printf("%s 0:%02d.%d", ort_side_name(index), whole, (int)(10 * seconds) % 10)
            : g_strdup_printf("%s %d:%02d", ort_side_name(index), whole / 60, whole % 60);
    row->selected = ort_chess_clock_runs(chess) && index == chess.model->game->position->turn;
    row->warning = seconds < LOW_ON_TIME;
}
