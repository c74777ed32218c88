#include "kinds/soma/painting.h"

#include "base/error.h"
#include "base/parse.h"
#include "document/call.h"
#include "kinds/soma/session.h"
#include "lib/puzzle/history.h"
#include "lib/puzzle/layout.h"
#include "lib/puzzle/library.h"

static OrtPieceSet find_copies(const OrtPuzzle *puzzle, const OrtPiece *piece)
{
    OrtPieceSet copies = {{0}};

    for (int i = 0; i < ort_puzzle_count(puzzle); i++)
        if (ort_puzzle_piece(puzzle, i)->figure->hash == piece->figure->hash &&
            g_str_equal(ort_puzzle_piece(puzzle, i)->name, piece->name))
            ort_set_add(&copies, i);
    return copies;
}

/* Pieces that have changed may no longer lie apart. They are laid out anew, unless the user has put
 * one in the target. */
static void lay_out_if_unplayed(OrtPuzzle *puzzle, const OrtPuzzle *before)
{
    for (int i = 0; i < ort_puzzle_count(before); i++)
        if (ort_puzzle_is_inside(before, ort_puzzle_piece(before, i)) ||
            ort_puzzle_piece(before, i)->pinned)
            return;
    ort_puzzle_lay_apart(puzzle);
    for (int i = 0; i < ort_puzzle_count(puzzle); i++)
        g_clear_pointer(&ort_puzzle_piece(puzzle, i)->history, ort_past_pose_unref);
}

/* "0,0,0..2,0,1", or one cell. */
static gboolean parse_box(OrtSoma soma, const char *text, OrtCellBox *box, GError **error)
{
    g_auto(GStrv) ends = g_strsplit(text, "..", 2);
    double volume = 1;
    OrtCell first, last;

    if (!ort_soma_parse_cell(soma, ends[0], &first, error) ||
        !ort_soma_parse_cell(soma, ends[ends[1] != NULL], &last, error))
        return FALSE;
    *box = ort_cell_box_include((OrtCellBox){first, first}, last);
    for (int k = 0; k < soma.model->n; k++)
        volume *= box->high.at[k] - box->low.at[k] + 1;
    return volume <= ORT_PUZZLE_MAX_CELLS ||
           ort_fail(error, _("A stroke has at most %d cells"), ORT_PUZZLE_MAX_CELLS);
}

static gboolean paint_piece(OrtSoma soma, OrtCellBox box, const OrtMark *mark, GError **error)
{
    const OrtPiece *piece = ort_soma_only_selected(soma, error);

    if (!piece)
        return FALSE;
    g_autoptr(OrtFigure) painted = ort_figure_paint(piece->figure, box, mark);
    OrtPieceSet copies = find_copies(soma.model, piece);
    if (ort_figure_count(painted) == 0)
        return ort_fail(error, _("A piece keeps at least one cell; remove the piece instead"));
    ORT_FOR_EACH_PIECE (copy, &copies)
        ort_figure_replace(&ort_puzzle_piece(soma.model, copy)->figure, ort_figure_ref(painted));
    return TRUE;
}

/* The detail says whether it erases. */
static gboolean paint(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    g_autoptr(OrtPuzzle) before = ort_puzzle_copy(soma.model);
    OrtMark brush = {ort_soma_brush(soma), soma.session->tool == ORT_SOMA_TOOL_OPTIONAL};
    const OrtMark *mark = call->command->detail ? NULL : &brush;
    OrtCellBox box;

    if (!parse_box(soma, call->value, &box, error))
        return FALSE;
    if (soma.session->tool != ORT_SOMA_TOOL_PIECE)
        ort_figure_replace(&soma.model->target, ort_figure_paint(soma.model->target, box, mark));
    else if (!paint_piece(soma, box, mark, error))
        return FALSE;
    lay_out_if_unplayed(soma.model, before);
    return ort_puzzle_check_limits(soma.model, error) &&
           ort_call_done(call, mark ? _("Painted %s") : _("Erased %s"), call->value);
}

static gboolean sketch(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);

    soma.session->sketch.set = TRUE;
    soma.session->sketch.erases = g_strcmp0(call->address, "erase") == 0;
    return parse_box(soma, call->value, &soma.session->sketch.box, error);
}

static gboolean start_design(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    int n = soma.model->n;

    call->starts_document = !ort_puzzle_is_built_in(soma.model);
    ort_puzzle_free(soma.model);
    scene->model->own = ort_puzzle_new(n);
    ort_model_set_note(scene->model, NULL);
    soma.session->tool = ORT_SOMA_TOOL_TARGET;
    soma.session->layer = 0;
    return ort_call_done(call, _("Paint the target, and then add pieces"));
}

