#include "scenes/chess/chess.h"

OrtChess *ort_chess_new(OrtGame *game)
{
    OrtChess *chess = g_new0(OrtChess, 1);

    chess->game = game;
    chess->settings =
        (OrtChessSettings){.selected = ORT_NO_SQUARE, .reserve = TRUE, .promoting = ORT_NO_SQUARE};
    return chess;
}

gpointer ort_chess_copy(gconstpointer content)
{
    OrtChess *copy = g_memdup2(content, sizeof(OrtChess));

    copy->game = ort_game_copy(copy->game);
    copy->men = g_array_ref(copy->men);
    copy->threats = g_array_ref(copy->threats);
    return copy;
}

static void forget_derived(OrtChess *chess)
{
    g_clear_pointer(&chess->men, g_array_unref);
    g_clear_pointer(&chess->threats, g_array_unref);
}

void ort_chess_free(gpointer content)
{
    OrtChess *chess = content;

    forget_derived(chess);
    ort_game_free(chess->game);
    g_free(chess);
}

static int compare_men(gconstpointer first, gconstpointer second, gpointer cells)
{
    static const int ranks[ORT_N_ROLES] = {
        [ORT_KING] = 0,        [ORT_QUEEN] = 1,       [ORT_HYPERROOK] = 2,
        [ORT_HYPERBISHOP] = 3, [ORT_HYPERKNIGHT] = 4, [ORT_ROOK] = 5,
        [ORT_BISHOP] = 6,      [ORT_KNIGHT] = 7,      [ORT_PAWN] = 8,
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

    g_array_append_vals(men, position->men, position->n_men);
    g_array_sort_with_data(men, compare_men, position->cells);
    return men;
}

static GArray *find_threats(const OrtPosition *position, const GArray *men)
{
    GArray *threats = g_array_new(FALSE, FALSE, sizeof(OrtThreat));

    for (guint i = 0; i < men->len; i++) {
        OrtSquare square = g_array_index(men, OrtSquare, i);
        OrtMan man = position->cells[square];
        OrtThreat pin = {ORT_THREAT_PIN, ort_find_pinner(position, square), square};
        g_autoptr(GArray) checks = g_array_new(FALSE, FALSE, sizeof(OrtSquare));

        if (pin.attacker != ORT_NO_SQUARE)
            g_array_append_val(threats, pin);
        if (ort_man_role(man) == ORT_KING)
            ort_attackers(position, square, !ort_man_side(man), checks);
        for (guint c = 0; c < checks->len; c++)
            g_array_prepend_vals(
                threats,
                &(OrtThreat){ORT_THREAT_CHECK, g_array_index(checks, OrtSquare, c), square}, 1);
    }
    return threats;
}

/* Only a man can be selected, and a new position ends a choice of promotion. */
static void check_selection(OrtChess *chess)
{
    const OrtPosition *position = chess->game->position;
    OrtSquare selected = chess->settings.selected;

    if (!ort_board_holds(&position->board, selected) || !position->cells[selected])
        chess->settings.selected = ORT_NO_SQUARE;
    chess->settings.promoting = ORT_NO_SQUARE;
}

void ort_chess_derive(OrtScene *scene)
{
    OrtChess *chess = scene->content;

    forget_derived(chess);
    chess->men = ort_chess_list_men(chess->game->position);
    chess->threats = find_threats(chess->game->position, chess->men);
    check_selection(chess);
}

void ort_chess_keep_settings(OrtScene *restored, const OrtScene *present)
{
    OrtChess *chess = restored->content;

    chess->settings = ((OrtChess *)present->content)->settings;
    check_selection(chess);
}
