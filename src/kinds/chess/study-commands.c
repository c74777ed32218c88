#include "kinds/chess/study-commands.h"

#include "base/error.h"
#include "base/parse.h"
#include "document/call.h"
#include "kinds/chess/session.h"

typedef enum {
    FIRST,
    PREVIOUS,
    NEXT,
    LAST,
    OTHER
} Step;

static const OrtChoice steps[] = {[FIRST] = {"first", N_("To the Start"), "bracketleft"},
                                  [PREVIOUS] = {"previous", N_("Back"), "Left comma Page_Up"},
                                  [NEXT] = {"next", N_("Forward"), "Right period Page_Down"},
                                  [LAST] = {"last", N_("To the End"), "bracketright End"},
                                  [OTHER] = {"other", N_("To the Next Variation"), "slash"},
                                  {NULL}};

static int take_step(OrtChess chess, Step step)
{
    const OrtGameTree *tree = chess.model->tree;
    const OrtGameNode *at = ort_chess_node(chess);
    int node = chess.derived->node;
    int first_sibling = node == ORT_ROOT_NODE ? node : ort_game_node(tree, at->parent)->child;

    switch (step) {
    case PREVIOUS:
        return at->parent;
    case NEXT:
        return at->child ? at->child : node;
    case LAST:
        return ort_game_tree_find_end(tree, node);
    case OTHER:
        return at->sibling ? at->sibling : first_sibling;
    default:
        return ORT_ROOT_NODE;
    }
}

static gboolean show(OrtChess chess, OrtCall *call, int node)
{
    int last = (int)chess.model->game->plies->len;

    ort_chess_show(chess, node);
    chess.session->selected = ORT_NO_SQUARE;
    if (ort_game_tree_find_branch(chess.model->tree, node))
        return ort_call_done(call, _("In a variation"));
    return node == chess.model->end ||
           ort_call_done(call, ngettext("After %d of %d ply", "After %d of %d plies", last),
                         ort_game_node(chess.model->tree, node)->plies, last);
}

static gboolean go_to(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtChess chess = ort_chess_of(scene);
    int number;

    if (ort_call_choice(call, &number, NULL))
        return show(chess, call, take_step(chess, number));
    return ort_parse_int(call->value, 0, (int)chess.model->game->plies->len, &number, error) &&
           show(chess, call, ort_game_tree_seek(chess.model->tree, ORT_ROOT_NODE, number));
}

static gboolean go_to_variation(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtChess chess = ort_chess_of(scene);
    const OrtGameTree *tree = chess.model->tree;
    g_autoptr(GArray) lines = ort_game_tree_list_lines(tree);
    int line, plies;

    if (lines->len == 1)
        return ort_fail(error, _("This game has no variations"));
    if (!ort_call_index(call, (int)lines->len - 1, -1, &line, error))
        return FALSE;
    int first = g_array_index(lines, int, line + 1);
    return ort_parse_int(call->value, ort_game_node(tree, first)->plies,
                         ort_game_node(tree, ort_game_tree_find_end(tree, first))->plies, &plies,
                         error) &&
           show(chess, call, ort_game_tree_seek(tree, first, plies));
}

char *ort_chess_line_for_node(OrtChess chess, int node)
{
    g_autoptr(GArray) lines = ort_game_tree_list_lines(chess.model->tree);
    g_autofree int *numbers = ort_game_tree_number_lines(chess.model->tree, lines);
    int plies = ort_game_node(chess.model->tree, node)->plies;

    return numbers[node] ? g_strdup_printf("variation=%d:%d", numbers[node], plies)
                         : g_strdup_printf("go=%d", plies);
}

static const char *require_move(const OrtScene *scene)
{
    return ort_chess_of(scene).derived->node == ORT_ROOT_NODE ? _("First go to a move") : NULL;
}

static const char *require_variation(const OrtScene *scene)
{
    OrtChess chess = ort_chess_of(scene);

    return ort_game_tree_find_branch(chess.model->tree, chess.derived->node)
               ? NULL
               : _("First go to a move of a variation");
}

