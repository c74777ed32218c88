#include "app/panels/field-row.h"

#include <string.h>

#include "app/panels/field.h"
#include "app/window/widgets.h"

/* By property id. No property has id 0, so that place is used for the field's "label". */
static const char *const names[] = {NULL, "command", "address", "style", "value", "range"};

struct _OrtFieldRow {
    AdwActionRow parent_instance;
    /* Until the field is made. */
    GValue values[G_N_ELEMENTS(names)];
    gboolean filled;
};

G_DEFINE_FINAL_TYPE(OrtFieldRow, ort_field_row, ADW_TYPE_ACTION_ROW)

static void ort_field_row_set_property(GObject *object, guint id, const GValue *value,
                                       GParamSpec *spec)
{
    g_value_copy(value, g_value_init(&ORT_FIELD_ROW(object)->values[id], G_TYPE_STRING));
}

/* By now the title is known, which is the field's name for screen readers. */
static void ort_field_row_map(GtkWidget *widget)
{
    OrtFieldRow *self = ORT_FIELD_ROW(widget);

    if (!self->filled) {
        const char *keys[G_N_ELEMENTS(names)];
        memcpy((gpointer)keys, names, sizeof keys);
        keys[0] = "label";
        g_value_set_string(g_value_init(&self->values[0], G_TYPE_STRING),
                           adw_preferences_row_get_title(ADW_PREFERENCES_ROW(self)));
        adw_action_row_add_suffix(ADW_ACTION_ROW(self),
                                  GTK_WIDGET(g_object_new_with_properties(
                                      ORT_TYPE_FIELD, G_N_ELEMENTS(keys), keys, self->values)));
    }
    self->filled = TRUE;
    GTK_WIDGET_CLASS(ort_field_row_parent_class)->map(widget);
}

static void ort_field_row_finalize(GObject *object)
{
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        g_value_unset(&ORT_FIELD_ROW(object)->values[i]);
    G_OBJECT_CLASS(ort_field_row_parent_class)->finalize(object);
}

static void ort_field_row_class_init(OrtFieldRowClass *class)
{
    G_OBJECT_CLASS(class)->set_property = ort_field_row_set_property;
    G_OBJECT_CLASS(class)->finalize = ort_field_row_finalize;
    GTK_WIDGET_CLASS(class)->map = ort_field_row_map;
    for (guint id = 1; id < G_N_ELEMENTS(names); id++)
        g_object_class_install_property(
            G_OBJECT_CLASS(class), id,
            g_param_spec_string(names[id], NULL, NULL,
                                g_str_equal(names[id], "style") ? "number" : NULL,
                                ORT_PARAM_SET_ONCE));
}

static void ort_field_row_init(OrtFieldRow *self)
{
    /* The field takes the focus in its place. */
    gtk_widget_set_focusable(GTK_WIDGET(self), FALSE);
}
