#include "cli/verbs.h"

#include <string.h>

#include "base/error.h"
#include "base/parse.h"
#include "cli/arguments.h"
#include "cli/signals.h"
#include "document/running.h"
#include "document/scene-json.h"
#include "export/film.h"
#include "kinds/kinds.h"

/* A picture whose shorter side has more pixels gets thicker lines and larger labels. */
#define UNSCALED_SIDE 800

static gboolean print_written(const OrtScene *scene, const char *path)
{
    OrtWriter writer = ort_writer_begin(NULL, NULL);
    g_autofree char *name = g_filename_display_name(path);

    ort_write_string(&writer, "kind", scene->kind->name);
    ort_write_string(&writer, "output", name);
    return ort_cli_print_json(ort_writer_finish(&writer, 0));
}

static gboolean write_output(const OrtScene *scene, const OrtArguments *arguments, GError **error)
{
    return ort_cli_write(scene, arguments, error) && print_written(scene, arguments->output);
}

static const OrtKind *find_kind(const char *name, GError **error)
{
    const OrtKind *kind = ort_kind_find(name);
    g_autoptr(GString) names = g_string_new(NULL);

    for (int i = 0; ort_kinds[i]; i++)
        g_string_append_printf(names, "%s%s", i ? ", " : "", ort_kinds[i]->name);
    if (!kind)
        g_set_error(error, ORT_ERROR, ORT_ERROR_USAGE,
                    _("There is no kind “%s”; the kinds are: %s"), name, names->str);
    return kind;
}

static gboolean run_new(const OrtVerb *verb, char **given, GError **error)
{
    g_auto(OrtArguments) arguments = {0};
    const OrtKind *kind = ort_cli_parse(verb, given, ORT_USAGE_OUTPUT, NULL, &arguments, error)
                              ? find_kind(arguments.words[0], error)
                              : NULL;
    g_autoptr(OrtScene) scene = kind ? ort_scene_new(kind) : NULL;

    return scene && write_output(scene, &arguments, error);
}

static OrtScene *open_scene(const OrtVerb *verb, char **given, OrtUsage form,
                            const GOptionEntry *options, OrtArguments *arguments, GError **error)
{
    return ort_cli_parse(verb, given, form, options, arguments, error)
               ? ort_cli_load(arguments, error)
               : NULL;
}

static gboolean run_convert(const OrtVerb *verb, char **given, GError **error)
{
    g_auto(OrtArguments) arguments = {0};
    g_autoptr(OrtScene) scene = open_scene(verb, given, ORT_USAGE_OUTPUT, NULL, &arguments, error);

    return scene && write_output(scene, &arguments, error);
}

static gboolean run_edit(const OrtVerb *verb, char **given, GError **error)
{
    g_auto(OrtArguments) arguments = {0};
    OrtScene *scene =
        open_scene(verb, given, ORT_USAGE_OUTPUT | ORT_USAGE_MORE_WORDS, NULL, &arguments, error);
    g_autoptr(OrtDocument) document = scene ? ort_document_new(scene, NULL) : NULL;

    if (!document)
        return FALSE;
    for (char **word = arguments.words + 1; *word; word++) {
        g_autofree char *line = g_utf8_make_valid(*word, -1);
        if (!ort_document_run(document, line, error)) {
            g_autofree char *name = g_strndup(line, strcspn(line, "=\r\n"));
            g_prefix_error(error, "%s: ", name);
            return FALSE;
        }
    }
    return write_output(ort_document_get_scene(document), &arguments, error);
}

