#include <math.h>
#include <string.h>

#include "kinds/soma/findings.h"

const OrtSettingForm ort_soma_settings[ORT_SOMA_N_SETTINGS] = {
    [ORT_STEP_COARSE] = {"coarse", ORT_SETTING_NUMBER, 2, 0.001, 360},
    [ORT_STEP_FINE] = {"fine", ORT_SETTING_NUMBER, 0.5, 0.001, 360},
    [ORT_STEP_DEGREES] = {"degrees", ORT_SETTING_NUMBER, 90, 0.001, 360},
    [ORT_LABEL_FACES] = {"face_labels", ORT_SETTING_SWITCH},
    [ORT_LABEL_CUBES] = {"cube_labels", ORT_SETTING_SWITCH},
    [ORT_LAYERED] = {"layered", ORT_SETTING_SWITCH},
    [ORT_LAYER] = {"layer", ORT_SETTING_WHOLE, 0, -ORT_SOMA_MAX_COORDINATE,
                   ORT_SOMA_MAX_COORDINATE},
    [ORT_SLICED] = {"sliced", ORT_SETTING_SWITCH},
    [ORT_SLICE_4] = {"slice_4", ORT_SETTING_WHOLE, 0, -100, 100},
    [ORT_SLICE_5] = {"slice_5", ORT_SETTING_WHOLE, 0, -100, 100},
    [ORT_EXPLODE] = {"explode", ORT_SETTING_NUMBER, 0, 0, 3},
    [ORT_PRINT_CELL] = {"print_cell", ORT_SETTING_NUMBER, 15, 3, 1000},
    [ORT_PRINT_CLEARANCE] = {"print_clearance", ORT_SETTING_NUMBER, 0.2, 0.01, 2},
};

static void clear_piece(gpointer data)
{
    OrtPiece *piece = data;

    g_ref_string_release(piece->name);
    ort_figure_unref(piece->figure);
    ort_past_pose_unref(piece->history);
}

OrtSoma *ort_soma_new(int n)
{
    OrtSoma *soma = g_new0(OrtSoma, 1);

    soma->n = n;
    soma->target = ort_figure_new();
    soma->max_holes = ORT_SOMA_ANY_HOLES;
    soma->pieces = g_array_new(FALSE, TRUE, sizeof(OrtPiece));
    g_array_set_clear_func(soma->pieces, clear_piece);
    for (int i = 0; i < ORT_SOMA_N_SETTINGS; i++)
        soma->settings[i] = ort_soma_settings[i].fallback;
    soma->collisions = g_array_new(FALSE, FALSE, sizeof(OrtCollision));
    return soma;
}

gpointer ort_soma_copy(gconstpointer content)
{
    OrtSoma *copy = g_memdup2(content, sizeof(OrtSoma));

    copy->target = g_atomic_rc_box_acquire(copy->target);
    copy->palette = copy->palette ? g_atomic_rc_box_acquire(copy->palette) : NULL;
    copy->collisions = g_array_ref(copy->collisions);
    copy->findings = ort_findings_copy(&copy->findings);
    copy->pieces = g_array_copy(copy->pieces);
    g_array_set_clear_func(copy->pieces, clear_piece);
    for (int i = 0; i < ort_soma_count(copy); i++) {
        OrtPiece *piece = ort_soma_piece(copy, i);
        piece->name = g_ref_string_acquire(piece->name);
        piece->figure = g_atomic_rc_box_acquire(piece->figure);
        piece->history = ort_past_pose_ref(piece->history);
    }
    return copy;
}

void ort_soma_free(gpointer content)
{
    OrtSoma *soma = content;

    ort_figure_unref(soma->target);
    g_clear_pointer(&soma->palette, g_atomic_rc_box_release);
    ort_findings_clear(&soma->findings);
    g_array_unref(soma->pieces);
    g_array_unref(soma->collisions);
    g_free(soma);
}

OrtPiece *ort_soma_add_piece(OrtSoma *soma, const char *name)
{
    OrtColour colour = ort_colour_series(soma->pieces->len);
    OrtPiece piece = {g_ref_string_new(name), ort_figure_new(),
                      .colours = {ort_colour_with_alpha(colour, 0.78F), colour}};

    ort_rotation_identity(piece.rotation, soma->n);
    g_array_append_val(soma->pieces, piece);
    return ort_soma_piece(soma, ort_soma_count(soma) - 1);
}

void ort_piece_set_name(OrtPiece *piece, const char *name)
{
    g_ref_string_release(piece->name);
    piece->name = g_ref_string_new(name);
}

