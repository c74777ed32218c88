/* The controls that a field can be; the table is at the end. */
#include <math.h>

#include "app/panels/field-private.h"
#include "document/text.h"

static void mark_entry(OrtField *field, gboolean refused)
{
    if (refused)
        gtk_widget_add_css_class(field->entry, "error");
    else
        gtk_widget_remove_css_class(field->entry, "error");
}

static void show_text(OrtField *field, const char *value)
{
    if (field->edited)
        return;
    gtk_editable_set_text(GTK_EDITABLE(field->entry), value);
    mark_entry(field, FALSE);
}

/* Shown rounded. The exact value stays unless the user types. */
static void show_number(OrtField *field, const char *value)
{
    show_text(field, ort_number_brief(g_ascii_strtod(value, NULL), 3).text);
}

static void on_typed(OrtField *field)
{
    field->edited = !field->showing;
}

static void forget_typing(OrtField *field)
{
    field->edited = FALSE;
    g_clear_pointer(&field->shown, g_free);
    ort_bound_refresh(field);
}

/* Refused text stays, marked, to be corrected. */
static void apply_typing(OrtField *field)
{
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(field->entry)));

    if (!field->edited)
        return;
    if (ort_field_run(field, text))
        forget_typing(field);
    else
        mark_entry(field, TRUE);
}

static void on_entry_left(OrtField *field)
{
    apply_typing(field);
    forget_typing(field);
}

static void step_by(OrtField *field, int sign)
{
    forget_typing(field);
    if (field->shown)
        ort_field_run(field, ort_number_exact(ort_number_tidy(g_ascii_strtod(field->shown, NULL) +
                                                              sign * field->step))
                                 .text);
}

static gboolean on_entry_key(OrtField *field, guint keyval)
{
    if (keyval == GDK_KEY_Escape) {
        forget_typing(field);
        ort_bound_focus_view(field);
        return TRUE;
    }
    if ((keyval != GDK_KEY_Up && keyval != GDK_KEY_Down) || field->step == 0)
        return FALSE;
    step_by(field, keyval == GDK_KEY_Up ? 1 : -1);
    return TRUE;
}

static GtkWidget *build_entry(OrtField *field)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    field->entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 5, "max-width-chars", 6, "xalign",
                                1.0, "enable-undo", FALSE, NULL);
    g_signal_connect_swapped(field->entry, "changed", G_CALLBACK(on_typed), field);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_entry_key), field);
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(field->entry, keys);
    return field->entry;
}

static GtkWidget *build_text(OrtField *field, const OrtCommand *command)
{
    GtkEventController *focus = gtk_event_controller_focus_new();

    g_signal_connect_swapped(build_entry(field), "activate", G_CALLBACK(apply_typing), field);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_entry_left), field);
    gtk_widget_add_controller(field->entry, focus);
    return field->entry;
}

static GtkWidget *build_number(OrtField *field, const OrtCommand *command)
{
    const char *range = field->properties[FIELD_RANGE];

    field->step = range ? g_ascii_strtod(range, NULL) : 1;
    return build_text(field, command);
}

static GtkWidget *new_button(const char *icon, const char *label, GCallback clicked,
                             OrtField *field)
{
    GtkWidget *button =
        icon ? gtk_button_new_from_icon_name(icon) : gtk_button_new_with_label(label);

    gtk_widget_set_focus_on_click(button, FALSE);
    gtk_widget_set_tooltip_text(button, icon ? label : NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                   -1);
    g_signal_connect_swapped(button, "clicked", clicked, field);
    return button;
}

/* Side by side. The list ends with NULL. */
static GtkWidget *new_row(const char *css_class, GtkWidget *const *children)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

    gtk_widget_add_css_class(box, css_class);
    for (; *children; children++)
        gtk_box_append(GTK_BOX(box), *children);
    return box;
}

static void step_down(OrtField *field)
{
    step_by(field, -1);
}

static void step_up(OrtField *field)
{
    step_by(field, 1);
}

static GtkWidget *build_stepper(OrtField *field, const OrtCommand *command)
{
    gtk_editable_set_alignment(GTK_EDITABLE(build_number(field, command)), 0.5F);
    return new_row(
        "linked",
        (GtkWidget *[]){
            new_button("list-remove-symbolic", _("One less"), G_CALLBACK(step_down), field),
            field->entry,
            new_button("list-add-symbolic", _("One more"), G_CALLBACK(step_up), field), NULL});
}

