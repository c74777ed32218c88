#include "lib/doom/wad/pack.h"

#include <string.h>

void ort_wad_put_words(GByteArray *bytes, const long *values, int count)
{
    guint16 words[ORT_WAD_MOST_WORDS];

    for (int i = 0; i < count; i++)
        words[i] = GUINT16_TO_LE((guint16)values[i]);
    g_byte_array_append(bytes, (guint8 *)words, count * sizeof *words);
}

void ort_wad_put16(GByteArray *bytes, long value)
{
    ort_wad_put_words(bytes, &value, 1);
}

void ort_wad_put32(GByteArray *bytes, guint32 value)
{
    ort_wad_put_words(bytes, (long[]){value & 0xffff, value >> 16}, 2);
}

void ort_wad_put_name(GByteArray *bytes, const char *text)
{
    OrtLumpName name = *text ? ort_lump_name(text) : (OrtLumpName){"-"};
    g_byte_array_append(bytes, (guint8 *)name.text, ORT_WAD_NAME);
}

OrtWadPack ort_wad_pack_begin(void)
{
    return (OrtWadPack){g_byte_array_set_size(g_byte_array_new(), ORT_WAD_HEADER),
                        g_byte_array_new(), ORT_WAD_HEADER};
}

void ort_wad_pack_end_lump(OrtWadPack *pack, const char *name)
{
    ort_wad_put32(pack->directory, pack->lump_start);
    ort_wad_put32(pack->directory, pack->file->len - pack->lump_start);
    ort_wad_put_name(pack->directory, name);
    pack->lump_start = pack->file->len;
}

void ort_wad_pack_copy_lump(OrtWadPack *pack, const OrtLump *lump)
{
    g_byte_array_append(pack->file, lump->data, lump->size);
    ort_wad_pack_end_lump(pack, lump->name.text);
    if (lump->spelling)
        memcpy(pack->directory->data + pack->directory->len - ORT_WAD_NAME, lump->spelling,
               ORT_WAD_NAME);
}

GBytes *ort_wad_pack_finish(OrtWadPack *pack, gboolean is_iwad)
{
    g_autoptr(GByteArray) directory = pack->directory;
    const char *signature = is_iwad ? "IWAD" : "PWAD";
    const guint32 numbers[] = {GUINT32_TO_LE(directory->len / ORT_WAD_ENTRY),
                               GUINT32_TO_LE(pack->file->len)};

    memcpy(pack->file->data, signature, 4);
    memcpy(pack->file->data + 4, numbers, sizeof numbers);
    g_byte_array_append(pack->file, directory->data, directory->len);
    return g_byte_array_free_to_bytes(pack->file);
}
