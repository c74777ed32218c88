#include "app/window/menus.h"

#include <string.h>

#include "base/error.h"
#include "config.h"
#include "export/exporters.h"
#include "kinds/kinds.h"

static void append_item(GMenu *section, const OrtCommand *command, const char *label,
                        const char *action, const char *target, const char *keys)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_autofree char *full_name = g_strconcat("win.", action, NULL);

    g_menu_item_set_action_and_target_value(item, full_name,
                                            target ? g_variant_new_string(target) : NULL);
    if (keys) {
        g_autofree char *first = g_strndup(keys, strcspn(keys, " "));
        g_menu_item_set_attribute(item, "keys", "s", keys);
        g_menu_item_set_attribute(item, "in-view", "b",
                                  !ort_command_has(command, ORT_COMMAND_WINDOW_KEYS));
        g_menu_item_set_attribute(item, "own", "b", ort_command_has(command, ORT_COMMAND_OWN_KEYS));
        g_menu_item_set_attribute(item, "claims", "b",
                                  ort_command_has(command, ORT_COMMAND_CLAIMS_KEYS));
        g_menu_item_set_attribute(item, "held", "b", ort_command_has(command, ORT_COMMAND_HELD));
        if (strchr(first, '+')) {
            /* A menu's own place for a key cannot hold a sequence. */
            g_autofree char *shown =
                g_strdup_printf(_("%s  (%c, then %c)"), label, g_ascii_toupper(first[0]),
                                g_ascii_toupper(first[2]));
            g_menu_item_set_label(item, shown);
            g_menu_item_set_attribute(item, "plain-label", "s", label);
        } else {
            g_menu_item_set_attribute(item, "accel", "s", first);
        }
    }
    g_menu_append_item(section, item);
}

static void append_command(GMenu *section, const OrtCommand *command, gboolean ctrl_is_fine)
{
    g_autofree char *asking = g_strconcat(_(command->label), "…", NULL);

    if (command->choices) {
        g_autoptr(GMenu) submenu = g_menu_new();
        for (const OrtChoice *choice = command->choices; choice->value; choice++) {
            g_autoptr(GString) keys = g_string_new(choice->keys);
            if (ctrl_is_fine && ort_command_has(command, ORT_COMMAND_FINE))
                g_string_replace(keys, "<Alt>", "<Control>", 0);
            append_item(submenu, command, _(choice->label), command->name, choice->value,
                        choice->keys ? keys->str : NULL);
        }
        if (ort_command_has(command, ORT_COMMAND_FINE))
            g_menu_append(submenu, _("Use Ctrl in Place of Alt"), "app.ctrl-fine-step");
        if (command->argument)
            append_item(submenu, command, _("Other…"), "ask", command->name, command->keys);
        g_menu_append_submenu(section, _(command->label), G_MENU_MODEL(submenu));
    } else if (ort_command_needs_argument(command) || command->questions) {
        append_item(section, command,
                    ort_command_has(command, ORT_COMMAND_PASTES) ? _(command->label) : asking,
                    "ask", command->name, command->keys);
    } else {
        append_item(section, command, _(command->label), command->name, NULL, command->keys);
    }
}

static void fill_menu(GMenu *menu, OrtMenu which, const GPtrArray *commands, gboolean ctrl_is_fine)
{
    g_autoptr(GMenu) section = NULL;
    g_autoptr(GHashTable) submenus =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_object_unref);

    for (guint i = 0; i < commands->len; i++) {
        const OrtCommand *command = g_ptr_array_index(commands, i);
        if (command->menu != which)
            continue;
        if (!section || ort_command_has(command, ORT_COMMAND_SEPARATED)) {
            g_clear_object(&section);
            section = g_menu_new();
            g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
        }
        GMenu *home = command->submenu ? g_hash_table_lookup(submenus, command->submenu) : section;
        if (!home) {
            home = g_menu_new();
            g_hash_table_insert(submenus, (gpointer)command->submenu, home);
            g_menu_append_submenu(section, _(command->submenu), G_MENU_MODEL(home));
        }
        append_command(home, command, ctrl_is_fine);
    }
}

static void append_exports(GMenu *exports, GMenu *edit, const OrtKind *kind)
{
    g_autoptr(GPtrArray) exporters = ort_exporters_list(kind);

    for (guint i = 0; i < exporters->len; i++) {
        const OrtExporter *exporter = g_ptr_array_index(exporters, i);
        g_autofree char *label = g_strdup_printf("%s…", _(exporter->label));
        append_item(exports, NULL, label, "export", exporter->name, NULL);
        g_autofree char *copying = g_strdup_printf(_("Copy %s"), _(exporter->label));
        if (exporter->launch)
            append_item(exports, NULL, _("Test Map"), "try-export", exporter->name, NULL);
        if (exporter->copies)
            append_item(edit, NULL, copying, "copy", exporter->name, NULL);
    }
    for (const OrtJob *job = kind->jobs; job && job->name; job++) {
        g_autofree char *label = job->label ? g_strdup_printf("%s…", _(job->label)) : NULL;
        if (label)
            append_item(exports, NULL, label, "job", job->name, NULL);
    }
}

