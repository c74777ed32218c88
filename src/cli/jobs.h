/* Runs a job of one kind as a command. */
#pragma once

#include "document/kind.h"

gboolean ort_run_job(const OrtKind *kind, const OrtJob *job, char **given, GError **error);
