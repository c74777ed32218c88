/* A container whose bound widgets (bound.h) show a document. */
#pragma once

#include <adwaita.h>

#include "document/document.h"

#define ORT_TYPE_DOCUMENT_BIN (ort_document_bin_get_type())
G_DECLARE_FINAL_TYPE(OrtDocumentBin, ort_document_bin, ORT, DOCUMENT_BIN, AdwBin)

/* No bound widget inside it may be on screen meanwhile. */
void ort_document_bin_set(OrtDocumentBin *self, OrtDocument *document);

/* The document of the nearest bin at or above a widget. */
OrtDocument *ort_document_bin_find(GtkWidget *widget);
