#include "lib/chess/record.h"

#include "base/arrays.h"

static GPtrArray *new_strings(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

OrtRecord *ort_record_new(OrtGame *game)
{
    OrtRecord *record = g_new(OrtRecord, 1);

    *record = (OrtRecord){game, new_strings(), new_strings()};
    return record;
}

OrtRecord *ort_record_copy(const OrtRecord *record)
{
    OrtRecord *copy = g_memdup2(record, sizeof *record);

    copy->game = ort_game_copy(record->game);
    g_ptr_array_ref(copy->tags);
    g_ptr_array_ref(copy->comments);
    return copy;
}

void ort_record_free(OrtRecord *record)
{
    ort_game_free(record->game);
    g_ptr_array_unref(record->tags);
    g_ptr_array_unref(record->comments);
    g_free(record);
}

static gboolean games_equal(const OrtGame *a, const OrtGame *b)
{
    return a->plies->len == b->plies->len && a->ending == b->ending &&
           ort_game_count_shared_plies(a, b) == (int)a->plies->len &&
           a->start->en_passant == b->start->en_passant && a->start->clock == b->start->clock &&
           a->start->move_number == b->start->move_number;
}

gboolean ort_record_equal(const OrtRecord *a, const OrtRecord *b)
{
    return games_equal(a->game, b->game) && ort_strings_equal(a->tags, b->tags) &&
           ort_strings_equal(a->comments, b->comments) && a->start_extra == b->start_extra;
}

void ort_record_restart(OrtRecord *record, OrtPosition *start)
{
    ort_game_restart(record->game, start);
    g_ptr_array_unref(record->tags);
    g_ptr_array_unref(record->comments);
    record->tags = new_strings();
    record->comments = new_strings();
}

void ort_record_reopen(OrtRecord *record)
{
    g_autoptr(GPtrArray) tags = record->tags;
    g_autoptr(GPtrArray) comments = record->comments;

    record->tags = new_strings();
    record->comments = new_strings();
    for (guint i = 0; i < tags->len; i++)
        if (!g_strv_contains((const char *[]){"Result", "Termination", "PlyCount", NULL},
                             g_ptr_array_index(tags, i & ~1U)))
            g_ptr_array_add(record->tags, g_strdup(g_ptr_array_index(tags, i)));
    for (guint i = 0; i < comments->len && i <= record->game->plies->len; i++)
        g_ptr_array_add(record->comments, g_strdup(g_ptr_array_index(comments, i)));
}

const char *ort_record_get_tag(const OrtRecord *record, const char *name)
{
    for (guint i = 0; i < record->tags->len; i += 2)
        if (g_ascii_strcasecmp(g_ptr_array_index(record->tags, i), name) == 0)
            return g_ptr_array_index(record->tags, i + 1);
    return NULL;
}

const char *ort_record_get_comment(const OrtRecord *record, guint plies)
{
    return plies < record->comments->len ? g_ptr_array_index(record->comments, plies) : NULL;
}

/* A record may have gone on past a draw by rule, or have left it unclaimed. So only mate, stalemate
 * and the players overrule it. */
const char *ort_record_result(const OrtRecord *record)
{
    const OrtGame *game = record->game;
    const char *recorded = ort_record_get_tag(record, "Result");

    return recorded && game->legal_moves->len > 0 && !game->ending &&
                   g_strv_contains((const char *[]){"1-0", "0-1", "1/2-1/2", "*", NULL}, recorded)
               ? recorded
               : ort_game_result(game);
}
