/* The fields that are typed in. */
#include "app/panels/expression.h"
#include "app/panels/field-private.h"
#include "app/window/widgets.h"
#include "base/error.h"
#include "base/text.h"

static void mark_entry(OrtField *field, gboolean refused)
{
    ort_widget_set_css_class(field->entry, "error", refused);
}

void ort_field_show_text(OrtField *field, const char *value)
{
    if (field->edited)
        return;
    gtk_editable_set_text(GTK_EDITABLE(field->entry), value);
    mark_entry(field, FALSE);
}

/* Shown rounded. The exact value stays unless the user types. */
void ort_field_show_number(OrtField *field, const char *value)
{
    ort_field_show_text(field, ort_number_brief(g_ascii_strtod(value, NULL), 3).text);
}

static void on_typed(OrtField *field)
{
    field->edited = !field->showing;
}

void ort_field_forget_typing(OrtField *field)
{
    field->edited = FALSE;
    g_clear_pointer(&field->shown, g_free);
    ort_bound_refresh(field);
}

/* Refused text stays, marked, to be corrected. */
static void apply_typing(OrtField *field)
{
    g_autofree char *text = (field->step > 0 ? ort_expression_evaluate : g_strdup)(
        gtk_editable_get_text(GTK_EDITABLE(field->entry)));

    if (!field->edited)
        return;
    if (ort_field_run(field, text))
        ort_field_forget_typing(field);
    else
        mark_entry(field, TRUE);
}

/* The keys go back to the view, once the value is taken. */
static void on_entered(OrtField *field)
{
    g_autoptr(OrtField) held = g_object_ref(field);

    apply_typing(held);
    if (!held->edited && GTK_IS_APPLICATION_WINDOW(gtk_widget_get_root(GTK_WIDGET(held))) &&
        !gtk_widget_get_ancestor(GTK_WIDGET(held), GTK_TYPE_POPOVER))
        ort_bound_focus_view(held);
}

static void on_entry_left(OrtField *field)
{
    apply_typing(field);
    ort_field_forget_typing(field);
}

static void step_by(OrtField *field, int sign)
{
    ort_field_forget_typing(field);
    if (field->shown)
        ort_field_run(field, ort_number_exact(ort_number_tidy(g_ascii_strtod(field->shown, NULL) +
                                                              sign * field->step))
                                 .text);
}

static gboolean on_entry_key(OrtField *field, guint keyval)
{
    if (keyval == GDK_KEY_Escape) {
        ort_field_forget_typing(field);
        ort_bound_focus_view(field);
        /* In a dialog, it goes on to close that. */
        return GTK_IS_APPLICATION_WINDOW(gtk_widget_get_root(GTK_WIDGET(field)));
    }
    if ((keyval != GDK_KEY_Up && keyval != GDK_KEY_Down) || field->step == 0)
        return FALSE;
    step_by(field, keyval == GDK_KEY_Up ? 1 : -1);
    return TRUE;
}

static GtkWidget *build_entry(OrtField *field)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    field->entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 4, "max-width-chars", 6, "xalign",
                                1.0, "enable-undo", FALSE, NULL);
    g_signal_connect_swapped(field->entry, "changed", G_CALLBACK(on_typed), field);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_entry_key), field);
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(field->entry, keys);
    return field->entry;
}

GtkWidget *ort_field_build_text(OrtField *field)
{
    GtkEventController *focus = gtk_event_controller_focus_new();

    g_signal_connect_swapped(build_entry(field), "activate", G_CALLBACK(on_entered), field);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_entry_left), field);
    gtk_widget_add_controller(field->entry, focus);
    if (g_str_equal(field->properties[FIELD_STYLE], "text"))
        g_object_set(field->entry, "placeholder-text", ort_field_get_label(field),
                     "max-width-chars", 14, NULL);
    if (g_str_equal(field->properties[FIELD_STYLE], "prose"))
        g_object_set(field->entry, "placeholder-text", field->properties[FIELD_VALUE], "xalign",
                     0.0, NULL);
    return field->entry;
}

GtkWidget *ort_field_build_number(OrtField *field)
{
    const char *range = field->properties[FIELD_RANGE];

    field->step = range ? g_ascii_strtod(range, NULL) : 1;
    return ort_field_build_text(field);
}

static void step_down(OrtField *field)
{
    step_by(field, -1);
}

static void step_up(OrtField *field)
{
    step_by(field, 1);
}

GtkWidget *ort_field_build_stepper(OrtField *field)
{
    g_object_set(ort_field_build_number(field), "xalign", 0.5, "width-chars", 3, "max-width-chars",
                 3, NULL);
    return ort_field_new_row(
        "linked", (GtkWidget *[]){ort_field_new_button("list-remove-symbolic", _("One less"),
                                                       G_CALLBACK(step_down), field),
                                  field->entry,
                                  ort_field_new_button("list-add-symbolic", _("One more"),
                                                       G_CALLBACK(step_up), field),
                                  NULL});
}

static void submit(OrtField *field)
{
    field->edited = TRUE;
    apply_typing(field);
    if (!field->edited && !ort_command_has_value(field->command))
        ort_field_show_text(field, "");
    field->edited = FALSE;
}

GtkWidget *ort_field_build_submit(OrtField *field)
{
    g_object_set(build_entry(field), "hexpand", TRUE, "xalign", 0.0, "placeholder-text",
                 field->properties[FIELD_VALUE], NULL);
    g_signal_connect_swapped(field->entry, "activate", G_CALLBACK(submit), field);
    return ort_field_new_row(
        "linked", (GtkWidget *[]){field->entry,
                                  ort_field_new_button(NULL, field->properties[FIELD_LABEL],
                                                       G_CALLBACK(submit), field),
                                  NULL});
}
