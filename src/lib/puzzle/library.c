#include "lib/puzzle/library.h"

#include <string.h>

#include "base/error.h"
#include "base/json-parse.h"
#include "lib/puzzle/layout.h"

static gpointer load_library(gpointer unused)
{
    JsonNode *tree = ort_json_load_resource("soma-library.json");

    json_node_seal(tree);
    return tree;
}

static JsonObject *library(const char *part)
{
    static GOnce once = G_ONCE_INIT;
    return json_object_get_object_member(json_node_get_object(g_once(&once, load_library, NULL)),
                                         part);
}

static OrtFigure *make_figure(const char *cells)
{
    OrtFigure *figure = ort_figure_new();

    for (gsize i = 0; i < strlen(cells); i += 4)
        ort_figure_add(figure, (OrtCell){{cells[i] - '0', cells[i + 1] - '0', cells[i + 2] - '0'}},
                       (OrtMark){0});
    return figure;
}

void ort_puzzle_use_box(OrtPuzzle *puzzle, OrtCell size)
{
    OrtCell cell = {0};

    ort_figure_replace(&puzzle->target, ort_figure_new());
    for (int axis = 0; axis >= 0;) {
        ort_figure_add(puzzle->target, cell, (OrtMark){0});
        for (axis = puzzle->n - 1; axis >= 0 && ++cell.at[axis] >= size.at[axis]; axis--)
            cell.at[axis] = 0;
    }
}

void ort_puzzle_use_set(OrtPuzzle *puzzle, const char *name, gboolean box)
{
    JsonObject *set = json_object_get_object_member(library("sets"), name);
    JsonObject *pieces = json_object_get_object_member(set, "pieces");
    g_autoptr(GList) names = json_object_get_members(pieces);
    OrtCell size = {0};

    g_array_set_size(puzzle->pieces, 0);
    for (GList *piece = names; piece; piece = piece->next)
        ort_figure_replace(&ort_puzzle_add_piece(puzzle, piece->data)->figure,
                           make_figure(json_object_get_string_member(pieces, piece->data)));
    for (int k = 0; k < 3; k++)
        size.at[k] = (int)json_array_get_int_element(json_object_get_array_member(set, "box"), k);
    if (box) {
        ort_puzzle_use_box(puzzle, size);
        puzzle->max_holes = ORT_PUZZLE_ANY_HOLES;
        g_clear_pointer(&puzzle->palette, g_atomic_rc_box_release);
    }
    ort_puzzle_lay_apart(puzzle);
}

gboolean ort_puzzle_use_figure(OrtPuzzle *puzzle, const char *name, GError **error)
{
    g_autoptr(GList) names = json_object_get_members(library("figures"));

    for (GList *figure = names; figure; figure = figure->next) {
        if (g_ascii_strcasecmp(figure->data, name) == 0) {
            ort_figure_replace(&puzzle->target, make_figure(json_object_get_string_member(
                                                    library("figures"), figure->data)));
            g_clear_pointer(&puzzle->palette, g_atomic_rc_box_release);
            puzzle->max_holes = ORT_PUZZLE_ANY_HOLES;
            ort_puzzle_use_set(puzzle, "soma", FALSE);
            return TRUE;
        }
    }
    return ort_fail(error, _("The gallery has no figure “%s”"), name);
}

static gboolean have_same_figures(const OrtPuzzle *a, const OrtPuzzle *b)
{
    gboolean same =
        a->target->hash == b->target->hash && ort_puzzle_count(a) == ort_puzzle_count(b);

    for (int i = 0; same && i < ort_puzzle_count(a); i++)
        same = ort_puzzle_piece(a, i)->figure->hash == ort_puzzle_piece(b, i)->figure->hash;
    return same;
}

gboolean ort_puzzle_is_built_in(const OrtPuzzle *puzzle)
{
    g_autoptr(GList) sets = json_object_get_members(library("sets"));
    g_autoptr(GList) figures = json_object_get_members(library("figures"));
    g_autoptr(OrtPuzzle) known = ort_puzzle_new(3);
    gboolean found = FALSE;

    for (GList *set = sets; set && !found; set = set->next) {
        ort_puzzle_use_set(known, set->data, TRUE);
        found = have_same_figures(known, puzzle);
    }
    for (GList *figure = figures; figure && !found; figure = figure->next) {
        ort_puzzle_use_figure(known, figure->data, NULL);
        found = have_same_figures(known, puzzle);
    }
    return found;
}

/* Names go into files, whose defaults are fixed, so they are not translated. */
char *ort_puzzle_default_name(const OrtFigure *figure, int index)
{
    JsonObject *pieces = json_object_get_object_member(
        json_object_get_object_member(library("sets"), "soma"), "pieces");
    g_autoptr(GList) names = json_object_get_members(pieces);

    for (GList *name = names; name; name = name->next) {
        g_autoptr(OrtFigure) standard =
            make_figure(json_object_get_string_member(pieces, name->data));
        gboolean same = ort_figure_count(standard) == ort_figure_count(figure);
        for (int c = 0; c < ort_figure_count(standard); c++)
            same &= ort_figure_find(figure, ort_figure_cell(standard, c)) >= 0;
        if (same)
            return g_strdup(name->data);
    }
    return ort_piece_usual_name(index);
}

const char *ort_figure_library_name(int index)
{
    g_autoptr(GList) names = json_object_get_members(library("figures"));
    return g_list_nth_data(names, index);
}
