/* Drives the real program: xdotool gives it keys and clicks, and AT-SPI says what it shows.
 * One copy runs at a time, and any warning or critical that it prints fails the test. */
#pragma once

#include <signal.h>

#include "document/document.h"
#include "support/documents.h"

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

/* Sets a variable for the next start alone. */
void gui_setenv(const char *name, const char *value);

/* Writes lines of the settings file, before a start. */
void gui_write_settings(const char *lines);

int gui_pid(void);

/* Whether the program runs on GTK 4.8. Later ones tell AT-SPI nothing of hidden widgets, and leave
 * a panel's padding out of its controls' places. */
gboolean gui_has_oldest_gtk(void);

/* Sends a signal, and waits for the program to end in any way. */
void gui_kill(int signal_number);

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
/* Looks only once. */
gboolean gui_has(const char *role, const char *pattern);
void gui_wait_for_width(const char *pattern, int least, int most);
void gui_wait_until_gone(const char *role, const char *pattern);

/* Waits for a window's title to match a regular expression, and gives that window the keyboard. */
void gui_focus_window(const char *title);

/* Activates one of the first window's actions over D-Bus, as a script would. The argument may be
 * NULL. */
void gui_activate(const char *action, const char *argument);
/* The same, without waiting for it to be done. */
void gui_activate_later(const char *action);

/* Works a widget as a screen reader would, even if it is scrolled out of view. */
void gui_press(const char *role, const char *pattern);

void gui_click(const char *role, const char *pattern);
void gui_move(int x, int y);
void gui_click_at(int x, int y);

/* Raises a panel by its tab, and unfolds one of its groups unless that is NULL. */
void gui_open_panel(const char *title, const char *group);

/* A panel's controls are made when it is first shown, and then stay. */
void gui_raise_every_panel(void);

/* Replaces the text of the entry with this name, and presses Enter. */
void gui_enter(const char *name, const char *text);

/* Types a path into the file chooser with this title. */
void gui_choose_file(const char *title, const char *path);

/* Waits for a dialog with this heading, and gives one of its answers. */
void gui_answer(const char *heading, const char *answer);

/* Waits until the description of a widget with this name matches a pattern. */
void gui_wait_for_description(const char *name, const char *pattern);

/* Waits until a widget with such a name has the keyboard. */
void gui_wait_for_focus(const char *pattern);

/* Fails if a control has no name, and otherwise counts the controls. */
int gui_check_names(void);

/* Presses and moves slowly enough for drag and drop, and leaves the button down. */
void gui_drag(int from_x, int from_y, int to_x, int to_y);
void gui_glide(int to_x, int to_y);
void gui_release(void);

OrtFrame gui_frame(void);

/* What camera 1 would show of a scene. */
OrtDrawList *gui_draw(OrtDocument *scene);

/* Where camera 1 shows a point of the scene. */
GuiRect gui_project(OrtDocument *scene, vec3s point);

/* Presses Ctrl+S, waits for the file, and reads it. */
OrtDocument *gui_save(const char *path);
OrtDocument *gui_load(const char *path);

/* Quits, starts again on the file, saves, and expects the same bytes. */
void gui_assert_reopens(const char *path);
