/* Commands are the only way that a user changes a scene. Menus, keys, the shortcuts window, the
 * panels' fields and `orthant-cli edit` are all made from their tables.
 *
 * A command line is NAME, NAME=VALUE or NAME=ADDRESS:VALUE. */
#pragma once

#include <gio/gio.h>

#include "document/curve.h"
#include "document/reader.h"
#include "document/task.h"
#include "lib/geometry/mesh.h"

typedef struct OrtScene OrtScene;
typedef struct _OrtDocument OrtDocument;
typedef struct OrtCommand OrtCommand;

typedef enum {
    /* An undoable step, the only sort of command that may change the model. */
    ORT_COMMAND_STEP = 1 << 0,
    /* The views glide from the old scene to the new. */
    ORT_COMMAND_ANIMATED = 1 << 1,
    /* The cameras frame the scene after it, if it changes the scene's size. */
    ORT_COMMAND_REFRAMES = 1 << 2,
    /* Likewise, but only a camera that does not show all of the scene. */
    ORT_COMMAND_REVEALS = 1 << 3,
    /* It changes nothing but a camera, and nothing if it fails. All others run on a copy of the
     * scene, and so may fail half way. */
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
    /* Looking around, selecting or playback: it is saved, but does not count as a modification. */
    ORT_COMMAND_BROWSES = 1 << 15,
    /* It may take long, so the window runs it as a task. Later commands wait for it. */
    ORT_COMMAND_SLOW = 1 << 16,
    /* It does not wait for a slow command. Nor do those that only change a camera. */
    ORT_COMMAND_URGENT = 1 << 17,
    /* With ORT_COMMAND_OWN_KEYS: they win in the cameras' views too. */
    ORT_COMMAND_CLAIMS_KEYS = 1 << 18,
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
    /* A command line that it leaves to be run next. Not for slow commands, or those with work. */
    char *then;
    /* Text that it leaves for the clipboard. */
    char *copied;
    /* Set by a step that replaces the whole scene, which then must not take over the old file. */
    gboolean starts_document;
    /* For a setting's `run`: whether the value that was just stored is a new one. */
    gboolean changed;
} OrtCall;

/* The long first part of a command that only looks at the scene. In the window it is a task, and
 * other commands go on meanwhile. */
typedef struct {
    /* For the status line, or NULL for work that nobody is waiting for. */
    const char *doing;
    gpointer (*run)(const OrtScene *snapshot, const OrtCall *call, OrtTask *task, GError **error);
    GDestroyNotify free_result;
    /* A hash of all that the result depends on. When that changes, the work is dropped. */
    guint64 (*basis)(const OrtScene *scene);
    /* Puts what `run` publishes into the scene's derived data. May be NULL. */
    void (*take_partial)(OrtScene *scene, gpointer partial);
} OrtWork;

typedef struct {
    gsize offset;
    gsize size;
} OrtMember;

#define ORT_MEMBER(Struct, member)                                                                 \
    {                                                                                              \
        offsetof(Struct, member), sizeof(((Struct *)NULL)->member)                                 \
    }

typedef enum {
    ORT_SETTING_NONE,
    ORT_SETTING_SWITCH,
    ORT_SETTING_WHOLE,
    ORT_SETTING_NUMBER,
    /* One of its command's choices, numbered from `least`. A first one of -1 is saved as null. */
    ORT_SETTING_CHOICE,
} OrtSettingType;

/* The struct that a setting is a member of. */
typedef enum {
    ORT_HOME_SESSION,
    ORT_HOME_VIEW,
    /* A change to either of these is a step. An item is one of a list, which `find` gives. */
    ORT_HOME_MODEL,
    ORT_HOME_ITEM,
} OrtHome;

