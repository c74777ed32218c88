#include "kinds/soma/rules.h"

#include "base/error.h"
#include "base/parse.h"
#include "document/call.h"
#include "kinds/soma/session.h"

guint ort_soma_count_rule_colours(const OrtScene *scene)
{
    const OrtColourRules *palette = ort_soma_of(scene).model->palette;

    return palette ? palette->count : 0;
}

void ort_soma_fill_rule_colour(const OrtScene *scene, guint index, OrtRow *row)
{
    row->title = g_strdup_printf(_("Colour %u may lie on"), index + 1);
    row->address = g_strdup_printf("%u", index + 1);
    row->colour = ort_soma_of(scene).model->palette->colours[index + 1];
}

/* Gives the puzzle a palette of its own to change. */
static OrtColourRules *edit_palette(OrtPuzzle *puzzle)
{
    OrtColourRules *old = puzzle->palette;

    puzzle->palette =
        old ? g_atomic_rc_box_dup(sizeof *old, old) : g_atomic_rc_box_new0(OrtColourRules);
    g_clear_pointer(&old, g_atomic_rc_box_release);
    return puzzle->palette;
}

/* From 1; or 0 if the address names none. */
static int find_colour(const OrtScene *scene, const OrtCall *call, GError **error)
{
    int index;

    if (ort_soma_count_rule_colours(scene) == 0)
        return ort_fail(error, _("First add a colour"));
    return ort_call_index(call, (int)ort_soma_count_rule_colours(scene), -1, &index, error)
               ? index + 1
               : 0;
}

static gboolean add_colour(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    OrtColourRules *palette = edit_palette(soma.model);

    if (palette->count == ORT_PUZZLE_MAX_COLOURS)
        return ort_fail(error, _("A puzzle has at most %d colours"), ORT_PUZZLE_MAX_COLOURS);
    int number = soma.session->brush = ++palette->count;
    palette->colours[number] =
        number <= 2 ? (number == 1 ? ORT_BLACK : ORT_WHITE) : ort_colour_series(number - 3);
    palette->allowed[number] = (guint64)1 << number;
    return ort_call_done(call, _("Added colour %d, and the brush has it"), number);
}

static void drop_from_figure(OrtFigure **figure, int colour)
{
    OrtFigure *changed = ort_figure_new();

    for (int c = 0; c < ort_figure_count(*figure); c++) {
        OrtMark mark = ort_figure_mark(*figure, c);
        mark.colour = mark.colour == colour ? 0 : mark.colour - (mark.colour > colour);
        ort_figure_add(changed, ort_figure_cell(*figure, c), mark);
    }
    ort_figure_replace(figure, changed);
}

static char *get_last_colour(const OrtScene *scene, const OrtCall *call)
{
    const OrtColourRules *palette = ort_soma_of(scene).model->palette;

    return g_strdup_printf("%d", palette ? palette->count : 0);
}

static gboolean remove_colour(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtPuzzle *puzzle = ort_soma_of(scene).model;
    int colour =
        find_colour(scene, &(OrtCall){.command = call->command, .address = call->value}, error);

    if (!colour)
        return FALSE;
    OrtColourRules *palette = edit_palette(puzzle);
    guint64 below = ((guint64)1 << colour) - 1;
    palette->count--;
    for (int i = 1; i <= palette->count; i++) {
        guint64 allowed = palette->allowed[i + (i >= colour)];
        palette->colours[i] = palette->colours[i + (i >= colour)];
        palette->allowed[i] = (allowed & below) | (allowed >> 1 & ~below);
    }
    drop_from_figure(&puzzle->target, colour);
    for (int i = 0; i < ort_puzzle_count(puzzle); i++)
        drop_from_figure(&ort_puzzle_piece(puzzle, i)->figure, colour);
    return ort_call_done(call, _("Removed colour %d"), colour);
}

static gboolean set_colour(OrtScene *scene, OrtCall *call, GError **error)
{
    int colour = find_colour(scene, call, error);

    return colour &&
           ort_parse_colour(call->value, &edit_palette(ort_soma_of(scene).model)->colours[colour],
                            error) &&
           ort_call_done(call, _("Changed colour %d"), colour);
}

