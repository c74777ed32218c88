#include "app/panels/tree-chart.h"

#include <math.h>

#include "app/window/widgets.h"
#include "base/error.h"
#include "render/vector.h"

#define MARGIN 10
#define MOST_LEVEL_SPACING 34
#define PICK_RADIUS 12
#define PLAIN_COLOUR 0x8a93a0ffU
#define SELECTED_COLOUR 0xffb000ffU
#define HOVER_COLOUR 0x1c71d8ffU

typedef struct {
    OrtRow row;
    int parent;
    int n_children;
    /* In leaves from the left. A parent is over the middle of its children. */
    double column;
} Node;

struct _OrtTreeChart {
    OrtBound parent_instance;
    char *section;
    GtkWidget *area;
    GArray *nodes;
    int n_leaves;
    int depth;
};

G_DEFINE_FINAL_TYPE(OrtTreeChart, ort_tree_chart, ORT_TYPE_BOUND)

static Node *node_at(const OrtTreeChart *self, int index)
{
    return &g_array_index(self->nodes, Node, index);
}

/* A layered tree drawing, in linear time: one pass in preorder finds the parents and gives each
 * leaf the next column, and one in reverse puts each parent at the mean of its children. */
static void lay_out(OrtTreeChart *self)
{
    int count = (int)self->nodes->len;

    self->n_leaves = self->depth = 0;
    for (int i = 0; i < count; i++) {
        Node *node = node_at(self, i);
        node->parent = i - 1;
        while (node->parent >= 0 && node_at(self, node->parent)->row.depth >= node->row.depth)
            node->parent = node_at(self, node->parent)->parent;
        if (node->parent >= 0)
            node_at(self, node->parent)->n_children++;
        if (i + 1 == count || node_at(self, i + 1)->row.depth <= node->row.depth)
            node->column = self->n_leaves++;
        self->depth = MAX(self->depth, node->row.depth);
    }
    for (int i = count - 1; i >= 0; i--) {
        const Node *node = node_at(self, i);
        if (node->parent >= 0)
            node_at(self, node->parent)->column +=
                node->column / node_at(self, node->parent)->n_children;
    }
}

static double find_spacing(const OrtTreeChart *self)
{
    return (gtk_widget_get_width(self->area) - 2.0 * MARGIN) / MAX(self->n_leaves, 1);
}

static graphene_point_t place(const OrtTreeChart *self, const Node *node)
{
    double level = (gtk_widget_get_height(self->area) - 2.0 * MARGIN) / MAX(self->depth, 1);

    return (graphene_point_t){(float)(MARGIN + (node->column + 0.5) * find_spacing(self)),
                              (float)(MARGIN + node->row.depth * fmin(level, MOST_LEVEL_SPACING))};
}

/* A disc for a fork, a square for a leaf, and a triangle for a folded branch. */
static void trace_node(const OrtTreeChart *self, cairo_t *cairo, const Node *node, double radius)
{
    graphene_point_t at = place(self, node);

    cairo_new_path(cairo);
    if (node->n_children > 0) {
        cairo_arc(cairo, at.x, at.y, radius, 0, 2 * G_PI);
    } else if (node->row.value > 0) {
        cairo_move_to(cairo, at.x, at.y - radius);
        cairo_line_to(cairo, at.x + radius, at.y + 1.4 * radius);
        cairo_line_to(cairo, at.x - radius, at.y + 1.4 * radius);
        cairo_close_path(cairo);
    } else {
        cairo_rectangle(cairo, at.x - 0.8 * radius, at.y - 0.8 * radius, 1.6 * radius,
                        1.6 * radius);
    }
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer data)
{
    OrtTreeChart *self = data;
    OrtDocument *document = ort_bound_get_document(self);
    double radius = CLAMP(0.42 * find_spacing(self), 2.5, 6);

    for (int i = 1; i < (int)self->nodes->len; i++) {
        const Node *node = node_at(self, i), *parent = node_at(self, MAX(node->parent, 0));
        gboolean joined = node->row.colour && node->row.colour == parent->row.colour;
        cairo_move_to(cairo, place(self, parent).x, place(self, parent).y);
        cairo_line_to(cairo, place(self, node).x, place(self, node).y);
        cairo_set_line_width(cairo, joined ? 2.5 : 1);
        ort_cairo_set_colour(cairo, joined ? node->row.colour : PLAIN_COLOUR);
        cairo_stroke(cairo);
    }
    cairo_set_line_width(cairo, 3);
    for (int i = 0; i < (int)self->nodes->len; i++) {
        const OrtRow *row = &node_at(self, i)->row;
        trace_node(self, cairo, node_at(self, i), radius);
        ort_cairo_set_colour(cairo, row->colour ? row->colour : PLAIN_COLOUR);
        cairo_fill(cairo);
        if (row->selected || (document && row->pick == ort_document_get_hover(document))) {
            trace_node(self, cairo, node_at(self, i), radius + 2);
            ort_cairo_set_colour(cairo, row->selected ? SELECTED_COLOUR : HOVER_COLOUR);
            cairo_stroke(cairo);
        }
    }
}

