#include "lib/geometry/off-text.h"

#include <string.h>

#define APPEARANCE "appearance"

/* Up to the brace that closes the block. */
static char *blank_block(char *at)
{
    for (int depth = 0; *at; at++) {
        gboolean closes = *at == '}' && depth == 1;
        depth += (*at == '{') - (*at == '}');
        *at = *at == '\n' ? '\n' : ' ';
        if (closes)
            break;
    }
    return at;
}

/* A line has at least three numbers, so commas that part them come at least in pairs. */
static void mend_decimal_comma(char *word, gsize length)
{
    char *comma = memchr(word, ',', length);

    if (comma && comma > word && g_ascii_isdigit(comma[-1]) && g_ascii_isdigit(comma[1]) &&
        !memchr(word, '.', length) && !memchr(comma + 1, ',', word + length - comma - 1))
        *comma = '.';
}

gboolean ort_off_normalise(char *text)
{
    gboolean has_appearance = FALSE;

    for (char *at = text; *at;) {
        gsize length = strcspn(at, " \t\n;#{}=");
        if (*at == '#') {
            at += strcspn(at, "\n");
        } else if (length == strlen(APPEARANCE) &&
                   g_ascii_strncasecmp(at, APPEARANCE, length) == 0) {
            at = blank_block(at);
            has_appearance = TRUE;
        } else if (length > 0) {
            mend_decimal_comma(at, length);
            at += length;
        } else {
            if (strchr("{}=", *at))
                *at = ' ';
            at++;
        }
    }
    return has_appearance;
}
