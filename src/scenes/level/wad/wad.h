/* WAD files: a directory of named lumps, among them maps and pictures. An error names its lump. */
#pragma once

#include <gio/gio.h>

#include "geometry/image.h"
#include "scenes/level/bsp/tree.h"

typedef struct {
    OrtLumpName name;
    const guint8 *data;
    gsize size;
} OrtLump;

/* Counted and immutable. */
typedef struct {
    GBytes *bytes;
    gboolean is_iwad;
    GArray *lumps;
    /* The indices of the lumps that start a map. */
    GArray *maps;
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

/* The sizes of records. */
enum {
    ORT_WAD_VERTEX = 4,
    ORT_WAD_SIDEDEF = 30,
    ORT_WAD_SECTOR = 26,
    ORT_WAD_SEG = 12,
    ORT_WAD_SUBSECTOR = 4,
    ORT_WAD_NODE = 28,
    ORT_WAD_NO_SIDE = 0xffff,
};

/* directory.c */
gboolean ort_wad_sniff(GBytes *bytes);
OrtWad *ort_wad_new(GBytes *bytes, GError **error);
OrtWad *ort_wad_load(const char *path, GError **error);
/* Both take NULL. */
OrtWad *ort_wad_ref(OrtWad *wad);
void ort_wad_unref(OrtWad *wad);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtWad, ort_wad_unref)

/* Maps are counted from 0. */
const char *ort_wad_map_name(const OrtWad *wad, int map);
/* -1 if there is none of that name. */
int ort_wad_find_map(const OrtWad *wad, const char *name);
/* The index of the first lump after a map's own. */
int ort_wad_map_end(const OrtWad *wad, int map);
/* NULL if the map lacks it. */
const OrtLump *ort_wad_map_lump(const OrtWad *wad, int map, const char *name);

/* read-map.c */
OrtMap *ort_wad_read_map(const OrtWad *wad, int index, GError **error);

/* read-nodes.c. It succeeds with a NULL tree for nodes that are absent or of another format.
 * `format` says which, untranslated. */
gboolean ort_wad_read_nodes(const OrtWad *wad, int index, OrtMap *map, OrtTree **result,
                            const char **format, GError **error);

/* write.c */
/* A PWAD of one map. */
GBytes *ort_wad_write_map(const OrtTree *tree, const char *name, GError **error);
/* The same WAD with these OrtTrees, one for each map, in place of its own. */
GBytes *ort_wad_write_nodes(const OrtWad *wad, const GPtrArray *trees, GError **error);

/* art.c: the pictures of a WAD, or else of its IWAD, decoded when first asked for. Any thread may
 * ask. */
typedef struct OrtArt OrtArt;

typedef enum {
    ORT_ART_WALL,
    ORT_ART_FLAT,
    ORT_ART_SPRITE,
    ORT_N_ART_SORTS
} OrtArtSort;

/* Either may be NULL. */
OrtArt *ort_art_new(OrtWad *wad, OrtWad *iwad, GError **error);
OrtArt *ort_art_ref(OrtArt *art);
void ort_art_unref(OrtArt *art);
/* It belongs to the art; NULL if there is none. A sprite is named by its letters and its frame. */
OrtImage *ort_art_get(OrtArt *art, OrtArtSort sort, const char *name);
/* The names, sorted. */
const GPtrArray *ort_art_list(const OrtArt *art, OrtArtSort sort);
