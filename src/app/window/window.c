#include "app/window/window.h"

#include "app/window/document-bin.h"
#include "app/window/menu-bar.h"
#include "app/window/settings.h"
#include "app/window/widgets.h"
#include "base/error.h"
#include "config.h"
#include "document/drag.h"
#include "document/saving.h"

#define TOAST_SECONDS 5
#define PRESENTING_TOAST_SECONDS 2

typedef struct {
    GtkWidget *header;
    GtkWidget *layouts;
    OrtMenuBar *menu_bar;
    AdwWindowTitle *title;
    OrtDocumentBin *holder;
    AdwToastOverlay *content;
    GtkWidget *status_line;
    GtkLabel *selection;
    GtkLabel *note;
    GtkLabel *hint;
    OrtDocument *document;
} OrtWindowPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(OrtWindow, ort_window, ADW_TYPE_APPLICATION_WINDOW)

static OrtWindowPrivate *private_of(OrtWindow *self)
{
    return ort_window_get_instance_private(self);
}

OrtDocument *ort_window_get_document(OrtWindow *self)
{
    return private_of(self)->document;
}

const OrtScene *ort_window_get_scene(OrtWindow *self)
{
    return ort_document_get_scene(ort_window_get_document(self));
}

GtkWidget *ort_window_get_content(OrtWindow *self)
{
    return adw_toast_overlay_get_child(private_of(self)->content);
}

gboolean ort_window_is_open(OrtWindow *self)
{
    return gtk_window_get_application(GTK_WINDOW(self)) != NULL;
}

char *ort_window_dup_name(OrtWindow *self)
{
    return ort_document_dup_name(ort_window_get_document(self));
}

void ort_window_set_menus(OrtWindow *self, GMenuModel *menus)
{
    ort_menu_bar_show(private_of(self)->menu_bar, menus);
}

static void announce(OrtWindow *self)
{
    const OrtWindowPrivate *private = private_of(self);
    const char *note = gtk_label_get_text(private->note);
    g_autofree char *text =
        g_strjoin(*note ? ". " : "", gtk_label_get_text(private->selection), note, NULL);

    if (private->document && ort_window_is_open(self))
        ORT_WINDOW_GET_CLASS(self)->announce(self, text);
}

void ort_window_note(OrtWindow *self, const char *text, gboolean bad)
{
    const OrtWindowPrivate *private = private_of(self);
    g_autofree char *marked = g_strconcat(bad ? "⚠ " : "", text, NULL);

    if (!ort_window_is_open(self))
        return;
    if (bad && private->document && !gtk_widget_get_visible(private->status_line))
        ort_window_toast(self, marked);
    gtk_label_set_text(private->note, marked);
    /* A refusal may be long, and needs the room. */
    gtk_widget_set_visible(GTK_WIDGET(private->hint), !bad);
    gtk_widget_set_css_classes(GTK_WIDGET(private->note),
                               (const char *[]){bad ? "error" : "accent", NULL});
    announce(self);
}

void ort_window_toast(OrtWindow *self, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    AdwToast *toast = adw_toast_new(markup);

    adw_toast_set_timeout(toast, gtk_widget_get_visible(private_of(self)->header)
                                     ? TOAST_SECONDS
                                     : PRESENTING_TOAST_SECONDS);
    ort_window_add_toast(self, toast);
}

void ort_window_add_toast(OrtWindow *self, AdwToast *toast)
{
    adw_toast_overlay_add_toast(private_of(self)->content, toast);
}

static void on_changed(OrtWindow *self, guint change)
{
    const OrtWindowPrivate *private = private_of(self);

    if (change == ORT_CHANGED_CAMERA || !ort_window_is_open(self))
        return;

    const OrtScene *scene = ort_window_get_scene(self);
    g_autofree char *name = ort_window_dup_name(self);
    g_autofree char *marked =
        g_strconcat(ort_document_is_modified(private->document) ? "• " : "", name, NULL);
    g_autofree char *title = g_strdup_printf(_("%s – Orthant"), marked);
    g_autofree char *selection = scene->kind->describe(scene);

    adw_window_title_set_title(private->title, marked);
    gtk_window_set_title(GTK_WINDOW(self), title);
    gtk_label_set_text(private->selection, selection);
    gtk_label_set_text(private->hint, scene->kind->usage_tip(scene));
    announce(self);
}

void ort_window_set_presenting(OrtWindow *self, gboolean presenting)
{
    g_object_set(self, "fullscreened", presenting, NULL);
    gtk_widget_set_visible(private_of(self)->header, !presenting);
    gtk_widget_set_visible(private_of(self)->status_line, !presenting);
    ort_widget_set_css_class(self, "presenting", presenting);
    if (presenting)
        ort_window_toast(self, _("Press F11 to leave"));
}

void ort_window_show_document(OrtWindow *self, OrtDocument *document, GtkWidget *content)
{
    OrtWindowPrivate *private = private_of(self);

    g_return_if_fail(!private->document);
    private->document = g_object_ref(document);
    ort_document_bin_set(private->holder, document);
    adw_toast_overlay_set_child(private->content, content);
    gtk_widget_set_visible(private->status_line, TRUE);
    gtk_widget_set_visible(private->layouts, TRUE);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "noted", G_CALLBACK(ort_window_note), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "copied", G_CALLBACK(gdk_clipboard_set_text),
                            gtk_widget_get_clipboard(GTK_WIDGET(self)), G_CONNECT_SWAPPED);
    on_changed(self, ORT_CHANGED_ANYTHING);
}

/* During a drag, Esc cancels it, wherever the focus is, and other keys wait: a command that ran
 * now would be undone by the pointer's next motion. */
static gboolean on_key(OrtWindow *self, guint keyval)
{
    OrtDocument *document = ort_window_get_document(self);

    if (!document || !ort_document_get_drag_start(document))
        return FALSE;
    if (keyval == GDK_KEY_Escape)
        ort_document_cancel_drag(document);
    return TRUE;
}

static void ort_window_finalize(GObject *object)
{
    g_clear_object(&private_of(ORT_WINDOW(object))->document);
    G_OBJECT_CLASS(ort_window_parent_class)->finalize(object);
}

static void ort_window_class_init(OrtWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = ort_window_finalize;
    g_type_ensure(ORT_TYPE_DOCUMENT_BIN);
    g_type_ensure(ORT_TYPE_MENU_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, ORT_RESOURCES "/ui/window.ui");
    gtk_widget_class_bind_template_child_private(widget_class, OrtWindow, header);
    gtk_widget_class_bind_template_child_private(widget_class, OrtWindow, layouts);
    gtk_widget_class_bind_template_child_private(widget_class, OrtWindow, menu_bar);
    gtk_widget_class_bind_template_child_private(widget_class, OrtWindow, title);
    gtk_widget_class_bind_template_child_private(widget_class, OrtWindow, holder);
    gtk_widget_class_bind_template_child_private(widget_class, OrtWindow, content);
    gtk_widget_class_bind_template_child_private(widget_class, OrtWindow, status_line);
    gtk_widget_class_bind_template_child_private(widget_class, OrtWindow, selection);
    gtk_widget_class_bind_template_child_private(widget_class, OrtWindow, note);
    gtk_widget_class_bind_template_child_private(widget_class, OrtWindow, hint);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
}

static void ort_window_init(OrtWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    ort_settings_restore_size(GTK_WINDOW(self));
}
