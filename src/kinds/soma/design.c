/* The commands that change the target and the pieces themselves. */
#include <math.h>
#include <string.h>

#include "kinds/soma/soma.h"

const char *const ort_soma_tools[] = {"play", "target", "optional", "piece", NULL};

static gboolean parse_cell(const char *text, int n, int least, OrtCell *cell, GError **error)
{
    OrtPoint point = {0};

    if (!ort_parse_coordinates(text, n, point.at, error))
        return FALSE;
    for (int k = 0; k < ORT_SOMA_MAX_DIMENSIONS; k++) {
        if (k < n && (point.at[k] != floor(point.at[k]) || point.at[k] < least ||
                      point.at[k] > ORT_SOMA_MAX_COORDINATE))
            return ort_fail(error, _("“%s” is not whole numbers from %d to %d"), text, least,
                            ORT_SOMA_MAX_COORDINATE);
        cell->at[k] = (int)point.at[k];
    }
    return TRUE;
}

/* Gives a cell a mark, adding it if need be; or with NULL removes it. */
static void set_cell(OrtFigure **figure, OrtCell cell, const OrtMark *mark)
{
    OrtFigure *changed = ort_figure_new();
    int found = ort_figure_find(*figure, cell);

    for (int c = 0; c < ort_figure_count(*figure); c++)
        if (c != found || mark)
            ort_figure_add(changed, ort_figure_cell(*figure, c),
                           c == found ? *mark : ort_figure_mark(*figure, c));
    if (mark)
        ort_figure_add(changed, cell, *mark);
    ort_figure_replace(figure, changed);
}

static gboolean toggle_cell(OrtSoma *soma, OrtFigure **figure, OrtCall *call, GError **error)
{
    OrtCell cell;

    if (!parse_cell(call->value, soma->n, -ORT_SOMA_MAX_COORDINATE, &cell, error))
        return FALSE;
    gboolean there = ort_figure_find(*figure, cell) >= 0;
    if (there && figure != &soma->target && ort_figure_count(*figure) == 1)
        return ort_fail(error, _("A piece keeps at least one cell; remove the piece instead"));
    set_cell(figure, cell, there ? NULL : &(OrtMark){0});
    return ort_soma_check_limits(soma, error) &&
           ort_call_done(call, there ? _("Removed the cell %s") : _("Added the cell %s"),
                         call->value);
}

static gboolean toggle_target_cell(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma *soma = scene->content;
    return toggle_cell(soma, &soma->target, call, error);
}

static gboolean toggle_piece_cell(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtPiece *piece = ort_soma_addressed(scene->content, call, error);
    return piece && toggle_cell(scene->content, &piece->figure, call, error);
}

static gboolean toggle_optional_cell(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma *soma = scene->content;
    OrtCell cell;

    if (!parse_cell(call->value, soma->n, -ORT_SOMA_MAX_COORDINATE, &cell, error))
        return FALSE;
    int found = ort_figure_find(soma->target, cell);
    OrtMark mark = found >= 0 ? ort_figure_mark(soma->target, found) : (OrtMark){0};
    mark.optional = !mark.optional;
    set_cell(&soma->target, cell, &mark);
    return ort_soma_check_limits(soma, error) &&
           ort_call_done(call,
                         mark.optional ? _("The cell %s may stay empty")
                                       : _("The cell %s must be filled"),
                         call->value);
}

static gboolean set_box(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma *soma = scene->content;
    double volume = 1;
    OrtCell size;

    if (!parse_cell(call->value, soma->n, 1, &size, error))
        return FALSE;
    for (int k = 0; k < soma->n; k++)
        volume *= size.at[k];
    if (volume > ORT_SOMA_MAX_CELLS)
        return ort_fail(error, _("A target has at most %d cells"), ORT_SOMA_MAX_CELLS);
    ort_soma_use_box(soma, size);
    return ort_call_done(call, _("The target is a box of %s"), call->value);
}

static gboolean clear_target(OrtScene *scene, OrtCall *call, GError **error)
{
    ort_figure_replace(&((OrtSoma *)scene->content)->target, ort_figure_new());
    return ort_call_done(call, _("Cleared the target"));
}

static gboolean target_from_pieces(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma *soma = scene->content;

    ort_figure_replace(&soma->target, ort_figure_new());
    for (int i = 0; i < ort_soma_count(soma); i++) {
        const OrtPiece *piece = ort_soma_piece(soma, i);
        for (int c = 0; c < ort_figure_count(piece->figure); c++) {
            OrtCell cell;
            gboolean fits = ort_piece_is_square(piece, soma->n) &&
                            ort_cell_at(ort_piece_centre(piece, soma->n, c), &cell);
            for (int k = 0; k < soma->n && fits; k++)
                fits = ABS(cell.at[k]) <= ORT_SOMA_MAX_COORDINATE;
            if (!fits)
                return ort_fail(error, _("Piece %d, %s, is not on the grid"), i + 1, piece->name);
            ort_figure_add(soma->target, cell, (OrtMark){0});
        }
    }
    return ort_call_done(call, _("The target is what the pieces now cover"));
}

