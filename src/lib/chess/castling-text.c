#include "lib/chess/castling-text.h"

#include <string.h>

static const char wing_letters[] = "KQkq";

OrtNotation ort_castling_format(const OrtPosition *position)
{
    OrtNotation name = {""};

    for (int right = 0; right < 4; right++) {
        int file = (right < 2 ? 'A' : 'a') + position->castlers.rooks[right];
        if (position->castling >> right & 1)
            name.text[strlen(name.text)] =
                (char)(position->castlers.chess960 ? file : wing_letters[right]);
    }
    return name;
}

/* The first file that holds such a man, going from one end of a back rank to before `last`; or else
 * `fallback`. */
static guint8 find_file(const OrtPosition *position, OrtMan man, int first, int last, int fallback)
{
    for (int file = first; file != last; file += first == 0 ? 1 : -1)
        if (position->cells[ort_home_square(ort_man_side(man), file)] == man)
            return (guint8)file;
    return (guint8)fallback;
}

static void add_shuffled_right(OrtPosition *position, char letter)
{
    OrtSide side = g_ascii_islower(letter);
    int king = find_file(position, ort_man(side, ORT_KING), 0, 8, 4);
    int file = g_ascii_tolower(letter) - 'a';
    gboolean queenside = file < king || g_ascii_tolower(letter) == 'q';
    int corner = queenside ? 0 : 7;
    int right = 2 * (int)side + queenside;

    position->castling |= 1U << right;
    position->castlers.kings[side] = (guint8)king;
    position->castlers.rooks[right] =
        file < 8 ? (guint8)file
                 : find_file(position, ort_man(side, ORT_ROOK), corner, king, corner);
}

gboolean ort_castling_parse(const char *text, gboolean chess960, OrtPosition *position)
{
    if (text[strspn(text, chess960 ? "KQkqABCDEFGHabcdefgh-" : "KQkqHAha-")])
        return FALSE;
    position->castling = 0;
    position->castlers = ORT_USUAL_CASTLERS;
    position->castlers.chess960 = chess960;
    for (const char *at = text; *at && chess960; at++)
        if (*at != '-')
            add_shuffled_right(position, *at);
    for (int right = 0; right < 4 && !chess960; right++)
        position->castling |= (strchr(text, wing_letters[right]) || strchr(text, "HAha"[right]))
                              << right;
    return TRUE;
}

/* Every right must find its men, not all of them on the usual files, and both sides' on the same.
 */
gboolean ort_castling_suggests_chess960(const char *text, const OrtPosition *position)
{
    g_autoptr(OrtPosition) trial = ort_position_copy(position, position->board);
    const OrtCastlers *files = &trial->castlers;
    gboolean unusual = FALSE;

    if (position->board.n != 2 || !ort_castling_parse(text, TRUE, trial))
        return FALSE;
    if (strpbrk(text, "BCDEFGbcdefg"))
        return TRUE;
    for (int right = 0; right < 4; right++) {
        if (!(trial->castling >> right & 1))
            continue;
        if (((trial->castling >> (right ^ 2) & 1) &&
             files->rooks[right] != files->rooks[right ^ 2]) ||
            ((trial->castling >> (~right & 2) & 3) && files->kings[0] != files->kings[1]))
            return FALSE;
        unusual |=
            files->kings[right / 2] != 4 || files->rooks[right] != ORT_USUAL_CASTLERS.rooks[right];
    }
    return unusual && !(trial->castling & ~ort_position_possible_castling(trial));
}
