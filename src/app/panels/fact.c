#include "app/panels/fact.h"

#include "app/window/widgets.h"

#define TICK_MS 100

enum {
    PROPERTY_SECTION = 1,
    PROPERTY_ROW
};

struct _OrtFact {
    OrtBound parent_instance;
    char *section;
    int row;
    guint timer;
};

G_DEFINE_FINAL_TYPE(OrtFact, ort_fact, ORT_TYPE_BOUND)

static void on_tick(gpointer data)
{
    ORT_FACT(data)->timer = 0;
    ort_bound_refresh(data);
}

static void ort_fact_update(OrtBound *bound, const OrtScene *scene, OrtChange change)
{
    OrtFact *self = ORT_FACT(bound);
    const OrtReportSection *section = ort_report_find(scene, self->section);
    GtkLabel *label = GTK_LABEL(adw_bin_get_child(ADW_BIN(self)));
    g_auto(OrtRow) row = {0};

    if (change == ORT_CHANGED_CAMERA)
        return;
    int index = self->row < 0 && section->current ? section->current(scene) : self->row;
    if (section->count(scene) > (guint)MAX(index, 0))
        section->fill(scene, MAX(index, 0), &row);
    if (g_strcmp0(gtk_label_get_text(label), row.title) != 0)
        gtk_label_set_text(label, row.title ? row.title : "");
    gtk_widget_set_visible(GTK_WIDGET(label), row.title != NULL);
    ort_widget_set_css_class(label, "chosen", row.selected);
    ort_widget_set_css_class(label, "urgent", row.warning);
    if (self->row >= 0 && row.selected && !self->timer)
        self->timer = g_timeout_add_once(TICK_MS, on_tick, self);
}

static void ort_fact_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    if (id == PROPERTY_ROW)
        ORT_FACT(object)->row = g_value_get_int(value);
    else
        ORT_FACT(object)->section = g_value_dup_string(value);
}

static void ort_fact_finalize(GObject *object)
{
    g_clear_handle_id(&ORT_FACT(object)->timer, g_source_remove);
    g_free(ORT_FACT(object)->section);
    G_OBJECT_CLASS(ort_fact_parent_class)->finalize(object);
}

static void ort_fact_class_init(OrtFactClass *class)
{
    G_OBJECT_CLASS(class)->set_property = ort_fact_set_property;
    G_OBJECT_CLASS(class)->finalize = ort_fact_finalize;
    ORT_BOUND_CLASS(class)->update = ort_fact_update;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "fact");
    g_object_class_install_property(
        G_OBJECT_CLASS(class), PROPERTY_SECTION,
        g_param_spec_string("section", NULL, NULL, NULL, ORT_PARAM_SET_ONCE));
    g_object_class_install_property(
        G_OBJECT_CLASS(class), PROPERTY_ROW,
        g_param_spec_int("row", NULL, NULL, -1, G_MAXINT, -1, ORT_PARAM_SET_ONCE));
}

static void ort_fact_init(OrtFact *self)
{
    adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                                  "max-width-chars", 26, NULL));
}
