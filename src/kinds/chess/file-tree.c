#include "kinds/chess/file-tree.h"

#include "base/error.h"
#include "kinds/chess/session.h"

/* The nodes of a line that has been read are consecutive. */
typedef struct {
    /* The node that it leaves, and its own first. */
    int fork;
    int first;
    int count;
} Line;

/* Reads a number of plies from the game's start, which must lie along a line. */
static int read_node(OrtValue value, const OrtGameTree *tree, Line line, int skipped)
{
    int start = ort_game_node(tree, line.fork)->plies;
    int plies = ort_read_int(value, start + line.count, start + skipped, start + line.count);

    return plies == start ? line.fork : line.first + plies - start - 1;
}

static void read_annotations(const OrtValue *object, OrtGameTree *tree, Line line, gboolean is_main)
{
    OrtValue comments = ort_member(object, "comments");
    OrtValue glyphs = ort_member(object, "glyphs");

    for (int i = 0; i < ort_read_length(comments, 0, ORT_CHESS_MAX_PLIES + 1); i++) {
        OrtValue pair = ort_element(&comments, i);
        if (ort_read_length(pair, 2, 2))
            ort_comment_replace(
                &ort_node_annotation(tree, read_node(ort_element(&pair, 0), tree, line, !is_main))
                     ->comment,
                ort_read_string(ort_element(&pair, 1), NULL));
    }
    for (int i = 0; i < ort_read_length(glyphs, 0, ORT_MAX_GLYPHS * line.count); i++) {
        OrtValue pair = ort_element(&glyphs, i);
        if (ort_read_length(pair, 2, 2) &&
            !ort_annotation_add_glyph(
                ort_node_annotation(tree, read_node(ort_element(&pair, 0), tree, line, 1)),
                ort_read_int(ort_element(&pair, 1), 1, 1, G_MAXUINT8)))
            ort_read_refuse(pair, _("A move has at most %d glyphs"), ORT_MAX_GLYPHS);
    }
}

/* It goes on from where the record stands. */
static Line read_line(const OrtValue *object, OrtRecord *record, gboolean is_main)
{
    OrtValue moves = is_main ? ort_member(object, "moves") : ort_required(object, "moves");
    Line line = {record->end, (int)record->tree->len};

    for (int i = 0; i < ort_read_length(moves, !is_main, ORT_CHESS_MAX_PLIES); i++) {
        OrtValue value = ort_element(&moves, i);
        GError *error = NULL;
        ort_record_read_move(record, ort_read_string(value, ""), &error);
        ort_read_pass_on(value, &error);
    }
    line.count = (int)record->tree->len - line.first;
    if (line.count == 0 && !is_main)
        ort_read_expected(moves, _("a list of moves"));
    read_annotations(object, record->tree, line, is_main);
    return line;
}

static Line choose_line(OrtValue value, const GArray *lines)
{
    return g_array_index(lines, Line, ort_read_int(value, 0, 0, (int)lines->len - 1));
}

static Line read_variation(const OrtValue *object, OrtRecord *record, const GArray *lines)
{
    OrtValue after = ort_required(object, "after");
    int fork = read_node(after, record->tree, choose_line(ort_member(object, "line"), lines), 0);

    if (!ort_game_node(record->tree, fork)->child)
        ort_read_expected(after, _("before its line’s last move"));
    ort_record_walk(record, fork);
    Line line = read_line(object, record, FALSE);
    if (line.count > 0) {
        OrtGameNode *first = ort_game_node(record->tree, line.first);
        ort_comment_replace(&first->annotation.preface,
                            ort_read_string(ort_member(object, "preface"), NULL));
        first->extra = ort_read_rest(object);
    }
    return line;
}

void ort_chess_read_tree(const OrtValue *block, OrtChess chess)
{
    OrtRecord *record = chess.model;
    OrtValue variations = ort_member(block, "variations");
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Line));
    Line line = read_line(block, record, TRUE);
    int end = record->end;

    g_array_append_val(lines, line);
    for (int i = 0; i < ort_read_length(variations, 0, ORT_CHESS_MAX_NODES); i++) {
        OrtValue variation = ort_element(&variations, i);
        line = read_variation(&variation, record, lines);
        g_array_append_val(lines, line);
    }
    ort_record_walk(record, end);
    ort_chess_show(chess, read_node(ort_member(block, "shown"), record->tree,
                                    choose_line(ort_member(block, "shown_line"), lines), 0));
}

static void write_glyphs(OrtWriter *writer, const OrtGameTree *tree, int first)
{
    gboolean begun = FALSE;

    for (int node = first; node; node = ort_game_node(tree, node)->child) {
        for (const guint8 *glyph = ort_node_annotation(tree, node)->glyphs; *glyph; glyph++) {
            if (!begun)
                ort_write_array(writer, "glyphs");
            begun = TRUE;
            ort_write_ints(writer, NULL, (int[]){ort_game_node(tree, node)->plies, *glyph}, 2);
        }
    }
    if (begun)
        ort_write_end_array(writer);
}

static void write_comment(OrtWriter *writer, const OrtGameNode *node)
{
    if (!node->annotation.comment)
        return;
    ort_write_array(writer, NULL);
    ort_write_int(writer, NULL, node->plies);
    ort_write_string(writer, NULL, node->annotation.comment);
    ort_write_end_array(writer);
}

static void write_line(OrtWriter *writer, const OrtGameTree *tree, int opening)
{
    int first = opening ? opening : ort_game_node(tree, ORT_ROOT_NODE)->child;

    ort_write_array(writer, "moves");
    for (int node = first; node; node = ort_game_node(tree, node)->child)
        ort_write_string(writer, NULL, ort_game_node(tree, node)->ply.notation.text);
    ort_write_end_array(writer);
    ort_write_array(writer, "comments");
    if (opening == ORT_ROOT_NODE)
        write_comment(writer, ort_game_node(tree, ORT_ROOT_NODE));
    for (int node = first; node; node = ort_game_node(tree, node)->child)
        write_comment(writer, ort_game_node(tree, node));
    ort_write_end_array(writer);
    write_glyphs(writer, tree, first);
}

void ort_chess_write_tree(OrtWriter *writer, OrtChess chess)
{
    const OrtGameTree *tree = chess.model->tree;
    g_autoptr(GArray) lines = ort_game_tree_list_lines(tree);
    g_autofree int *numbers = ort_game_tree_number_lines(tree, lines);

    write_line(writer, tree, ORT_ROOT_NODE);
    if (lines->len > 1)
        ort_write_array(writer, "variations");
    for (guint i = 1; i < lines->len; i++) {
        const OrtGameNode *first = ort_game_node(tree, g_array_index(lines, int, i));
        ort_write_object(writer, NULL);
        ort_write_int(writer, "line", numbers[first->parent]);
        ort_write_int(writer, "after", first->plies - 1);
        if (first->annotation.preface)
            ort_write_string(writer, "preface", first->annotation.preface);
        write_line(writer, tree, g_array_index(lines, int, i));
        ort_write_end_object(writer, first->extra);
    }
    if (lines->len > 1)
        ort_write_end_array(writer);
    if (numbers[chess.derived->node])
        ort_write_int(writer, "shown_line", numbers[chess.derived->node]);
    if (ort_chess_looks_back(chess))
        ort_write_int(writer, "shown", ort_chess_node(chess)->plies);
}
