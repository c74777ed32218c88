#include "kinds/hypercube/shape-file.h"

#include <string.h>

#include "base/error.h"
#include "lib/geometry/operations.h"

/* Rows of `length` numbers each, end to end. */
static GArray *read_rows(OrtValue rows, int most, int length)
{
    GArray *numbers = g_array_new(FALSE, TRUE, sizeof(double));
    int count = ort_read_length(rows, 1, most);

    for (int i = 0; i < count && ort_read_ok(rows); i++) {
        OrtValue row = ort_element(&rows, i);
        g_array_set_size(numbers, numbers->len + length);
        ort_read_numbers(row, &g_array_index(numbers, double, (gsize)i *length), length);
    }
    return numbers;
}

/* Lists of indices below `limit`, or NULL if there are none. */
static OrtLists *read_lists(OrtValue value, int least, int limit)
{
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(int));
    int count = ort_read_length(value, 0, ORT_MAX_IMPORTED);
    OrtLists *lists = count > 0 ? ort_lists_new() : NULL;

    for (int i = 0; i < count; i++) {
        OrtValue list = ort_element(&value, i);
        g_array_set_size(items, ort_read_length(list, least, ORT_MAX_IMPORTED));
        if (items->len == 0)
            ort_read_expected(list, _("a list of indices"));
        for (int k = 0; k < (int)items->len; k++)
            g_array_index(items, int, k) = ort_read_int(ort_element(&list, k), 0, 0, limit - 1);
        ort_lists_add(lists, (int *)items->data, (int)items->len);
    }
    return lists;
}

static OrtShape *read_polytope(const OrtValue *object, int n)
{
    g_autoptr(GArray) vertices = read_rows(ort_required(object, "vertices"), ORT_MAX_IMPORTED, n);
    g_autoptr(OrtPolytope) polytope =
        ort_polytope_new(n, (double *)vertices->data, (int)vertices->len / n);
    OrtValue cells = ort_member(object, "cells");
    OrtValue colours = ort_member(object, "colours");
    g_autoptr(GError) error = NULL;

    polytope->ranks[2] = read_lists(ort_member(object, "faces"), 3, polytope->n_vertices);
    for (int i = 0; i < ort_read_length(cells, 0, n - 3); i++)
        polytope->ranks[3 + i] =
            read_lists(ort_element(&cells, i), 1, ort_lists_count(polytope->ranks[2 + i]));

    int count = ort_polytope_count_coloured(polytope);
    g_autofree OrtColour *given =
        ort_read_length(colours, count, count) > 0 ? g_new(OrtColour, count) : NULL;
    for (int i = 0; given && i < count; i++)
        given[i] = ort_read_colour(ort_element(&colours, i), ORT_BLACK) | 0xff;
    if (!ort_read_ok(*object))
        return NULL;
    OrtShape *shape =
        ort_shape_new_imported(g_steal_pointer(&polytope), g_steal_pointer(&given), &error);
    if (!shape)
        ort_read_refuse(cells, "%s", error->message);
    return shape;
}

static OrtShape *read_family(const OrtValue *object, OrtValue name, OrtFamily family, int n,
                             const OrtShape *last)
{
    gboolean has_sides = family == ORT_BOX || family == ORT_DUOPRISM;
    OrtValue given = family == ORT_HALFSPACES ? ort_required(object, "halfspaces")
                     : has_sides              ? ort_member(object, "sides")
                                              : name;
    g_autoptr(GArray) numbers = family == ORT_HALFSPACES
                                    ? read_rows(given, ORT_MAX_HALFSPACES, n + 1)
                                    : g_array_new(FALSE, TRUE, sizeof(double));
    g_autoptr(GError) error = NULL;

    if (has_sides && given.node) {
        g_array_set_size(numbers, family == ORT_BOX ? n : 2);
        ort_read_numbers(given, (double *)numbers->data, (int)numbers->len);
    }
    if (last && last->family == family && numbers->len > 0 &&
        last->n_numbers == (int)numbers->len &&
        memcmp((gconstpointer)last->numbers, numbers->data, sizeof(double) * numbers->len) == 0)
        return ort_shape_ref(last);
    OrtShape *shape = ort_read_ok(given) ? ort_shape_new(family, n, (double *)numbers->data,
                                                         (int)numbers->len, &error)
                                         : NULL;
    if (error)
        ort_read_refuse(given.node ? given : name, "%s", error->message);
    return shape;
}

static OrtShape *read_uniform(OrtValue diagram, int n, const OrtShape *last)
{
    const char *text = ort_read_string(diagram, "");
    g_autoptr(GError) error = NULL;
    g_autoptr(OrtShape) shape = last && last->diagram && g_str_equal(last->diagram->text, text)
                                    ? ort_shape_ref(last)
                                : ort_read_ok(diagram) ? ort_shape_new_uniform(text, &error)
                                                       : NULL;

    if (error)
        ort_read_refuse(diagram, "%s", error->message);
    else if (shape && shape->n != n)
        ort_read_refuse(diagram, _("It has %d nodes, where the scene’s dimensions need %d"),
                        shape->n, n);
    return shape && shape->n == n ? g_steal_pointer(&shape) : NULL;
}

