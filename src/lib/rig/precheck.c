#include "lib/rig/precheck.h"

#include <string.h>

#include "base/encoding.h"
#include "base/error.h"
#include "base/files.h"
#include "lib/rig/node-loops.h"
#include "lib/rig/rig.h"

/* Each of these marks starts a node, or its children, in one of the formats. */
static gboolean has_too_many_nodes(GBytes *bytes)
{
    static const char *const marks[] = {"\"children\"", "<node", "Frame ", "\"Model::", "\1Model"};
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size), *end = data + size;

    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++) {
        int count = 0;
        gsize length = strlen(marks[i]);
        for (const char *at = data; (at = memchr(at, *marks[i], end - at)); at++)
            if ((gsize)(end - at) >= length && memcmp(at, marks[i], length) == 0 &&
                ++count > ORT_MOST_BONES)
                return TRUE;
    }
    return FALSE;
}

static int count_words(const char *line)
{
    int count = 0;

    for (line += strspn(line, " \t"); *line && !strchr("\n#\\", *line);
         line += strspn(line, " \t")) {
        line += strcspn(line, " \t\n");
        count++;
    }
    return count;
}

/* A face of N corners is N - 2 triangles. */
static gint64 count_obj_triangles(GBytes *bytes)
{
    g_autofree char *text = ort_text_decode(bytes);
    gint64 count = 0;

    for (const char *at = text; (at = strchr(at, '\n')); at++)
        if (at[1] == 'f' && g_ascii_isspace(at[2]))
            count += MAX(count_words(at + 2) - 2, 0);
    return count;
}

gboolean ort_model_precheck(const char *name, GBytes *bytes, GError **error)
{
    if (has_too_many_nodes(bytes))
        return ort_fail(error, _("The model has more than the limit of %d nodes"), ORT_MOST_BONES);
    if ((ort_name_has_extension(name, ".fbx") && ort_fbx_has_loop(bytes)) ||
        (ort_name_has_extension(name, ".dae") && ort_collada_has_loop(bytes)))
        return ort_fail(error, _("One of the model’s nodes is its own ancestor"));
    /* A corner takes two bytes at least. */
    return !ort_name_has_extension(name, ".obj") ||
           g_bytes_get_size(bytes) / 2 < ORT_MOST_TRIANGLES ||
           count_obj_triangles(bytes) <= ORT_MOST_TRIANGLES ||
           ort_fail(error, _("The model has more than the limit of %d triangles"),
                    ORT_MOST_TRIANGLES);
}
