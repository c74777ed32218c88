/* The commands that colour and hide facets, one by one or by group. */
#pragma once

#include "document/command.h"

extern const OrtCommand ort_hypercube_colour_commands[];
/* Those that are saved with the model. */
extern const OrtCommand ort_hypercube_model_settings[];
/* The first is ORT_COLOUR_EACH. */
extern const OrtChoice ort_colourings[];

/* One of the selected object's. With no text, it is the selected one. */
gboolean ort_hypercube_parse_facet(const OrtScene *scene, const char *text, int *facet,
                                   GError **error);
