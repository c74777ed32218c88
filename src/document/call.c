#include "document/call.h"

#include <string.h>

#include "base/error.h"
#include "base/parse.h"
#include "base/text.h"
#include "document/setting.h"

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
        g_autofree char *now = ort_call_get(call, scene);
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
    if (equals ? !ort_command_takes_argument(command) : ort_command_needs_argument(command))
        return refuse_form(command, ORT_ERROR_USAGE, line, error);

    call->command = command;
    if (equals) {
        const char *colon =
            ort_command_has(command, ORT_COMMAND_ADDRESSED) ? strchr(equals, ':') : NULL;
        call->address = colon ? g_strndup(equals + 1, colon - equals - 1) : NULL;
        call->value = g_strstrip(g_strdup((colon ? colon : equals) + 1));
    }
    return !ort_command_has(command, ORT_COMMAND_SWITCH) || settle_switch(call, scene, error);
}

OrtCall ort_call_repeat(const OrtCall *call)
{
    return (OrtCall){call->command, g_strdup(call->address), g_strdup(call->value)};
}

void ort_call_clear(OrtCall *call)
{
    g_free(call->address);
    g_free(call->value);
    g_free(call->note);
    g_free(call->then);
    g_free(call->copied);
    if (call->result)
        call->command->work->free_result(call->result);
}

gboolean ort_call_run(OrtCall *call, OrtScene *scene, GError **error)
{
    const OrtCommand *command = call->command;

    return (!command->setting.type || ort_setting_store(scene, call, error)) &&
           (!command->run || command->run(scene, call, error));
}

char *ort_call_get(const OrtCall *call, const OrtScene *scene)
{
    if (call->command->setting.type)
        return ort_setting_format(scene, call);
    return call->command->get ? call->command->get(scene, call) : NULL;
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

gboolean ort_call_camera(const OrtCall *call, const OrtScene *scene, int *camera, GError **error)
{
    return ort_call_index(call, ORT_N_CAMERAS, scene->view.active_camera, camera, error);
}
