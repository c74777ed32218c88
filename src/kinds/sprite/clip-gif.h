/* The present clip and direction as an enlarged GIF. */
#pragma once

#include "document/format.h"

extern const OrtExporter ort_clip_gif_exporter;
