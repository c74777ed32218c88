#include "kinds/hypercube/off-import.h"

#include "kinds/hypercube/model.h"
#include "lib/geometry/off-read.h"

static gpointer load(const OrtSource *source, int index, GPtrArray *warnings, GError **error)
{
    g_autofree char *name = ort_name_stem(source->name, ".off");
    OrtShape *shape = ort_off_read(source->bytes, warnings, error);

    if (!shape)
        return NULL;
    OrtHypercubeModel *model = ort_hypercube_model_new(shape->n);
    ort_object_set_name(ort_hypercube_add_object(model, shape), name);
    return model;
}

static gboolean choose_views(OrtScene *scene, const OrtSource *source, GPtrArray *warnings,
                             GError **error)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    const OrtShape *shape = ort_hypercube_object(hypercube, 0)->shape;

    for (int i = 0; i < ORT_N_CAMERAS; i++)
        if (!ort_shape_has_section(shape) || (i > 0 && shape->n > 3))
            hypercube.session->views[i] = ORT_VIEW_PROJECTION;
    return TRUE;
}

const OrtImporter ort_off_importer = {
    .suffix = "off", .sniff = ort_off_sniff, .load = load, .open = choose_views};
