/* What is said of a move, as PGN has it. A comment keeps its commands, such as "[%clk 0:02:58]", in
 * its text, so that those which Orthant does not know survive too. */
#pragma once

#include "lib/chess/notation.h"

#define ORT_MAX_GLYPHS 15

/* The Numeric Annotation Glyphs that judge a move. A move has one of them at most. */
typedef enum {
    ORT_GLYPH_GOOD = 1,
    ORT_GLYPH_MISTAKE,
    ORT_GLYPH_BRILLIANT,
    ORT_GLYPH_BLUNDER,
    ORT_GLYPH_INTERESTING,
    ORT_GLYPH_DUBIOUS,
} OrtGlyph;

typedef struct {
    /* GRefStrings or NULL: after the move, and before one that opens a variation. */
    char *comment;
    char *preface;
    /* From 1 to 255 each; the rest are 0. */
    guint8 glyphs[ORT_MAX_GLYPHS + 1];
} OrtAnnotation;

void ort_annotation_retain(const OrtAnnotation *annotation);
void ort_annotation_clear(OrtAnnotation *annotation);
gboolean ort_annotation_equal(const OrtAnnotation *a, const OrtAnnotation *b);

/* These take either of its texts. NULL or "" is none. */
void ort_comment_replace(char **comment, const char *text);
void ort_comment_append(char **comment, const char *text);

/* Without its commands; or NULL if that leaves nothing. */
char *ort_comment_dup_words(const char *comment);
void ort_comment_set_words(char **comment, const char *words);

/* The argument of "[%NAME ARGUMENT]". It is NULL where there is no such command. */
char *ort_comment_dup_command(const char *comment, const char *name);
void ort_comment_set_command(char **comment, const char *name, const char *argument);

/* [%clk]: the seconds that the mover has left. */
gboolean ort_comment_get_clock(const char *comment, double *seconds);
void ort_comment_set_clock(char **comment, double seconds);

#define ORT_MARKUP_COLOURS "GRBY"

/* An arrow of [%cal], or with both ends alike a marked cell of [%csl]. */
typedef struct {
    /* One of ORT_MARKUP_COLOURS. */
    char colour;
    OrtSquare from;
    OrtSquare to;
} OrtMarkup;

/* "Ge2e4" or "Rd5:21". */
gboolean ort_markup_parse(const OrtBoard *board, const char *text, OrtMarkup *markup);
OrtNotation ort_markup_format(const OrtBoard *board, OrtMarkup markup);
GArray *ort_comment_list_markups(const char *comment, const OrtBoard *board);

/* Adds it, in place of one of another colour; or removes it if it is there. */
void ort_comment_toggle_markup(char **comment, const OrtBoard *board, OrtMarkup markup);

/* "$14", "!?" or "+-"; 0 for anything else. */
int ort_glyph_parse(const char *text);
/* Its usual sign, or else as "$99". */
OrtNotation ort_glyph_format(int glyph);

gboolean ort_annotation_has_glyph(const OrtAnnotation *annotation, int glyph);
/* FALSE if there is no room. */
gboolean ort_annotation_add_glyph(OrtAnnotation *annotation, int glyph);
void ort_annotation_remove_glyph(OrtAnnotation *annotation, int glyph);

/* Its OrtGlyph, or 0. */
int ort_annotation_get_verdict(const OrtAnnotation *annotation);
/* Whether that is ?!, ? or ??. */
gboolean ort_annotation_is_reproach(const OrtAnnotation *annotation);
void ort_annotation_set_verdict(OrtAnnotation *annotation, int glyph);
