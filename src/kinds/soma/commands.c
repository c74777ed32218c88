#include "kinds/soma/commands.h"

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "base/parse.h"
#include "base/text.h"
#include "document/call.h"
#include "kinds/soma/hand.h"
#include "kinds/soma/session.h"
#include "lib/puzzle/history.h"
#include "lib/puzzle/layout.h"

/* Reads "1,3", "all" or "none". Without any text, it is the selection, which must not be empty. */
static gboolean parse_pieces(OrtSoma soma, const char *text, OrtPieceSet *chosen, GError **error)
{
    if (!text)
        return ort_soma_need_selection(soma, chosen, error);
    gboolean all = g_ascii_strcasecmp(text, "all") == 0;
    *chosen = (OrtPieceSet){{0}};
    for (int i = 0; all && i < ort_puzzle_count(soma.model); i++)
        ort_set_add(chosen, i);
    if (all || g_ascii_strcasecmp(text, "none") == 0)
        return TRUE;

    g_auto(GStrv) words = g_strsplit(text, ",", -1);
    for (char **word = words; *word; word++) {
        int number;
        if (!ort_parse_int(*word, 1, ort_puzzle_count(soma.model), &number, error)) {
            g_prefix_error(error, "%s: ", _("No such piece"));
            return FALSE;
        }
        ort_set_add(chosen, number - 1);
    }
    return TRUE;
}

enum {
    REPLACE,
    TOGGLE
};

static gboolean select_pieces(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    OrtPieceSet selected = ort_soma_selected_set(soma);
    OrtPieceSet chosen;

    if (!parse_pieces(soma, call->value, &chosen, error))
        return FALSE;
    if (call->command->detail == TOGGLE)
        chosen =
            ort_set_union(ort_set_without(chosen, selected), ort_set_without(selected, chosen));
    ort_soma_select_set(soma, chosen);
    return TRUE;
}

static gboolean cycle(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    OrtPieceSet selected = ort_soma_selected_set(soma);
    int count = ort_puzzle_count(soma.model);
    int choice;

    if (!ort_call_choice(call, &choice, error))
        return FALSE;
    gboolean backward = choice % 2;
    gboolean adds = choice / 2;
    int step = backward ? count - 1 : 1;
    int next = backward ? count - 1 : 0;

    /* The piece just beyond the end of a selected run, or else the first in that direction. */
    for (int i = 0; i < count; i++) {
        int index = backward ? count - 1 - i : i;
        if (ort_set_has(&selected, index) && !ort_set_has(&selected, (index + step) % count))
            next = (index + step) % count;
    }
    OrtPieceSet chosen = adds ? selected : (OrtPieceSet){{0}};
    if (count > 0)
        ort_set_add(&chosen, next);
    ort_soma_select_set(soma, chosen);
    return TRUE;
}

static gboolean rotate(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    int choice;
    OrtPiece *piece =
        ort_call_choice(call, &choice, error) ? ort_soma_only_selected(soma, error) : NULL;

    if (!piece)
        return FALSE;
    int axis = choice / 2;
    double degrees = soma.session->turn_step * (choice % 2 ? -1 : 1);
    if (soma.model->n == 2 && axis != 2)
        return ort_fail(error, _("In 2 dimensions a piece turns only about Z"));
    ort_rotation_turn_own(piece->rotation, soma.model->n, (axis + 1) % 3, (axis + 2) % 3, degrees);
    ort_rotation_settle(piece->rotation, soma.model->n);
    return ort_call_done(call, _("Turned %s by %s° about its %c axis"), piece->name,
                         ort_number_brief(degrees, 3).text, 'x' + axis);
}

