#include "kinds/soma/report.h"

#include "base/error.h"
#include "base/text.h"
#include "kinds/soma/browsing.h"
#include "kinds/soma/labels.h"
#include "kinds/soma/rules.h"
#include "kinds/soma/session.h"
#include "kinds/soma/words.h"
#include "lib/puzzle/balance.h"
#include "lib/puzzle/collisions.h"
#include "lib/puzzle/history.h"

static guint count_facts(const OrtScene *scene)
{
    const OrtOutlook *outlook = ort_soma_of(scene).derived->outlook;
    return 2 + (outlook && (outlook->reason || (outlook->complete && outlook->completions == 0)));
}

static char *describe_target(OrtSoma soma)
{
    g_autoptr(GHashTable) filled = g_hash_table_new(NULL, NULL);
    int cells = ort_figure_count(soma.model->target);

    for (int i = 0; i < ort_puzzle_count(soma.model); i++)
        for (int c = 0; c < ort_figure_count(ort_puzzle_piece(soma.model, i)->figure); c++)
            g_hash_table_add(filled, GINT_TO_POINTER(ort_puzzle_cell_under(
                                         soma.model, ort_puzzle_piece(soma.model, i), c)));
    g_hash_table_remove(filled, GINT_TO_POINTER(-1));
    return cells ? g_strdup_printf(ngettext("%u of %d cell filled", "%u of %d cells filled", cells),
                                   g_hash_table_size(filled), cells)
                 : g_strdup(_("none"));
}

static void fill_fact(const OrtScene *scene, guint index, OrtRow *row)
{
    OrtSoma soma = ort_soma_of(scene);
    const OrtOutlook *outlook = soma.derived->outlook;

    if (index == 0) {
        row->title = g_strdup(_("Target"));
        row->detail = soma.derived->shown ? g_strdup(_("shows a solution")) : describe_target(soma);
    } else if (index == 1) {
        row->title = g_strdup(_("Ways to finish"));
        row->detail = soma.derived->has_target_shape ? g_strdup(_("finished"))
                                                     : ort_outlook_describe(outlook);
        row->warning = !soma.derived->has_target_shape && outlook && outlook->complete &&
                       outlook->completions == 0;
    } else {
        row->title =
            g_strdup(outlook->reason ? outlook->reason
                                     : _("A dead end. Press Hint to see which piece to take out"));
    }
}

static guint count_results(const OrtScene *scene)
{
    const OrtSolutions *solutions = ort_soma_of(scene).derived->solutions;

    if (!solutions)
        return 0;
    return solutions->reason ? 1 : 2 + (ort_soma_of(scene).derived->disassemblies != NULL);
}

static void fill_coming_apart(const GArray *disassemblies, OrtRow *row)
{
    guint unknown = ort_disassemblies_count(disassemblies, ORT_NOT_KNOWN);

    row->title = g_strdup(_("Those that come apart"));
    row->detail = g_strdup_printf(unknown ? _("%u, and %u not known") : "%u",
                                  ort_disassemblies_count(disassemblies, ORT_COMES_APART), unknown);
}

static guint count_balance(const OrtScene *scene)
{
    return ort_soma_of(scene).derived->balance_known;
}

static void fill_balance(const OrtScene *scene, guint index, OrtRow *row)
{
    row->title = ort_soma_describe_balance(ort_soma_of(scene));
    row->warning = ort_soma_of(scene).derived->tipping != ORT_STANDS;
}

static void fill_result(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtSolutions *solutions = ort_soma_of(scene).derived->solutions;
    const OrtCounts *counts = &solutions->counts;

    row->warning = solutions->reason != NULL;
    if (solutions->reason) {
        row->title = g_strdup_printf(_("None. %s"), solutions->reason);
        return;
    }
    if (index == 2) {
        fill_coming_apart(ort_soma_of(scene).derived->disassemblies, row);
        return;
    }
    const char *distinct = ort_puzzle_may_interlock(ort_soma_of(scene).model)
                               ? _("Distinct assemblies")
                               : _("Distinct solutions");
    row->title = g_strdup(index == 0 ? distinct : _("With turned and mirrored ones"));
    if (index == 0 && counts->distinct > counts->kept->len)
        row->detail = g_strdup_printf(_("%.0f, of which %u can be shown"), (double)counts->distinct,
                                      counts->kept->len);
    else
        row->detail = g_strdup_printf("%" G_GUINT64_FORMAT,
                                      index == 0 ? counts->distinct : counts->placements);
}

static guint count_moves(const OrtScene *scene)
{
    const OrtPiece *piece = ort_soma_only_selected(ort_soma_of(scene), NULL);
    return piece ? piece->history->number : 0;
}

static void fill_move(const OrtScene *scene, guint index, OrtRow *row)
{
    OrtSoma soma = ort_soma_of(scene);
    const OrtPastPose *pose = ort_soma_only_selected(soma, NULL)->history;

    for (guint i = 0; i < index; i++)
        pose = pose->earlier;
    row->title = ort_past_pose_describe(pose, soma.model->n);
    row->detail = g_strdup_printf("%u", pose->number);
}

static guint count_pieces(const OrtScene *scene)
{
    return ort_puzzle_count(ort_soma_of(scene).model);
}

