#include "kinds/sprite/model-import.h"

#include <string.h>

#include "base/error.h"
#include "kinds/sprite/model.h"
#include "lib/rig/rig-import.h"

static gboolean sniff(const OrtSource *source)
{
    return ort_rig_is_model(source->name);
}

static gpointer load(const OrtSource *file, int index, GPtrArray *warnings, GError **error)
{
    if (!file->path)
        ort_refuse(error, _("Choose a file on this computer"));
    return file->path ? ort_sprite_model_new(file->path) : NULL;
}

static gboolean open_source(OrtScene *scene, const OrtSource *file, GPtrArray *warnings,
                            GError **error)
{
    g_autoptr(GError) failure = NULL;

    if (ort_sprite_begin_source(scene, &failure)) {
        ort_sprite_source_warn(ort_sprite_of(scene).derived->source, warnings);
        ort_sprite_of(scene).session->is_new = TRUE;
        return TRUE;
    }
    /* The caller names the file. */
    return ort_fail(error, "%s",
                    failure->message + (g_str_has_prefix(failure->message, file->name)
                                            ? strlen(file->name) + 2
                                            : 0));
}

const OrtImporter ort_rig_importer = {.suffix = ORT_MODEL_SUFFIXES,
                                      .sniff = sniff,
                                      .load = load,
                                      .open = open_source,
                                      .binary = TRUE};
