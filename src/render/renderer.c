#include "render/renderer.h"

#include <string.h>

#include "base/error.h"
#include "render/labels.h"
#include "render/peeling.h"

static const int most_layers[] = {
    [ORT_QUALITY_EXACT] = 512, [ORT_QUALITY_RESTING] = 64, [ORT_QUALITY_MOVING] = 32};

/* A larger picture has pixels too small to need smoothing. */
#define MOST_SMOOTHED_PIXELS 4000000
/* Without a GPU, moving frames get coarser while they take longer than the first, in seconds for a
 * million of the canvas's pixels, and finer again below the second. */
#define SLOW_FRAME 0.011
#define QUICK_FRAME 0.005
/* It takes so many such frames in a row. A small canvas counts as one of so many pixels. */
#define SLOW_FRAMES 2
#define QUICK_FRAMES 8
#define LEAST_TIMED_PIXELS 500000
/* Drafts further apart than this, in microseconds, are no motion. */
#define LONGEST_PAUSE 250000

static const float coarsenesses[] = {1, 1.5F, 2, 3};

struct OrtRenderer {
    OrtBatches *batches;
    OrtLabelPainter *labels;
    OrtPeeler peeler;
    /* Smoothed and not. Keeping both makes it cheap to start and stop moving. */
    OrtTarget targets[2];
    gboolean software;
    /* An index into `coarsenesses`, and how many frames in a row were slow (above 0) or quick. */
    int coarseness;
    int trend;
    gint64 last_draft;
};

OrtRenderer *ort_renderer_new(GError **error)
{
    if (epoxy_gl_version() < (epoxy_is_desktop_gl() ? 33 : 30)) {
        ort_refuse(error, _("Orthant needs OpenGL 3.3 or OpenGL ES 3.0, but the driver offers %s"),
                   glGetString(GL_VERSION));
        return NULL;
    }

    OrtRenderer *renderer = g_new0(OrtRenderer, 1);
    const char *driver = (const char *)glGetString(GL_RENDERER);

    renderer->software = strstr(driver, "llvmpipe") || strstr(driver, "softpipe");
    renderer->batches = ort_batches_new();
    renderer->labels = ort_label_painter_new(error);
    if (!renderer->labels)
        g_clear_pointer(&renderer, ort_renderer_free);
    return renderer;
}

void ort_renderer_free(OrtRenderer *renderer)
{
    g_clear_pointer(&renderer->labels, ort_label_painter_free);
    ort_batches_free(renderer->batches);
    ort_peeler_clear(&renderer->peeler);
    ort_target_clear(&renderer->targets[0]);
    ort_target_clear(&renderer->targets[1]);
    g_free(renderer);
}

gboolean ort_renderer_is_software(const OrtRenderer *renderer)
{
    return renderer->software;
}

