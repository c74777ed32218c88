#include <string.h>

#include "document/saving.h"
#include "kinds/chess/chess.h"
#include "kinds/chess/words.h"
#include "support/documents.h"

static void test_fatigue_shortens_moves_on_the_higher_axes(void)
{
    g_autoptr(OrtDocument) document =
        test_document("chess", "{'extents': [8, 8, 8, 8], 'start': {'pieces': ['Kh1:11', 'Ba1:11', "
                               "'Ya2:11', 'Nc1:11', 'Jd1:11', 'kh8:88']}}");

    test_run(document, "play=Ba1:11-d1:14 undo play=Ya2:11-b3:12 undo play=Jd1:11-d3:12 undo "
                       "play=Nc1:11-c1:12 undo");
    test_refuses(document, "play=Ba1:11-e1:15", "cannot go there");
    test_refuses(document, "play=Ya2:11-c4:13", "cannot go there");
    test_refuses(document, "play=Nc1:11-c3:12", "cannot go there");
    test_refuses(document, "play=Kh1:11-g1:12", "cannot go there");
}

static void test_castling_en_passant_and_promotion_work(void)
{
    g_autoptr(OrtDocument) document =
        test_chess(3, "Ke1:1 Rh1:1 Ra1:1 Pe5:2 Pb7:1 ke8:3 pe7:1", ", 'castling': 'KQ'");

    test_run(document, "play=0-0 play=e7:1-e5:1 play=e5:2xe6:1");
    test_expect_row(document, "complexity", 0, "1. O-O: 8.0 = piece 2 + distance 1 + axes 5");
    test_expect_row(document, "white-gains", 0, "Black pawn: e5:2xe6:1");
    test_run(document, "play=Ke8:3-f8:3");
    test_refuses(document, "play=b7:1-b8:1", "=Q");
    test_refuses(document, "play=b7:1-b8:1=H", "4 dimensions");
    test_run(
        document,
        "play=b7:1-b8:1=N reset play=Rh1:1-h1:2 play=Ke8:3-f8:3 play=Rh1:2-h1:1 play=Kf8:3-e8:3");
    test_refuses(document, "play=O-O", "O-O");
}

static void test_draws_come_at_once(void)
{
    g_autoptr(OrtDocument) clock = test_chess(3, "Ke1:1 Pa2:1 ke8:1", ", 'halfmove_clock': 99");
    g_autoptr(OrtDocument) bishop = test_chess(2, "Ke1 Bc1 ke8", "");
    g_autoptr(OrtDocument) stale = test_chess(2, "Kf7 Qg5 kh8", "");

    test_run(clock, "play=a2:1-a3:1");
    test_expect(clock, "status", "'play'");
    test_run(clock, "undo play=a2:1-a2:2");
    test_expect_row(clock, "status", 0, "Draw by the fifty-move rule");
    test_refuses(clock, "play=Ke8:1-e7:1", "over");
    test_expect(bishop, "status", "'draw'");
    test_run(bishop, "dimensions=3");
    test_expect(bishop, "status", "'play'");
    test_run(stale, "play=Qg5-g6");
    test_expect(stale, "status", "'stalemate'");
}

static void test_the_reserve_comes_once_and_blocks_switching_off(void)
{
    g_autoptr(OrtDocument) document = test_document("chess", "{'moves': ['e2:1-e4:1']}");
    g_autoptr(OrtDocument) spent = test_chess(4, "Ke1:11 Qd1:11 ke8:11", "");
    g_autoptr(OrtDocument) exposed = test_chess(3, "Kh5:1 Qd1:1 kb1:1", ", 'turn': 'black'");

    test_run(document, "d5");
    g_assert_cmpint(ort_position_size(ort_chess_position(ort_document_get_scene(document))), ==,
                    60);
    test_expect_row(document, "complexity", 1, "[5D]: switch of dimensions");
    test_refuses(document, "dimensions=3", "D4");
    test_run(document, "undo");
    test_expect(document, "dimensions", "3");
    test_run(spent, "dimensions=2 dimensions=4");
    g_assert_cmpint(ort_position_size(ort_chess_position(ort_document_get_scene(spent))), ==, 3);
    test_run(exposed, "relocate=b1:1-a1:1 relocate=d1:1-d2:1 turn=white");
    test_refuses(exposed, "dimensions=4", "check");
}

