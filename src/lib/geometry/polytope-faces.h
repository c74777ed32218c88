/* The elements of a convex polytope, from which vertices lie on which facets. The parts of an
 * element, one rank down, are the largest of its intersections with the facets that lack some of
 * it.
 */
#pragma once

#include "lib/geometry/polytope.h"

/* Takes the vertices that lie on each of its planes, and empties those that are no facet. */
void ort_polytope_set_facets(OrtPolytope *polytope, const OrtLists *on);

/* Works out all the ranks from the facets. FALSE, with nothing changed, past the limit. */
gboolean ort_polytope_find_ranks(OrtPolytope *polytope);
