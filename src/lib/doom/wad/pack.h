/* Putting lumps together as a WAD. */
#pragma once

#include "lib/doom/wad/wad.h"

typedef struct {
    GByteArray *file;
    GByteArray *directory;
    guint lump_start;
} OrtWadPack;

OrtWadPack ort_wad_pack_begin(void);
/* Names what has been added to `file` since the last lump. */
void ort_wad_pack_end_lump(OrtWadPack *pack, const char *name);
void ort_wad_pack_copy_lump(OrtWadPack *pack, const OrtLump *lump);
GBytes *ort_wad_pack_finish(OrtWadPack *pack, gboolean is_iwad);

#define ORT_WAD_MOST_WORDS 8

/* So many numbers of 16 bits at most. */
void ort_wad_put_words(GByteArray *bytes, const long *values, int count);
void ort_wad_put16(GByteArray *bytes, long value);
void ort_wad_put32(GByteArray *bytes, guint32 value);
/* An empty name is written as "-". */
void ort_wad_put_name(GByteArray *bytes, const char *text);
