#include "lib/rig/model-files.h"

#include <string.h>

#include "base/assets.h"
#include "base/encoding.h"
#include "base/files.h"
#include "base/paths.h"
#include "config.h"
#include "lib/rig/rig.h"

#define MOST_FILES 1000

typedef struct {
    struct aiFile file;
    GBytes *bytes;
    gsize position;
} Open;

GBytes *ort_model_files_read(GPtrArray *asked, const char *name)
{
    if (g_str_has_prefix(name, ORT_OWN_MODEL))
        return g_resources_lookup_data(ORT_RESOURCES "/scout.gltf", G_RESOURCE_LOOKUP_FLAGS_NONE,
                                       NULL);
    g_autofree char *path = ort_path_absolute(NULL, name);
    g_autofree char *found = asked->len < MOST_FILES ? ort_asset_find(path) : NULL;
    g_autoptr(GFile) file = found ? g_file_new_for_path(found) : NULL;

    if (asked->len < MOST_FILES &&
        !g_ptr_array_find_with_equal_func(asked, path, g_str_equal, NULL))
        g_ptr_array_add(asked, g_steal_pointer(&path));
    return file ? ort_file_read(file, NULL) : NULL;
}

GBytes *ort_model_files_read_nearby(GPtrArray *asked, const char *path, const char *folder)
{
    g_autofree char *base = g_path_get_basename(path);
    g_autofree char *beside = g_build_filename(folder, base, NULL);
    g_autofree char *found = ort_asset_find(path);
    g_autofree char *other = ort_asset_find(beside);

    return ort_model_files_read(asked, !found && other ? beside : path);
}

static size_t get_size(struct aiFile *file)
{
    return g_bytes_get_size(((Open *)file)->bytes);
}

static size_t tell(struct aiFile *file)
{
    return ((Open *)file)->position;
}

static size_t read_items(struct aiFile *file, char *buffer, size_t size, size_t count)
{
    Open *open = (Open *)file;

    count = size ? MIN(count, (get_size(file) - open->position) / size) : 0;
    if (count > 0)
        memcpy(buffer, (const char *)g_bytes_get_data(open->bytes, NULL) + open->position,
               size * count);
    open->position += size * count;
    return count;
}

static enum aiReturn seek(struct aiFile *file, size_t offset, enum aiOrigin origin)
{
    gsize position = offset + (gsize[]){0, tell(file), get_size(file)}[origin];

    if (position > get_size(file))
        return aiReturn_FAILURE;
    ((Open *)file)->position = position;
    return aiReturn_SUCCESS;
}

/* assimp reads text only as UTF-8. */
static GBytes *read_for_assimp(GPtrArray *asked, const char *name)
{
    g_autoptr(GBytes) bytes = ort_model_files_read(asked, name);
    gboolean is_text = ort_name_has_extension(name, ".obj") ||
                       ort_name_has_extension(name, ".mtl") || ort_name_has_extension(name, ".dae");
    char *text = bytes && is_text ? ort_text_decode(bytes) : NULL;

    return text ? g_bytes_new_take(text, strlen(text)) : g_steal_pointer(&bytes);
}

static struct aiFile *open_file(struct aiFileIO *files, const char *name, const char *mode)
{
    GBytes *bytes = *mode == 'r' ? read_for_assimp((GPtrArray *)files->UserData, name) : NULL;
    Open open = {
        {.ReadProc = read_items, .TellProc = tell, .FileSizeProc = get_size, .SeekProc = seek},
        bytes};

    return bytes ? g_memdup2(&open, sizeof open) : NULL;
}

static void close_file(struct aiFileIO *files, struct aiFile *file)
{
    g_bytes_unref(((Open *)file)->bytes);
    g_free(file);
}

struct aiFileIO ort_model_files(GPtrArray *asked)
{
    return (struct aiFileIO){open_file, close_file, (aiUserData)asked};
}
