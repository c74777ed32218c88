#include "scenes/chess/chess.h"
#include "support.h"

static OrtDocument *start_from(int n, const char *pieces, const char *more)
{
    g_auto(GStrv) words = g_strsplit(pieces, " ", -1);
    g_autofree char *list = g_strjoinv("', '", words);
    g_autofree char *block =
        g_strdup_printf("{'dimensions': %d, 'start': {'pieces': ['%s']%s}}", n, list, more);

    return test_document("chess", block);
}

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
        start_from(3, "Ke1:1 Rh1:1 Ra1:1 Pe5:2 Pb7:1 ke8:3 pe7:1", ", 'castling': 'KQ'");

    test_run(document, "play=0-0 play=e7:1-e5:1 play=e5:2xe6:1");
    test_expect_row(document, "moves", 0, "Ke1:1-g1:1: White king");
    test_expect_row(document, "captured", 0, "Black pawn: e5:2xe6:1");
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
    g_autoptr(OrtDocument) clock = start_from(3, "Ke1:1 Pa2:1 ke8:1", ", 'halfmove_clock': 99");
    g_autoptr(OrtDocument) bishop = start_from(2, "Ke1 Bc1 ke8", "");
    g_autoptr(OrtDocument) stale = start_from(2, "Kf7 Qg5 kh8", "");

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
    g_autoptr(OrtDocument) spent = start_from(4, "Ke1:11 Qd1:11 ke8:11", "");
    g_autoptr(OrtDocument) exposed = start_from(3, "Kh5:1 Qd1:1 kb1:1", ", 'turn': 'black'");

    test_run(document, "d5");
    g_assert_cmpint(ort_chess_position(ort_document_get_scene(document))->n_men, ==, 60);
    test_expect_row(document, "moves", 1, "[5D]: switch of dimensions");
    test_refuses(document, "dimensions=3", "D4");
    test_run(document, "undo");
    test_expect(document, "dimensions", "3");
    test_run(spent, "dimensions=2 dimensions=4");
    g_assert_cmpint(ort_chess_position(ort_document_get_scene(spent))->n_men, ==, 3);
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
    test_refuses(document, "play=Ne2-c3", "would be in check");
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
    test_expect_row(document, "moves", 0, "Ke1-g1: White king");
}

static void test_a_switch_keeps_the_direction_of_a_turned_camera(void)
{
    g_autoptr(OrtDocument) document = test_document("chess", "{'dimensions': 2}");

    test_run(document, "theta=1:77 dimensions=4");
    const OrtCamera *cameras = ort_document_get_scene(document)->view.cameras;
    g_assert_cmpfloat(cameras[0].theta, ==, 77);
    g_assert_cmpfloat(cameras[0].target[0], >, 5);
    g_assert_true(cameras[1].orthographic);
}

static void click_at(OrtDocument *document, vec3s point)
{
    const OrtScene *scene = ort_document_get_scene(document);
    OrtPointer pointer = test_point_at(scene, point);
    g_autofree char *line = scene->kind->click(scene, &pointer);

    test_run(document, line);
}

static void test_clicks_select_move_and_promote(void)
{
    g_autoptr(OrtDocument) document = start_from(2, "Ke1 Pb7 kh7", "");

    /* D1 runs along +X and D2 along -Z. */
    click_at(document, ort_vec3(-2.5, 0.3, -2.5));
    click_at(document, ort_vec3(-2.5, 0.1, -3.5));
    const OrtScene *scene = ort_document_get_scene(document);
    g_autoptr(OrtDrawList) list = ort_scene_draw(scene, &(OrtFrame){.aspect = 1});
    for (guint i = 0; i < list->instances->len; i++)
        if (g_array_index(list->instances, OrtInstance, i).pick ==
            ORT_CHESS_PICK_PROMOTION + ORT_ROOK)
            click_at(document,
                     glms_vec3(g_array_index(list->instances, OrtInstance, i).transform.col[3]));
    test_expect_row(document, "moves", 0, "b7-b8=R: White pawn");
    test_run(document, "tool=black-knight");
    click_at(document, ort_vec3(3.5, 0, 3.5));
    test_expect_row(document, "men", 3, "Black knight: h1");
}

static void test_every_cell_can_be_pointed_at_from_the_default_camera(void)
{
    for (int n = 2; n <= 6; n++) {
        g_autofree char *block = g_strdup_printf("{'dimensions': %d, 'start': {'pieces': []}}", n);
        g_autoptr(OrtDocument) document = test_document("chess", block);
        const OrtScene *scene = ort_document_get_scene(document);
        const OrtBoard *board = &ort_chess_position(scene)->board;

        for (OrtSquare square = 0; square<ort_board_size(board); square += n> 4 ? 7 : 1)
            if (ort_board_holds(board, square))
                g_assert_cmpuint(test_point_at(scene, ort_chess_place(board, square)).pick, ==,
                                 square + 1);
    }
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
    g_test_add_func("/chess/a-switch-keeps-the-direction-of-a-turned-camera",
                    test_a_switch_keeps_the_direction_of_a_turned_camera);
    g_test_add_func("/chess/clicks-select-move-and-promote", test_clicks_select_move_and_promote);
    g_test_add_func("/chess/every-cell-can-be-pointed-at-from-the-default-camera",
                    test_every_cell_can_be_pointed_at_from_the_default_camera);
    return g_test_run();
}
