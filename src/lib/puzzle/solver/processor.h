/* Which build of the search suits a processor. */
#pragma once

#include <glib.h>

typedef enum {
    ORT_BUILD_FASTEST,
    ORT_BUILD_PORTABLE,
    ORT_BUILD_AVX2,
    /* AVX2, with BMI2's parallel bit extraction to narrow the tables. */
    ORT_BUILD_PEXT,
} OrtSearchBuild;

typedef struct {
    gboolean has_avx2;
    gboolean has_bmi2;
    gboolean is_intel;
    /* CPUID's family, with its extension added. */
    unsigned family;
} OrtProcessor;

OrtProcessor ort_processor_detect(void);
gboolean ort_processor_runs(OrtProcessor processor, OrtSearchBuild build);
OrtSearchBuild ort_processor_fastest(OrtProcessor processor);
