/* What follows from a puzzle, and how long the solver's findings hold. */
#pragma once

#include "kinds/soma/soma.h"

/* Hashes of all that the outlook and the solutions depend on. */
guint64 ort_soma_outlook_basis(const OrtScene *scene);
guint64 ort_soma_solutions_basis(const OrtScene *scene);

void ort_soma_derive(OrtScene *scene, gconstpointer before);
gboolean ort_soma_is_finished(const OrtScene *scene);

void ort_soma_forget_solutions(OrtSomaDerived *derived);
void ort_soma_derived_retain(gpointer data);
void ort_soma_derived_clear(gpointer data);
