#include "lib/chess/position.h"

#include <string.h>

OrtBoard ort_board_resize(const OrtBoard *board, int n)
{
    static const int usual[ORT_CHESS_MAX_DIMENSIONS] = {8, 8, 3, 3, 2, 2};
    OrtBoard resized = {n, {1, 1, 1, 1, 1, 1}};

    for (int axis = 0; axis < MIN(n, ORT_CHESS_MAX_DIMENSIONS); axis++)
        resized.extents[axis] = board && axis < board->n ? board->extents[axis] : usual[axis];
    return resized;
}

gboolean ort_board_equal(const OrtBoard *a, const OrtBoard *b)
{
    return a->n == b->n && a->rules == b->rules &&
           memcmp(a->extents, b->extents, sizeof a->extents) == 0;
}

gboolean ort_board_allows(const OrtBoard *board, OrtRole role)
{
    if (role == ORT_UNICORN)
        return board->rules == ORT_RULES_RAUMSCHACH;
    return !ort_role_is_hyper(role) || board->n > ORT_CHESS_HIGHER;
}

int ort_board_size(const OrtBoard *board)
{
    int size = 1;

    for (int axis = 0; axis < board->n; axis++)
        size += (board->extents[axis] - 1) * ort_stride(axis);
    return size;
}

int ort_board_count_planes(const OrtBoard *board)
{
    return (ort_board_size(board) - 1) / ORT_PLANE_CELLS + 1;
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
    position->places = g_new(guint16, ort_board_size(&board));
    position->planes = g_malloc0_n(ort_board_count_planes(&board), sizeof *position->planes);
    position->kings[0] = position->kings[1] = position->en_passant = ORT_NO_SQUARE;
    position->move_number = 1;
    position->castlers = ORT_USUAL_CASTLERS;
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

/* Black's men stand opposite White's through the centre of the cube. */
static void set_up_raumschach(OrtPosition *position)
{
    static const OrtRole back_ranks[2][5] = {
        {ORT_ROOK, ORT_KNIGHT, ORT_KING, ORT_KNIGHT, ORT_ROOK},
        {ORT_BISHOP, ORT_UNICORN, ORT_QUEEN, ORT_BISHOP, ORT_UNICORN}};
    OrtSquare last = ort_board_size(&position->board) - 1;

    for (int level = 0; level < 2; level++) {
        for (int i = 0; i < 10; i++) {
            OrtSquare square = i % 5 + i / 5 * ort_stride(1) + level * ort_stride(2);
            OrtRole role = i < 5 ? back_ranks[level][i] : ORT_PAWN;
            ort_position_put(position, square, ort_man(ORT_SIDE_WHITE, role));
            ort_position_put(position, last - square, ort_man(ORT_SIDE_BLACK, role));
        }
    }
}

OrtPosition *ort_position_new_start(OrtBoard board)
{
    static const OrtRole home[8] = {ORT_ROOK, ORT_KNIGHT, ORT_BISHOP, ORT_QUEEN,
                                    ORT_KING, ORT_BISHOP, ORT_KNIGHT, ORT_ROOK};
    OrtPosition *position = ort_position_new(board);

    if (board.rules == ORT_RULES_RAUMSCHACH)
        set_up_raumschach(position);
    else
        set_up_board(position, 0, home);
    if (board.n > ORT_CHESS_HIGHER)
        ort_position_add_reserve(position);
    position->castling = ort_position_possible_castling(position);
    return position;
}

/* Puts a role on the `skipped`th free file, from 0, and returns that file. */
static guint8 fill_free_file(OrtRole back_rank[8], int skipped, OrtRole role)
{
    guint8 file = 0;

    while (back_rank[file] || skipped-- > 0)
        file++;
    back_rank[file] = role;
    return file;
}

OrtPosition *ort_position_new_chess960(int number)
{
    static const int knights[10][2] = {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2},
                                       {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}};
    OrtPosition *position = ort_position_new(ORT_FLAT_BOARD);
    OrtRole back_rank[8] = {0};
    int light_bishop = number % 4 * 2 + 1;
    int dark_bishop = number / 4 % 4 * 2;

    back_rank[light_bishop] = back_rank[dark_bishop] = ORT_BISHOP;
    fill_free_file(back_rank, number / 16 % 6, ORT_QUEEN);
    fill_free_file(back_rank, knights[number / 96][1], ORT_KNIGHT);
    fill_free_file(back_rank, knights[number / 96][0], ORT_KNIGHT);
    guint8 left = fill_free_file(back_rank, 0, ORT_ROOK);
    guint8 king = fill_free_file(back_rank, 0, ORT_KING);
    guint8 right = fill_free_file(back_rank, 0, ORT_ROOK);
    set_up_board(position, 0, back_rank);
    position->castlers = (OrtCastlers){TRUE, {king, king}, {right, left, right, left}};
    position->castling = ort_position_possible_castling(position);
    return position;
}

