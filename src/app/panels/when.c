#include "app/panels/when.h"

#include <string.h>

#include "app/window/widgets.h"

struct _OrtWhen {
    OrtBound parent_instance;
    char *condition;
};

G_DEFINE_FINAL_TYPE(OrtWhen, ort_when, ORT_TYPE_BOUND)

static void ort_when_update(OrtBound *bound, const OrtScene *scene, OrtChange change)
{
    const char *condition = ORT_WHEN(bound)->condition;
    g_autofree char *name = g_strndup(condition, strcspn(condition, "!="));
    g_autofree char *value = ort_scene_get(scene, name, NULL);
    gboolean equal = g_strcmp0(value, strchr(condition, '=') + 1) == 0;

    gtk_widget_set_visible(adw_bin_get_child(ADW_BIN(bound)),
                           equal != (condition[strlen(name)] == '!'));
}

static void ort_when_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    ORT_WHEN(object)->condition = g_value_dup_string(value);
}

static void ort_when_finalize(GObject *object)
{
    g_free(ORT_WHEN(object)->condition);
    G_OBJECT_CLASS(ort_when_parent_class)->finalize(object);
}

static void ort_when_class_init(OrtWhenClass *class)
{
    G_OBJECT_CLASS(class)->set_property = ort_when_set_property;
    G_OBJECT_CLASS(class)->finalize = ort_when_finalize;
    ORT_BOUND_CLASS(class)->update = ort_when_update;
    g_object_class_install_property(
        G_OBJECT_CLASS(class), 1,
        g_param_spec_string("condition", NULL, NULL, NULL, ORT_PARAM_SET_ONCE));
}

static void ort_when_init(OrtWhen *self)
{
}
