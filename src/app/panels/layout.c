#include "app/panels/layout.h"

/* For each edge its size and frames, each frame with its size, its tabs and the raised one; and
 * then the hidden panels. */
#define FRAME_TYPE "(iass)"
#define EDGE_TYPE "(ia" FRAME_TYPE ")"

/* A panel that a stored layout does not know becomes a tab beside this one. */
#define HOST_OF_EXTRAS "pieces"
#define SMALLEST_EDGE 120

const char *const ort_edge_names[ORT_N_EDGES] = {"start", "end", "top", "bottom"};
static const char *const size_properties[ORT_N_EDGES] = {"start-width", "end-width", "top-height",
                                                         "bottom-height"};
static const PanelArea areas[ORT_N_EDGES] = {PANEL_AREA_START, PANEL_AREA_END, PANEL_AREA_TOP,
                                             PANEL_AREA_BOTTOM};

PanelWidget *ort_layout_find(const OrtLayout *layout, const char *id)
{
    for (guint i = 0; i < layout->panels->len; i++)
        if (g_str_equal(panel_widget_get_id(g_ptr_array_index(layout->panels, i)), id))
            return g_ptr_array_index(layout->panels, i);
    return NULL;
}

PanelFrame *ort_layout_frame_of(PanelWidget *panel)
{
    return PANEL_FRAME(gtk_widget_get_ancestor(GTK_WIDGET(panel), PANEL_TYPE_FRAME));
}

int ort_layout_edge_of(const OrtLayout *layout, PanelWidget *panel)
{
    for (int edge = 0; edge < ORT_N_EDGES; edge++)
        if (gtk_widget_is_ancestor(GTK_WIDGET(panel), GTK_WIDGET(layout->edges[edge])))
            return edge;
    return -1;
}

static PanelFrame *nth_frame(const OrtLayout *layout, int edge, guint index)
{
    return PANEL_FRAME(panel_paned_get_nth_child(layout->edges[edge], index));
}

/* libpanel's containers pass on the focus that they are given, so Tab would skip most of a panel,
 * and Shift+Tab would never leave one. A box just goes through its children. */
static void mend_tab_order(void)
{
    static const char *const types[] = {"PanelWidget",  "PanelFrame", "PanelFrameSwitcher",
                                        "PanelResizer", "PanelPaned", "PanelDockChild"};
    const GtkWidgetClass *box = g_type_class_peek(GTK_TYPE_BOX);

    for (gsize i = 0; i < G_N_ELEMENTS(types); i++) {
        GType type = g_type_from_name(types[i]);
        GtkWidgetClass *class = type ? g_type_class_peek(type) : NULL;
        if (class)
            class->focus = box->focus;
    }
}

static PanelFrame *append_frame(OrtLayout *layout, int edge)
{
    GtkWidget *frame = panel_frame_new();

    panel_paned_append(layout->edges[edge], frame);
    mend_tab_order();
    return PANEL_FRAME(frame);
}

void ort_layout_put(PanelWidget *panel, PanelFrame *frame)
{
    if (ort_layout_frame_of(panel))
        panel_frame_remove(ort_layout_frame_of(panel), panel);
    if (frame) {
        panel_frame_add(frame, panel);
        panel_frame_set_visible_child(frame, panel);
    }
}

void ort_layout_move(OrtLayout *layout, PanelWidget *panel, int edge)
{
    ort_layout_put(panel, append_frame(layout, edge));
    /* Old sizes could leave the newcomer no room. */
    for (guint i = 0; i < panel_paned_get_n_children(layout->edges[edge]); i++)
        panel_frame_set_requested_size(nth_frame(layout, edge, i), -1);
}

void ort_layout_resize(OrtLayout *layout, PanelWidget *panel, int change)
{
    int edge = ort_layout_edge_of(layout, panel);
    int size;

    if (edge < 0)
        return;
    g_object_get(layout->dock, size_properties[edge], &size, NULL);
    g_object_set(layout->dock, size_properties[edge], MAX(size + change, SMALLEST_EDGE), NULL);
}

static void deny_if_outside(GtkGesture *drag, GdkEventSequence *sequence, GtkWidget *header)
{
    double x, y;

    if (gtk_gesture_get_point(drag, sequence, &x, &y) &&
        !gtk_widget_pick(header, x, y, GTK_PICK_DEFAULT))
        gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_DENIED);
}

/* libpanel takes it for granted that a drag of its tabs starts on one of them. */
static void guard_tabs(PanelFrame *frame)
{
    GtkWidget *header = GTK_WIDGET(panel_frame_get_header(frame));

    if (!header)
        return;
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(header);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        g_signal_handlers_disconnect_by_func(controller, deny_if_outside, header);
        if (GTK_IS_DRAG_SOURCE(controller))
            g_signal_connect(controller, "begin", G_CALLBACK(deny_if_outside), header);
    }
}

void ort_layout_tidy(OrtLayout *layout, gboolean all)
{
    for (int edge = 0; edge < ORT_N_EDGES; edge++) {
        PanelPaned *paned = layout->edges[edge];

        /* An empty edge keeps one frame, to be dropped on. */
        for (guint i = panel_paned_get_n_children(paned); i-- > 0;) {
            PanelFrame *frame = nth_frame(layout, edge, i);
            if (panel_frame_get_empty(frame) && panel_paned_get_n_children(paned) > 1)
                panel_paned_remove(paned, GTK_WIDGET(frame));
        }
        if (panel_paned_get_n_children(paned) == 0)
            append_frame(layout, edge);
        for (guint i = 0, count = panel_paned_get_n_children(paned); i < count; i++) {
            /* A frame with a size keeps it, and the last takes what is left. Tabs are on top. */
            PanelFrame *frame = nth_frame(layout, edge, i);
            gboolean expands = i + 1 == count || panel_frame_get_requested_size(frame) <= 0;
            guard_tabs(frame);
            g_object_set(frame, "orientation", GTK_ORIENTATION_VERTICAL,
                         edge < ORT_EDGE_TOP ? "vexpand" : "hexpand", expands, NULL);
        }
        panel_dock_set_reveal_area(layout->dock, areas[edge],
                                   !layout->presenting && (all || panel_dock_get_can_reveal_area(
                                                                      layout->dock, areas[edge])));
    }
}

