#include "kinds/soma/timeline.h"

#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/parse.h"
#include "document/call.h"
#include "lib/puzzle/layout.h"

#define SECONDS_A_PIECE 0.8
/* A film stands still for as long as so many moves, or pieces, take. */
#define RESTS 2
#define WATCHED_MOVE_SECONDS 0.7
/* A long disassembly is filmed faster, within these limits for a move. */
#define PLAYING_SECONDS 30
#define LEAST_MOVE_SECONDS 0.3
#define MOST_MOVE_SECONDS 0.9
/* The part of the next move that a freed group takes to fade. */
#define FADING 0.4

const GArray *ort_soma_moves(OrtSoma soma)
{
    const OrtSomaDerived *derived = soma.derived;
    const GArray *moves =
        derived->shown && derived->disassemblies
            ? g_array_index(derived->disassemblies, OrtDisassembly, derived->shown->index).moves
            : NULL;

    return moves && moves->len > 0 ? moves : NULL;
}

const OrtSlideMove *ort_soma_move_at(OrtSoma soma, double place)
{
    const GArray *moves = ort_soma_moves(soma);

    return moves && place > 0
               ? &g_array_index(moves, OrtSlideMove, MIN((guint)ceil(place), moves->len) - 1)
               : NULL;
}

/* Along a hidden axis a piece does not travel across the picture, but fades from layer to layer. */
static float slide(OrtPiece *piece, const OrtSlideMove *move, double share)
{
    double cells = move->cells * share;

    piece->position.at[move->axis] += ORT_PUZZLE_EDGE * (move->axis < 3 ? cells : round(cells));
    return move->axis < 3 ? 1 : (float)(1 - 1.6 * fabs(cells - round(cells)));
}

float ort_soma_pose_at(OrtSoma soma, double place, int index, OrtPiece *piece)
{
    const OrtSlideMove *now = ort_soma_move_at(soma, place);
    const OrtSlideMove *first = ort_soma_move_at(soma, 1);
    double share = place + 1 - ceil(place);

    if (!now)
        return 1;
    for (const OrtSlideMove *move = first; move < now; move++)
        if (!move->frees && ort_set_has(&move->group, index))
            slide(piece, move, 1);
    if (ort_set_has(&now->group, index))
        return slide(piece, now, share * share * (3 - 2 * share));
    if (ort_set_has(&now->rest, index))
        return 1;
    if (now == first || !ort_set_has(&now[-1].group, index))
        return 0;
    return slide(piece, now - 1, 1) * (float)fmax(1 - share / FADING, 0);
}

char *ort_slide_move_describe(const OrtSlideMove *move)
{
    static const char *const ways[ORT_PUZZLE_MAX_DIMENSIONS][2] = {
        {N_("along X"), N_("back along X")},
        {N_("up"), N_("down")},
        {N_("along Z"), N_("back along Z")},
        {N_("along axis 4"), N_("back along axis 4")},
        {N_("along axis 5"), N_("back along axis 5")}};
    const char *way = _(ways[move->axis][move->cells < 0]);
    g_autoptr(GString) numbers = g_string_new(NULL);
    int count = ort_set_count(move->group);

    ORT_FOR_EACH_PIECE (piece, &move->group)
        g_string_append_printf(numbers, "%s%d", numbers->len ? ", " : "", piece + 1);
    if (move->frees)
        return g_strdup_printf(
            ngettext("Piece %s comes out, %s.", "Pieces %s come out, %s.", count), numbers->str,
            way);
    return g_strdup_printf(ngettext("Piece %s slides %d %s.", "Pieces %s slide %d %s.", count),
                           numbers->str, abs(move->cells), way);
}

char *ort_soma_describe_timeline(OrtSoma soma)
{
    const OrtSlideMove *move = ort_soma_move_at(soma, soma.derived->timeline);
    g_autofree char *words = move ? ort_slide_move_describe(move) : NULL;

    return move ? g_strdup_printf(_("Move %d of %u. %s"), (int)ceil(soma.derived->timeline),
                                  ort_soma_moves(soma)->len, words)
                : NULL;
}

static double find_move_seconds(const GArray *moves)
{
    return CLAMP((double)PLAYING_SECONDS / moves->len, LEAST_MOVE_SECONDS, MOST_MOVE_SECONDS);
}

gboolean ort_soma_is_playing(const OrtScene *scene)
{
    return ort_soma_of(scene).derived->playing && ort_soma_moves(ort_soma_of(scene));
}

void ort_soma_advance(OrtScene *scene, double seconds)
{
    OrtSoma soma = ort_soma_of(scene);
    const GArray *moves = ort_soma_moves(soma);

    soma.derived->timeline =
        fmin(soma.derived->timeline + seconds / WATCHED_MOVE_SECONDS, moves->len);
    soma.derived->playing = soma.derived->timeline < moves->len;
}

double ort_soma_duration(const OrtScene *scene)
{
    OrtSoma soma = ort_soma_of(scene);
    const GArray *moves = ort_soma_moves(soma);

    if (moves)
        return find_move_seconds(moves) * (moves->len + RESTS);
    return soma.derived->solved || soma.derived->shown
               ? SECONDS_A_PIECE * (soma.model->pieces->len + RESTS)
               : 0;
}

