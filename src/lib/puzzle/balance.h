/* Whether an assembly would stand on a table without friction, with gravity along -Y. */
#pragma once

#include "lib/puzzle/assembly.h"

#define ORT_STANDS (-1)

/* The piece that would fall furthest as it gave way, or ORT_STANDS. The cancellable may be NULL. */
int ort_assembly_find_tipping(const OrtAssembly *assembly, GCancellable *cancellable);
