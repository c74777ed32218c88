/* A tool's button that shows a picture of its choice, and can be dragged into a view. */
#include "app/panels/field-private.h"
#include "app/window/widgets.h"
#include "render/vector.h"

#define PICTURE_SIZE 30

static void draw_picture(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer data)
{
    const OrtMesh *mesh = data;
    const guint32 *indices = (const guint32 *)mesh->indices->data;
    const OrtVertex *vertices = (const OrtVertex *)mesh->vertices->data;

    cairo_translate(cairo, width / 2.0, height / 2.0);
    cairo_scale(cairo, MIN(width, height), -MIN(width, height));
    /* Triangles of one colour are filled together, so that no seams show. */
    for (guint i = 0; i < mesh->indices->len; i += 3) {
        OrtColour colour = vertices[indices[i]].colour;

        cairo_new_sub_path(cairo);
        for (int k = 0; k < 3; k++)
            cairo_line_to(cairo, vertices[indices[i + k]].position.x,
                          vertices[indices[i + k]].position.y);
        if (i + 3 < mesh->indices->len && vertices[indices[i + 3]].colour == colour)
            continue;
        ort_cairo_set_colour(cairo, ort_colour_with_alpha(colour, 1));
        cairo_fill(cairo);
    }
}

/* The command lines that take up this tool, and that put it down. */
static GdkContentProvider *on_prepare(OrtField *field)
{
    const OrtCommand *command = field->command;
    g_autofree char *take = g_strjoin("=", command->name, field->properties[FIELD_VALUE], NULL);
    g_autofree char *drop = g_strjoin("=", command->name, command->choices[0].value, NULL);
    g_autoptr(GtkStringList) lines = gtk_string_list_new((const char *[]){take, drop, NULL});

    return gdk_content_provider_new_typed(GTK_TYPE_STRING_LIST, lines);
}

void ort_field_add_picture(OrtField *field)
{
    const OrtCommand *command = field->command;
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_SIZE,
                                   "content-height", PICTURE_SIZE, NULL);
    g_autoptr(GdkPaintable) icon = gtk_widget_paintable_new(area);
    GtkDragSource *source = gtk_drag_source_new();

    gtk_drawing_area_set_draw_func(
        GTK_DRAWING_AREA(area), draw_picture,
        command->illustrate(ort_choice_find(command->choices, field->properties[FIELD_VALUE])),
        NULL);
    gtk_button_set_child(GTK_BUTTON(field->control), area);
    gtk_widget_set_tooltip_text(field->control, ort_field_get_label(field));
    gtk_drag_source_set_icon(source, icon, PICTURE_SIZE / 2, PICTURE_SIZE / 2);
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(source), GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(source, "prepare", G_CALLBACK(on_prepare), field);
    gtk_widget_add_controller(field->control, GTK_EVENT_CONTROLLER(source));
}
