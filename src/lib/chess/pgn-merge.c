#include "lib/chess/pgn-merge.h"

#include <string.h>

#include "base/encoding.h"
#include "lib/chess/pgn-read.h"
#include "lib/chess/pgn-scan.h"
#include "lib/chess/pgn-write.h"

/* Offsets into the file's text. A game without tags has an empty stretch of them. */
typedef struct {
    gsize start;
    gsize tags_start;
    gsize tags_end;
    /* After all that goes with the plies that are kept. */
    gsize kept_end;
    /* After the result, if the game has one, and after the comments that follow that. */
    gsize result_end;
    gsize end;
    /* Whether the last thing kept is a comment that runs to the end of its line. */
    gboolean kept_ends_line;
} Parts;

/* The number of the first move of a game without tags stands before its first token. */
static gsize back_over_number(const char *text, gsize offset)
{
    while (offset > 0 && strchr("0123456789. ", text[offset - 1]))
        offset--;
    return offset + strspn(text + offset, " ");
}

static Parts find_parts(const char *text, const GArray *tokens, guint kept_plies)
{
    OrtPgnToken first = g_array_index(tokens, OrtPgnToken, 0);
    gsize start = first.sort == ORT_PGN_MOVE ? back_over_number(text, first.start - text)
                                             : (gsize)(first.start - text);
    Parts parts = {start, start, start, start, 0, start};
    gboolean keeping = TRUE;
    guint plies = 0;

    for (guint i = 0; i < tokens->len; i++) {
        OrtPgnToken token = g_array_index(tokens, OrtPgnToken, i);
        parts.end = token.end - text;
        plies += token.sort == ORT_PGN_MOVE;
        keeping &= plies <= kept_plies && token.sort != ORT_PGN_RESULT;
        if (token.sort == ORT_PGN_TAG && parts.tags_start == parts.tags_end)
            parts.tags_start = token.start - text;
        if (token.sort == ORT_PGN_TAG)
            parts.tags_end = parts.end;
        if (token.sort == ORT_PGN_RESULT)
            parts.result_end = parts.end;
        if (keeping) {
            parts.kept_end = parts.end;
            parts.kept_ends_line = *token.start == ';';
        }
    }
    parts.result_end = parts.result_end ? parts.result_end : parts.end;
    return parts;
}

static char *format_tags(const OrtRecord *record)
{
    GString *text = g_string_new(NULL);

    ort_pgn_write_tags(text, record);
    return g_strchomp(g_string_free(text, FALSE));
}

static void append_stretch(GString *out, const char *text, gsize from, gsize to)
{
    g_string_append_len(out, text + from, (gssize)(to - from));
}

/* The tags, old or new; the kept plies as they stand; the other plies and the result; and what
 * followed the result, if no ply has gone. */
static void append_revision(GString *out, const char *text, Parts parts, const OrtRecord *old,
                            const OrtRecord *new, int kept_plies, gboolean same_tree)
{
    g_autofree char *old_tags = format_tags(old);
    g_autofree char *new_tags = format_tags(new);
    gboolean same_tags = g_str_equal(old_tags, new_tags);
    gboolean kept_all = kept_plies == (int)old->game->plies->len;

    if (same_tags && same_tree) {
        append_stretch(out, text, parts.start, parts.end);
        return;
    }
    append_stretch(out, text, parts.start, same_tags ? parts.tags_end : parts.tags_start);
    if (!same_tags)
        g_string_append(out, new_tags);
    if (parts.kept_end == parts.tags_end || (!same_tags && parts.tags_start == parts.tags_end))
        g_string_append(out, out->len > 0 ? "\n\n" : "");
    append_stretch(out, text, parts.tags_end, parts.kept_end);
    if (parts.kept_ends_line)
        g_string_append_c(out, '\n');
    ort_pgn_write_moves(out, new, kept_plies);
    if (kept_all)
        append_stretch(out, text, parts.result_end, parts.end);
}

static guint count_moves(const GArray *tokens)
{
    guint count = 0;

    for (guint i = 0; i < tokens->len; i++)
        count += g_array_index(tokens, OrtPgnToken, i).sort == ORT_PGN_MOVE;
    return count;
}

/* Keeps the text of the moves that the two games begin with alike, and writes the rest anew. */
static GString *replace_game(const char *text, const OrtRecord *old, const OrtRecord *new,
                             int index)
{
    g_autofree char *prepared = ort_pgn_prepare(g_strdup(text));
    g_autoptr(GArray) tokens = ort_pgn_find_game(prepared, index);
    gboolean same_tree = FALSE;
    int shared = ort_position_equal(old->game->start, new->game->start)
                     ? ort_game_tree_count_shared(old->tree, new->tree, &same_tree)
                     : -1;
    /* A switch that changes nothing is written as a move but is no ply, so then the text cannot be
     * cut by counting. */
    if (count_moves(tokens) != old->game->plies->len && !ort_record_equal(old, new))
        shared = -1;
    Parts parts = find_parts(prepared, tokens, MAX(shared, 0));
    GString *out = g_string_new_len(text, (gssize)parts.start);

    if (shared < 0)
        ort_pgn_write(out, new);
    else
        append_revision(out, text, parts, old, new, shared, same_tree);
    return g_string_append(out, text + parts.end);
}

static GString *append_game(const char *text, const OrtRecord *record)
{
    GString *out = g_string_new(text);

    while (out->len > 0 && !g_str_has_suffix(out->str, "\n\n"))
        g_string_append_c(out, '\n');
    ort_pgn_write(out, record);
    return g_string_append(out, "\n\n");
}

GBytes *ort_pgn_merge(const OrtRecord *record, const OrtSource *old, int index, GError **error)
{
    g_autofree char *text = ort_text_decode(old->bytes);
    g_autoptr(GPtrArray) titles = ort_pgn_list(old, error);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) merged = NULL;

    if (!titles)
        return NULL;
    if ((guint)index < titles->len) {
        OrtRecord *was = ort_pgn_read(old, index, warnings, error);
        if (!was)
            return NULL;
        merged = replace_game(text, was, record, index);
        ort_record_free(was);
    } else {
        merged = append_game(text, record);
    }
    return ort_text_encode_like(merged->str, old->bytes, error);
}
