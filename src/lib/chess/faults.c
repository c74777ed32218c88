#include "lib/chess/faults.h"

#include "base/error.h"
#include "lib/chess/notation.h"

gboolean ort_position_en_passant_fits(const OrtPosition *position)
{
    OrtSquare skipped = position->en_passant;
    int step = ort_forward(position->turn) * ort_stride(1);

    return skipped == ORT_NO_SQUARE ||
           (position->board.rules == ORT_RULES_ND &&
            ort_square_at(skipped, 1) == (position->turn == ORT_SIDE_WHITE ? 5 : 2) &&
            !position->cells[skipped] && !position->cells[skipped + step] &&
            position->cells[skipped - step] == ort_man(!position->turn, ORT_PAWN));
}

static gboolean is_at_an_end(const OrtBoard *board, OrtSquare square)
{
    int plane = square >> ORT_PLANE_BITS;
    return ((ort_promotion_cells(board, ORT_SIDE_WHITE, plane) |
             ort_promotion_cells(board, ORT_SIDE_BLACK, plane)) >>
                (square & 63) &
            1) != 0;
}

GPtrArray *ort_position_faults(const OrtPosition *position)
{
    GPtrArray *faults = g_ptr_array_new_with_free_func(g_free);

    for (OrtSide side = ORT_SIDE_WHITE; side <= ORT_SIDE_BLACK; side++) {
        int kings = ort_position_count(position, ort_man(side, ORT_KING));
        if (kings != 1)
            g_ptr_array_add(faults, g_strdup_printf(kings ? _("%s has more than one king")
                                                          : _("%s has no king"),
                                                    ort_side_name(side)));
    }
    if (faults->len == 0 && ort_is_in_check(position, !position->turn))
        g_ptr_array_add(faults, g_strdup_printf(_("%s is in check but is not to move"),
                                                ort_side_name(!position->turn)));
    for (int i = 0; i < ort_position_size(position); i++) {
        OrtSquare square = ort_position_man(position, i);
        OrtRole role = ort_man_role(position->cells[square]);
        OrtNotation name = ort_square_format(&position->board, square);
        if (role == ORT_PAWN && is_at_an_end(&position->board, square))
            g_ptr_array_add(
                faults, g_strdup_printf(_("The pawn on %s is on a first or last rank"), name.text));
        if (!ort_board_allows(&position->board, role))
            g_ptr_array_add(faults,
                            g_strdup_printf(role == ORT_UNICORN
                                                ? _("The unicorn on %s belongs to Raumschach")
                                                : _("The hyperpiece on %s needs 4 dimensions"),
                                            name.text));
    }
    if (position->castling & ~ort_position_possible_castling(position))
        g_ptr_array_add(faults, g_strdup(_("A castling right lacks its king or rook")));
    if (!ort_position_en_passant_fits(position))
        g_ptr_array_add(faults, g_strdup(_("No pawn has just skipped the en passant cell")));
    return faults;
}
