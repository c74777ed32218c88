/* The rows of the selected object's vertices, edges and facets. Each is worked out when it is
 * shown. */
#pragma once

#include "kinds/hypercube/hypercube.h"
#include "kinds/hypercube/picks.h"

#define ORT_LISTED_AT_A_TIME 1024

/* Whether the selected object is a cube with too many vertices to list at once. */
gboolean ort_hypercube_list_is_paged(const OrtScene *scene);
guint ort_count_vertex_rows(const OrtScene *scene);
guint ort_count_edge_rows(const OrtScene *scene);
guint ort_count_facet_rows(const OrtScene *scene);
void ort_fill_vertex_row(const OrtScene *scene, guint index, OrtRow *row);
void ort_fill_edge_row(const OrtScene *scene, guint index, OrtRow *row);
void ort_fill_facet_row(const OrtScene *scene, guint index, OrtRow *row);

/* The vertices at the ends of a row's edge, or its vertex twice. FALSE if there is no such row. */
gboolean ort_find_row_ends(const OrtScene *scene, OrtPicked row, guint64 ends[2]);

/* All of the facet's row but its detail. */
void ort_start_facet_row(OrtHypercube hypercube, int facet, OrtRow *row);

/* "low side of axis 2", or its inequality. */
char *ort_facet_describe(const OrtShape *shape, int facet);
