#include <string.h>

#include "base/error.h"
#include "lib/doom/wad/wad.h"

#define MOST_LUMPS 65536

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

static gboolean is_other(const char *name)
{
    int rank = ort_wad_rank_lump(name);
    return rank < 0 ? !g_str_equal(name, "TEXTMAP") : rank >= ort_wad_rank_lump("BEHAVIOR");
}

GArray *ort_wad_list_other_lumps(const OrtWad *wad, int map)
{
    GArray *others = ort_other_lumps_new();
    const guint8 *start = g_bytes_get_data(wad->bytes, NULL);

    for (int i = g_array_index(wad->maps, int, map) + 1, end = ort_wad_map_end(wad, map); i < end;
         i++) {
        const OrtLump *lump = ort_wad_lump(wad, i);
        if (!is_other(lump->name.text))
            continue;
        OrtOtherLump other = {lump->name,
                              g_bytes_new_from_bytes(wad->bytes, lump->data - start, lump->size)};
        g_array_append_val(others, other);
    }
    return others;
}

GArray *ort_other_lumps_read(OrtValue value)
{
    GArray *others = value.node ? ort_other_lumps_new() : NULL;

    for (int i = 0, count = ort_read_length(value, 0, MOST_LUMPS); i < count; i++) {
        OrtValue pair = ort_element(&value, i);
        if (ort_read_length(pair, 2, 2) != 2)
            continue;
        const char *name = ort_read_string(ort_element(&pair, 0), "");
        OrtOtherLump other = {ort_lump_name(name)};
        gsize size;
        guchar *data = g_base64_decode(ort_read_string(ort_element(&pair, 1), ""), &size);
        other.bytes = g_bytes_new_take(data, size);
        g_array_append_val(others, other);
        if (strlen(name) >= sizeof other.name.text || !is_other(other.name.text))
            ort_read_expected(
                ort_element(&pair, 0),
                _("a name of up to 8 letters, for a lump that Orthant does not write"));
    }
    return others;
}

void ort_other_lumps_write(OrtWriter *writer, const GArray *others)
{
    ort_write_array(writer, "lumps");
    for (guint i = 0; i < others->len; i++) {
        const OrtOtherLump *other = &g_array_index(others, OrtOtherLump, i);
        g_autofree char *text =
            g_base64_encode(g_bytes_get_data(other->bytes, NULL), g_bytes_get_size(other->bytes));
        ort_write_array(writer, NULL);
        ort_write_string(writer, NULL, other->name.text);
        ort_write_string(writer, NULL, text);
        ort_write_end_array(writer);
    }
    ort_write_end_array(writer);
}
