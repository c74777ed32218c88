#include "kinds/hypercube/off-export.h"

#include <math.h>
#include <string.h>

#include "base/encoding.h"
#include "base/error.h"
#include "base/text.h"
#include "kinds/hypercube/model.h"
#include "kinds/hypercube/motion.h"
#include "kinds/hypercube/off-import.h"
#include "lib/geometry/off-read.h"
#include "lib/geometry/polytope-faces.h"

#define VERTICES_HEADING "# Vertices\n"
#define ELEMENTS_HEADING "# Elements of "

/* The ranks that a large built-in shape does not keep. */
static OrtPolytope *find_ranks(const OrtPolytope *polytope)
{
    g_autoptr(OrtPolytope) copy =
        ort_polytope_new(polytope->n, polytope->vertices, polytope->n_vertices);

    copy->facets = ort_lists_copy(polytope->facets);
    copy->around = ort_lists_copy(polytope->around);
    return ort_polytope_find_ranks(copy) ? g_steal_pointer(&copy) : NULL;
}

static void write_vertices(GString *text, OrtHypercube hypercube, const OrtObject *object)
{
    const OrtPolytope *polytope = object->shape->polytope;
    double point[ORT_MAX_DIMENSIONS];

    g_string_append(text, "\n" VERTICES_HEADING);
    for (int v = 0; v < polytope->n_vertices; v++) {
        ort_object_place(hypercube, object, ort_polytope_vertex(polytope, v), point);
        for (int k = 0; k < polytope->n; k++)
            g_string_append_printf(text, "%s%c", ort_number_exact(point[k] + 0.0).text,
                                   k + 1 < polytope->n ? ' ' : '\n');
    }
}

/* Of a facet or, in a shape that has none, of a face. */
static void write_colour(GString *text, const OrtObject *object, int index)
{
    OrtColour colour = object->shape->n_facets > 0 ? ort_object_get_style(object, index).colour
                                                   : object->shape->colours[index];

    g_string_append_printf(text, " %u %u %u", colour >> 24, colour >> 16 & 0xff,
                           colour >> 8 & 0xff);
}

static void write_rank(GString *text, const OrtObject *object, const OrtLists *elements,
                       gboolean coloured)
{
    const OrtShape *shape = object->shape;

    for (int i = 0, facet = 0; i < ort_lists_count(elements); i++, facet++) {
        OrtList element = ort_lists_get(elements, i);
        g_string_append_printf(text, "%d", element.count);
        for (int k = 0; k < element.count; k++)
            g_string_append_printf(text, " %d", element.at[k]);
        /* A halfspace that bounds nothing has a number, but is no element. */
        while (coloured && shape->family == ORT_HALFSPACES &&
               ort_lists_get(shape->polytope->facets, facet).count == 0)
            facet++;
        if (coloured)
            write_colour(text, object, facet);
        g_string_append_c(text, '\n');
    }
}

static GBytes *write_object(OrtHypercube hypercube, const OrtObject *object,
                            const OrtPolytope *polytope)
{
    GString *text = g_string_new(NULL);
    int n = polytope->n;
    int top = polytope->ranks[n - 1] ? n - 1 : 2;

    if (n == 3)
        g_string_append(text, "OFF\n");
    else
        g_string_append_printf(text, top > 2 ? "%dOFF\n" : "nOFF\n%d\n", n);
    g_string_append_printf(text, "%d %d %d", polytope->n_vertices,
                           ort_lists_count(polytope->ranks[2]),
                           ort_lists_count(polytope->ranks[1]));
    for (int rank = 3; rank <= top; rank++)
        g_string_append_printf(text, " %d", ort_lists_count(polytope->ranks[rank]));
    g_string_append_c(text, '\n');
    write_vertices(text, hypercube, object);
    for (int rank = 2; rank <= top; rank++) {
        g_string_append_printf(text, "\n" ELEMENTS_HEADING "%d dimensions\n", rank);
        write_rank(text, object, polytope->ranks[rank], rank == top);
    }
    return g_string_free_to_bytes(text);
}

static gboolean write_off(const OrtScene *scene, const char *stem, GPtrArray *files, GError **error)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);

    for (int i = 0; i < ort_hypercube_count(hypercube); i++) {
        const OrtObject *object = ort_hypercube_object(hypercube, i);
        const OrtPolytope *kept = object->shape->polytope;
        gboolean whole = kept && (kept->ranks[2] || object->shape->family == ORT_POLYTOPE);
        g_autoptr(OrtPolytope) found = kept && !whole ? find_ranks(kept) : NULL;
        g_autofree char *name = ort_hypercube_name(hypercube, i);

        if (object->shape->family == ORT_BALL)
            return ort_fail(error, _("%s is round, and OFF holds only polytopes"), name);
        if (!whole && !found)
            return ort_fail(error, _("%s has too many elements to list in OFF; the limit is %d"),
                            name, ORT_POLYTOPE_MAX_ELEMENTS);
        double centre[ORT_MAX_DIMENSIONS];
        ort_object_place(hypercube, object, object->shape->centre, centre);
        for (int k = 0; k < hypercube.model->n; k++)
            if (fabs(centre[k]) + object->size * object->shape->radius > ORT_MAX_MAGNITUDE)
                return ort_fail(error, _("%s may reach beyond %s, and could not be opened again"),
                                name, ort_number_exact(ORT_MAX_MAGNITUDE).text);
        g_ptr_array_add(files, write_object(hypercube, object, found ? found : kept));
    }
    return TRUE;
}

/* The old file's comments go to the top, since the lines that they stood by may be gone. */
static GBytes *merge_off(const OrtScene *scene, const OrtSource *old, int index, GError **error)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_autofree char *before = ort_text_decode(old->bytes);
    g_autoptr(GString) text = g_string_new(NULL);

    if (!ort_off_holds_only_a_shape(old->bytes)) {
        ort_refuse(error, _("It holds more than the shape, such as normals or an appearance, which "
                            "would be lost; choose another name"));
        return NULL;
    }
    if (!write_off(scene, "", files, error))
        return NULL;
    for (const char *at = before; (at = strchr(at, '#')); at += strcspn(at, "\n"))
        if (!g_str_has_prefix(at, VERTICES_HEADING) && !g_str_has_prefix(at, ELEMENTS_HEADING))
            g_string_append_c(g_string_append_len(text, at, (gssize)strcspn(at, "\n")), '\n');
    GBytes *shape = g_ptr_array_index(files, 0);
    g_string_append_len(text, g_bytes_get_data(shape, NULL), (gssize)g_bytes_get_size(shape));
    return ort_text_encode_like(text->str, old->bytes, error);
}

const OrtExporter ort_off_exporter = {.name = "off",
                                      .label = N_("OFF of Each Whole Shape"),
                                      .extension = ".off",
                                      .write = write_off,
                                      .numbers = TRUE,
                                      .importer = &ort_off_importer,
                                      .merge = merge_off};
