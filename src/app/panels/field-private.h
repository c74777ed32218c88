/* What the files of a field share. */
#pragma once

#include "app/panels/field.h"
#include "app/panels/plot.h"

typedef struct {
    const char *name;
    GtkWidget *(*build)(OrtField *field);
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
    FIELD_BEFORE,
    FIELD_THEN,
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
    OrtPlot *plot;
    /* What they were last set from, and for which row. */
    char *shown;
    char *shown_name;
    double step;
    /* While the widgets are being set, their signals are not the user's doing. */
    gboolean showing;
    gboolean edited;
    gboolean dragging;
};

const char *ort_field_get_label(OrtField *self);
/* Whether it has no argument for a command that needs one. */
gboolean ort_field_asks(OrtField *self);

/* Runs the command with a value, which may be NULL, and shows the outcome. */
gboolean ort_field_run(OrtField *self, const char *value);

const OrtFieldStyle *ort_field_style_find(const char *name);
GtkWidget *ort_field_new_button(const char *icon, const char *label, GCallback clicked,
                                OrtField *field);
GtkWidget *ort_field_new_row(const char *css_class, GtkWidget *const *children);

GtkWidget *ort_field_build_text(OrtField *field);
GtkWidget *ort_field_build_number(OrtField *field);
GtkWidget *ort_field_build_stepper(OrtField *field);
GtkWidget *ort_field_build_submit(OrtField *field);
void ort_field_show_text(OrtField *field, const char *value);
void ort_field_show_number(OrtField *field, const char *value);
void ort_field_forget_typing(OrtField *field);

GtkWidget *ort_field_build_slider(OrtField *field);
GtkWidget *ort_field_build_plot(OrtField *field);
void ort_field_show_slider(OrtField *field, const char *value);

GtkWidget *ort_field_build_diagram(OrtField *field);
void ort_field_show_diagram(OrtField *field, const char *value);

/* Puts a picture of the field's choice on its button, and lets that be dragged. */
void ort_field_add_picture(OrtField *field);
