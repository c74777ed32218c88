/* Taking an assembly wholly apart. Moves can be undone, and fewer pieces have more room, so it does
 * not matter which separation is made first: each is simply the shortest. */
#pragma once

#include "lib/puzzle/sliding/separation.h"

typedef struct {
    OrtOutcome outcome;
    /* The OrtSlideMoves, if it comes apart. A group that is freed is taken apart after the rest,
     * from where it was before it left. */
    GArray *moves;
} OrtDisassembly;

/* `most_states` is as in OrtSliding. */
OrtDisassembly ort_disassemble(const OrtAssembly *assembly, const OrtPuzzle *puzzle,
                               int most_states, GCancellable *cancellable);
void ort_disassembly_clear(gpointer disassembly);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OrtDisassembly, ort_disassembly_clear)

/* The moves that free the first piece or group. */
int ort_disassembly_level(const OrtDisassembly *disassembly);

/* "98.2.4.2", without the ones at its end; or that it is locked, or not known. */
char *ort_disassembly_describe(const OrtDisassembly *disassembly);

/* Whether pieces are all of one group, and so need not come apart. */
gboolean ort_pieces_are_one_group(const OrtPuzzle *puzzle, OrtPieceSet pieces);