OrtPosition *ort_position_copy(const OrtPosition *position, OrtBoard board)
{
    OrtPosition *copy = ort_position_new(board);

    for (int i = 0; i < ort_position_size(position); i++)
        ort_position_put(copy, ort_position_man(position, i),
                         position->cells[ort_position_man(position, i)]);
    copy->turn = position->turn;
    copy->castling = position->castling;
    copy->castlers = position->castlers;
    copy->en_passant = position->en_passant;
    copy->clock = position->clock;
    copy->move_number = position->move_number;
    return copy;
}

void ort_position_free(OrtPosition *position)
{
    g_free(position->cells);
    g_free(position->places);
    g_free(position->planes);
    g_free(position);
}

static inline void toggle(OrtPosition *position, OrtSquare square, OrtMan man)
{
    position->cells[square] ^= man;
    position->planes[square >> ORT_PLANE_BITS][ort_man_side(man)] ^= (guint64)1 << (square & 63);
    position->roles[ort_man_role(man)] ^= (guint64)(square < ORT_PLANE_CELLS) << (square & 63);
    position->hash ^= ort_scramble((guint64)square << 8 | man);
}

static inline void enlist(OrtPosition *position, OrtSquare square, OrtMan man, int place)
{
    position->men[ort_man_side(man)][place] = square;
    position->places[square] = (guint16)place;
    if (ort_man_role(man) == ORT_KING)
        position->kings[ort_man_side(man)] = square;
}

static void lift(OrtPosition *position, OrtSquare square)
{
    OrtMan man = position->cells[square];
    OrtSide side = ort_man_side(man);
    OrtSquare last = position->men[side][--position->n_men[side]];

    enlist(position, last, position->cells[last], position->places[square]);
    toggle(position, square, man);
    if (ort_man_role(man) != ORT_KING)
        return;
    position->kings[side] = ORT_NO_SQUARE;
    for (int i = 0; i < position->n_men[side]; i++)
        if (position->cells[position->men[side][i]] == man)
            position->kings[side] = position->men[side][i];
}

void ort_position_put(OrtPosition *position, OrtSquare square, OrtMan man)
{
    if (position->cells[square])
        lift(position, square);
    if (!man)
        return;
    g_assert(ort_position_size(position) < ORT_CHESS_MAX_MEN);
    enlist(position, square, man, position->n_men[ort_man_side(man)]++);
    toggle(position, square, man);
}

void ort_position_shift(OrtPosition *position, OrtSquare from, OrtSquare to)
{
    OrtMan man = position->cells[from];

    enlist(position, to, man, position->places[from]);
    toggle(position, from, man);
    toggle(position, to, man);
}

int ort_position_count(const OrtPosition *position, OrtMan man)
{
    int count = 0;

    for (int i = 0; i < ort_position_size(position); i++)
        count += position->cells[ort_position_man(position, i)] == man;
    return count;
}

guint ort_position_possible_castling(const OrtPosition *position)
{
    guint rights = 0;

    for (int right = 0; right < 4 && position->board.rules == ORT_RULES_ND; right++) {
        OrtSide side = right / 2;
        if (position->cells[ort_home_square(side, position->castlers.kings[side])] ==
                ort_man(side, ORT_KING) &&
            position->cells[ort_castling_rook(position, right)] == ort_man(side, ORT_ROOK))
            rights |= 1U << right;
    }
    return rights;
}

gboolean ort_position_equal(const OrtPosition *a, const OrtPosition *b)
{
    return ort_board_equal(&a->board, &b->board) && ort_position_key(a) == ort_position_key(b) &&
           a->clock == b->clock && a->move_number == b->move_number &&
           a->castlers.chess960 == b->castlers.chess960 &&
           memcmp(a->castlers.rooks, b->castlers.rooks, sizeof a->castlers.rooks) == 0;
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

GArray *ort_position_list_men(const OrtPosition *position)
{
    GArray *men = g_array_new(FALSE, FALSE, sizeof(OrtSquare));

    for (OrtSide side = ORT_SIDE_WHITE; side <= ORT_SIDE_BLACK; side++)
        g_array_append_vals(men, position->men[side], position->n_men[side]);
    g_array_sort_with_data(men, compare_men, position->cells);
    return men;
}

void ort_position_validate(const OrtPosition *position)
{
    g_autoptr(OrtPosition) rebuilt = ort_position_new(position->board);

    for (OrtSquare square = 0; square < ort_board_size(&position->board); square++) {
        OrtMan man = position->cells[square];
        if (!man)
            continue;
        g_assert_true(ort_board_holds(&position->board, square));
        g_assert_cmpint(position->men[ort_man_side(man)][position->places[square]], ==, square);
        ort_position_put(rebuilt, square, man);
    }
    for (int plane = 0; plane < ort_board_count_planes(&position->board); plane++)
        g_assert_cmpmem(position->planes[plane], sizeof *position->planes, rebuilt->planes[plane],
                        sizeof *rebuilt->planes);
    g_assert_cmpmem(position->n_men, sizeof position->n_men, rebuilt->n_men, sizeof rebuilt->n_men);
    g_assert_cmpmem(position->roles, sizeof position->roles, rebuilt->roles, sizeof rebuilt->roles);
    g_assert_cmpuint(position->hash, ==, rebuilt->hash);
}
