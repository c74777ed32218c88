#include "lib/doom/wad/other-lumps.h"

static void clear_lump(gpointer lump)
{
    g_bytes_unref(((OrtOtherLump *)lump)->bytes);
}

GArray *ort_other_lumps_new(void)
{
    GArray *others = g_array_new(FALSE, FALSE, sizeof(OrtOtherLump));

    g_array_set_clear_func(others, clear_lump);
    return others;
}

gboolean ort_lump_is_other(const char *name)
{
    static const char *const udmf[] = {"TEXTMAP", "ZNODES", "ENDMAP", NULL};
    int rank = ort_wad_rank_lump(name);

    return rank < 0 ? !g_strv_contains(udmf, name) : rank >= ort_wad_rank_lump("BEHAVIOR");
}

GArray *ort_wad_list_other_lumps(const OrtWad *wad, int map)
{
    GArray *others = ort_other_lumps_new();
    const guint8 *start = g_bytes_get_data(wad->bytes, NULL);

    for (int i = ort_wad_map_marker(wad, map) + 1, end = ort_wad_map_end(wad, map); i < end; i++) {
        const OrtLump *lump = ort_wad_lump(wad, i);
        if (!ort_lump_is_other(lump->name.text))
            continue;
        OrtOtherLump other = {lump->name,
                              g_bytes_new_from_bytes(wad->bytes, lump->data - start, lump->size)};
        g_array_append_val(others, other);
    }
    return others;
}
