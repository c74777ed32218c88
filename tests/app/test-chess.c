#include "document/document.h"
#include "gui.h"
#include "kinds/chess/layout.h"

static GuiRect find_cell(OrtDocument *document, const char *name, double height)
{
    const OrtBoard *board = &ort_chess_position(ort_document_get_scene(document))->board;
    OrtChessLayout layout =
        ort_chess_layout(board, &ort_chess_of(ort_document_get_scene(document)).session->views[0]);
    OrtSquare square;

    g_assert_true(ort_square_parse(board, name, &square, NULL));
    return gui_project(document, ort_along(ort_layout_place(&layout, square), ort_axis(1), height));
}

static void click_cell(OrtDocument *document, const char *name, double height)
{
    GuiRect place = find_cell(document, name, height);
    gui_click_at(place.x, place.y);
}

static void test_a_game_is_played_and_edited_by_pointer(void)
{
    g_autofree char *path = gui_start_new("chess");
    g_autoptr(OrtDocument) start = gui_load(path);

    click_cell(start, "g1:1", 0.3);
    gui_find("label", "White to move · White knight on g1:1");
    click_cell(start, "g3:2", 0.1);
    GuiRect from = find_cell(start, "d7:1", 0.2);
    GuiRect to = find_cell(start, "d7:2", 0.1);
    gui_drag(from.x, from.y, to.x, to.y);
    gui_release();
    gui_keys("2");
    gui_find("label", "*D3 cannot be switched off*");
    gui_enter("Play Move", "Qd1:1-d1:3");
    gui_open_panel("Dimensions", NULL);
    gui_click(NULL, "D4");

    g_autoptr(OrtDocument) game = gui_save(path);
    test_expect(game, "scores", "[14.1, 6.5, 11]");
    test_expect_row(game, "moves", 3, "[4D]: switch of dimensions");
    gui_assert_reopens(path);

    gui_keys("e");
    click_cell(game, "d1:31", 0.3);
    click_cell(game, "h5:23", 0);
    click_cell(game, "g3:21", 0.3);
    gui_keys("Delete");
    g_autoptr(OrtDocument) edited = gui_save(path);
    test_expect_row(edited, "men", 1, "White queen: h5:23");
    g_assert_cmpint(ort_position_size(ort_chess_position(ort_document_get_scene(edited))), ==, 59);
    gui_assert_reopens(path);
    gui_quit();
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
    gui_find("label", "1… *");
    gui_enter("Play Move", "Jb1:12-b3:11");
    gui_find("label", "2… *");
    gui_click("push button", "Undo");
    gui_wait_until_gone("label", "2. *");

    /* It would think for an hour, but Undo stops it. */
    gui_activate("strength", "strongest");
    gui_enter("Thinking time, in seconds", "3600");
    gui_enter("Play Move", "a3");
    gui_find("label", "Thinking: *");
    gui_click("push button", "Undo");
    gui_wait_until_gone("label", "Thinking: *");
    gui_enter("Thinking time, in seconds", "0.2");

    g_autoptr(OrtDocument) saved = gui_save(path);
    g_assert_cmpuint(count_plies(saved), ==, 2);
    test_expect(saved, "scores.0", "7");
    gui_assert_reopens(path);
    gui_enter("Play Move", "a3");
    gui_find("label", "2… *");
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
    gui_wait_until_gone("label", "1. Ng1*");
    gui_click("image", "View of camera 1");
    gui_keys("ctrl+v");
    gui_find("label", "1. Ng1:1-f3:1");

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
    return g_test_run();
}
