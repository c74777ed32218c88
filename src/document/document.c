#include "document/document.h"

#include "base/files.h"
#include "document/scene-json.h"

#define PANEL_SECONDS 0.1

/* The scene on the far side of a step. */
typedef struct {
    OrtScene *scene;
    guint64 revision;
    OrtCommandFlags flags;
    char *note;
    /* Whether that scene is another work. If so, these are its own, and may be NULL. */
    gboolean replaces_work;
    GFile *file;
    char *stamp;
    char *title;
} Step;

struct _OrtDocument {
    GObject parent_instance;
    OrtScene *scene;
    GFile *file;
    char *stamp;
    /* What it is called while it has no file, or NULL. */
    char *title;
    /* Each step's result has its own revision, which undo and redo bring back. */
    guint64 revision;
    guint64 last_revision;
    guint64 saved_revision;
    /* Whether a setting has changed since the last save. */
    gboolean settings_changed;
    GPtrArray *undo;
    GPtrArray *redo;
    /* The step that a drag is making. Its flags are those of all its commands. */
    Step *drag;
    /* A step that waits for the user's consent, with the scene that it leads to. */
    Step *doubted;
    OrtAnimation animation;
    /* NULL if commands do their work at once. */
    OrtWorkers *workers;
    OrtPick hover;
    /* The playback that has not been announced. */
    double untold_seconds;
};

G_DEFINE_FINAL_TYPE(OrtDocument, ort_document, G_TYPE_OBJECT)

enum {
    CHANGED,
    NOTED,
    HOVERED,
    ADVANCED,
    DOUBTED,
    N_SIGNALS
};
static guint signals[N_SIGNALS];

static Step *step_new(OrtDocument *self)
{
    Step *step = g_new0(Step, 1);

    step->scene = ort_scene_copy(self->scene);
    step->revision = self->revision;
    return step;
}

static void step_free(gpointer data)
{
    Step *step = data;

    ort_scene_free(step->scene);
    g_free(step->note);
    g_clear_object(&step->file);
    g_free(step->stamp);
    g_free(step->title);
    g_free(step);
}

static void swap_scenes(OrtDocument *self, Step *step)
{
    OrtScene *held = self->scene;

    self->scene = step->scene;
    step->scene = held;
}

static void swap_files(OrtDocument *self, Step *step)
{
    GFile *file = self->file;
    char *stamp = self->stamp;
    char *title = self->title;

    self->file = step->file;
    self->stamp = step->stamp;
    self->title = step->title;
    step->title = title;
    step->file = file;
    step->stamp = stamp;
}

/* Gives a step's scene the present cameras, selection and settings. */
static void bring_up_to_date(OrtDocument *self, Step *step)
{
    step->scene->view = self->scene->view;
    self->scene->kind->keep_settings(step->scene, self->scene);
}

/* A camera that the user has turned keeps its direction. */
static void reframe(OrtScene *scene, const OrtScene *before, int index, const OrtBox *bounds)
{
    OrtCamera *camera = &scene->view.cameras[index];
    OrtCamera usual = {0};

    before->kind->aim(before, index, &usual);
    if (camera->phi == usual.phi && camera->theta == usual.theta &&
        camera->orthographic == usual.orthographic)
        ort_scene_reset_camera(scene, index);
    else
        ort_camera_frame(camera, bounds);
}

static void follow_with_cameras(OrtScene *scene, const OrtScene *old, OrtCommandFlags flags)
{
    for (int i = 0; i < ORT_N_CAMERAS; i++) {
        OrtBox before = old->kind->bounds(old, i);
        OrtBox after = scene->kind->bounds(scene, i);
        OrtCamera *camera = &scene->view.cameras[i];
        gboolean grown = ort_box_radius(&after) > 1.3F * ort_box_radius(&before);
        gboolean reveals =
            (flags & ORT_COMMAND_REVEALS) || ((flags & ORT_COMMAND_FOLLOWS) && grown);

        if (glms_vec3_eqv(before.low, after.low) && glms_vec3_eqv(before.high, after.high))
            continue;
        if (flags & ORT_COMMAND_REFRAMES)
            reframe(scene, old, i, &after);
        else if (reveals && !ort_camera_shows(camera, &after))
            ort_camera_frame(camera, &after);
    }
}

