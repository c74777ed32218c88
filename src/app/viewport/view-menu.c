#include "app/viewport/view-menu.h"

#include "app/window/widgets.h"
#include "base/error.h"
#include "document/pointer.h"
#include "document/running.h"

char *ort_view_menu_frame_line(OrtViewport *viewport, OrtPick pick)
{
    OrtBox box = pick && !ort_viewport_is_own(viewport)
                     ? ort_draw_list_bound(ort_viewport_get_picture(viewport), pick)
                     : ort_box_empty();

    if (ort_box_is_empty(&box))
        return NULL;
    /* With some of what is around it. */
    ort_box_include(&box, ort_box_centre(&box), 1.3F * ort_box_radius(&box));
    g_autofree char *corners = ort_value_numbers(
        (double[]){box.low.x, box.low.y, box.low.z, box.high.x, box.high.y, box.high.z}, 6);
    return g_strdup_printf("frame-box=%d:%s", ort_viewport_get_camera(viewport) + 1, corners);
}

static void append(GMenu *menu, const char *label, const char *action, const char *target)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);

    g_menu_item_set_action_and_target(item, action, "s", target);
    g_menu_append_item(menu, item);
}

static gboolean remove_menu(gpointer popover)
{
    if (gtk_widget_get_parent(popover))
        gtk_widget_unparent(popover);
    return G_SOURCE_REMOVE;
}

/* It closes before its item is activated, which needs it in its place. */
static void on_closed(GtkWidget *popover)
{
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, remove_menu, g_object_ref(popover), g_object_unref);
}

/* The kind's items for what is pointed at, once it has selected that. */
static GMenu *begin_menu(OrtDocument *document, const OrtPointer *pointer)
{
    const OrtScene *scene = ort_document_get_scene(document);
    GMenu *menu = g_menu_new();
    g_autoptr(GMenu) own = g_menu_new();
    g_autofree char *selecting = NULL;

    for (const OrtOffer *offer = scene->kind->offer(scene, pointer, &selecting); offer->label;
         offer++)
        append(own, _(offer->label), offer->asks ? "win.ask" : "win.run", offer->line);
    if (selecting)
        ort_document_run(document, selecting, NULL);
    g_menu_append_section(menu, NULL, G_MENU_MODEL(own));
    return menu;
}

static void pop_up(GMenu *menu, GtkWidget *parent, double x, double y)
{
    GtkWidget *popover = gtk_popover_menu_new_from_model(G_MENU_MODEL(menu));

    g_object_set(popover, "has-arrow", FALSE, "halign", GTK_ALIGN_START, "pointing-to",
                 &(GdkRectangle){(int)x, (int)y, 1, 1}, NULL);
    gtk_widget_set_parent(popover, parent);
    g_signal_connect(popover, "closed", G_CALLBACK(on_closed), NULL);
    g_signal_connect_object(parent, "unrealize", G_CALLBACK(remove_menu), popover,
                            G_CONNECT_SWAPPED);
    gtk_popover_popup(GTK_POPOVER(popover));
    ort_widget_name_menu_items(popover);
}

void ort_view_menu_show(OrtViewport *viewport, const OrtPointer *pointer, double x, double y)
{
    OrtPointer thing = *pointer;
    g_autoptr(GMenu) common = g_menu_new();

    thing.pick = ort_pointer_is_on_handle(pointer) ? 0 : pointer->pick;
    g_autofree char *framing = ort_view_menu_frame_line(viewport, thing.pick);
    g_autoptr(GMenu) menu = begin_menu(ort_bound_get_document(viewport), &thing);
    if (framing)
        append(common, _("Frame This"), "win.run", framing);
    g_menu_append(common, _("Frame All"), "win.frame-all");
    g_menu_append(common, _("Export Image…"), "win.export-image");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(common));
    pop_up(menu, GTK_WIDGET(viewport), x, y);
}

void ort_view_menu_show_in_list(OrtBound *list, OrtPick pick, double x, double y)
{
    g_autoptr(GMenu) menu = begin_menu(ort_bound_get_document(list), &(OrtPointer){.pick = pick});

    pop_up(menu, GTK_WIDGET(list), x, y);
}
