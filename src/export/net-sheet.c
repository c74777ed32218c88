#include "export/net-sheet.h"

#include <math.h>

#include "base/error.h"
#include "export/picture.h"
#include "render/typesetter.h"

#define TURNS_TRIED 180
/* In points. */
#define MARGIN 28
#define LARGEST_TYPE_SIZE 9
#define SMALLEST_TYPE_SIZE 2

/* The turn that lets the net be largest. */
static cairo_matrix_t fit_page(const OrtPaper *paper)
{
    cairo_matrix_t best = {0};
    double largest = 0;

    for (int turn = 0; turn < TURNS_TRIED; turn++) {
        OrtBox box = ort_box_empty();
        cairo_matrix_t rotation;
        cairo_matrix_init_rotate(&rotation, G_PI * turn / TURNS_TRIED);
        for (guint i = 0; i < paper->corners->len; i++) {
            double x = g_array_index(paper->corners, vec2s, i).x,
                   y = g_array_index(paper->corners, vec2s, i).y;
            cairo_matrix_transform_point(&rotation, &x, &y);
            ort_box_include(&box, ort_vec3(x, y, 0), 0);
        }
        double scale = fminf((ORT_PAGE_WIDTH - 2 * MARGIN) / (box.high.x - box.low.x),
                             (ORT_PAGE_HEIGHT - 2 * MARGIN) / (box.high.y - box.low.y));
        if (scale <= 1.001 * largest)
            continue;
        largest = scale;
        cairo_matrix_init_translate(&best, ORT_PAGE_WIDTH / 2.0, ORT_PAGE_HEIGHT / 2.0);
        cairo_matrix_scale(&best, scale, scale);
        cairo_matrix_translate(&best, -ort_box_centre(&box).x, -ort_box_centre(&box).y);
        cairo_matrix_multiply(&best, &rotation, &best);
    }
    return best;
}

static vec2s to_page(const cairo_matrix_t *page, vec2s point)
{
    double x = point.x, y = point.y;

    cairo_matrix_transform_point(page, &x, &y);
    return (vec2s){{(float)x, (float)y}};
}

static void trace(cairo_t *cairo, const cairo_matrix_t *page, const vec2s *points, int count)
{
    cairo_new_path(cairo);
    for (int i = 0; i < count; i++)
        cairo_line_to(cairo, to_page(page, points[i]).x, to_page(page, points[i]).y);
}

/* A face is paler than on screen, so that its numbers show. A tab is cut along three sides. */
static void paint_patch(cairo_t *cairo, const cairo_matrix_t *page, const OrtPaper *paper,
                        const OrtPatch *patch)
{
    float rgba[4];

    ort_colour_unpack(ort_colour_mix(patch->colour, ORT_WHITE, 0.35F), rgba);
    trace(cairo, page, &g_array_index(paper->corners, vec2s, patch->first), patch->count);
    if (patch->facet < 0) {
        cairo_set_source_rgb(cairo, 0, 0, 0);
        cairo_stroke(cairo);
    } else {
        cairo_set_source_rgb(cairo, rgba[0], rgba[1], rgba[2]);
        cairo_fill(cairo);
    }
}

static gboolean is_free(const GArray *taken, PangoRectangle box)
{
    for (guint i = 0; i < taken->len; i++) {
        PangoRectangle other = g_array_index(taken, PangoRectangle, i);
        if (box.x <= other.x + other.width && other.x <= box.x + box.width &&
            box.y <= other.y + other.height && other.y <= box.y + box.height)
            return FALSE;
    }
    return TRUE;
}

/* Greedy labelling: a number moves along its edge, and then shrinks, until it meets none of the
 * boxes that are `taken`. One too small to read is left out. */
static void paint_number(cairo_t *cairo, const cairo_matrix_t *page, OrtTypesetter *typesetter,
                         const OrtCrease *crease, GArray *taken)
{
    static const float places[] = {0.5F, 0.35F, 0.65F, 0.2F, 0.8F};
    float scale = (float)hypot(page->xx, page->yx);
    float room = fminf(0.16F * glms_vec2_distance(crease->from, crease->to), 0.6F * crease->depth);
    g_autofree char *number = g_strdup_printf("%d", crease->number);

    for (int size = (int)fminf(scale * room, LARGEST_TYPE_SIZE); size >= SMALLEST_TYPE_SIZE;
         size--) {
        PangoLayout *layout = ort_typeset(typesetter, number, size);
        PangoRectangle box;
        pango_layout_get_size(layout, &box.width, &box.height);
        for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
            vec2s foot = glms_vec2_lerp(crease->from, crease->to, places[i]);
            vec2s spot =
                to_page(page, glms_vec2_muladds(crease->inward, (float)size / scale, foot));
            box.x = pango_units_from_double(spot.x) - box.width / 2;
            box.y = pango_units_from_double(spot.y) - box.height / 2;
            if (is_free(taken, box)) {
                g_array_append_val(taken, box);
                cairo_move_to(cairo, pango_units_to_double(box.x), pango_units_to_double(box.y));
                pango_cairo_show_layout(cairo, layout);
                return;
            }
        }
    }
}

static void paint_crease(cairo_t *cairo, const cairo_matrix_t *page, const OrtCrease *crease)
{
    cairo_set_dash(cairo, (double[]){3, 2}, crease->folded ? 2 : 0, 0);
    trace(cairo, page, (vec2s[]){crease->from, crease->to}, 2);
    cairo_stroke(cairo);
}

static gboolean paint_net(cairo_t *cairo, gconstpointer data, GError **error)
{
    const OrtPaper *paper = data;
    g_autoptr(OrtTypesetter) typesetter = ort_typesetter_new();
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(PangoRectangle));
    cairo_matrix_t page = fit_page(paper);

    cairo_set_line_width(cairo, 0.6);
    for (guint i = 0; i < paper->patches->len; i++)
        paint_patch(cairo, &page, paper, &g_array_index(paper->patches, OrtPatch, i));
    cairo_set_source_rgb(cairo, 0, 0, 0);
    for (guint i = 0; i < paper->creases->len; i++) {
        const OrtCrease *crease = &g_array_index(paper->creases, OrtCrease, i);
        paint_crease(cairo, &page, crease);
        if (crease->number)
            paint_number(cairo, &page, typesetter, crease, taken);
    }
    return TRUE;
}

static gboolean write_net(const OrtScene *scene, OrtPictureFormat format, GPtrArray *files,
                          GError **error)
{
    g_autoptr(OrtPaper) paper = scene->kind->unfold(scene, error);
    GBytes *bytes =
        paper ? ort_picture_record(format, ORT_PAGE_WIDTH, ORT_PAGE_HEIGHT, paint_net, paper, error)
              : NULL;

    if (bytes)
        g_ptr_array_add(files, bytes);
    return bytes != NULL;
}

static gboolean write_svg(const OrtScene *scene, const char *stem, GPtrArray *files, GError **error)
{
    return write_net(scene, ORT_PICTURE_SVG, files, error);
}

static gboolean write_pdf(const OrtScene *scene, const char *stem, GPtrArray *files, GError **error)
{
    return write_net(scene, ORT_PICTURE_PDF, files, error);
}

const OrtExporter ort_net_svg_exporter = {.name = "net-svg",
                                          .label = N_("Net of the Section, as SVG"),
                                          .extension = ".net.svg",
                                          .write = write_svg};
const OrtExporter ort_net_pdf_exporter = {.name = "net-pdf",
                                          .label = N_("Net of the Section, as PDF"),
                                          .extension = ".net.pdf",
                                          .write = write_pdf};
