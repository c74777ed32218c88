#include "app/panels/lines.h"

struct _OrtLines {
    GObject parent_instance;
    guint count;
    GPtrArray *items;
    OrtLineFunc show;
    gpointer owner;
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

static void ort_lines_finalize(GObject *object)
{
    g_ptr_array_unref(ORT_LINES(object)->items);
    G_OBJECT_CLASS(ort_lines_parent_class)->finalize(object);
}

static void ort_lines_class_init(OrtLinesClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ort_lines_finalize;
}

static void ort_lines_init(OrtLines *self)
{
    self->items = g_ptr_array_new();
}

static void on_bind(OrtLines *self, GtkListItem *item)
{
    g_ptr_array_add(self->items, item);
    self->show(self->owner, item);
}

static void on_unbind(OrtLines *self, GtkListItem *item)
{
    g_ptr_array_remove_fast(self->items, item);
}

OrtLines *ort_lines_attach(GtkWidget *view, OrtLineFunc setup, OrtLineFunc show, gpointer owner)
{
    OrtLines *self = g_object_new(ORT_TYPE_LINES, NULL);
    /* The items stay selectable, though nothing is selected, or Tab would pass them by. */
    g_autoptr(GtkNoSelection) model = gtk_no_selection_new(G_LIST_MODEL(self));
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

    self->show = show;
    self->owner = owner;
    g_signal_connect_object(factory, "setup", G_CALLBACK(setup), owner, G_CONNECT_SWAPPED);
    g_signal_connect_object(factory, "bind", G_CALLBACK(on_bind), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(factory, "unbind", G_CALLBACK(on_unbind), self, G_CONNECT_SWAPPED);
    g_object_set(view, "model", model, "factory", factory, NULL);
    g_object_unref(factory);
    return self;
}

void ort_lines_update(OrtLines *self, guint count)
{
    guint old = self->count;
    guint kept = MIN(old, count);

    self->count = count;
    if (count != old)
        g_list_model_items_changed(G_LIST_MODEL(self), kept, old - kept, count - kept);
    for (guint i = 0; i < self->items->len; i++)
        self->show(self->owner, g_ptr_array_index(self->items, i));
}

const GPtrArray *ort_lines_get_items(const OrtLines *self)
{
    return self->items;
}
