/* Autosaves unsaved work, and offers it back after a crash.
 *
 * Each document with unsaved changes has two files in the folder "orthant/recovery" of the user's
 * data: the scene, and a record of its name and file. The running program holds a lock on the
 * record, so one that nobody holds was left by a crash. */
#pragma once

#include "app/window/window.h"

/* Autosaves the window's document until the window is destroyed. */
void ort_recovery_follow(OrtWindow *window);

/* Asks about whatever earlier runs have left, once in a run. */
void ort_recovery_offer(OrtWindow *window);

/* Writes what is due at once, and waits for the disk. Call it before the program ends. */
void ort_recovery_finish(GtkApplication *application);
