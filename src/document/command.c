#include "document/command.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "document/scene.h"

static void add_tables(GPtrArray *list, const OrtCommand *const *tables)
{
    for (; tables && *tables; tables++)
        for (const OrtCommand *command = *tables; command->name; command++)
            g_ptr_array_add(list, (gpointer)command);
}

GPtrArray *ort_commands_list(const OrtCommand *const *own)
{
    GPtrArray *list = g_ptr_array_new();

    add_tables(list, (const OrtCommand *[]){ort_edit_commands, ort_stage_commands,
                                            ort_camera_commands, NULL});
    add_tables(list, own);
    return list;
}

const OrtCommand *ort_commands_find(const OrtCommand *const *own, const char *name)
{
    g_autoptr(GPtrArray) list = ort_commands_list(own);

    for (guint i = 0; i < list->len; i++) {
        const OrtCommand *command = g_ptr_array_index(list, i);
        if (g_str_equal(command->name, name))
            return command;
    }
    return NULL;
}

OrtCurve *ort_curve_new(double low, double high)
{
    return g_memdup2(&(OrtCurve){low, high, g_array_new(FALSE, FALSE, sizeof(double)),
                                 g_array_new(FALSE, FALSE, sizeof(double))},
                     sizeof(OrtCurve));
}

void ort_curve_free(OrtCurve *curve)
{
    g_array_unref(curve->heights);
    g_array_unref(curve->marks);
    g_free(curve);
}

static gboolean takes_argument(const OrtCommand *command)
{
    return command->argument || command->choices || (command->flags & ORT_COMMAND_SWITCH);
}

gboolean ort_command_needs_argument(const OrtCommand *command)
{
    return takes_argument(command) &&
           !(command->flags & (ORT_COMMAND_OPTIONAL | ORT_COMMAND_SWITCH));
}

char *ort_command_synopsis(const OrtCommand *command)
{
    GString *text = g_string_new(command->name);

    if (!takes_argument(command))
        return g_string_free(text, FALSE);
    g_string_append(text, ort_command_needs_argument(command) ? "=" : "[=");
    if (command->argument)
        g_string_append(text, command->argument);
    else if (!command->choices)
        g_string_append(text, "on|off");
    else
        for (const OrtChoice *choice = command->choices; choice->value; choice++)
            g_string_append_printf(text, "%s%s", choice == command->choices ? "" : "|",
                                   choice->value);
    return g_string_free(g_string_append(text, ort_command_needs_argument(command) ? "" : "]"),
                         FALSE);
}

static gboolean refuse_form(const OrtCommand *command, OrtError code, const char *given,
                            GError **error)
{
    g_autofree char *synopsis = ort_command_synopsis(command);
    g_autofree char *shown = ort_text_excerpt(given);

    g_set_error(error, ORT_ERROR, (int)code, _("“%s” does not fit %s"), shown, synopsis);
    return FALSE;
}

static gboolean settle_switch(OrtCall *call, const OrtScene *scene, GError **error)
{
    if (!call->value || !*call->value) {
        g_autofree char *now = call->command->get(scene, call);
        g_free(call->value);
        call->value = ort_value_switch(g_strcmp0(now, "on") != 0);
    }
    return ort_call_is_on(call) || g_ascii_strcasecmp(call->value, "off") == 0 ||
           refuse_form(call->command, ORT_ERROR_REFUSED, call->value, error);
}

gboolean ort_call_parse(OrtCall *call, const OrtScene *scene, const char *line, GError **error)
{
    const char *equals = strchr(line, '=');
    g_autofree char *name = g_strndup(line, strcspn(line, "="));
    const OrtCommand *command = ort_commands_find(scene->kind->commands, name);

    if (!command) {
        g_autofree char *shown = ort_text_excerpt(name);
        return ort_fail_usage(error, _("A %s scene has no command “%s”"), scene->kind->name, shown);
    }
    if (equals ? !takes_argument(command) : ort_command_needs_argument(command))
        return refuse_form(command, ORT_ERROR_USAGE, line, error);

    call->command = command;
    if (equals) {
        const char *colon = command->flags & ORT_COMMAND_ADDRESSED ? strchr(equals, ':') : NULL;
        call->address = colon ? g_strndup(equals + 1, colon - equals - 1) : NULL;
        call->value = g_strstrip(g_strdup((colon ? colon : equals) + 1));
    }
    return !(command->flags & ORT_COMMAND_SWITCH) || settle_switch(call, scene, error);
}

void ort_call_clear(OrtCall *call)
{
    g_free(call->address);
    g_free(call->value);
    g_free(call->note);
    g_free(call->then);
    if (call->result)
        call->command->work->free_result(call->result);
}

gboolean ort_call_done(OrtCall *call, const char *format, ...)
{
    va_list arguments;

    g_autofree char *old = call->note;
    va_start(arguments, format);
    call->note = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return TRUE;
}

