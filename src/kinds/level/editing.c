#include "kinds/level/editing.h"

#include "base/error.h"
#include "base/parse.h"
#include "base/text.h"
#include "kinds/level/derived.h"
#include "kinds/level/model.h"
#include "kinds/level/session.h"

OrtMap *ort_level_begin_edit(const OrtScene *scene, GError **error)
{
    return ort_level_check_editable(ort_level_of(scene), error)
               ? ort_map_copy(ort_level_of(scene).derived->map)
               : NULL;
}

gboolean ort_level_commit(OrtScene *scene, OrtMap **map, OrtPick selected, GError **error)
{
    OrtLevel level = ort_level_of(scene);
    OrtSpot spot;
    /* Vertices and lines may be numbered anew. */
    gboolean by_place =
        ort_pick_sort(selected) != ORT_LEVEL_PICK_THING && ort_map_find_spot(*map, selected, &spot);

    if (!ort_level_set_map(level.model, g_steal_pointer(map), error) ||
        !ort_level_open_map(level, error))
        return FALSE;
    if (selected)
        ort_level_select(level, by_place ? ort_level_find_at(level, ort_pick_sort(selected), spot)
                                         : selected);
    return TRUE;
}

gboolean ort_spot_parse(const char *text, OrtSpot *spot, GError **error)
{
    double at[2];

    if (!ort_parse_coordinates(text, 2, at, error))
        return FALSE;
    *spot = (OrtSpot){at[0] + 0.0, at[1] + 0.0};
    return ort_spot_check_reach(*spot, error);
}

GArray *ort_spots_parse(const char *text, GError **error)
{
    g_auto(GStrv) words = g_strsplit(text, ";", ORT_LEVEL_MOST_CORNERS);
    g_autoptr(GArray) loop = g_array_new(FALSE, FALSE, sizeof(OrtSpot));

    g_array_set_size(loop, g_strv_length(words));
    for (guint i = 0; i < loop->len; i++)
        if (!ort_spot_parse(words[i], &g_array_index(loop, OrtSpot, i), error))
            return NULL;
    return g_steal_pointer(&loop);
}

gboolean ort_spots_parse_pair(const char *text, OrtSpot spots[2], GError **error)
{
    g_autoptr(GArray) all = ort_spots_parse(text, error);

    if (all && all->len != 2)
        return ort_fail(error, _("That takes two points, as in 0,0;64,64"));
    for (guint i = 0; all && i < 2; i++)
        spots[i] = g_array_index(all, OrtSpot, i);
    return all != NULL;
}

char *ort_spots_command(const char *command, const OrtSpot *spots, guint count)
{
    GString *line = g_string_new(command);

    for (guint i = 0; i < count; i++)
        g_string_append_printf(line, "%c%s,%s", i ? ';' : '=', ort_number_exact(spots[i].x).text,
                               ort_number_exact(spots[i].y).text);
    return g_string_free(line, FALSE);
}
