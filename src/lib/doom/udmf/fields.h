/* Which member of a map each UDMF key is. A value that its member cannot hold, such as a long
 * texture's name, is also kept as text, which is written back for as long as the member is
 * unchanged.
 */
#pragma once

#include "lib/doom/flags.h"
#include "lib/doom/udmf/syntax.h"

typedef enum {
    ORT_UDMF_WHOLE,
    ORT_UDMF_REAL,
    ORT_UDMF_NAME,
} OrtUdmfType;

typedef struct {
    /* NULL ends a table. */
    const char *key;
    OrtUdmfType type;
    gsize offset;
    /* Of a whole number. */
    int least;
    int most;
    int fallback;
    gboolean required;
    /* The next field has the same member, and has the last word where the two differ. */
    gboolean is_overruled;
} OrtUdmfField;

/* A line as its block has it. */
typedef struct {
    OrtMapLine line;
    int sides[2];
} OrtUdmfLine;

typedef union {
    int whole;
    double real;
    OrtLumpName name;
} OrtUdmfValue;

typedef enum {
    ORT_UDMF_EXACT,
    ORT_UDMF_ROUGH,
    /* It is of another type. */
    ORT_UDMF_WRONG,
} OrtUdmfFit;

extern const OrtUdmfField ort_udmf_vertex_fields[];
extern const OrtUdmfField ort_udmf_side_fields[];
extern const OrtUdmfField ort_udmf_sector_fields[];
/* Of an OrtUdmfLine. */
const OrtUdmfField *ort_udmf_line_fields(const OrtMap *map);
const OrtUdmfField *ort_udmf_thing_fields(const OrtMap *map);

gsize ort_udmf_field_size(const OrtUdmfField *field);
OrtUdmfFit ort_udmf_field_parse(const OrtUdmfField *field, OrtUdmfWord word, OrtUdmfValue *value);
