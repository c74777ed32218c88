#include "kinds/chess/formats.h"

#include <string.h>

#include "base/error.h"
#include "kinds/chess/chess.h"
#include "lib/chess/fen.h"
#include "lib/chess/pgn-merge.h"
#include "lib/chess/pgn-read.h"
#include "lib/chess/pgn-write.h"

static gpointer load_pgn(const OrtSource *source, int index, GPtrArray *warnings, GError **error)
{
    return ort_pgn_read(source, index, warnings, error);
}

static gpointer load_fen(const OrtSource *source, int index, GPtrArray *warnings, GError **error)
{
    return ort_fen_read(source, index, error);
}

const OrtImporter ort_pgn_importer = {
    .suffix = "pgn", .sniff = ort_pgn_sniff, .list = ort_pgn_list, .load = load_pgn};
const OrtImporter ort_fen_importer = {
    .suffix = "fen", .sniff = ort_fen_sniff, .list = ort_fen_list, .load = load_fen, .most_mib = 1};

static gboolean write_pgn(const OrtScene *scene, const char *stem, GPtrArray *files, GError **error)
{
    GString *text = g_string_new(NULL);

    ort_pgn_write(text, scene->model->own);
    g_ptr_array_add(files, g_string_free_to_bytes(g_string_append(text, "\n\n")));
    return TRUE;
}

static GBytes *merge_pgn(const OrtScene *scene, const OrtSource *old, int index, GError **error)
{
    return ort_pgn_merge(scene->model->own, old, index, error);
}

static gboolean write_fen(const OrtScene *scene, const char *stem, GPtrArray *files, GError **error)
{
    g_autofree char *fen = ort_fen_format_planar(ort_chess_position(scene), error);

    if (fen)
        g_ptr_array_add(files, g_bytes_new_take(g_strconcat(fen, "\n", NULL), strlen(fen) + 1));
    return fen != NULL;
}

static GBytes *merge_fen(const OrtScene *scene, const OrtSource *old, int index, GError **error)
{
    return ort_fen_merge(ort_chess_position(scene), old, index, error);
}

const OrtExporter ort_pgn_exporter = {.name = "pgn",
                                      .label = N_("PGN of the Game"),
                                      .extension = ".pgn",
                                      .write = write_pgn,
                                      .copies = TRUE,
                                      .importer = &ort_pgn_importer,
                                      .merge = merge_pgn};
const OrtExporter ort_fen_exporter = {.name = "fen",
                                      .label = N_("FEN of the Position"),
                                      .extension = ".fen",
                                      .write = write_fen,
                                      .copies = TRUE,
                                      .importer = &ort_fen_importer,
                                      .merge = merge_fen};
