#include "lib/doom/wad/wad.h"

#include <string.h>

#include "base/error.h"
#include "base/files.h"

/* So many unknown lumps may stand before a map's first lump, or before its scripts. */
#define MOST_STRAYS 4

gboolean ort_wad_sniff(GBytes *bytes)
{
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);

    return size >= 4 && (memcmp(data, "IWAD", 4) == 0 || memcmp(data, "PWAD", 4) == 0);
}

static gboolean is_usual_map_name(const char *name)
{
    return g_pattern_match_simple("E?M?", name) || g_pattern_match_simple("MAP??", name);
}

/* A map's marker is the lump before its first, unless others have strayed in between. */
static int find_marker(const OrtWad *wad, int first)
{
    for (int i = first - 1; i >= MAX(first - 1 - MOST_STRAYS, 0); i--) {
        const OrtLump *lump = ort_wad_lump(wad, i);
        if (is_usual_map_name(lump->name.text))
            return i;
        if (lump->size == 0 || ort_wad_rank_lump(lump->name.text) >= 0 ||
            g_str_equal(lump->name.text, "TEXTMAP"))
            break;
    }
    return first - 1;
}

/* The index of its ENDMAP, or -1 if it is no UDMF map or lacks one. */
static int find_endmap(const OrtWad *wad, int marker, int limit)
{
    gboolean is_text = FALSE;

    for (int i = marker + 1; i < limit && (is_text || i <= marker + 1 + MOST_STRAYS); i++) {
        is_text |= g_str_equal(ort_wad_lump(wad, i)->name.text, "TEXTMAP");
        if (is_text && g_str_equal(ort_wad_lump(wad, i)->name.text, "ENDMAP"))
            return i;
    }
    return -1;
}

static int find_map_end(const OrtWad *wad, int map)
{
    int marker = ort_wad_map_marker(wad, map);
    int limit =
        map + 1 < (int)wad->maps->len ? ort_wad_map_marker(wad, map + 1) : (int)wad->lumps->len;
    int behaviour = ort_wad_rank_lump("BEHAVIOR");
    int end = marker + 2;
    int closing = find_endmap(wad, marker, limit);
    guint seen = 0;

    if (closing >= 0)
        return closing + 1;
    for (int i = marker + 1; i < limit; i++) {
        const char *name = ort_wad_lump(wad, i)->name.text;
        int rank = ort_wad_rank_lump(name);
        /* Scripts may also be the whole WAD's. */
        int leeway = rank < behaviour                         ? limit
                     : rank == behaviour || seen >> behaviour ? MOST_STRAYS
                                                              : 0;
        if (rank < 0 && !g_str_equal(name, "TEXTMAP"))
            continue;
        if (i - end > leeway || (rank >= 0 && i > end && (seen >> rank & 1)))
            break;
        seen |= rank < 0 ? 0 : 1U << rank;
        end = MAX(end, i + 1);
    }
    return end;
}

static gboolean read_directory(OrtWad *wad, GError **error)
{
    gsize size;
    const guint8 *data = g_bytes_get_data(wad->bytes, &size);

    if (size < ORT_WAD_HEADER || !ort_wad_sniff(wad->bytes))
        return ort_fail(error, "%s",
                        size ? _("This is no WAD: it lacks a header that starts with IWAD or PWAD")
                             : _("The file is empty"));
    gsize count = ort_wad_u32(data + 4);
    gsize start = ort_wad_u32(data + 8);
    if (start > size || count > (size - start) / ORT_WAD_ENTRY)
        return ort_fail(
            error,
            _("The WAD’s directory reaches past the end of the file, which may be cut short"));
    if (count > ORT_WAD_MOST_LUMPS)
        return ort_fail(error, _("The WAD’s directory has more than the limit of %d lumps"),
                        ORT_WAD_MOST_LUMPS);
    wad->is_iwad = *data == 'I';
    for (int i = 0; i < (int)count; i++) {
        const guint8 *entry = data + start + (gsize)i * ORT_WAD_ENTRY;
        gsize offset = ort_wad_u32(entry);
        OrtLump lump = {ort_lump_name((const char *)entry + 8), data, ort_wad_u32(entry + 4),
                        entry + 8};
        if (lump.size > 0 && (offset > size || lump.size > size - offset))
            return ort_fail(error, _("%s: This lump reaches past the end of the file"),
                            lump.name.text);
        lump.data += lump.size ? offset : 0;
        g_array_append_val(wad->lumps, lump);
        if (i > 0 &&
            (g_str_equal(lump.name.text, "THINGS") || g_str_equal(lump.name.text, "TEXTMAP")))
            g_array_append_val(wad->maps, (int){find_marker(wad, i)});
    }
    for (int map = 0; map < (int)wad->maps->len; map++)
        g_array_append_val(wad->map_ends, (int){find_map_end(wad, map)});
    return TRUE;
}

