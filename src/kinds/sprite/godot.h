/* A baked clip as resources of Godot 3 or 4. */
#pragma once

#include "kinds/sprite/sheet-files.h"

gboolean ort_sheet_files_add_godot(const OrtSheetFiles *files);
