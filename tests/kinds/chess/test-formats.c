#include <string.h>

#include "document/running.h"
#include "document/scene-file.h"
#include "kinds/chess/chess.h"
#include "kinds/kinds.h"
#include "lib/chess/fen.h"
#include "support/documents.h"
#include "support/peers.h"

#define SITE_GAMES                                                                                 \
    "% exported\r\n[Event \"Caf\xe9 [\\\"open\\\"]\"]\r\n[White \"M\xfcller\"]\r\n[Result "        \
    "\"0-1\"]\r\n\r\n"                                                                             \
    "{Before} 1.e4 { [%clk 0:03:00] } 1...e5 $1 2. Nf3!? ( 2. f4 {a ) b} (2. d4) exf4 ) 2... Nc6 " \
    "+- ; rest (\r\n"                                                                              \
    "3. Bc4 N Bc5 4. 0-0 Nf6 0-1\r\n\r\n"                                                          \
    "[Event \"Bad\"]\n\n1. e4 e5\n2. Ke3 *\n"                                                      \
    "[Event \"Study\"]\n[SetUp \"1\"]\n[FEN \"4k3/P7/8/8/3p4/8/4P3/4K3 w - - 3 40\"]\n\n40. e4 "   \
    "dxe3 e.p. 41. a8Q+"

static OrtDocument *open_text(const char *name, const char *text, int index)
{
    g_autoptr(GError) error = NULL;
    OrtScene *scene = test_import(name, text, index, &error);

    g_assert_no_error(error);
    return ort_document_new(scene, NULL);
}

static char *export_text(OrtDocument *document, const char *name)
{
    g_autofree char *path = test_path(name);

    g_assert_true(test_export(document, NULL, name, NULL));
    return test_read(path);
}

static void test_pgn_is_read_as_sites_write_it(void)
{
    g_autoptr(OrtDocument) first = open_text("games.PGN", SITE_GAMES, 1);
    g_autoptr(OrtDocument) third = open_text("games.txt.pgn", SITE_GAMES, 3);
    g_autofree char *path = test_path("games.PGN");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_auto(OrtLoading) loading = {1};
    g_autoptr(OrtScene) again = ort_scene_load(file, ort_kinds, &loading, NULL);

    g_assert_cmpuint(loading.entries->len, ==, 3);
    g_assert_cmpstr(g_ptr_array_index(loading.entries, 0), ==, "Müller, 0-1, Café [\"open\"]");
    g_assert_cmpuint(loading.warnings->len, ==, 0);
    test_expect(first, "result", "'0-1'");
    test_reopens(first);
    g_autofree char *text = export_text(first, "out.pgn");
    assert_contains(g_strdelimit(text, "\n", ' '),
                    "{Before} 1. e4 {[%clk 0:03:00]} 1... e5 $1 2. Nf3 $5 (2. f4 {a ) b} 2... "
                    "exf4) (2. d4) 2... Nc6 $18 {rest (} 3. Bc4 $146 Bc5 4. O-O Nf6 0-1");
    test_run(first, "play=d3");
    test_expect(first, "result", "'*'");
    test_expect(third, "position", "'Q3k3/8/8/8/8/4p3/8/4K3 b - - 0 41'");
    test_import_refused("games.pgn", SITE_GAMES, 2, "Line 12: Ke3 is not legal");
    test_import_refused("a.pgn", "1. e4 {oops", 0, "never closed");
    test_import_refused("a.pgn", "[Variant \"Crazyhouse\"]\n1. e4", 0, "Crazyhouse");
    test_import_refused("a.pgn", "1. e4 -- 2. d4", 0, "--");
}

static void test_fen_goes_in_and_out(void)
{
    static const char fen[] = "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w Kq c6 0 2\n";
    g_autoptr(OrtDocument) document = open_text("position", fen, 0);
    g_autofree char *text = export_text(document, "out.fen");

    g_assert_cmpstr(text, ==, fen);
    g_assert_true(
        ort_document_run(document, "paste= 8/8/8/4k3/8/8/8/R3K3 b - - bm Kd4; id \"x\";\n", NULL));
    test_expect(document, "position", "'8/8/8/4k3/8/8/8/R3K3 b - - 0 1'");
    g_assert_true(ort_document_run(document, "paste=1. f3 e5 2. g4 Qh4#", NULL));
    test_expect(document, "status", "'checkmate'");
    test_refuses(document, "paste=8/8/9/8/8/8/8/8 w", "Rank 6");
    test_refuses(document, "paste=hello", "hello");
    test_run(document, "dimensions=3");
    g_assert_false(test_export(document, NULL, "deep.fen", NULL));
}

