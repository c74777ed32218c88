/* A control that is bound to a command: it shows the command's value, and runs it when changed.
 * With fields and report views, a kind's panels are .ui files and nothing else.
 *
 * Properties, all strings:
 *   command  the command's name
 *   address  which thing it sets; inside a row of a report, that row's by default
 *   style    see field-styles.c
 *   label    its name, which some styles show and all give to screen readers
 *   icon     shown by a button in place of the label
 *   value    the argument of a button or a radio button
 *   range    "LEAST,MOST,STEP" of a slider, or "STEP" of a number for the arrow keys
 *   raises   the id of a panel that a button brings to the front
 *   before   a command line that a button runs first
 *   then     a detailed action that a button activates afterward
 *
 * A slider for a setting needs no range. A button without the argument that its command needs asks
 * for it. */
#pragma once

#include "app/window/bound.h"

#define ORT_TYPE_FIELD (ort_field_get_type())
G_DECLARE_FINAL_TYPE(OrtField, ort_field, ORT, FIELD, OrtBound)

/* The command line that sets what the field would show of a scene, or NULL. */
char *ort_field_dup_line(OrtField *self, const OrtScene *scene);
