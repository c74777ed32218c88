/* What makes a position illegal. */
#pragma once

#include "lib/chess/position.h"

/* One sentence for each rule that it breaks. */
GPtrArray *ort_position_faults(const OrtPosition *position);

/* TRUE also when there is no en passant cell. */
gboolean ort_position_en_passant_fits(const OrtPosition *position);
