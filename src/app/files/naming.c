#include "app/files/naming.h"

#include <string.h>

#include "app/dialogs/chooser.h"

#define USUAL_EXTENSION ".orthant.json"
#define SHORT_EXTENSION ".orthant"

/* Flatpak gives an application's file patterns the least weight, so there the desktop takes the
 * usual name for plain JSON, and a double click would start another program. */
const char *ort_get_scene_extension(void)
{
    return g_getenv("FLATPAK_ID") ? SHORT_EXTENSION : USUAL_EXTENSION;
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