typedef struct {
    OrtOperation operation;
    double amount;
} Operation;

/* Lowers `n` to that of the shape that they start from. */
static int read_operations(OrtValue list, Operation *steps, int *n)
{
    int count = ort_read_length(list, 0, ORT_MAX_OPERATIONS);

    for (int i = 0; i < count; i++) {
        OrtValue step = ort_element(&list, i);
        steps[i].operation =
            ort_read_choice(ort_required(&step, "make"), ORT_DUAL, ort_operation_names);
        steps[i].amount = ort_read_number(ort_member(&step, "amount"), 0, 0, 1);
        if (steps[i].operation != ORT_PRISM && steps[i].operation != ORT_PYRAMID)
            continue;
        if (*n == 3)
            ort_read_expected(
                list, _("fewer prisms and pyramids, which start from 3 dimensions or more"));
        *n = MAX(*n - 1, 3);
    }
    return count;
}

OrtShape *ort_shape_read(const OrtValue *object, int n, const OrtShape *last)
{
    OrtValue name = ort_member(object, "shape");
    OrtValue operations = ort_member(object, "operations");
    OrtFamily family = ort_read_choice(name, ORT_CUBE, ort_family_names);
    g_autoptr(GError) error = NULL;
    Operation steps[ORT_MAX_OPERATIONS];
    int first_n = n;
    int count = read_operations(operations, steps, &first_n);

    last = last && !last->base && last->n == first_n ? last : NULL;
    OrtShape *shape = family == ORT_POLYTOPE ? read_polytope(object, first_n)
                      : family == ORT_COXETER
                          ? read_uniform(ort_required(object, "diagram"), first_n, last)
                          : read_family(object, name, family, first_n, last);
    for (int i = 0; i < count && shape; i++) {
        g_autoptr(OrtShape) base = shape;
        shape = ort_read_ok(operations)
                    ? ort_shape_operate(base, steps[i].operation, steps[i].amount, &error)
                    : NULL;
    }
    if (error)
        ort_read_refuse(operations, "%s", error->message);
    return shape ? shape : ort_shape_new(ORT_CUBE, n, NULL, 0, NULL);
}

static void write_rows(OrtWriter *writer, const char *key, const double *numbers, int count,
                       int length)
{
    ort_write_array(writer, key);
    for (int i = 0; i < count; i++)
        ort_write_numbers(writer, NULL, &numbers[(gsize)i * length], length);
    ort_write_end_array(writer);
}

static void write_lists(OrtWriter *writer, const char *key, const OrtLists *lists)
{
    ort_write_array(writer, key);
    for (int i = 0; i < ort_lists_count(lists); i++)
        ort_write_ints(writer, NULL, ort_lists_get(lists, i).at, ort_lists_get(lists, i).count);
    ort_write_end_array(writer);
}

static void write_polytope(OrtWriter *writer, const OrtShape *shape)
{
    const OrtPolytope *polytope = shape->polytope;

    write_rows(writer, "vertices", polytope->vertices, polytope->n_vertices, shape->n);
    write_lists(writer, "faces", polytope->ranks[2]);
    ort_write_array(writer, "cells");
    for (int rank = 3; rank < shape->n && polytope->ranks[rank]; rank++)
        write_lists(writer, NULL, polytope->ranks[rank]);
    ort_write_end_array(writer);
    if (!shape->given_colours)
        return;
    ort_write_array(writer, "colours");
    for (int i = 0; i < ort_polytope_count_coloured(polytope); i++)
        ort_write_colour(writer, NULL, shape->colours[i]);
    ort_write_end_array(writer);
}

static void write_operations(OrtWriter *writer, const OrtShape *shape)
{
    if (shape->base->base)
        write_operations(writer, shape->base);
    ort_write_object(writer, NULL);
    ort_write_string(writer, "make", ort_operation_names[shape->operation]);
    if (shape->operation == ORT_TRUNCATION)
        ort_write_number(writer, "amount", shape->amount);
    ort_write_end_object(writer, 0);
}

void ort_shape_write(OrtWriter *writer, const OrtShape *shape)
{
    if (shape->base) {
        ort_shape_write(writer, ort_shape_root(shape));
        ort_write_array(writer, "operations");
        write_operations(writer, shape);
        ort_write_end_array(writer);
        return;
    }
    ort_write_string(writer, "shape", ort_family_names[shape->family]);
    if (shape->diagram)
        ort_write_string(writer, "diagram", shape->diagram->text);
    else if (shape->family == ORT_POLYTOPE)
        write_polytope(writer, shape);
    else if (shape->family == ORT_HALFSPACES)
        write_rows(writer, "halfspaces", shape->numbers, shape->n_facets, shape->n + 1);
    else if (shape->n_numbers > 0)
        ort_write_numbers(writer, "sides", shape->numbers, shape->n_numbers);
}