static void play_randomly(OrtDocument *document, GRand *random, int plies)
{
    for (; plies > 0; plies--) {
        const OrtGame *game = ort_chess_of(ort_document_get_scene(document)).model->game;
        if (!ort_game_is_open(game))
            return;
        OrtMove move = g_array_index(game->legal_moves, OrtMove,
                                     g_rand_int_range(random, 0, (int)game->legal_moves->len));
        g_autofree char *line =
            g_strconcat("play=", ort_move_format(game->position, move).text, NULL);
        test_run(document, line);
    }
}

/* Goes back a few times, to branch off, annotate and rearrange. */
static void study_randomly(OrtDocument *document, GRand *random)
{
    static const char *const lines[] = {"go=previous",      "go=previous", "go=previous",
                                        "go=other",         "go=next",     "glyph=!?",
                                        "glyph=+-",         "comment=so",  "promote-variation",
                                        "delete-variation", NULL};

    for (int i = 0; i < 120; i++) {
        const OrtGame *game = ort_chess_game(ort_chess_of(ort_document_get_scene(document)));
        const char *line = lines[g_rand_int_range(random, 0, G_N_ELEMENTS(lines))];
        g_autofree char *branch = NULL;
        if ((!line || g_rand_int_range(random, 0, 4) == 0) && ort_game_is_open(game)) {
            OrtMove move = g_array_index(game->legal_moves, OrtMove,
                                         g_rand_int_range(random, 0, (int)game->legal_moves->len));
            branch = g_strconcat("branch=", ort_move_format(game->position, move).text, NULL);
        }
        if (branch || line)
            ort_document_run(document, branch ? branch : line, NULL);
    }
    test_reopens(document);
    test_run(document, "go=0 go=last");
}

static char *list_words(const char *pgn)
{
    g_autoptr(GRegex) spaces =
        g_regex_new("\\s*([(){}])\\s*|\\s+", G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);

    return g_strstrip(
        g_regex_replace(spaces, strstr(pgn, "\n\n"), -1, 0, " \\1", G_REGEX_MATCH_DEFAULT, NULL));
}

/* It writes each move again in its own way, which must be ours. */
static void test_pgn_extract_reads_our_games(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    g_autofree char *path = test_path("game.pgn");

    for (int round = 0; round < 20; round++) {
        g_autoptr(OrtDocument) document =
            round % 2 ? test_document("chess", "{'dimensions': 2}")
                      : test_chess(2, "Ke1 Qa1 Qa3 Qc1 Rh1 Pg7 ke8 nb8 nf6 pb2 pd7 pe7 pf7",
                                   ", 'turn': 'black', 'castling': 'K'");
        play_randomly(document, random, 200);
        study_randomly(document, random);
        g_autofree char *ours = export_text(document, "game.pgn");
        g_autoptr(Peer) peer = peer_start((const char *[]){"pgn-extract", "-s", path, NULL});
        g_autofree char *theirs = peer_listen(peer, NULL);
        g_assert_true(g_str_has_prefix(theirs, "[Event"));
        g_autofree char *expected = list_words(theirs);
        g_autofree char *found = list_words(ours);
        g_assert_cmpstr(found, ==, expected);
    }
}

static void test_every_game_comes_back_from_its_pgn(void)
{
    static const char *const setups[] = {"new-game=2",
                                         "new-game=raumschach",
                                         "new-game=6",
                                         "new-game=4 extent=4:5 remove=a2:11 turn=black",
                                         "new-game=2 play=e4 dimensions=5",
                                         "new-game=raumschach remove=Aa1",
                                         "chess960=3"};
    g_autoptr(GRand) random = g_rand_new_with_seed(9);

    for (gsize i = 0; i < G_N_ELEMENTS(setups); i++) {
        g_autoptr(OrtDocument) document = test_document("chess", "{}");
        test_run(document, setups[i]);
        play_randomly(document, random, 80);
        study_randomly(document, random);
        g_autofree char *text = export_text(document, "game.pgn");
        g_autoptr(OrtDocument) again = open_text("game.pgn", text, 0);
        g_autofree char *before =
            ort_fen_format(ort_chess_position(ort_document_get_scene(document)));
        g_autofree char *after = ort_fen_format(ort_chess_position(ort_document_get_scene(again)));
        g_autofree char *second = export_text(again, "game.pgn");
        g_assert_cmpstr(after, ==, before);
        g_assert_cmpstr(second, ==, text);
    }
}

