/* WAD files: a directory of named lumps, among them maps and pictures. An error names its lump. */
#pragma once

#include <gio/gio.h>

#include "base/image.h"
#include "document/writer.h"
#include "lib/doom/tree.h"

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

/* The original engine reads indices as signed. */
#define ORT_WAD_VANILLA_MOST 32767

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
/* The place of a lump among those of a binary map, in the engine's order; or -1 for any other. */
int ort_wad_rank_lump(const char *name);
/* The index of the first lump after a map's own, which include the unknown ones among them. */
int ort_wad_map_end(const OrtWad *wad, int map);
/* NULL if the map lacks it. */
const OrtLump *ort_wad_map_lump(const OrtWad *wad, int map, const char *name);

/* read-map.c. What refers to a record that the map lacks is left out, and listed as its damage. */
OrtMap *ort_wad_read_map(const OrtWad *wad, int index, GError **error);

/* read-nodes.c. It succeeds with a NULL tree for nodes that are absent or of another format.
 * `format` says which, untranslated. */
gboolean ort_wad_read_nodes(const OrtWad *wad, int index, OrtMap *map, OrtTree **result,
                            const char **format, GError **error);

/* blockmap.c. NULL if it is too large for its 16-bit offsets. */
GBytes *ort_blockmap_build(const OrtMap *map);
/* The original engine reads those offsets as signed. */
gboolean ort_blockmap_suits_original(GBytes *blockmap);

/* write.c */
/* A PWAD of one map. `others` holds OrtOtherLumps. */
GBytes *ort_wad_write_map(const OrtTree *tree, const char *name, const GArray *others,
                          GError **error);
/* A PWAD of only the lumps that a node builder makes. */
GBytes *ort_wad_write_tree(const OrtTree *tree);

/* merge.c */
/* The same WAD with these OrtTrees, one for each map, in place of its own. */
GBytes *ort_wad_replace_nodes(const OrtWad *wad, const GPtrArray *trees, GPtrArray *warnings,
                              GError **error);
/* The same WAD with the one map of `fresh` in place of its namesake, or else at its end. */
GBytes *ort_wad_replace_map(const OrtWad *wad, const OrtWad *fresh, GError **error);

/* other-lumps.c: a map's scripts, and whatever else stands among its lumps and is not read. */
typedef struct {
    OrtLumpName name;
    GBytes *bytes;
} OrtOtherLump;

GArray *ort_other_lumps_new(void);
GArray *ort_wad_list_other_lumps(const OrtWad *wad, int map);
/* The member "lumps" of a scene file. NULL if it is absent. */
GArray *ort_other_lumps_read(OrtValue value);
void ort_other_lumps_write(OrtWriter *writer, const GArray *others);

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
/* Whether the engine would not find the name. Without an IWAD that is not known, and so FALSE. */
gboolean ort_art_lacks(const OrtArt *art, OrtArtSort sort, const char *name);
gboolean ort_art_has_iwad(const OrtArt *art);
