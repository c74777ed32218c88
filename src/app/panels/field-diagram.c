/* A Coxeter diagram under its polytope's name. A click on a node rings it. */
#include <math.h>

#include "app/panels/field-private.h"
#include "app/window/widgets.h"
#include "base/error.h"
#include "base/text.h"
#include "document/running.h"
#include "lib/geometry/catalogue.h"

/* In pixels. */
#define NODE_SIZE 30
#define DOT_RADIUS 4.5
#define RING_RADIUS 10
#define ROW_HEIGHT 32
#define WIDEST_PITCH 62
#define USUAL_WIDTH 300

typedef struct {
    OrtDiagram *diagram;
    graphene_point_t places[ORT_MAX_DIMENSIONS];
    int width;
    int height;
} Layout;

static void free_layout(gpointer layout)
{
    g_free(((Layout *)layout)->diagram);
    g_free(layout);
}

/* Nodes go on from left to right. One that branches off, or closes a loop, starts a row below. */
static Layout *lay_out(OrtDiagram *diagram)
{
    Layout *layout = g_new0(Layout, 1);
    int columns[ORT_MAX_DIMENSIONS] = {0}, rows[ORT_MAX_DIMENSIONS] = {0};
    int last_column = 0, last_row = 0;

    for (int node = 1; node < diagram->n; node++) {
        OrtNodes earlier = diagram->neighbours[node] & (ort_node(node) - 1);
        int parent = earlier ? __builtin_ctzll(earlier) : -1;
        columns[node] = (earlier ? columns[parent] : last_column) + 1;
        rows[node] = !earlier ? 0 : parent == node - 1 ? rows[parent] : ++last_row;
        last_column = MAX(last_column, columns[node]);
    }
    int pitch = CLAMP(USUAL_WIDTH / (last_column + 1), NODE_SIZE, WIDEST_PITCH);
    for (int node = 0; node < diagram->n; node++)
        layout->places[node] =
            GRAPHENE_POINT_INIT(NODE_SIZE / 2.0F + (float)(pitch * columns[node]),
                                NODE_SIZE * 0.7F + (float)(ROW_HEIGHT * rows[node]));
    layout->diagram = diagram;
    layout->width = NODE_SIZE + pitch * last_column;
    layout->height = NODE_SIZE * 5 / 4 + ROW_HEIGHT * last_row;
    return layout;
}

/* By custom, a mark of 3 is not written. */
static void draw_branch(GtkWidget *area, cairo_t *cairo, graphene_point_t from, graphene_point_t to,
                        OrtFraction mark)
{
    g_autofree char *text = ort_fraction_format(mark);
    g_autoptr(PangoLayout) label =
        gtk_widget_create_pango_layout(area, g_str_equal(text, "3") ? "" : text);
    int width, height;

    cairo_move_to(cairo, from.x, from.y);
    cairo_line_to(cairo, to.x, to.y);
    cairo_stroke(cairo);
    pango_layout_get_pixel_size(label, &width, &height);
    if (from.y == to.y)
        cairo_move_to(cairo, (from.x + to.x - (float)width) / 2, from.y - (float)height - 1);
    else if (from.x == to.x)
        cairo_move_to(cairo, from.x - (float)width - 4, (from.y + to.y - (float)height) / 2);
    else
        cairo_move_to(cairo, (from.x + to.x) / 2 - (float)width - 2, (from.y + to.y) / 2 - 2);
    pango_cairo_show_layout(cairo, label);
}

static void draw_diagram(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer data)
{
    const Layout *layout = data;
    const OrtDiagram *diagram = layout->diagram;
    GdkRGBA ink;

    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &ink);
    gdk_cairo_set_source_rgba(cairo, &ink);
    for (int node = 0; node < diagram->n; node++) {
        graphene_point_t place = layout->places[node];
        ORT_FOR_EACH_NODE (other, diagram->neighbours[node] & (ort_node(node) - 1))
            draw_branch(GTK_WIDGET(area), cairo, layout->places[other], place,
                        diagram->marks[other][node]);
        cairo_new_path(cairo);
        cairo_arc(cairo, place.x, place.y, DOT_RADIUS, 0, 2 * G_PI);
        cairo_fill(cairo);
        if (diagram->ringed & ort_node(node))
            cairo_arc(cairo, place.x, place.y, RING_RADIUS, 0, 2 * G_PI);
        cairo_stroke(cairo);
    }
}

static void on_node_clicked(GtkWidget *button, gpointer node)
{
    g_autofree char *line = g_strdup_printf("ring=%d", GPOINTER_TO_INT(node) + 1);

    ort_document_run(ort_bound_get_document(gtk_widget_get_ancestor(button, ORT_TYPE_FIELD)), line,
                     NULL);
}

static GtkWidget *new_node(const OrtDiagram *diagram, int node)
{
    g_autofree char *label = g_strdup_printf(
        diagram->ringed & ort_node(node) ? _("Take the ring off node %d") : _("Ring node %d"),
        node + 1);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "tooltip-text", label, "focus-on-click", FALSE,
                     "width-request", NODE_SIZE, "height-request", NODE_SIZE, "css-classes",
                     (const char *[]){"circular", "node", NULL}, NULL);

    ort_widget_set_label(button, label);
    g_signal_connect(button, "clicked", G_CALLBACK(on_node_clicked), GINT_TO_POINTER(node));
    return button;
}

/* Takes the diagram. */
static GtkWidget *new_picture(OrtDiagram *diagram)
{
    Layout *layout = lay_out(diagram);
    GtkWidget *fixed = g_object_new(GTK_TYPE_FIXED, "halign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", layout->width,
                                   "content-height", layout->height, "can-target", FALSE, NULL);

    for (int node = 0; node < diagram->n; node++)
        gtk_fixed_put(GTK_FIXED(fixed), new_node(diagram, node),
                      layout->places[node].x - NODE_SIZE / 2.0,
                      layout->places[node].y - NODE_SIZE / 2.0);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_diagram, layout, free_layout);
    gtk_fixed_put(GTK_FIXED(fixed), area, 0, 0);
    return fixed;
}

GtkWidget *ort_field_build_diagram(OrtField *field)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                                (const char *[]){"heading", NULL}, NULL));
    field->control = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "vscrollbar-policy", GTK_POLICY_NEVER,
                                  "focusable", FALSE, NULL);
    gtk_box_append(GTK_BOX(box), field->control);
    return box;
}

void ort_field_show_diagram(OrtField *field, const char *value)
{
    OrtDiagram *diagram = ort_diagram_parse(value, NULL);
    g_autofree char *name = diagram ? ort_diagram_name(diagram) : NULL;
    g_autofree char *title = ort_text_capitalise(name ? name : "");

    gtk_label_set_label(GTK_LABEL(gtk_widget_get_prev_sibling(field->control)),
                        name ? title : value);
    gtk_widget_set_visible(gtk_widget_get_parent(field->control), diagram != NULL);
    gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(field->control),
                                  diagram ? new_picture(diagram) : NULL);
}
