/* Commands are the only way that a scene changes. Menus, keys, the shortcuts window, the panels'
 * fields and `orthant-cli edit` are all made from their tables.
 *
 * A command line is NAME, NAME=VALUE or NAME=ADDRESS:VALUE. */
#pragma once

#include <gio/gio.h>

#include "base/error.h"
#include "base/progress.h"
#include "document/reader.h"

typedef struct OrtScene OrtScene;
typedef struct _OrtDocument OrtDocument;
typedef struct OrtCommand OrtCommand;

typedef enum {
    /* An undoable step. It runs on a copy, so it may fail half way; other commands may not. */
    ORT_COMMAND_STEP = 1 << 0,
    /* The views glide from the old scene to the new. */
    ORT_COMMAND_ANIMATED = 1 << 1,
    /* The cameras frame the scene after it, if it changes the scene's size. */
    ORT_COMMAND_REFRAMES = 1 << 2,
    /* Likewise, but only a camera that does not show all of the scene. */
    ORT_COMMAND_REVEALS = 1 << 3,
    /* It changes nothing but a camera. */
    ORT_COMMAND_CAMERA = 1 << 4,
    /* Its argument may start with "ADDRESS:", which says which of several things is meant. */
    ORT_COMMAND_ADDRESSED = 1 << 5,
    /* Its argument is "on" or "off"; without one, it toggles. */
    ORT_COMMAND_SWITCH = 1 << 6,
    /* It has a use without its argument, and that is what its menu item and keys do. */
    ORT_COMMAND_OPTIONAL = 1 << 7,
    /* Its keys work anywhere in the window, not just in a view. */
    ORT_COMMAND_WINDOW_KEYS = 1 << 8,
    /* A line goes above it in its menu. */
    ORT_COMMAND_SEPARATED = 1 << 9,
    /* Its keys take Ctrl for Alt, for those who prefer that. */
    ORT_COMMAND_FINE = 1 << 10,
    /* Like ORT_COMMAND_REVEALS, but only when the scene has suddenly grown. */
    ORT_COMMAND_FOLLOWS = 1 << 11,
    /* The window takes its argument from the clipboard. */
    ORT_COMMAND_PASTES = 1 << 12,
    /* In the kind's own view, its keys win over those that all kinds have. */
    ORT_COMMAND_OWN_KEYS = 1 << 13,
    /* With that: it repeats at a steady rate while its key is held. */
    ORT_COMMAND_HELD = 1 << 14,
    /* Looking around, selecting or playback: what it sets is saved, but is not worth asking about.
     */
    ORT_COMMAND_BROWSES = 1 << 15,
} OrtCommandFlags;

typedef enum {
    ORT_MENU_SCENE,
    ORT_MENU_FILE,
    ORT_MENU_EDIT,
    ORT_MENU_VIEW,
    ORT_MENU_CAMERA,
    ORT_N_MENUS,
} OrtMenu;

/* An argument that has its own menu item and keys. */
typedef struct {
    const char *value;
    const char *label;
    const char *keys;
} OrtChoice;

/* One part of an argument that is several choices with commas between them. No two parts share a
 * value. */
typedef struct {
    /* NULL ends a list. */
    const char *label;
    const OrtChoice *choices;
} OrtQuestion;

typedef struct {
    const OrtCommand *command;
    /* Either may be NULL. */
    char *address;
    char *value;
    /* What happened, for the status line. */
    char *note;
    /* What the command's work returned. `run` may take it, and leave NULL. */
    gpointer result;
    /* A command line that it leaves to be run next. */
    char *then;
    /* Set by a step that puts another work in the scene's place, which must not take over its file.
     */
    gboolean replaces_work;
} OrtCall;

/* The long first part of a command. In the window it runs on a worker, with a snapshot. */
typedef struct {
    /* For the status line, or NULL for work that nobody is waiting for. */
    const char *doing;
    gpointer (*run)(const OrtScene *snapshot, OrtProgress *progress, GCancellable *cancellable,
                    GError **error);
    GDestroyNotify free_result;
    /* A hash of all that the result depends on. When that changes, the work is dropped. */
    guint64 (*basis)(const OrtScene *scene);
} OrtWork;