static char *get_colour(const OrtScene *scene, const OrtCall *call)
{
    int colour = find_colour(scene, call, NULL);

    return colour ? ort_value_colour(ort_soma_of(scene).model->palette->colours[colour]) : NULL;
}

static gboolean set_allowed(OrtScene *scene, OrtCall *call, GError **error)
{
    int colour = find_colour(scene, call, error);
    g_auto(GStrv) words = g_strsplit(g_str_equal(call->value, "none") ? "" : call->value, ",", -1);
    guint64 allowed = 0;
    int other;

    if (!colour)
        return FALSE;
    for (char **word = words; *word; word++) {
        if (!ort_parse_int(g_strstrip(*word), 1, (int)ort_soma_count_rule_colours(scene), &other,
                           error))
            return FALSE;
        allowed |= (guint64)1 << other;
    }
    if (allowed != ort_soma_of(scene).model->palette->allowed[colour])
        edit_palette(ort_soma_of(scene).model)->allowed[colour] = allowed;
    return ort_call_done(call, _("Changed the rule for colour %d"), colour);
}

static char *get_allowed(const OrtScene *scene, const OrtCall *call)
{
    const OrtColourRules *palette = ort_soma_of(scene).model->palette;
    int colour = find_colour(scene, call, NULL);

    if (!colour)
        return NULL;
    GString *text = g_string_new(NULL);
    for (int other = 1; other <= palette->count; other++)
        if (palette->allowed[colour] >> other & 1)
            g_string_append_printf(text, "%s%d", text->len ? "," : "", other);
    return g_string_free(text->len ? text : g_string_append(text, "none"), FALSE);
}

static gboolean set_group(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    OrtPieceSet pieces;
    int group;

    if (!ort_soma_need_selection(soma, &pieces, error) ||
        !ort_parse_int(call->value, 0, ORT_PUZZLE_MAX_GROUP, &group, error))
        return FALSE;
    ORT_FOR_EACH_PIECE (piece, &pieces)
        ort_puzzle_piece(soma.model, piece)->group = group;
    return group ? ort_call_done(call, _("The pieces of group %d may stay together"), group)
                 : ort_call_done(call, _("In no group"));
}

static char *get_group(const OrtScene *scene, const OrtCall *call)
{
    int first;

    return ort_value_number(ort_soma_selection(ort_soma_of(scene), &first) > 0
                                ? ort_puzzle_piece(ort_soma_of(scene).model, first)->group
                                : 0);
}

static gboolean set_mirrors(OrtScene *scene, OrtCall *call, GError **error)
{
    ort_soma_of(scene).model->mirrors = ort_call_is_on(call);
    return ort_call_done(call, "%s",
                         ort_call_is_on(call) ? _("Mirror images are allowed")
                                              : _("Mirror images are not allowed"));
}

static char *get_mirrors(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_switch(ort_soma_of(scene).model->mirrors);
}

#define RULES .submenu = N_("Rules")
#define OF_COLOUR (ORT_COMMAND_STEP | ORT_COMMAND_ADDRESSED)

const OrtCommand ort_soma_rule_commands[] = {
    {"mirrors", N_("Allow Mirror Images"), .run = set_mirrors, .get = get_mirrors,
     .flags = ORT_COMMAND_STEP | ORT_COMMAND_SWITCH, RULES},
    {"group", N_("Group of the Selected Pieces"), .argument = "NUMBER", .run = set_group,
     .get = get_group, .example = "1", .flags = ORT_COMMAND_STEP, RULES},
    {"add-colour", N_("Add a Colour"), .run = add_colour, .flags = ORT_COMMAND_STEP, RULES},
    {"remove-colour", N_("Remove a Colour"), .argument = "NUMBER", .run = remove_colour,
     .get = get_last_colour, .example = "1", .flags = ORT_COMMAND_STEP, RULES},
    {"rule-colour", N_("Change a Colour"), .argument = "NUMBER:#RRGGBB", .run = set_colour,
     .get = get_colour, .example = "1:#804000", .flags = OF_COLOUR, RULES},
    {"lies-on", N_("What a Colour May Lie On"), .argument = "NUMBER:NUMBER,...|none",
     .run = set_allowed, .get = get_allowed, .example = "1:1,2", .flags = OF_COLOUR, RULES},
    {NULL},
};
