#include "app/window/document-bin.h"

struct _OrtDocumentBin {
    AdwBin parent_instance;
    OrtDocument *document;
};

G_DEFINE_FINAL_TYPE(OrtDocumentBin, ort_document_bin, ADW_TYPE_BIN)

void ort_document_bin_set(OrtDocumentBin *self, OrtDocument *document)
{
    g_set_object(&self->document, document);
}

OrtDocument *ort_document_bin_find(GtkWidget *widget)
{
    return ORT_DOCUMENT_BIN(gtk_widget_get_ancestor(widget, ORT_TYPE_DOCUMENT_BIN))->document;
}

static void ort_document_bin_finalize(GObject *object)
{
    g_clear_object(&ORT_DOCUMENT_BIN(object)->document);
    G_OBJECT_CLASS(ort_document_bin_parent_class)->finalize(object);
}

static void ort_document_bin_class_init(OrtDocumentBinClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ort_document_bin_finalize;
}

static void ort_document_bin_init(OrtDocumentBin *self)
{
}