static GVariant *serialise_frame(PanelFrame *frame)
{
    g_autoptr(GPtrArray) ids = g_ptr_array_new();

    for (guint i = 0; i < panel_frame_get_n_pages(frame); i++)
        g_ptr_array_add(ids, (gpointer)panel_widget_get_id(panel_frame_get_page(frame, i)));
    g_ptr_array_add(ids, NULL);
    return g_variant_new("(i^ass)", panel_frame_get_requested_size(frame), ids->pdata,
                         panel_widget_get_id(panel_frame_get_visible_child(frame)));
}

GVariant *ort_layout_serialise(const OrtLayout *layout)
{
    GVariantBuilder edges, hidden;

    g_variant_builder_init(&edges, G_VARIANT_TYPE("a{s" EDGE_TYPE "}"));
    for (int edge = 0; edge < ORT_N_EDGES; edge++) {
        GVariantBuilder frames;
        int size;

        g_variant_builder_init(&frames, G_VARIANT_TYPE("a" FRAME_TYPE));
        for (guint i = 0; i < panel_paned_get_n_children(layout->edges[edge]); i++)
            if (!panel_frame_get_empty(nth_frame(layout, edge, i)))
                g_variant_builder_add_value(&frames, serialise_frame(nth_frame(layout, edge, i)));
        g_object_get(layout->dock, size_properties[edge], &size, NULL);
        g_variant_builder_add(&edges, "{s" EDGE_TYPE "}", ort_edge_names[edge], size, &frames);
    }
    g_variant_builder_init(&hidden, G_VARIANT_TYPE_STRING_ARRAY);
    for (guint i = 0; i < layout->panels->len; i++)
        if (!ort_layout_frame_of(g_ptr_array_index(layout->panels, i)))
            g_variant_builder_add(&hidden, "s",
                                  panel_widget_get_id(g_ptr_array_index(layout->panels, i)));
    return g_variant_new("(a{s" EDGE_TYPE "}as)", &edges, &hidden);
}

static void restore_frame(OrtLayout *layout, int edge, GVariant *value)
{
    PanelFrame *frame = append_frame(layout, edge);
    g_autofree const char **ids = NULL;
    const char *raised;
    int size;

    g_variant_get(value, "(i^a&s&s)", &size, &ids, &raised);
    for (const char **id = ids; *id; id++)
        if (ort_layout_find(layout, *id))
            ort_layout_put(ort_layout_find(layout, *id), frame);

    PanelWidget *front = ort_layout_find(layout, raised);
    if (!panel_frame_get_empty(frame))
        panel_frame_set_visible_child(frame, front && ort_layout_frame_of(front) == frame
                                                 ? front
                                                 : panel_frame_get_page(frame, 0));
    panel_frame_set_requested_size(frame, MAX(size, -1));
}

/* The frames of an edge, or NULL. */
static GVariant *stored_frames(GVariant *value, int edge, int *size)
{
    g_autoptr(GVariant) edges = g_variant_get_child_value(value, 0);
    GVariant *frames = NULL;

    g_variant_lookup(edges, ort_edge_names[edge], "(i@a" FRAME_TYPE ")", size, &frames);
    return frames;
}

void ort_layout_restore(OrtLayout *layout, GVariant *value)
{
    g_autofree const char **hidden = NULL;

    for (guint i = 0; i < layout->panels->len; i++)
        ort_layout_put(g_ptr_array_index(layout->panels, i), NULL);
    for (int edge = 0; edge < ORT_N_EDGES; edge++) {
        int size = 0;
        g_autoptr(GVariant) frames = stored_frames(value, edge, &size);

        g_object_set(layout->dock, size_properties[edge], MAX(size, SMALLEST_EDGE), NULL);
        for (gsize i = 0; frames && i < g_variant_n_children(frames); i++) {
            g_autoptr(GVariant) frame = g_variant_get_child_value(frames, i);
            restore_frame(layout, edge, frame);
        }
    }

    g_variant_get_child(value, 1, "^a&s", &hidden);
    for (guint i = 0; i < layout->panels->len; i++) {
        PanelWidget *panel = g_ptr_array_index(layout->panels, i);
        PanelFrame *host = ort_layout_frame_of(ort_layout_find(layout, HOST_OF_EXTRAS));
        if (ort_layout_frame_of(panel) || g_strv_contains(hidden, panel_widget_get_id(panel)))
            continue;
        PanelWidget *front = host ? panel_frame_get_visible_child(host) : panel;
        ort_layout_put(panel, host ? host : append_frame(layout, ORT_EDGE_END));
        panel_frame_set_visible_child(ort_layout_frame_of(panel), front);
    }
    ort_layout_tidy(layout, FALSE);
}

int ort_layout_stored_edge(GVariant *value, const char *id)
{
    for (int edge = 0; edge < ORT_N_EDGES; edge++) {
        int size;
        g_autoptr(GVariant) frames = stored_frames(value, edge, &size);

        for (gsize i = 0; frames && i < g_variant_n_children(frames); i++) {
            g_autofree const char **ids = NULL;
            g_variant_get_child(frames, i, "(i^a&ss)", NULL, &ids, NULL);
            if (g_strv_contains(ids, id))
                return edge;
        }
    }
    return ORT_EDGE_END;
}