static GMenu *menu_named(GtkBuilder *builder, const char *id)
{
    return G_MENU(gtk_builder_get_object(builder, id));
}

GMenuModel *ort_menus_new(const OrtKind *kind, GMenuModel *panels, gboolean ctrl_is_fine)
{
    static const char *const ids[ORT_N_MENUS] = {[ORT_MENU_FILE] = "file",
                                                 [ORT_MENU_EDIT] = "edit",
                                                 [ORT_MENU_VIEW] = "view",
                                                 [ORT_MENU_CAMERA] = "camera",
                                                 [ORT_MENU_SCENE] = "scene"};
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(ORT_RESOURCES "/ui/menus.ui");
    g_autoptr(GPtrArray) commands = ort_commands_list(kind ? kind->commands : NULL);

    for (int i = 0; ort_kinds[i]; i++)
        append_item(menu_named(builder, "kinds"), NULL, _(ort_kinds[i]->label), "new",
                    ort_kinds[i]->name, NULL);
    for (OrtMenu which = 0; which < ORT_N_MENUS; which++)
        fill_menu(menu_named(builder, ids[which]), which, commands, ctrl_is_fine);
    if (kind)
        append_exports(menu_named(builder, "exporters"), menu_named(builder, "edit"), kind);
    if (kind && kind->list_assets)
        g_menu_append(menu_named(builder, "file"), _("Locate a Missing File…"), "win.locate");
    if (kind && kind->gallery)
        g_menu_prepend(menu_named(builder, "scene"), _("Gallery…"), "win.gallery");
    if (panels)
        g_menu_prepend_section(menu_named(builder, "panels"), NULL, panels);
    if (!kind)
        g_menu_append(menu_named(builder, "scene"), _("No scene is open"), "win.nothing");
    return G_MENU_MODEL(g_object_ref(menu_named(builder, "bar")));
}

GMenuModel *ort_menus_examples(void)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(ORT_RESOURCES "/ui/menus.ui");
    return G_MENU_MODEL(g_object_ref(menu_named(builder, "examples")));
}

static void free_entry(gpointer data)
{
    OrtMenuEntry *entry = data;

    g_free(entry->menu);
    g_free(entry->label);
    g_free(entry->action);
    g_clear_pointer(&entry->target, g_variant_unref);
    g_strfreev(entry->keys);
    g_free(entry);
}

/* The first of two attributes that the item has, or "". */
static char *text_of(GMenuModel *model, int index, const char *attribute, const char *fallback)
{
    char *text;

    if (g_menu_model_get_item_attribute(model, index, attribute, "s", &text) ||
        g_menu_model_get_item_attribute(model, index, fallback, "s", &text))
        return text;
    return g_strdup("");
}

static void list_items(GPtrArray *entries, GMenuModel *model, const char *menu, const char *submenu)
{
    for (int i = 0; i < g_menu_model_get_n_items(model); i++) {
        g_autoptr(GMenuModel) section = g_menu_model_get_item_link(model, i, G_MENU_LINK_SECTION);
        g_autoptr(GMenuModel) inner = g_menu_model_get_item_link(model, i, G_MENU_LINK_SUBMENU);
        g_autofree char *marked = text_of(model, i, "plain-label", G_MENU_ATTRIBUTE_LABEL);
        g_autofree char *keys = text_of(model, i, "keys", "accel");
        g_autoptr(GString) label = g_string_new(marked);

        g_string_replace(label, "_", "", 1);
        if (section) {
            list_items(entries, section, menu, submenu);
        } else if (inner) {
            list_items(entries, inner, menu ? menu : label->str, menu ? label->str : NULL);
        } else {
            OrtMenuEntry *entry = g_new0(OrtMenuEntry, 1);
            entry->menu = g_strdup(menu);
            entry->label =
                submenu ? g_strconcat(submenu, " › ", label->str, NULL) : g_strdup(label->str);
            entry->keys = g_strsplit(keys, " ", -1);
            entry->target =
                g_menu_model_get_item_attribute_value(model, i, G_MENU_ATTRIBUTE_TARGET, NULL);
            g_menu_model_get_item_attribute(model, i, G_MENU_ATTRIBUTE_ACTION, "s", &entry->action);
            g_menu_model_get_item_attribute(model, i, "in-view", "b", &entry->in_view);
            g_menu_model_get_item_attribute(model, i, "own", "b", &entry->own);
            g_menu_model_get_item_attribute(model, i, "claims", "b", &entry->claims);
            g_menu_model_get_item_attribute(model, i, "held", "b", &entry->held);
            g_ptr_array_add(entries, entry);
        }
    }
}

GPtrArray *ort_menus_list(GMenuModel *menus)
{
    GPtrArray *entries = g_ptr_array_new_with_free_func(free_entry);

    list_items(entries, menus, NULL, NULL);
    return entries;
}
