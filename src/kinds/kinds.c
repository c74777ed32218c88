#include "kinds/kinds.h"

#include "kinds/chess/kind.h"
#include "kinds/hypercube/kind.h"
#include "kinds/level/kind.h"
#include "kinds/soma/kind.h"
#include "kinds/sprite/kind.h"

const OrtKind *const ort_kinds[] = {&ort_hypercube_kind, &ort_soma_kind,   &ort_chess_kind,
                                    &ort_level_kind,     &ort_sprite_kind, NULL};

const OrtKind *ort_kind_find(const char *name)
{
    for (int i = 0; ort_kinds[i]; i++)
        if (g_ascii_strcasecmp(ort_kinds[i]->name, name) == 0)
            return ort_kinds[i];
    return NULL;
}

const OrtJobOption *ort_kinds_find_chooser(void)
{
    for (int i = 0; ort_kinds[i]; i++)
        for (const OrtImporter *const *each = ort_kinds[i]->importers; each && *each; each++)
            if ((*each)->chooser)
                return (*each)->chooser;
    g_assert_not_reached();
}
