#include "app/panels/field.h"

#include "app/panels/field-private.h"
#include "app/panels/report-row.h"
#include "app/window/widgets.h"
#include "base/error.h"
#include "document/running.h"

G_DEFINE_FINAL_TYPE(OrtField, ort_field, ORT_TYPE_BOUND)

static const OrtRow *row_of(OrtField *self)
{
    GtkWidget *row = gtk_widget_get_ancestor(GTK_WIDGET(self), ORT_TYPE_REPORT_ROW);
    return row ? ort_report_row_get_data(ORT_REPORT_ROW(row)) : NULL;
}

static const char *address_of(OrtField *self)
{
    const OrtRow *row = row_of(self);
    return self->properties[FIELD_ADDRESS] || !row ? self->properties[FIELD_ADDRESS] : row->address;
}

gboolean ort_field_run(OrtField *self, const char *value)
{
    OrtDocument *document = ort_bound_get_document(self);
    const char *address = address_of(self);

    if (self->showing || !document)
        return FALSE;
    /* To a command that takes no address, the thing is its whole argument. */
    g_autofree char *argument = address ? g_strjoin(":", address, value, NULL) : g_strdup(value);
    g_autofree char *line = g_strjoin("=", self->command->name, argument, NULL);
    g_autoptr(OrtField) held = g_object_ref(self);

    g_clear_pointer(&self->shown, g_free);
    gboolean done = ort_document_run(document, line, NULL);
    ort_bound_refresh(held);
    return done;
}

gboolean ort_field_asks(OrtField *self)
{
    return !self->properties[FIELD_VALUE] && !address_of(self) &&
           (ort_command_needs_argument(self->command) || self->command->questions);
}

char *ort_field_dup_line(OrtField *self, const OrtScene *scene)
{
    const char *name = self->properties[FIELD_COMMAND];
    const char *address = address_of(self);
    g_autofree char *value = ort_scene_get(scene, name, address);

    return value ? g_strconcat(name, "=", address ? address : "", address ? ":" : "", value, NULL)
                 : NULL;
}

const char *ort_field_get_label(OrtField *self)
{
    return self->properties[FIELD_LABEL] ? self->properties[FIELD_LABEL] : _(self->command->label);
}

static void update_name(OrtField *self)
{
    const OrtRow *row = row_of(self);
    const char *label = ort_field_get_label(self);
    g_autofree char *name =
        row && row->title ? g_strdup_printf("%s: %s", label, row->title) : g_strdup(label);
    GtkWidget *widgets[] = {self->control, self->entry};

    if (g_strcmp0(name, self->shown_name) == 0)
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(widgets); i++)
        if (widgets[i])
            ort_widget_set_label(widgets[i], name);
    /* It stands for another row now, so what was typed for the last one is void. */
    self->edited = FALSE;
    g_clear_pointer(&self->shown, g_free);
    g_free(self->shown_name);
    self->shown_name = g_steal_pointer(&name);
}

static void ort_field_update(OrtBound *bound, const OrtScene *scene, OrtChange change)
{
    OrtField *self = ORT_FIELD(bound);

    if (!self->command) {
        self->command = ort_commands_find(scene->kind->commands, self->properties[FIELD_COMMAND]);
        self->style = ort_field_style_find(self->properties[FIELD_STYLE]);
        g_assert(self->command && self->style);
        adw_bin_set_child(ADW_BIN(self), self->style->build(self));
    }
    if (change == ORT_CHANGED_CAMERA && !ort_command_has(self->command, ORT_COMMAND_CAMERA))
        return;
    update_name(self);
    if (self->command->obstacle)
        gtk_widget_set_sensitive(GTK_WIDGET(self), !self->command->obstacle(scene));
    if (self->plot)
        ort_plot_request(self->plot, scene, self->command, address_of(self));

    g_autofree char *value =
        self->style->show ? ort_scene_get(scene, self->command->name, address_of(self)) : NULL;
    if (!value || g_strcmp0(value, self->shown) == 0)
        return;
    self->showing = TRUE;
    self->style->show(self, value);
    self->showing = FALSE;
    g_free(self->shown);
    self->shown = g_steal_pointer(&value);
}

static void ort_field_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    ORT_FIELD(object)->properties[id] = g_value_dup_string(value);
}

static void ort_field_finalize(GObject *object)
{
    OrtField *self = ORT_FIELD(object);

    for (int i = 0; i < FIELD_N_PROPERTIES; i++)
        g_free(self->properties[i]);
    g_free(self->shown);
    g_free(self->shown_name);
    G_OBJECT_CLASS(ort_field_parent_class)->finalize(object);
}

static void ort_field_class_init(OrtFieldClass *class)
{
    static const char *const names[FIELD_N_PROPERTIES] = {
        [FIELD_COMMAND] = "command", [FIELD_ADDRESS] = "address", [FIELD_STYLE] = "style",
        [FIELD_LABEL] = "label",     [FIELD_ICON] = "icon",       [FIELD_VALUE] = "value",
        [FIELD_RANGE] = "range",     [FIELD_RAISES] = "raises",   [FIELD_BEFORE] = "before",
        [FIELD_THEN] = "then"};

    G_OBJECT_CLASS(class)->set_property = ort_field_set_property;
    G_OBJECT_CLASS(class)->finalize = ort_field_finalize;
    ORT_BOUND_CLASS(class)->update = ort_field_update;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "field");
    for (guint id = 1; id < FIELD_N_PROPERTIES; id++)
        g_object_class_install_property(G_OBJECT_CLASS(class), id,
                                        g_param_spec_string(names[id], NULL, NULL,
                                                            id == FIELD_STYLE ? "number" : NULL,
                                                            ORT_PARAM_SET_ONCE));
}

static void ort_field_init(OrtField *self)
{
    gtk_widget_set_valign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
}
