#include "app/panels/fact.h"

struct _OrtFact {
    OrtBound parent_instance;
    char *section;
};

G_DEFINE_FINAL_TYPE(OrtFact, ort_fact, ORT_TYPE_BOUND)

static void ort_fact_update(OrtBound *bound, const OrtScene *scene, OrtChange change)
{
    const OrtReportSection *section = ort_report_find(scene, ORT_FACT(bound)->section);
    g_auto(OrtRow) row = {0};

    if (change == ORT_CHANGED_CAMERA)
        return;
    if (section->count(scene) > 0)
        section->fill(scene, section->current ? MAX(section->current(scene), 0) : 0, &row);
    gtk_label_set_text(GTK_LABEL(adw_bin_get_child(ADW_BIN(bound))), row.title ? row.title : "");
}

static void ort_fact_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    ORT_FACT(object)->section = g_value_dup_string(value);
}

static void ort_fact_finalize(GObject *object)
{
    g_free(ORT_FACT(object)->section);
    G_OBJECT_CLASS(ort_fact_parent_class)->finalize(object);
}

static void ort_fact_class_init(OrtFactClass *class)
{
    G_OBJECT_CLASS(class)->set_property = ort_fact_set_property;
    G_OBJECT_CLASS(class)->finalize = ort_fact_finalize;
    ORT_BOUND_CLASS(class)->update = ort_fact_update;
    g_object_class_install_property(
        G_OBJECT_CLASS(class), 1,
        g_param_spec_string("section", NULL, NULL, NULL,
                            G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void ort_fact_init(OrtFact *self)
{
    adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                                  "max-width-chars", 26, NULL));
}
