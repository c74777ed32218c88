#include "app/window/note-bar.h"

struct _OrtNoteBar {
    OrtBound parent_instance;
};

G_DEFINE_FINAL_TYPE(OrtNoteBar, ort_note_bar, ORT_TYPE_BOUND)

static void ort_note_bar_update(OrtBound *self, const OrtScene *scene, OrtChange change)
{
    GtkWidget *label = adw_bin_get_child(ADW_BIN(self));

    gtk_label_set_label(GTK_LABEL(label), scene->model->note ? scene->model->note : "");
    gtk_widget_set_visible(label, scene->model->note != NULL);
}

static void ort_note_bar_class_init(OrtNoteBarClass *class)
{
    ORT_BOUND_CLASS(class)->update = ort_note_bar_update;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "notebar");
}

static void ort_note_bar_init(OrtNoteBar *self)
{
    adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode",
                                                  PANGO_WRAP_WORD_CHAR, "lines", 5, "ellipsize",
                                                  PANGO_ELLIPSIZE_END, "xalign", 0.0, NULL));
}
