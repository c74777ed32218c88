#include "document/setting.h"

#include <string.h>

#include "base/error.h"
#include "base/parse.h"
#include "document/call.h"

static int count_copies(const OrtSetting *setting)
{
    return setting->stride ? ORT_N_CAMERAS : 1;
}

static double load(const OrtSetting *setting, gconstpointer base, int camera)
{
    glong offset = (glong)(setting->member.offset + camera * setting->stride);

    return setting->member.size == sizeof(double) ? G_STRUCT_MEMBER(double, base, offset)
                                                  : G_STRUCT_MEMBER(int, base, offset);
}

static void store(const OrtSetting *setting, gpointer base, int camera, double value)
{
    glong offset = (glong)(setting->member.offset + camera * setting->stride);

    g_assert(setting->member.size == sizeof(double) || setting->member.size == sizeof(int));
    if (setting->member.size == sizeof(double))
        G_STRUCT_MEMBER(double, base, offset) = value;
    else
        G_STRUCT_MEMBER(int, base, offset) = (int)value;
}

void ort_settings_reset(const OrtCommand *table, OrtHome home, gpointer base)
{
    for (const OrtCommand *row = table; row->name; row++) {
        if (!row->setting.type || row->setting.home != home)
            continue;
        for (int i = 0; i < count_copies(&row->setting); i++)
            store(&row->setting, base, i, row->setting.fallback);
    }
}

gboolean ort_settings_equal(const OrtCommand *table, gconstpointer a, gconstpointer b)
{
    for (const OrtCommand *row = table; row->name; row++)
        for (int i = 0; row->setting.type && i < count_copies(&row->setting); i++)
            if (load(&row->setting, a, i) != load(&row->setting, b, i))
                return FALSE;
    return TRUE;
}

static const char *last_key(const OrtSetting *setting)
{
    const char *dot = strrchr(setting->key, '.');
    return dot ? dot + 1 : setting->key;
}

static double read_value(const OrtCommand *row, OrtValue value, double fallback)
{
    const OrtSetting *setting = &row->setting;

    switch (setting->type) {
    case ORT_SETTING_SWITCH:
        return setting->words ? ort_read_choice(value, (int)fallback, setting->words)
                              : ort_read_boolean(value, fallback != 0);
    case ORT_SETTING_WHOLE:
        return ort_read_int(value, (int)fallback, (int)setting->least, (int)setting->most);
    case ORT_SETTING_CHOICE:
        /* The choice numbered -1 has no name in a file. */
        return ort_read_among(value, (int)fallback, row->choices - (int)setting->least);
    default:
        return ort_read_number(value, fallback, setting->least, setting->most);
    }
}

void ort_settings_read(const OrtCommand *table, const OrtValue *object, gpointer base)
{
    const OrtSetting *first = NULL;

    for (const OrtCommand *row = table; row->name; row++) {
        const OrtSetting *setting = &row->setting;
        if (!setting->key)
            continue;
        g_assert(!first || first->home == setting->home);
        first = first ? first : setting;
        OrtValue value = ort_member(object, last_key(setting));
        int count = setting->stride ? ort_read_length(value, 0, ORT_N_CAMERAS) : 1;
        for (int i = 0; i < count; i++)
            store(setting, base, i,
                  read_value(row, setting->stride ? ort_element(&value, i) : value,
                             load(setting, base, i)));
    }
}

static const char *name_choice(const OrtCommand *row, double value)
{
    return row->choices[(int)(value - row->setting.least)].value;
}

static void write_value(const OrtCommand *row, OrtWriter *writer, const char *key, double value)
{
    const OrtSetting *setting = &row->setting;

    if (setting->words)
        ort_write_string(writer, key, setting->words[value != 0]);
    else if (setting->type == ORT_SETTING_SWITCH)
        ort_write_boolean(writer, key, value != 0);
    else if (setting->type == ORT_SETTING_CHOICE)
        ort_write_string(writer, key, value < 0 ? NULL : name_choice(row, value));
    else
        ort_write_number(writer, key, value);
}

void ort_settings_write(const OrtCommand *table, OrtWriter *writer, gconstpointer base)
{
    for (const OrtCommand *row = table; row->name; row++) {
        const OrtSetting *setting = &row->setting;
        if (!setting->key || (setting->sparse && load(setting, base, 0) == setting->fallback))
            continue;
        if (!setting->stride) {
            write_value(row, writer, last_key(setting), load(setting, base, 0));
            continue;
        }
        ort_write_array(writer, last_key(setting));
        for (int i = 0; i < ORT_N_CAMERAS; i++)
            write_value(row, writer, NULL, load(setting, base, i));
        ort_write_end_array(writer);
    }
}

static gboolean parse_value(const OrtCall *call, double *value, GError **error)
{
    const OrtSetting *setting = &call->command->setting;
    int whole = setting->type == ORT_SETTING_SWITCH && ort_call_is_on(call);

    if (setting->type == ORT_SETTING_NUMBER)
        return ort_parse_number(call->value, setting->least, setting->most, value, error);
    if (setting->type == ORT_SETTING_WHOLE &&
        !ort_parse_int(call->value, (int)setting->least, (int)setting->most, &whole, error))
        return FALSE;
    if (setting->type == ORT_SETTING_CHOICE && !ort_call_choice(call, &whole, error))
        return FALSE;
    *value = whole + (setting->type == ORT_SETTING_CHOICE ? setting->least : 0);
    return TRUE;
}

static gpointer find_home(const OrtScene *scene, OrtHome home)
{
    if (home == ORT_HOME_VIEW)
        return (gpointer)&scene->view;
    return home == ORT_HOME_SESSION ? scene->session : scene->model->own;
}

static gboolean find_camera(const OrtScene *scene, const OrtCall *call, int *camera, GError **error)
{
    *camera = 0;
    return !call->command->setting.stride || ort_call_camera(call, scene, camera, error);
}

gboolean ort_setting_store(OrtScene *scene, OrtCall *call, GError **error)
{
    const OrtSetting *setting = &call->command->setting;
    gpointer base =
        setting->edit ? setting->edit(scene, call, error) : find_home(scene, setting->home);
    double value;
    int camera;

    if (!base || !find_camera(scene, call, &camera, error) || !parse_value(call, &value, error))
        return FALSE;
    call->changed = value != load(setting, base, camera);
    store(setting, base, camera, value);
    return setting->home < ORT_HOME_MODEL ||
           ort_call_done(call, "%s: %s", _(call->command->label), call->value);
}

char *ort_setting_format(const OrtScene *scene, const OrtCall *call)
{
    const OrtSetting *setting = &call->command->setting;
    gconstpointer base =
        setting->find ? setting->find(scene, call) : find_home(scene, setting->home);
    int camera;

    if (!base || !find_camera(scene, call, &camera, NULL))
        return NULL;
    double value = load(setting, base, camera);
    if (setting->type == ORT_SETTING_CHOICE)
        return g_strdup(name_choice(call->command, value));
    return setting->type == ORT_SETTING_SWITCH ? ort_value_switch(value != 0)
                                               : ort_value_number(value);
}
