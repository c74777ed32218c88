#include "document/part.h"

#include <string.h>

gpointer ort_part_copy(const OrtPartClass *class, gconstpointer part)
{
    gpointer copy = g_memdup2(part, class->size);

    if (class->retain)
        class->retain(copy);
    return copy;
}

void ort_part_free(const OrtPartClass *class, gpointer part)
{
    if (part && class->clear)
        class->clear(part);
    g_free(part);
}

guint ort_places_compare(const OrtKind *kind, gconstpointer a, gconstpointer b)
{
    guint differing = 0;

    for (int i = 0; kind->places && kind->places[i].size; i++) {
        OrtMember place = kind->places[i];
        if (memcmp((const char *)a + place.offset, (const char *)b + place.offset, place.size) != 0)
            differing |= 1U << i;
    }
    return differing;
}

void ort_places_exchange(const OrtKind *kind, guint which, gpointer a, gpointer b)
{
    for (int i = 0; which >> i; i++) {
        OrtMember place = kind->places[i];
        if (!(which >> i & 1))
            continue;
        g_autofree char *held = g_memdup2((char *)a + place.offset, place.size);
        memcpy((char *)a + place.offset, (char *)b + place.offset, place.size);
        memcpy((char *)b + place.offset, held, place.size);
    }
}
