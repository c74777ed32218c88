#include "app/files/naming.h"

#include <string.h>

#include "app/dialogs/chooser.h"

#define USUAL_EXTENSION ".orthant.json"
#define SHORT_EXTENSION ".orthant"

static gboolean is_sandboxed(void)
{
    return g_getenv("FLATPAK_ID") != NULL;
}

/* Flatpak gives an application's file patterns the least weight, so there the desktop takes the
 * usual name for plain JSON, and a double click would start another program. */
const char *ort_get_scene_extension(void)
{
    return is_sandboxed() ? SHORT_EXTENSION : USUAL_EXTENSION;
}

/* A sandbox grants only the very name that was chosen, and the chooser has asked about replacing
 * only that. */
GFile *ort_complete_scene_name(GFile *chosen)
{
    g_autofree char *name = g_file_get_basename(chosen);
    g_autofree char *uri = g_file_get_uri(chosen);
    g_autofree char *longer_uri = g_strconcat(uri, USUAL_EXTENSION, NULL);
    g_autoptr(GFile) longer = g_file_new_for_uri(longer_uri);
    gboolean stays = strchr(name, '.') || is_sandboxed() || g_file_query_exists(chosen, NULL) ||
                     g_file_query_exists(longer, NULL);

    return g_object_ref(stays ? chosen : longer);
}

char *ort_suggest_file_name(OrtWindow *window, const char *extension)
{
    g_autofree char *stem = ort_window_dup_name(window);

    if (ort_name_has_extension(stem, USUAL_EXTENSION))
        stem[strlen(stem) - strlen(USUAL_EXTENSION)] = '\0';
    else if (strrchr(stem, '.'))
        *strrchr(stem, '.') = '\0';
    return g_strconcat(stem, extension, NULL);
}

GtkFileChooser *ort_save_chooser_new(OrtWindow *window, const char *title, const char *type_name,
                                     const char *extension)
{
    GtkFileChooser *chooser =
        ort_chooser_new(window, title, GTK_FILE_CHOOSER_ACTION_SAVE, type_name,
                        (const char *[]){strrchr(extension, '.') + 1, NULL});
    g_autofree char *name = ort_suggest_file_name(window, extension);

    gtk_file_chooser_set_current_name(chooser, name);
    return chooser;
}
