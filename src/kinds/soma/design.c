#include "kinds/soma/design.h"

#include <string.h>

#include "base/error.h"
#include "base/parse.h"
#include "document/call.h"
#include "kinds/soma/session.h"
#include "lib/puzzle/history.h"
#include "lib/puzzle/layout.h"
#include "lib/puzzle/library.h"

/* Gives a cell a mark, adding it if need be; or with NULL removes it. */
static void set_cell(OrtFigure **figure, OrtCell cell, const OrtMark *mark)
{
    ort_figure_replace(figure, ort_figure_paint(*figure, (OrtCellBox){cell, cell}, mark));
}

static gboolean toggle_cell(OrtSoma soma, OrtFigure **figure, OrtCall *call, GError **error)
{
    OrtCell cell;

    if (!ort_soma_parse_cell(soma, call->value, &cell, error))
        return FALSE;
    gboolean there = ort_figure_find(*figure, cell) >= 0;
    if (there && figure != &soma.model->target && ort_figure_count(*figure) == 1)
        return ort_fail(error, _("A piece keeps at least one cell; remove the piece instead"));
    soma.session->spot =
        (OrtSomaSpot){figure == &soma.model->target || ort_soma_is_designing(soma), cell};
    set_cell(figure, cell, there ? NULL : &(OrtMark){0});
    return ort_puzzle_check_limits(soma.model, error) &&
           ort_call_done(call, there ? _("Removed the cell %s") : _("Added the cell %s"),
                         call->value);
}

static gboolean toggle_target_cell(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    return toggle_cell(soma, &soma.model->target, call, error);
}

static gboolean toggle_piece_cell(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtPiece *piece = ort_soma_addressed(ort_soma_of(scene), call, error);
    return piece && toggle_cell(ort_soma_of(scene), &piece->figure, call, error);
}

static gboolean toggle_optional_cell(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    OrtCell cell;

    if (!ort_soma_parse_cell(soma, call->value, &cell, error))
        return FALSE;
    int found = ort_figure_find(soma.model->target, cell);
    OrtMark mark = found >= 0 ? ort_figure_mark(soma.model->target, found) : (OrtMark){0};
    soma.session->spot = (OrtSomaSpot){TRUE, cell};
    mark.optional = !mark.optional;
    set_cell(&soma.model->target, cell, &mark);
    return ort_puzzle_check_limits(soma.model, error) &&
           ort_call_done(call,
                         mark.optional ? _("The cell %s may stay empty")
                                       : _("The cell %s must be filled"),
                         call->value);
}

static gboolean set_box(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    double volume = 1;
    OrtCell size;

    if (!ort_soma_parse_cell(soma, call->value, &size, error))
        return FALSE;
    for (int k = 0; k < soma.model->n; k++)
        volume *= MAX(size.at[k], 0);
    if (volume == 0)
        return ort_fail(error, _("“%s” is not whole numbers from %d to %d"), call->value, 1,
                        ORT_PUZZLE_MAX_COORDINATE);
    if (volume > ORT_PUZZLE_MAX_CELLS)
        return ort_fail(error, _("A target has at most %d cells"), ORT_PUZZLE_MAX_CELLS);
    ort_puzzle_use_box(soma.model, size);
    return ort_call_done(call, _("The target is a box of %s"), call->value);
}

static gboolean clear_target(OrtScene *scene, OrtCall *call, GError **error)
{
    ort_figure_replace(&ort_soma_of(scene).model->target, ort_figure_new());
    return ort_call_done(call, _("Cleared the target"));
}