gboolean ort_call_is_on(const OrtCall *call)
{
    return g_ascii_strcasecmp(call->value, "on") == 0;
}

int ort_choice_find(const OrtChoice *choices, const char *value)
{
    for (int i = 0; choices[i].value; i++)
        if (g_ascii_strcasecmp(choices[i].value, value) == 0)
            return i;
    return -1;
}

int ort_read_among(OrtValue value, int fallback, const OrtChoice *choices)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(0, NULL, TRUE);

    for (; choices->value; choices++)
        g_ptr_array_add(names, (gpointer)choices->value);
    return ort_read_choice(value, fallback, (const char *const *)names->pdata);
}

gboolean ort_call_choice(const OrtCall *call, int *index, GError **error)
{
    int found = ort_choice_find(call->command->choices, call->value);

    if (found < 0)
        return refuse_form(call->command, ORT_ERROR_REFUSED, call->value, error);
    *index = found;
    return TRUE;
}

gboolean ort_call_answers(const OrtCall *call, int *answers, GError **error)
{
    const OrtQuestion *questions = call->command->questions;
    g_auto(GStrv) words = g_strsplit(call->value ? call->value : "", ",", -1);

    for (char **word = words; *word; word++) {
        int i = 0;
        while (questions[i].label && ort_choice_find(questions[i].choices, g_strstrip(*word)) < 0)
            i++;
        if (!questions[i].label)
            return refuse_form(call->command, ORT_ERROR_REFUSED, *word, error);
        answers[i] = ort_choice_find(questions[i].choices, *word);
    }
    return TRUE;
}

gboolean ort_call_index(const OrtCall *call, int count, int fallback, int *index, GError **error)
{
    *index = fallback;
    if (!call->address)
        return fallback >= 0 ||
               refuse_form(call->command, ORT_ERROR_REFUSED, call->value ? call->value : "", error);
    if (!ort_parse_int(call->address, 1, count, index, error))
        return FALSE;
    --*index;
    return TRUE;
}

gboolean ort_parse_number(const char *text, double least, double most, double *value,
                          GError **error)
{
    double number;

    if (text && ort_number_parse(text, &number) && number >= least && number <= most) {
        *value = number;
        return TRUE;
    }
    g_autofree char *shown = ort_text_excerpt(text ? text : "");
    return ort_fail(error, _("“%s” is not a number from %s to %s"), shown,
                    ort_number_exact(least).text, ort_number_exact(most).text);
}

gboolean ort_parse_coordinate(const char *text, double *value, GError **error)
{
    return ort_parse_number(text, -ORT_MAX_MAGNITUDE, ORT_MAX_MAGNITUDE, value, error);
}

gboolean ort_parse_int(const char *text, int least, int most, int *value, GError **error)
{
    double number;

    if (ort_parse_number(text, least, most, &number, NULL) && number == floor(number)) {
        *value = (int)number;
        return TRUE;
    }
    g_autofree char *shown = ort_text_excerpt(text ? text : "");
    if (most < least)
        return ort_fail(error, _("There is no number %s: the scene has none of these"), shown);
    return ort_fail(error, _("“%s” is not a whole number from %d to %d"), shown, least, most);
}

gboolean ort_parse_colour(const char *text, OrtColour *colour, GError **error)
{
    if (text && ort_colour_parse(text, colour))
        return TRUE;
    g_autofree char *shown = ort_text_excerpt(text ? text : "");
    return ort_fail(error, _("“%s” is not a colour such as #ff8800"), shown);
}

gboolean ort_parse_coordinates(const char *text, int count, double *values, GError **error)
{
    g_auto(GStrv) words = g_strsplit(text ? text : "", ",", -1);

    if ((int)g_strv_length(words) != count) {
        g_autofree char *shown = ort_text_excerpt(text ? text : "");
        return ort_fail(error,
                        ngettext("“%s” is not %d number",
                                 "“%s” is not %d numbers with commas between them", count),
                        shown, count);
    }
    for (int i = 0; i < count; i++)
        if (!ort_parse_coordinate(words[i], &values[i], error))
            return FALSE;
    return TRUE;
}

char *ort_value_number(double value)
{
    return g_strdup(ort_number_exact(value + 0.0).text);
}

char *ort_value_switch(gboolean on)
{
    return g_strdup(on ? "on" : "off");
}

char *ort_value_colour(OrtColour colour)
{
    return g_strdup(ort_colour_format(colour).text);
}

char *ort_value_numbers(const double *values, int count)
{
    GString *text = g_string_new(NULL);

    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%s%s", i ? "," : "", ort_number_exact(values[i] + 0.0).text);
    return g_string_free(text, FALSE);
}

char *ort_value_answers(const OrtQuestion *questions, const int *answers)
{
    GString *text = g_string_new(NULL);

    for (int i = 0; questions[i].label; i++)
        g_string_append_printf(text, "%s%s", i ? "," : "", questions[i].choices[answers[i]].value);
    return g_string_free(text, FALSE);
}
