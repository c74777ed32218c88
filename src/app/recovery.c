#include "app/recovery.h"

#include "app/window/question.h"
#include "app/workbench.h"
#include "base/error.h"
#include "document/saving.h"
#include "document/scene-file.h"
#include "kinds/kinds.h"

static void recover_one(OrtWindow *asker, OrtDraft *draft)
{
    g_autoptr(GFile) copy = ort_draft_get_scene(draft);
    g_autofree char *name = ort_draft_read_record(draft, "name");
    g_autofree char *uri = ort_draft_read_record(draft, "uri");
    g_autofree char *stamp = ort_draft_read_record(draft, "stamp");
    g_autoptr(GFile) file = uri && stamp ? g_file_new_for_uri(uri) : NULL;
    g_auto(OrtLoading) loading = {.forgiving = TRUE};
    g_autoptr(GError) error = NULL;
    OrtScene *scene = ort_scene_load(copy, ort_kinds, &loading, &error);

    if (!scene) {
        ort_window_show_error(asker, _("The work could not be recovered"), error);
        return;
    }
    OrtDocument *document = ort_document_new(scene, NULL);
    ort_document_set_file(document, file, stamp);
    ort_document_set_modified(document);
    OrtWindow *window = ort_workbench_show(gtk_window_get_application(GTK_WINDOW(asker)), document,
                                           name ? name : _("Untitled"));
    ort_autosave_adopt(ort_workbench_get_autosave(ORT_WORKBENCH(window)), draft);
    ort_window_note(window, _("Recovered; it is not saved yet"), FALSE);
}

static void recover(OrtWindow *window, gpointer data)
{
    const GPtrArray *drafts = data;

    for (guint i = 0; i < drafts->len; i++)
        recover_one(window, g_ptr_array_index(drafts, i));
}

static void discard(OrtWindow *window, gpointer data)
{
    const GPtrArray *drafts = data;

    for (guint i = 0; i < drafts->len; i++)
        ort_autosave_discard(g_ptr_array_index(drafts, i));
}

void ort_recovery_offer(OrtWindow *window)
{
    static const OrtAnswer answers[] = {
        {.label = N_("_Later")},
        {.label = N_("_Discard"), .then = discard, .appearance = ADW_RESPONSE_DESTRUCTIVE},
        {.label = N_("_Recover"), .then = recover, .appearance = ADW_RESPONSE_SUGGESTED},
        {NULL}};
    static gboolean offered;
    g_autoptr(GPtrArray) drafts = offered ? g_ptr_array_new() : ort_drafts_list_orphans();
    g_autoptr(GString) body =
        g_string_new(ngettext("Orthant stopped before this scene was saved:",
                              "Orthant stopped before these scenes were saved:", drafts->len));

    offered = TRUE;
    for (guint i = 0; i < drafts->len; i++) {
        g_autofree char *name = ort_draft_read_record(g_ptr_array_index(drafts, i), "name");
        g_string_append_printf(body, "\n%s", name ? name : _("Untitled"));
    }
    if (drafts->len > 0)
        ort_ask(window, _("Recover unsaved work?"), body->str, answers, g_ptr_array_ref(drafts),
                (GDestroyNotify)g_ptr_array_unref);
}