static gboolean target_from_pieces(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);

    ort_figure_replace(&soma.model->target, ort_figure_new());
    for (int i = 0; i < ort_puzzle_count(soma.model); i++) {
        const OrtPiece *piece = ort_puzzle_piece(soma.model, i);
        for (int c = 0; c < ort_figure_count(piece->figure); c++) {
            OrtCell cell;
            gboolean fits = ort_piece_is_square(piece, soma.model->n) &&
                            ort_cell_at(ort_piece_centre(piece, soma.model->n, c), &cell);
            for (int k = 0; k < soma.model->n && fits; k++)
                fits = ABS(cell.at[k]) <= ORT_PUZZLE_MAX_COORDINATE;
            if (!fits) {
                g_autofree char *name = ort_puzzle_mention(soma.model, i);
                return ort_fail(error, _("%s is not on the grid"), name);
            }
            ort_figure_add(soma.model->target, cell, (OrtMark){0});
        }
    }
    return ort_call_done(call, _("The target is what the pieces now cover"));
}

static gboolean need_depth(OrtSoma soma, GError **error)
{
    return soma.model->n > 2 || ort_fail(error, _("That needs at least 3 dimensions"));
}

static gboolean set_max_holes(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);

    if (g_str_equal(call->value, "none")) {
        soma.model->max_holes = ORT_PUZZLE_ANY_HOLES;
        return ort_call_done(call, _("Any number of holes"));
    }
    return ort_parse_int(call->value, 0, ORT_PUZZLE_MAX_CELLS, &soma.model->max_holes, error) &&
           ort_call_done(call,
                         ngettext("At most %d hole", "At most %d holes", soma.model->max_holes),
                         soma.model->max_holes);
}

static char *get_max_holes(const OrtScene *scene, const OrtCall *call)
{
    int most = ort_soma_of(scene).model->max_holes;
    return most == ORT_PUZZLE_ANY_HOLES ? g_strdup("none") : g_strdup_printf("%d", most);
}

static gboolean use_figure(OrtScene *scene, OrtCall *call, GError **error)
{
    call->starts_document = !ort_puzzle_is_built_in(ort_soma_of(scene).model);
    ort_soma_of(scene).session->tool = ORT_SOMA_TOOL_PLAY;
    return need_depth(ort_soma_of(scene), error) &&
           ort_puzzle_use_figure(ort_soma_of(scene).model, call->value, error) &&
           ort_call_done(call, _("The target is “%s”"), call->value);
}

static gboolean use_set(OrtScene *scene, OrtCall *call, GError **error)
{
    int choice;

    if (!ort_call_choice(call, &choice, error))
        return FALSE;
    const OrtChoice *set = &call->command->choices[choice];
    if (!g_str_equal(set->value, "pentominoes") && !need_depth(ort_soma_of(scene), error))
        return FALSE;
    call->starts_document = !ort_puzzle_is_built_in(ort_soma_of(scene).model);
    ort_puzzle_use_set(ort_soma_of(scene).model, set->value, TRUE);
    return ort_call_done(call, "%s", _(set->label));
}

/* The detail says whether it is a copy of the selected piece, or else a single cube. */
static gboolean add_piece(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    const OrtPiece *selected = call->command->detail ? ort_soma_only_selected(soma, error) : NULL;
    int index = ort_puzzle_count(soma.model);

    if (call->command->detail && !selected)
        return FALSE;
    if (selected)
        ort_puzzle_add_copy(soma.model, ort_puzzle_index_of(soma.model, selected));
    else
        ort_puzzle_add_cube(soma.model);
    if (!ort_puzzle_check_limits(soma.model, error))
        return FALSE;
    ort_puzzle_put_aside(soma.model, index);
    ort_soma_select_only(soma, index);
    return ort_call_done(call, _("Added piece %d"), index + 1);
}

static gboolean remove_pieces(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    OrtPieceSet pieces;
    int count = 0;

    if (!ort_soma_need_selection(soma, &pieces, error))
        return FALSE;
    ORT_FOR_EACH_PIECE (piece, &pieces) {
        g_array_remove_index(soma.model->pieces, piece - count);
        count++;
    }
    return ort_call_done(call, ngettext("Removed %d piece", "Removed %d pieces", count), count);
}

