#include "kinds/kinds.h"

extern const OrtKind ort_hypercube_kind;
extern const OrtKind ort_soma_kind;
extern const OrtKind ort_chess_kind;
extern const OrtKind ort_level_kind;
extern const OrtKind ort_sprite_kind;

const OrtKind *const ort_kinds[] = {&ort_hypercube_kind, &ort_soma_kind,   &ort_chess_kind,
                                    &ort_level_kind,     &ort_sprite_kind, NULL};

const OrtKind *ort_kind_find(const char *name)
{
    for (int i = 0; ort_kinds[i]; i++)
        if (g_ascii_strcasecmp(ort_kinds[i]->name, name) == 0)
            return ort_kinds[i];
    return NULL;
}