/* What follows from crossing a step in either direction. */
static void follow_step(OrtDocument *self, Step *step)
{
    gboolean (*is_finished)(const OrtScene *) = self->scene->kind->is_finished;

    if (step->replaces_work)
        swap_files(self, step);
    if (step->flags & ORT_COMMAND_ANIMATED)
        ort_animation_push(&self->animation, step->scene, g_get_monotonic_time());
    else
        ort_animation_clear(&self->animation);
    if (is_finished && is_finished(self->scene) && !is_finished(step->scene) &&
        self->scene->view.animation_speed > 0)
        ort_animation_celebrate(&self->animation, g_get_monotonic_time());
    follow_with_cameras(self->scene, step->scene, step->flags);
}

static void keep_step(OrtDocument *self, Step *step, gboolean joins)
{
    follow_step(self, step);
    if (joins && self->undo->len > 0)
        step_free(step);
    else
        g_ptr_array_add(self->undo, step);
    g_ptr_array_set_size(self->redo, 0);
    self->revision = ++self->last_revision;
}

/* Takes the step back and asks about it, if it destroys something and there is someone to ask. */
static gboolean doubt(OrtDocument *self, Step *step)
{
    const OrtKind *kind = self->scene->kind;
    g_autofree char *warning =
        kind->warn_of_loss && g_signal_has_handler_pending(self, signals[DOUBTED], 0, FALSE)
            ? kind->warn_of_loss(step->scene, self->scene)
            : NULL;

    if (!warning)
        return FALSE;
    swap_scenes(self, step);
    g_clear_pointer(&self->doubted, step_free);
    self->doubted = step;
    g_signal_emit(self, signals[DOUBTED], 0, warning);
    return TRUE;
}

/* Takes a step, and keeps it unless it changed nothing. */
static void record(OrtDocument *self, Step *step, gboolean joins)
{
    bring_up_to_date(self, step);
    if (!(step->flags & ORT_COMMAND_STEP) || ort_scene_equal(step->scene, self->scene))
        step_free(step);
    else if (!doubt(self, step))
        keep_step(self, step, joins);
}

static gboolean run_step(OrtDocument *self, OrtCall *call, GError **error)
{
    const OrtKind *kind = self->scene->kind;
    gboolean joins =
        kind->follow_up && g_strcmp0(kind->follow_up(self->scene), call->command->name) == 0;
    Step *step = step_new(self);

    /* The copy is changed, and the original becomes the snapshot. */
    swap_scenes(self, step);
    if (!call->command->run(self->scene, call, error)) {
        swap_scenes(self, step);
        step_free(step);
        return FALSE;
    }
    self->scene->kind->derive(self->scene);
    if (call->replaces_work)
        ort_scene_leave_origin(self->scene);

    Step *kept = self->drag ? self->drag : step;
    kept->flags |= call->command->flags;
    kept->replaces_work |= call->replaces_work;
    g_free(kept->note);
    kept->note = g_strdup(call->note ? call->note : _(call->command->label));
    if (self->drag)
        step_free(step);
    else
        record(self, step, joins);
    return TRUE;
}

static void announce(OrtDocument *self, OrtChange change)
{
    if (self->workers && change == ORT_CHANGED_ANYTHING)
        ort_workers_review(self->workers, self->scene, self->drag == NULL);
    g_signal_emit(self, signals[CHANGED], 0, change);
}

void ort_document_resolve_doubt(OrtDocument *self, gboolean consent)
{
    Step *step = g_steal_pointer(&self->doubted);

    if (!step)
        return;
    if (consent && step->revision == self->revision) {
        bring_up_to_date(self, step);
        swap_scenes(self, step);
        g_signal_emit(self, signals[NOTED], 0, step->note, FALSE);
        keep_step(self, step, FALSE);
    } else {
        step_free(step);
    }
    announce(self, ORT_CHANGED_ANYTHING);
}

static gboolean run_in_place(OrtDocument *self, OrtCall *call, GError **error)
{
    g_autoptr(OrtScene) old =
        call->command->flags & ORT_COMMAND_FOLLOWS ? ort_scene_copy(self->scene) : NULL;

    if (!call->command->run(self->scene, call, error))
        return FALSE;
    if (old && (call->command->flags & ORT_COMMAND_ANIMATED))
        ort_animation_push(&self->animation, old, g_get_monotonic_time());
    if (old)
        follow_with_cameras(self->scene, old, call->command->flags);
    return TRUE;
}

/* The value of the setting that a command changes, or NULL if it is none. */
static char *get_setting(const OrtScene *scene, const OrtCall *call)
{
    const OrtCommand *command = call->command;

    return command->get && !(command->flags & ORT_COMMAND_BROWSES) ? command->get(scene, call)
                                                                   : NULL;
}

