/* Errors carry a sentence that a user can act on. Include this for _() as well. */
#pragma once

#include <glib/gi18n-lib.h>

#define ORT_ERROR (ort_error_quark())

typedef enum {
    /* Input that cannot be accepted, or a job that failed. */
    ORT_ERROR_REFUSED,
    /* A command or option that does not exist, or lacks its argument. */
    ORT_ERROR_USAGE,
} OrtError;

GQuark ort_error_quark(void);

#define ort_refuse(error, ...) g_set_error(error, ORT_ERROR, ORT_ERROR_REFUSED, __VA_ARGS__)

/* For `return ort_fail(error, ...)`. Macros, so that analysers see the FALSE. */
#define ort_fail(error, ...) (ort_refuse(error, __VA_ARGS__), FALSE)
#define ort_fail_usage(error, ...)                                                                 \
    (g_set_error(error, ORT_ERROR, ORT_ERROR_USAGE, __VA_ARGS__), FALSE)
