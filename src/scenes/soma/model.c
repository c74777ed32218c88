#include "scenes/soma/soma.h"

static const struct {
    const char *name;
    int count;
    OrtCell cells[4];
} standard[ORT_SOMA_STANDARD_PIECES] = {
    {"L Tri Cube", 3, {{{0, 0, 0}}, {{1, 0, 0}}, {{0, 1, 0}}}},
    {"L Tetra Cube", 4, {{{0, 0, 0}}, {{1, 0, 0}}, {{2, 0, 0}}, {{0, 1, 0}}}},
    {"T Tetra Cube", 4, {{{0, 0, 0}}, {{1, 0, 0}}, {{2, 0, 0}}, {{1, 1, 0}}}},
    {"S Tetra Cube", 4, {{{0, 0, 0}}, {{1, 0, 0}}, {{1, 1, 0}}, {{2, 1, 0}}}},
    {"Left Screw Tetra Cube", 4, {{{0, 0, 0}}, {{1, 0, 0}}, {{0, 1, 0}}, {{1, 0, 1}}}},
    {"Right Screw Tetra Cube", 4, {{{0, 0, 0}}, {{1, 0, 0}}, {{0, 1, 0}}, {{0, 1, 1}}}},
    {"Branch Tetra Cube", 4, {{{0, 0, 0}}, {{1, 0, 0}}, {{0, 1, 0}}, {{0, 0, 1}}}},
};

static void clear_piece(gpointer data)
{
    OrtPiece *piece = data;

    g_clear_pointer(&piece->name, g_ref_string_release);
    ort_figure_unref(piece->figure);
}

OrtSoma *ort_soma_new(int n)
{
    OrtSoma *soma = g_new0(OrtSoma, 1);

    soma->n = n;
    soma->target = ort_figure_new();
    soma->pieces = g_array_new(FALSE, TRUE, sizeof(OrtPiece));
    g_array_set_clear_func(soma->pieces, clear_piece);
    soma->settings = (OrtSomaSettings){.steps = {2, 0.5, 90}};
    soma->collisions = g_array_new(FALSE, FALSE, sizeof(OrtCollision));
    return soma;
}

gpointer ort_soma_copy(gconstpointer content)
{
    OrtSoma *copy = g_memdup2(content, sizeof(OrtSoma));

    copy->target = g_atomic_rc_box_acquire(copy->target);
    copy->collisions = g_array_ref(copy->collisions);
    copy->pieces = g_array_copy(copy->pieces);
    g_array_set_clear_func(copy->pieces, clear_piece);
    for (int i = 0; i < ort_soma_count(copy); i++) {
        OrtPiece *piece = ort_soma_piece(copy, i);
        piece->name = g_ref_string_acquire(piece->name);
        piece->figure = g_atomic_rc_box_acquire(piece->figure);
    }
    return copy;
}

void ort_soma_free(gpointer content)
{
    OrtSoma *soma = content;

    ort_figure_unref(soma->target);
    g_array_unref(soma->pieces);
    g_array_unref(soma->collisions);
    g_free(soma);
}

OrtPiece *ort_soma_add_piece(OrtSoma *soma)
{
    OrtColour colour = ort_colour_series(soma->pieces->len);
    OrtPiece piece = {.figure = ort_figure_new(),
                      .colours = {ort_colour_with_alpha(colour, 0.78F), colour}};

    ort_rotation_identity(piece.rotation, soma->n);
    g_array_append_val(soma->pieces, piece);
    return ort_soma_piece(soma, ort_soma_count(soma) - 1);
}

void ort_soma_add_standard_pieces(OrtSoma *soma)
{
    for (int i = 0; i < ORT_SOMA_STANDARD_PIECES; i++) {
        OrtPiece *piece = ort_soma_add_piece(soma);
        piece->name = g_ref_string_new(standard[i].name);
        for (int c = 0; c < standard[i].count; c++)
            ort_figure_add(piece->figure, standard[i].cells[c]);
    }
}

/* Names go into files, whose defaults are fixed, so they are not translated. */
char *ort_soma_default_name(const OrtSoma *soma, int index)
{
    const OrtFigure *figure = ort_soma_piece(soma, index)->figure;

    for (int i = 0; i < ORT_SOMA_STANDARD_PIECES; i++) {
        int shared = 0;
        for (int c = 0; c < standard[i].count; c++)
            shared += ort_figure_find(figure, standard[i].cells[c]) >= 0;
        if (shared == standard[i].count && shared == ort_figure_count(figure))
            return g_strdup(standard[i].name);
    }
    return g_strdup_printf("Piece %d", index + 1);
}

void ort_soma_keep_settings(OrtScene *restored, const OrtScene *present)
{
    OrtSoma *soma = restored->content;
    const OrtSoma *source = present->content;

    soma->settings = source->settings;
    for (int i = 0; i < ort_soma_count(soma); i++)
        ort_soma_piece(soma, i)->selected =
            i < ort_soma_count(source) && ort_soma_piece(source, i)->selected;
}

OrtPoint ort_piece_centre(const OrtPiece *piece, int n, int cell)
{
    OrtCell local = ort_figure_cell(piece->figure, cell);
    OrtPoint centre = piece->position;

    for (int i = 0; i < n; i++)
        for (int k = 0; k < n; k++)
            centre.at[i] += piece->rotation[i * n + k] * ORT_SOMA_EDGE * local.at[k];
    return centre;
}

int ort_soma_selection(const OrtSoma *soma, int *first)
{
    int count = 0;

    *first = -1;
    for (int i = 0; i < ort_soma_count(soma); i++)
        if (ort_soma_piece(soma, i)->selected && count++ == 0)
            *first = i;
    return count;
}

char *ort_soma_label(int piece, int index, char base)
{
    char letters[8] = "";
    int length = 0;

    for (index++; index > 0; index = (index - 1) / 26)
        letters[length++] = (char)(base + (index - 1) % 26);
    return g_strdup_printf("%d%s", piece + 1, g_strreverse(letters));
}
