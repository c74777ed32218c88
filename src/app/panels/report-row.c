#include "app/panels/report-row.h"

#include <string.h>

#include "app/window/bound.h"
#include "app/window/widgets.h"
#include "base/error.h"
#include "config.h"
#include "render/vector.h"

#define INDENT 12

struct _OrtReportRow {
    AdwBin parent_instance;
    OrtRow data;
    /* What the widgets were built for: a section's rows (variant 0), or its ORT_LINE_HEADING or
     * ORT_LINE_EMPTY. */
    const OrtReportSection *section;
    int variant;
    /* Any of them may be NULL. */
    GObject *title;
    GObject *detail;
    GObject *swatch;
    GObject *picture;
    GObject *selected;
    GObject *warning;
    GObject *cells[ORT_ROW_CELLS];
};

G_DEFINE_FINAL_TYPE(OrtReportRow, ort_report_row, ADW_TYPE_BIN)

const OrtRow *ort_report_row_get_data(OrtReportRow *self)
{
    return &self->data;
}

static void draw_swatch(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer row)
{
    OrtColour colour = ((OrtReportRow *)row)->data.colour;

    cairo_arc(cairo, width / 2.0, height / 2.0, MIN(width, height) / 2.0 - 0.5, 0, 2 * G_PI);
    ort_cairo_set_colour(cairo, ort_colour_with_alpha(colour, 1));
    cairo_fill_preserve(cairo);
    cairo_set_source_rgba(cairo, 0.5, 0.5, 0.5, 0.7);
    cairo_set_line_width(cairo, 1);
    cairo_stroke(cairo);
}

static GtkBuilder *find_template(const OrtKind *kind, const char *section, const char *variant)
{
    g_autofree char *name = g_strjoin("-", section, variant, NULL);
    GtkBuilder *builder = ort_builder_new_for_kind(kind->name, name);

    return builder ? builder : ort_builder_new_for_kind(kind->name, variant);
}

static void enlarge(OrtReportRow *self)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(ORT_RESOURCES "/ui/enlarged.ui");
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));

    gtk_picture_set_paintable(GTK_PICTURE(gtk_builder_get_object(builder, "picture")),
                              gtk_picture_get_paintable(GTK_PICTURE(self->picture)));
    gtk_window_set_title(window, self->data.title);
    gtk_window_set_transient_for(window, GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))));
    gtk_window_present(window);
}

static void build(OrtReportRow *self, const OrtKind *kind)
{
    static const char *const variants[] = {
        [0] = "row", [-ORT_LINE_HEADING] = "heading", [-ORT_LINE_EMPTY] = "empty"};
    g_autoptr(GtkBuilder) builder =
        find_template(kind, self->section->id, variants[-self->variant]);

    self->title = gtk_builder_get_object(builder, "title");
    self->detail = gtk_builder_get_object(builder, "detail");
    self->swatch = gtk_builder_get_object(builder, "swatch");
    self->picture = gtk_builder_get_object(builder, "picture");
    self->selected = gtk_builder_get_object(builder, "selected");
    self->warning = gtk_builder_get_object(builder, "warning");
    self->cells[0] = gtk_builder_get_object(builder, "first");
    self->cells[1] = gtk_builder_get_object(builder, "second");
    if (gtk_builder_get_object(builder, "enlarge"))
        g_signal_connect_swapped(gtk_builder_get_object(builder, "enlarge"), "clicked",
                                 G_CALLBACK(enlarge), self);
    if (self->swatch)
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->swatch), draw_swatch, self, NULL);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(gtk_builder_get_object(builder, "line")));
}

static void set_property(GObject *widget, const char *name, gconstpointer value)
{
    if (widget)
        g_object_set(widget, name, value, NULL);
}

static void set_visible(GObject *widget, gboolean visible)
{
    if (widget)
        gtk_widget_set_visible(GTK_WIDGET(widget), visible);
}

static void show_image(GtkPicture *picture, const OrtImage *image)
{
    g_autoptr(GBytes) bytes = image ? ort_image_to_bytes(image) : NULL;
    g_autoptr(GdkTexture) texture =
        image ? gdk_memory_texture_new(image->width, image->height, GDK_MEMORY_R8G8B8A8, bytes,
                                       4 * (gsize)image->width)
              : NULL;

    gtk_picture_set_paintable(picture, GDK_PAINTABLE(texture));
}

static void show_detail(GtkLabel *label, const char *detail)
{
    if (!label)
        return;
    g_autofree char *text =
        g_strndup(detail, strcspn(detail, gtk_label_get_single_line_mode(label) ? "\n" : ""));
    gtk_label_set_text(label, text);
}