static gboolean mirror_piece(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtPiece *piece = ort_soma_only_selected(ort_soma_of(scene), error);

    if (!piece)
        return FALSE;
    ort_piece_mirror(piece);
    return ort_call_done(call, _("Mirrored %s"), piece->name);
}

/* It takes no address, because a name may hold a colon. */
static gboolean set_name(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtPiece *piece = ort_soma_only_selected(ort_soma_of(scene), error);

    if (!piece)
        return FALSE;
    ort_piece_set_name(piece, call->value);
    return ort_call_done(call, _("Named the piece “%s”"), call->value);
}

static char *get_name(const OrtScene *scene, const OrtCall *call)
{
    const OrtPiece *piece = ort_soma_only_selected(ort_soma_of(scene), NULL);
    return g_strdup(piece ? piece->name : "");
}

enum {
    PINNED,
    OPTIONAL
};

static gboolean set_flag(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtPiece *piece = ort_soma_addressed(ort_soma_of(scene), call, error);
    gboolean on = ort_call_is_on(call);

    if (!piece)
        return FALSE;
    if (call->command->detail == PINNED) {
        piece->pinned = on;
        return ort_call_done(
            call, on ? _("The solver leaves %s where it is") : _("The solver may move %s"),
            piece->name);
    }
    piece->optional = on;
    return ort_call_done(call, on ? _("%s may be left out") : _("%s must be used"), piece->name);
}

static char *get_flag(const OrtScene *scene, const OrtCall *call)
{
    const OrtPiece *piece = ort_soma_addressed(ort_soma_of(scene), call, NULL);
    return ort_value_switch(piece &&
                            (call->command->detail == PINNED ? piece->pinned : piece->optional));
}

/* Keeps the first `n` axes. FALSE if the figure is not flat along the others. */
static gboolean flatten(OrtFigure **figure, int n)
{
    OrtCellBox extent = ort_figure_extent(*figure);

    for (int k = n; k < ORT_PUZZLE_MAX_DIMENSIONS; k++)
        if (extent.low.at[k] != extent.high.at[k])
            return FALSE;
    OrtFigure *flat = ort_figure_new();
    for (int c = 0; c < ort_figure_count(*figure); c++) {
        OrtCell cell = {0};
        memcpy(cell.at, ort_figure_cell(*figure, c).at, n * sizeof(int));
        ort_figure_add(flat, cell, ort_figure_mark(*figure, c));
    }
    ort_figure_replace(figure, flat);
    return TRUE;
}

static gboolean set_dimensions(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    int old = soma.model->n;

    if (!ort_parse_int(call->value, ORT_PUZZLE_MIN_DIMENSIONS, ORT_PUZZLE_MAX_DIMENSIONS,
                       &soma.model->n, error))
        return FALSE;
    if (!flatten(&soma.model->target, soma.model->n))
        return ort_fail(error,
                        ngettext("The target needs more than %d dimension",
                                 "The target needs more than %d dimensions", soma.model->n),
                        soma.model->n);
    for (int i = 0; i < ort_puzzle_count(soma.model) && soma.model->n != old; i++) {
        OrtPiece *piece = ort_puzzle_piece(soma.model, i);
        OrtPiece before = *piece;

        if (!flatten(&piece->figure, soma.model->n)) {
            g_autofree char *name = ort_puzzle_mention(soma.model, i);
            return ort_fail(error,
                            ngettext("%s needs more than %d dimension",
                                     "%s needs more than %d dimensions", soma.model->n),
                            name, soma.model->n);
        }
        ort_rotation_resize(before.rotation, old, piece->rotation, soma.model->n);
        g_clear_pointer(&piece->history, ort_past_pose_unref);
        for (int k = soma.model->n; k < old; k++)
            piece->position.at[k] = 0;
    }
    /* The pieces lay in rows along the axis that has gone. */
    if (soma.model->n == 2 && old > 2)
        ort_puzzle_lay_apart(soma.model);
    return ort_call_done(call, ngettext("%d dimension", "%d dimensions", soma.model->n),
                         soma.model->n);
}

