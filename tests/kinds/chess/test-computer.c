#include <string.h>

#include "document/running.h"
#include "kinds/chess/chess.h"
#include "lib/chess/search.h"
#include "support/documents.h"
#include "support/peers.h"

static OrtVerdict search(OrtDocument *document, OrtSearchLimits limits)
{
    const OrtGame *game = ort_chess_of(ort_document_get_scene(document)).model->game;
    return ort_search(game->position, game->hashes, &limits);
}

static void test_the_search_sees_mates_and_what_follows_a_capture(void)
{
    g_autoptr(OrtDocument) ladder = test_chess(2, "Kg1 Ra1 Rb2 kh6", "");
    g_autoptr(OrtDocument) corner = test_chess(3, "ka8:1 Kc6:3 Qb4:3", "");
    g_autoptr(OrtDocument) poison = test_chess(4, "Ka1:11 Qd4:11 kh8:33 rd7:11 hd7:12", "");

    g_assert_cmpint(search(corner, (OrtSearchLimits){3}).mate, ==, 2);
    g_assert_cmpint(search(corner, (OrtSearchLimits){.seconds = 600}).mate, ==, 2);
    test_run(corner, "play=Qb7");
    g_assert_cmpint(search(corner, (OrtSearchLimits){4}).mate, ==, -1);
    g_assert_cmpint(search(ladder, (OrtSearchLimits){2}).mate, ==, 0);
    g_assert_cmpint(search(poison, (OrtSearchLimits){1, .skip_quiescence = TRUE}).move.to, ==, 063);
    g_assert_cmpint(search(poison, (OrtSearchLimits){1}).move.to, !=, 063);
}

static void test_a_cancelled_search_stops_at_once(void)
{
    g_autoptr(OrtDocument) document = test_document("chess", "{'dimensions': 6}");
    g_autoptr(GCancellable) cancellable = g_cancellable_new();

    g_cancellable_cancel(cancellable);
    g_assert_cmpuint(search(document, (OrtSearchLimits){.cancellable = cancellable}).nodes, <, 64);
}

static guint count_plies(OrtDocument *document)
{
    return ort_chess_of(ort_document_get_scene(document)).model->game->plies->len;
}

static gboolean is_thinking(OrtDocument *document)
{
    return ort_document_get_progress(document, &(const char *){NULL}) != NULL;
}

static void test_undo_takes_back_a_move_with_its_reply(void)
{
    g_autoptr(OrtDocument) document =
        test_document("chess", "{'computer': 'black', 'strength': 'novice'}");

    ort_document_use_workers(document, TRUE);
    test_run(document, "play=e4");
    while (is_thinking(document))
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpuint(count_plies(document), ==, 2);
    test_run(document, "undo");
    g_assert_cmpuint(count_plies(document), ==, 0);
    test_run(document, "redo go=previous");
    g_assert_false(is_thinking(document));

    test_run(document, "go=first strength=strongest seconds=3600 play=d4");
    g_assert_true(is_thinking(document));
    test_run(document, "cancel select=d4:1");
    g_assert_false(is_thinking(document));
    test_run(document, "undo redo");
    g_assert_true(is_thinking(document));
    test_run(document, "undo");
    g_assert_false(is_thinking(document));

    /* Each game keeps its own opponent, and Undo never sets it moving. */
    test_run(document, "play=e4 new-game=nd,2,both undo");
    g_assert_cmpint(ort_chess_of(ort_document_get_scene(document)).session->computer, ==,
                    ORT_SIDE_BLACK);
    g_assert_false(is_thinking(document));
    g_assert_true(ort_document_can_redo(document));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/chess-engine/the-search-sees-mates-and-what-follows-a-capture",
                    test_the_search_sees_mates_and_what_follows_a_capture);
    g_test_add_func("/chess-engine/a-cancelled-search-stops-at-once",
                    test_a_cancelled_search_stops_at_once);
    g_test_add_func("/chess-engine/undo-takes-back-a-move-with-its-reply",
                    test_undo_takes_back_a_move_with_its_reply);
    return g_test_run();
}