/* What makes a command a setting; see setting.h. */
typedef struct {
    OrtSettingType type;
    /* Its path from the kind's block of a scene file, such as "bake.fps"; or NULL if the kind saves
     * it in another way. The kind opens the enclosing object itself. */
    const char *key;
    OrtHome home;
    /* An int or a double. */
    OrtMember member;
    double fallback;
    double least;
    double most;
    /* If each camera has one: the bytes from the first's to the second's. */
    gsize stride;
    /* The words for off and on, if a switch is saved as words. Ends with NULL. */
    const char *const *words;
    /* Whether it is saved only when it is not the fallback. */
    gboolean sparse;
    /* The item that a call addresses: to read, or to change. */
    gconstpointer (*find)(const OrtScene *scene, const OrtCall *call);
    gpointer (*edit)(OrtScene *scene, const OrtCall *call, GError **error);
} OrtSetting;

#define ORT_IN_SESSION(Struct, name) .home = ORT_HOME_SESSION, .member = ORT_MEMBER(Struct, name)
#define ORT_IN_MODEL(Struct, name) .home = ORT_HOME_MODEL, .member = ORT_MEMBER(Struct, name)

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
    /* For a setting it may be NULL, and otherwise does whatever follows from the stored value. */
    gboolean (*run)(OrtScene *scene, OrtCall *call, GError **error);
    /* In place of `run`, for the commands that work on the history. */
    gboolean (*run_on_document)(OrtDocument *document, OrtCall *call, GError **error);
    /* For a command that sets something: the value that would leave it as it is, or NULL. */
    char *(*get)(const OrtScene *scene, const OrtCall *call);
    /* A setting has some more; see ort_command_has(). */
    OrtCommandFlags flags;
    OrtSetting setting;
    /* Tells apart the commands that share their functions. */
    int detail;
    OrtMenu menu;
    /* Commands with the same label here share a submenu. */
    const char *submenu;
    /* An argument to show when one is asked for. */
    const char *example;
    /* If its argument is a file: the suffixes to choose from, with spaces between them. */
    const char *suffixes;
    /* If set, the window asks these, and its button says Start. */
    const OrtQuestion *questions;
    const OrtWork *work;
    /* Why the window does not offer it just now, translated; or NULL. Scripts may still run it. */
    const char *(*obstacle)(const OrtScene *scene);
    /* After a refusal, it may mark in the scene what stood in the way. That must not be saved. */
    void (*refused)(OrtScene *scene, const OrtCall *call);
    /* For a command that pastes: the titles of the entries in a text, or NULL. Of several, the
     * window lets the user choose, and runs NAME-entry=NUMBER:TEXT. */
    GPtrArray *(*list_entries)(const char *text);
    /* A picture of one of its choices: flat, coloured, and within 1/2 of the origin on X and Y. */
    OrtMesh *(*illustrate)(int choice);
    /* For a slider with a plot. It may be slow, and is called on a worker. It may return NULL. */
    OrtCurve *(*plot)(const OrtScene *snapshot, const OrtCall *call);
};

/* The common commands and then those of a kind's tables, a list that ends with NULL or is NULL. */
GPtrArray *ort_commands_list(const OrtCommand *const *own);
const OrtCommand *ort_commands_find(const OrtCommand *const *own, const char *name);

gboolean ort_command_needs_argument(const OrtCommand *command);

/* "rotate=x|-x|y|...", for help. */
char *ort_command_synopsis(const OrtCommand *command);

/* The index of a value in any letter case, or -1. */
int ort_choice_find(const OrtChoice *choices, const char *value);

/* The same from a file. */
int ort_read_among(OrtValue value, int fallback, const OrtChoice *choices);

/* Results for `get`. */
char *ort_value_number(double value);
char *ort_value_switch(gboolean on);
char *ort_value_colour(OrtColour colour);
char *ort_value_numbers(const double *values, int count);
char *ort_value_answers(const OrtQuestion *questions, const int *answers);

/* Its own flags, and those that follow from its being a setting. */
OrtCommandFlags ort_command_get_flags(const OrtCommand *command);

/* Whether it has any of these. */
gboolean ort_command_has(const OrtCommand *command, OrtCommandFlags flags);

/* Whether ort_call_get() can tell what it has set. */
gboolean ort_command_has_value(const OrtCommand *command);
gboolean ort_command_takes_argument(const OrtCommand *command);
