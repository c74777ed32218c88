#include "app/window/widgets.h"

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

void ort_cairo_set_colour(cairo_t *cairo, OrtColour colour)
{
    float rgba[4];

    ort_colour_unpack(colour, rgba);
    cairo_set_source_rgba(cairo, rgba[0], rgba[1], rgba[2], rgba[3]);
}
