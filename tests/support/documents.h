/* What the tests of documents share. */
#pragma once

#include "document/document.h"
#include "support/basics.h"

/* A scene from the members of its root object after "kind". */
OrtScene *test_parse(const char *kind, const char *members, GError **error);

/* A document from the kind's block. */
OrtDocument *test_document(const char *kind, const char *block);

/* A chess position: the men with spaces between them, and more members of "start". */
OrtDocument *test_chess(int n, const char *pieces, const char *more);

/* Runs command lines, with spaces between them, which must all be accepted. */
void test_run(OrtDocument *document, const char *lines);

/* The line must be refused, with these words in the message, and must change nothing. */
void test_refuses(OrtDocument *document, const char *line, const char *words);

/* Compares the JSON at a path of the report, such as "pieces.0.position". */
void test_expect(OrtDocument *document, const char *path, const char *json);

/* Compares a row of the report, written "TITLE" or "TITLE: DETAIL". */
void test_expect_row(OrtDocument *document, const char *section, guint index, const char *text);

char *test_save(OrtDocument *document);
gboolean test_save_to(OrtDocument *document, GFile *file, GError **error);

/* These take the names of files in the test's folder. `index` is as in --index, and `format` may be
 * NULL.
 */
OrtScene *test_load(const char *name, int index, GError **error);
OrtScene *test_import(const char *name, const char *text, int index, GError **error);
void test_import_refused(const char *name, const char *text, int index, const char *words);
gboolean test_export(OrtDocument *document, const char *format, const char *name, GError **error);

/* Saving, reading that and saving again must give the same text and the same report. */
void test_reopens(OrtDocument *document);

/* Whether camera 1 shows a label with these words in it. */
gboolean test_shows_label(OrtDocument *document, OrtPick hover, const char *words);

/* A pointer that looks at a point through camera 1. */
OrtPointer test_point_at(const OrtScene *scene, vec3s point);
