/* Export Image: asks for a picture's format, size and background, and then for its file. */
#pragma once

#include "app/window/window.h"

#define ORT_TYPE_IMAGE_DIALOG (ort_image_dialog_get_type())
G_DECLARE_FINAL_TYPE(OrtImageDialog, ort_image_dialog, ORT, IMAGE_DIALOG, AdwWindow)

void ort_image_copy(OrtWindow *window);
void ort_image_dialog_show(OrtWindow *window);
