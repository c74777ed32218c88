#include "document/document.h"
#include "gui.h"
#include "kinds/chess/screen.h"

/* A cell of the board in focus is found there, and any other on the map. */
static GuiRect find_cell(OrtDocument *document, const char *name)
{
    const OrtScene *scene = ort_document_get_scene(document);
    const OrtBoard *board = &ort_chess_position(scene)->board;
    OrtChessLayout layout = ort_chess_layout(board, &ort_chess_of(scene).session->views[0]);
    OrtSquare square;

    g_assert_true(ort_square_parse(board, name, &square, NULL));
    if (!ort_layout_shows(&layout, square)) {
        OrtFrame frame = gui_frame();
        g_autoptr(OrtDrawList) list = gui_draw(document);
        layout = ort_chess_map_layout(&layout, ort_chess_screen(scene, &frame).map, &list->eye,
                                      (float)scene->view.cameras[0].r);
    }
    return gui_project(document, ort_layout_place(&layout, square));
}

static void click_cell(OrtDocument *document, const char *name)
{
    GuiRect place = find_cell(document, name);
    gui_click_at(place.x, place.y);
}

/* Clicks on the map, and takes the test's copy of the scene there too. */
static void go_to_board(OrtDocument *document, const char *cell)
{
    g_autofree char *line = g_strconcat("focus=", cell, NULL);

    click_cell(document, cell);
    test_run(document, line);
}

static void drag_between(GuiRect from, GuiRect to)
{
    gui_drag(from.x, from.y, to.x, to.y);
    gui_release();
}

static void test_a_game_is_played_and_edited_by_pointer(void)
{
    g_autofree char *path = gui_start_new("chess");
    g_autoptr(OrtDocument) start = gui_load(path);

    click_cell(start, "g1:1");
    gui_find("label", "White to move · White knight on g1:1");
    click_cell(start, "f3:1");
    drag_between(find_cell(start, "d7:1"), find_cell(start, "d7:2"));
    gui_find("label", "d7:2");
    gui_keys("2");
    gui_find("label", "*D3 cannot be switched off*");
    gui_enter("Play Move", "Qd1:1-d1:3");
    gui_open_panel("Dimensions", NULL);
    gui_click(NULL, "D4");

    g_autoptr(OrtDocument) game = gui_save(path);
    test_expect(game, "scores", "[14.1, 6.5, 11]");
    test_expect(game, "dimensions", "4");
    gui_assert_reopens(path);

    gui_keys("e");
    gui_open_panel("Editor", NULL);
    go_to_board(game, "a1:31");
    click_cell(game, "d1:31");
    click_cell(game, "h5:31");
    go_to_board(game, "a1:11");
    click_cell(game, "f3:11");
    gui_keys("Delete");
    GuiRect rook = gui_find(NULL, "Black hyperrook");
    drag_between((GuiRect){rook.x + rook.width / 2, rook.y + rook.height / 2},
                 find_cell(game, "c4:11"));
    g_autoptr(OrtDocument) edited = gui_save(path);
    const OrtPosition *position = ort_chess_position(ort_document_get_scene(edited));
    test_expect_row(edited, "men", 1, "White queen: h5:31");
    g_assert_cmpint(ort_position_size(position), ==, 60);
    g_autofree char *text = test_read(path);
    assert_contains(text, "hc4:11");
    g_assert_null(strstr(text, "Nf3:11"));
    gui_assert_reopens(path);
    gui_quit();
}

static void test_a_game_is_studied(void)
{
    g_autofree char *path = gui_start_new("chess");

    gui_activate("run", "new-game=2");
    gui_activate("play", "e4");
    gui_activate("play", "e5");
    gui_click("image", "View of camera 1");
    gui_keys("Left Left Right");
    gui_enter("Play Move", "c5");
    gui_enter("Comment*", "The <Sicilian>");
    gui_find("label", "*The <Sicilian>*");

    g_autoptr(OrtDocument) twin = gui_load(path);
    test_run(twin, "new-game=2");
    GuiRect from = find_cell(twin, "g1");
    GuiRect to = find_cell(twin, "f3");
    gui_do("mousemove %d %d sleep 0.1 mousedown 3 sleep 0.1 mousemove %d %d sleep 0.1 "
           "mousemove %d %d sleep 0.1 mouseup 3",
           from.x, from.y, from.x, to.y, to.x, to.y);

    g_object_unref(gui_save(path));
    g_autofree char *text = test_read(path);
    assert_contains(text, "e7-e5");
    assert_contains(text, "c7-c5");
    assert_contains(text, "[%cal Gg1f3]");
    gui_quit();
}

