#include "document/text.h"
#include "scenes/chess/chess.h"

static const OrtChess *chess_of(const OrtScene *scene)
{
    return scene->content;
}

static char *describe_status(const OrtGame *game)
{
    OrtSide turn = game->position->turn;

    switch (game->status) {
    case ORT_STATUS_PLAY:
        return g_strdup_printf(_("%s to move"), ort_side_name(turn));
    case ORT_STATUS_CHECK:
        return g_strdup_printf(_("%s to move, in check"), ort_side_name(turn));
    case ORT_STATUS_CHECKMATE:
        return g_strdup_printf(_("Checkmate: %s wins"), ort_side_name(!turn));
    case ORT_STATUS_STALEMATE:
        return g_strdup(_("Draw by stalemate"));
    case ORT_STATUS_DRAW:
        return g_strdup_printf(_("Draw by %s"), game->reason);
    default:
        return g_strdup(_("Illegal position"));
    }
}

static guint count_one(const OrtScene *scene)
{
    return 1;
}

static void fill_status(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtGame *game = chess_of(scene)->game;
    guint moves = game->legal_moves->len;

    row->title = describe_status(game);

    row->warning = game->status == ORT_STATUS_CHECK || game->status == ORT_STATUS_ILLEGAL;
    if (!ort_game_is_open(game))
        return;
    row->colour = game->position->turn == ORT_SIDE_WHITE ? ORT_WHITE : ORT_BLACK;
    row->detail = g_strdup_printf(ngettext("%u legal move", "%u legal moves", moves), moves);
}

static void fill_man(const OrtScene *scene, OrtSquare square, OrtRow *row)
{
    const OrtPosition *position = ort_chess_position(scene);

    row->title = g_strdup(ort_man_name(position->cells[square]));
    row->detail = g_strdup(ort_square_format(&position->board, square).text);
    row->pick = ORT_CHESS_PICK_ROW + square + 1;
    row->selected = square == chess_of(scene)->settings.selected;
}

static guint count_men(const OrtScene *scene)
{
    return chess_of(scene)->men->len;
}

static void fill_listed_man(const OrtScene *scene, guint index, OrtRow *row)
{
    fill_man(scene, g_array_index(chess_of(scene)->men, OrtSquare, index), row);
}

static GPtrArray *list_captures(const OrtScene *scene)
{
    const GArray *plies = chess_of(scene)->game->plies;
    GPtrArray *captures = g_ptr_array_new();

    for (guint i = 0; i < plies->len; i++)
        if (g_array_index(plies, OrtPly, i).captured)
            g_ptr_array_add(captures, &g_array_index(plies, OrtPly, i));
    return captures;
}

static guint count_captures(const OrtScene *scene)
{
    g_autoptr(GPtrArray) captures = list_captures(scene);
    return captures->len;
}

static void fill_capture(const OrtScene *scene, guint index, OrtRow *row)
{
    g_autoptr(GPtrArray) captures = list_captures(scene);
    const OrtPly *ply = g_ptr_array_index(captures, index);

    row->title = g_strdup(ort_man_name(ply->captured));
    row->detail = g_strdup(ply->notation.text);
}

static guint count_plies(const OrtScene *scene)
{
    return chess_of(scene)->game->plies->len;
}

static void fill_ply(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtPly *ply = &g_array_index(chess_of(scene)->game->plies, OrtPly, index);

    row->title = g_strdup(ply->notation.text);
    row->detail = g_strdup(ply->man ? ort_man_name(ply->man) : _("switch of dimensions"));
}

static guint count_axes(const OrtScene *scene)
{
    return ort_chess_position(scene)->board.n;
}

static void fill_axis(const OrtScene *scene, guint index, OrtRow *row)
{
    static const char *const drawn[] = {N_("files, along +X"),  N_("ranks, along −Z"),
                                        N_("levels, along +Y"), N_("stacks, along +X"),
                                        N_("rows, along +Y"),   N_("groups, along +X")};

    row->title = g_strdup_printf("D%u", index + 1);
    row->detail =
        g_strdup_printf("%d %s", ort_chess_position(scene)->board.extents[index], _(drawn[index]));
    row->colour = ort_colour_of_axis((int)index);
}

static const OrtPly *last_move(const OrtScene *scene)
{
    const GArray *plies = chess_of(scene)->game->plies;
    const OrtPly *last = plies->len ? &g_array_index(plies, OrtPly, plies->len - 1) : NULL;

    return last && last->man ? last : NULL;
}

