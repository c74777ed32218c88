#include "app/window/widgets.h"

#include <adwaita.h>

#include "config.h"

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

gboolean ort_widget_may_animate(gpointer widget)
{
    gboolean animates;

    g_object_get(gtk_widget_get_settings(widget), "gtk-enable-animations", &animates, NULL);
    return animates;
}

gboolean ort_style_is_dark(void)
{
    return adw_style_manager_get_dark(adw_style_manager_get_default());
}

GtkBuilder *ort_builder_new_for_kind(const char *kind, const char *name)
{
    g_autofree char *own = g_strdup_printf(ORT_RESOURCES "/ui/%s/%s.ui", kind, name);
    g_autofree char *common = g_strdup_printf(ORT_RESOURCES "/ui/%s.ui", name);
    const char *paths[] = {own, common};

    for (gsize i = 0; i < G_N_ELEMENTS(paths); i++)
        if (g_resources_get_info(paths[i], G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, NULL))
            return gtk_builder_new_from_resource(paths[i]);
    return NULL;
}

void ort_widget_name_menu_items(GtkWidget *widget)
{
    if (g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkModelButton")) {
        g_autofree char *text = NULL;
        g_object_get(widget, "text", &text, NULL);
        g_autoptr(GString) name = g_string_new(text);
        g_string_replace(name, "_", "", 1);
        ort_widget_set_label(widget, name->str);
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        ort_widget_name_menu_items(child);
}
