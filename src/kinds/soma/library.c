/* Reads data/soma-library.json. A figure there is a string of cells, each three digits: X, Y, Z. */
#include <string.h>

#include "base/json-parse.h"
#include "config.h"
#include "document/scene-json.h"
#include "kinds/soma/findings.h"

extern const OrtKind ort_soma_kind;

static gpointer load_library(gpointer unused)
{
    g_autoptr(GBytes) bytes = g_resources_lookup_data(ORT_RESOURCES "/soma-library.json",
                                                      G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    JsonNode *tree = ort_json_parse(g_bytes_get_data(bytes, NULL), NULL);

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

void ort_soma_use_box(OrtSoma *soma, OrtCell size)
{
    OrtCell cell = {0};

    ort_figure_replace(&soma->target, ort_figure_new());
    for (int axis = 0; axis >= 0;) {
        ort_figure_add(soma->target, cell, (OrtMark){0});
        for (axis = soma->n - 1; axis >= 0 && ++cell.at[axis] >= size.at[axis]; axis--)
            cell.at[axis] = 0;
    }
}

void ort_soma_use_set(OrtSoma *soma, const char *name, gboolean box)
{
    JsonObject *set = json_object_get_object_member(library("sets"), name);
    JsonObject *pieces = json_object_get_object_member(set, "pieces");
    g_autoptr(GList) names = json_object_get_members(pieces);
    OrtCell size = {0};

    g_array_set_size(soma->pieces, 0);
    for (GList *piece = names; piece; piece = piece->next)
        ort_figure_replace(&ort_soma_add_piece(soma, piece->data)->figure,
                           make_figure(json_object_get_string_member(pieces, piece->data)));
    for (int k = 0; k < 3; k++)
        size.at[k] = (int)json_array_get_int_element(json_object_get_array_member(set, "box"), k);
    if (box) {
        ort_soma_use_box(soma, size);
        soma->max_holes = ORT_SOMA_ANY_HOLES;
        g_clear_pointer(&soma->palette, g_atomic_rc_box_release);
    }
    ort_soma_lay_apart(soma);
}

gboolean ort_soma_use_figure(OrtSoma *soma, const char *name, GError **error)
{
    g_autoptr(GList) names = json_object_get_members(library("figures"));

    for (GList *figure = names; figure; figure = figure->next) {
        if (g_ascii_strcasecmp(figure->data, name) == 0) {
            ort_figure_replace(&soma->target, make_figure(json_object_get_string_member(
                                                  library("figures"), figure->data)));
            g_clear_pointer(&soma->palette, g_atomic_rc_box_release);
            soma->max_holes = ORT_SOMA_ANY_HOLES;
            soma->tool = ORT_TOOL_PLAY;
            ort_soma_use_set(soma, "soma", FALSE);
            return TRUE;
        }
    }
    return ort_fail(error, _("The gallery has no figure “%s”"), name);
}

static gboolean have_same_pieces(const OrtSoma *a, const OrtSoma *b)
{
    gboolean same = ort_soma_count(a) == ort_soma_count(b);

    for (int i = 0; same && i < ort_soma_count(a); i++)
        same = ort_soma_piece(a, i)->figure->hash == ort_soma_piece(b, i)->figure->hash;
    return same;
}

gboolean ort_soma_is_built_in(const OrtSoma *soma)
{
    g_autoptr(GList) sets = json_object_get_members(library("sets"));
    g_autoptr(GList) figures = json_object_get_members(library("figures"));
    g_autoptr(OrtSoma) known = ort_soma_new(3);
    gboolean found = FALSE;

    for (GList *set = sets; set && !found; set = set->next) {
        ort_soma_use_set(known, set->data, TRUE);
        found = known->target->hash == soma->target->hash && have_same_pieces(known, soma);
    }
    for (GList *figure = figures; figure && !found; figure = figure->next) {
        ort_soma_use_figure(known, figure->data, NULL);
        found = known->target->hash == soma->target->hash && have_same_pieces(known, soma);
    }
    return found;
}

/* Names go into files, whose defaults are fixed, so they are not translated. */
char *ort_soma_default_name(const OrtFigure *figure, int index)
{
    JsonObject *pieces = json_object_get_object_member(
        json_object_get_object_member(library("sets"), "soma"), "pieces");
    g_autoptr(GList) names = json_object_get_members(pieces);

    for (GList *name = names; name; name = name->next) {
        OrtFigure *standard = make_figure(json_object_get_string_member(pieces, name->data));
        gboolean same = ort_figure_count(standard) == ort_figure_count(figure);
        for (int c = 0; c < ort_figure_count(standard); c++)
            same &= ort_figure_find(figure, ort_figure_cell(standard, c)) >= 0;
        ort_figure_unref(standard);
        if (same)
            return g_strdup(name->data);
    }
    return g_strdup_printf("Piece %d", index + 1);
}

/* A player is as likely to hit on any one placement, so those are what makes a figure easy. */
static const char *rate(guint64 placements)
{
    if (placements >= 1000)
        return _("Easy");
    if (placements >= 200)
        return _("Medium");
    return placements >= 30 ? _("Hard") : _("Very hard");
}

gboolean ort_soma_gallery(int index, OrtExhibit *exhibit)
{
    g_autoptr(GList) names = json_object_get_members(library("figures"));
    const char *name = g_list_nth_data(names, index);

    if (!name)
        return FALSE;
    OrtSoma *soma = ort_soma_new(3);
    ort_soma_use_figure(soma, name, NULL);
    g_autoptr(OrtPuzzle) puzzle = ort_puzzle_new(soma, NULL, NULL, NULL);
    g_auto(OrtCounts) counts = ort_solve(puzzle, soma, (OrtSolveOptions){1});

    /* The picture is of the figure as one solid piece, which gives nothing away. */
    g_array_set_size(soma->pieces, 0);
    OrtPiece *whole = ort_soma_add_piece(soma, name);
    ort_figure_replace(&whole->figure, g_steal_pointer(&soma->target));
    whole->colours[0] = ort_colour_series(index % 9);
    soma->target = ort_figure_new();
    exhibit->picture = ort_scene_new_with(&ort_soma_kind, soma);
    exhibit->picture->view.cameras[0].theta = 30;
    exhibit->picture->view.cameras[0].r *= 1.22;
    exhibit->title = g_strdup(_(name));
    exhibit->description =
        g_strdup_printf(ngettext("%s: %u solution", "%s: %u solutions", counts.distinct),
                        rate(counts.placements), (guint)counts.distinct);
    exhibit->line = g_strconcat("figure=", name, NULL);
    return TRUE;
}
