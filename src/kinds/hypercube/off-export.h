/* Each object as it is posed, in the dialect of Stella4D and Miratope. That has no way to leave out
 * the cells, so a shape that lacks them is written in Geomview's. */
#pragma once

#include "document/format.h"

extern const OrtExporter ort_off_exporter;
