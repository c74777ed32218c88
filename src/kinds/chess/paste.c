#include "kinds/chess/paste.h"

#include <string.h>

#include "base/error.h"
#include "document/call.h"
#include "kinds/chess/focus.h"
#include "kinds/chess/formats.h"
#include "kinds/chess/new-game.h"
#include "kinds/chess/session.h"

static const OrtImporter *find_importer(const OrtSource *source)
{
    return ort_fen_importer.sniff(source) ? &ort_fen_importer : &ort_pgn_importer;
}

static GPtrArray *list_pasted(const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    OrtSource source = {"", bytes};

    return find_importer(&source)->list(&source, NULL);
}

static gboolean paste(OrtScene *scene, OrtCall *call, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(call->value, strlen(call->value));
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    OrtSource source = {"", bytes};
    const OrtImporter *importer = find_importer(&source);
    int index;

    if (!*call->value)
        return ort_fail(error, _("There is no FEN or PGN to paste"));
    g_autoptr(GPtrArray) titles = importer->list(&source, error);
    OrtRecord *pasted = titles && ort_call_index(call, (int)titles->len, 0, &index, error)
                            ? importer->load(&source, index, warnings, error)
                            : NULL;
    if (!pasted)
        return FALSE;
    call->starts_document = ort_chess_holds_work(ort_chess_of(scene));
    ort_record_free(scene->model->own);
    scene->model->own = pasted;
    OrtChess chess = ort_chess_of(scene);
    ort_chess_show_edit(chess, pasted->end);
    chess.session->selected = ORT_NO_SQUARE;
    chess.session->computer = ORT_NOBODY;
    ort_chess_focus_if_large(scene);

    ort_call_done(call, "%s",
                  importer == &ort_fen_importer ? _("Pasted a position") : _("Pasted a game"));
    if (titles->len > 1)
        ort_call_done(call, _("%s, number %d of %u"), call->note, index + 1, titles->len);
    for (guint i = 0; i < warnings->len; i++)
        ort_call_done(call, "%s. %s", call->note, (char *)g_ptr_array_index(warnings, i));
    return TRUE;
}

const OrtCommand ort_chess_paste_commands[] = {
    {"paste", N_("Paste FEN or PGN"), "<Control>v", "TEXT", .run = paste,
     .list_entries = list_pasted,
     .flags = ORT_CHESS_RESIZES | ORT_COMMAND_PASTES | ORT_COMMAND_SEPARATED,
     .menu = ORT_MENU_EDIT},
    {"paste-entry", N_("One Game of a PGN Text"), .argument = "NUMBER:TEXT", .run = paste,
     .example = "1:1. e4 e5", .flags = ORT_CHESS_RESIZES | ORT_COMMAND_ADDRESSED,
     .submenu = ORT_CHESS_OTHER_STARTS},
    {NULL},
};
