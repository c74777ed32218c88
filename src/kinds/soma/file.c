#include "kinds/soma/soma.h"

static const char *const colour_keys[] = {"colour", "selected_colour"};

static OrtCell read_cell(OrtValue value, int n)
{
    OrtCell cell = {0};

    for (int k = 0; k < ort_read_length(value, n, n); k++)
        cell.at[k] = ort_read_int(ort_element(&value, k), 0, -ORT_SOMA_MAX_COORDINATE,
                                  ORT_SOMA_MAX_COORDINATE);
    return cell;
}

/* `optional` is NULL for a piece. */
static void read_figure(const OrtSoma *soma, OrtValue cells, OrtValue colours,
                        const OrtFigure *optional, OrtFigure *figure)
{
    int count = ort_read_length(cells, optional ? 0 : 1, ORT_SOMA_MAX_CELLS);

    ort_read_length(colours, count, count);
    for (int i = 0; i < count; i++) {
        OrtCell cell = read_cell(ort_element(&cells, i), soma->n);
        OrtMark mark = {
            ort_read_int(ort_element(&colours, i), 0, 0, soma->palette ? soma->palette->count : 0),
            optional && ort_figure_find(optional, cell) >= 0};

        if (!ort_figure_add(figure, cell, mark))
            ort_read_expected(ort_element(&cells, i), _("a new cell: it is listed twice"));
    }
}

static void read_target(const OrtValue *block, OrtSoma *soma)
{
    OrtValue cells = ort_member(block, "may_stay_empty");
    OrtFigure *optional = ort_figure_new();
    int count = ort_read_length(cells, 0, ORT_SOMA_MAX_CELLS);

    for (int i = 0; i < count; i++)
        ort_figure_add(optional, read_cell(ort_element(&cells, i), soma->n), (OrtMark){0});
    read_figure(soma, ort_member(block, "target"), ort_member(block, "target_colours"), optional,
                soma->target);
    for (int i = 0; i < count; i++)
        if (ort_figure_find(soma->target, read_cell(ort_element(&cells, i), soma->n)) < 0)
            ort_read_expected(ort_element(&cells, i), _("a cell of the target"));
    ort_figure_unref(optional);
    soma->max_holes =
        ort_read_int(ort_member(block, "max_holes"), ORT_SOMA_ANY_HOLES, 0, ORT_SOMA_MAX_CELLS);
}

static void read_palette(OrtValue value, OrtSoma *soma)
{
    OrtValue colours = ort_required(&value, "colours");
    OrtValue pairs = ort_member(&value, "allowed");
    OrtPalette *palette = soma->palette = g_atomic_rc_box_new0(OrtPalette);

    palette->count = ort_read_length(colours, 0, ORT_SOMA_MAX_COLOURS);
    for (int i = 0; i < palette->count; i++)
        palette->colours[i + 1] = ort_read_colour(ort_element(&colours, i), ORT_WHITE);
    for (int i = 0; i < ort_read_length(pairs, 0, ORT_SOMA_MAX_COLOURS * ORT_SOMA_MAX_COLOURS);
         i++) {
        OrtValue pair = ort_element(&pairs, i);
        ort_read_length(pair, 2, 2);
        int piece = ort_read_int(ort_element(&pair, 0), 0, 1, palette->count);
        palette->allowed[piece] |= (guint64)1
                                   << ort_read_int(ort_element(&pair, 1), 0, 1, palette->count);
    }
    soma->palette_extra = ort_read_rest(&value);
}

static void read_piece(OrtValue value, OrtSoma *soma)
{
    OrtPiece *piece = ort_soma_add_piece(soma, "");

    read_figure(soma, ort_required(&value, "cells"), ort_member(&value, "cell_colours"), NULL,
                piece->figure);
    g_autofree char *default_name = ort_soma_default_name(piece->figure, ort_soma_count(soma) - 1);
    ort_piece_set_name(piece, ort_read_string(ort_member(&value, "name"), default_name));
    ort_read_pose(&value, soma->n, piece->rotation, piece->position.at);
    piece->selected = ort_read_boolean(ort_member(&value, "selected"), FALSE);
    piece->pinned = ort_read_boolean(ort_member(&value, "pinned"), FALSE);
    piece->optional = ort_read_boolean(ort_member(&value, "optional"), FALSE);
    for (int i = 0; i < 2; i++)
        piece->colours[i] = ort_read_colour(ort_member(&value, colour_keys[i]), piece->colours[i]);
    piece->extra = ort_read_rest(&value);
}

