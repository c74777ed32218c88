#include "app/panels/lines.h"

struct _OrtLines {
    GObject parent_instance;
    guint count;
};

static GType get_item_type(GListModel *model)
{
    return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model)
{
    return ORT_LINES(model)->count;
}

static gpointer get_item(GListModel *model, guint position)
{
    return position < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void list_model_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(OrtLines, ort_lines, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void ort_lines_class_init(OrtLinesClass *class)
{
}

static void ort_lines_init(OrtLines *self)
{
}

void ort_lines_set_count(OrtLines *self, guint count)
{
    guint old = self->count;
    guint kept = MIN(old, count);

    self->count = count;
    if (count != old)
        g_list_model_items_changed(G_LIST_MODEL(self), kept, old - kept, count - kept);
}
