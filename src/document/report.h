/* What a scene says about itself, as sections of rows. Panels and the command line show the same
 * rows, and fetch only those that they need. */
#pragma once

#include <json-glib/json-glib.h>

#include "draw/draw-list.h"

typedef struct OrtScene OrtScene;

#define ORT_ROW_CELLS 2

/* One of a row's columns, with a pick of its own. */
typedef struct {
    /* NULL for an empty one. */
    char *text;
    OrtPick pick;
    /* Of the text, or 0. */
    OrtColour colour;
    gboolean selected;
} OrtRowCell;

typedef struct {
    char *title;
    char *detail;
    /* What commands call this thing, as in angle=ADDRESS:30. */
    char *address;
    /* Choosing the row is clicking on this in a view. */
    OrtPick pick;
    /* A swatch, or 0. */
    OrtColour colour;
    /* A thumbnail, which the row holds a reference to; or NULL. */
    OrtImage *image;
    gboolean selected;
    gboolean warning;
    OrtRowCell cells[ORT_ROW_CELLS];
    /* How far it is nested. */
    int depth;
    /* Its height in a chart, from -1 to 1. */
    double value;
} OrtRow;

typedef struct {
    const char *id;
    const char *title;
    /* What to say when there are no rows. Without it, an empty section is left out. */
    const char *empty;
    guint (*count)(const OrtScene *scene);
    /* Fills in a zeroed row. */
    void (*fill)(const OrtScene *scene, guint index, OrtRow *row);
    /* The row that a list should keep in view, or -1. May be NULL. */
    int (*current)(const OrtScene *scene);
    /* A row's title, to search by, where filling it in is slow. May be NULL. */
    const char *(*name)(const OrtScene *scene, guint index);
    /* Whether it only feeds a control, and is left out of the report's text. */
    gboolean for_window;
} OrtReportSection;

/* Its title, its cells and its detail on one line. */
char *ort_row_describe(const OrtRow *row, const char *separator);

void ort_row_clear(OrtRow *row);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OrtRow, ort_row_clear)

/* Finds a section of the scene's kind, or one that all kinds have. */
const OrtReportSection *ort_report_find(const OrtScene *scene, const char *id);

/* The whole report for people. */
char *ort_report_text(const OrtScene *scene);

/* The same facts for programs. */
JsonNode *ort_report_json(const OrtScene *scene);