static void place_first(OrtScene *scene, int count)
{
    ort_scene_edit(scene);
    OrtSoma soma = ort_soma_of(scene);
    if (soma.derived->shown)
        ort_arrangement_apply(soma.derived->shown, soma.model);
    g_autoptr(OrtPuzzle) apart = ort_puzzle_copy(soma.model);
    ort_puzzle_lay_apart(apart);
    for (int i = count; i < ort_puzzle_count(apart); i++)
        ort_piece_take_pose(ort_puzzle_piece(soma.model, i), ort_puzzle_piece(apart, i));
    ort_scene_finish_edit(scene);
}

double ort_soma_seek(OrtScene *scene, double fraction, OrtScene *previous)
{
    OrtSoma soma = ort_soma_of(scene);
    const GArray *moves = ort_soma_moves(soma);
    double place = fraction * ((moves ? moves->len : soma.model->pieces->len) + RESTS);

    if (moves) {
        soma.derived->step = soma.derived->shown->n_steps;
        soma.derived->timeline = CLAMP(place - 1, 0, moves->len);
        return 1;
    }
    place_first(scene, (int)place + 1);
    if (previous)
        place_first(previous, (int)place);
    return place - (int)place;
}

static char *show_arrival(OrtSoma soma, int step)
{
    soma.derived->step = step + 1;
    for (int i = 0; i < ort_puzzle_count(soma.model); i++)
        if (soma.derived->shown->turn[i] == step + 1)
            return g_strdup_printf(_("Add piece %d, %s."), i + 1,
                                   ort_puzzle_piece(soma.model, i)->name);
    return NULL;
}

char *ort_soma_show_step(OrtScene *scene, int step, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);
    const GArray *moves = ort_soma_moves(soma);

    if (!soma.derived->shown) {
        ort_refuse(error, _("First solve the puzzle, and show a solution"));
        return NULL;
    }
    soma.session->explode = 0;
    if (!moves)
        return show_arrival(soma, step);
    soma.derived->step = soma.derived->shown->n_steps;
    soma.derived->timeline = step + 1;
    return step < (int)moves->len ? ort_slide_move_describe(ort_soma_move_at(soma, step + 1))
                                  : NULL;
}

static const char *explain_no_moves(const OrtScene *scene)
{
    return ort_soma_moves(ort_soma_of(scene))
               ? NULL
               : _("First show a solution that has been taken apart");
}

static const GArray *need_moves(OrtScene *scene, GError **error)
{
    OrtSoma soma = ort_soma_of(scene);

    if (explain_no_moves(scene)) {
        ort_refuse(error, "%s", explain_no_moves(scene));
        return NULL;
    }
    soma.derived->playing = FALSE;
    soma.derived->step = soma.derived->shown->n_steps;
    return ort_soma_moves(soma);
}

static gboolean choose_move(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSomaDerived *derived = ort_soma_of(scene).derived;
    const GArray *moves = need_moves(scene, error);
    int number;

    if (!moves)
        return FALSE;
    if (g_str_equal(call->value, "next"))
        number = MIN((int)floor(derived->timeline) + 1, (int)moves->len);
    else if (g_str_equal(call->value, "previous"))
        number = MAX((int)ceil(derived->timeline) - 1, 0);
    else if (!ort_parse_int(call->value, 0, (int)moves->len, &number, error))
        return FALSE;
    derived->timeline = number;
    return TRUE;
}

static char *get_move(const OrtScene *scene, const OrtCall *call)
{
    return explain_no_moves(scene) ? g_strdup("none")
                                   : ort_value_number(ceil(ort_soma_of(scene).derived->timeline));
}

static gboolean scrub(OrtScene *scene, OrtCall *call, GError **error)
{
    const GArray *moves = need_moves(scene, error);
    double percent;

    if (!moves || !ort_parse_number(call->value, 0, 100, &percent, error))
        return FALSE;
    ort_soma_of(scene).derived->timeline = percent * moves->len / 100;
    return TRUE;
}

static char *get_percent(const OrtScene *scene, const OrtCall *call)
{
    const GArray *moves = ort_soma_moves(ort_soma_of(scene));

    return ort_value_number(
        moves ? round(1000 * ort_soma_of(scene).derived->timeline / moves->len) / 10 : 0);
}

static gboolean set_playing(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSomaDerived *derived = ort_soma_of(scene).derived;
    const GArray *moves = need_moves(scene, error);

    if (!moves)
        return FALSE;
    derived->playing = ort_call_is_on(call);
    derived->timeline = derived->playing && derived->timeline >= moves->len ? 0 : derived->timeline;
    return TRUE;
}

static char *get_playing(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_switch(ort_soma_is_playing(scene));
}

static const OrtChoice steps[] = {{"next", N_("One Move On"), "bracketright"},
                                  {"previous", N_("One Move Back"), "bracketleft"},
                                  {NULL}};

const OrtCommand ort_soma_timeline_commands[] = {
    {"playback", N_("Play It Coming Apart"), "slash", .run = set_playing, .get = get_playing,
     .flags = ORT_COMMAND_BROWSES | ORT_COMMAND_SWITCH, .submenu = ORT_SOMA_APART_MENU},
    {"disassembly-step", N_("Step Through the Moves"), .argument = "MOVES", .choices = steps,
     .run = choose_move, .get = get_move, .example = "0",
     .flags = ORT_COMMAND_BROWSES | ORT_COMMAND_ANIMATED, .submenu = ORT_SOMA_APART_MENU},
    {"timeline", N_("Place on the Timeline"), .argument = "PERCENT", .run = scrub,
     .get = get_percent, .example = "50", .flags = ORT_COMMAND_BROWSES,
     .submenu = ORT_SOMA_APART_MENU},
    {NULL},
};
