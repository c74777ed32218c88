/* A lesson's present step, above the views. Without a lesson it takes no room. */
#pragma once

#include "app/window/bound.h"
#include "document/lesson.h"

#define ORT_TYPE_LESSON_BAR (ort_lesson_bar_get_type())
G_DECLARE_FINAL_TYPE(OrtLessonBar, ort_lesson_bar, ORT, LESSON_BAR, OrtBound)

/* Takes the lesson. */
void ort_lesson_bar_start(OrtLessonBar *self, OrtLesson *lesson);
