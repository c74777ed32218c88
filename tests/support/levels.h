/* What the tests of levels share. */
#pragma once

#include "kinds/level/level.h"
#include "support/documents.h"

static inline OrtLevel level_of(OrtDocument *document)
{
    return ort_level_of(ort_document_get_scene(document));
}

static inline int locate(OrtDocument *document, double x, double y)
{
    return ort_tree_locate(level_of(document).derived->built, (OrtSpot){x, y});
}

static inline const OrtMapLine *line_at(OrtDocument *document, double x, double y)
{
    int line = ort_map_find_line(level_of(document).derived->map, (OrtSpot){x, y}, 0.01);

    g_assert_cmpint(line, >=, 0);
    return ort_map_line(level_of(document).derived->map, line);
}

static inline const OrtSector *sector_at(OrtDocument *document, double x, double y)
{
    g_assert_cmpint(locate(document, x, y), >=, 0);
    return ort_map_sector(level_of(document).derived->map, locate(document, x, y));
}
