#include "app/panels/dock-menu.h"

#include "app/panels/layout.h"
#include "base/error.h"

static void append_move(GMenu *menu, const char *label, PanelWidget *panel, const char *place)
{
    g_autofree char *action =
        g_strdup_printf("win.move-panel::%s:%s", panel_widget_get_id(panel), place);
    g_menu_append(menu, label, action);
}

static GMenuModel *list_places(const GPtrArray *panels, PanelWidget *panel)
{
    static const char *const labels[ORT_N_EDGES] = {N_("To the Left"), N_("To the Right"),
                                                    N_("To the Top"), N_("To the Bottom")};
    GMenu *places = g_menu_new();
    g_autoptr(GMenu) hosts = g_menu_new();

    for (int edge = 0; edge < ORT_N_EDGES; edge++)
        append_move(places, _(labels[edge]), panel, ort_edge_names[edge]);
    append_move(places, _("Larger"), panel, "larger");
    append_move(places, _("Smaller"), panel, "smaller");
    for (guint i = 0; i < panels->len; i++) {
        PanelWidget *host = g_ptr_array_index(panels, i);
        if (host != panel)
            append_move(hosts, panel_widget_get_title(host), panel, panel_widget_get_id(host));
    }
    g_menu_append_section(places, _("As a tab beside"), G_MENU_MODEL(hosts));
    return G_MENU_MODEL(places);
}

GMenu *ort_dock_menu_new(const GPtrArray *panels)
{
    GMenu *menu = g_menu_new();
    g_autoptr(GMenu) toggles = g_menu_new();
    g_autoptr(GMenu) moves = g_menu_new();
    g_autoptr(GMenu) visits = g_menu_new();
    g_autoptr(GMenuItem) view = g_menu_item_new(_("The Active View"), "win.focus-view");

    g_menu_item_set_attribute(view, "accel", "s", "F4");
    g_menu_append_item(visits, view);
    for (guint i = 0; i < panels->len; i++) {
        PanelWidget *panel = g_ptr_array_index(panels, i);
        g_autofree char *toggle = g_strconcat("win.panel-", panel_widget_get_id(panel), NULL);
        g_autofree char *visit = g_strconcat("win.focus-panel::", panel_widget_get_id(panel), NULL);
        g_autoptr(GMenuModel) places = list_places(panels, panel);
        g_menu_append(toggles, panel_widget_get_title(panel), toggle);
        g_menu_append(visits, panel_widget_get_title(panel), visit);
        g_menu_append_submenu(moves, panel_widget_get_title(panel), places);
    }
    g_menu_append_submenu(menu, _("Panels"), G_MENU_MODEL(toggles));
    g_menu_append_submenu(menu, _("Go To"), G_MENU_MODEL(visits));
    g_menu_append_submenu(menu, _("Move Panel"), G_MENU_MODEL(moves));
    return menu;
}
