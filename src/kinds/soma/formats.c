#include "kinds/soma/formats.h"

#include <string.h>

#include "base/error.h"
#include "document/scene.h"
#include "lib/puzzle/formats/burrtools-read.h"
#include "lib/puzzle/formats/burrtools-write.h"
#include "lib/puzzle/formats/lettered.h"

static gpointer load_burrtools(const OrtSource *source, int index, GPtrArray *warnings,
                               GError **error)
{
    return ort_burrtools_read(source, index, error);
}

static gpointer load_yass(const OrtSource *source, int index, GPtrArray *warnings, GError **error)
{
    return ort_yass_read(source, error);
}

static gpointer load_bundgaard(const OrtSource *source, int index, GPtrArray *warnings,
                               GError **error)
{
    return ort_bundgaard_read(source, index, warnings, error);
}

const OrtImporter ort_burrtools_importer = {.suffix = "xmpuzzle",
                                            .sniff = ort_burrtools_sniff,
                                            .list = ort_burrtools_list,
                                            .load = load_burrtools};
const OrtImporter ort_yass_importer = {
    .suffix = "soma", .sniff = ort_yass_sniff, .load = load_yass, .most_mib = ORT_LETTERED_MAX_MIB};
const OrtImporter ort_bundgaard_importer = {.suffix = "txt",
                                            .sniff = ort_bundgaard_sniff,
                                            .list = ort_bundgaard_list,
                                            .load = load_bundgaard,
                                            .most_mib = ORT_LETTERED_MAX_MIB};

static gboolean write_burrtools(const OrtScene *scene, const char *stem, GPtrArray *files,
                                GError **error)
{
    char *xml = ort_burrtools_format(scene->model->own, error);

    if (!xml)
        return FALSE;
    g_autoptr(GBytes) bytes = g_bytes_new_take(xml, strlen(xml));
    g_ptr_array_add(files, ort_bytes_gzip(bytes));
    return TRUE;
}

static GBytes *merge_burrtools(const OrtScene *scene, const OrtSource *old, int index,
                               GError **error)
{
    return ort_burrtools_merge(scene->model->own, old, index, error);
}

static gboolean write_yass(const OrtScene *scene, const char *stem, GPtrArray *files,
                           GError **error)
{
    char *text = ort_yass_format(scene->model->own, error);

    if (text)
        g_ptr_array_add(files, g_bytes_new_take(text, strlen(text)));
    return text != NULL;
}

static GBytes *merge_yass(const OrtScene *scene, const OrtSource *old, int index, GError **error)
{
    return ort_yass_merge(scene->model->own, old, error);
}

const OrtExporter ort_burrtools_exporter = {.name = "xmpuzzle",
                                            .label = N_("BurrTools Puzzle"),
                                            .extension = ".xmpuzzle",
                                            .write = write_burrtools,
                                            .importer = &ort_burrtools_importer,
                                            .merge = merge_burrtools};
const OrtExporter ort_yass_exporter = {.name = "soma",
                                       .label = N_("yass Figure"),
                                       .extension = ".soma",
                                       .write = write_yass,
                                       .importer = &ort_yass_importer,
                                       .merge = merge_yass};
