#include "lib/geometry/stl.h"

#include <string.h>

#include "lib/geometry/space.h"

#define HEADER_SIZE 80
#define TRIANGLE_SIZE 50

void ort_bytes_add_word(GByteArray *bytes, guint32 word)
{
    word = GUINT32_TO_LE(word);
    g_byte_array_append(bytes, (guint8 *)&word, sizeof word);
}

void ort_bytes_add_vector(GByteArray *bytes, vec3s vector)
{
    guint32 words[3];

    memcpy(words, vector.raw, sizeof words);
    for (int k = 0; k < 3; k++)
        ort_bytes_add_word(bytes, words[k]);
}

GByteArray *ort_stl_begin(const char *title)
{
    char header[HEADER_SIZE + sizeof(guint32)] = {0};

    g_strlcpy(header, title, HEADER_SIZE);
    return g_byte_array_append(g_byte_array_new(), (guint8 *)header, sizeof header);
}

void ort_stl_add(GByteArray *stl, const vec3s corners[3], OrtColour colour)
{
    guint bits = 1 << 15 | (colour >> 27) << 10 | (colour >> 19 & 31) << 5 | (colour >> 11 & 31);

    ort_bytes_add_vector(stl, ort_triangle_normal(corners));
    for (int i = 0; i < 3; i++)
        ort_bytes_add_vector(stl, corners[i]);
    g_byte_array_append(stl, (guint8[]){bits & 0xff, bits >> 8}, 2);
}

GBytes *ort_stl_finish(GByteArray *stl)
{
    guint32 count = GUINT32_TO_LE((stl->len - HEADER_SIZE - sizeof count) / TRIANGLE_SIZE);

    memcpy(stl->data + HEADER_SIZE, &count, sizeof count);
    return g_byte_array_free_to_bytes(stl);
}
