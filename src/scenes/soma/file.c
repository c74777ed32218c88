#include "scenes/soma/soma.h"

static const char *const step_keys[ORT_N_STEPS] = {"coarse", "fine", "degrees"};
static const char *const label_keys[] = {"face_labels", "cube_labels"};
static const char *const colour_keys[] = {"colour", "selected_colour"};

static void read_figure(OrtValue cells, int n, int least, OrtFigure *figure)
{
    int count = ort_read_length(cells, least, ORT_SOMA_MAX_CELLS);

    for (int i = 0; i < count; i++) {
        OrtValue value = ort_element(&cells, i);
        int length = ort_read_length(value, n, n);
        OrtCell cell = {0};

        for (int k = 0; k < length; k++)
            cell.at[k] = ort_read_int(ort_element(&value, k), 0, -ORT_SOMA_MAX_COORDINATE,
                                      ORT_SOMA_MAX_COORDINATE);
        if (!ort_figure_add(figure, cell))
            ort_read_expected(value, _("a new cell: it is listed twice"));
    }
}

static int read_piece(OrtValue value, OrtSoma *soma)
{
    OrtPiece *piece = ort_soma_add_piece(soma);

    read_figure(ort_required(&value, "cells"), soma->n, 1, piece->figure);
    g_autofree char *default_name = ort_soma_default_name(soma, ort_soma_count(soma) - 1);
    piece->name = g_ref_string_new(ort_read_string(ort_member(&value, "name"), default_name));
    ort_read_pose(&value, soma->n, piece->rotation, piece->position.at);
    piece->selected = ort_read_boolean(ort_member(&value, "selected"), FALSE);
    piece->pinned = ort_read_boolean(ort_member(&value, "pinned"), FALSE);
    for (int i = 0; i < 2; i++)
        piece->colours[i] = ort_read_colour(ort_member(&value, colour_keys[i]), piece->colours[i]);
    piece->extra = ort_read_rest(&value);
    return ort_figure_count(piece->figure);
}

static void read_pieces(OrtValue pieces, OrtSoma *soma)
{
    int count = ort_read_length(pieces, 0, ORT_SOMA_MAX_PIECES);
    int cells = 0;

    for (int i = 0; i < count; i++) {
        cells += read_piece(ort_element(&pieces, i), soma);
        if (cells > ORT_SOMA_MAX_CELLS)
            ort_read_refuse(pieces, _("The pieces have more than %d cells in all"),
                            ORT_SOMA_MAX_CELLS);
    }
}

gpointer ort_soma_read(const OrtValue *block)
{
    OrtSoma *soma = ort_soma_new(ort_read_int(ort_member(block, "dimensions"), 3,
                                              ORT_SOMA_MIN_DIMENSIONS, ORT_SOMA_MAX_DIMENSIONS));
    OrtSomaSettings *settings = &soma->settings;
    OrtValue target = ort_member(block, "target");
    OrtValue pieces = ort_member(block, "pieces");
    OrtValue steps = ort_member(block, "steps");

    read_figure(target, soma->n, 0, soma->target);
    if (pieces.node) {
        read_pieces(pieces, soma);
    } else if (soma->n == 2) {
        ort_read_refuse(pieces, _("A scene of 2 dimensions must list its pieces, because the Soma "
                                  "pieces are not all flat"));
    } else {
        for (int i = 0; i < 27 && !target.node; i++)
            ort_figure_add(soma->target, (OrtCell){{i / 9, i / 3 % 3, i % 3}});
        ort_soma_add_standard_pieces(soma);
        ort_soma_lay_apart(soma);
    }

    for (int i = 0; i < ORT_N_STEPS; i++)
        settings->steps[i] = ort_read_number(ort_member(&steps, step_keys[i]), settings->steps[i],
                                             ORT_SOMA_MIN_STEP, ORT_SOMA_MAX_STEP);
    soma->steps_extra = ort_read_rest(&steps);
    for (int i = 0; i < 2; i++)
        settings->labels[i] = ort_read_boolean(ort_member(block, label_keys[i]), FALSE);
    return soma;
}

static void write_figure(OrtWriter *writer, const char *key, const OrtFigure *figure, int n)
{
    ort_write_array(writer, key);
    for (int i = 0; i < ort_figure_count(figure); i++)
        ort_write_ints(writer, NULL, ort_figure_cell(figure, i).at, n);
    ort_write_end_array(writer);
}

static void write_piece(OrtWriter *writer, const OrtPiece *piece, int n)
{
    ort_write_object(writer, NULL);
    ort_write_string(writer, "name", piece->name);
    write_figure(writer, "cells", piece->figure, n);
    ort_write_pose(writer, n, piece->rotation, piece->position.at);
    ort_write_boolean(writer, "selected", piece->selected);
    ort_write_boolean(writer, "pinned", piece->pinned);
    for (int i = 0; i < 2; i++)
        ort_write_colour(writer, colour_keys[i], piece->colours[i]);
    ort_write_end_object(writer, piece->extra);
}

void ort_soma_write(const OrtScene *scene, OrtWriter *writer)
{
    const OrtSoma *soma = scene->content;

    ort_write_int(writer, "dimensions", soma->n);
    ort_write_object(writer, "steps");
    for (int i = 0; i < ORT_N_STEPS; i++)
        ort_write_number(writer, step_keys[i], soma->settings.steps[i]);
    ort_write_end_object(writer, soma->steps_extra);
    for (int i = 0; i < 2; i++)
        ort_write_boolean(writer, label_keys[i], soma->settings.labels[i]);
    write_figure(writer, "target", soma->target, soma->n);
    ort_write_array(writer, "pieces");
    for (int i = 0; i < ort_soma_count(soma); i++)
        write_piece(writer, ort_soma_piece(soma, i), soma->n);
    ort_write_end_array(writer);
}