/* What a slider shows of its command's effect. */
typedef struct {
    double low;
    double high;
    /* Doubles, at even steps from `low` to `high`. */
    GArray *heights;
    /* Doubles, in order: the values at which something happens. */
    GArray *marks;
} OrtCurve;

OrtCurve *ort_curve_new(double low, double high);
void ort_curve_free(OrtCurve *curve);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtCurve, ort_curve_free)

struct OrtCommand {
    /* NULL ends a table. */
    const char *name;
    const char *label;
    /* GTK accelerators with spaces between them; "q+s" is Q and then S. The first is shown. */
    const char *keys;
    /* The argument's form, for help, if it can be more than the choices. */
    const char *argument;
    /* Ends with a NULL value. */
    const OrtChoice *choices;
    gboolean (*run)(OrtScene *scene, OrtCall *call, GError **error);
    /* In place of `run`, for the commands that work on the history. */
    gboolean (*run_on_document)(OrtDocument *document, OrtCall *call, GError **error);
    /* For a command that sets something: the value that would leave it as it is, or NULL. */
    char *(*get)(const OrtScene *scene, const OrtCall *call);
    OrtCommandFlags flags;
    /* Tells apart the commands that share their functions. */
    int detail;
    OrtMenu menu;
    /* Neighbours with the same label here share a submenu. */
    const char *submenu;
    /* An argument to show when one is asked for. */
    const char *example;
    /* If its argument is a file: the suffixes to choose from, with spaces between them. */
    const char *suffixes;
    /* If set, the window asks these before it runs. */
    const OrtQuestion *questions;
    const OrtWork *work;
    /* Why the window does not offer it just now, translated; or NULL. Scripts may still run it. */
    const char *(*obstacle)(const OrtScene *scene);
    /* After a refusal, it may mark in the scene what stood in the way. That must not be saved. */
    void (*refused)(OrtScene *scene, const OrtCall *call);
    /* For a slider with a plot. It may be slow, and is called on a worker. It may return NULL. */
    OrtCurve *(*plot)(const OrtScene *snapshot, const OrtCall *call);
};

/* The commands that every kind has. */
extern const OrtCommand ort_edit_commands[];
extern const OrtCommand ort_stage_commands[];
extern const OrtCommand ort_camera_commands[];

/* The common commands and then those of a kind's tables, a list that ends with NULL or is NULL. */
GPtrArray *ort_commands_list(const OrtCommand *const *own);
const OrtCommand *ort_commands_find(const OrtCommand *const *own, const char *name);

gboolean ort_command_needs_argument(const OrtCommand *command);

/* "rotate=x|-x|y|...", for help. */
char *ort_command_synopsis(const OrtCommand *command);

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

/* The index of a value in any letter case, or -1. */
int ort_choice_find(const OrtChoice *choices, const char *value);

/* The same from a file. */
int ort_read_among(OrtValue value, int fallback, const OrtChoice *choices);

/* The thing that the address names, from 0, where users count from 1 to `count`. Without an
 * address it is `fallback`, which is -1 if one is required. */
gboolean ort_call_index(const OrtCall *call, int count, int fallback, int *index, GError **error);

/* Arguments. Each refuses NULL, and names the value and its limits. */
gboolean ort_parse_number(const char *text, double least, double most, double *value,
                          GError **error);
gboolean ort_parse_coordinate(const char *text, double *value, GError **error);
gboolean ort_parse_int(const char *text, int least, int most, int *value, GError **error);
gboolean ort_parse_colour(const char *text, OrtColour *colour, GError **error);

/* Exactly `count` comma-separated coordinates. */
gboolean ort_parse_coordinates(const char *text, int count, double *values, GError **error);

/* Results for `get`. */
char *ort_value_number(double value);
char *ort_value_switch(gboolean on);
char *ort_value_colour(OrtColour colour);
char *ort_value_numbers(const double *values, int count);
char *ort_value_answers(const OrtQuestion *questions, const int *answers);
