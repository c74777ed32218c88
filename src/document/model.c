#include "document/model.h"

#include <string.h>

OrtModel *ort_model_new(const OrtKind *kind, gpointer own)
{
    OrtModel *model = g_atomic_rc_box_new(OrtModel);

    *model = (OrtModel){kind, own, .extras = g_ptr_array_new(), .origins = g_ptr_array_new()};
    return model;
}

OrtModel *ort_model_copy(const OrtModel *model)
{
    OrtModel *copy = g_atomic_rc_box_new(OrtModel);

    *copy = *model;
    copy->own = model->kind->model.copy(model->own);
    copy->note = model->note ? g_ref_string_acquire(model->note) : NULL;
    g_ptr_array_ref(copy->extras);
    g_ptr_array_ref(copy->origins);
    return copy;
}

OrtModel *ort_model_ref(OrtModel *model)
{
    return g_atomic_rc_box_acquire(model);
}

static void clear_model(gpointer data)
{
    OrtModel *model = data;

    model->kind->model.free(model->own);
    ort_model_set_note(model, NULL);
    g_ptr_array_unref(model->extras);
    g_ptr_array_unref(model->origins);
}

void ort_model_unref(OrtModel *model)
{
    g_atomic_rc_box_release_full(model, clear_model);
}

gboolean ort_model_equal(const OrtModel *a, const OrtModel *b)
{
    return a == b ||
           (g_strcmp0(a->note, b->note) == 0 && ort_lighting_equal(&a->lighting, &b->lighting) &&
            a->kind->model.equal(a->own, b->own));
}

gsize ort_model_weigh(const OrtModel *model, const OrtModel *other)
{
    return sizeof *model + (model->note && model->note != other->note ? strlen(model->note) : 0) +
           model->kind->model.weigh(model->own, other->own);
}

void ort_model_set_note(OrtModel *model, const char *note)
{
    g_clear_pointer(&model->note, g_ref_string_release);
    model->note = note && *note ? g_ref_string_new(note) : NULL;
}