static gboolean parse_plane(OrtSoma soma, const char *text, int *from, int *toward, GError **error)
{
    g_auto(GStrv) words = g_strsplit(text ? text : "", ",", 3);

    return (g_strv_length(words) == 2 && ort_parse_int(words[0], 1, soma.model->n, from, NULL) &&
            ort_parse_int(words[1], 1, soma.model->n, toward, NULL) && *from != *toward) ||
           ort_fail(error, _("A plane is two different axes, and this scene has axes 1 to %d"),
                    soma.model->n);
}

static gboolean turn_in_plane(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    OrtPiece *piece = ort_soma_only_selected(soma, error);
    int from = 0, toward = 0;

    if (!piece || !parse_plane(soma, call->value, &from, &toward, error))
        return FALSE;
    ort_rotation_turn_own(piece->rotation, soma.model->n, from - 1, toward - 1,
                          soma.session->turn_step);
    ort_rotation_settle(piece->rotation, soma.model->n);
    return ort_call_done(call, _("Turned %s in its plane %d–%d"), piece->name, from, toward);
}

/* In a plane of the world's axes, about the cell that was grabbed. */
static gboolean pivot(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    OrtPiece *piece = ort_soma_only_selected(soma, error);
    int n = soma.model->n, from = 0, toward = 0;
    double degrees;

    if (!piece || !parse_plane(soma, call->address, &from, &toward, error) ||
        !ort_parse_coordinate(call->value, &degrees, error))
        return FALSE;
    OrtPoint before = ort_soma_find_grip(soma, piece);
    ort_rotation_turn(piece->rotation, n, from - 1, toward - 1, degrees);
    ort_rotation_settle(piece->rotation, n);
    OrtPoint after = ort_soma_find_grip(soma, piece);
    for (int k = 0; k < n; k++)
        piece->position.at[k] =
            CLAMP(ort_number_tidy(piece->position.at[k] + before.at[k] - after.at[k]),
                  -ORT_MAX_MAGNITUDE, ORT_MAX_MAGNITUDE);
    return ort_call_done(call, _("Turned %s by %s°"), piece->name,
                         ort_number_brief(degrees, 0).text);
}

static gboolean undo_piece(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtPiece *piece = ort_soma_addressed(
        ort_soma_of(scene), &(OrtCall){.command = call->command, .address = call->value}, error);

    if (!piece)
        return FALSE;
    if (!ort_piece_go_back(piece))
        return ort_fail(error, _("%s has not moved"), piece->name);
    return ort_call_done(call, _("Took back the last move of %s"), piece->name);
}

static gboolean shift_selection(OrtSoma soma, OrtPoint offset, GError **error)
{
    OrtPieceSet chosen;

    if (!ort_soma_need_selection(soma, &chosen, error))
        return FALSE;
    soma.session->spot.set = FALSE;
    for (int k = soma.model->n; k < ORT_PUZZLE_MAX_DIMENSIONS; k++)
        if (offset.at[k] != 0)
            return ort_fail(
                error,
                ngettext("That direction is along axis %d, and this scene has %d dimension",
                         "That direction is along axis %d, and this scene has %d dimensions",
                         soma.model->n),
                k + 1, soma.model->n);
    ORT_FOR_EACH_PIECE (piece, &chosen) {
        double *position = ort_puzzle_piece(soma.model, piece)->position.at;
        for (int k = 0; k < soma.model->n; k++) {
            if (offset.at[k] != 0)
                position[k] = ort_number_tidy(position[k] + offset.at[k]);
            if (fabs(position[k]) > ORT_MAX_MAGNITUDE)
                return ort_fail(error, _("A piece cannot go beyond %s"),
                                ort_number_exact(ORT_MAX_MAGNITUDE).text);
        }
    }
    return TRUE;
}

static gboolean move(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    double step = ort_command_has(call->command, ORT_COMMAND_FINE) ? soma.session->fine_step
                                                                   : soma.session->coarse_step;
    OrtPoint offset = {0};
    int choice;

    if (!ort_call_choice(call, &choice, error))
        return FALSE;
    offset.at[choice / 2] = choice % 2 ? -step : step;
    return shift_selection(soma, offset, error) &&
           ort_call_done(call, _("Moved %s by %s"), _(call->command->choices[choice].label),
                         ort_number_brief(step, 3).text);
}

