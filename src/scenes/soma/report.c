#include "document/text.h"
#include "scenes/soma/soma.h"

static guint count_facts(const OrtScene *scene)
{
    return 2;
}

static void fill_fact(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtSoma *soma = scene->content;
    int cells = ort_figure_count(soma->target);

    row->title = g_strdup(index == 0 ? _("Dimensions") : _("Target"));
    if (index == 0)
        row->detail = g_strdup_printf("%d", soma->n);
    else if (cells == 0)
        row->detail = g_strdup(_("none"));
    else if (soma->solved)
        row->detail =
            g_strdup_printf(ngettext("%d cell, solved", "%d cells, solved", cells), cells);
    else
        row->detail = g_strdup_printf(ngettext("%d cell", "%d cells", cells), cells);
}

static guint count_pieces(const OrtScene *scene)
{
    return ort_soma_count(scene->content);
}

static void fill_piece(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtSoma *soma = scene->content;
    const OrtPiece *piece = ort_soma_piece(soma, (int)index);

    row->title = g_strdup_printf("%u %s", index + 1, piece->name);
    row->detail = ort_numbers_brief(piece->position.at, soma->n);
    row->address = g_strdup_printf("%u", index + 1);
    row->pick = index + 1;
    row->colour = piece->colours[TRUE];
    row->selected = piece->selected;
    row->warning = ort_soma_is_colliding(soma, (int)index);
}

static guint count_collisions(const OrtScene *scene)
{
    return ((OrtSoma *)scene->content)->collisions->len;
}

static char *name_cube(const OrtCollision *collision, int side)
{
    return ort_soma_label(collision->piece[side], collision->cell[side], 'A');
}

static void fill_collision(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtSoma *soma = scene->content;
    const OrtCollision *collision = &g_array_index(soma->collisions, OrtCollision, index);
    const OrtPiece *lower = ort_soma_piece(soma, collision->piece[0]);
    const OrtPiece *higher = ort_soma_piece(soma, collision->piece[1]);
    g_autofree char *first = name_cube(collision, 0);
    g_autofree char *second = name_cube(collision, 1);

    row->title = g_strdup_printf("%s (%s, %s)", higher->name, first, second);
    row->detail = g_strdup_printf(_("with %s"), lower->name);
    row->pick = ORT_SOMA_PICK_COLLISION + index;
    row->selected = lower->selected && higher->selected;
    row->warning = TRUE;
}

const OrtReportSection ort_soma_sections[] = {
    {"puzzle", N_("Puzzle"), NULL, count_facts, fill_fact},
    {"pieces", N_("Pieces"), N_("No pieces"), count_pieces, fill_piece},
    {"collisions", N_("Colliding cubes"), N_("None. Touching is not colliding."), count_collisions,
     fill_collision},
    {NULL},
};

void ort_soma_summarise(const OrtScene *scene, OrtWriter *writer)
{
    const OrtSoma *soma = scene->content;

    ort_write_int(writer, "dimensions", soma->n);
    ort_write_array(writer, "pieces");
    for (int i = 0; i < ort_soma_count(soma); i++) {
        const OrtPiece *piece = ort_soma_piece(soma, i);
        ort_write_object(writer, NULL);
        ort_write_string(writer, "name", piece->name);
        ort_write_matrix(writer, "rotation", piece->rotation, soma->n);
        ort_write_numbers(writer, "position", piece->position.at, soma->n);
        ort_write_boolean(writer, "selected", piece->selected);
        ort_write_end_object(writer, 0);
    }
    ort_write_end_array(writer);

    ort_write_array(writer, "intersections");
    for (guint i = 0; i < soma->collisions->len; i++) {
        ort_write_array(writer, NULL);
        for (int side = 0; side < 2; side++) {
            g_autofree char *name =
                name_cube(&g_array_index(soma->collisions, OrtCollision, i), side);
            ort_write_string(writer, NULL, name);
        }
        ort_write_end_array(writer);
    }
    ort_write_end_array(writer);
    ort_write_boolean(writer, "solved", soma->solved);
}

char *ort_soma_describe(const OrtScene *scene)
{
    const OrtSoma *soma = scene->content;
    GString *text = g_string_new(soma->solved ? _("Solved! ") : "");
    int first;
    int count = ort_soma_selection(soma, &first);

    if (count == 0)
        g_string_append(text, _("No piece is selected"));
    else if (count == 1)
        g_string_append_printf(text, _("Piece %d, %s"), first + 1,
                               ort_soma_piece(soma, first)->name);
    else
        g_string_append_printf(
            text, ngettext("%d piece is selected", "%d pieces are selected", count), count);
    return g_string_free(text, FALSE);
}
