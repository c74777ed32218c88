#include "app/panels/field-styles.h"

#include <string.h>

#include "app/panels/field-private.h"
#include "app/window/widgets.h"
#include "base/error.h"
#include "document/running.h"

GtkWidget *ort_field_new_button(const char *icon, const char *label, GCallback clicked,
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
GtkWidget *ort_field_new_row(const char *css_class, GtkWidget *const *children)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

    gtk_widget_add_css_class(box, css_class);
    for (; *children; children++)
        gtk_box_append(GTK_BOX(box), *children);
    return box;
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

static GtkWidget *build_colour(OrtField *field)
{
    const char *label = field->properties[FIELD_LABEL];

    field->control = g_object_new(
        GTK_TYPE_COLOR_BUTTON, "use-alpha", strstr(field->command->argument, "AA") != NULL, "modal",
        TRUE, "focus-on-click", FALSE, "title", label, "tooltip-text", label, NULL);
    /* GTK makes the swatch as wide as a word. */
    gtk_widget_set_size_request(
        gtk_widget_get_first_child(gtk_widget_get_first_child(field->control)), 18, 16);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(ort_field_forget_typing), field, G_CONNECT_SWAPPED);
    g_signal_connect_swapped(field->control, "color-set", G_CALLBACK(on_colour_set), field);
    return field->control;
}

static void show_colour(OrtField *field, const char *value)
{
    OrtColour colour;
    float rgba[4];

    /* Only the background can be other than a colour: then it follows the style. */
    if (!ort_colour_parse(value, &colour))
        colour = ort_lighting_background(&(OrtLighting){0}, ort_style_is_dark());
    ort_colour_unpack(colour, rgba);
    gtk_color_chooser_set_rgba(GTK_COLOR_CHOOSER(field->control),
                               &(GdkRGBA){rgba[0], rgba[1], rgba[2], rgba[3]});
}

static const char *find_keys(OrtField *field)
{
    const OrtChoice *choices = field->command->choices;
    const char *value = field->properties[FIELD_VALUE];
    int index = choices && value ? ort_choice_find(choices, value) : -1;

    return index >= 0 ? choices[index].keys : value ? NULL : field->command->keys;
}

/* Its label, or the tooltip that it was given, with its shortcut. */
static void add_tooltip(OrtField *field, const char *label)
{
    const char *keys = find_keys(field);
    const char *given = gtk_widget_get_tooltip_text(GTK_WIDGET(field));
    g_autofree char *first = keys ? g_strndup(keys, strcspn(keys, " ")) : NULL;
    GdkModifierType modifiers;
    guint key;
    g_autofree char *shortcut = first && gtk_accelerator_parse(first, &key, &modifiers)
                                    ? gtk_accelerator_get_label(key, modifiers)
                                    : NULL;
    g_autofree char *text = shortcut ? g_strdup_printf("%s (%s)", given ? given : label, shortcut)
                                     : g_strdup(given ? given : label);

    if (shortcut || field->properties[FIELD_ICON])
        gtk_widget_set_tooltip_text(field->control, text);
}

/* With a value of its own, it is a radio button; without, it flips a switch. */
static void on_pressed(OrtField *field)
{
    if (field->showing)
        return;
    g_autoptr(OrtField) held = g_object_ref(field);
    gboolean flips =
        !field->properties[FIELD_VALUE] && ort_command_has(field->command, ORT_COMMAND_SWITCH);

    /* What was being typed elsewhere is applied first. A keyboard's user keeps the focus here. */
    if (!gtk_widget_has_focus(field->control))
        ort_bound_focus_view(field);
    if (field->properties[FIELD_BEFORE])
        ort_document_run(ort_bound_get_document(field), field->properties[FIELD_BEFORE], NULL);
    if (ort_field_asks(field)) {
        gtk_widget_activate_action(GTK_WIDGET(field), "win.ask", "s", field->command->name);
        return;
    }
    if (!ort_field_run(field, flips ? "" : field->properties[FIELD_VALUE]))
        return;
    if (held->properties[FIELD_RAISES])
        gtk_widget_activate_action(GTK_WIDGET(held), "win.raise-panel", "s",
                                   held->properties[FIELD_RAISES]);
    g_autofree char *action = NULL;
    g_autoptr(GVariant) target = NULL;
    if (held->properties[FIELD_THEN] &&
        g_action_parse_detailed_name(held->properties[FIELD_THEN], &action, &target, NULL))
        gtk_widget_activate_action_variant(GTK_WIDGET(held), action, target);
}

/* Going back after a refusal may be announced late, and is no new choice. */
static void on_switched(OrtField *field)
{
    if (gtk_switch_get_active(GTK_SWITCH(field->control)) != (g_strcmp0(field->shown, "on") == 0))
        on_pressed(field);
}

static GtkWidget *build_button(OrtField *field)
{
    field->control = ort_field_new_button(field->properties[FIELD_ICON], ort_field_get_label(field),
                                          G_CALLBACK(on_pressed), field);
    add_tooltip(field, ort_field_get_label(field));
    return field->control;
}

static GtkWidget *build_checkable(OrtField *field, GType type)
{
    field->control =
        g_object_new(type, "label", ort_field_get_label(field), "focus-on-click", FALSE, NULL);
    g_signal_connect_swapped(field->control, "toggled", G_CALLBACK(on_pressed), field);
    return field->control;
}

