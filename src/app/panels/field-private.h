/* What field.c and field-styles.c share. */
#pragma once

#include "app/panels/field.h"

typedef struct {
    const char *name;
    GtkWidget *(*build)(OrtField *field, const OrtCommand *command);
    /* May be NULL. */
    void (*show)(OrtField *field, const char *value);
} OrtFieldStyle;

enum {
    FIELD_COMMAND = 1,
    FIELD_ADDRESS,
    FIELD_STYLE,
    FIELD_LABEL,
    FIELD_ICON,
    FIELD_VALUE,
    FIELD_RANGE,
    FIELD_RAISES,
    FIELD_N_PROPERTIES
};

struct _OrtField {
    OrtBound parent_instance;
    char *properties[FIELD_N_PROPERTIES];
    const OrtFieldStyle *style;
    const OrtCommand *command;
    /* The widgets that hold the value; a slider has both. */
    GtkWidget *control;
    GtkWidget *entry;
    /* What they were last set from, and for which row. */
    char *shown;
    char *shown_name;
    double step;
    /* While the widgets are being set, their signals are not the user's doing. */
    gboolean showing;
    gboolean edited;
    gboolean dragging;
};

const OrtFieldStyle *ort_field_style_find(const char *name);

/* Runs the command with a value, which may be NULL, and shows the outcome. */
gboolean ort_field_run(OrtField *self, const char *value);
