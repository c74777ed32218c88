#include "kinds/soma/file.h"

#include "base/error.h"
#include "document/setting.h"
#include "kinds/soma/browsing.h"
#include "kinds/soma/session.h"
#include "kinds/soma/settings.h"
#include "lib/puzzle/library.h"

static const char *const colour_keys[] = {"colour", "selected_colour"};

static OrtCell read_cell(OrtValue value, int n)
{
    OrtCell cell = {0};

    for (int k = 0; k < ort_read_length(value, n, n); k++)
        cell.at[k] = ort_read_int(ort_element(&value, k), 0, -ORT_PUZZLE_MAX_COORDINATE,
                                  ORT_PUZZLE_MAX_COORDINATE);
    return cell;
}

/* `optional` is NULL for a piece. */
static void read_figure(OrtSoma soma, OrtValue cells, OrtValue colours, const OrtFigure *optional,
                        OrtFigure *figure)
{
    int count = ort_read_length(cells, optional ? 0 : 1, ORT_PUZZLE_MAX_CELLS);

    ort_read_length(colours, count, count);
    for (int i = 0; i < count; i++) {
        OrtCell cell = read_cell(ort_element(&cells, i), soma.model->n);
        OrtMark mark = {ort_read_int(ort_element(&colours, i), 0, 0,
                                     soma.model->palette ? soma.model->palette->count : 0),
                        optional && ort_figure_find(optional, cell) >= 0};

        if (!ort_figure_add(figure, cell, mark))
            ort_read_expected(ort_element(&cells, i), _("a new cell: it is listed twice"));
    }
}

static void read_target(const OrtValue *block, OrtSoma soma)
{
    OrtValue cells = ort_member(block, "may_stay_empty");
    g_autoptr(OrtFigure) optional = ort_figure_new();
    int count = ort_read_length(cells, 0, ORT_PUZZLE_MAX_CELLS);

    for (int i = 0; i < count; i++)
        ort_figure_add(optional, read_cell(ort_element(&cells, i), soma.model->n), (OrtMark){0});
    read_figure(soma, ort_member(block, "target"), ort_member(block, "target_colours"), optional,
                soma.model->target);
    for (int i = 0; i < count; i++)
        if (ort_figure_find(soma.model->target, read_cell(ort_element(&cells, i), soma.model->n)) <
            0)
            ort_read_expected(ort_element(&cells, i), _("a cell of the target"));
    soma.model->max_holes =
        ort_read_int(ort_member(block, "max_holes"), ORT_PUZZLE_ANY_HOLES, 0, ORT_PUZZLE_MAX_CELLS);
}

static void read_palette(OrtValue value, OrtSoma soma)
{
    OrtValue colours = ort_required(&value, "colours");
    OrtValue pairs = ort_member(&value, "allowed");
    OrtColourRules *palette = soma.model->palette = g_atomic_rc_box_new0(OrtColourRules);

    palette->count = ort_read_length(colours, 0, ORT_PUZZLE_MAX_COLOURS);
    for (int i = 0; i < palette->count; i++)
        palette->colours[i + 1] = ort_read_colour(ort_element(&colours, i), ORT_WHITE);
    for (int i = 0; i < ort_read_length(pairs, 0, ORT_PUZZLE_MAX_COLOURS * ORT_PUZZLE_MAX_COLOURS);
         i++) {
        OrtValue pair = ort_element(&pairs, i);
        ort_read_length(pair, 2, 2);
        int piece = ort_read_int(ort_element(&pair, 0), 0, 1, palette->count);
        palette->allowed[piece] |= (guint64)1
                                   << ort_read_int(ort_element(&pair, 1), 0, 1, palette->count);
    }
    soma.model->palette_extra = ort_read_rest(&value);
}

static void read_piece(OrtValue value, OrtSoma soma)
{
    OrtPiece *piece = ort_puzzle_add_piece(soma.model, "");

    read_figure(soma, ort_required(&value, "cells"), ort_member(&value, "cell_colours"), NULL,
                piece->figure);
    g_autofree char *default_name =
        ort_puzzle_default_name(piece->figure, ort_puzzle_count(soma.model) - 1);
    ort_piece_set_name(piece, ort_read_string(ort_member(&value, "name"), default_name));
    ort_read_pose(&value, soma.model->n, piece->rotation, piece->position.at);
    if (ort_read_boolean(ort_member(&value, "selected"), FALSE))
        soma.session->selected[soma.session->n_selected++] = piece->id;
    piece->pinned = ort_read_boolean(ort_member(&value, "pinned"), FALSE);
    piece->optional = ort_read_boolean(ort_member(&value, "optional"), FALSE);
    piece->group = ort_read_int(ort_member(&value, "group"), 0, 0, ORT_PUZZLE_MAX_GROUP);
    for (int i = 0; i < 2; i++)
        piece->colours[i] = ort_read_colour(ort_member(&value, colour_keys[i]), piece->colours[i]);
    piece->extra = ort_read_rest(&value);
}

static void read_pieces(OrtValue pieces, OrtSoma soma)
{
    for (int i = 0; i < ort_read_length(pieces, 0, ORT_PUZZLE_MAX_PIECES); i++) {
        g_autoptr(GError) error = NULL;
        read_piece(ort_element(&pieces, i), soma);
        if (!ort_puzzle_check_limits(soma.model, &error))
            ort_read_refuse(pieces, "%s", error->message);
    }
}

