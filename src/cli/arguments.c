#include "cli/arguments.h"

#include "base/error.h"
#include "base/json-format.h"
#include "document/scene-file.h"
#include "export/exporters.h"
#include "export/merge.h"
#include "kinds/kinds.h"

void ort_arguments_clear(OrtArguments *arguments)
{
    g_strfreev(arguments->words);
    g_free(arguments->output);
    g_free(arguments->format);
    g_free(arguments->title);
}

gboolean ort_cli_parse(const OrtVerb *verb, char **given, OrtUsage form,
                       const GOptionEntry *options, OrtArguments *arguments, GError **error)
{
    const OrtJobOption *chooser = ort_kinds_find_chooser();
    /* As file names, words are passed on as they are, whatever the locale. */
    const GOptionEntry words[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, (gpointer)&arguments->words},
        {"index", 0, 0, G_OPTION_ARG_INT, &arguments->index,
         N_("Which figure, problem or game of a file that has several, from 1"), "N"},
        {chooser->name, 0, 0, G_OPTION_ARG_STRING, (gpointer)&arguments->title, chooser->summary,
         chooser->placeholder},
        {NULL}};
    const GOptionEntry output[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, (gpointer)&arguments->output,
         N_("The file to write"), "OUT"},
        {"format", 0, 0, G_OPTION_ARG_STRING, (gpointer)&arguments->format,
         N_("An exporter’s name, in place of the one that OUT’s extension picks"), "NAME"},
        {NULL}};
    g_autofree char *synopsis = g_strjoin(" ", verb->name, verb->synopsis, NULL);
    g_autoptr(GOptionContext) context = g_option_context_new(synopsis);
    g_auto(GStrv) rest = g_strdupv(given);

    g_option_context_set_summary(context, _(verb->summary));
    g_option_context_add_main_entries(context, words, GETTEXT_PACKAGE);
    if (form & (ORT_USAGE_OUTPUT | ORT_USAGE_OPTIONAL_OUTPUT))
        g_option_context_add_main_entries(context, output, GETTEXT_PACKAGE);
    if (options)
        g_option_context_add_main_entries(context, options, GETTEXT_PACKAGE);
    if (!g_option_context_parse_strv(context, &rest, error))
        return FALSE;
    if (arguments->index < 0 || !arguments->words || !*arguments->words[0] ||
        !arguments->words[1] != !(form & ORT_USAGE_MORE_WORDS) ||
        ((form & ORT_USAGE_OUTPUT) && (!arguments->output || !*arguments->output)))
        return ort_fail_usage(error, _("Usage: orthant-cli %s"), synopsis);
    return TRUE;
}

OrtScene *ort_cli_load(OrtArguments *arguments, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(arguments->words[0]);
    g_auto(OrtLoading) loading = {.index = arguments->index, .title = arguments->title};
    g_autofree char *name = ort_file_display_name(file);
    OrtScene *scene = ort_scene_load(file, ort_kinds, &loading, error);

    arguments->scene_file = arguments->words[0];
    for (guint i = 0; scene && i < loading.warnings->len; i++)
        g_printerr(_("orthant-cli: warning: %s: %s\n"), name,
                   (char *)g_ptr_array_index(loading.warnings, i));
    return scene;
}

gboolean ort_cli_print_json(JsonNode *taken)
{
    g_autoptr(JsonNode) node = taken;
    g_autofree char *text = ort_json_format(node);

    g_print("%s", text);
    return TRUE;
}

OrtPictureOptions ort_cli_default_picture(const OrtScene *scene)
{
    return (OrtPictureOptions){
        .camera = scene->view.active_camera, .width = 1280, .height = 800, .scale = 1};
}

OrtFilmOptions ort_cli_default_film(const OrtScene *scene)
{
    return (OrtFilmOptions){
        .picture = {.camera = scene->view.active_camera, .width = 640, .height = 480, .scale = 1},
        .fps = ORT_USUAL_FPS,
        .gif = TRUE};
}

gboolean ort_cli_commit(OrtOutput *output, GError **error)
{
    const GPtrArray *warnings = ort_output_get_warnings(output);

    if (!ort_output_commit(output, error))
        return FALSE;
    for (guint i = 0; i < warnings->len; i++)
        g_printerr(_("orthant-cli: warning: %s\n"), (char *)g_ptr_array_index(warnings, i));
    return TRUE;
}

gboolean ort_cli_write(const OrtScene *scene, const OrtArguments *arguments, GError **error)
{
    const char *path = arguments->output;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    const OrtExporter *exporter = ort_exporter_find(scene->kind, arguments->format, path);
    OrtPictureOptions picture = ort_cli_default_picture(scene);
    OrtFilmOptions film = ort_cli_default_film(scene);
    g_autoptr(OrtOutput) output = ort_scene_begin_output(scene, arguments->scene_file);

    /* An imported file keeps its format, whatever it is called. */
    if (!exporter && !arguments->format)
        exporter = ort_merge_find_exporter(scene, file);
    if (exporter)
        return ort_scene_export(scene, exporter, file, output, error) &&
               ort_cli_commit(output, error);
    if (arguments->format)
        return ort_fail_usage(error, _("A %s scene has no format “%s”"), scene->kind->name,
                              arguments->format);
    for (int i = 0; ort_kinds[i]; i++)
        if (ort_exporter_find(ort_kinds[i], NULL, path))
            return ort_fail(error, _("%s: That format is for %s scenes, and this is a %s scene"),
                            path, ort_kinds[i]->name, scene->kind->name);
    if (ort_name_has_extension(path, ".gif"))
        return ort_film_export(scene, &film, path, output, error) > 0 &&
               ort_cli_commit(output, error);
    int format = ort_picture_find_format(path);
    if (format < 0)
        return ort_scene_save(scene, file, error);
    picture.format = format;
    return ort_picture_export(scene, &picture, file, output, error) &&
           ort_cli_commit(output, error);
}
