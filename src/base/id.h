/* Stable ids, which name a thing wherever it stands in its list. They are not saved. */
#pragma once

#include <glib.h>

/* 0 is nothing. */
typedef guint32 OrtId;

/* One that this process has not given before. Any thread may ask. */
OrtId ort_id_new(void);
