#include "document/edit-commands.h"

#include "base/error.h"
#include "document/call.h"
#include "document/running.h"

static gboolean undo_or_redo(OrtDocument *document, OrtCall *call, GError **error)
{
    gboolean back = call->command->detail < 0;
    const char *note = ort_document_undo_or_redo(document, back);

    if (!note)
        return ort_fail(error, "%s",
                        back ? _("There is nothing to undo") : _("There is nothing to redo"));
    return ort_call_done(call, back ? _("Undone: %s") : _("Redone: %s"), note);
}

static gboolean cancel_work(OrtDocument *document, OrtCall *call, GError **error)
{
    return ort_document_cancel(document) ? ort_call_done(call, _("Cancelled"))
                                         : ort_fail(error, _("Nothing is being worked out"));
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
    {"undo", N_("Undo"), "<Control>z", .run_on_document = undo_or_redo,
     .flags = ORT_COMMAND_WINDOW_KEYS, .detail = -1, .menu = ORT_MENU_EDIT},
    {"redo", N_("Redo"), "<Control><Shift>z <Control>y", .run_on_document = undo_or_redo,
     .flags = ORT_COMMAND_WINDOW_KEYS, .detail = 1, .menu = ORT_MENU_EDIT},
    {"cancel", N_("Cancel the Running Work"), "<Control>period", .run_on_document = cancel_work,
     .flags = ORT_COMMAND_WINDOW_KEYS | ORT_COMMAND_URGENT, .menu = ORT_MENU_EDIT},
    {"matrix", N_("Set Matrix"), .argument = "NUMBERS", .run = set_matrix, .get = get_matrix,
     .flags = ORT_COMMAND_STEP | ORT_COMMAND_SEPARATED, .menu = ORT_MENU_EDIT},
    {NULL},
};