static void read_session(const OrtValue *block, OrtSomaSession *session)
{
    OrtValue steps = ort_member(block, "steps");

    ort_settings_read(ort_soma_step_settings, &steps, session);
    session->steps_extra = ort_read_rest(&steps);
    ort_settings_read(ort_soma_settings, block, session);
    ort_settings_read(ort_soma_browsing_settings, block, session);
}

void ort_soma_read(OrtScene *scene, const OrtValue *block)
{
    scene->model->own = ort_puzzle_new(ort_read_int(
        ort_member(block, "dimensions"), 3, ORT_PUZZLE_MIN_DIMENSIONS, ORT_PUZZLE_MAX_DIMENSIONS));
    OrtSoma soma = ort_soma_of(scene);
    OrtValue pieces = ort_member(block, "pieces");
    OrtValue palette = ort_member(block, "palette");

    if (palette.node)
        read_palette(palette, soma);
    read_target(block, soma);
    soma.model->mirrors = ort_read_boolean(ort_member(block, "mirrors"), FALSE);
    if (pieces.node)
        read_pieces(pieces, soma);
    else if (soma.model->n == 2)
        ort_read_refuse(pieces, _("A scene of 2 dimensions must list its pieces, because the Soma "
                                  "pieces are not all flat"));
    else
        ort_puzzle_use_set(soma.model, "soma", !ort_member(block, "target").node);
    read_session(block, soma.session);
}

static void write_cells(OrtWriter *writer, const char *key, const OrtFigure *figure, int n,
                        gboolean only_optional)
{
    ort_write_array(writer, key);
    for (int i = 0; i < ort_figure_count(figure); i++)
        if (!only_optional || ort_figure_mark(figure, i).optional)
            ort_write_ints(writer, NULL, ort_figure_cell(figure, i).at, n);
    ort_write_end_array(writer);
}

static void write_colours(OrtWriter *writer, const char *key, const OrtFigure *figure)
{
    ort_write_array(writer, key);
    for (int i = 0; i < ort_figure_count(figure); i++)
        ort_write_int(writer, NULL, ort_figure_mark(figure, i).colour);
    ort_write_end_array(writer);
}

static void write_palette(OrtWriter *writer, const OrtColourRules *palette, OrtExtra extra)
{
    ort_write_object(writer, "palette");
    ort_write_array(writer, "colours");
    for (int i = 1; i <= palette->count; i++)
        ort_write_colour(writer, NULL, palette->colours[i]);
    ort_write_end_array(writer);
    ort_write_array(writer, "allowed");
    for (int piece = 1; piece <= palette->count; piece++)
        for (int target = 1; target <= palette->count; target++)
            if (palette->allowed[piece] >> target & 1)
                ort_write_ints(writer, NULL, (int[]){piece, target}, 2);
    ort_write_end_array(writer);
    ort_write_end_object(writer, extra);
}

static void write_piece(OrtWriter *writer, OrtSoma soma, const OrtPiece *piece)
{
    ort_write_object(writer, NULL);
    ort_write_string(writer, "name", piece->name);
    write_cells(writer, "cells", piece->figure, soma.model->n, FALSE);
    if (soma.model->palette)
        write_colours(writer, "cell_colours", piece->figure);
    ort_write_pose(writer, soma.model->n, piece->rotation, piece->position.at);
    ort_write_boolean(writer, "selected", ort_soma_is_selected(soma, piece));
    ort_write_boolean(writer, "pinned", piece->pinned);
    ort_write_boolean(writer, "optional", piece->optional);
    if (piece->group)
        ort_write_int(writer, "group", piece->group);
    for (int i = 0; i < 2; i++)
        ort_write_colour(writer, colour_keys[i], piece->colours[i]);
    ort_write_end_object(writer, piece->extra);
}

void ort_soma_write(const OrtScene *scene, OrtWriter *writer)
{
    OrtSoma soma = ort_soma_of(scene);

    ort_write_int(writer, "dimensions", soma.model->n);
    ort_write_object(writer, "steps");
    ort_settings_write(ort_soma_step_settings, writer, soma.session);
    ort_write_end_object(writer, soma.session->steps_extra);
    ort_settings_write(ort_soma_settings, writer, soma.session);
    ort_settings_write(ort_soma_browsing_settings, writer, soma.session);
    if (soma.model->mirrors)
        ort_write_boolean(writer, "mirrors", TRUE);
    write_cells(writer, "target", soma.model->target, soma.model->n, FALSE);
    write_cells(writer, "may_stay_empty", soma.model->target, soma.model->n, TRUE);
    if (soma.model->max_holes != ORT_PUZZLE_ANY_HOLES)
        ort_write_int(writer, "max_holes", soma.model->max_holes);
    if (soma.model->palette) {
        write_palette(writer, soma.model->palette, soma.model->palette_extra);
        write_colours(writer, "target_colours", soma.model->target);
    }
    ort_write_array(writer, "pieces");
    for (int i = 0; i < ort_puzzle_count(soma.model); i++)
        write_piece(writer, soma, ort_puzzle_piece(soma.model, i));
    ort_write_end_array(writer);
}