static void submit(OrtField *field)
{
    field->edited = TRUE;
    apply_typing(field);
    if (!field->edited && !field->command->get)
        show_text(field, "");
    field->edited = FALSE;
}

static GtkWidget *build_submit(OrtField *field, const OrtCommand *command)
{
    g_object_set(build_entry(field), "hexpand", TRUE, "xalign", 0.0, "placeholder-text",
                 field->properties[FIELD_VALUE], NULL);
    g_signal_connect_swapped(field->entry, "activate", G_CALLBACK(submit), field);
    return new_row("linked", (GtkWidget *[]){field->entry,
                                             new_button(NULL, field->properties[FIELD_LABEL],
                                                        G_CALLBACK(submit), field),
                                             NULL});
}

static void on_slid(OrtField *field)
{
    OrtDocument *document = ort_bound_get_document(field);
    double value = gtk_range_get_value(GTK_RANGE(field->control));

    if (field->showing || !document)
        return;
    field->edited = FALSE;
    /* After Esc, the rest of the drag is ignored. */
    if (field->dragging && !ort_document_get_drag_start(document))
        forget_typing(field);
    else
        ort_field_run(
            field,
            ort_number_exact(ort_number_tidy(round(value / field->step) * field->step)).text);
}

static void end_slide(OrtField *field)
{
    OrtDocument *document = ort_bound_get_document(field);

    if (field->dragging && document)
        ort_document_end_drag(document);
    field->dragging = FALSE;
}

/* A GtkRange does not say when it is taken hold of and let go. */
static gboolean on_slider_event(OrtField *field, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);

    if ((type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN) && ort_bound_get_document(field)) {
        ort_bound_focus_view(field);
        field->dragging = TRUE;
        ort_document_begin_drag(ort_bound_get_document(field));
    } else if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL ||
               type == GDK_GRAB_BROKEN) {
        end_slide(field);
    }
    return FALSE;
}

/* The wheel scrolls the list, and must not change whichever slider passes under the pointer. */
static void ignore_wheel(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);

    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_NONE);
    }
}

static GtkWidget *build_slider(OrtField *field, const OrtCommand *command)
{
    GtkEventController *events = gtk_event_controller_legacy_new();
    double range[3] = {0, 1, 0.1};

    g_warn_if_fail(ort_parse_coordinates(field->properties[FIELD_RANGE], 3, range, NULL));
    field->step = range[2];
    field->control =
        gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, range[0], range[1], range[2]);
    g_object_set(field->control, "hexpand", TRUE, "has-origin", FALSE, "round-digits", -1,
                 "focus-on-click", FALSE, NULL);
    ignore_wheel(field->control);
    gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(events, "event", G_CALLBACK(on_slider_event), field);
    gtk_widget_add_controller(field->control, events);
    g_signal_connect_swapped(field->control, "value-changed", G_CALLBACK(on_slid), field);
    return new_row("slider", (GtkWidget *[]){field->control, build_text(field, command), NULL});
}

static void show_slider(OrtField *field, const char *value)
{
    gtk_range_set_value(GTK_RANGE(field->control), g_ascii_strtod(value, NULL));
    show_number(field, value);
}

static void on_colour_set(OrtField *field)
{
    GdkRGBA rgba;

    ort_bound_focus_view(field);
    gtk_color_chooser_get_rgba(GTK_COLOR_CHOOSER(field->control), &rgba);
    ort_field_run(field, ort_colour_format(ort_colour_pack((float[]){rgba.red, rgba.green,
                                                                     rgba.blue, rgba.alpha}))
                             .text);
}

static GtkWidget *build_colour(OrtField *field, const OrtCommand *command)
{
    const char *label = field->properties[FIELD_LABEL];

    field->control = g_object_new(
        GTK_TYPE_COLOR_BUTTON, "use-alpha", strstr(command->argument, "AA") != NULL, "modal", TRUE,
        "focus-on-click", FALSE, "title", label, "tooltip-text", label, NULL);
    /* GTK makes the swatch as wide as a word. */
    gtk_widget_set_size_request(
        gtk_widget_get_first_child(gtk_widget_get_first_child(field->control)), 18, 16);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(forget_typing), field, G_CONNECT_SWAPPED);
    g_signal_connect_swapped(field->control, "color-set", G_CALLBACK(on_colour_set), field);
    return field->control;
}

