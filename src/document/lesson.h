/* A lesson: steps, each with a sentence, a goal that the scene can check, and a word for when it is
 * met. docs/contributing.md describes its file. */
#pragma once

#include <json-glib/json-glib.h>

#include "document/scene.h"

/* Its strings are untranslated, and belong to `root`. */
typedef struct {
    JsonNode *root;
    const char *title;
    const char *kind;
    JsonArray *steps;
    /* The present step, and its goal's value when it began. */
    guint step;
    char *start_value;
    /* Once met, a goal stays so. */
    gboolean met;
} OrtLesson;

/* One of those that are built in, at no step yet. */
OrtLesson *ort_lesson_load(const char *name, GError **error);
void ort_lesson_free(OrtLesson *lesson);

/* The scene that it starts from. */
OrtScene *ort_lesson_set_up(const OrtLesson *lesson, const OrtKind *kind);

/* A member of the present step, such as "say"; or NULL. */
const char *ort_lesson_get(const OrtLesson *lesson, const char *member);

/* Returns whether the present step's goal has been met. */
gboolean ort_lesson_check(OrtLesson *lesson, const OrtScene *scene);
void ort_lesson_begin_step(OrtLesson *lesson, guint step, const OrtScene *scene);
