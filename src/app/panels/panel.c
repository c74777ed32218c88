#include "app/panels/panel.h"

#include <libpanel.h>

#include "app/panels/report-view.h"
#include "app/window/document-bin.h"
#include "app/window/widgets.h"

#define USUAL_SIZE 240

static GtkWidget *build(GMenuItem *item, const char *kind)
{
    const char *id, *sections, *empty = NULL, *folded = "";
    guint fold_above = 0;

    g_menu_item_get_attribute(item, "id", "&s", &id);
    g_menu_item_get_attribute(item, "empty", "&s", &empty);
    g_menu_item_get_attribute(item, "folded", "&s", &folded);
    g_menu_item_get_attribute(item, "fold-above", "u", &fold_above);
    if (g_menu_item_get_attribute(item, "sections", "&s", &sections))
        return g_object_ref_sink(g_object_new(ORT_TYPE_REPORT_VIEW, "sections", sections, "empty",
                                              empty, "fold-above", fold_above, "folded", folded,
                                              NULL));

    g_autoptr(GtkBuilder) builder = ort_builder_new_for_kind(kind, id);
    return GTK_WIDGET(g_object_ref(gtk_builder_get_object(builder, "panel")));
}

static void on_map(AdwBin *holder, GMenuItem *item)
{
    if (adw_bin_get_child(holder))
        return;
    g_autoptr(GtkWidget) content =
        build(item, ort_document_get_scene(ort_document_bin_find(GTK_WIDGET(holder)))->kind->name);
    adw_bin_set_child(holder, content);
}

/* Every panel asks for the same height, so that a frame keeps its size as its tabs change. */
static void measure_holder(GtkWidget *holder, GtkOrientation orientation, int for_size, int *least,
                           int *natural, int *least_baseline, int *natural_baseline)
{
    GtkWidget *child = gtk_widget_get_first_child(holder);

    if (child)
        gtk_widget_measure(child, orientation, -1, least, NULL, NULL, NULL);
    *natural = MAX(*least, USUAL_SIZE);
}

static void allocate_holder(GtkWidget *holder, int width, int height, int baseline)
{
    if (gtk_widget_get_first_child(holder))
        gtk_widget_allocate(gtk_widget_get_first_child(holder), width, height, baseline, NULL);
}

static void release_item(gpointer item, GClosure *closure)
{
    g_object_unref(item);
}

GMenuModel *ort_panels_list(const OrtKind *kind)
{
    g_autoptr(GtkBuilder) builder = ort_builder_new_for_kind(kind->name, "panels");

    return G_MENU_MODEL(g_object_ref(gtk_builder_get_object(builder, "panels")));
}

void ort_panels_create(GMenuModel *list, GPtrArray *panels)
{
    for (int section = 0; section < g_menu_model_get_n_items(list); section++) {
        g_autoptr(GMenuModel) items =
            g_menu_model_get_item_link(list, section, G_MENU_LINK_SECTION);
        for (int i = 0; i < g_menu_model_get_n_items(items); i++) {
            GMenuItem *item = g_menu_item_new_from_model(items, i);
            GtkWidget *holder = adw_bin_new();
            const char *id, *title;
            gtk_widget_set_layout_manager(
                holder, gtk_custom_layout_new(NULL, measure_holder, allocate_holder));
            g_menu_item_get_attribute(item, "id", "&s", &id);
            g_menu_item_get_attribute(item, G_MENU_ATTRIBUTE_LABEL, "&s", &title);
            g_signal_connect_data(holder, "map", G_CALLBACK(on_map), item, release_item,
                                  G_CONNECT_AFTER);
            g_ptr_array_add(panels,
                            g_object_ref_sink(g_object_new(PANEL_TYPE_WIDGET, "id", id, "title",
                                                           title, "child", holder, NULL)));
        }
    }
}
