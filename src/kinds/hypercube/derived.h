/* Keeps each object's section, and cuts again only those that have changed. */
#pragma once

#include "kinds/hypercube/hypercube.h"

void ort_hypercube_derive(OrtScene *scene, gconstpointer before);
void ort_hypercube_derived_retain(gpointer data);
void ort_hypercube_derived_clear(gpointer data);
void ort_hypercube_cut_all(OrtHypercube hypercube);