static void test_an_illegal_position_is_kept_and_can_be_mended(void)
{
    g_autoptr(OrtDocument) document = test_document("chess", "{'dimensions': 2}");

    test_run(document, "clear put=Ke1 put=Pa8");
    test_expect_row(document, "faults", 0, "Black has no king");
    test_expect_row(document, "faults", 1, "The pawn on a8 is on a first or last rank");
    test_refuses(document, "play=Ke1-e2", "no king");
    test_run(document, "put=ke8 relocate=a8-a7 put=re5 put=Ne2");
    test_expect_row(document, "threats", 0, "Black rook: e5 pins e2");
    test_refuses(document, "play=Ne2-c3", "would be in check from the Black rook on e5");
    test_refuses(document, "play=Nc3", "from the Black rook on e5");
    g_assert_true(
        ort_move_equal(ort_chess_of(ort_document_get_scene(document)).session->marks.refutation,
                       (OrtMove){044, 004}));
    test_run(document, "remove=e2");
    test_expect_row(document, "threats", 0, "Black rook: e5 checks e1");
}

static void test_only_a_real_edit_starts_a_new_game(void)
{
    g_autoptr(OrtDocument) document =
        test_document("chess", "{'dimensions': 2, 'moves': ['e2-e4']}");

    test_run(document, "put=Pa2 turn=black relocate=a1-a1");
    test_expect(document, "scores", "[7]");
    test_run(document, "clear put=Ke1 put=Rh1 put=ke8 play=O-O");
    test_expect_row(document, "complexity", 0, "1. O-O: 8.0 = piece 2 + distance 1 + axes 5");
}

static void test_short_moves_are_understood_in_every_space(void)
{
    g_autoptr(OrtDocument) flat = test_chess(2, "Ke1 Ra1 Ra5 Nb1 Nf1 Pb7 Pe4 kh7 pd5 rc8", "");
    g_autoptr(OrtDocument) deep = test_document("chess", "{'dimensions': 4}");
    g_autoptr(OrtDocument) raum = test_document("chess", "{'rules': 'raumschach'}");

    test_refuses(flat, "play=Nd2", "could be any of");
    test_refuses(flat, "play=Qd2", "no such move");
    test_refuses(flat, "play=b8", "must become");
    test_run(flat, "play=Nbd2 undo play=R1a3 undo play=exd5!? undo play=ed5 undo play=bxc8=N undo "
                   "play=b7b8q undo play=♘e3 undo play=ne3");
    test_expect(flat, "position", "'2r5/1P5k/8/R2p4/4P3/4N3/8/RN2K3 b - - 1 1'");
    test_run(deep, "play=e4 play=e5:12 play=Nf3 play=Jf6 play=Nf3:21");
    test_expect(deep, "scores", "[7, 7, 14.1, 22.1, 8.5]");
    test_run(raum, "play=Bc3 play=UAa2 play=BBd1-Cd2");
    test_expect_row(raum, "moves", 0, "1. Bc3 UxAa2");
    test_expect(raum, "scores", "[]");
    test_reopens(raum);
    test_refuses(raum, "dimensions=4", "Raumschach");
}

static void test_the_move_list_is_stepped_through_and_played_on_from(void)
{
    g_autoptr(OrtDocument) document =
        test_document("chess", "{'dimensions': 2, 'moves': ['e4', '[4D]', 'e5', 'Nf3']}");

    test_run(document, "go=first");
    test_expect(document, "dimensions", "2");
    test_run(document, "go=last go=previous");
    test_expect(document, "scores", "[7, 7]");
    g_assert_false(ort_document_is_modified(document));
    test_reopens(document);
    test_run(document, "go=1 play=c5 go=last");
    test_expect(document, "dimensions", "2");
    test_run(document, "undo go=last");
    test_expect(document, "scores", "[7, 7, 14.1]");
}

static void test_the_players_can_end_a_game(void)
{
    g_autoptr(OrtDocument) document = test_document("chess", "{'moves': ['e4']}");

    test_run(document, "resign");
    test_expect(document, "result", "'1-0'");
    test_refuses(document, "play=e5", "over");
    test_reopens(document);
    test_run(document, "undo draw");
    test_expect_row(document, "status", 0, "Draw by agreement");
    test_run(document, "new-game=white,2,novice");
    test_refuses(document, "draw", "declines");
    test_run(document, "remove=d8 draw");
    test_refuses(document, "new-game=7", "does not fit");
}

static void test_a_refused_switch_marks_its_blockers_and_offers_a_game(void)
{
    g_autoptr(OrtDocument) document = test_document("chess", "{'moves': ['e2:1-e2:2']}");
    const OrtPosition *position = ort_chess_position(ort_document_get_scene(document));

    g_assert_true(ort_blocks_switch(position, 0114, 2));
    g_assert_false(ort_blocks_switch(position, 013, 2));
    test_refuses(document, "d3=off", "e2:2");
    test_expect_row(document, "offer", 0, "This game cannot go on in 2 dimensions");
    test_run(document, "new-game=nd,2");
    test_expect(document, "legal_moves", "20");
}

