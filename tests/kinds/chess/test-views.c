#include "document/document.h"
#include "document/pointer.h"
#include "kinds/chess/chessmen.h"
#include "kinds/chess/screen.h"
#include "support/documents.h"

static void test_a_switch_keeps_the_direction_of_a_turned_camera(void)
{
    g_autoptr(OrtDocument) document = test_document("chess", "{'dimensions': 2}");

    test_run(document, "theta=1:77 dimensions=3");
    const OrtCamera *cameras = ort_document_get_scene(document)->view.cameras;
    g_assert_cmpfloat(cameras[0].theta, ==, 77);
    g_assert_cmpfloat(cameras[0].target[1], >, 5);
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
                                         "new-game=4 view=3d",
                                         "new-game=6 view=3d",
                                         "new-game=6",
                                         "new-game=raumschach",
                                         "new-game=5 view=2d flip",
                                         "new-game=6 view=slice slice=5:2",
                                         "new-game=4 view=3d map-x=4 map-y=1",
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
        g_assert_cmpint(shown, >, 8);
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
                                   "A bishop moves the same distance along two axes:\nhere 2 along "
                                   "the files and 2 along D4."));
    g_assert_false(test_shows_label(document, 0, "out of view"));
    test_run(document, "view=slice");
    g_assert_true(test_shows_label(document, 0, "22 moves, 2 transports · 8 on the map"));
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

static void assert_focus(OrtDocument *document, const char *corner)
{
    g_autofree char *focus = ort_scene_get(ort_document_get_scene(document), "focus", NULL);

    g_assert_cmpstr(focus, ==, corner);
}

static void test_the_focus_follows_moves_the_map_and_the_wheel(void)
{
    g_autoptr(OrtDocument) document = test_document("chess", "{}");

    test_run(document, "new-game=6 play=Jb1:1211-b3:1212 play=e7:1111-e7:2111");
    assert_focus(document, "a1:2111");
    test_run(document, "go=previous comment=Here");
    assert_focus(document, "a1:1212");
    test_run(document, "focus=left focus=left focus=up focus=up focus=up");
    assert_focus(document, "a1:1321");
    test_reopens(document);

    const OrtScene *scene = ort_document_get_scene(document);
    g_autofree char *line = scene->kind->scroll(scene, &(OrtPointer){.shift = TRUE}, TRUE);
    test_run(document, line);
    assert_focus(document, "a1:1122");
}

static void test_every_board_of_the_map_is_in_sight_and_can_be_clicked(void)
{
    static const char *const setups[] = {"new-game=3 view=board", "new-game=4 flip",
                                         "new-game=5 view=slice", "new-game=6",
                                         "new-game=raumschach view=board"};

    for (gsize i = 0; i < 3 * G_N_ELEMENTS(setups); i++) {
        g_autoptr(OrtDocument) document = test_document("chess", "{}");
        test_run(document, setups[i / 3]);
        const OrtScene *scene = ort_document_get_scene(document);
        OrtFrame frame = {.aspect = 0.8F + 0.5F * (float)(i % 3),
                          .foot = 0.1F,
                          .tools = {{0.1F, 0.3F}},
                          .inset = {{0.3F, 0.27F}}};
        g_autoptr(OrtDrawList) list = ort_scene_draw(scene, &frame);
        OrtChessScreen screen = ort_chess_screen(scene, &frame);
        OrtChessLayout layout = layout_of(document);
        OrtChessLayout map =
            ort_chess_map_layout(&layout, screen.map, &list->eye, (float)scene->view.cameras[0].r);
        g_autoptr(GArray) sheets = ort_layout_list_sheets(&map);

        g_assert_cmpuint(sheets->len, >, 2);
        for (guint k = 0; k < sheets->len; k++) {
            OrtSquare square = g_array_index(sheets, OrtSquare, k) + 011;
            vec2s place = ort_screen_place(&list->eye, ort_layout_place(&map, square));
            g_assert_true(place.x > screen.boards.corner.x + screen.boards.size.x &&
                          place.x < frame.aspect);
            g_assert_true(place.y > frame.inset.y && place.y < 1 - frame.foot);
            guint32 pick = ort_scene_point_at(scene, &frame, list, place).pick;
            /* A board too small for its cells to be told apart answers with its corner. */
            g_assert_true(pick == ort_pick(ORT_CHESS_PICK_MAP, square) ||
                          pick == ort_pick(ORT_CHESS_PICK_MAP, square - 011));
        }
    }
}

/* The middle of each man must be the first thing that the eye meets there. */
static void test_no_man_hides_another_from_the_default_camera(void)
{
    static const char *const setups[] = {"new-game=2", "new-game=3", "new-game=4 view=3d",
                                         "new-game=4 view=slice slice=4:2", "new-game=raumschach"};

    for (gsize i = 0; i < 2 * G_N_ELEMENTS(setups); i++) {
        g_autoptr(OrtDocument) document = test_document("chess", "{}");
        test_run(document, setups[i / 2]);
        const OrtScene *scene = ort_document_get_scene(document);
        OrtFrame frame = {.aspect = 1.3F, .height = i % 2 ? 600 : 4000};
        g_autoptr(OrtDrawList) list = ort_scene_draw(scene, &frame);
        int seen = 0;

        for (guint k = 0; k < list->instances->len; k++) {
            const OrtInstance *man = ort_draw_list_instance(list, k);
            if (g_strcmp0(man->name, "Pieces") != 0 || !man->pick)
                continue;
            vec3s middle = ort_transform_point(
                man->transform, ort_vec3(0, ort_box_centre(&man->mesh->bounds).y, 0));
            g_assert_cmpuint(
                ort_scene_point_at(scene, &frame, list, ort_screen_place(&list->eye, middle)).pick,
                ==, man->pick);
            seen++;
        }
        g_assert_cmpint(seen, >=, 28);
    }
}

static void test_a_knight_glides_round_its_corner(void)
{
    g_autoptr(OrtDocument) document = test_chess(2, "Ke1 Na1 Ph2 kh8", "");
    g_autoptr(OrtScene) before = ort_scene_copy(ort_document_get_scene(document));
    OrtChessLayout layout = layout_of(document);
    vec3s at = {0};

    test_run(document, "play=Nb3");
    g_autoptr(OrtDrawList) list =
        ort_scene_draw(ort_document_get_scene(document),
                       &(OrtFrame){.aspect = 1, .previous = before, .progress = 0.5});
    for (guint i = 0; i < list->instances->len; i++)
        if (ort_draw_list_instance(list, i)->mesh == ort_chessman_mesh(ORT_KNIGHT))
            at = glms_vec3(ort_draw_list_instance(list, i)->transform.col[3]);
    g_assert_cmpfloat(at.x, ==, ort_layout_place(&layout, 020).x);
    g_assert_cmpfloat(at.z, ==, ort_layout_place(&layout, 020).z);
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
    g_test_add_func("/chess-views/the-focus-follows-moves-the-map-and-the-wheel",
                    test_the_focus_follows_moves_the_map_and_the_wheel);
    g_test_add_func("/chess-views/every-board-of-the-map-is-in-sight-and-can-be-clicked",
                    test_every_board_of_the_map_is_in_sight_and_can_be_clicked);
    g_test_add_func("/chess-views/no-man-hides-another-from-the-default-camera",
                    test_no_man_hides_another_from_the_default_camera);
    g_test_add_func("/chess-views/a-knight-glides-round-its-corner",
                    test_a_knight_glides_round_its_corner);
    return g_test_run();
}