/* The part of a command that comes after its work. */
static gboolean apply(OrtDocument *self, OrtCall *call, GError **error)
{
    if (call->command->run_on_document)
        return call->command->run_on_document(self, call, error);
    if (call->command->flags & ORT_COMMAND_STEP)
        return run_step(self, call, error);

    g_autofree char *before = get_setting(self->scene, call);
    if (!run_in_place(self, call, error))
        return FALSE;
    g_autofree char *after = get_setting(self->scene, call);
    self->settings_changed |= g_strcmp0(before, after) != 0;
    return TRUE;
}

static gboolean run_call(OrtDocument *self, OrtCall *call, const char *line, GError **error)
{
    if (!ort_call_parse(call, self->scene, line, error))
        return FALSE;
    const OrtWork *work = call->command->work;
    if (work && self->workers) {
        ort_workers_start(self->workers, call->command, self->scene);
        return TRUE;
    }
    if (work)
        call->result = work->run(self->scene, NULL, NULL, error);
    return (!work || call->result) && apply(self, call, error);
}

static gboolean run_noting(OrtDocument *self, const char *line, OrtChange *change, GError **error)
{
    g_auto(OrtCall) call = {0};
    g_autoptr(GError) refusal = NULL;

    if (!run_call(self, &call, line, &refusal)) {
        if (call.command && call.command->refused) {
            call.command->refused(self->scene, &call);
            announce(self, ORT_CHANGED_ANYTHING);
        }
        g_signal_emit(self, signals[NOTED], 0, refusal->message, TRUE);
        g_propagate_error(error, g_steal_pointer(&refusal));
        return FALSE;
    }
    if (call.then)
        return run_noting(self, call.then, change, error);
    *change = call.command->flags & ORT_COMMAND_CAMERA ? ORT_CHANGED_CAMERA : ORT_CHANGED_ANYTHING;
    g_signal_emit(self, signals[NOTED], 0, call.note && !self->doubted ? call.note : "", FALSE);
    return TRUE;
}

gboolean ort_document_run(OrtDocument *self, const char *line, GError **error)
{
    gboolean was_modified = ort_document_is_modified(self);
    OrtChange change;

    if (!run_noting(self, line, &change, error))
        return FALSE;
    announce(self, ort_document_is_modified(self) == was_modified ? change : ORT_CHANGED_ANYTHING);
    return TRUE;
}

static void on_work_done(OrtCall *call, const GError *failure, gpointer data)
{
    OrtDocument *self = data;
    g_autoptr(GError) refusal = NULL;

    /* A step cannot cut into a drag, whose next motion would undo it. */
    if (self->drag && (call->command->flags & ORT_COMMAND_STEP))
        ort_refuse(&refusal, _("Dropped, because of the drag"));
    else if (!failure)
        apply(self, call, &refusal);
    /* The drag's next motion starts from its own scene, which needs the result too. */
    if (self->drag)
        self->scene->kind->keep_settings(self->drag->scene, self->scene);
    if (call->command->work->doing && (failure || refusal))
        g_signal_emit(self, signals[NOTED], 0, (failure ? failure : refusal)->message, TRUE);
    else if (call->command->work->doing && call->note)
        g_signal_emit(self, signals[NOTED], 0, call->note, FALSE);
    announce(self, ORT_CHANGED_ANYTHING);
}

void ort_document_use_workers(OrtDocument *self, gboolean use)
{
    g_clear_pointer(&self->workers, ort_workers_free);
    if (!use)
        return;
    self->workers = ort_workers_new(on_work_done, self);
    ort_workers_review(self->workers, self->scene, TRUE);
}

OrtWorkers *ort_document_get_workers(OrtDocument *self)
{
    return self->workers;
}

static gboolean cancel_work(OrtDocument *self, OrtCall *call, GError **error)
{
    if (!self->workers || !ort_workers_cancel(self->workers))
        return ort_fail(error, _("Nothing is being worked out"));
    return ort_call_done(call, _("Cancelled"));
}

void ort_document_set_hover(OrtDocument *self, OrtPick pick)
{
    if (pick == self->hover)
        return;
    self->hover = pick;
    g_signal_emit(self, signals[HOVERED], 0);
}

OrtPick ort_document_get_hover(OrtDocument *self)
{
    return self->hover;
}

gboolean ort_document_is_playing(OrtDocument *self)
{
    return self->scene->kind->is_playing && self->scene->kind->is_playing(self->scene);
}