static gboolean shift(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    OrtPoint offset = {0};

    if (!ort_parse_coordinates(call->value, soma.model->n, offset.at, error) ||
        !shift_selection(soma, offset, error))
        return FALSE;
    for (int k = 0; k < soma.model->n; k++)
        offset.at[k] /= ORT_PUZZLE_EDGE;
    g_autofree char *text = ort_numbers_brief(offset.at, soma.model->n);
    return ort_call_done(call, _("Moved by %s cells"), text);
}

enum {
    ROTATION,
    POSITION
};

static gboolean clear(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    OrtPieceSet chosen;

    if (!parse_pieces(soma, call->value, &chosen, error))
        return FALSE;
    ORT_FOR_EACH_PIECE (piece, &chosen) {
        if (call->command->detail == ROTATION)
            ort_rotation_identity(ort_puzzle_piece(soma.model, piece)->rotation, soma.model->n);
        else
            ort_puzzle_piece(soma.model, piece)->position = (OrtPoint){0};
    }
    return ort_call_done(call, "%s",
                         call->command->detail == ROTATION ? _("Cleared the rotations")
                                                           : _("Cleared the translations"));
}

static gboolean reset(OrtScene *scene, OrtCall *call, GError **error)
{
    ort_puzzle_lay_apart(ort_soma_of(scene).model);
    return ort_call_done(call, _("Put the pieces back"));
}

static gboolean randomize(OrtScene *scene, OrtCall *call, GError **error)
{
    int seed = g_random_int_range(0, G_MAXINT);

    if (call->value && !ort_parse_int(call->value, 0, G_MAXINT, &seed, error))
        return FALSE;
    ort_puzzle_scatter(ort_soma_of(scene).model, seed);
    return ort_call_done(call, _("Scattered the pieces"));
}

static OrtColour *find_colour(OrtSoma soma, const OrtCall *call, GError **error)
{
    OrtPiece *piece = ort_soma_addressed(soma, call, error);
    return piece ? &piece->colours[call->command->detail] : NULL;
}

static gboolean set_colour(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtColour *colour = find_colour(ort_soma_of(scene), call, error);
    return colour && ort_parse_colour(call->value, colour, error) &&
           ort_call_done(call, _("Changed a piece’s colour"));
}

static char *get_colour(const OrtScene *scene, const OrtCall *call)
{
    const OrtColour *colour = find_colour(ort_soma_of(scene), call, NULL);
    return colour ? ort_value_colour(*colour) : NULL;
}

gboolean ort_soma_get_pose(const OrtScene *scene, OrtPose *pose, char **name, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    const OrtPiece *piece = ort_soma_only_selected(soma, error);

    if (!piece)
        return FALSE;
    ort_pose_set(pose, soma.model->n, piece->rotation, piece->position.at);
    *name = g_strdup(piece->name);
    return TRUE;
}

gboolean ort_soma_set_pose(OrtScene *scene, OrtCall *call, const OrtPose *pose, GError **error)
{
    OrtPiece *piece = ort_soma_only_selected(ort_soma_of(scene), error);

    if (!piece)
        return FALSE;
    memcpy(piece->rotation, pose->rotation, sizeof(double) * pose->n * pose->n);
    memcpy(piece->position.at, pose->position, sizeof(double) * pose->n);
    return TRUE;
}