static void test_rough_pgn_is_read_or_refused(void)
{
    g_autoptr(OrtDocument) rough =
        open_text("a.pgn",
                  "Downloaded from a site\n\n[Event \"a\"]\n[Result \"*\"]\n"
                  "[FEN \"7k/P7/8/8/8/8/8/K7 w - - 0 1\"]\n1.\xa0"
                  "a8(Q)+ {\x93good\x94 [#] move} 1/2 - 1/2",
                  0);

    g_assert_cmpstr(ort_chess_node(ort_chess_of(ort_document_get_scene(rough)))->annotation.comment,
                    ==, "“good” move");
    test_expect(rough, "result", "'1/2-1/2'");
    test_import_refused("a.pgn", "[Event \"a\"]\n1. e4 {oops\n[Event \"b\"]\n1. d4 {good} d5", 1,
                        "never closed");
    test_import_refused("a.pgn", "1. e4 d5 2. d5", 0, "d5 is not legal");
    test_import_refused("a.pgn", "1. Nxf3", 0, "Nxf3 is not legal");
}

static void test_moves_are_read_as_people_type_them(void)
{
    g_autoptr(OrtDocument) document = test_document("chess", "{}");

    test_run(document, "play=E4 play=1...g8f6 play=bb5 go=first");
    test_refuses(document, "resign", "end of the game");
    test_run(document, "go=last");
    test_expect(document, "scores.2", "15.8");
}

static void assert_moves(OrtDocument *document, const char *moves)
{
    g_autofree char *text = export_text(document, "out.pgn");

    g_assert_cmpstr(g_strstrip(g_strdelimit(strstr(text, "\n\n"), "\n", ' ')), ==, moves);
    test_reopens(document);
}

static void test_variations_are_promoted_deleted_and_undone(void)
{
    g_autoptr(OrtDocument) document =
        open_text("a.pgn", "1. e4 e5 ({Or} 1... c5 2. Nf3 (2. c3)) 2. Nf3 1-0", 0);

    test_run(document, "branch=Nc6");
    assert_moves(document, "1. e4 e5 ({Or} 1... c5 2. Nf3 (2. c3)) 2. Nf3 (2. Nf3 Nc6) 1-0");
    test_run(document, "delete-variation variation=2:3 promote-variation");
    assert_moves(document, "1. e4 e5 ({Or} 1... c5 2. c3 (2. Nf3)) 2. Nf3 1-0");
    test_run(document, "move=d5 make-main-line");
    assert_moves(document, "1. e4 {Or} 1... c5 (1... e5 2. Nf3) 2. c3 (2. Nf3) 2... d5 *");
    test_run(document, "go=2 delete-moves");
    assert_moves(document, "1. e4 {Or} 1... e5 2. Nf3 *");
    test_run(document, "undo undo undo undo");
    test_expect(document, "last_move", "'c2-c3'");
    test_expect(document, "result", "'1-0'");
    test_refuses(document, "variation=3:3", "3");
}

static void test_marks_and_words_share_a_comment(void)
{
    g_autoptr(OrtDocument) document =
        open_text("a.pgn", "1. e4 {old [%emt 0:00:07] words [%cal Gd2d4,Bg1f3]} *", 0);

    test_run(document,
             "comment=new} mark=Rd2d4 mark=Bg1f3 mark=Ye5 glyph=? glyph=!! glyph=+= glyph==");
    assert_moves(document, "1. e4 $3 $10 {[%csl Ye5] [%cal Rd2d4] [%emt 0:00:07] new)} *");
    test_run(document, "clear-marks comment= glyph=!! glyph=$10");
    assert_moves(document, "1. e4 {[%emt 0:00:07]} *");
    test_refuses(document, "mark=Xe4", "G, R, B or Y");
}

static void test_a_variation_that_cannot_be_played_is_kept_as_words(void)
{
    g_autoptr(OrtDocument) document =
        open_text("a.pgn", "1. e4 (1. d4 -- 2. c4) 1... e5 (forced?) *", 0);
    g_autoptr(GString) deep = g_string_new("1. e4");

    assert_moves(document, "1. e4 (1. d4 {-- 2. c4}) 1... e5 {forced?} *");
    for (int i = 0; i < 5000; i++)
        g_string_append(deep, " (1. d4");
    for (int i = 0; i < 5000; i++)
        g_string_append_c(deep, ')');
    g_autoptr(OrtDocument) nested = open_text("b.pgn", deep->str, 0);
    test_expect(nested, "last_move", "'e2-e4'");
    test_reopens(nested);
}

