#include "kinds/soma/hand.h"

#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/parse.h"
#include "base/text.h"
#include "document/call.h"
#include "kinds/soma/session.h"
#include "lib/puzzle/carrying.h"
#include "lib/puzzle/sliding/pushing.h"

OrtPoint ort_soma_find_grip(OrtSoma soma, const OrtPiece *piece)
{
    const OrtSomaHand *hand = &soma.session->hand;
    gboolean grabbed = hand->piece == piece->id && hand->cell < ort_figure_count(piece->figure);

    return ort_piece_centre(piece, soma.model->n,
                            grabbed ? hand->cell : ort_piece_middle(piece, soma.model->n));
}

static gboolean grab(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    const OrtPiece *piece = ort_soma_addressed(soma, call, error);
    int number;

    if (!piece || !ort_parse_int(call->value, 1, ort_figure_count(piece->figure), &number, error))
        return FALSE;
    ort_soma_select_only(soma, ort_puzzle_index_of(soma.model, piece));
    soma.session->hand = (OrtSomaHand){piece->id, number - 1};
    return TRUE;
}

static gboolean lift(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSomaHand *hand = &ort_soma_of(scene).session->hand;
    double offset[3];

    if (!ort_parse_coordinates(call->value, 3, offset, error))
        return FALSE;
    hand->lifted = TRUE;
    hand->offset = ort_vec3_of(offset);
    return TRUE;
}

/* Pieces that are flat or askew stay as they are. */
static gboolean drop(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    OrtPieceSet held;
    g_auto(OrtCarry) carry = {0};

    if (!ort_soma_need_selection(soma, &held, error))
        return FALSE;
    if (!ort_carry_init(&carry, soma.model, held))
        return TRUE;
    OrtPoint fall = ort_cell_centre(ort_carry_drop(&carry, (OrtCell){0}));
    ORT_FOR_EACH_PIECE (piece, &held)
        ort_puzzle_piece(soma.model, piece)->position.at[ORT_PUZZLE_UP] += fall.at[ORT_PUZZLE_UP];
    return ort_call_done(call, _("It has come to rest"));
}

static GArray *list_fits(OrtSoma soma, int index, OrtCell cell, int *present)
{
    soma.session->spot = (OrtSomaSpot){TRUE, cell};
    return ort_puzzle_list_fits(soma.model, index, cell, present);
}

/* Where the piece lies in the target, at the cell that it was last fitted at or grabbed by.
 * Otherwise at the lowest open cell that it fits. */
static GArray *list_fits_unasked(OrtSoma soma, int index, int *present)
{
    const OrtPiece *piece = ort_puzzle_piece(soma.model, index);
    g_autoptr(GArray) cells = ort_puzzle_list_open_cells(soma.model);
    OrtCell grip;

    if (ort_puzzle_is_inside(soma.model, piece)) {
        ort_cell_at(ort_soma_find_grip(soma, piece), &grip);
        g_array_prepend_val(cells, grip);
    }
    if (soma.session->spot.set)
        g_array_prepend_val(cells, soma.session->spot.cell);
    for (guint i = 0; i < cells->len; i++) {
        g_autoptr(GArray) fits = list_fits(soma, index, g_array_index(cells, OrtCell, i), present);
        if (fits->len > 0)
            return g_steal_pointer(&fits);
    }
    return g_array_new(FALSE, FALSE, sizeof(OrtPiece));
}

static gboolean fit(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    OrtPiece *piece = ort_soma_only_selected(soma, error);
    OrtCell cell;
    int present = -1;

    if (!piece || (call->value && !ort_soma_parse_cell(soma, call->value, &cell, error)))
        return FALSE;
    int index = ort_puzzle_index_of(soma.model, piece);
    g_autoptr(GArray) fits = call->value ? list_fits(soma, index, cell, &present)
                                         : list_fits_unasked(soma, index, &present);
    if (fits->len == 0)
        return call->value
                   ? ort_fail(error, _("%s does not fit at the cell %s"), piece->name, call->value)
                   : ort_fail(error, _("%s fits nowhere in what is left"), piece->name);
    int next = (present + 1) % (int)fits->len;
    ort_piece_take_pose(piece, &g_array_index(fits, OrtPiece, next));
    return ort_call_done(call, _("Way %d of %u to fit %s at the marked cell; Fit gives the next"),
                         next + 1, fits->len, piece->name);
}

static void mark_refused_cell(OrtScene *scene, const OrtCall *call)
{
    OrtSomaSpot *spot = &ort_soma_of(scene).session->spot;

    spot->set =
        call->value && ort_soma_parse_cell(ort_soma_of(scene), call->value, &spot->cell, NULL);
}

static gboolean slide(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    OrtPieceSet held;
    int axis, cells;

    if (!ort_soma_need_selection(soma, &held, error) ||
        !ort_call_index(call, soma.model->n, -1, &axis, error) ||
        !ort_parse_int(call->value, -ORT_MAX_SLIDE, ORT_MAX_SLIDE, &cells, error))
        return FALSE;
    OrtPieceSet moved = held;
    int gone = abs(ort_puzzle_slide(soma.model, &moved, axis, cells));
    int pushed = ort_set_count(ort_set_without(moved, held));
    ORT_FOR_EACH_PIECE (piece, &moved)
        if (fabs(ort_puzzle_piece(soma.model, piece)->position.at[axis]) > ORT_MAX_MAGNITUDE)
            return ort_fail(error, _("A piece cannot go beyond %s"),
                            ort_number_exact(ORT_MAX_MAGNITUDE).text);
    if (gone == 0)
        return ort_call_done(call, _("It does not move that way"));
    ort_call_done(call, ngettext("Slid by %d cell", "Slid by %d cells", gone), gone);
    return pushed == 0 ||
           ort_call_done(call, ngettext("%s, pushing %d piece", "%s, pushing %d pieces", pushed),
                         call->note, pushed);
}

#define POINTER N_("As the Pointer Does")

const OrtCommand ort_soma_hand_commands[] = {
    {"fit", N_("Fit It in the Target"), "g", .argument = "X,Y,Z", .run = fit,
     .refused = mark_refused_cell, .flags = ORT_SOMA_MOVES_PIECES | ORT_COMMAND_OPTIONAL},
    {"drop", N_("Put It Down"), .run = drop, .flags = ORT_SOMA_MOVES_PIECES, .submenu = POINTER},
    {"slide", N_("Slide and Push"), .argument = "AXIS:CELLS", .run = slide, .example = "1:2",
     .flags = ORT_SOMA_MOVES_PIECES | ORT_COMMAND_ADDRESSED, .submenu = POINTER},
    {"grab", N_("Grab a Piece by a Cell"), .argument = "[PIECE:]CELL", .run = grab,
     .example = "1:2", .flags = ORT_COMMAND_ADDRESSED | ORT_COMMAND_BROWSES, .submenu = POINTER},
    {"lift", N_("Hold It Above Its Place"), .argument = "X,Y,Z", .run = lift, .example = "0,1,0",
     .flags = ORT_COMMAND_BROWSES, .submenu = POINTER},
    {NULL},
};
