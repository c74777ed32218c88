#include "kinds/hypercube/gallery.h"

#include <math.h>

#include "base/text.h"
#include "document/scene-json.h"
#include "kinds/hypercube/kind.h"
#include "kinds/hypercube/model.h"
#include "lib/geometry/catalogue.h"

/* Of the radius. A section through the very centre would often run along elements. */
#define DEPTH 0.23

void ort_hypercube_exhibit(OrtHypercubeModel *model, OrtObject *object)
{
    const OrtShape *shape = object->shape;

    object->colouring = ORT_BY_TYPE;
    if (ort_lists_count(ort_object_get_groups(object)->facets) == 1)
        object->colouring = shape->n > 3 ? ORT_BY_LAYER : ORT_COLOUR_EACH;
    for (int axis = 3; axis < shape->n; axis++)
        model->slice[axis] = object->position[axis];
    if (shape->n == 4)
        model->slice[3] += round(100 * DEPTH * shape->radius) / 100 * object->size;
}

/* Up to four dimensions the picture is a section, and above that the Coxeter plane. */
static OrtScene *stage(int index)
{
    OrtShape *shape = ort_shape_new_uniform(ort_catalogue_get(index)->diagram, NULL);
    OrtHypercubeModel *model = ort_hypercube_model_new(shape->n);

    ort_hypercube_exhibit(model, ort_hypercube_add_object(model, shape));
    OrtScene *scene = ort_scene_begin(&ort_hypercube_kind, model);
    ort_hypercube_of(scene).session->views[0] = shape->n > 4 ? ORT_VIEW_COXETER : ORT_VIEW_SECTION;
    ort_scene_set_stage(scene);
    return scene;
}

gboolean ort_hypercube_gallery(int index, OrtExhibit *exhibit)
{
    const OrtCatalogueEntry *entry = ort_catalogue_get(index);

    if (entry)
        *exhibit = (OrtExhibit){ort_text_capitalise(entry->name),
                                g_strdup_printf("%s · %s", entry->family, entry->diagram),
                                g_strconcat("exhibit=", entry->diagram, NULL), .stage = stage};
    return entry != NULL;
}
