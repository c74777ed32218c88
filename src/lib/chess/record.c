#include "lib/chess/record.h"

#include "base/arrays.h"
#include "base/error.h"

OrtRecord *ort_record_new(OrtPosition *start)
{
    OrtRecord record = {.tree = ort_game_tree_new(),
                        .game = ort_game_new(start),
                        .tags = g_ptr_array_new_with_free_func(g_free)};

    return g_memdup2(&record, sizeof record);
}

OrtRecord *ort_record_copy(const OrtRecord *record)
{
    OrtRecord *copy = g_memdup2(record, sizeof *record);

    copy->tree = ort_game_tree_copy(record->tree);
    copy->game = ort_game_copy(record->game);
    g_ptr_array_ref(copy->tags);
    return copy;
}

void ort_record_free(OrtRecord *record)
{
    g_array_unref(record->tree);
    ort_game_free(record->game);
    g_ptr_array_unref(record->tags);
    g_free(record);
}

gboolean ort_record_equal(const OrtRecord *a, const OrtRecord *b)
{
    gboolean same_tree;

    ort_game_tree_count_shared(a->tree, b->tree, &same_tree);
    return same_tree && ort_position_equal(a->game->start, b->game->start) &&
           a->game->ending == b->game->ending && ort_strings_equal(a->tags, b->tags) &&
           a->clock.base == b->clock.base && a->clock.increment == b->clock.increment &&
           a->mate_in == b->mate_in && a->start_extra == b->start_extra;
}

void ort_record_restart(OrtRecord *record, OrtPosition *start)
{
    g_autoptr(OrtRecord) fresh = ort_record_new(start);
    OrtRecord old = *record;

    *record = *fresh;
    record->clock = old.clock;
    record->start_extra = old.start_extra;
    *fresh = old;
    if (old.clock.base > 0)
        ort_record_set_tag(record, "TimeControl", ort_record_get_tag(&old, "TimeControl"));
}

const char *ort_record_get_tag(const OrtRecord *record, const char *name)
{
    for (guint i = 0; i < record->tags->len; i += 2)
        if (g_ascii_strcasecmp(g_ptr_array_index(record->tags, i), name) == 0)
            return g_ptr_array_index(record->tags, i + 1);
    return NULL;
}

void ort_record_set_tag(OrtRecord *record, const char *name, const char *value)
{
    g_autoptr(GPtrArray) old = record->tags;

    record->tags = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < old->len; i++)
        if (g_ascii_strcasecmp(g_ptr_array_index(old, i & ~1U), name) != 0)
            g_ptr_array_add(record->tags, g_strdup(g_ptr_array_index(old, i)));
    if (value && record->tags->len / 2 < ORT_CHESS_MAX_TAGS) {
        g_ptr_array_add(record->tags, g_strdup(name));
        g_ptr_array_add(record->tags, g_strdup(value));
    }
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

void ort_record_reopen(OrtRecord *record)
{
    ort_record_set_tag(record, "Result", NULL);
    ort_record_set_tag(record, "Termination", NULL);
    ort_record_set_tag(record, "PlyCount", NULL);
}

void ort_record_walk(OrtRecord *record, int node)
{
    ort_game_tree_walk(record->tree, record->game, record->end, node);
    record->end = node;
}

void ort_record_follow_main_line(OrtRecord *record)
{
    int end = ort_game_tree_find_end(record->tree, ORT_ROOT_NODE);

    if (end != record->end)
        ort_record_reopen(record);
    ort_record_walk(record, end);
}

gboolean ort_record_read_move(OrtRecord *record, const char *text, GError **error)
{
    OrtGame *game = record->game;
    guint before = game->plies->len;

    if (*text == '[' && ort_game_is_untouched(game) && record->tree->len > 1)
        return ort_fail(error, _("A variation cannot set up another start"));
    if (!ort_game_play(game, text, TRUE, error))
        return FALSE;
    /* A switch at the start, or to the same dimensions, is no ply. */
    if (game->plies->len == before)
        return TRUE;
    int node = ort_game_tree_add(record->tree, record->end, ort_game_ply(game, before), error);
    if (node < 0)
        ort_game_take_back(game, before);
    else
        record->end = node;
    return node >= 0;
}

gboolean ort_record_read_clock(const OrtRecord *record, int node, OrtSide side, double *seconds)
{
    for (; node != ORT_ROOT_NODE; node = ort_game_node(record->tree, node)->parent) {
        const OrtGameNode *at = ort_game_node(record->tree, node);
        if (at->ply.man && ort_man_side(at->ply.man) == side &&
            ort_comment_get_clock(at->annotation.comment, seconds))
            return TRUE;
    }
    *seconds = record->clock.base;
    return record->clock.base > 0;
}
