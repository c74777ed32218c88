/* Validators assert a structure's invariants. They can cost as much as building it, so only debug
 * builds run them; see the option "validate". */
#pragma once

#include <glib.h>

#define ORT_VALIDATE(call)                                                                         \
    G_STMT_START                                                                                   \
    {                                                                                              \
        if (ORT_VALIDATING)                                                                        \
            (call);                                                                                \
    }                                                                                              \
    G_STMT_END