/* Leaves the bound target with the background, or with nothing where that is transparent. */
static void begin_picture(const OrtDrawList *list, const OrtTarget *target)
{
    float background[4];

    ort_colour_unpack(list->background & 0xff ? list->background : 0, background);
    glViewport(0, 0, target->width, target->height);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    glClearColor(background[0], background[1], background[2], background[3]);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

static void draw_pass(OrtRenderer *renderer, OrtPass pass)
{
    gboolean solid = pass == ORT_PASS_SOLIDS || pass == ORT_PASS_TOP_SOLIDS;

    glDepthMask(solid || pass == ORT_PASS_OUTLINES || pass == ORT_PASS_TOP_OUTLINES);
    if (solid)
        glDisable(GL_BLEND);
    ort_batches_draw(renderer->batches, pass, FALSE);
    glEnable(GL_BLEND);
}

static void draw_on_top(OrtRenderer *renderer)
{
    gboolean cleared = FALSE;

    for (OrtPass pass = ORT_PASS_TOP_SOLIDS; pass < ORT_N_PASSES; pass++) {
        if (!cleared && ort_batches_have(renderer->batches, pass)) {
            glDepthMask(GL_TRUE);
            glClear(GL_DEPTH_BUFFER_BIT);
            cleared = TRUE;
        }
        draw_pass(renderer, pass);
    }
}

/* The first slow frames may only have compiled shaders, so it takes a few to change anything. */
static void adapt(OrtRenderer *renderer, const OrtCanvas *canvas, gint64 start)
{
    glFinish();
    double cost = (double)(g_get_monotonic_time() - start) /
                  MAX(canvas->width * canvas->height, LEAST_TIMED_PIXELS);

    if (start - renderer->last_draft > LONGEST_PAUSE)
        renderer->trend = 0;
    renderer->last_draft = g_get_monotonic_time();
    if (cost > SLOW_FRAME)
        renderer->trend = MAX(renderer->trend, 0) + 1;
    else
        renderer->trend = cost < QUICK_FRAME ? MIN(renderer->trend, 0) - 1 : 0;
    if (renderer->trend < SLOW_FRAMES && renderer->trend > -QUICK_FRAMES)
        return;
    renderer->coarseness += renderer->trend > 0 ? 1 : -1;
    renderer->coarseness = CLAMP(renderer->coarseness, 0, (int)G_N_ELEMENTS(coarsenesses) - 1);
    renderer->trend = 0;
}

gboolean ort_renderer_draw(OrtRenderer *renderer, const OrtDrawList *list, const OrtCanvas *canvas,
                           OrtTile tile, GError **error)
{
    gboolean draft = canvas->quality == ORT_QUALITY_MOVING && renderer->software;
    float smoothing = tile.width * tile.height > MOST_SMOOTHED_PIXELS ? 1 : 2;
    float coarseness = list->is_pixel_art ? 1 : coarsenesses[renderer->coarseness];
    float density = draft ? 1 / coarseness : smoothing;
    OrtShaderView view = {
        .list = list,
        .projection = glms_mat4_mul(ort_tile_crop(canvas, tile), ort_eye_projection(&list->eye)),
        .size = {{ceilf(density * (float)tile.width), ceilf(density * (float)tile.height)}},
        .scale = density * canvas->scale,
        .draft = draft};
    OrtTarget *target = &renderer->targets[draft];
    gint64 start = g_get_monotonic_time();
    GLint destination;

    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &destination);
    if (!ort_target_bind(target, (int)view.size.x, (int)view.size.y, error) ||
        !ort_batches_fill(renderer->batches, &view, error))
        return FALSE;
    ort_label_painter_lay_out(renderer->labels, list, canvas);

    /* The scene. Labels in it are tinted by the translucent faces before them, like outlines. */
    begin_picture(list, target);
    glEnable(GL_BLEND);
    for (OrtPass pass = 0; pass < ORT_PASS_TRANSLUCENT; pass++)
        draw_pass(renderer, pass);
    ort_label_painter_draw(renderer->labels, canvas, tile, FALSE);
    if (draft || !ort_batches_have(renderer->batches, ORT_PASS_TRANSLUCENT))
        draw_pass(renderer, ORT_PASS_TRANSLUCENT);
    else if (!ort_peeler_draw(&renderer->peeler, renderer->batches, target,
                              most_layers[canvas->quality], error))
        return FALSE;
    draw_on_top(renderer);

    /* At the canvas's own size, where captions are sharp. Halving by a linear filter averages. */
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, destination);
    glBlitFramebuffer(0, 0, target->width, target->height, 0, 0, tile.width, tile.height,
                      GL_COLOR_BUFFER_BIT, density > 1 ? GL_LINEAR : GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, destination);
    glViewport(0, 0, tile.width, tile.height);
    ort_label_painter_draw(renderer->labels, canvas, tile, TRUE);
    if (draft && !list->is_pixel_art)
        adapt(renderer, canvas, start);
    return TRUE;
}
