#include "app/window/bound.h"

#include "app/window/window.h"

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

static void repaint(OrtBound *self)
{
    if (ORT_BOUND_GET_CLASS(self)->repaint)
        ORT_BOUND_GET_CLASS(self)->repaint(self);
}

void ort_widget_set_css_class(gpointer widget, const char *name, gboolean on)
{
    (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, name);
}

void ort_widget_set_label(gpointer widget, const char *label)
{
    GtkWidget *inside = gtk_widget_get_first_child(widget);

    gtk_accessible_reset_relation(widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
    if (GTK_IS_BUTTON(inside))
        ort_widget_set_label(inside, label);
}

void ort_bound_refresh(gpointer self)
{
    on_changed(self, ORT_CHANGED_ANYTHING);
}

void ort_bound_focus_view(gpointer self)
{
    GtkRoot *root = gtk_widget_get_root(self);

    if (ORT_IS_WINDOW(root) && ort_window_get_dock(ORT_WINDOW(root)))
        ort_dock_focus_view(ort_window_get_dock(ORT_WINDOW(root)));
}

static OrtDocument *find_document(GtkWidget *widget)
{
    while (!ORT_IS_WINDOW(widget) && !g_object_get_data(G_OBJECT(widget), ORT_BOUND_DOCUMENT))
        widget = gtk_widget_get_parent(widget);
    return ORT_IS_WINDOW(widget) ? ort_window_get_document(ORT_WINDOW(widget))
                                 : g_object_get_data(G_OBJECT(widget), ORT_BOUND_DOCUMENT);
}

static void ort_bound_map(GtkWidget *widget)
{
    OrtBoundPrivate *private = ort_bound_get_instance_private(ORT_BOUND(widget));

    private->document = find_document(widget);
    g_signal_connect_swapped(private->document, "changed", G_CALLBACK(on_changed), widget);
    g_signal_connect_swapped(private->document, "hovered", G_CALLBACK(repaint), widget);
    g_signal_connect_swapped(private->document, "advanced", G_CALLBACK(repaint), widget);
    ort_bound_refresh(widget);
    GTK_WIDGET_CLASS(ort_bound_parent_class)->map(widget);
}

static void ort_bound_unmap(GtkWidget *widget)
{
    OrtBoundPrivate *private = ort_bound_get_instance_private(ORT_BOUND(widget));

    g_signal_handlers_disconnect_by_func(private->document, on_changed, widget);
    g_signal_handlers_disconnect_by_func(private->document, repaint, widget);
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