static gboolean start_piece(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    g_autoptr(OrtPuzzle) before = ort_puzzle_copy(soma.model);
    int index = ort_puzzle_count(soma.model);

    ort_puzzle_add_cube(soma.model);
    if (!ort_puzzle_check_limits(soma.model, error))
        return FALSE;
    ort_puzzle_put_aside(soma.model, index);
    lay_out_if_unplayed(soma.model, before);
    ort_soma_select_only(soma, index);
    soma.session->tool = ORT_SOMA_TOOL_PIECE;
    soma.session->layer = 0;
    return ort_call_done(call, _("Added piece %d"), index + 1);
}

static gboolean add_copy(OrtPuzzle *puzzle, int index, GError **error)
{
    ort_puzzle_add_copy(puzzle, index);
    if (!ort_puzzle_check_limits(puzzle, error))
        return FALSE;
    ort_puzzle_put_aside(puzzle, ort_puzzle_count(puzzle) - 1);
    return TRUE;
}

static gboolean set_copies(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    const OrtPiece *piece = ort_soma_only_selected(soma, error);
    g_autoptr(OrtPuzzle) before = ort_puzzle_copy(soma.model);
    g_auto(GStrv) ends = g_strsplit(call->value, "-", 2);
    int least, most, number = 0;

    if (!piece || !ort_parse_int(ends[0], 0, ORT_PUZZLE_MAX_PIECES, &least, error) ||
        !ort_parse_int(ends[ends[1] != NULL], MAX(least, 1), ORT_PUZZLE_MAX_PIECES, &most, error))
        return FALSE;
    OrtPieceSet copies = find_copies(soma.model, piece);
    int first = ort_set_next(&copies, 0);
    ort_soma_select_only(soma, first);
    for (int count = ort_set_count(copies); count < most; count++)
        if (!add_copy(soma.model, first, error))
            return FALSE;
    copies = find_copies(soma.model, ort_puzzle_piece(soma.model, first));
    ORT_FOR_EACH_PIECE (copy, &copies) {
        if (number < most)
            ort_puzzle_piece(soma.model, copy)->optional = number >= least;
        else
            g_array_remove_index(soma.model->pieces, copy - (number - most));
        number++;
    }
    lay_out_if_unplayed(soma.model, before);
    return ort_call_done(call, _("Copies of %s: %s"), ort_puzzle_piece(soma.model, first)->name,
                         call->value);
}

static char *get_copies(const OrtScene *scene, const OrtCall *call)
{
    OrtSoma soma = ort_soma_of(scene);
    const OrtPiece *piece = ort_soma_only_selected(soma, NULL);
    int least = 0;

    if (!piece)
        return g_strdup("");
    OrtPieceSet copies = find_copies(soma.model, piece);
    ORT_FOR_EACH_PIECE (copy, &copies)
        least += !ort_puzzle_piece(soma.model, copy)->optional;
    return least == ort_set_count(copies) ? ort_value_number(least)
                                          : g_strdup_printf("%d-%d", least, ort_set_count(copies));
}

#define STEP (ORT_COMMAND_STEP | ORT_COMMAND_FOLLOWS)
#define STROKE .argument = "X,Y,Z[..X,Y,Z]", .example = "0,0,0..2,0,1", .submenu = N_("Painting")

const OrtCommand ort_soma_painting_commands[] = {
    {"new-design", N_("Start an Empty Design"), .run = start_design,
     .flags = ORT_COMMAND_STEP | ORT_COMMAND_REFRAMES | ORT_COMMAND_SEPARATED},
    {"new-piece", N_("Paint a New One"), .run = start_piece,
     .flags = ORT_COMMAND_STEP | ORT_COMMAND_REFRAMES, .submenu = N_("Pieces")},
    {"copies", N_("Count or Range"), .argument = "COUNT|LEAST-MOST", .run = set_copies,
     .get = get_copies, .example = "1-3", .flags = STEP, .submenu = N_("Pieces")},
    {"paint", N_("Paint Cells"), STROKE, .run = paint,
     .flags = ORT_COMMAND_STEP | ORT_COMMAND_REVEALS},
    {"erase", N_("Erase Cells"), STROKE, .run = paint, .flags = STEP, .detail = TRUE},
    {"sketch", N_("Outline a Stroke"), STROKE, .run = sketch,
     .flags = ORT_COMMAND_BROWSES | ORT_COMMAND_ADDRESSED},
    {NULL},
};