static char *get_dimensions(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_number(ort_soma_of(scene).model->n);
}

static const OrtChoice sets[] = {{"soma", N_("Soma")},
                                 {"pentominoes", N_("Pentominoes")},
                                 {"bedlam", N_("Bedlam Cube")},
                                 {"tetris", N_("Tetris Cube")},
                                 {NULL}};

#define STEP (ORT_COMMAND_STEP | ORT_COMMAND_FOLLOWS)
#define REPLACES (ORT_COMMAND_STEP | ORT_COMMAND_REFRAMES)

const OrtCommand ort_soma_design_commands[] = {
    {"figure", N_("Gallery Figure by Name"), .argument = "NAME", .example = "Dog",
     .run = use_figure, .flags = REPLACES, .submenu = N_("Target")},
    {"box-target", N_("Box"), .argument = "X,Y,Z", .example = "3,4,5", .run = set_box,
     .flags = STEP | ORT_COMMAND_REVEALS, .submenu = N_("Target")},
    {"target-from-pieces", N_("From the Pieces"), .run = target_from_pieces, .flags = STEP,
     .submenu = N_("Target")},
    {"clear-target", N_("Clear"), .run = clear_target, .flags = STEP, .submenu = N_("Target")},
    {"target-cell", N_("Add or Remove a Cell"), .argument = "X,Y,Z", .example = "0,3,1",
     .run = toggle_target_cell, .flags = STEP, .submenu = N_("Target")},
    {"optional-cell", N_("Let a Cell Stay Empty, or Not"), .argument = "X,Y,Z", .example = "1,1,1",
     .run = toggle_optional_cell, .flags = STEP, .submenu = N_("Target")},
    {"max-holes", N_("Most Cells Left Empty"), .argument = "COUNT|none", .example = "2",
     .run = set_max_holes, .get = get_max_holes, .flags = STEP, .submenu = N_("Target")},
    {"set", N_("Built-in Set"), .choices = sets, .run = use_set, .flags = REPLACES,
     .submenu = N_("Pieces")},
    {"add-piece", N_("Add"), .run = add_piece, .flags = STEP | ORT_COMMAND_REVEALS,
     .submenu = N_("Pieces")},
    {"copy-piece", N_("Copy"), .run = add_piece, .flags = STEP | ORT_COMMAND_REVEALS,
     .detail = TRUE, .submenu = N_("Pieces")},
    {"mirror-piece", N_("Mirror"), .run = mirror_piece, .flags = STEP, .submenu = N_("Pieces")},
    {"remove-piece", N_("Remove"), "Delete", .run = remove_pieces, .flags = STEP,
     .submenu = N_("Pieces")},
    {"name", N_("Name"), "F2", .argument = "NAME", .run = set_name, .get = get_name, .flags = STEP,
     .submenu = N_("Pieces")},
    {"pin", N_("Pinned"), .argument = "[PIECE:]on|off", .run = set_flag, .get = get_flag,
     .flags = STEP | ORT_COMMAND_ADDRESSED | ORT_COMMAND_SWITCH, .detail = PINNED,
     .submenu = N_("Pieces")},
    {"optional", N_("May Be Left Out"), .argument = "[PIECE:]on|off", .run = set_flag,
     .get = get_flag, .flags = STEP | ORT_COMMAND_ADDRESSED | ORT_COMMAND_SWITCH,
     .detail = OPTIONAL, .submenu = N_("Pieces")},
    {"piece-cell", N_("Add or Remove a Cell"), .argument = "[PIECE:]X,Y,Z", .example = "0,0,1",
     .run = toggle_piece_cell, .flags = STEP | ORT_COMMAND_ADDRESSED, .submenu = N_("Pieces")},
    {"dimensions", N_("Dimensions"), .argument = "2..5", .run = set_dimensions,
     .get = get_dimensions, .flags = REPLACES, .submenu = N_("Dimensions and Layers")},
    {NULL},
};