/* With Num Lock off, the keypad sends the keys that are named last. */
static const OrtChoice selections[] = {
    {"1", N_("Piece 1"), "1 KP_1 KP_End"},    {"2", N_("Piece 2"), "2 KP_2 KP_Down"},
    {"3", N_("Piece 3"), "3 KP_3 KP_Next"},   {"4", N_("Piece 4"), "4 KP_4 KP_Left"},
    {"5", N_("Piece 5"), "5 KP_5 KP_Begin"},  {"6", N_("Piece 6"), "6 KP_6 KP_Right"},
    {"7", N_("Piece 7"), "7 KP_7 KP_Home"},   {"all", N_("All"), "<Control>a"},
    {"none", N_("None"), "0 KP_0 KP_Insert"}, {NULL},
};

static const OrtChoice toggles[] = {
    {"1", N_("Piece 1"), "<Control>1 <Control>KP_1 <Control>KP_End"},
    {"2", N_("Piece 2"), "<Control>2 <Control>KP_2 <Control>KP_Down"},
    {"3", N_("Piece 3"), "<Control>3 <Control>KP_3 <Control>KP_Next"},
    {"4", N_("Piece 4"), "<Control>4 <Control>KP_4 <Control>KP_Left"},
    {"5", N_("Piece 5"), "<Control>5 <Control>KP_5 <Control>KP_Begin"},
    {"6", N_("Piece 6"), "<Control>6 <Control>KP_6 <Control>KP_Right"},
    {"7", N_("Piece 7"), "<Control>7 <Control>KP_7 <Control>KP_Home"},
    {NULL},
};

static const OrtChoice cycles[] = {
    {"next", N_("Next Piece"), "space"},
    {"previous", N_("Previous Piece"), "<Shift>space"},
    {"add-next", N_("Add the Next"), "<Control>space"},
    {"add-previous", N_("Add the Previous"), "<Control><Shift>space"},
    {NULL},
};

static const OrtChoice turns[] = {
    {"x", N_("About Its X"), "x"},
    {"-x", N_("Back About Its X"), "<Shift>x"},
    {"y", N_("About Its Y"), "y"},
    {"-y", N_("Back About Its Y"), "<Shift>y"},
    {"z", N_("About Its Z"), "z"},
    {"-z", N_("Back About Its Z"), "<Shift>z"},
    {NULL},
};

static const OrtChoice coarse_moves[] = {
    {"south", N_("South"), "s <Shift>n"},
    {"north", N_("North"), "n <Shift>s"},
    {"up", N_("Up"), "u <Shift>d"},
    {"down", N_("Down"), "d <Shift>u"},
    {"west", N_("West"), "w <Shift>e"},
    {"east", N_("East"), "e <Shift>w"},
    {"ana", N_("Ana, Along Axis 4"), "k"},
    {"kata", N_("Kata, Back Along Axis 4"), "<Shift>k"},
    {"out", N_("Out Along Axis 5"), "j"},
    {"in", N_("In Along Axis 5"), "<Shift>j"},
    {NULL},
};

static const OrtChoice fine_moves[] = {
    {"south", N_("South"), "<Alt>s <Alt><Shift>n"},
    {"north", N_("North"), "<Alt>n <Alt><Shift>s"},
    {"up", N_("Up"), "<Alt>u <Alt><Shift>d"},
    {"down", N_("Down"), "<Alt>d <Alt><Shift>u"},
    {"west", N_("West"), "<Alt>w <Alt><Shift>e"},
    {"east", N_("East"), "<Alt>e <Alt><Shift>w"},
    {"ana", N_("Ana, Along Axis 4"), "<Alt>k"},
    {"kata", N_("Kata, Back Along Axis 4"), "<Alt><Shift>k"},
    {"out", N_("Out Along Axis 5"), "<Alt>j"},
    {"in", N_("In Along Axis 5"), "<Alt><Shift>j"},
    {NULL},
};

