/* The model of a hypercube scene: its objects, and their facets' styles. */
#pragma once

#include "kinds/hypercube/hypercube.h"
#include "lib/geometry/census.h"

/* Takes the shape, and adds it unturned at the origin. The pointer lasts until the next is added.
 */
OrtObject *ort_hypercube_add_object(OrtHypercubeModel *model, OrtShape *shape);
OrtObject *ort_hypercube_add_copy(OrtHypercube hypercube, int original);

/* A NULL rotation is the identity. */
void ort_object_set_rotation(OrtObject *object, const double *rotation, int n);

/* NULL or "" for none. */
void ort_object_set_name(OrtObject *object, const char *name);

/* Its name, or else its shape's, with a number if there are several. */
char *ort_hypercube_name(OrtHypercube hypercube, int object);

/* The last turn in a plane, whichever way round, or -1. */
int ort_turns_find(const GArray *turns, int from, int toward);

/* Those of its colouring, or else its types. */
const OrtGroups *ort_object_get_groups(const OrtObject *object);

/* With its colour filled in. */
OrtFacetStyle ort_object_get_style(const OrtObject *object, int facet);

/* Added if the facet has none. The pointer lasts until the next one is. */
OrtFacetStyle *ort_object_edit_style(OrtObject *object, int facet);
gboolean ort_hypercube_resize(OrtHypercube hypercube, int n, GError **error);
OrtHypercubeModel *ort_hypercube_model_new(int n);
gpointer ort_hypercube_model_copy(gconstpointer model);
void ort_hypercube_model_free(gpointer model);

/* Whether two objects of one number of dimensions are the same but for their names and ids. */
gboolean ort_objects_look_alike(const OrtObject *a, const OrtObject *b);

/* Whether they have the same dimensions, depths, sweeps, viewer and fill rule. */
gboolean ort_hypercube_slices_equal(const OrtHypercubeModel *a, const OrtHypercubeModel *b);
gboolean ort_hypercube_model_equal(gconstpointer first, gconstpointer second);

/* The object with that id, or NULL. It is looked for first at the index. */
const OrtObject *ort_hypercube_find_object(const OrtHypercubeModel *model, OrtId id, guint index);
gsize ort_hypercube_model_weigh(gconstpointer data, gconstpointer other);