static gboolean check_obstacle(const OrtScene *scene, const OrtCall *call, GError **error)
{
    const char *obstacle = call->command->obstacle(scene);

    return !obstacle || ort_fail(error, "%s", obstacle);
}

/* The detail says whether it goes all the way. */
static gboolean promote_variation(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtChess chess = ort_chess_of(scene);

    if (!check_obstacle(scene, call, error))
        return FALSE;
    (call->command->detail ? ort_game_tree_make_main_line
                           : ort_game_tree_promote)(chess.model->tree, chess.derived->node);
    ort_chess_show_edit(chess, chess.derived->node);
    return ort_call_done(call, _("Promoted the variation"));
}

/* The detail says whether it starts where the variation does. */
static gboolean delete_moves(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtChess chess = ort_chess_of(scene);
    OrtGameTree *tree = chess.model->tree;
    int node = call->command->detail ? ort_game_tree_find_branch(tree, chess.derived->node)
                                     : chess.derived->node;

    if (!check_obstacle(scene, call, error))
        return FALSE;
    ort_game_tree_delete(tree, node);
    ort_chess_show_edit(chess, ort_game_node(tree, node)->parent);
    return ort_call_done(call, _("Deleted %s and what follows"),
                         ort_game_node(tree, node)->ply.brief.text);
}

static OrtAnnotation *annotation_of(const OrtScene *scene)
{
    return &ort_chess_node(ort_chess_of(scene))->annotation;
}

static gboolean set_comment(OrtScene *scene, OrtCall *call, GError **error)
{
    g_autofree char *valid = g_utf8_make_valid(call->value, -1);

    ort_comment_set_words(&annotation_of(scene)->comment, valid);
    return ort_call_done(call, _("Changed the comment"));
}

static char *get_comment(const OrtScene *scene, const OrtCall *call)
{
    char *words = ort_comment_dup_words(annotation_of(scene)->comment);
    return words ? words : g_strdup("");
}

static const OrtChoice glyphs[] = {{"!", N_("! Good Move")},
                                   {"?", N_("? Mistake")},
                                   {"!!", N_("!! Brilliant Move")},
                                   {"??", N_("?? Blunder")},
                                   {"!?", N_("!? Interesting Move")},
                                   {"?!", N_("?! Inaccuracy")},
                                   {"=", N_("= Even Position")},
                                   {"∞", N_("∞ Unclear Position")},
                                   {"+=", N_("⩲ White Is Slightly Better")},
                                   {"=+", N_("⩱ Black Is Slightly Better")},
                                   {"+/-", N_("± White Is Better")},
                                   {"-/+", N_("∓ Black Is Better")},
                                   {"+-", N_("+− White Is Winning")},
                                   {"-+", N_("−+ Black Is Winning")},
                                   {NULL}};

/* The standard's glyphs from 10 to 21 judge the position, and a move has one of those at most. */
static gboolean judges_position(int glyph)
{
    return glyph >= 10 && glyph <= 21;
}

static gboolean toggle_glyph(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtAnnotation *annotation = annotation_of(scene);
    int glyph = ort_glyph_parse(call->value);

    if (!check_obstacle(scene, call, error) || (!glyph && !ort_call_choice(call, &glyph, error)))
        return FALSE;
    gboolean had = ort_annotation_has_glyph(annotation, glyph);
    for (int other = 1; other <= G_MAXUINT8; other++)
        if (other == glyph || MAX(other, glyph) <= ORT_GLYPH_DUBIOUS ||
            (judges_position(other) && judges_position(glyph)))
            ort_annotation_remove_glyph(annotation, other);
    if (!had && !ort_annotation_add_glyph(annotation, glyph))
        return ort_fail(error, _("A move has at most %d glyphs"), ORT_MAX_GLYPHS);
    return ort_call_done(call, had ? _("Removed the glyph %s") : _("Added the glyph %s"),
                         ort_glyph_format(glyph).text);
}