static const OrtChoice planes[] = {
    {"1,4", N_("Its X Toward Axis 4"), "i"},
    {"4,1", N_("Axis 4 Toward Its X"), "<Shift>i"},
    {"2,4", N_("Its Y Toward Axis 4"), "v"},
    {"4,2", N_("Axis 4 Toward Its Y"), "<Shift>v"},
    {"3,4", N_("Its Z Toward Axis 4"), "m"},
    {"4,3", N_("Axis 4 Toward Its Z"), "<Shift>m"},
    {"1,5", N_("Its X Toward Axis 5")},
    {"2,5", N_("Its Y Toward Axis 5")},
    {"3,5", N_("Its Z Toward Axis 5")},
    {"4,5", N_("Axis 4 Toward Axis 5")},
    {NULL},
};

#define COLOUR(name, label, which)                                                                 \
    {                                                                                              \
        name, label, .argument = "[PIECE:]#RRGGBB[AA]", .run = set_colour, .get = get_colour,      \
                     .flags = ORT_COMMAND_STEP | ORT_COMMAND_ADDRESSED, .detail = (which),         \
                     .submenu = N_("Colours")                                                      \
    }

const OrtCommand ort_soma_commands[] = {
    {"reset", N_("Reset Scene"), "Escape", .run = reset,
     .flags = ORT_SOMA_MOVES_PIECES | ORT_COMMAND_REVEALS, .menu = ORT_MENU_FILE},
    {"select", N_("Select"), .argument = "PIECE,...|all|none", .choices = selections,
     .run = select_pieces, .example = "1,3", .detail = REPLACE},
    {"toggle", N_("Add or Remove"), .argument = "PIECE,...", .choices = toggles,
     .run = select_pieces, .example = "1,3", .detail = TOGGLE},
    {"cycle", N_("Step the Selection"), .choices = cycles, .run = cycle},
    {"rotate", N_("Turn"), .choices = turns, .run = rotate,
     .flags = ORT_SOMA_MOVES_PIECES | ORT_COMMAND_SEPARATED},
    {"turn", N_("Turn Out of Our Space"), .argument = "AXIS,AXIS", .choices = planes,
     .run = turn_in_plane, .example = "5,2", .flags = ORT_SOMA_MOVES_PIECES},
    {"pivot", N_("Turn About a Cell"), .argument = "AXIS,AXIS:DEGREES", .run = pivot,
     .example = "1,2:90", .flags = ORT_SOMA_MOVES_PIECES | ORT_COMMAND_ADDRESSED},
    {"move", N_("Move"), .choices = coarse_moves, .run = move, .flags = ORT_SOMA_MOVES_PIECES},
    {"nudge", N_("Move a Fine Step"), .choices = fine_moves, .run = move,
     .flags = ORT_SOMA_MOVES_PIECES | ORT_COMMAND_FINE},
    {"shift", N_("Move By"), .argument = "X,Y,Z", .run = shift, .example = "2,0,-4",
     .flags = ORT_SOMA_MOVES_PIECES},
    {"undo-piece", N_("Undo the Piece’s Last Move"), "BackSpace", .argument = "PIECE",
     .run = undo_piece, .flags = ORT_SOMA_MOVES_PIECES | ORT_COMMAND_OPTIONAL},
    {"clear-rotation", N_("Reset the Turn"), .argument = "PIECE,...", .run = clear,
     .flags = ORT_SOMA_MOVES_PIECES | ORT_COMMAND_OPTIONAL | ORT_COMMAND_SEPARATED,
     .detail = ROTATION},
    {"clear-position", N_("Move to the Origin"), .argument = "PIECE,...", .run = clear,
     .flags = ORT_SOMA_MOVES_PIECES | ORT_COMMAND_OPTIONAL, .detail = POSITION},
    {"randomize", N_("Scatter the Pieces"), "r", .argument = "SEED", .run = randomize,
     .flags = ORT_SOMA_MOVES_PIECES | ORT_COMMAND_REVEALS | ORT_COMMAND_OPTIONAL},
    COLOUR("colour", N_("Unselected Colour"), FALSE),
    COLOUR("selected-colour", N_("Selected Colour"), TRUE),
    {NULL},
};
