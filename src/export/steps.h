/* A printable sheet of numbered steps, for a kind that has `show_step`. */
#pragma once

#include "document/format.h"

extern const OrtExporter ort_steps_exporter;