static gboolean need_depth(const OrtSoma *soma, GError **error)
{
    return soma->n > 2 || ort_fail(error, _("That needs at least 3 dimensions"));
}

static gboolean set_max_holes(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma *soma = scene->content;

    if (g_str_equal(call->value, "none")) {
        soma->max_holes = ORT_SOMA_ANY_HOLES;
        return ort_call_done(call, _("Any number of holes"));
    }
    return ort_parse_int(call->value, 0, ORT_SOMA_MAX_CELLS, &soma->max_holes, error) &&
           ort_call_done(call, ngettext("At most %d hole", "At most %d holes", soma->max_holes),
                         soma->max_holes);
}

static char *get_max_holes(const OrtScene *scene, const OrtCall *call)
{
    int most = ((OrtSoma *)scene->content)->max_holes;
    return most == ORT_SOMA_ANY_HOLES ? g_strdup("none") : g_strdup_printf("%d", most);
}

static gboolean use_figure(OrtScene *scene, OrtCall *call, GError **error)
{
    call->replaces_work = !ort_soma_is_built_in(scene->content);
    return need_depth(scene->content, error) &&
           ort_soma_use_figure(scene->content, call->value, error) &&
           ort_call_done(call, _("The target is “%s”"), call->value);
}

static gboolean use_set(OrtScene *scene, OrtCall *call, GError **error)
{
    int choice;

    if (!ort_call_choice(call, &choice, error))
        return FALSE;
    const OrtChoice *set = &call->command->choices[choice];
    if (!g_str_equal(set->value, "pentominoes") && !need_depth(scene->content, error))
        return FALSE;
    call->replaces_work = !ort_soma_is_built_in(scene->content);
    ort_soma_use_set(scene->content, set->value, TRUE);
    return ort_call_done(call, "%s", _(set->label));
}

/* Without a piece to copy, the new one is a single cube. */
static gboolean add_piece(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma *soma = scene->content;
    const OrtPiece *selected = call->command->detail ? ort_soma_only_selected(soma, error) : NULL;
    int index = ort_soma_count(soma);

    if (call->command->detail && !selected)
        return FALSE;
    OrtPiece model = selected ? *selected : (OrtPiece){0};
    g_autofree char *name = g_strdup_printf("Piece %d", index + 1);
    OrtPiece *piece = ort_soma_add_piece(soma, model.name ? model.name : name);
    piece->optional = model.optional;
    if (model.figure)
        ort_figure_replace(&piece->figure, g_atomic_rc_box_acquire(model.figure));
    else
        ort_figure_add(piece->figure, (OrtCell){0}, (OrtMark){0});
    if (!ort_soma_check_limits(soma, error))
        return FALSE;
    ort_soma_put_aside(soma, index);
    ort_soma_select_only(soma, index);
    return ort_call_done(call, _("Added piece %d"), index + 1);
}

static gboolean remove_pieces(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma *soma = scene->content;
    int index;
    int count = ort_soma_selection(soma, &index);

    if (count == 0)
        return ort_fail(error, _("First select a piece"));
    while (ort_soma_selection(soma, &index) > 0)
        g_array_remove_index(soma->pieces, index);
    return ort_call_done(call, ngettext("Removed %d piece", "Removed %d pieces", count), count);
}

static gboolean mirror_piece(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtPiece *piece = ort_soma_only_selected(scene->content, error);

    if (!piece)
        return FALSE;
    ort_piece_mirror(piece);
    return ort_call_done(call, _("Mirrored %s"), piece->name);
}

/* It takes no address, because a name may hold a colon. */
static gboolean set_name(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtPiece *piece = ort_soma_only_selected(scene->content, error);

    if (!piece)
        return FALSE;
    ort_piece_set_name(piece, call->value);
    return ort_call_done(call, _("Named the piece “%s”"), call->value);
}

static char *get_name(const OrtScene *scene, const OrtCall *call)
{
    const OrtPiece *piece = ort_soma_only_selected(scene->content, NULL);
    return g_strdup(piece ? piece->name : "");
}

enum {
    PINNED,
    OPTIONAL
};

static gboolean set_flag(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtPiece *piece = ort_soma_addressed(scene->content, call, error);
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
    const OrtPiece *piece = ort_soma_addressed(scene->content, call, NULL);
    return ort_value_switch(piece &&
                            (call->command->detail == PINNED ? piece->pinned : piece->optional));
}