static guint count_vectors(const OrtScene *scene)
{
    return last_move(scene) != NULL;
}

static void fill_vector(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtPly *ply = last_move(scene);
    double vector[ORT_CHESS_MAX_DIMENSIONS];

    for (int axis = 0; axis < ORT_CHESS_MAX_DIMENSIONS; axis++)
        vector[axis] = ort_square_at(ply->move.to, axis) - ort_square_at(ply->move.from, axis);
    row->title = g_strdup(ply->notation.text);
    row->detail = ort_numbers_brief(vector, (int)count_axes(scene));
}

static guint count_faults(const OrtScene *scene)
{
    return chess_of(scene)->game->faults->len;
}

static void fill_fault(const OrtScene *scene, guint index, OrtRow *row)
{
    row->title = g_strdup(g_ptr_array_index(chess_of(scene)->game->faults, index));
    row->warning = TRUE;
}

static guint count_threats(const OrtScene *scene)
{
    return chess_of(scene)->threats->len;
}

static void fill_threat(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtThreat *threat = &g_array_index(chess_of(scene)->threats, OrtThreat, index);
    const OrtBoard *board = &ort_chess_position(scene)->board;

    fill_man(scene, threat->attacker, row);
    g_free(row->detail);
    row->warning = threat->kind == ORT_THREAT_CHECK;
    row->detail = g_strdup_printf(row->warning ? _("%s checks %s") : _("%s pins %s"),
                                  ort_square_format(board, threat->attacker).text,
                                  ort_square_format(board, threat->target).text);
}

static GArray *list_attackers(const OrtScene *scene)
{
    const OrtPosition *position = ort_chess_position(scene);
    OrtSquare selected = chess_of(scene)->settings.selected;
    GArray *squares = g_array_new(FALSE, FALSE, sizeof(OrtSquare));

    if (selected != ORT_NO_SQUARE)
        ort_attackers(position, selected, !ort_man_side(position->cells[selected]), squares);
    return squares;
}

static guint count_attackers(const OrtScene *scene)
{
    g_autoptr(GArray) squares = list_attackers(scene);
    return squares->len;
}

static void fill_attacker(const OrtScene *scene, guint index, OrtRow *row)
{
    g_autoptr(GArray) squares = list_attackers(scene);
    fill_man(scene, g_array_index(squares, OrtSquare, index), row);
}

const OrtReportSection ort_chess_sections[] = {
    {"status", N_("Game"), NULL, count_one, fill_status},
    {"faults", N_("Faults"), NULL, count_faults, fill_fault},
    {"threats", N_("Checks and pins"), N_("None"), count_threats, fill_threat},
    {"attackers", N_("Attackers of the selected piece"), NULL, count_attackers, fill_attacker},
    {"axes", N_("Axis map"), NULL, count_axes, fill_axis},
    {"vector", N_("Last move, as a vector"), NULL, count_vectors, fill_vector},
    {"captured", N_("Captured"), N_("None"), count_captures, fill_capture},
    {"men", N_("On the boards"), N_("None"), count_men, fill_listed_man},
    {"moves", N_("Moves"), N_("None yet"), count_plies, fill_ply},
    {NULL},
};

void ort_chess_summarise(const OrtScene *scene, OrtWriter *writer)
{
    static const char *const statuses[] = {"play",      "check", "checkmate",
                                           "stalemate", "draw",  "illegal"};
    const OrtGame *game = chess_of(scene)->game;

    ort_write_int(writer, "dimensions", game->position->board.n);
    ort_write_string(writer, "turn", ort_chess_sides[game->position->turn]);
    ort_write_string(writer, "status", statuses[game->status]);
    ort_write_int(writer, "legal_moves", game->legal_moves->len);
    ort_write_array(writer, "scores");
    for (guint i = 0; i < game->plies->len; i++)
        if (g_array_index(game->plies, OrtPly, i).man)
            ort_write_number(writer, NULL, g_array_index(game->plies, OrtPly, i).score);
    ort_write_end_array(writer);
}

char *ort_chess_describe(const OrtScene *scene)
{
    const OrtPosition *position = ort_chess_position(scene);
    OrtSquare selected = chess_of(scene)->settings.selected;
    g_autofree char *status = describe_status(chess_of(scene)->game);

    if (selected == ORT_NO_SQUARE)
        return g_steal_pointer(&status);
    return g_strdup_printf(_("%s · %s on %s"), status, ort_man_name(position->cells[selected]),
                           ort_square_format(&position->board, selected).text);
}
