/* One use of a command: its line taken apart, and what came of it. */
#pragma once

#include "document/scene.h"

/* Finds a line's command and splits its argument. A switch's value becomes "on" or "off". */
gboolean ort_call_parse(OrtCall *call, const OrtScene *scene, const char *line, GError **error);
void ort_call_clear(OrtCall *call);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OrtCall, ort_call_clear)

/* Replaces the note, which may be among the arguments, and returns TRUE so that a command can end
 * with it. */
gboolean ort_call_done(OrtCall *call, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A switch's new state. */
gboolean ort_call_is_on(const OrtCall *call);

/* The index of the value among the command's choices. */
gboolean ort_call_choice(const OrtCall *call, int *index, GError **error);

/* Sets the answers that the value gives, in any order, each as an index among its question's
 * choices. */
gboolean ort_call_answers(const OrtCall *call, int *answers, GError **error);

/* The thing that the address names, from 0, where users count from 1 to `count`. Without an
 * address it is `fallback`, which is -1 if one is required. */
gboolean ort_call_index(const OrtCall *call, int count, int fallback, int *index, GError **error);

/* A fresh call of the same command, with the same argument. */
OrtCall ort_call_repeat(const OrtCall *call);

/* Runs it on a scene that has been made ready for it; a document does that. */
gboolean ort_call_run(OrtCall *call, OrtScene *scene, GError **error);

/* The value that would leave things as they are, or NULL. */
char *ort_call_get(const OrtCall *call, const OrtScene *scene);

/* The camera that the address names, or else the active one. */
gboolean ort_call_camera(const OrtCall *call, const OrtScene *scene, int *camera, GError **error);
