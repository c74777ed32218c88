#include "app/dialogs/preferences.h"

#include "app/dialogs/defaults.h"
#include "app/panels/field.h"
#include "app/window/document-bin.h"
#include "app/window/settings.h"
#include "base/error.h"
#include "config.h"
#include "kinds/kinds.h"

static void list_differences(GtkWidget *widget, const OrtScene *base, const OrtScene *scene,
                             GStrvBuilder *lines)
{
    if (ORT_IS_FIELD(widget)) {
        g_autofree char *usual = ort_field_dup_line(ORT_FIELD(widget), base);
        g_autofree char *line = ort_field_dup_line(ORT_FIELD(widget), scene);
        if (line && g_strcmp0(line, usual) != 0)
            g_strv_builder_add(lines, line);
        return;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        list_differences(child, base, scene, lines);
}

static void store(GtkWidget *fields, guint change, OrtDocument *draft)
{
    const OrtScene *scene = ort_document_get_scene(draft);
    g_autoptr(OrtDocument) base = ort_defaults_new_base(scene->kind);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    list_differences(fields, ort_document_get_scene(base), scene, builder);
    g_auto(GStrv) lines = g_strv_builder_end(builder);
    ort_defaults_set_lines(scene->kind, (const char *const *)lines);
}

static void on_noted(GtkWidget *fields, const char *text, gboolean bad)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);

    if (bad && gtk_widget_get_root(fields))
        adw_toast_overlay_add_toast(
            ADW_TOAST_OVERLAY(gtk_widget_get_ancestor(fields, ADW_TYPE_TOAST_OVERLAY)),
            adw_toast_new(markup));
}

static void fill(OrtDocumentBin *holder, const OrtKind *kind);

static void restore(OrtDocumentBin *holder)
{
    const OrtKind *kind = ort_document_get_scene(ort_document_bin_find(GTK_WIDGET(holder)))->kind;

    ort_defaults_restore(kind);
    fill(holder, kind);
}

static void fill(OrtDocumentBin *holder, const OrtKind *kind)
{
    g_autofree char *path = g_strconcat(ORT_RESOURCES "/ui/", kind->name, "/preferences.ui", NULL);
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(ORT_RESOURCES "/ui/preferences-page.ui");
    GObject *fields = gtk_builder_get_object(builder, "fields");
    g_autoptr(OrtDocument) draft = ort_defaults_new_document(kind);

    if (gtk_builder_add_from_resource(builder, path, NULL))
        gtk_box_insert_child_after(GTK_BOX(fields),
                                   GTK_WIDGET(gtk_builder_get_object(builder, "own")),
                                   gtk_widget_get_first_child(GTK_WIDGET(fields)));
    if (ort_defaults_have_scene(kind))
        g_object_set(gtk_builder_get_object(builder, "base"), "title",
                     _("New scenes start from your default scene"), NULL);
    adw_bin_set_child(ADW_BIN(holder), NULL);
    ort_document_bin_set(holder, draft);
    g_signal_connect_object(draft, "changed", G_CALLBACK(store), fields, G_CONNECT_SWAPPED);
    g_signal_connect_object(draft, "noted", G_CALLBACK(on_noted), fields, G_CONNECT_SWAPPED);
    g_signal_connect_swapped(gtk_builder_get_object(builder, "restore"), "clicked",
                             G_CALLBACK(restore), holder);
    adw_bin_set_child(ADW_BIN(holder), GTK_WIDGET(fields));
}

static GtkWidget *make_page(const OrtKind *kind)
{
    GtkWidget *page = adw_preferences_page_new();
    GtkWidget *group = adw_preferences_group_new();
    GtkWidget *holder = g_object_new(ORT_TYPE_DOCUMENT_BIN, NULL);

    fill(ORT_DOCUMENT_BIN(holder), kind);
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), holder);
    adw_preferences_page_add(ADW_PREFERENCES_PAGE(page), ADW_PREFERENCES_GROUP(group));
    return page;
}

void ort_preferences_show(GtkWindow *parent)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(ORT_RESOURCES "/ui/preferences.ui");
    GObject *window = gtk_builder_get_object(builder, "window");

    g_settings_bind(ort_settings(), "animation-speed", gtk_builder_get_object(builder, "speed"),
                    "value", G_SETTINGS_BIND_DEFAULT);
    for (int i = 0; ort_kinds[i]; i++)
        gtk_stack_add_titled(GTK_STACK(gtk_builder_get_object(builder, "pages")),
                             make_page(ort_kinds[i]), NULL, _(ort_kinds[i]->label));
    gtk_widget_insert_action_group(GTK_WIDGET(window), "app",
                                   G_ACTION_GROUP(g_application_get_default()));
    gtk_window_set_transient_for(GTK_WINDOW(window), parent);
    gtk_window_present(GTK_WINDOW(window));
}