static void fill_piece(const OrtScene *scene, guint index, OrtRow *row)
{
    OrtSoma soma = ort_soma_of(scene);
    const OrtPiece *piece = ort_puzzle_piece(soma.model, (int)index);
    g_autofree char *group =
        piece->group ? g_strdup_printf(_(", group %d"), piece->group) : g_strdup("");

    row->title =
        g_strdup_printf("%u %s%s%s%s%s", index + 1, piece->name, piece->pinned ? _(", pinned") : "",
                        piece->optional ? _(", optional") : "", group,
                        ort_figure_count_parts(piece->figure) > 1 ? _(", ⚠ in parts") : "");
    row->detail = ort_numbers_brief(piece->position.at, soma.model->n);
    row->address = g_strdup_printf("%u", index + 1);
    row->pick = index + 1;
    row->colour = piece->colours[TRUE];
    row->selected = ort_soma_is_selected(soma, piece);
    row->warning = ort_collisions_blame(soma.derived->collisions, soma.model, (int)index);
}

static guint count_collisions(const OrtScene *scene)
{
    return ort_soma_of(scene).derived->collisions->len;
}

static char *name_cube(const OrtCollision *collision, int side)
{
    return ort_soma_label(collision->piece[side], collision->cell[side], 'A');
}

static void fill_collision(const OrtScene *scene, guint index, OrtRow *row)
{
    OrtSoma soma = ort_soma_of(scene);
    const OrtCollision *collision = &g_array_index(soma.derived->collisions, OrtCollision, index);
    int blamed = ort_collision_blame(collision, soma.model);
    const OrtPiece *moved = ort_puzzle_piece(soma.model, collision->piece[blamed]);
    const OrtPiece *struck = ort_puzzle_piece(soma.model, collision->piece[!blamed]);
    g_autofree char *first = name_cube(collision, 0);
    g_autofree char *second = name_cube(collision, 1);

    row->title = g_strdup_printf("%s (%s, %s)", moved->name, first, second);
    row->detail = g_strdup_printf(_("with %s"), struck->name);
    row->pick = ORT_SOMA_PICK_COLLISION + index;
    row->selected = ort_soma_is_selected(soma, moved) && ort_soma_is_selected(soma, struck);
    row->warning = TRUE;
}

const OrtReportSection ort_soma_sections[] = {
    {.id = "puzzle", .title = N_("Puzzle"), .count = count_facts, .fill = fill_fact},
    {.id = "solutions",
     .title = N_("Solutions"),
     .empty = N_("Press Solve to list them"),
     .count = count_results,
     .fill = fill_result},
    {.id = "balance", .title = N_("On a table"), .count = count_balance, .fill = fill_balance},
    {.id = "levels",
     .title = N_("Levels"),
     .count = ort_soma_count_levels,
     .fill = ort_soma_fill_level,
     .current = ort_soma_find_level},
    {.id = "colours",
     .title = N_("Colour rules"),
     .count = ort_soma_count_rule_colours,
     .fill = ort_soma_fill_rule_colour},
    {.id = "history", .title = N_("This piece’s moves"), .count = count_moves, .fill = fill_move},
    {.id = "pieces",
     .title = N_("Pieces"),
     .empty = N_("No pieces"),
     .count = count_pieces,
     .fill = fill_piece},
    {.id = "collisions",
     .title = N_("Colliding cubes"),
     .empty = N_("None. Touching is not colliding."),
     .count = count_collisions,
     .fill = fill_collision},
    {NULL},
};

void ort_soma_summarise(const OrtScene *scene, OrtWriter *writer)
{
    OrtSoma soma = ort_soma_of(scene);

    ort_write_int(writer, "dimensions", soma.model->n);
    ort_write_array(writer, "pieces");
    for (int i = 0; i < ort_puzzle_count(soma.model); i++) {
        const OrtPiece *piece = ort_puzzle_piece(soma.model, i);
        ort_write_object(writer, NULL);
        ort_write_string(writer, "name", piece->name);
        ort_write_matrix(writer, "rotation", piece->rotation, soma.model->n);
        ort_write_numbers(writer, "position", piece->position.at, soma.model->n);
        ort_write_boolean(writer, "selected", ort_soma_is_selected(soma, piece));
        ort_write_end_object(writer, 0);
    }
    ort_write_end_array(writer);

    ort_write_array(writer, "intersections");
    for (guint i = 0; i < soma.derived->collisions->len; i++) {
        ort_write_array(writer, NULL);
        for (int side = 0; side < 2; side++) {
            g_autofree char *name =
                name_cube(&g_array_index(soma.derived->collisions, OrtCollision, i), side);
            ort_write_string(writer, NULL, name);
        }
        ort_write_end_array(writer);
    }
    ort_write_end_array(writer);
    ort_write_boolean(writer, "solved", soma.derived->solved);
    ort_write_boolean(writer, "built", soma.derived->has_target_shape);
    g_autoptr(OrtAssembly) assembly =
        soma.derived->solved ? ort_assembly_of_poses(soma.model, TRUE) : NULL;
    if (assembly)
        ort_write_boolean(writer, "stands",
                          ort_assembly_find_tipping(assembly, NULL) == ORT_STANDS);
    else
        ort_write_string(writer, "stands", NULL);
}
