#include "lib/doom/wad/merge.h"

#include "base/arrays.h"
#include "base/error.h"
#include "base/files.h"
#include "lib/doom/wad/pack.h"
#include "lib/doom/wad/read-map.h"

/* Of ort_wad_rank_lump(), from THINGS to BLOCKMAP. */
#define N_RANKS 10

/* The new lumps of one map, by rank; NULL keeps the old one. Scripts are always kept. */
typedef struct {
    const OrtLump *lumps[N_RANKS];
} Changes;

static const OrtLump **find_change(Changes *changes, const char *name)
{
    int rank = ort_wad_rank_lump(name);
    return rank >= 0 && rank < N_RANKS ? &changes->lumps[rank] : NULL;
}

static Changes list_changes(const OrtWad *fresh)
{
    Changes changes = {0};

    for (int i = 0; i < (int)fresh->lumps->len; i++) {
        const OrtLump **change = find_change(&changes, ort_wad_lump(fresh, i)->name.text);
        if (change)
            *change = ort_wad_lump(fresh, i);
    }
    return changes;
}

static void copy_lumps(OrtWadPack *pack, const OrtWad *wad, int from, int to)
{
    for (int i = from; i < to; i++)
        ort_wad_pack_copy_lump(pack, ort_wad_lump(wad, i));
}

/* A lump that the map lacked follows the one of the rank before, once. */
static void add_missing_successors(OrtWadPack *pack, const OrtWad *wad, int map, Changes *changes,
                                   int rank)
{
    for (int next = rank + 1; next < N_RANKS; next++) {
        if (!changes->lumps[next] || ort_wad_map_lump(wad, map, changes->lumps[next]->name.text))
            return;
        ort_wad_pack_copy_lump(pack, g_steal_pointer(&changes->lumps[next]));
    }
}

/* Writes the lumps after the map's marker. */
static void splice_map(OrtWadPack *pack, const OrtWad *wad, int map, Changes changes)
{
    for (int i = ort_wad_map_marker(wad, map) + 1, end = ort_wad_map_end(wad, map); i < end; i++) {
        const OrtLump *old = ort_wad_lump(wad, i);
        const OrtLump **change = find_change(&changes, old->name.text);

        ort_wad_pack_copy_lump(pack, change && *change ? *change : old);
        if (change)
            add_missing_successors(pack, wad, map, &changes, ort_wad_rank_lump(old->name.text));
    }
}

static gboolean check_total(gsize total, GError **error)
{
    return total <= (gsize)ORT_MAX_FILE_MIB << 20 ||
           ort_fail(error, _("The WAD’s lumps add up to more than %d MiB"), ORT_MAX_FILE_MIB);
}

/* Entries may share their bytes, which are copied for each. */
static gboolean check_size(const OrtWad *wad, GError **error)
{
    gsize total = 0;

    for (int i = 0; i < (int)wad->lumps->len; i++)
        total += ort_wad_lump(wad, i)->size;
    return check_total(total, error);
}

static GBytes *finish(OrtWadPack *pack, const OrtWad *wad, GError **error)
{
    g_autoptr(GBytes) bytes = ort_wad_pack_finish(pack, wad->is_iwad);
    g_autoptr(OrtWad) written = ort_wad_new(bytes, error);

    return written && check_total(g_bytes_get_size(bytes), error) ? g_steal_pointer(&bytes) : NULL;
}

static const OrtLump *find_lump(const OrtWad *wad, const char *name)
{
    for (int i = 0; i < (int)wad->lumps->len; i++)
        if (g_str_equal(ort_wad_lump(wad, i)->name.text, name))
            return ort_wad_lump(wad, i);
    return NULL;
}

/* As splice_map(), for a UDMF map, with the ZNODES and any TEXTMAP of `fresh`. */
static void splice_udmf(OrtWadPack *pack, const OrtWad *wad, int map, const OrtWad *fresh,
                        gboolean same_plan)
{
    static const char *const derived[] = {"REJECT", "BLOCKMAP", NULL};
    const OrtLump *text = find_lump(fresh, "TEXTMAP");

    for (int i = ort_wad_map_marker(wad, map) + 1, end = ort_wad_map_end(wad, map); i < end; i++) {
        const OrtLump *old = ort_wad_lump(wad, i);
        if (g_str_equal(old->name.text, "TEXTMAP")) {
            ort_wad_pack_copy_lump(pack, text ? text : old);
            ort_wad_pack_copy_lump(pack, find_lump(fresh, "ZNODES"));
        } else if (!g_str_equal(old->name.text, "ZNODES") &&
                   (same_plan || !g_strv_contains(derived, old->name.text))) {
            ort_wad_pack_copy_lump(pack, old);
        }
    }
    if (!ort_wad_map_lump(wad, map, "ENDMAP"))
        ort_wad_pack_end_lump(pack, "ENDMAP");
}