OrtWad *ort_wad_new(GBytes *bytes, GError **error)
{
    g_autoptr(OrtWad) wad = g_atomic_rc_box_new0(OrtWad);

    wad->bytes = g_bytes_ref(bytes);
    wad->lumps = g_array_new(FALSE, FALSE, sizeof(OrtLump));
    wad->maps = g_array_new(FALSE, FALSE, sizeof(int));
    wad->map_ends = g_array_new(FALSE, FALSE, sizeof(int));
    return read_directory(wad, error) ? g_steal_pointer(&wad) : NULL;
}

OrtWad *ort_wad_load(const char *path, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GBytes) bytes = ort_file_read(file, error);
    OrtWad *wad = bytes ? ort_wad_new(bytes, error) : NULL;

    if (bytes && !wad)
        ort_file_name_error(error, file);
    return wad;
}

OrtWad *ort_wad_ref(OrtWad *wad)
{
    return wad ? g_atomic_rc_box_acquire(wad) : NULL;
}

static void clear_wad(gpointer data)
{
    OrtWad *wad = data;

    g_bytes_unref(wad->bytes);
    g_array_unref(wad->lumps);
    g_array_unref(wad->maps);
    g_array_unref(wad->map_ends);
}

void ort_wad_unref(OrtWad *wad)
{
    if (wad)
        g_atomic_rc_box_release_full(wad, clear_wad);
}

const char *ort_wad_map_name(const OrtWad *wad, int map)
{
    return ort_wad_lump(wad, ort_wad_map_marker(wad, map))->name.text;
}

int ort_wad_find_map(const OrtWad *wad, const char *name)
{
    int map = (int)wad->maps->len - 1;

    while (map >= 0 && g_ascii_strcasecmp(ort_wad_map_name(wad, map), name) != 0)
        map--;
    return map;
}

int ort_wad_rank_lump(const char *name)
{
    static const char *const names[] = {"THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES",
                                        "SEGS",   "SSECTORS", "NODES",    "SECTORS",
                                        "REJECT", "BLOCKMAP", "BEHAVIOR", "SCRIPTS"};

    for (int rank = 0; rank < (int)G_N_ELEMENTS(names); rank++)
        if (g_str_equal(names[rank], name))
            return rank;
    return -1;
}

int ort_wad_map_end(const OrtWad *wad, int map)
{
    return g_array_index(wad->map_ends, int, map);
}

int ort_wad_gl_nodes_end(const OrtWad *wad, int map)
{
    int end = ort_wad_map_end(wad, map);

    while (end < (int)wad->lumps->len && g_str_has_prefix(ort_wad_lump(wad, end)->name.text, "GL_"))
        end++;
    return end;
}

const OrtLump *ort_wad_map_lump(const OrtWad *wad, int map, const char *name)
{
    for (int i = ort_wad_map_marker(wad, map) + 1, end = ort_wad_map_end(wad, map); i < end; i++)
        if (g_str_equal(ort_wad_lump(wad, i)->name.text, name))
            return ort_wad_lump(wad, i);
    return NULL;
}