/* Keeps the first `n` axes. FALSE if the figure is not flat along the others. */
static gboolean flatten(OrtFigure **figure, int n)
{
    OrtExtent extent = ort_figure_extent(*figure);

    for (int k = n; k < ORT_SOMA_MAX_DIMENSIONS; k++)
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
    OrtSoma *soma = scene->content;
    int old = soma->n;

    if (!ort_parse_int(call->value, ORT_SOMA_MIN_DIMENSIONS, ORT_SOMA_MAX_DIMENSIONS, &soma->n,
                       error))
        return FALSE;
    if (!flatten(&soma->target, soma->n))
        return ort_fail(error,
                        ngettext("The target needs more than %d dimension",
                                 "The target needs more than %d dimensions", soma->n),
                        soma->n);
    for (int i = 0; i < ort_soma_count(soma) && soma->n != old; i++) {
        OrtPiece *piece = ort_soma_piece(soma, i);
        OrtPiece before = *piece;

        if (!flatten(&piece->figure, soma->n))
            return ort_fail(error,
                            ngettext("Piece %d, %s, needs more than %d dimension",
                                     "Piece %d, %s, needs more than %d dimensions", soma->n),
                            i + 1, piece->name, soma->n);
        ort_rotation_resize(before.rotation, old, piece->rotation, soma->n);
        g_clear_pointer(&piece->history, ort_past_pose_unref);
        for (int k = soma->n; k < old; k++)
            piece->position.at[k] = 0;
    }
    /* The pieces lay in rows along the axis that has gone. */
    if (soma->n == 2 && old > 2)
        ort_soma_lay_apart(soma);
    return ort_call_done(call, ngettext("%d dimension", "%d dimensions", soma->n), soma->n);
}

static char *get_dimensions(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_number(((OrtSoma *)scene->content)->n);
}

static gboolean set_tool(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma *soma = scene->content;
    int tool;

    if (!ort_call_choice(call, &tool, error))
        return FALSE;
    soma->tool = tool;
    g_clear_pointer(&soma->findings.shown, g_atomic_rc_box_release);
    return TRUE;
}

static char *get_tool(const OrtScene *scene, const OrtCall *call)
{
    return g_strdup(ort_soma_tools[((OrtSoma *)scene->content)->tool]);
}

static const OrtChoice tools[] = {
    {"play", N_("Move the pieces"), "p"},
    {"target", N_("Edit the target"), "t"},
    {"optional", N_("Mark cells that may stay empty"), "<Shift>t"},
    {"piece", N_("Edit the selected piece"), "<Shift>p"},
    {NULL},
};

static const OrtChoice sets[] = {{"soma", N_("Soma")},
                                 {"pentominoes", N_("Pentominoes")},
                                 {"bedlam", N_("Bedlam Cube")},
                                 {"tetris", N_("Tetris Cube")},
                                 {NULL}};

#define STEP (ORT_COMMAND_STEP | ORT_COMMAND_FOLLOWS)
#define REPLACES (ORT_COMMAND_STEP | ORT_COMMAND_REFRAMES)
#define SETTING(name, label, form, which, group)                                                   \
    {                                                                                              \
        name, label, .argument = (form), .run = ort_soma_set_setting, .get = ort_soma_get_setting, \
                     .detail = (which), .submenu = (group)                                         \
    }
#define SWITCH(name, label, which, group)                                                          \
    {                                                                                              \
        name, label, .run = ort_soma_set_setting, .get = ort_soma_get_setting,                     \
                     .flags = ORT_COMMAND_SWITCH | ORT_COMMAND_FOLLOWS, .detail = (which),         \
                     .submenu = (group)                                                            \
    }

const OrtCommand ort_soma_design_commands[] = {
    {"tool", N_("Tool"), .choices = tools, .run = set_tool, .get = get_tool,
     .flags = ORT_COMMAND_BROWSES | ORT_COMMAND_SEPARATED | ORT_COMMAND_FOLLOWS},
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
    {"name", N_("Name"), "F2", "NAME", .run = set_name, .get = get_name, .flags = STEP,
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
    SWITCH("layered", N_("Edit Layer by Layer"), ORT_LAYERED, N_("Dimensions and Layers")),
    SETTING("layer", N_("Layer to Edit"), "Y", ORT_LAYER, N_("Dimensions and Layers")),
    SWITCH("sliced", N_("Show One Slice"), ORT_SLICED, N_("Dimensions and Layers")),
    SETTING("slice-4", N_("Slice of Axis 4"), "LAYER", ORT_SLICE_4, N_("Dimensions and Layers")),
    SETTING("slice-5", N_("Slice of Axis 5"), "LAYER", ORT_SLICE_5, N_("Dimensions and Layers")),
    SETTING("print-cell", N_("Cell Size in mm"), "MM", ORT_PRINT_CELL, N_("Printing")),
    SETTING("print-clearance", N_("Clearance in mm"), "MM", ORT_PRINT_CLEARANCE, N_("Printing")),
    {NULL},
};