static GtkWidget *build_tick(OrtField *field)
{
    g_object_set(build_checkable(field, GTK_TYPE_CHECK_BUTTON), "label", NULL, "tooltip-text",
                 ort_field_get_label(field), NULL);
    return field->control;
}

static GtkWidget *build_toggle(OrtField *field)
{
    GtkWidget *button = build_checkable(field, GTK_TYPE_TOGGLE_BUTTON);
    const char *icon = field->properties[FIELD_ICON];

    /* What is no icon's name is a glyph. */
    if (icon)
        g_object_set(button, g_str_has_suffix(icon, "-symbolic") ? "icon-name" : "label", icon,
                     NULL);
    add_tooltip(field, ort_field_get_label(field));
    return button;
}

static GtkWidget *build_picture(OrtField *field)
{
    build_toggle(field);
    ort_field_add_picture(field);
    return field->control;
}

/* An icon with its label below. */
static GtkWidget *build_tool(OrtField *field)
{
    GtkWidget *button =
        ort_command_has_value(field->command) ? build_toggle(field) : build_button(field);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 1);

    gtk_box_append(GTK_BOX(box), gtk_image_new_from_icon_name(field->properties[FIELD_ICON]));
    gtk_box_append(GTK_BOX(box), gtk_label_new(ort_field_get_label(field)));
    gtk_button_set_child(GTK_BUTTON(button), box);
    gtk_widget_set_css_classes(button, (const char *[]){"flat", "tool", NULL});
    return button;
}

static GtkWidget *build_play(OrtField *field)
{
    gtk_widget_add_css_class(build_button(field), "circular");
    return field->control;
}

static void show_play(OrtField *field, const char *value)
{
    gboolean playing = g_str_equal(value, "on");

    gtk_button_set_icon_name(GTK_BUTTON(field->control), playing ? "media-playback-pause-symbolic"
                                                                 : "media-playback-start-symbolic");
    ort_widget_set_label(field->control, playing ? _("Pause") : _("Play"));
    add_tooltip(field, playing ? _("Pause") : _("Play"));
}

static void show_eye(OrtField *field, const char *value)
{
    gboolean hidden = g_str_equal(value, "on");

    gtk_button_set_icon_name(GTK_BUTTON(field->control),
                             hidden ? "view-conceal-symbolic" : "view-reveal-symbolic");
    add_tooltip(field, hidden ? _("Hidden; click to show") : _("Shown; click to hide"));
}

static GtkWidget *build_switch(OrtField *field)
{
    field->control = g_object_new(GTK_TYPE_SWITCH, "focus-on-click", FALSE, NULL);
    g_signal_connect_swapped(field->control, "notify::active", G_CALLBACK(on_switched), field);
    add_tooltip(field, ort_field_get_label(field));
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
    const char *value =
        field->command->choices[gtk_drop_down_get_selected(GTK_DROP_DOWN(field->control))].value;

    /* Going back after a refusal is announced late, and is no new choice. */
    if (field->showing || g_strcmp0(value, field->shown) == 0)
        return;
    /* Later, because the list takes the focus back to its button as it closes. */
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, return_focus, g_object_ref(field), g_object_unref);
    ort_field_run(field, value);
}

GtkWidget *ort_choices_new(const OrtChoice *choices)
{
    GtkStringList *labels = gtk_string_list_new(NULL);

    for (; choices->value; choices++)
        gtk_string_list_append(labels, _(choices->label));
    return gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
}

static GtkWidget *build_choice(OrtField *field)
{
    field->control = ort_choices_new(field->command->choices);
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
        {.name = "text", .build = ort_field_build_text, .show = ort_field_show_text},
        /* For sentences. `value` is its placeholder. */
        {.name = "prose", .build = ort_field_build_text, .show = ort_field_show_text},
        {.name = "number", .build = ort_field_build_number, .show = ort_field_show_number},
        {.name = "stepper", .build = ort_field_build_stepper, .show = ort_field_show_number},
        {.name = "slider", .build = ort_field_build_slider, .show = ort_field_show_slider},
        /* A slider over its command's curve. `range` serves until that is known. */
        {.name = "plot", .build = ort_field_build_plot, .show = ort_field_show_slider},
        /* An entry with a button, applied only by that or by Enter. `value` is its placeholder. */
        {.name = "submit", .build = ort_field_build_submit, .show = ort_field_show_text},
        {.name = "colour", .build = build_colour, .show = show_colour},
        {.name = "button", .build = build_button},
        /* A check box, whose label is its tooltip. */
        {.name = "tick", .build = build_tick, .show = show_active},
        {.name = "toggle", .build = build_toggle, .show = show_active},
        {.name = "picture", .build = build_picture, .show = show_active},
        {.name = "switch", .build = build_switch, .show = show_active},
        {.name = "tool", .build = build_tool, .show = show_active},
        /* A button that reads Play or Pause. */
        {.name = "play", .build = build_play, .show = show_play},
        /* An eye that is crossed out while its switch is on. */
        {.name = "eye", .build = build_button, .show = show_eye},
        /* A Coxeter diagram, whose nodes are buttons. */
        {.name = "diagram", .build = ort_field_build_diagram, .show = ort_field_show_diagram},
        {.name = "choice", .build = build_choice, .show = show_choice},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(styles); i++)
        if (g_str_equal(styles[i].name, name))
            return &styles[i];
    return NULL;
}
