/* The page of a window without a document: new scenes, examples and recent files. */
#pragma once

#include <adwaita.h>

#define ORT_TYPE_WELCOME (ort_welcome_get_type())
G_DECLARE_FINAL_TYPE(OrtWelcome, ort_welcome, ORT, WELCOME, AdwBin)
