/* The syntax of Portable Game Notation, as sites and programs write it: text into games of tokens.
 */
#pragma once

#include <glib.h>

#define ORT_PGN_SPACES " \t\n\v\f\r\x1a"

typedef enum {
    ORT_PGN_TAG,
    ORT_PGN_COMMENT,
    ORT_PGN_VARIATION,
    /* Such as "$4", "+-" and "N". */
    ORT_PGN_GLYPH,
    ORT_PGN_MOVE,
    ORT_PGN_RESULT,
    /* A bracket that is never closed. */
    ORT_PGN_UNCLOSED,
    ORT_PGN_END
} OrtPgnSort;

/* A stretch of the text, with its brackets if it has any. */
typedef struct {
    OrtPgnSort sort;
    const char *start;
    const char *end;
} OrtPgnToken;

/* Turns no-break spaces into spaces, in place. Every token keeps its offset. */
char *ort_pgn_prepare(char *text);

/* The next one in a prepared text. */
OrtPgnToken ort_pgn_scan_token(const char *at);

/* Moves past the next game of a prepared text, and returns its OrtPgnTokens; NULL after the last.
 */
GArray *ort_pgn_scan_game(const char **at);

/* The same for one game of the text, from 0. */
GArray *ort_pgn_find_game(const char *text, int index);

/* Without its brackets, and the spaces inside them. */
char *ort_pgn_token_text(OrtPgnToken token);

/* Adds a tag's name, and then its value. */
void ort_pgn_split_tag(OrtPgnToken tag, GPtrArray *strings);

/* The standard form of the result that the text begins with, or NULL. `rest` may be NULL. */
const char *ort_pgn_parse_result(const char *text, const char **rest);
