/* What every command does: read its words and its scene, and write its output and its result. */
#pragma once

#include "cli/verbs.h"
#include "export/film.h"

#define ORT_USUAL_FPS 20

typedef struct {
    /* What is left after the options. */
    char **words;
    char *output;
    char *format;
    char *title;
    int index;
    /* The word that the scene was loaded from, or NULL. */
    const char *scene_file;
} OrtArguments;

void ort_arguments_clear(OrtArguments *arguments);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OrtArguments, ort_arguments_clear)

typedef enum {
    ORT_USAGE_ONE_WORD = 0,
    ORT_USAGE_MORE_WORDS = 1 << 0,
    ORT_USAGE_OUTPUT = 1 << 1,
    ORT_USAGE_OPTIONAL_OUTPUT = 1 << 2,
} OrtUsage;

/* `options` may be NULL. */
gboolean ort_cli_parse(const OrtVerb *verb, char **given, OrtUsage form,
                       const GOptionEntry *options, OrtArguments *arguments, GError **error);
OrtScene *ort_cli_load(OrtArguments *arguments, GError **error);
/* The name's extension picks the format; any that is no kind's format gets a scene file. */
gboolean ort_cli_write(const OrtScene *scene, const OrtArguments *arguments, GError **error);
/* Also prints the output's warnings. */
gboolean ort_cli_commit(OrtOutput *output, GError **error);
gboolean ort_cli_print_json(JsonNode *taken);
OrtPictureOptions ort_cli_default_picture(const OrtScene *scene);
OrtFilmOptions ort_cli_default_film(const OrtScene *scene);