/* The nearest within reach, or NULL. */
static const OrtRow *find_row(const OrtTreeChart *self, double x, double y)
{
    const OrtRow *found = NULL;
    double reach = PICK_RADIUS;

    for (int i = 0; i < (int)self->nodes->len; i++) {
        graphene_point_t at = place(self, node_at(self, i));
        if (hypot(at.x - x, at.y - y) < reach) {
            reach = hypot(at.x - x, at.y - y);
            found = &node_at(self, i)->row;
        }
    }
    return found;
}

static gboolean on_query_tooltip(OrtTreeChart *self, int x, int y, gboolean keyboard,
                                 GtkTooltip *tooltip)
{
    const OrtRow *row = find_row(self, x, y);
    g_autofree char *text = row ? ort_row_describe(row, "\n") : NULL;

    gtk_tooltip_set_text(tooltip, text);
    return row != NULL;
}

static void on_motion(OrtTreeChart *self, double x, double y)
{
    const OrtRow *row = find_row(self, x, y);

    if (ort_bound_get_document(self))
        ort_document_set_hover(ort_bound_get_document(self), row ? row->pick : 0);
}

static void on_leave(OrtTreeChart *self)
{
    on_motion(self, -PICK_RADIUS, -PICK_RADIUS);
}

static void on_pressed(OrtTreeChart *self, int presses, double x, double y)
{
    ort_bound_focus_view(self);
    const OrtRow *row = find_row(self, x, y);
    ort_bound_click(self, (OrtPointer){.pick = row ? row->pick : 0});
}

static void ort_tree_chart_update(OrtBound *bound, const OrtScene *scene, OrtChange change)
{
    OrtTreeChart *self = ORT_TREE_CHART(bound);
    const OrtReportSection *section = ort_report_find(scene, self->section);

    if (change == ORT_CHANGED_CAMERA)
        return;
    g_array_set_size(self->nodes, 0);
    g_array_set_size(self->nodes, section->count(scene));
    for (guint i = 0; i < self->nodes->len; i++)
        section->fill(scene, i, &node_at(self, (int)i)->row);
    lay_out(self);
    ort_widget_set_label(self->area, _(section->title));
    gtk_widget_queue_draw(self->area);
}

static void ort_tree_chart_hover(OrtBound *bound)
{
    gtk_widget_queue_draw(ORT_TREE_CHART(bound)->area);
}

static void ort_tree_chart_set_property(GObject *object, guint id, const GValue *value,
                                        GParamSpec *spec)
{
    ORT_TREE_CHART(object)->section = g_value_dup_string(value);
}

static void ort_tree_chart_finalize(GObject *object)
{
    g_free(ORT_TREE_CHART(object)->section);
    g_array_unref(ORT_TREE_CHART(object)->nodes);
    G_OBJECT_CLASS(ort_tree_chart_parent_class)->finalize(object);
}

static void ort_tree_chart_class_init(OrtTreeChartClass *class)
{
    G_OBJECT_CLASS(class)->set_property = ort_tree_chart_set_property;
    G_OBJECT_CLASS(class)->finalize = ort_tree_chart_finalize;
    ORT_BOUND_CLASS(class)->update = ort_tree_chart_update;
    ORT_BOUND_CLASS(class)->hover = ort_tree_chart_hover;
    g_object_class_install_property(
        G_OBJECT_CLASS(class), 1,
        g_param_spec_string("section", NULL, NULL, NULL, ORT_PARAM_SET_ONCE));
}

static void ort_tree_chart_init(OrtTreeChart *self)
{
    GtkGesture *click = gtk_gesture_click_new();
    GtkEventController *motion = gtk_event_controller_motion_new();

    self->nodes = g_array_new(FALSE, TRUE, sizeof(Node));
    g_array_set_clear_func(self->nodes, (GDestroyNotify)ort_row_clear);
    self->area = g_object_new(GTK_TYPE_DRAWING_AREA, "has-tooltip", TRUE, "accessible-role",
                              GTK_ACCESSIBLE_ROLE_IMG, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
    g_signal_connect_swapped(self->area, "query-tooltip", G_CALLBACK(on_query_tooltip), self);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(self->area, GTK_EVENT_CONTROLLER(click));
    gtk_widget_add_controller(self->area, motion);
    adw_bin_set_child(ADW_BIN(self), self->area);
}
