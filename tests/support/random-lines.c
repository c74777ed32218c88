#include "support/random-lines.h"

#include "kinds/chess/chess.h"
#include "lib/chess/notation.h"

typedef struct {
    GRand *random;
    const OrtScene *scene;
} Dice;

/* What may stand for a word of a form. The first row that fits counts. */
static const struct {
    const char *kind;
    const char *words;
    const char *values;
} fillers[] = {
    {"level", "X Y DX DY AMOUNT ACROSS DOWN", "0 8 -64 64 96 128 192 256 320 -128 512 100.5"},
    {"soma", "X Y Z CELLS LAYER", "0 0 1 1 2 -1 3"},
    {"chess", "PIECE", "Qd4 nc5 Hb3:1 ke8 Pd2:11 rh8:1"},
    {"chess", "RULES", "nd nd raumschach chess960"},
    {"chess", "N", "2 3 4"},
    {NULL, "SIDE", "both white"},
    {NULL, "STRENGTH", "novice 0.5 1"},
    {NULL, "CLOCK", "untimed 5+3"},
    {NULL, "SIGN", "! ?? !?"},
    {NULL, "COLOURCELL", "Ge2 Rd4:1 Ba1"},
    {NULL, "RRGGBB", "102030 ff8000 c0c0c0"},
    {NULL, "AA", "80 ff"},
    {NULL, "AXIS", "1 2 3 4 4 5"},
    {NULL, "DEGREES ANGLE PITCH PHI THETA PERCENT PIXELS", "0 15 30 45 90 -90 33.3 1e-7"},
    {NULL, "X Y Z DEPTH POSITION RATE FACTOR DISTANCE SECONDS MM", "0 0.25 0.5 1 2 -0.3 1e-9 3"},
    {NULL, "DIAGRAM", "x3o3o3o x4x3o x5o3o3o x5/2o5o x3o3o3o3x x4o x3o3o*b3o {3,4,3}"},
    {NULL, "NUMBERS", "1,2,3,4 5,3 1,0,0,1,0,1,0,2,0,0,1,3,0,0,0,1"},
    {NULL, "A1", "1,1,0,0,0.5 1,0,-1,1,0.4 0,1,1,0.5"},
    {NULL, "SORT", "sector line vertex thing"},
    {NULL, "SURFACE", "floor_texture ceiling_texture front_middle front_lower"},
    {NULL, "KEY", "floor ceiling light tag special angle type front_middle"},
    {NULL, "FLAG", "blocking ambush secret"},
    {NULL, "TEXTURE", "STONE F_SKY1 -"},
    {NULL, "NAME", "dog E1M2 tower"},
    {NULL, NULL, "1 1 1 2 2 3 4 0 7"},
};

static char *choose(GRand *random, const char *list, const char *separator)
{
    g_auto(GStrv) items = g_strsplit(list, separator, -1);
    return g_strdup(items[g_rand_int_range(random, 0, (gint32)g_strv_length(items))]);
}

static gboolean is_among(const char *word, const char *list)
{
    g_auto(GStrv) words = g_strsplit(list, " ", -1);
    return g_strv_contains((const char *const *)words, word);
}

/* A legal move, or one of its cells. */
static char *fill_from_game(const Dice *dice, const char *word)
{
    const OrtGame *game = ort_chess_game(ort_chess_of(dice->scene));

    if (game->legal_moves->len == 0)
        return g_strdup("e4");
    OrtMove move = g_array_index(game->legal_moves, OrtMove,
                                 g_rand_int_range(dice->random, 0, (gint32)game->legal_moves->len));
    OrtSquare cell = g_rand_boolean(dice->random) ? move.from : move.to;
    return g_strdup(g_str_equal(word, "MOVE")
                        ? ort_move_format(game->position, move).text
                        : ort_square_format(&game->position->board, cell).text);
}

static char *fill(const Dice *dice, const char *word)
{
    const char *kind = dice->scene->kind->name;
    int row = 0;

    if (g_str_equal(kind, "chess") && is_among(word, "MOVE CELL"))
        return fill_from_game(dice, word);
    if (is_among(word, "TEXT NAME") && g_rand_boolean(dice->random))
        return g_strdup(TEST_HOSTILE_TEXT);
    while (fillers[row].words && !(is_among(word, fillers[row].words) &&
                                   (!fillers[row].kind || g_str_equal(fillers[row].kind, kind))))
        row++;
    return choose(dice->random, fillers[row].values, " ");
}

static gboolean replace_part(const GMatchInfo *match, GString *result, gpointer data)
{
    const Dice *dice = data;
    g_autofree char *optional = g_match_info_fetch_named(match, "optional");
    g_autofree char *word = g_match_info_fetch_named(match, "word");
    g_autofree char *value = word && *word ? fill(dice, word) : NULL;

    g_string_append(result, value                                      ? value
                            : optional && g_rand_boolean(dice->random) ? optional
                                                                       : "");
    return FALSE;
}

static char *replace(const Dice *dice, const char *form, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
    return g_regex_replace_eval(regex, form, -1, 0, G_REGEX_MATCH_DEFAULT, replace_part,
                                (gpointer)dice, NULL);
}

/* Settles the optional parts, then the alternatives, then the words in capitals. */
static char *follow_form(const Dice *dice, const char *form)
{
    g_autofree char *settled = replace(dice, form, "\\[(?<optional>[^]]*)\\]|,\\.\\.\\.,AN,B");
    g_autofree char *ended = replace(dice, settled, "[,;]?\\.\\.\\.");
    const char *colon = strchr(ended, ':');
    g_autofree char *address = g_strndup(ended, colon ? colon + 1 - ended : 0);
    g_autofree char *value = choose(dice->random, ended + strlen(address), "|");
    g_autofree char *argument = g_strconcat(address, value, NULL);

    return replace(dice, argument, "(?<word>[A-Z][A-Z0-9]*)");
}

static char *random_argument(const Dice *dice, const OrtCommand *command)
{
    const OrtSetting *setting = &command->setting;
    int choices = 0;

    while (command->choices && command->choices[choices].value)
        choices++;
    if (!ort_command_needs_argument(command) && g_rand_boolean(dice->random))
        return NULL;
    if (g_rand_int_range(dice->random, 0, 12) == 0)
        return choose(dice->random, "1e6|-3|x||1:|,|nan|2:#8|[4D]|99999999999", "|");
    if (command->example && g_rand_int_range(dice->random, 0, 4) == 0)
        return g_strdup(command->example);
    if (choices && (!command->argument || g_rand_int_range(dice->random, 0, 4)))
        return g_strdup(command->choices[g_rand_int_range(dice->random, 0, choices)].value);
    if (setting->type == ORT_SETTING_WHOLE)
        return g_strdup_printf("%.0f", setting->least + g_rand_int_range(dice->random, 0, 9));
    if (!ort_command_takes_argument(command))
        return NULL;
    return follow_form(dice, command->argument && g_ascii_isdigit(*command->argument) ? "COUNT"
                             : command->argument ? command->argument
                                                 : "on|off");
}

char *test_random_line(GRand *random, const OrtScene *scene, const OrtCommand *command)
{
    g_autofree char *argument = random_argument(&(Dice){random, scene}, command);
    return g_strjoin("=", command->name, argument, NULL);
}
