#include "lib/chess/uci.h"

#include <stdlib.h>
#include <string.h>

#include "lib/chess/fen.h"
#include "lib/chess/search.h"

enum {
    HASH,
    THREADS,
    MULTI_PV,
    CHESS960,
    N_OPTIONS
};

/* One whose most is 1 is a check box. */
static const struct {
    const char *name;
    int fallback;
    int least;
    int most;
} options[N_OPTIONS] = {
    [HASH] = {.name = "Hash", .fallback = 16, .least = 1, .most = 4096},
    [THREADS] = {.name = "Threads", .fallback = 1, .least = 1, .most = 256},
    [MULTI_PV] = {.name = "MultiPV", .fallback = 1, .least = 1, .most = ORT_SEARCH_MAX_LINES},
    [CHESS960] = {.name = "UCI_Chess960", .most = 1},
};

/* While there is a search thread, it alone uses the game, the table and the limits. */
typedef struct {
    FILE *out;
    const char *version;
    int options[N_OPTIONS];
    /* NULL after a position that was refused. */
    OrtGame *game;
    OrtTranspositions *table;
    OrtSearchHistory *history;
    OrtSearchLimits limits;
    GArray *search_moves;
    GThread *search_thread;
    gint64 start;
    /* Whether the best move is kept back until "stop", which then comes through the queue. */
    gboolean infinite;
    GAsyncQueue *stops;
} Engine;

G_GNUC_PRINTF(2, 3) static void send_line(const Engine *engine, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    (void)fprintf(engine->out, "%s\n", line);
    (void)fflush(engine->out);
}

OrtNotation ort_uci_format_move(OrtMove move)
{
    OrtBoard board = ORT_FLAT_BOARD;
    OrtNotation name;

    g_snprintf(name.text, sizeof name.text, "%s%s%.*s", ort_square_format(&board, move.from).text,
               ort_square_format(&board, move.to).text, move.promotion != 0,
               (char[]){ort_man_letter(ort_man(ORT_SIDE_BLACK, move.promotion))});
    return name;
}

/* The words after a keyword, or NULL. */
static char **find_after(char **words, const char *keyword)
{
    while (*words && !g_str_equal(*words, keyword))
        words++;
    return *words ? words + 1 : NULL;
}

/* The number after a keyword, or 0. */
static gint64 read_number(char **words, const char *keyword)
{
    char **after = find_after(words, keyword);
    return after && *after ? g_ascii_strtoll(*after, NULL, 10) : 0;
}

static void report(const OrtSearchResult *result, gpointer data)
{
    const Engine *engine = data;
    gint64 milliseconds = (g_get_monotonic_time() - engine->start) / 1000;

    for (int i = 0; i < result->n_lines; i++) {
        const OrtBestLine *line = &result->lines[i];
        g_autoptr(GString) moves = g_string_new(NULL);
        for (int k = 0; k < line->length; k++)
            g_string_append_printf(moves, " %s", ort_uci_format_move(line->moves[k]).text);
        send_line(engine,
                  "info depth %d multipv %d score %s %d nodes %" G_GUINT64_FORMAT
                  " nps %" G_GUINT64_FORMAT " time %" G_GINT64_FORMAT " pv%s",
                  result->depth, i + 1, line->mate ? "mate" : "cp",
                  line->mate ? line->mate : line->score, result->nodes,
                  result->nodes * 1000 / MAX(milliseconds, 1), milliseconds, moves->str);
    }
}

static gpointer run_search(gpointer data)
{
    Engine *engine = data;
    const OrtGame *game = engine->game;
    OrtNotation best = {"0000"};

    if (game && game->legal_moves->len > 0) {
        OrtSearchResult result = ort_search(game->position, game->hashes, &engine->limits);
        report(&result, engine);
        best = ort_uci_format_move(result.lines[0].moves[0]);
    } else if (game) {
        send_line(engine, "info depth 0 score %s 0",
                  game->status == ORT_STATUS_CHECKMATE ? "mate" : "cp");
    }
    if (engine->infinite)
        g_async_queue_pop(engine->stops);
    send_line(engine, "bestmove %s", best.text);
    return NULL;
}

