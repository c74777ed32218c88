#include "app/files/welcome.h"

#include "app/dialogs/cards.h"
#include "app/files/examples.h"
#include "app/window/menus.h"
#include "app/window/settings.h"
#include "base/error.h"
#include "config.h"
#include "kinds/kinds.h"

struct _OrtWelcome {
    AdwBin parent_instance;
    GtkBox *kinds;
    GtkStack *examples;
    GtkListBox *recent;
    gboolean filled;
};

G_DEFINE_FINAL_TYPE(OrtWelcome, ort_welcome, ADW_TYPE_BIN)

static void add_example(OrtCards *cards, GMenuModel *examples, int index)
{
    g_autofree char *name = NULL;
    g_autofree char *title = NULL;
    g_autofree char *description = NULL;

    g_menu_model_get_item_attribute(examples, index, G_MENU_ATTRIBUTE_TARGET, "s", &name);
    g_menu_model_get_item_attribute(examples, index, G_MENU_ATTRIBUTE_LABEL, "s", &title);
    g_menu_model_get_item_attribute(examples, index, "description", "s", &description);
    g_object_set(ort_cards_add(cards, title, description, ort_example_load(name, NULL), NULL),
                 "action-target", g_variant_new_string(name), "action-name", "win.open-example",
                 NULL);
}

/* A kind's examples are read when its page is first shown. */
static void fill_page(AdwBin *page, GMenuModel *examples)
{
    if (adw_bin_get_child(page))
        return;
    OrtCards *cards = g_object_new(ORT_TYPE_CARDS, "valign", GTK_ALIGN_START, NULL);
    for (int i = 0; i < g_menu_model_get_n_items(examples); i++)
        add_example(cards, examples, i);
    adw_bin_set_child(page, GTK_WIDGET(cards));
}

static void release_examples(gpointer examples, GClosure *closure)
{
    g_object_unref(examples);
}

static void add_page(OrtWelcome *self, GMenuModel *kinds, int index)
{
    g_autofree char *title = NULL;
    GtkWidget *page = adw_bin_new();
    GMenuModel *examples = g_menu_model_get_item_link(kinds, index, G_MENU_LINK_SUBMENU);

    g_menu_model_get_item_attribute(kinds, index, G_MENU_ATTRIBUTE_LABEL, "s", &title);
    g_signal_connect_data(page, "map", G_CALLBACK(fill_page), examples, release_examples,
                          G_CONNECT_AFTER);
    gtk_stack_add_titled(self->examples, page, NULL, title);
}

static void add_recent(OrtWelcome *self, const char *uri)
{
    g_autoptr(GFile) file = g_file_new_for_uri(uri);
    g_autoptr(GFile) parent = g_file_get_parent(file);
    g_autofree char *name = ort_file_display_name(file);
    g_autofree char *folder = g_file_get_parse_name(parent ? parent : file);
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 1,
                                  "subtitle-lines", 1, "activatable", TRUE, NULL);

    g_object_set(row, "title", name, "subtitle", folder, "action-target", g_variant_new_string(uri),
                 "action-name", "win.open-file", NULL);
    gtk_list_box_append(self->recent, row);
}

/* A window that is given a document before it is shown never pays for this page. */
static void ort_welcome_map(GtkWidget *widget)
{
    OrtWelcome *self = ORT_WELCOME(widget);

    if (!self->filled) {
        g_autoptr(GMenuModel) examples = ort_menus_examples();
        g_auto(GStrv) recent = g_settings_get_strv(ort_settings(), "recent-files");

        for (int i = 0; i < g_menu_model_get_n_items(examples); i++)
            add_page(self, examples, i);
        for (char **uri = recent; *uri; uri++)
            add_recent(self, *uri);
    }
    self->filled = TRUE;
    GTK_WIDGET_CLASS(ort_welcome_parent_class)->map(widget);
}

static void ort_welcome_class_init(OrtWelcomeClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    widget_class->map = ort_welcome_map;
    gtk_widget_class_set_template_from_resource(widget_class, ORT_RESOURCES "/ui/welcome.ui");
    gtk_widget_class_bind_template_child(widget_class, OrtWelcome, kinds);
    gtk_widget_class_bind_template_child(widget_class, OrtWelcome, examples);
    gtk_widget_class_bind_template_child(widget_class, OrtWelcome, recent);
}

static void ort_welcome_init(OrtWelcome *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int i = 0; ort_kinds[i]; i++) {
        g_autofree char *label = g_strdup_printf(_("New %s Scene"), _(ort_kinds[i]->label));
        gtk_box_append(self->kinds, g_object_new(GTK_TYPE_BUTTON, "label", label, "action-target",
                                                 g_variant_new_string(ort_kinds[i]->name),
                                                 "action-name", "win.new", NULL));
    }
}
