#include <string.h>

#include "document/running.h"
#include "kinds/chess/chess.h"
#include "kinds/chess/problems.h"
#include "kinds/chess/words.h"
#include "lib/chess/mate.h"
#include "lib/chess/review.h"
#include "support/documents.h"
#include "support/peers.h"

static OrtBestLine search(OrtDocument *document, OrtSearchLimits limits)
{
    const OrtGame *game = ort_chess_of(ort_document_get_scene(document)).model->game;

    limits.full_width = limits.depth > 0;
    return ort_search(game->position, game->hashes, &limits).lines[0];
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
    g_assert_cmpint(search(poison, (OrtSearchLimits){1, .skip_quiescence = TRUE}).moves[0].to, ==,
                    063);
    g_assert_cmpint(search(poison, (OrtSearchLimits){1}).moves[0].to, !=, 063);
}

static void test_a_cancelled_search_stops_at_once(void)
{
    g_autoptr(OrtDocument) document = test_document("chess", "{'dimensions': 6}");
    g_autoptr(GCancellable) cancellable = g_cancellable_new();

    g_cancellable_cancel(cancellable);
    const OrtGame *game = ort_chess_of(ort_document_get_scene(document)).model->game;
    OrtSearchResult verdict =
        ort_search(game->position, game->hashes, &(OrtSearchLimits){.cancellable = cancellable});
    g_assert_cmpuint(verdict.nodes, <, 64);
    g_assert_nonnull(
        ort_game_find_move(game, verdict.lines[0].moves[0].from, verdict.lines[0].moves[0].to));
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

static void test_two_computers_play_until_they_are_paused(void)
{
    g_autoptr(OrtDocument) document = test_document("chess", "{'dimensions': 2}");

    ort_document_use_workers(document, TRUE);
    test_run(document, "animation-speed=0 new-game=neither,novice");
    while (count_plies(document) < 4)
        g_main_context_iteration(NULL, TRUE);
    test_run(document, "pause");
    g_assert_false(is_thinking(document));
    test_reopens(document);
}

static void test_a_clock_adds_its_increment_and_runs_out(void)
{
    g_autoptr(OrtDocument) document = test_document("chess", "{'dimensions': 2}");

    test_run(document, "new-game=5+3 play=e4 pause");
    test_expect_row(document, "clocks", 0, "White 5:03");
    test_expect_row(document, "tags", 0, "TimeControl: 300+3");
    test_refuses(document, "flag", "Nobody");
    test_reopens(document);

    ort_document_use_workers(document, TRUE);
    test_run(document, "new-game=untimed clock=0.01+0 play=e4");
    while (ort_game_is_open(ort_chess_of(ort_document_get_scene(document)).model->game))
        g_main_context_iteration(NULL, TRUE);
    test_expect(document, "status", "'out-of-time'");
    test_expect(document, "result", "'1-0'");
    test_expect_row(document, "clocks", 1, "Black 0:00.0");
    test_reopens(document);
}

static void test_the_analysis_deepens_and_goes_with_its_position(void)
{
    g_autoptr(OrtDocument) document = test_chess(3, "ka8:1 Kc6:3 Qb4:3", "");

    ort_document_use_workers(document, TRUE);
    test_run(document, "analyse");
    while (!ort_chess_of(ort_document_get_scene(document)).derived->analysis ||
           ort_chess_of(ort_document_get_scene(document)).derived->analysis->result.lines[0].mate !=
               2)
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpint(
        ort_chess_of(ort_document_get_scene(document)).derived->analysis->result.n_lines, ==, 3);
    g_assert_true(test_shows_label(document, 0, "#2"));
    test_run(document, "move=Qb7");
    g_assert_null(ort_chess_of(ort_document_get_scene(document)).derived->analysis);
}

/* By depth, so that nothing here depends on time. */
static void test_a_review_names_the_blunder_and_the_better_move(void)
{
    g_autoptr(OrtDocument) document = test_document(
        "chess", "{'dimensions': 2, 'moves': ['e4', 'e5', 'Bc4', 'Nc6', 'Qh5', 'Nf6', 'Qxf7']}");
    OrtRecord *record = ort_chess_of(ort_document_get_scene(document)).model;
    g_autoptr(OrtRecord) reviewed = ort_record_copy(record);
    g_autoptr(GArray) lines = ort_review_search(record->game, (OrtSearchLimits){4});
    OrtEvaluation evaluation;

    ort_review_annotate(reviewed, lines);
    g_assert_cmpint(ort_annotation_get_verdict(ort_node_annotation(reviewed->tree, 6)), ==,
                    ORT_GLYPH_BLUNDER);
    g_assert_cmpint(ort_annotation_get_verdict(ort_node_annotation(reviewed->tree, 7)), ==, 0);
    g_assert_true(ort_review_get_evaluation(reviewed->tree, 6, &evaluation));
    g_assert_cmpint(evaluation.mate, ==, 1);
    const char *better =
        ort_game_node(reviewed->tree, ort_review_find_better(reviewed->tree, 6))->ply.brief.text;
    g_assert_true(g_strv_contains((const char *[]){"g6", "Qe7", "Qf6", "Nh6", NULL}, better));

    g_autoptr(OrtRecord) again = ort_record_copy(reviewed);
    ort_review_annotate(again, lines);
    g_assert_true(ort_record_equal(again, reviewed));
}

/* Each is proved again here, and by the search, which shares only the move generator with the
 * prover. */
static void test_every_problem_is_sound_and_answers_its_solver(void)
{
    g_autoptr(OrtDocument) document = test_document("chess", "{}");

    for (int number = 1; number <= 12; number++) {
        g_autofree char *line = g_strdup_printf("problem=%d", number);
        test_run(document, line);
        int moves = ort_chess_of(ort_document_get_scene(document)).model->mate_in;
        g_assert_cmpint(search(document, (OrtSearchLimits){2 * moves - 1}).mate, ==, moves);
        for (int left = moves; left > 0; left--) {
            const OrtGame *game = ort_chess_of(ort_document_get_scene(document)).model->game;
            g_autoptr(GArray) keys =
                ort_problem_find_keys(&(OrtProblem){game->position, game->hashes, left});
            g_assert_true(left == moves ? keys->len == 1 : keys->len > 0);
            g_autofree char *key = g_strconcat(
                "move=", ort_move_format(game->position, g_array_index(keys, OrtMove, 0)).text,
                left > 1 ? " computer-move" : NULL, NULL);
            test_run(document, key);
        }
        g_assert_true(ort_chess_is_solved(ort_document_get_scene(document)));
    }
    test_refuses(document, "problem=13", "12");
    test_run(document, "problem=1 move=Kg7 computer-move");
    g_autofree char *remark = ort_chess_remark(ort_document_get_scene(document));
    assert_contains(remark, "does not mate in time");
    test_reopens(document);
}

static void test_a_draw_by_rule_is_no_mate(void)
{
    g_autoptr(OrtDocument) early = test_chess(2, "Kg1 Ra1 Rb2 kh8", ", 'halfmove_clock': 97");
    g_autoptr(OrtDocument) late = test_chess(2, "Kg1 Ra1 Rb2 kh8", ", 'halfmove_clock': 98");

    test_run(early, "mate=2");
    test_expect_row(early, "keys", 0, "Ra1-a7: mates in 2 or fewer");
    test_run(late, "mate=2");
    test_expect_row(late, "keys", 0, "No move forces mate in 2");
}

static void test_a_mate_may_pass_through_an_earlier_position(void)
{
    g_autoptr(OrtDocument) document = test_chess(2, "Kc6 Rh7 ka8", "");

    test_run(document, "play=Kb6 play=Kb8 play=Kc6 play=Ka8");
    g_assert_cmpint(search(document, (OrtSearchLimits){.depth = 3, .full_width = TRUE}).mate, ==,
                    2);
}

static void test_a_late_move_loses_on_time(void)
{
    g_autoptr(OrtDocument) document = test_document("chess", "{'dimensions': 2}");

    test_run(document, "clock=1+5 play=e4");
    ort_chess_of(ort_document_get_scene(document)).derived->stopwatch.spent = 61;
    test_run(document, "dimensions=3 play=e5");
    test_expect(document, "status", "'out-of-time'");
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
    g_test_add_func("/chess-engine/two-computers-play-until-they-are-paused",
                    test_two_computers_play_until_they_are_paused);
    g_test_add_func("/chess-engine/a-clock-adds-its-increment-and-runs-out",
                    test_a_clock_adds_its_increment_and_runs_out);
    g_test_add_func("/chess-engine/the-analysis-deepens-and-goes-with-its-position",
                    test_the_analysis_deepens_and_goes_with_its_position);
    g_test_add_func("/chess-engine/a-review-names-the-blunder-and-the-better-move",
                    test_a_review_names_the_blunder_and_the_better_move);
    g_test_add_func("/chess-engine/every-problem-is-sound-and-answers-its-solver",
                    test_every_problem_is_sound_and_answers_its_solver);
    g_test_add_func("/chess-engine/a-draw-by-rule-is-no-mate", test_a_draw_by_rule_is_no_mate);
    g_test_add_func("/chess-engine/a-mate-may-pass-through-an-earlier-position",
                    test_a_mate_may_pass_through_an_earlier_position);
    g_test_add_func("/chess-engine/a-late-move-loses-on-time", test_a_late_move_loses_on_time);
    return g_test_run();
}
