#include "kinds/chess/links.h"

/* Adds a link from each of the squares, and empties them. */
static void add_links(GArray *links, GArray *squares, OrtLink link)
{
    for (guint i = 0; i < squares->len; i++) {
        link.from = g_array_index(squares, OrtSquare, i);
        g_array_append_val(links, link);
    }
    g_array_set_size(squares, 0);
}

static void add_covers(GArray *links, const OrtPosition *position)
{
    g_autoptr(OrtPosition) without = ort_position_copy(position, position->board);
    g_autoptr(GArray) squares = g_array_new(FALSE, FALSE, sizeof(OrtSquare));
    OrtSquare king = position->kings[position->turn];

    /* The king does not shield the cells behind it. */
    ort_position_put(without, king, 0);
    for (OrtSquare cell = 0; cell < ort_board_size(&position->board); cell++) {
        if (!ort_board_holds(&position->board, cell) || !ort_attacks(position, king, cell))
            continue;
        if (position->cells[cell] && ort_man_side(position->cells[cell]) == position->turn) {
            g_array_append_vals(links, &(OrtLink){ORT_LINK_CROWD, cell, cell}, 1);
            continue;
        }
        ort_attackers(without, cell, !position->turn, squares);
        add_links(links, squares, (OrtLink){ORT_LINK_COVER, .to = cell});
    }
}

/* The defenders of an empty cell are the side to move. */
static void add_interest(GArray *links, const OrtPosition *position, OrtSquare cell)
{
    g_autoptr(GArray) squares = g_array_new(FALSE, FALSE, sizeof(OrtSquare));
    OrtSide side = position->cells[cell] ? ort_man_side(position->cells[cell]) : position->turn;

    ort_attackers(position, cell, !side, squares);
    add_links(links, squares, (OrtLink){ORT_LINK_ATTACK, .to = cell});
    ort_attackers(position, cell, side, squares);
    add_links(links, squares, (OrtLink){ORT_LINK_DEFENCE, .to = cell});
}

static int compare_links(gconstpointer first, gconstpointer second)
{
    const OrtLink *a = first;
    const OrtLink *b = second;

    return a->sort != b->sort ? (int)a->sort - (int)b->sort
           : a->to != b->to   ? a->to - b->to
                              : a->from - b->from;
}

GArray *ort_chess_find_links(OrtChess chess)
{
    const OrtPosition *position = ort_chess_game(chess)->position;
    GArray *links = g_array_new(FALSE, FALSE, sizeof(OrtLink));
    g_autoptr(GArray) squares = g_array_new(FALSE, FALSE, sizeof(OrtSquare));

    for (guint i = 0; i < chess.derived->men->len; i++) {
        OrtSquare square = g_array_index(chess.derived->men, OrtSquare, i);
        OrtSide side = ort_man_side(position->cells[square]);

        ort_find_pinners(position, square, squares);
        add_links(links, squares,
                  (OrtLink){ORT_LINK_PIN, .to = position->kings[side], .pinned = square});
        if (ort_man_role(position->cells[square]) == ORT_KING)
            ort_attackers(position, square, !side, squares);
        add_links(links, squares, (OrtLink){ORT_LINK_CHECK, .to = square});
    }
    if (chess.session->selected != ORT_NO_SQUARE)
        add_interest(links, position, chess.session->selected);
    if (ort_chess_game(chess)->status == ORT_STATUS_CHECKMATE)
        add_covers(links, position);
    g_array_sort(links, compare_links);
    return links;
}