static void test_the_editor_sets_rights_and_extents(void)
{
    g_autoptr(OrtDocument) document = test_chess(3, "Ke1:1 Pe5:3 ke8:1 pd5:3", "");

    test_run(document, "white-long=on");
    test_expect_row(document, "faults", 0, "A castling right lacks its king or rook");
    test_run(document, "put=Ra1:1 en-passant=d6:3 extent=3:8");
    test_refuses(document, "extent=3:2", "cannot shrink");
    test_reopens(document);
    test_run(document, "play=exd6");
    test_expect(document, "position", "'Ke1:1,Ra1:1,Pd6:3,ke8:1 b Q - 0 1'");
}

static void test_mate_is_explained_cell_by_cell(void)
{
    g_autoptr(OrtDocument) document =
        test_chess(2, "Ke1 Ra8 Bb3 kg8 pg7 ph7 pf7", ", 'turn': 'black'");

    test_expect_row(document, "threats", 1, "White bishop: b3 pins f7");
    test_expect_row(document, "covers", 1, "White rook: a8 covers h8");
    test_expect_row(document, "covers", 4, "Black pawn: stands on h7");
    test_run(document, "select=f7");
    test_expect_row(document, "attackers", 0, "White bishop: b3 attacks f7");
    test_expect_row(document, "defenders", 0, "Black king: g8 defends f7");
}

static void assert_remark(OrtDocument *document, const char *words)
{
    g_autofree char *remark = ort_chess_remark(ort_document_get_scene(document));
    g_assert_true(words ? remark && strstr(remark, words) : !remark);
}

static void test_a_new_idea_is_noted_once(void)
{
    g_autoptr(OrtDocument) document = test_document("chess", "{'dimensions': 4}");

    test_run(document, "play=e2:11-e2:21");
    assert_remark(document, "Transport");
    test_run(document, "play=e7:11-e7:21");
    assert_remark(document, NULL);
    test_run(document, "play=Ha1:12-a2:13");
    assert_remark(document, "turn one corner");
    g_assert_true(test_shows_label(document, 0, "Complexity of Ha2:13: 35.0"));
    test_run(document, "tips=off select=b8:12");
    assert_remark(document, NULL);
    test_expect_row(document, "insights", 4,
                    "Each cell is a 4-cube: 16 vertices, 32 edges, 24 squares, 8 cubes.");
}

static void test_the_ending_names_who_ran_out_of_time(void)
{
    g_autoptr(OrtDocument) document = test_document("chess", "{'ending': 'black-flagged'}");
    g_autofree char *report = ort_report_text(ort_document_get_scene(document));

    assert_contains(report, "Black ran out of time");
}

static void test_an_edit_drops_a_problem_s_note(void)
{
    g_autoptr(OrtDocument) document = test_document("chess", "{}");

    test_run(document, "problem=1");
    g_assert_nonnull(ort_document_get_scene(document)->model->note);
    test_run(document, "clear");
    g_assert_null(ort_document_get_scene(document)->model->note);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/chess/fatigue-shortens-moves-on-the-higher-axes",
                    test_fatigue_shortens_moves_on_the_higher_axes);
    g_test_add_func("/chess/castling-en-passant-and-promotion-work",
                    test_castling_en_passant_and_promotion_work);
    g_test_add_func("/chess/draws-come-at-once", test_draws_come_at_once);
    g_test_add_func("/chess/the-reserve-comes-once-and-blocks-switching-off",
                    test_the_reserve_comes_once_and_blocks_switching_off);
    g_test_add_func("/chess/an-illegal-position-is-kept-and-can-be-mended",
                    test_an_illegal_position_is_kept_and_can_be_mended);
    g_test_add_func("/chess/only-a-real-edit-starts-a-new-game",
                    test_only_a_real_edit_starts_a_new_game);
    g_test_add_func("/chess/short-moves-are-understood-in-every-space",
                    test_short_moves_are_understood_in_every_space);
    g_test_add_func("/chess/the-move-list-is-stepped-through-and-played-on-from",
                    test_the_move_list_is_stepped_through_and_played_on_from);
    g_test_add_func("/chess/the-players-can-end-a-game", test_the_players_can_end_a_game);
    g_test_add_func("/chess/a-refused-switch-marks-its-blockers-and-offers-a-game",
                    test_a_refused_switch_marks_its_blockers_and_offers_a_game);
    g_test_add_func("/chess/the-editor-sets-rights-and-extents",
                    test_the_editor_sets_rights_and_extents);
    g_test_add_func("/chess/mate-is-explained-cell-by-cell", test_mate_is_explained_cell_by_cell);
    g_test_add_func("/chess/a-new-idea-is-noted-once", test_a_new_idea_is_noted_once);
    g_test_add_func("/chess/the-ending-names-who-ran-out-of-time",
                    test_the_ending_names_who_ran_out_of_time);
    g_test_add_func("/chess/an-edit-drops-a-problem-s-note", test_an_edit_drops_a_problem_s_note);
    return g_test_run();
}