static void test_chess960_castles_in_every_notation(void)
{
    g_autoptr(OrtDocument) document = open_text(
        "a.pgn",
        "[Variant \"Chess960\"]\n[FEN \"rk4r1/8/8/8/8/8/8/RK4R1 w KQkq - 0 1\"]\n1. O-O-O *", 0);

    test_expect(document, "position", "'rk4r1/8/8/8/8/8/8/2KR2R1 b ga - 1 1'");
    test_refuses(document, "play=O-O", "White rook on d1 attacks d8");
    test_run(document, "play=Ra7 play=Kb1 play=Ra8 play=Kc1");
    test_refuses(document, "play=O-O-O", "O-O-O");
    assert_moves(document, "1. O-O-O Ra7 2. Kb1 Ra8 3. Kc1 *");
}

static void test_one_of_several_pasted_games_is_chosen(void)
{
    g_autoptr(OrtDocument) document = test_document("chess", "{}");

    g_assert_true(ort_document_run(document, "paste-entry=2:1. e4 * 1. d4 *", NULL));
    test_expect(document, "last_move", "'d2-d4'");
    test_refuses(document, "paste-entry=3:1. e4 * 1. d4 *", "3");
}

static void assert_exports(const char *pgn, const char *commands, const char *words)
{
    g_autoptr(OrtDocument) document = open_text("game.pgn", pgn, 0);

    test_run(document, commands);
    g_autofree char *text = export_text(document, "game.pgn");
    assert_contains(text, words);
}

static void test_an_edit_of_a_record_loses_nothing_else(void)
{
    assert_exports("[2D] 1. e4 e5 2. Nf3 Nc6 *", "go=3 delete-moves", "1. e4 e5 *");
    assert_exports("[3D] 1. e4 e5 *", "comment=hi", "e7:1-e5:1 {hi}");
    assert_exports("1. e4 e5 $1 {good} *", "branch=Nf3 make-main-line", "e5 $1 {good} 2. Nf3 *");
    assert_exports("{Hello} 1. e4 ({Why not} 1. d4) *", "reset", "{Hello} *");
    assert_exports("1. e4 e5 2. Nf3 1-0", "go=1 dimensions=3", "2. Ng1-f3 1-0");
    assert_exports("1. a3 a6 2. h3 1-0", "go=1 computer-move", "2. h3 1-0");
    assert_exports("1. e4 e5 *", "clock=5+3 put=Qd4", "[TimeControl \"300+3\"]");
}

static void test_an_unclosed_comment_stays_within_its_game(void)
{
    g_autoptr(OrtDocument) document =
        open_text("games.pgn",
                  "[Event \"1\"]\n\n1. e4 (1. d4 {oops ) *\n\n"
                  "[Event \"2\"]\n\n1. c4 (1. f4 {ok}) *\n\n[Event \"3\"]\n\n1. b3 *\n",
                  2);
    g_autofree char *text = export_text(document, "second.pgn");

    assert_contains(text, "1. c4 (1. f4 {ok}) *");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/chess-formats/pgn-is-read-as-sites-write-it",
                    test_pgn_is_read_as_sites_write_it);
    g_test_add_func("/chess-formats/fen-goes-in-and-out", test_fen_goes_in_and_out);
    g_test_add_func("/chess-formats/pgn-extract-reads-our-games", test_pgn_extract_reads_our_games);
    g_test_add_func("/chess-formats/every-game-comes-back-from-its-pgn",
                    test_every_game_comes_back_from_its_pgn);
    g_test_add_func("/chess-formats/rough-pgn-is-read-or-refused",
                    test_rough_pgn_is_read_or_refused);
    g_test_add_func("/chess-formats/moves-are-read-as-people-type-them",
                    test_moves_are_read_as_people_type_them);
    g_test_add_func("/chess-formats/variations-are-promoted-deleted-and-undone",
                    test_variations_are_promoted_deleted_and_undone);
    g_test_add_func("/chess-formats/marks-and-words-share-a-comment",
                    test_marks_and_words_share_a_comment);
    g_test_add_func("/chess-formats/a-variation-that-cannot-be-played-is-kept-as-words",
                    test_a_variation_that_cannot_be_played_is_kept_as_words);
    g_test_add_func("/chess-formats/chess960-castles-in-every-notation",
                    test_chess960_castles_in_every_notation);
    g_test_add_func("/chess-formats/one-of-several-pasted-games-is-chosen",
                    test_one_of_several_pasted_games_is_chosen);
    g_test_add_func("/chess-formats/an-edit-of-a-record-loses-nothing-else",
                    test_an_edit_of_a_record_loses_nothing_else);
    g_test_add_func("/chess-formats/an-unclosed-comment-stays-within-its-game",
                    test_an_unclosed_comment_stays_within_its_game);
    return g_test_run();
}
