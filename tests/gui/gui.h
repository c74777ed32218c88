/* Drives the real program: xdotool gives it keys and clicks, and AT-SPI says what it shows.
 * One copy runs at a time, and any warning or critical that it prints fails the test. */
#pragma once

#include "../support.h"

typedef struct {
    int x;
    int y;
    int width;
    int height;
} GuiRect;

void gui_init(int *argc, char ***argv);

/* `path` may be NULL. The settings are the test's own, and last from one start to the next. */
void gui_start(const char *path);

/* Writes a kind's default scene, starts on it, and returns its path. */
char *gui_start_new(const char *kind);

/* Presses Ctrl+Q, and waits for a clean exit. */
void gui_quit(void);
void gui_wait_for_exit(void);

/* What the program printed in its last run. */
const char *gui_log(void);

/* Runs xdotool. The words have spaces between them. */
void gui_do(const char *format, ...) G_GNUC_PRINTF(1, 2);
void gui_keys(const char *keys);
void gui_type(const char *text);

/* Waits for a widget with this role (NULL for any) and a name that matches a glob pattern. */
GuiRect gui_find(const char *role, const char *pattern);
void gui_wait_for_width(const char *pattern, int least, int most);
void gui_wait_until_gone(const char *role, const char *pattern);

/* Waits for a window's title to match a regular expression, and gives that window the keyboard. */
void gui_focus_window(const char *title);

/* Activates one of the first window's actions over D-Bus, as a script would. The argument may be
 * NULL. */
void gui_activate(const char *action, const char *argument);

/* Works a widget as a screen reader would, even if it is scrolled out of view. */
void gui_press(const char *role, const char *pattern);

void gui_click(const char *role, const char *pattern);
void gui_click_at(int x, int y);

/* Replaces the text of the entry with this name, and presses Enter. */
void gui_enter(const char *name, const char *text);

/* Presses and moves slowly enough for drag and drop, and leaves the button down. */
void gui_drag(int from_x, int from_y, int to_x, int to_y);
void gui_glide(int to_x, int to_y);
void gui_release(void);

/* Where camera 1 shows a point of the scene. */
GuiRect gui_project(OrtDocument *scene, vec3s point);

/* Presses Ctrl+S, waits for the file, and reads it. */
OrtDocument *gui_save(const char *path);
OrtDocument *gui_load(const char *path);

/* Quits, starts again on the file, saves, and expects the same bytes. */
void gui_assert_reopens(const char *path);