static char *get_glyph(const OrtScene *scene, const OrtCall *call)
{
    int verdict = ort_annotation_get_verdict(annotation_of(scene));
    return g_strdup(verdict ? ort_glyph_format(verdict).text : "");
}

static gboolean toggle_markup(OrtScene *scene, OrtCall *call, GError **error)
{
    const OrtBoard *board = &ort_chess_position(scene)->board;
    OrtSquare selected = ort_chess_of(scene).session->selected;
    OrtMarkup markup = {'G', selected, selected};

    if (call->value ? !ort_markup_parse(board, call->value, &markup) : selected == ORT_NO_SQUARE)
        return ort_fail(error,
                        _("A mark is G, R, B or Y, and then one cell, or two for an arrow: %s"),
                        ort_markup_format(board, (OrtMarkup){'G', 0, ort_stride(1)}).text);
    ort_comment_toggle_markup(&annotation_of(scene)->comment, board, markup);
    if (!call->value)
        ort_chess_of(scene).session->selected = ORT_NO_SQUARE;
    return ort_call_done(call, _("Changed the arrows and marks"));
}

static gboolean clear_markups(OrtScene *scene, OrtCall *call, GError **error)
{
    ort_comment_set_command(&annotation_of(scene)->comment, "cal", NULL);
    ort_comment_set_command(&annotation_of(scene)->comment, "csl", NULL);
    return ort_call_done(call, _("Cleared the arrows and marks"));
}

#define BROWSES (ORT_COMMAND_ANIMATED | ORT_COMMAND_REFRAMES)
#define REARRANGES (ORT_COMMAND_STEP | ORT_COMMAND_ANIMATED | ORT_COMMAND_REFRAMES)
#define VARIATIONS N_("Variations")
#define ANNOTATE N_("Annotate")

const OrtCommand ort_chess_study_commands[] = {
    {"go", N_("Step Through the Moves"), .argument = "PLIES|first|previous|next|last|other",
     .choices = steps, .run = go_to, .example = "10",
     .flags = BROWSES | ORT_COMMAND_OWN_KEYS | ORT_COMMAND_CLAIMS_KEYS | ORT_COMMAND_SEPARATED},
    {"variation", N_("Go to a Variation"), .argument = "NUMBER:PLIES", .run = go_to_variation,
     .example = "1:5", .flags = BROWSES | ORT_COMMAND_ADDRESSED, .submenu = VARIATIONS},
    {"promote-variation", N_("Promote the Variation"), .run = promote_variation,
     .flags = REARRANGES, .submenu = VARIATIONS, .obstacle = require_variation},
    {"make-main-line", N_("Make It the Main Line"), .run = promote_variation, .detail = TRUE,
     .flags = REARRANGES, .submenu = VARIATIONS, .obstacle = require_variation},
    {"delete-variation", N_("Delete the Variation"), .run = delete_moves, .detail = TRUE,
     .flags = REARRANGES, .submenu = VARIATIONS, .obstacle = require_variation},
    {"delete-moves", N_("Delete from This Move"), .run = delete_moves, .flags = REARRANGES,
     .submenu = VARIATIONS, .obstacle = require_move},
    {"comment", N_("Comment"), "semicolon", "TEXT", .run = set_comment, .get = get_comment,
     .flags = ORT_COMMAND_STEP, .submenu = ANNOTATE},
    {"glyph", N_("Glyph"), .argument = "SIGN|$NUMBER", .choices = glyphs, .run = toggle_glyph,
     .get = get_glyph, .example = "$146", .flags = ORT_COMMAND_STEP, .submenu = ANNOTATE,
     .obstacle = require_move},
    {"mark", N_("Mark the Selected Cell"), .argument = "COLOURCELL[CELL]", .run = toggle_markup,
     .example = "Ge2:1e4:1", .flags = ORT_COMMAND_STEP | ORT_COMMAND_OPTIONAL, .submenu = ANNOTATE},
    {"clear-marks", N_("Clear the Arrows and Marks"), .run = clear_markups,
     .flags = ORT_COMMAND_STEP, .submenu = ANNOTATE},
    {NULL},
};