static void stop(Engine *engine, char **words)
{
    if (!engine->search_thread)
        return;
    g_cancellable_cancel(engine->limits.cancellable);
    if (engine->infinite)
        g_async_queue_push(engine->stops, engine);
    g_thread_join(g_steal_pointer(&engine->search_thread));
}

/* Lets a search that has an end reach it. */
static void await_search(Engine *engine)
{
    if (engine->infinite)
        stop(engine, NULL);
    g_clear_pointer(&engine->search_thread, g_thread_join);
    g_clear_object(&engine->limits.cancellable);
}

static void identify(Engine *engine, char **words)
{
    send_line(engine, "id name Orthant %s\nid author The Orthant authors", engine->version);
    for (int i = 0; i < N_OPTIONS; i++) {
        if (options[i].most == 1)
            send_line(engine, "option name %s type check default false", options[i].name);
        else
            send_line(engine, "option name %s type spin default %d min %d max %d", options[i].name,
                      options[i].fallback, options[i].least, options[i].most);
    }
    send_line(engine, "uciok");
}

static void answer_ready(Engine *engine, char **words)
{
    send_line(engine, "readyok");
}

static void clear_tables(Engine *engine, char **words)
{
    await_search(engine);
    g_clear_pointer(&engine->table, ort_transpositions_free);
    engine->table = ort_transpositions_new(engine->options[HASH]);
    g_free(engine->history);
    engine->history = ort_search_history_new();
}

static void set_option(Engine *engine, char **words)
{
    char **name = find_after(words, "name");
    char **value = find_after(words, "value");

    for (int i = 0; i < N_OPTIONS && name && value && *name && *value; i++) {
        if (g_ascii_strcasecmp(*name, options[i].name) != 0)
            continue;
        gint64 number = g_ascii_strcasecmp(*value, "true") == 0 ? 1 : read_number(words, "value");
        await_search(engine);
        engine->options[i] = (int)CLAMP(number, options[i].least, options[i].most);
        clear_tables(engine, NULL);
        return;
    }
    send_line(engine, "info string There is no such option");
}

static OrtGame *read_game(const Engine *engine, char **words, GError **error)
{
    g_autofree char *rest = g_strjoinv(" ", words + (*words != NULL));
    char *moves = strstr(rest, "moves");
    OrtBoard board = ORT_FLAT_BOARD;

    if (moves)
        *moves = '\0';
    OrtPosition *start = g_strcmp0(*words, "fen") == 0
                             ? ort_fen_parse(rest, board, engine->options[CHESS960], error)
                             : ort_position_new_start(board);
    if (!start)
        return NULL;
    start->castlers.chess960 |= engine->options[CHESS960];
    g_autoptr(OrtGame) game = ort_game_new(start);
    for (char **move = find_after(words, "moves"); move && *move && **move != '['; move++)
        if (!ort_game_play(game, *move, TRUE, error))
            return NULL;
    return ort_game_check_legal(game, error) ? g_steal_pointer(&game) : NULL;
}

static void set_position(Engine *engine, char **words)
{
    g_autoptr(GError) error = NULL;

    await_search(engine);
    g_autoptr(OrtGame) old = engine->game;
    engine->game = read_game(engine, words, &error);
    if (error)
        send_line(engine, "info string %s", error->message);
    /* The table's castling moves are of one arrangement. */
    else if (engine->game->start->castlers.chess960
                 ? !old || !ort_position_equal(old->start, engine->game->start)
                 : !old || old->start->castlers.chess960)
        clear_tables(engine, NULL);
}

static const GArray *read_search_moves(Engine *engine, char **words)
{
    const GArray *legal = engine->game ? engine->game->legal_moves : NULL;
    char **wanted = find_after(words, "searchmoves");

    g_array_set_size(engine->search_moves, 0);
    for (guint i = 0; wanted && legal && i < legal->len; i++)
        if (find_after(wanted, ort_uci_format_move(g_array_index(legal, OrtMove, i)).text))
            g_array_append_val(engine->search_moves, g_array_index(legal, OrtMove, i));
    return engine->search_moves->len > 0 ? engine->search_moves : NULL;
}

