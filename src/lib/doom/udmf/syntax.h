/* UDMF's text: assignments, and named blocks of them. */
#pragma once

#include "lib/doom/map.h"

/* A stretch of the text. */
typedef struct {
    const char *start;
    int length;
} OrtUdmfWord;

typedef struct {
    OrtUdmfWord key;
    /* As it is written, with its quotes if it is a string. */
    OrtUdmfWord value;
} OrtUdmfAssignment;

typedef struct {
    const char *text;
    const char *at;
    GError **error;
    gboolean failed;
} OrtUdmfScanner;

/* In any letter case. */
gboolean ort_udmf_word_is(OrtUdmfWord word, const char *text);

/* Reads a block, or an assignment outside any, whose name is then empty. `assignments` is refilled
 * with OrtUdmfAssignments. FALSE at the end, or on a failure. */
gboolean ort_udmf_scan(OrtUdmfScanner *scanner, OrtUdmfWord *name, GArray *assignments);

/* Fails the scanner with a message about a place in its text. Returns FALSE. */
gboolean ort_udmf_fail(OrtUdmfScanner *scanner, const char *at, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* One line. */
void ort_udmf_append(GString *text, const OrtUdmfAssignment *assignment);