static void splice_tree(OrtWadPack *pack, const OrtWad *wad, int map, GBytes *lumps,
                        GPtrArray *warnings)
{
    g_autoptr(OrtWad) fresh = ort_wad_new(lumps, NULL);
    const OrtLump *blockmap = find_lump(fresh, "BLOCKMAP");

    if (blockmap && blockmap->size == 0)
        g_ptr_array_add(
            warnings, g_strdup_printf(_("%s: The blockmap is too large to write, so the map needs "
                                        "an engine that builds its own"),
                                      ort_wad_map_name(wad, map)));
    if (ort_wad_map_lump(wad, map, "TEXTMAP"))
        splice_udmf(pack, wad, map, fresh, TRUE);
    else
        splice_map(pack, wad, map, list_changes(fresh));
}

GBytes *ort_wad_replace_nodes(const OrtWad *wad, const GPtrArray *lumps, GPtrArray *warnings,
                              GError **error)
{
    int done = 0;

    if (!check_size(wad, error))
        return NULL;
    OrtWadPack pack = ort_wad_pack_begin();
    /* With a little to spare for larger trees. */
    ort_byte_array_reserve(pack.file, g_bytes_get_size(wad->bytes) / 8 * 9);
    for (int map = 0; map < (int)wad->maps->len; map++) {
        copy_lumps(&pack, wad, done, ort_wad_map_marker(wad, map) + 1);
        splice_tree(&pack, wad, map, g_ptr_array_index(lumps, map), warnings);
        done = ort_wad_map_end(wad, map);
    }
    copy_lumps(&pack, wad, done, (int)wad->lumps->len);
    return finish(&pack, wad, error);
}

/* Unlike ort_maps_have_same_plan(), this passes over the vertices that only segs use. */
static gboolean have_same_plan(const OrtMap *a, const OrtMap *b)
{
    if (a->lines->len != b->lines->len || a->sectors->len != b->sectors->len)
        return FALSE;
    for (int i = 0; i < 2 * (int)a->lines->len; i++) {
        const OrtMapLine *first = ort_map_line(a, i / 2);
        const OrtMapLine *second = ort_map_line(b, i / 2);
        if (first->ends[i % 2] != second->ends[i % 2] ||
            !ort_spot_equal(ort_line_end(a, first, i % 2), ort_line_end(b, second, i % 2)) ||
            first->sides[i % 2].sector != second->sides[i % 2].sector)
            return FALSE;
    }
    return TRUE;
}

static GBytes *append_map(const OrtWad *wad, const OrtWad *fresh, GError **error)
{
    OrtWadPack pack = ort_wad_pack_begin();

    copy_lumps(&pack, wad, 0, (int)wad->lumps->len);
    copy_lumps(&pack, fresh, 0, (int)fresh->lumps->len);
    return finish(&pack, wad, error);
}

GBytes *ort_wad_replace_map(const OrtWad *wad, const OrtWad *fresh, GError **error)
{
    int map = ort_wad_find_map(wad, ort_wad_map_name(fresh, 0));

    if (!check_size(wad, error))
        return NULL;
    if (map < 0)
        return append_map(wad, fresh, error);
    g_autoptr(OrtMap) was = ort_wad_read_map(wad, map, error);
    g_autoptr(OrtMap) now = was ? ort_wad_read_map(fresh, 0, error) : NULL;
    if (!now)
        return NULL;
    if (was->hexen != now->hexen || !was->udmf_namespace != !now->udmf_namespace) {
        ort_refuse(error, _("Its %s has another layout than this level; choose another name"),
                   ort_wad_map_name(wad, map));
        return NULL;
    }

    /* The old reject table and GL nodes hold only for the old plan. */
    gboolean same_plan = have_same_plan(was, now);
    Changes changes = list_changes(fresh);
    int end = same_plan ? ort_wad_map_end(wad, map) : ort_wad_gl_nodes_end(wad, map);
    OrtWadPack pack = ort_wad_pack_begin();
    if (same_plan && ort_wad_map_lump(wad, map, "REJECT"))
        *find_change(&changes, "REJECT") = NULL;
    copy_lumps(&pack, wad, 0, ort_wad_map_marker(wad, map) + 1);
    if (was->udmf_namespace)
        splice_udmf(&pack, wad, map, fresh, same_plan);
    else
        splice_map(&pack, wad, map, changes);
    copy_lumps(&pack, wad, end, (int)wad->lumps->len);
    return finish(&pack, wad, error);
}
