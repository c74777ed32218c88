#include "base/error.h"

GQuark ort_error_quark(void)
{
    return g_quark_from_static_string("ort-error");
}
