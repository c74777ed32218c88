#include "document/command.h"

#include "base/text.h"
#include "document/camera-commands.h"
#include "document/edit-commands.h"
#include "document/stage-commands.h"

static void add_tables(GPtrArray *list, const OrtCommand *const *tables)
{
    for (; tables && *tables; tables++)
        for (const OrtCommand *command = *tables; command->name; command++)
            g_ptr_array_add(list, (gpointer)command);
}

GPtrArray *ort_commands_list(const OrtCommand *const *own)
{
    GPtrArray *list = g_ptr_array_new();

    add_tables(list, (const OrtCommand *[]){ort_edit_commands, ort_stage_settings,
                                            ort_stage_commands, ort_camera_commands, NULL});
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

OrtCommandFlags ort_command_get_flags(const OrtCommand *command)
{
    const OrtSetting *setting = &command->setting;
    OrtCommandFlags flags = command->flags;

    if (setting->type == ORT_SETTING_SWITCH)
        flags |= ORT_COMMAND_SWITCH;
    if (setting->home >= ORT_HOME_MODEL)
        flags |= ORT_COMMAND_STEP;
    if (setting->home == ORT_HOME_ITEM || setting->stride)
        flags |= ORT_COMMAND_ADDRESSED;
    return flags;
}

gboolean ort_command_has(const OrtCommand *command, OrtCommandFlags flags)
{
    return (ort_command_get_flags(command) & flags) != 0;
}

gboolean ort_command_has_value(const OrtCommand *command)
{
    return command->get || command->setting.type;
}

gboolean ort_command_takes_argument(const OrtCommand *command)
{
    return command->argument || command->choices || command->setting.type ||
           ort_command_has(command, ORT_COMMAND_SWITCH);
}

gboolean ort_command_needs_argument(const OrtCommand *command)
{
    return ort_command_takes_argument(command) &&
           !ort_command_has(command, ORT_COMMAND_OPTIONAL | ORT_COMMAND_SWITCH);
}

char *ort_command_synopsis(const OrtCommand *command)
{
    GString *text = g_string_new(command->name);

    if (!ort_command_takes_argument(command))
        return g_string_free(text, FALSE);
    g_string_append(text, ort_command_needs_argument(command) ? "=" : "[=");
    if (command->argument)
        g_string_append(text, command->argument);
    else if (!command->choices && command->setting.least < command->setting.most)
        g_string_append_printf(text, "%s..%s", ort_number_exact(command->setting.least).text,
                               ort_number_exact(command->setting.most).text);
    else if (!command->choices)
        g_string_append(text, "on|off");
    else
        for (const OrtChoice *choice = command->choices; choice->value; choice++)
            g_string_append_printf(text, "%s%s", choice == command->choices ? "" : "|",
                                   choice->value);
    return g_string_free(g_string_append(text, ort_command_needs_argument(command) ? "" : "]"),
                         FALSE);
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
