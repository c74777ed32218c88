#include "lib/puzzle/solver/processor.h"

#ifdef ORT_HAVE_AVX2
#include <cpuid.h>
#endif

#define ZEN_3_FAMILY 0x19

OrtProcessor ort_processor_detect(void)
{
    OrtProcessor processor = {0};
#ifdef ORT_HAVE_AVX2
    unsigned signature = 0, unused;

    __get_cpuid(1, &signature, &unused, &unused, &unused);
    processor.has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi");
    processor.has_bmi2 = __builtin_cpu_supports("bmi2") != 0;
    processor.is_intel = __builtin_cpu_is("intel") != 0;
    processor.family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
#endif
    return processor;
}

gboolean ort_processor_runs(OrtProcessor processor, OrtSearchBuild build)
{
    return (build < ORT_BUILD_AVX2 || processor.has_avx2) &&
           (build < ORT_BUILD_PEXT || processor.has_bmi2);
}

/* Before Zen 3, AMD's processors and Hygon's run PEXT in microcode, at up to 300 cycles. */
OrtSearchBuild ort_processor_fastest(OrtProcessor processor)
{
    if (ort_processor_runs(processor, ORT_BUILD_PEXT) &&
        (processor.is_intel || processor.family >= ZEN_3_FAMILY))
        return ORT_BUILD_PEXT;
    return processor.has_avx2 ? ORT_BUILD_AVX2 : ORT_BUILD_PORTABLE;
}
