/* WAD files: a directory of named lumps, among them maps and pictures. An error names its lump. */
#pragma once

#include <gio/gio.h>

#include "lib/doom/map.h"

#define ORT_WAD_MOST_LUMPS 65536

typedef struct {
    OrtLumpName name;
    const guint8 *data;
    gsize size;
    /* The 8 bytes of its name as a file has them, or NULL. */
    const guint8 *spelling;
} OrtLump;

/* Counted and immutable. */
typedef struct {
    GBytes *bytes;
    gboolean is_iwad;
    GArray *lumps;
    /* The indices of the lumps that start a map, and of the first after each. */
    GArray *maps;
    GArray *map_ends;
} OrtWad;

static inline const OrtLump *ort_wad_lump(const OrtWad *wad, int index)
{
    return &g_array_index(wad->lumps, OrtLump, index);
}

static inline int ort_wad_u16(const guint8 *at)
{
    return at[0] | at[1] << 8;
}

static inline int ort_wad_s16(const guint8 *at)
{
    return (gint16)ort_wad_u16(at);
}

static inline guint32 ort_wad_u32(const guint8 *at)
{
    return ort_wad_u16(at) | (guint32)ort_wad_u16(at + 2) << 16;
}

/* The sizes of records, in bytes. */
enum {
    ORT_WAD_HEADER = 12,
    ORT_WAD_ENTRY = 16,
    ORT_WAD_NAME = 8,
    ORT_WAD_THING = 10,
    ORT_WAD_HEXEN_THING = 20,
    ORT_WAD_LINEDEF = 14,
    ORT_WAD_HEXEN_LINEDEF = 16,
    ORT_WAD_VERTEX = 4,
    ORT_WAD_SIDEDEF = 30,
    ORT_WAD_SECTOR = 26,
};

#define ORT_WAD_NO_SIDE 0xffff
/* In 16.16 fixed point. */
#define ORT_WAD_FIXED_ONE 65536

/* The original engine reads indices as signed. */
#define ORT_WAD_VANILLA_MOST 32767

gboolean ort_wad_sniff(GBytes *bytes);
OrtWad *ort_wad_new(GBytes *bytes, GError **error);
OrtWad *ort_wad_load(const char *path, GError **error);
/* Both take NULL. */
OrtWad *ort_wad_ref(OrtWad *wad);
void ort_wad_unref(OrtWad *wad);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtWad, ort_wad_unref)

/* Maps are counted from 0. This is the index of the lump that has the map's name. */
static inline int ort_wad_map_marker(const OrtWad *wad, int map)
{
    return g_array_index(wad->maps, int, map);
}

const char *ort_wad_map_name(const OrtWad *wad, int map);
/* -1 if there is none of that name. */
int ort_wad_find_map(const OrtWad *wad, const char *name);
/* The place of a lump among those of a binary map, in the engine's order; or -1 for any other. */
int ort_wad_rank_lump(const char *name);
/* The index of the first lump after a map's own, which include the unknown ones among them. */
int ort_wad_map_end(const OrtWad *wad, int map);
/* The same, after the lumps of GL nodes that follow those. */
int ort_wad_gl_nodes_end(const OrtWad *wad, int map);
/* NULL if the map lacks it. */
const OrtLump *ort_wad_map_lump(const OrtWad *wad, int map, const char *name);