gboolean ort_soma_check_limits(const OrtSoma *soma, GError **error)
{
    int cells = 0;

    for (int i = 0; i < ort_soma_count(soma); i++)
        cells += ort_figure_count(ort_soma_piece(soma, i)->figure);
    if (ort_soma_count(soma) > ORT_SOMA_MAX_PIECES)
        return ort_fail(error, _("A scene has at most %d pieces"), ORT_SOMA_MAX_PIECES);
    if (MAX(cells, ort_figure_count(soma->target)) > ORT_SOMA_MAX_CELLS)
        return ort_fail(error, _("The target, and all the pieces together, have at most %d cells"),
                        ORT_SOMA_MAX_CELLS);
    return TRUE;
}

void ort_soma_keep_settings(OrtScene *restored, const OrtScene *present)
{
    OrtSoma *soma = restored->content;
    const OrtSoma *source = present->content;
    OrtFindings own = soma->findings;

    memcpy(soma->settings, source->settings, sizeof soma->settings);
    soma->tool = source->tool;
    for (int i = 0; i < ort_soma_count(soma); i++)
        ort_soma_piece(soma, i)->selected =
            i < ort_soma_count(source) && ort_soma_piece(source, i)->selected;
    soma->findings = ort_findings_copy(&source->findings);
    ort_findings_clear(&own);
    ort_findings_review(soma);
}

gboolean ort_piece_is_square(const OrtPiece *piece, int n)
{
    for (int i = 0; i < n * n; i++)
        if (fabs(piece->rotation[i] - round(piece->rotation[i])) > 1e-12)
            return FALSE;
    return TRUE;
}

void ort_piece_mirror(OrtPiece *piece)
{
    OrtFigure *mirrored = ort_figure_new();
    OrtExtent extent = ort_figure_extent(piece->figure);

    for (int c = 0; c < ort_figure_count(piece->figure); c++) {
        OrtCell cell = ort_figure_cell(piece->figure, c);
        cell.at[0] = extent.low.at[0] + extent.high.at[0] - cell.at[0];
        ort_figure_add(mirrored, cell, ort_figure_mark(piece->figure, c));
    }
    ort_figure_replace(&piece->figure, mirrored);
}

void ort_piece_take_pose(OrtPiece *piece, const OrtPiece *other)
{
    memcpy(piece->rotation, other->rotation, sizeof piece->rotation);
    piece->position = other->position;
}

gboolean ort_soma_colours_fit(const OrtSoma *soma, OrtMark piece, OrtMark target)
{
    return !piece.colour || !target.colour ||
           (soma->palette->allowed[piece.colour] >> target.colour & 1);
}

gboolean ort_soma_fills_enough(const OrtSoma *soma, int volume)
{
    return soma->max_holes == ORT_SOMA_ANY_HOLES ||
           ort_figure_count(soma->target) - volume <= soma->max_holes;
}

gboolean ort_soma_may_interlock(const OrtSoma *soma)
{
    OrtExtent extent = ort_figure_extent(soma->target);
    int thick_axes = 0;
    int largest = 0;

    for (int k = 0; k < soma->n; k++)
        thick_axes += extent.high.at[k] > extent.low.at[k];
    for (int i = 0; i < ort_soma_count(soma); i++)
        largest = MAX(largest, ort_figure_count(ort_soma_piece(soma, i)->figure));
    /* Pieces lift out of a flat target, and it takes five cubes to reach round both sides of one.
     */
    return thick_axes > 2 && largest > 4;
}

int ort_soma_cell_under(const OrtSoma *soma, const OrtPiece *piece, int cell)
{
    OrtCell at;
    int found = ort_piece_is_square(piece, soma->n) &&
                        ort_cell_at(ort_piece_centre(piece, soma->n, cell), &at)
                    ? ort_figure_find(soma->target, at)
                    : -1;

    return found >= 0 && ort_soma_colours_fit(soma, ort_figure_mark(piece->figure, cell),
                                              ort_figure_mark(soma->target, found))
               ? found
               : -1;
}

void ort_soma_select_only(OrtSoma *soma, int index)
{
    for (int i = 0; i < ort_soma_count(soma); i++)
        ort_soma_piece(soma, i)->selected = i == index;
}

OrtPiece *ort_soma_only_selected(const OrtSoma *soma, GError **error)
{
    int first;
    int count = ort_soma_selection(soma, &first);

    if (count == 0)
        ort_refuse(error, _("First select a piece"));
    else if (count > 1)
        ort_refuse(error,
                   ngettext("%d piece is selected, but this works on one piece at a time",
                            "%d pieces are selected, but this works on one piece at a time", count),
                   count);
    return count == 1 ? ort_soma_piece(soma, first) : NULL;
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