static gboolean run_info(const OrtVerb *verb, char **given, GError **error)
{
    gboolean json = FALSE;
    const GOptionEntry options[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print JSON for programs")}, {NULL}};
    g_auto(OrtArguments) arguments = {0};
    g_autoptr(OrtScene) scene =
        open_scene(verb, given, ORT_USAGE_ONE_WORD, options, &arguments, error);

    if (!scene)
        return FALSE;
    if (json)
        return ort_cli_print_json(ort_report_json(scene));
    g_autofree char *text = ort_report_text(scene);
    g_print("%s", text);
    return TRUE;
}

static gboolean parse_size(const char *text, OrtPictureOptions *options, GError **error)
{
    g_auto(GStrv) parts = g_strsplit_set(text, "xX", -1);

    if (g_strv_length(parts) == 2 &&
        ort_parse_int(parts[0], 1, ORT_MAX_PICTURE_SIZE, &options->width, NULL) &&
        ort_parse_int(parts[1], 1, ORT_MAX_PICTURE_SIZE, &options->height, NULL))
        return TRUE;
    return ort_fail_usage(error, _("--size takes WIDTHxHEIGHT, each from 1 to %d, not “%s”"),
                          ORT_MAX_PICTURE_SIZE, text);
}

/* The options of the commands that draw. */
typedef struct {
    char *camera;
    char *size;
    gboolean dark;
    gboolean transparent;
    gboolean note;
} Picture;

static void clear_picture(Picture *picture)
{
    g_free(picture->camera);
    g_free(picture->size);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Picture, clear_picture)

/* The GOptionEntries that fill it in. */
static GArray *list_picture_options(Picture *picture)
{
    const GOptionEntry entries[] = {
        {"camera", 0, 0, G_OPTION_ARG_STRING, (gpointer)&picture->camera,
         N_("The camera; by default the active one"), "1|2"},
        {"size", 0, 0, G_OPTION_ARG_STRING, (gpointer)&picture->size, N_("The size in pixels"),
         "WxH"},
        {"note", 0, 0, G_OPTION_ARG_NONE, &picture->note, N_("Put the scene’s note above it")},
        {"transparent", 0, 0, G_OPTION_ARG_NONE, &picture->transparent,
         N_("Leave out the background")},
        {"dark", 0, 0, G_OPTION_ARG_NONE, &picture->dark, N_("Use the dark style’s background")},
    };

    return g_array_append_vals(g_array_new(TRUE, FALSE, sizeof(GOptionEntry)), entries,
                               G_N_ELEMENTS(entries));
}

static gboolean apply_picture(const Picture *picture, OrtPictureOptions *options, GError **error)
{
    int number = options->camera + 1;

    if (picture->camera && !ort_parse_int(picture->camera, 1, ORT_N_CAMERAS, &number, NULL))
        return ort_fail_usage(error, _("--camera takes 1 or 2, not “%s”"), picture->camera);
    if (picture->size && !parse_size(picture->size, options, error))
        return FALSE;
    options->camera = number - 1;
    options->dark_style = picture->dark;
    options->transparent = picture->transparent;
    options->with_note = picture->note;
    options->scale = MAX(1, (float)MIN(options->width, options->height) / UNSCALED_SIDE);
    return TRUE;
}

static gboolean run_render(const OrtVerb *verb, char **given, GError **error)
{
    g_auto(Picture) picture = {0};
    g_autoptr(GArray) entries = list_picture_options(&picture);
    g_auto(OrtArguments) arguments = {0};
    g_autoptr(OrtScene) scene =
        open_scene(verb, given, ORT_USAGE_OUTPUT, (GOptionEntry *)entries->data, &arguments, error);

    if (!scene)
        return FALSE;
    OrtPictureOptions options = ort_cli_default_picture(scene);
    g_autoptr(GFile) file = g_file_new_for_path(arguments.output);
    g_autoptr(OrtOutput) output = ort_scene_begin_output(scene, arguments.scene_file);
    g_autofree char *name = ort_file_display_name(file);
    int format = ort_picture_find_format(name);
    if (format < 0)
        return ort_fail_usage(error, _("%s: A picture’s name must end in .png, .svg or .pdf"),
                              name);
    options.format = format;
    return apply_picture(&picture, &options, error) &&
           ort_picture_export(scene, &options, file, output, error) &&
           ort_cli_commit(output, error) && print_written(scene, arguments.output);
}

static gboolean run_animate(const OrtVerb *verb, char **given, GError **error)
{
    g_auto(Picture) picture = {0};
    g_autofree char *seconds = NULL;
    OrtFilmOptions options = {.fps = ORT_USUAL_FPS};
    const GOptionEntry own[] = {
        {"turntable", 0, 0, G_OPTION_ARG_NONE, &options.turntable,
         N_("Go around the scene, even if it has a motion of its own")},
        {"seconds", 0, 0, G_OPTION_ARG_STRING, (gpointer)&seconds, N_("The length of the loop"),
         "S"},
        {"fps", 0, 0, G_OPTION_ARG_INT, &options.fps, N_("Frames a second; by default 20"), "N"}};
    g_autoptr(GArray) entries =
        g_array_append_vals(list_picture_options(&picture), own, G_N_ELEMENTS(own));
    g_auto(OrtArguments) arguments = {0};
    g_autoptr(OrtScene) scene =
        open_scene(verb, given, ORT_USAGE_OUTPUT, (GOptionEntry *)entries->data, &arguments, error);

    if (!scene)
        return FALSE;
    if (options.fps < 1 || options.fps > 50 ||
        (seconds && !ort_parse_number(seconds, 0.01, 3600, &options.seconds, NULL)))
        return ort_fail_usage(error, _("--fps takes 1 to 50, and --seconds 0.01 to 3600"));
    options.cancellable = ort_cli_catch_signals();
    options.picture = ort_cli_default_film(scene).picture;
    options.gif = ort_name_has_extension(arguments.output, ".gif");
    if (options.gif && picture.transparent)
        return ort_fail_usage(error,
                              _("A GIF has no soft transparency; write PNG frames into a folder"));
    g_autoptr(OrtOutput) output = ort_scene_begin_output(scene, arguments.scene_file);
    return apply_picture(&picture, &options.picture, error) &&
           ort_film_export(scene, &options, arguments.output, output, error) > 0 &&
           ort_cli_commit(output, error) && print_written(scene, arguments.output);
}

static gboolean run_commands(const OrtVerb *verb, char **given, GError **error)
{
    g_auto(OrtArguments) arguments = {0};
    const OrtKind *kind = ort_cli_parse(verb, given, ORT_USAGE_ONE_WORD, NULL, &arguments, error)
                              ? find_kind(arguments.words[0], error)
                              : NULL;

    if (!kind)
        return FALSE;
    g_autoptr(GPtrArray) commands = ort_commands_list(kind->commands);
    OrtWriter writer = ort_writer_begin(NULL, NULL);
    for (guint i = 0; i < commands->len; i++) {
        const OrtCommand *command = g_ptr_array_index(commands, i);
        g_autofree char *synopsis = ort_command_synopsis(command);
        ort_write_object(&writer, command->name);
        ort_write_string(&writer, "usage", synopsis);
        ort_write_string(&writer, "label", _(command->label));
        ort_write_end_object(&writer, 0);
    }
    return ort_cli_print_json(ort_writer_finish(&writer, 0));
}

const OrtVerb ort_verbs[] = {
    {.name = "new",
     .synopsis = "KIND -o OUT",
     .summary = N_("Write a default scene."),
     .run = run_new},
    {.name = "convert",
     .synopsis = "FILE -o OUT",
     .summary = N_("Import or export, by OUT’s extension."),
     .run = run_convert},
    {.name = "edit",
     .synopsis = "FILE -o OUT COMMAND...",
     .summary = N_("Run the same commands as the menus."),
     .run = run_edit},
    {.name = "commands",
     .synopsis = "KIND",
     .summary = N_("List the commands that “edit” takes."),
     .run = run_commands},
    {.name = "info",
     .synopsis = "FILE [--json]",
     .summary = N_("Print the scene’s report."),
     .run = run_info},
    {.name = "render",
     .synopsis =
         "FILE -o OUT.png|svg|pdf [--camera 1|2] [--size WxH] [--dark] [--transparent] [--note]",
     .summary = N_("Draw what a camera shows."),
     .run = run_render},
    {.name = "animate",
     .synopsis = "FILE -o OUT.gif|DIR [--turntable] [--seconds S] [--fps N] [--size WxH]",
     .summary = N_("Write a looping GIF, or PNG frames."),
     .run = run_animate},
    {NULL},
};
