#include "app/window/work-bar.h"

#include "config.h"
#include "document/running.h"

/* Work that ends before the first poll never shows the bar. */
#define POLL_MS 200

struct _OrtWorkBar {
    OrtBound parent_instance;
    GtkWidget *box;
    GtkLabel *label;
    GtkProgressBar *bar;
    guint timer;
};

G_DEFINE_FINAL_TYPE(OrtWorkBar, ort_work_bar, ORT_TYPE_BOUND)

static OrtProgress *find_progress(OrtWorkBar *self, const char **doing)
{
    OrtDocument *document = ort_bound_get_document(self);
    return document ? ort_document_get_progress(document, doing) : NULL;
}

static gboolean poll_progress(gpointer data)
{
    OrtWorkBar *self = data;
    const char *doing;
    OrtProgress *progress = find_progress(self, &doing);

    gtk_widget_set_visible(self->box, progress != NULL);
    if (!progress) {
        self->timer = 0;
        return G_SOURCE_REMOVE;
    }
    g_autofree char *estimate = ort_progress_describe(progress);
    g_autofree char *text = g_strdup_printf("%s: %s", doing, estimate);
    gtk_label_set_text(self->label, text);
    gtk_progress_bar_set_fraction(self->bar, ort_progress_fraction(progress));
    return G_SOURCE_CONTINUE;
}

static void ort_work_bar_update(OrtBound *bound, const OrtScene *scene, OrtChange change)
{
    OrtWorkBar *self = ORT_WORK_BAR(bound);
    const char *doing;

    if (!find_progress(self, &doing))
        gtk_widget_set_visible(self->box, FALSE);
    else if (!self->timer)
        self->timer = g_timeout_add(POLL_MS, poll_progress, self);
}

static void ort_work_bar_dispose(GObject *object)
{
    g_clear_handle_id(&ORT_WORK_BAR(object)->timer, g_source_remove);
    G_OBJECT_CLASS(ort_work_bar_parent_class)->dispose(object);
}

static void ort_work_bar_class_init(OrtWorkBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = ort_work_bar_dispose;
    ORT_BOUND_CLASS(class)->update = ort_work_bar_update;
    gtk_widget_class_set_template_from_resource(widget_class, ORT_RESOURCES "/ui/work-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, OrtWorkBar, box);
    gtk_widget_class_bind_template_child(widget_class, OrtWorkBar, label);
    gtk_widget_class_bind_template_child(widget_class, OrtWorkBar, bar);
}

static void ort_work_bar_init(OrtWorkBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
