#include "kinds/chess/chess.h"

static GPtrArray *new_strings(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

OrtChess *ort_chess_new(OrtGame *game)
{
    OrtChess *chess = g_new0(OrtChess, 1);

    chess->game = game;
    chess->tags = new_strings();
    chess->comments = new_strings();
    chess->settings = (OrtChessSettings){
        .selected = ORT_NO_SQUARE,
        .reserve = TRUE,
        .computer = ORT_NOBODY,
        .strength = ORT_CASUAL,
        .seconds = 2,
        .tips = TRUE,
        /* The second camera is Black's. */
        .views = {{.map = {0, 2, 1}}, {.map = {0, 2, 1}, .flipped = TRUE}},
        .cursor = ORT_NO_SQUARE,
    };
    return chess;
}

gpointer ort_chess_copy(gconstpointer content)
{
    OrtChess *copy = g_memdup2(content, sizeof(OrtChess));

    copy->game = ort_game_copy(copy->game);
    copy->whole = copy->whole ? ort_game_copy(copy->whole) : NULL;
    copy->tags = g_ptr_array_ref(copy->tags);
    copy->comments = g_ptr_array_ref(copy->comments);
    copy->men = g_array_ref(copy->men);
    copy->links = g_array_ref(copy->links);
    return copy;
}

static void forget_derived(OrtChess *chess)
{
    g_clear_pointer(&chess->men, g_array_unref);
    g_clear_pointer(&chess->links, g_array_unref);
}

void ort_chess_free(gpointer content)
{
    OrtChess *chess = content;

    forget_derived(chess);
    ort_game_free(chess->game);
    g_clear_pointer(&chess->whole, ort_game_free);
    g_ptr_array_unref(chess->tags);
    g_ptr_array_unref(chess->comments);
    g_free(chess);
}

void ort_chess_restart(OrtChess *chess, OrtPosition *start)
{
    ort_game_restart(chess->game, start);
    g_clear_pointer(&chess->whole, ort_game_free);
    g_ptr_array_unref(chess->tags);
    g_ptr_array_unref(chess->comments);
    chess->tags = new_strings();
    chess->comments = new_strings();
}

void ort_chess_branch(OrtChess *chess)
{
    g_autoptr(GPtrArray) tags = chess->tags;
    g_autoptr(GPtrArray) comments = chess->comments;

    g_clear_pointer(&chess->whole, ort_game_free);
    chess->tags = new_strings();
    chess->comments = new_strings();
    for (guint i = 0; i < tags->len; i++)
        if (!g_strv_contains((const char *[]){"Result", "Termination", "PlyCount", NULL},
                             g_ptr_array_index(tags, i & ~1U)))
            g_ptr_array_add(chess->tags, g_strdup(g_ptr_array_index(tags, i)));
    for (guint i = 0; i < comments->len && i <= chess->game->plies->len; i++)
        g_ptr_array_add(chess->comments, g_strdup(g_ptr_array_index(comments, i)));
}

void ort_chess_show(OrtChess *chess, guint count)
{
    if (chess->whole && count == chess->game->plies->len + 1 && count < chess->whole->plies->len) {
        ort_game_repeat(chess->game, ort_game_ply(chess->whole, count - 1));
        return;
    }
    OrtGame *whole = chess->whole ? chess->whole : g_steal_pointer(&chess->game);
    gboolean all = count >= whole->plies->len;

    g_clear_pointer(&chess->game, ort_game_free);
    chess->game = all ? whole : ort_game_rewind(whole, count);
    chess->whole = all ? NULL : whole;
}

const char *ort_chess_get_tag(const OrtChess *chess, const char *name)
{
    for (guint i = 0; i < chess->tags->len; i += 2)
        if (g_ascii_strcasecmp(g_ptr_array_index(chess->tags, i), name) == 0)
            return g_ptr_array_index(chess->tags, i + 1);
    return NULL;
}

const char *ort_chess_get_comment(const OrtChess *chess, guint plies)
{
    return plies < chess->comments->len ? g_ptr_array_index(chess->comments, plies) : NULL;
}

/* A record may have gone on past a draw by rule, or have left it unclaimed. So only mate, stalemate
 * and the players overrule it. */
const char *ort_chess_result(const OrtChess *chess)
{
    const OrtGame *game = ort_chess_whole(chess);
    const char *recorded = ort_chess_get_tag(chess, "Result");

    return recorded && game->legal_moves->len > 0 && !game->ending &&
                   g_strv_contains((const char *[]){"1-0", "0-1", "1/2-1/2", "*", NULL}, recorded)
               ? recorded
               : ort_game_result(game);
}

char *ort_chess_warn_of_loss(const OrtScene *before, const OrtScene *after)
{
    const OrtChess *was = before->content;
    const OrtChess *is = after->content;

    if (!was->whole || is->match != was->match || is->game->plies->len <= was->game->plies->len)
        return NULL;
    int lost =
        (int)was->whole->plies->len - ort_game_count_shared_plies(was->whole, ort_chess_whole(is));
    return lost == 0 ? NULL
                     : g_strdup_printf(
                           ngettext("Playing on from here deletes the game’s last move.",
                                    "Playing on from here deletes the game’s last %d moves.", lost),
                           lost);
}

const OrtPly *ort_chess_recent(const OrtChess *chess, guint back)
{
    guint count = chess->game->plies->len;
    return back < count ? ort_game_ply(chess->game, count - 1 - back) : NULL;
}

GArray *ort_chess_list_targets(const OrtChess *chess)
{
    const OrtGame *game = chess->game;
    GArray *targets = g_array_new(FALSE, FALSE, sizeof(OrtMove));

    if (!ort_game_is_open(game) || chess->settings.editing)
        return targets;
    for (guint i = 0; i < game->legal_moves->len; i++) {
        OrtMove move = g_array_index(game->legal_moves, OrtMove, i);
        if (move.from == chess->settings.selected &&
            (!move.promotion || move.promotion == ORT_QUEEN))
            g_array_append_val(targets, move);
    }
    return targets;
}

static int compare_men(gconstpointer first, gconstpointer second, gpointer cells)
{
    static const int ranks[ORT_N_ROLES] = {
        [ORT_KING] = 0,        [ORT_QUEEN] = 1, [ORT_HYPERROOK] = 2, [ORT_HYPERBISHOP] = 3,
        [ORT_HYPERKNIGHT] = 4, [ORT_ROOK] = 5,  [ORT_BISHOP] = 6,    [ORT_KNIGHT] = 7,
        [ORT_UNICORN] = 8,     [ORT_PAWN] = 9,
    };
    OrtSquare a = *(const OrtSquare *)first;
    OrtSquare b = *(const OrtSquare *)second;
    OrtMan man_a = ((OrtMan *)cells)[a];
    OrtMan man_b = ((OrtMan *)cells)[b];

    if (ort_man_side(man_a) != ort_man_side(man_b))
        return man_a - man_b;
    return man_a != man_b ? ranks[ort_man_role(man_a)] - ranks[ort_man_role(man_b)] : a - b;
}

GArray *ort_chess_list_men(const OrtPosition *position)
{
    GArray *men = g_array_new(FALSE, FALSE, sizeof(OrtSquare));

    for (OrtSide side = ORT_SIDE_WHITE; side <= ORT_SIDE_BLACK; side++)
        g_array_append_vals(men, position->men[side], position->n_men[side]);
    g_array_sort_with_data(men, compare_men, position->cells);
    return men;
}

static void fit_view(OrtChessView *view, const OrtBoard *board)
{
    if (MAX(view->map[0], MAX(view->map[1], view->map[2])) >= MAX(board->n, 3))
        *view = (OrtChessView){view->mode, {0, 2, 1}, view->slice, view->flipped};
    for (int axis = 0; axis < ORT_CHESS_MAX_DIMENSIONS; axis++)
        view->slice -=
            MAX(ort_square_at(view->slice, axis) + 1 - board->extents[axis], 0) * ort_stride(axis);
}

void ort_chess_derive(OrtScene *scene)
{
    OrtChess *chess = scene->content;
    OrtChessSettings *settings = &chess->settings;
    const OrtBoard *board = &chess->game->position->board;

    if (!ort_board_holds(board, settings->selected))
        settings->selected = ORT_NO_SQUARE;
    if (!ort_board_holds(board, settings->cursor))
        settings->cursor = ORT_NO_SQUARE;
    for (int i = 0; i < ORT_N_CAMERAS; i++)
        fit_view(&settings->views[i], board);
    forget_derived(chess);
    chess->marks = (OrtChessMarks){0};
    chess->men = ort_chess_list_men(chess->game->position);
    chess->links = ort_chess_find_links(chess);
}

void ort_chess_keep_settings(OrtScene *restored, const OrtScene *present)
{
    OrtChess *chess = restored->content;
    OrtChessSettings own = chess->settings;

    chess->settings = ort_chess_of(present)->settings;
    if (chess->match != ort_chess_of(present)->match) {
        chess->settings.computer = own.computer;
        chess->settings.strength = own.strength;
    }
    ort_chess_derive(restored);
}

/* An animation gives each ply a second, and rests at both ends. */
double ort_chess_length(const OrtScene *scene)
{
    guint plies = ort_chess_whole(scene->content)->plies->len;
    return plies > 0 ? plies + 2 : 0;
}

static void show_plainly(OrtScene *scene, int plies)
{
    ort_chess_show(scene->content, MAX(plies, 0));
    ort_chess_of(scene)->settings.selected = ORT_NO_SQUARE;
    ort_chess_derive(scene);
}

double ort_chess_wind(OrtScene *scene, double fraction, OrtScene *previous)
{
    double seconds = fraction * ort_chess_length(scene);

    show_plainly(scene, (int)seconds);
    if (previous)
        show_plainly(previous, (int)seconds - 1);
    return MIN(2 * (seconds - (int)seconds), 1);
}