void ort_document_advance(OrtDocument *self, double seconds)
{
    if (self->drag || !ort_document_is_playing(self))
        return;
    self->scene->kind->advance(self->scene, seconds);
    g_signal_emit(self, signals[ADVANCED], 0);
    self->untold_seconds += seconds;
    if (self->untold_seconds >= PANEL_SECONDS) {
        self->untold_seconds = 0;
        announce(self, ORT_CHANGED_ANYTHING);
    }
}

void ort_document_begin_drag(OrtDocument *self)
{
    ort_document_end_drag(self);
    self->drag = step_new(self);
    ort_animation_clear(&self->animation);
}

void ort_document_end_drag(OrtDocument *self)
{
    if (!self->drag)
        return;
    self->drag->flags &= ~(ORT_COMMAND_ANIMATED | ORT_COMMAND_FOLLOWS);
    record(self, g_steal_pointer(&self->drag), FALSE);
    announce(self, ORT_CHANGED_ANYTHING);
}

static void rewind_drag(OrtDocument *self)
{
    OrtView view = self->scene->view;

    ort_scene_free(self->scene);
    self->scene = ort_scene_copy(self->drag->scene);
    self->scene->view = view;
}

void ort_document_cancel_drag(OrtDocument *self)
{
    if (!self->drag)
        return;
    rewind_drag(self);
    g_clear_pointer(&self->drag, step_free);
    g_signal_emit(self, signals[NOTED], 0, _("Drag cancelled"), FALSE);
    announce(self, ORT_CHANGED_ANYTHING);
}

const OrtScene *ort_document_get_drag_start(OrtDocument *self)
{
    return self->drag ? self->drag->scene : NULL;
}

void ort_document_replay_drag(OrtDocument *self, const GPtrArray *lines)
{
    OrtChange change;

    g_return_if_fail(self->drag);
    rewind_drag(self);
    for (guint i = 0; i < lines->len; i++)
        if (!run_noting(self, g_ptr_array_index(lines, i), &change, NULL))
            break;
    announce(self, ORT_CHANGED_ANYTHING);
}

static gboolean travel(OrtDocument *self, OrtCall *call, GError **error)
{
    gboolean back = call->command->detail < 0;
    GPtrArray *from = back ? self->undo : self->redo;

    ort_document_end_drag(self);
    if (from->len == 0)
        return ort_fail(error, "%s",
                        back ? _("There is nothing to undo") : _("There is nothing to redo"));

    Step *step = g_ptr_array_steal_index(from, from->len - 1);
    guint64 revision = step->revision;
    bring_up_to_date(self, step);
    swap_scenes(self, step);
    step->revision = self->revision;
    self->revision = revision;
    follow_step(self, step);
    /* Or it would make the step again at once. */
    if (back && self->workers)
        ort_workers_hold_back(self->workers, self->scene);
    g_ptr_array_add(back ? self->redo : self->undo, step);
    return ort_call_done(call, back ? _("Undone: %s") : _("Redone: %s"), step->note);
}

static gboolean set_matrix(OrtScene *scene, OrtCall *call, GError **error)
{
    g_autofree OrtPose *pose = g_new(OrtPose, 1);
    g_autofree char *name = NULL;

    return scene->kind->get_pose(scene, pose, &name, error) &&
           ort_pose_parse(pose, pose->n, call->value, error) &&
           ort_call_done(call, _("Set the matrix of %s"), name) &&
           scene->kind->set_pose(scene, call, pose, error);
}

static char *get_matrix(const OrtScene *scene, const OrtCall *call)
{
    g_autofree OrtPose *pose = g_new(OrtPose, 1);
    g_autofree char *name = NULL;

    return scene->kind->get_pose(scene, pose, &name, NULL) ? ort_pose_format(pose, ORT_MATRIX_LIST)
                                                           : NULL;
}

const OrtCommand ort_edit_commands[] = {
    {"undo", N_("Undo"), "<Control>z", .run_on_document = travel, .flags = ORT_COMMAND_WINDOW_KEYS,
     .detail = -1, .menu = ORT_MENU_EDIT},
    {"redo", N_("Redo"), "<Control><Shift>z <Control>y", .run_on_document = travel,
     .flags = ORT_COMMAND_WINDOW_KEYS, .detail = 1, .menu = ORT_MENU_EDIT},
    {"cancel", N_("Cancel the Running Work"), "<Control>period", .run_on_document = cancel_work,
     .flags = ORT_COMMAND_WINDOW_KEYS, .menu = ORT_MENU_EDIT},
    {"matrix", N_("Set Matrix"), .argument = "NUMBERS", .run = set_matrix, .get = get_matrix,
     .flags = ORT_COMMAND_STEP | ORT_COMMAND_SEPARATED, .menu = ORT_MENU_EDIT},
    {NULL},
};

