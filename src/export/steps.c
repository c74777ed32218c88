#include "export/steps.h"

#include "base/error.h"
#include "export/picture.h"
#include "render/vector.h"

#define MARGIN 36
#define COLUMNS 3
#define ROWS 4
#define CAPTION_HEIGHT 28
#define CAPTION_SIZE 9
#define MOST_STEPS 1200
/* A picture is laid out so many times larger than it is printed, which makes its lines finer. */
#define FINENESS 3

static void paint_step(cairo_t *cairo, OrtTypesetter *typesetter, const OrtScene *scene, int step,
                       const char *words)
{
    int width = (ORT_PAGE_WIDTH - 2 * MARGIN) / COLUMNS;
    int height = (ORT_PAGE_HEIGHT - 2 * MARGIN) / ROWS;
    int row = step / COLUMNS % ROWS;
    OrtCanvas canvas = {
        .width = FINENESS * width, .height = FINENESS * (height - CAPTION_HEIGHT), .scale = 1};
    OrtFrame frame = {.camera = scene->view.active_camera,
                      .aspect = (float)canvas.width / (float)canvas.height,
                      .height = canvas.height,
                      .transparent = TRUE,
                      .bare = TRUE};
    g_autoptr(OrtDrawList) list = ort_scene_draw(scene, &frame);
    g_autofree char *caption = g_strdup_printf("%d. %s", step + 1, words);

    cairo_save(cairo);
    cairo_translate(cairo, MARGIN + step % COLUMNS * width, MARGIN + row * height);
    PangoLayout *layout = ort_typeset(typesetter, caption, CAPTION_SIZE);
    pango_layout_set_width(layout, (width - CAPTION_SIZE) * PANGO_SCALE);
    pango_layout_set_height(layout, CAPTION_HEIGHT * PANGO_SCALE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    cairo_move_to(cairo, 0, height - CAPTION_HEIGHT);
    pango_cairo_show_layout(cairo, layout);
    pango_layout_set_width(layout, -1);
    cairo_scale(cairo, 1.0 / FINENESS, 1.0 / FINENESS);
    cairo_rectangle(cairo, 0, 0, canvas.width, canvas.height);
    cairo_clip(cairo);
    ort_vector_paint(cairo, list, &canvas, typesetter);
    cairo_restore(cairo);
}

static gboolean paint_steps(cairo_t *cairo, gconstpointer original, GError **error)
{
    g_autoptr(OrtScene) scene = ort_scene_copy(original);
    g_autoptr(OrtTypesetter) typesetter = ort_typesetter_new();
    GError *failure = NULL;
    g_autofree char *too_many = scene->kind->show_step(scene, MOST_STEPS, &failure);

    if (failure) {
        g_propagate_error(error, failure);
        return FALSE;
    }
    if (too_many)
        return ort_fail(error, _("A sheet has at most %d steps"), MOST_STEPS);
    for (int step = 0;; step++) {
        g_autofree char *words = scene->kind->show_step(scene, step, NULL);
        if (!words)
            return TRUE;
        if (step > 0 && step % (COLUMNS * ROWS) == 0)
            cairo_show_page(cairo);
        paint_step(cairo, typesetter, scene, step, words);
    }
}

static gboolean write_steps(const OrtScene *scene, const char *stem, GPtrArray *files,
                            GError **error)
{
    GBytes *pdf = ort_picture_record(ORT_PICTURE_PDF, ORT_PAGE_WIDTH, ORT_PAGE_HEIGHT, paint_steps,
                                     scene, error);

    if (pdf)
        g_ptr_array_add(files, pdf);
    return pdf != NULL;
}

const OrtExporter ort_steps_exporter = {.name = "steps",
                                        .label = N_("Sheet of Steps, as PDF"),
                                        .extension = ".steps.pdf",
                                        .write = write_steps};
