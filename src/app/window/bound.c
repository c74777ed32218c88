#include "app/window/bound.h"

#include "app/window/document-bin.h"
#include "document/running.h"

typedef struct {
    OrtDocument *document;
} OrtBoundPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(OrtBound, ort_bound, ADW_TYPE_BIN)

OrtDocument *ort_bound_get_document(gpointer self)
{
    OrtBoundPrivate *private = ort_bound_get_instance_private(ORT_BOUND(self));
    return private->document;
}

static void on_changed(OrtBound *self, guint change)
{
    OrtDocument *document = ort_bound_get_document(self);

    if (document)
        ORT_BOUND_GET_CLASS(self)->update(self, ort_document_get_scene(document), change);
}

static void on_hovered(OrtBound *self)
{
    if (ORT_BOUND_GET_CLASS(self)->hover)
        ORT_BOUND_GET_CLASS(self)->hover(self);
}

static void on_advanced(OrtBound *self)
{
    if (ORT_BOUND_GET_CLASS(self)->advance)
        ORT_BOUND_GET_CLASS(self)->advance(self);
}

void ort_bound_refresh(gpointer self)
{
    on_changed(self, ORT_CHANGED_ANYTHING);
}

void ort_bound_focus_view(gpointer self)
{
    gtk_widget_activate_action(self, "win.focus-view", NULL);
}

static void ort_bound_map(GtkWidget *widget)
{
    OrtBoundPrivate *private = ort_bound_get_instance_private(ORT_BOUND(widget));

    private->document = ort_document_bin_find(widget);
    g_signal_connect_swapped(private->document, "changed", G_CALLBACK(on_changed), widget);
    g_signal_connect_swapped(private->document, "hovered", G_CALLBACK(on_hovered), widget);
    g_signal_connect_swapped(private->document, "advanced", G_CALLBACK(on_advanced), widget);
    ort_bound_refresh(widget);
    GTK_WIDGET_CLASS(ort_bound_parent_class)->map(widget);
}

static void ort_bound_unmap(GtkWidget *widget)
{
    OrtBoundPrivate *private = ort_bound_get_instance_private(ORT_BOUND(widget));

    g_signal_handlers_disconnect_by_data(private->document, widget);
    private->document = NULL;
    GTK_WIDGET_CLASS(ort_bound_parent_class)->unmap(widget);
}

static void ort_bound_class_init(OrtBoundClass *class)
{
    GTK_WIDGET_CLASS(class)->map = ort_bound_map;
    GTK_WIDGET_CLASS(class)->unmap = ort_bound_unmap;
}

static void ort_bound_init(OrtBound *self)
{
}

void ort_bound_click(gpointer self, OrtPointer pointer)
{
    OrtDocument *document = ort_bound_get_document(self);
    const OrtScene *scene = document ? ort_document_get_scene(document) : NULL;
    g_autofree char *line = scene ? scene->kind->click(scene, &pointer) : NULL;

    if (line)
        ort_document_run(document, line, NULL);
}