gboolean ort_document_save(OrtDocument *self, GFile *file, GError **error)
{
    ort_document_end_drag(self);
    if (!ort_scene_save(self->scene, file, error))
        return FALSE;
    g_autofree char *stamp = ort_file_stamp(file);
    ort_document_set_file(self, file, stamp);
    self->saved_revision = self->revision;
    self->settings_changed = FALSE;

    g_autofree char *name = ort_file_display_name(file);
    g_autofree char *note = g_strdup_printf(_("Saved %s"), name);
    g_signal_emit(self, signals[NOTED], 0, note, FALSE);
    announce(self, ORT_CHANGED_ANYTHING);
    return TRUE;
}

const OrtScene *ort_document_get_scene(OrtDocument *self)
{
    return self->scene;
}

const OrtAnimation *ort_document_get_animation(OrtDocument *self)
{
    return &self->animation;
}

void ort_document_set_title(OrtDocument *self, const char *title)
{
    g_free(self->title);
    self->title = g_strdup(title);
}

char *ort_document_dup_name(OrtDocument *self)
{
    if (self->file)
        return ort_file_display_name(self->file);
    return g_strdup(self->title ? self->title : _("Untitled"));
}

GFile *ort_document_get_file(OrtDocument *self)
{
    return self->file;
}

void ort_document_set_file(OrtDocument *self, GFile *file, const char *stamp)
{
    g_set_object(&self->file, file);
    g_free(self->stamp);
    self->stamp = g_strdup(stamp);
}

const char *ort_document_get_stamp(OrtDocument *self)
{
    return self->stamp;
}

void ort_document_set_modified(OrtDocument *self)
{
    self->saved_revision = G_MAXUINT64;
}

gboolean ort_document_is_modified(OrtDocument *self)
{
    return self->revision != self->saved_revision || self->settings_changed ||
           (self->drag && (self->drag->flags & ORT_COMMAND_STEP));
}

gboolean ort_document_can_undo(OrtDocument *self)
{
    return self->undo->len > 0;
}

gboolean ort_document_can_redo(OrtDocument *self)
{
    return self->redo->len > 0;
}

OrtDocument *ort_document_new(OrtScene *scene, GFile *file)
{
    OrtDocument *self = g_object_new(ORT_TYPE_DOCUMENT, NULL);

    self->scene = scene;
    g_set_object(&self->file, file);
    return self;
}

OrtDocument *ort_document_new_starter(const OrtKind *kind)
{
    g_autoptr(OrtDocument) draft = ort_document_new(ort_scene_new(kind), NULL);

    for (const char *const *line = kind->starter; line && *line; line++)
        if (!ort_document_run(draft, *line, NULL))
            g_critical("The starter command %s was refused", *line);
    return ort_document_new(ort_scene_copy(draft->scene), NULL);
}

static void ort_document_finalize(GObject *object)
{
    OrtDocument *self = ORT_DOCUMENT(object);

    g_clear_pointer(&self->workers, ort_workers_free);
    ort_animation_clear(&self->animation);
    g_clear_pointer(&self->drag, step_free);
    g_clear_pointer(&self->doubted, step_free);
    g_ptr_array_unref(self->undo);
    g_ptr_array_unref(self->redo);
    g_clear_object(&self->file);
    g_free(self->title);
    g_free(self->stamp);
    ort_scene_free(self->scene);
    G_OBJECT_CLASS(ort_document_parent_class)->finalize(object);
}

static void ort_document_class_init(OrtDocumentClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ort_document_finalize;
    signals[CHANGED] = g_signal_new("changed", ORT_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
    signals[NOTED] = g_signal_new("noted", ORT_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
    signals[HOVERED] = g_signal_new("hovered", ORT_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
    signals[ADVANCED] = g_signal_new("advanced", ORT_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 0);
    signals[DOUBTED] = g_signal_new("doubted", ORT_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void ort_document_init(OrtDocument *self)
{
    self->undo = g_ptr_array_new_with_free_func(step_free);
    self->redo = g_ptr_array_new_with_free_func(step_free);
}
