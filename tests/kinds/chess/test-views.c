#include "document/document.h"
#include "kinds/chess/chessmen.h"
#include "kinds/chess/layout.h"
#include "support/documents.h"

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
    g_autoptr(OrtDocument) document = test_chess(2, "Ke1 Pb7 kh7", "");

    /* D1 runs along +X and D2 along -Z. */
    click_at(document, ort_vec3(-2.5, 0.3, -2.5));
    click_at(document, ort_vec3(-2.5, 0.1, -3.5));
    const OrtScene *scene = ort_document_get_scene(document);
    g_autoptr(OrtDrawList) list = ort_scene_draw(scene, &(OrtFrame){.aspect = 1});
    for (guint i = 0; i < list->instances->len; i++)
        if (g_array_index(list->instances, OrtInstance, i).pick ==
            ort_pick(ORT_CHESS_PICK_PROMOTION, ORT_ROOK))
            click_at(document,
                     glms_vec3(g_array_index(list->instances, OrtInstance, i).transform.col[3]));
    test_expect_row(document, "men", 1, "White rook: b8");
    test_run(document, "tool=black-knight");
    click_at(document, ort_vec3(3.5, 0, 3.5));
    test_expect_row(document, "men", 3, "Black knight: h1");
}

static OrtChessLayout layout_of(OrtDocument *document)
{
    const OrtScene *scene = ort_document_get_scene(document);
    return ort_chess_layout(&ort_chess_position(scene)->board,
                            &ort_chess_of(scene).session->views[0]);
}

static void test_every_cell_can_be_pointed_at_in_every_view(void)
{
    static const char *const setups[] = {"new-game=2",
                                         "new-game=3",
                                         "new-game=4",
                                         "new-game=6",
                                         "new-game=raumschach",
                                         "new-game=5 view=2d flip",
                                         "new-game=6 view=slice slice=5:2",
                                         "new-game=4 map-x=4 map-y=1",
                                         "new-game=2 map-y=2"};

    for (gsize i = 0; i < G_N_ELEMENTS(setups); i++) {
        g_autoptr(OrtDocument) document = test_document("chess", "{}");
        test_run(document, setups[i]);
        test_run(document, "clear");
        OrtChessLayout layout = layout_of(document);
        int shown = 0;

        for (OrtSquare square = 0;
             square<ort_board_size(&layout.board); square += layout.board.n> 3 ? 7 : 1) {
            if (!ort_layout_shows(&layout, square))
                continue;
            shown++;
            g_assert_cmpuint(
                test_point_at(ort_document_get_scene(document), ort_layout_place(&layout, square))
                    .pick,
                ==, ort_pick(ORT_CHESS_PICK_CELL, square));
        }
        g_assert_cmpint(shown, >, 20);
        test_reopens(document);
    }
}

static void test_a_board_above_does_not_hide_a_move(void)
{
    g_autoptr(OrtDocument) document = test_chess(3, "Ke1:1 Ra1:1 ke8:3 qa4:2", "");
    OrtChessLayout layout = layout_of(document);

    test_run(document, "phi=89.9 theta=0 select=a1:1");
    click_at(document, ort_layout_place(&layout, 030));
    test_expect_row(document, "men", 1, "White rook: a4:1");
}

static void test_a_selection_explains_its_moves(void)
{
    g_autoptr(OrtDocument) document = test_chess(4, "Ke1:11 Bb1:11 ke8:33", "");

    test_run(document, "select=b1:11");
    g_assert_true(test_shows_label(document, ort_pick(ORT_CHESS_PICK_CELL, 02003),
                                   "D1 +2, D4 +2 · range 3 of 7\nEuclidean 2.83 · Manhattan 4"));
    g_assert_false(test_shows_label(document, 0, "out of view"));
    test_run(document, "view=slice");
    g_assert_true(test_shows_label(document, 0, "22 moves, 2 transports\n8 out of view"));
}

static void test_the_keyboard_plays_and_promotes(void)
{
    g_autoptr(OrtDocument) document = test_chess(4, "Kh1:11 Pa7:12 kh5:33", "");

    /* The first key only puts the cursor on the king, and the next crosses to the next stack. */
    test_run(document, "cursor=far cursor=right cursor=far cursor=far cursor=far cursor=far "
                       "cursor=far cursor=far press cursor=far press cursor=left press");
    test_expect_row(document, "men", 1, "White hyperknight: a8:12");
}

static void test_a_move_glides(void)
{
    g_autoptr(OrtDocument) document = test_chess(2, "Ke1 Ra1 kh8", "");
    g_autoptr(OrtScene) before = ort_scene_copy(ort_document_get_scene(document));
    int found = 0;

    test_run(document, "play=Ra7");
    g_autoptr(OrtDrawList) list =
        ort_scene_draw(ort_document_get_scene(document),
                       &(OrtFrame){.camera = 0, .aspect = 1, .previous = before, .progress = 0.5});
    for (guint i = 0; i < list->instances->len; i++) {
        const OrtInstance *instance = &g_array_index(list->instances, OrtInstance, i);
        found += instance->mesh == ort_chessman_mesh(ORT_ROOK)
                     ? 1 + (instance->transform.m32 != 0.5F)
                     : 0;
    }
    g_assert_cmpint(found, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/chess-views/a-switch-keeps-the-direction-of-a-turned-camera",
                    test_a_switch_keeps_the_direction_of_a_turned_camera);
    g_test_add_func("/chess-views/clicks-select-move-and-promote",
                    test_clicks_select_move_and_promote);
    g_test_add_func("/chess-views/every-cell-can-be-pointed-at-in-every-view",
                    test_every_cell_can_be_pointed_at_in_every_view);
    g_test_add_func("/chess-views/a-board-above-does-not-hide-a-move",
                    test_a_board_above_does_not_hide_a_move);
    g_test_add_func("/chess-views/a-selection-explains-its-moves",
                    test_a_selection_explains_its_moves);
    g_test_add_func("/chess-views/the-keyboard-plays-and-promotes",
                    test_the_keyboard_plays_and_promotes);
    g_test_add_func("/chess-views/a-move-glides", test_a_move_glides);
    return g_test_run();
}
