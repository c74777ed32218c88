/* What the status line and the view say of a Soma scene. */
#pragma once

#include "kinds/soma/soma.h"

/* See kind.h. */
char *ort_soma_describe(const OrtScene *scene);
const char *ort_soma_usage_tip(const OrtScene *scene);
char *ort_soma_remark(const OrtScene *scene);

/* Its count, as far as that is known. It may be NULL. */
char *ort_outlook_describe(const OrtOutlook *outlook);

/* Whether it stands, or NULL if that is not known. */
char *ort_soma_describe_balance(OrtSoma soma);
