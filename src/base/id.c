#include "base/id.h"

OrtId ort_id_new(void)
{
    static guint last;
    return (OrtId)g_atomic_int_add(&last, 1) + 1;
}