static void show_colour(OrtField *field, const char *value)
{
    OrtColour colour;
    float rgba[4];

    /* Only the background can be other than a colour: then it follows the style. */
    if (!ort_colour_parse(value, &colour))
        colour = ort_lighting_background(
            &(OrtLighting){0}, adw_style_manager_get_dark(adw_style_manager_get_default()));
    ort_colour_unpack(colour, rgba);
    gtk_color_chooser_set_rgba(GTK_COLOR_CHOOSER(field->control),
                               &(GdkRGBA){rgba[0], rgba[1], rgba[2], rgba[3]});
}

static const char *label_of(OrtField *field)
{
    return field->properties[FIELD_LABEL] ? field->properties[FIELD_LABEL]
                                          : _(field->command->label);
}

/* With a value of its own, it is a radio button; without, it flips a switch. */
static void on_pressed(OrtField *field)
{
    if (field->showing)
        return;
    g_autoptr(OrtField) held = g_object_ref(field);
    gboolean flips = (field->command->flags & ORT_COMMAND_SWITCH) != 0;

    /* What was being typed elsewhere is applied first. A keyboard's user keeps the focus here. */
    if (!gtk_widget_has_focus(field->control))
        ort_bound_focus_view(field);
    if (ort_field_run(field, flips ? "" : field->properties[FIELD_VALUE]) &&
        field->properties[FIELD_RAISES])
        gtk_widget_activate_action(GTK_WIDGET(held), "win.raise-panel", "s",
                                   field->properties[FIELD_RAISES]);
}

static GtkWidget *build_button(OrtField *field, const OrtCommand *command)
{
    field->control =
        new_button(field->properties[FIELD_ICON], label_of(field), G_CALLBACK(on_pressed), field);
    return field->control;
}

static GtkWidget *build_check(OrtField *field, const OrtCommand *command)
{
    field->control = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", label_of(field), "focus-on-click",
                                  FALSE, NULL);
    g_signal_connect_swapped(field->control, "toggled", G_CALLBACK(on_pressed), field);
    return field->control;
}

static GtkWidget *build_toggle(OrtField *field, const OrtCommand *command)
{
    field->control = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", label_of(field),
                                  "focus-on-click", FALSE, NULL);
    g_signal_connect_swapped(field->control, "toggled", G_CALLBACK(on_pressed), field);
    return field->control;
}

static void show_active(OrtField *field, const char *value)
{
    g_object_set(
        field->control, "active",
        g_str_equal(value, field->properties[FIELD_VALUE] ? field->properties[FIELD_VALUE] : "on"),
        NULL);
}

static gboolean return_focus(gpointer field)
{
    ort_bound_focus_view(field);
    return G_SOURCE_REMOVE;
}

static void on_chosen(OrtField *field)
{
    /* Later, because the list takes the focus back to its button as it closes. */
    if (!field->showing)
        g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, return_focus, g_object_ref(field), g_object_unref);
    ort_field_run(
        field,
        field->command->choices[gtk_drop_down_get_selected(GTK_DROP_DOWN(field->control))].value);
}

static GtkWidget *build_choice(OrtField *field, const OrtCommand *command)
{
    GtkStringList *labels = gtk_string_list_new(NULL);

    for (const OrtChoice *choice = command->choices; choice->value; choice++)
        gtk_string_list_append(labels, _(choice->label));
    field->control = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
    g_signal_connect_swapped(field->control, "notify::selected", G_CALLBACK(on_chosen), field);
    return field->control;
}

static void show_choice(OrtField *field, const char *value)
{
    for (guint i = 0; field->command->choices[i].value; i++)
        if (g_str_equal(field->command->choices[i].value, value))
            gtk_drop_down_set_selected(GTK_DROP_DOWN(field->control), i);
}

const OrtFieldStyle *ort_field_style_find(const char *name)
{
    static const OrtFieldStyle styles[] = {
        /* Entries, applied by Enter or by leaving them. */
        {"text", build_text, show_text},
        {"number", build_number, show_number},
        {"stepper", build_stepper, show_number},
        {"slider", build_slider, show_slider},
        /* An entry with a button, applied only by that or by Enter. `value` is its placeholder. */
        {"submit", build_submit, show_text},
        {"colour", build_colour, show_colour},
        {"button", build_button},
        {"check", build_check, show_active},
        {"toggle", build_toggle, show_active},
        {"choice", build_choice, show_choice},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(styles); i++)
        if (g_str_equal(styles[i].name, name))
            return &styles[i];
    return NULL;
}