static void test_a_file_of_several_games_is_searched(void)
{
    g_autofree char *path = test_path("games.pgn");

    g_assert_true(g_file_set_contents(
        path, "[White \"Ada\"]\n\n1. e4 *\n\n[White \"Zoë\"]\n\n1. d4 d5 *\n", -1, NULL));
    gui_start(path);
    gui_focus_window("^Choose from");
    gui_type("zoe");
    gui_wait_until_gone("label", "*Ada*");
    gui_keys("Return");
    gui_find("label", "d5");
    gui_kill(SIGTERM);
}

static guint count_plies(OrtDocument *document)
{
    return ort_chess_of(ort_document_get_scene(document)).model->game->plies->len;
}

static void test_the_computer_is_played_in_4d_undone_saved_and_resumed(void)
{
    g_autofree char *path = gui_start_new("chess");

    gui_keys("4");
    gui_find("label", "231 legal moves");
    gui_activate("computer", "black");
    gui_keys("n");
    gui_focus_window("^New Game");
    gui_keys("Return");
    gui_focus_window("Orthant$");
    gui_find("label", "Set up the start position");

    /* The first key puts the cursor on the king. */
    gui_keys("alt+Up alt+Up Return alt+Up alt+Up Return");
    gui_find("label", "1.");
    gui_find("label", "White to move*");
    gui_enter("Play Move", "Jb1:12-b3:11");
    gui_find("label", "2.");
    gui_find("label", "White to move*");
    gui_click("push button", "Undo");
    gui_wait_until_gone("label", "2.");

    /* It would think for an hour, but Undo stops it. */
    gui_activate("strength", "strongest");
    gui_activate("run", "seconds=3600");
    gui_enter("Play Move", "a3");
    gui_find("label", "Thinking: *");
    gui_click("push button", "Undo");
    gui_wait_until_gone("label", "Thinking: *");
    gui_activate("run", "seconds=0.2");

    g_autoptr(OrtDocument) saved = gui_save(path);
    g_assert_cmpuint(count_plies(saved), ==, 2);
    test_expect(saved, "scores.0", "7");
    gui_assert_reopens(path);
    gui_enter("Play Move", "a3");
    gui_find("label", "2.");
    gui_find("label", "White to move*");
    g_autoptr(OrtDocument) resumed = gui_save(path);
    g_assert_cmpuint(count_plies(resumed), ==, 4);
    gui_quit();
}

static void test_a_game_goes_through_the_clipboard(void)
{
    g_autofree char *path = gui_start_new("chess");

    gui_enter("Play Move", "Nf3:1");
    gui_activate("copy", "pgn");
    gui_activate("run", "new-game=2");
    gui_wait_until_gone("label", "Nf3:1");
    gui_click("image", "View of camera 1");
    gui_keys("ctrl+v");
    gui_find("label", "Nf3:1");

    /* The new game has let go of the old one's file. */
    g_autofree char *other = test_path("other.json");
    gui_keys("ctrl+s");
    gui_choose_file("^Save the Scene", other);
    g_autoptr(OrtDocument) saved = gui_load(other);
    test_expect(saved, "dimensions", "3");
    gui_focus_window("^other");
    gui_quit();
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/gui/chess/a-game-is-played-and-edited-by-pointer",
                    test_a_game_is_played_and_edited_by_pointer);
    g_test_add_func("/gui/chess/the-computer-is-played-in-4d-undone-saved-and-resumed",
                    test_the_computer_is_played_in_4d_undone_saved_and_resumed);
    g_test_add_func("/gui/chess/a-game-goes-through-the-clipboard",
                    test_a_game_goes_through_the_clipboard);
    g_test_add_func("/gui/chess/a-game-is-studied", test_a_game_is_studied);
    g_test_add_func("/gui/chess/a-file-of-several-games-is-searched",
                    test_a_file_of_several_games_is_searched);
    return g_test_run();
}
