#include "scenes/chess/position.h"

#include "geometry/hash.h"

OrtBoard ort_board_resize(const OrtBoard *board, int n)
{
    static const int usual[ORT_CHESS_MAX_DIMENSIONS] = {8, 8, 3, 3, 2, 2};
    OrtBoard resized = {n, {1, 1, 1, 1, 1, 1}};

    for (int axis = 0; axis < MIN(n, ORT_CHESS_MAX_DIMENSIONS); axis++)
        resized.extents[axis] = board && axis < board->n ? board->extents[axis] : usual[axis];
    return resized;
}

int ort_board_size(const OrtBoard *board)
{
    int size = 1;

    for (int axis = 0; axis < board->n; axis++)
        size += (board->extents[axis] - 1) * ort_stride(axis);
    return size;
}

gboolean ort_board_holds(const OrtBoard *board, OrtSquare square)
{
    for (int axis = 0; axis < board->n; axis++)
        if (ort_square_at(square, axis) >= board->extents[axis])
            return FALSE;
    return square >= 0 && square < ort_board_size(board);
}

OrtPosition *ort_position_new(OrtBoard board)
{
    OrtPosition *position = g_new0(OrtPosition, 1);

    position->board = board;
    position->cells = g_new0(OrtMan, ort_board_size(&board));
    position->en_passant = ORT_NO_SQUARE;
    return position;
}

static void set_up_board(OrtPosition *position, OrtSquare corner, const OrtRole back_rank[8])
{
    for (OrtSide side = ORT_SIDE_WHITE; side <= ORT_SIDE_BLACK; side++) {
        for (int file = 0; file < 8; file++) {
            OrtSquare square = corner + ort_home_square(side, file);
            if (back_rank[file])
                ort_position_put(position, square, ort_man(side, back_rank[file]));
            ort_position_put(position, square + ort_forward(side) * ort_stride(1),
                             ort_man(side, ORT_PAWN));
        }
    }
}

void ort_position_add_reserve(OrtPosition *position)
{
    static const OrtRole reserve[8] = {ORT_HYPERROOK,   ORT_HYPERKNIGHT, ORT_HYPERBISHOP, 0, 0,
                                       ORT_HYPERBISHOP, ORT_HYPERKNIGHT, ORT_HYPERROOK};
    set_up_board(position, ort_stride(ORT_CHESS_HIGHER), reserve);
}

OrtPosition *ort_position_new_start(OrtBoard board)
{
    static const OrtRole home[8] = {ORT_ROOK, ORT_KNIGHT, ORT_BISHOP, ORT_QUEEN,
                                    ORT_KING, ORT_BISHOP, ORT_KNIGHT, ORT_ROOK};
    OrtPosition *position = ort_position_new(board);

    set_up_board(position, 0, home);
    if (board.n > ORT_CHESS_HIGHER)
        ort_position_add_reserve(position);
    position->castling = ort_position_possible_castling(position);
    return position;
}

OrtPosition *ort_position_copy(const OrtPosition *position, OrtBoard board)
{
    OrtPosition *copy = g_memdup2(position, sizeof *position);

    copy->board = board;
    copy->cells = g_new0(OrtMan, ort_board_size(&board));
    for (int i = 0; i < position->n_men; i++)
        copy->cells[position->men[i]] = position->cells[position->men[i]];
    return copy;
}

void ort_position_free(OrtPosition *position)
{
    g_free(position->cells);
    g_free(position);
}

void ort_position_put(OrtPosition *position, OrtSquare square, OrtMan man)
{
    if (man && !position->cells[square]) {
        g_assert(position->n_men < ORT_CHESS_MAX_MEN);
        position->men[position->n_men++] = square;
    }
    for (int i = 0; i < position->n_men && !man; i++)
        if (position->men[i] == square)
            position->men[i] = position->men[--position->n_men];
    position->cells[square] = man;
}

int ort_position_count(const OrtPosition *position, OrtMan man, OrtSquare *square)
{
    int count = 0;

    for (int i = 0; i < position->n_men; i++)
        if (position->cells[position->men[i]] == man && count++ == 0 && square)
            *square = position->men[i];
    return count;
}

guint ort_position_possible_castling(const OrtPosition *position)
{
    guint rights = 0;

    for (int right = 0; right < 4; right++) {
        OrtSide side = right / 2;
        if (position->cells[ort_home_square(side, 4)] == ort_man(side, ORT_KING) &&
            position->cells[ort_home_square(side, right % 2 ? 0 : 7)] == ort_man(side, ORT_ROOK))
            rights |= 1U << right;
    }
    return rights;
}

guint64 ort_position_hash(const OrtPosition *position)
{
    guint64 hash = ort_scramble((guint64)1 << 32 | position->castling << 1 | position->turn);

    for (int i = 0; i < position->n_men; i++)
        hash ^= ort_scramble((guint64)position->men[i] << 8 | position->cells[position->men[i]]);
    return hash;
}
