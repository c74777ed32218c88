/* A setting is one row of a table of commands. Its reading, writing, range, default, command and
 * label all follow from that row.
 *
 * The functions that take a table go through its settings in order, and skip its other rows. `base`
 * is the struct that they are members of, which must be the same for all that a table saves. */
#pragma once

#include "document/scene.h"

/* Gives the settings that live in that home their defaults. */
void ort_settings_reset(const OrtCommand *table, OrtHome home, gpointer base);
gboolean ort_settings_equal(const OrtCommand *table, gconstpointer a, gconstpointer b);

/* What the object leaves out keeps its value. */
void ort_settings_read(const OrtCommand *table, const OrtValue *object, gpointer base);
void ort_settings_write(const OrtCommand *table, OrtWriter *writer, gconstpointer base);

/* The command of any setting. */
gboolean ort_setting_store(OrtScene *scene, OrtCall *call, GError **error);

/* Its present value as an argument, or NULL if the call's address names nothing. */
char *ort_setting_format(const OrtScene *scene, const OrtCall *call);