static double read_seconds(const Engine *engine, char **words)
{
    gboolean black = engine->game && engine->game->position->turn == ORT_SIDE_BLACK;

    if (find_after(words, "movetime"))
        return (double)MAX(read_number(words, "movetime"), 1) / 1000;
    if (!find_after(words, black ? "btime" : "wtime"))
        return 0;
    return ort_search_budget((double)read_number(words, black ? "btime" : "wtime") / 1000,
                             (double)read_number(words, black ? "binc" : "winc") / 1000,
                             (int)CLAMP(read_number(words, "movestogo"), 0, 100));
}

static void go(Engine *engine, char **words)
{
    gint64 mate = CLAMP(read_number(words, "mate"), 0, ORT_SEARCH_MAX_DEPTH / 2);
    gint64 depth = mate ? 2 * mate - 1 : read_number(words, "depth");

    await_search(engine);
    engine->start = g_get_monotonic_time();
    engine->limits = (OrtSearchLimits){.depth = (int)CLAMP(depth, 0, ORT_SEARCH_MAX_DEPTH),
                                       .seconds = read_seconds(engine, words),
                                       .nodes = read_number(words, "nodes"),
                                       .full_width = mate > 0,
                                       .lines = engine->options[MULTI_PV],
                                       .threads = engine->options[THREADS],
                                       .moves = read_search_moves(engine, words),
                                       /* A selective search's scores would spoil a proof. */
                                       .table = mate ? NULL : engine->table,
                                       .history = engine->history,
                                       .cancellable = g_cancellable_new(),
                                       .report = report,
                                       .data = engine};
    engine->limits.analyses = engine->limits.seconds == 0;
    engine->infinite = find_after(words, "infinite") ||
                       (engine->limits.analyses && depth <= 0 && !engine->limits.nodes);
    engine->search_thread = g_thread_new("uci", run_search, engine);
}

/* Unknown words are skipped, as the protocol asks. Returns FALSE for "quit". */
static gboolean run_line(Engine *engine, const char *line)
{
    static const struct {
        const char *name;
        void (*run)(Engine *engine, char **words);
    } commands[] = {{"uci", identify},
                    {"isready", answer_ready},
                    {"ucinewgame", clear_tables},
                    {"setoption", set_option},
                    {"position", set_position},
                    {"go", go},
                    {"stop", stop},
                    {"quit", stop}};
    g_auto(GStrv) words = g_regex_split_simple("\\s+", line, G_REGEX_RAW, G_REGEX_MATCH_DEFAULT);

    for (char **word = words; *word; word++) {
        for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
            if (g_str_equal(*word, commands[i].name)) {
                commands[i].run(engine, word + 1);
                return !g_str_equal(*word, "quit");
            }
        }
    }
    return TRUE;
}

void ort_uci_serve(FILE *in, FILE *out, const char *version)
{
    g_autoptr(GArray) search_moves = g_array_new(FALSE, FALSE, sizeof(OrtMove));
    g_autoptr(GAsyncQueue) stops = g_async_queue_new();
    Engine engine = {.out = out,
                     .version = version,
                     .game = ort_game_new(ort_position_new_start(ORT_FLAT_BOARD)),
                     .search_moves = search_moves,
                     .stops = stops};
    char *line = NULL;
    size_t room = 0;

    for (int i = 0; i < N_OPTIONS; i++)
        engine.options[i] = options[i].fallback;
    clear_tables(&engine, NULL);
    while (getline(&line, &room, in) >= 0 && run_line(&engine, g_strstrip(line)))
        continue;
    await_search(&engine);
    free(line);
    g_clear_pointer(&engine.game, ort_game_free);
    ort_transpositions_free(engine.table);
    g_free(engine.history);
}
