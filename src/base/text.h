/* Numbers and text as people and files write them. Nothing here depends on the locale. */
#pragma once

#include <glib.h>

/* No coordinate, angle or distance may be larger. It keeps the renderer's floats meaningful. */
#define ORT_MAX_MAGNITUDE 1e6

typedef struct {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
} OrtNumberText;

/* The shortest text that reads back as the same double. */
OrtNumberText ort_number_exact(double value);

/* Rounded for display, without trailing zeros. */
OrtNumberText ort_number_brief(double value, int decimals);

/* Reads one finite number, with a point or a comma as its decimal mark. */
gboolean ort_number_parse(const char *text, double *value);

/* Rounds away the binary dust that sums of decimals gather, as in 0.1 + 0.2. */
double ort_number_tidy(double value);

/* The same angle, from above -180 up to 180 degrees. */
double ort_wrap_degrees(double degrees);

/* "(1, 0.5, -2)", for display. */
char *ort_numbers_brief(const double *values, int count);

/* A short, single-line, valid UTF-8 form of untrusted text, to quote in a message. */
char *ort_text_excerpt(const char *text);

/* Valid UTF-8 with a space for each control character, which a line of another program's file can
 * hold as it is. */
char *ort_text_one_line(const char *text);

/* The line, from 1, that holds `at`. */
int ort_text_line(const char *text, const char *at);

/* With its first letter in title case. */
char *ort_text_capitalise(const char *text);