static void read_pieces(OrtValue pieces, OrtSoma *soma)
{
    for (int i = 0; i < ort_read_length(pieces, 0, ORT_SOMA_MAX_PIECES); i++) {
        g_autoptr(GError) error = NULL;
        read_piece(ort_element(&pieces, i), soma);
        if (!ort_soma_check_limits(soma, &error))
            ort_read_refuse(pieces, "%s", error->message);
    }
}

static void read_settings(const OrtValue *block, OrtSoma *soma)
{
    OrtValue steps = ort_member(block, "steps");

    for (int i = 0; i < ORT_SOMA_N_SETTINGS; i++) {
        const OrtSettingForm *form = &ort_soma_settings[i];
        OrtValue value = ort_member(i <= ORT_STEP_DEGREES ? &steps : block, form->key);
        if (form->type == ORT_SETTING_SWITCH)
            soma->settings[i] = ort_read_boolean(value, FALSE);
        else if (form->type == ORT_SETTING_WHOLE)
            soma->settings[i] =
                ort_read_int(value, (int)form->fallback, (int)form->least, (int)form->most);
        else
            soma->settings[i] = ort_read_number(value, form->fallback, form->least, form->most);
    }
    soma->steps_extra = ort_read_rest(&steps);
    soma->tool = ort_read_choice(ort_member(block, "tool"), ORT_TOOL_PLAY, ort_soma_tools);
}

gpointer ort_soma_read(const OrtValue *block)
{
    OrtSoma *soma = ort_soma_new(ort_read_int(ort_member(block, "dimensions"), 3,
                                              ORT_SOMA_MIN_DIMENSIONS, ORT_SOMA_MAX_DIMENSIONS));
    OrtValue pieces = ort_member(block, "pieces");
    OrtValue palette = ort_member(block, "palette");

    if (palette.node)
        read_palette(palette, soma);
    read_target(block, soma);
    if (pieces.node)
        read_pieces(pieces, soma);
    else if (soma->n == 2)
        ort_read_refuse(pieces, _("A scene of 2 dimensions must list its pieces, because the Soma "
                                  "pieces are not all flat"));
    else
        ort_soma_use_set(soma, "soma", !ort_member(block, "target").node);
    read_settings(block, soma);
    return soma;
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

static void write_palette(OrtWriter *writer, const OrtPalette *palette, OrtExtra extra)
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

static void write_piece(OrtWriter *writer, const OrtSoma *soma, const OrtPiece *piece)
{
    ort_write_object(writer, NULL);
    ort_write_string(writer, "name", piece->name);
    write_cells(writer, "cells", piece->figure, soma->n, FALSE);
    if (soma->palette)
        write_colours(writer, "cell_colours", piece->figure);
    ort_write_pose(writer, soma->n, piece->rotation, piece->position.at);
    ort_write_boolean(writer, "selected", piece->selected);
    ort_write_boolean(writer, "pinned", piece->pinned);
    ort_write_boolean(writer, "optional", piece->optional);
    for (int i = 0; i < 2; i++)
        ort_write_colour(writer, colour_keys[i], piece->colours[i]);
    ort_write_end_object(writer, piece->extra);
}

void ort_soma_write(const OrtScene *scene, OrtWriter *writer)
{
    const OrtSoma *soma = scene->content;

    ort_write_int(writer, "dimensions", soma->n);
    ort_write_object(writer, "steps");
    for (int i = 0; i < ORT_SOMA_N_SETTINGS; i++) {
        if (ort_soma_settings[i].type == ORT_SETTING_SWITCH)
            ort_write_boolean(writer, ort_soma_settings[i].key, soma->settings[i] != 0);
        else
            ort_write_number(writer, ort_soma_settings[i].key, soma->settings[i]);
        if (i == ORT_STEP_DEGREES)
            ort_write_end_object(writer, soma->steps_extra);
    }
    ort_write_string(writer, "tool", ort_soma_tools[soma->tool]);
    write_cells(writer, "target", soma->target, soma->n, FALSE);
    write_cells(writer, "may_stay_empty", soma->target, soma->n, TRUE);
    if (soma->max_holes != ORT_SOMA_ANY_HOLES)
        ort_write_int(writer, "max_holes", soma->max_holes);
    if (soma->palette) {
        write_palette(writer, soma->palette, soma->palette_extra);
        write_colours(writer, "target_colours", soma->target);
    }
    ort_write_array(writer, "pieces");
    for (int i = 0; i < ort_soma_count(soma); i++)
        write_piece(writer, soma, ort_soma_piece(soma, i));
    ort_write_end_array(writer);
}