static void show_cell(GtkLabel *label, const OrtRowCell *cell)
{
    g_autofree char *markup =
        g_markup_printf_escaped("<span color='%s'>%s</span>", ort_colour_format(cell->colour).text,
                                cell->text ? cell->text : "");

    if (cell->colour && !cell->selected)
        gtk_label_set_markup(label, markup);
    else
        gtk_label_set_text(label, cell->text ? cell->text : "");
    ort_widget_set_css_class(label, "chosen", cell->selected);
    ort_widget_set_css_class(label, "filled", cell->text != NULL);
}

/* It shows either its cells or its detail. */
static void show_cells(OrtReportRow *self)
{
    const OrtRow *data = &self->data;

    for (int i = 0; i < ORT_ROW_CELLS; i++) {
        show_cell(GTK_LABEL(self->cells[i]), &data->cells[i]);
        set_visible(self->cells[i], !data->detail);
    }
    set_visible(self->detail, data->detail != NULL);
    gtk_widget_set_margin_start(adw_bin_get_child(ADW_BIN(self)), INDENT * data->depth);
}

OrtPick ort_report_row_pick(OrtReportRow *self, GtkWidget *under)
{
    const OrtRowCell *cells = self->data.cells;

    for (int i = 0; i < ORT_ROW_CELLS; i++)
        if (cells[i].text && (GObject *)under == self->cells[i])
            return cells[i].pick;
    return self->data.pick ? self->data.pick : cells[!cells[0].text].pick;
}

static void refresh_fields(GtkWidget *widget)
{
    if (ORT_IS_BOUND(widget))
        ort_bound_refresh(widget);
    else
        for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
             child = gtk_widget_get_next_sibling(child))
            refresh_fields(child);
}

void ort_report_row_show(OrtReportRow *self, const OrtScene *scene, const OrtReportSection *section,
                         int index)
{
    g_auto(OrtRow) old = self->data;
    OrtRow *data = &self->data;

    *data = (OrtRow){0};
    if (index >= 0)
        section->fill(scene, index, data);
    else
        data->title = g_strdup(index == ORT_LINE_HEADING ? _(section->title) : _(section->empty));
    if (section != self->section || MIN(index, 0) != self->variant) {
        self->section = section;
        self->variant = MIN(index, 0);
        build(self, scene->kind);
    } else if (g_strcmp0(old.address, data->address) != 0 ||
               g_strcmp0(old.title, data->title) != 0) {
        refresh_fields(GTK_WIDGET(self));
    }

    set_property(self->title, "label", data->title);
    show_detail(GTK_LABEL(self->detail), data->detail ? data->detail : "");
    set_visible(self->swatch, data->colour != 0);
    set_visible(self->selected, data->selected);
    set_visible(self->warning, data->warning);
    if (self->picture &&
        (old.image != data->image || !gtk_picture_get_paintable(GTK_PICTURE(self->picture))))
        show_image(GTK_PICTURE(self->picture), data->image);
    if (self->swatch && old.colour != data->colour)
        gtk_widget_queue_draw(GTK_WIDGET(self->swatch));
    if (self->cells[0])
        show_cells(self);
    ort_widget_set_css_class(self, "chosen", data->selected);
    ort_widget_set_css_class(self, "nested", data->depth > 0);
}

void ort_report_row_show_fold(OrtReportRow *self, gboolean folded, guint rows)
{
    g_autofree char *text = folded ? g_strdup_printf("▸ %s (%u)", self->data.title, rows)
                                   : g_strdup_printf("▾ %s", self->data.title);
    set_property(self->title, "label", text);
}

/* A detail that does not fit is shown whole in a tooltip. */
static gboolean ort_report_row_query_tooltip(GtkWidget *widget, int x, int y, gboolean keyboard,
                                             GtkTooltip *tooltip)
{
    OrtReportRow *self = ORT_REPORT_ROW(widget);

    gtk_tooltip_set_text(tooltip, self->data.detail);
    return self->detail && self->data.detail &&
           (!g_str_equal(self->data.detail, gtk_label_get_text(GTK_LABEL(self->detail))) ||
            pango_layout_is_ellipsized(gtk_label_get_layout(GTK_LABEL(self->detail))));
}

static void ort_report_row_finalize(GObject *object)
{
    ort_row_clear(&ORT_REPORT_ROW(object)->data);
    G_OBJECT_CLASS(ort_report_row_parent_class)->finalize(object);
}

static void ort_report_row_class_init(OrtReportRowClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ort_report_row_finalize;
    GTK_WIDGET_CLASS(class)->query_tooltip = ort_report_row_query_tooltip;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "reportrow");
}

static void ort_report_row_init(OrtReportRow *self)
{
    gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
}
