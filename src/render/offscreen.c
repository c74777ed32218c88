#include "render/offscreen.h"

#include <epoxy/egl.h>
#include <string.h>

#include "base/error.h"
#include "render/gl.h"
#include "render/renderer.h"

/* Tiles bound the memory, and let a simple part of the picture finish early. */
#define TILE_SIDE 512

struct OrtOffscreen {
    EGLDisplay display;
    EGLContext context;
    EGLenum api;
    OrtRenderer *renderer;
    OrtTarget target;
};

/* Contexts take turns at the driver. llvmpipe 22.3 reads the queued work of every context on a
 * display without a lock, and crashes if another thread frees that work meanwhile. */
static GRecMutex driver_lock;

static EGLDisplay open_platform(EGLenum platform, void *native)
{
    EGLDisplay display = eglGetPlatformDisplayEXT(platform, native, NULL);
    return display != EGL_NO_DISPLAY && eglInitialize(display, NULL, NULL) ? display
                                                                           : EGL_NO_DISPLAY;
}

/* Mesa offers the surfaceless platform; other vendors' drivers offer devices. */
static gpointer open_display(gpointer unused)
{
    EGLDisplay display = EGL_NO_DISPLAY;
    EGLDeviceEXT devices[8];
    EGLint count = 0;

    if (!epoxy_has_egl())
        return display;
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless"))
        display = open_platform(EGL_PLATFORM_SURFACELESS_MESA, NULL);
    if (display == EGL_NO_DISPLAY &&
        epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_platform_device"))
        eglQueryDevicesEXT(G_N_ELEMENTS(devices), devices, &count);
    for (int i = 0; i < count && display == EGL_NO_DISPLAY; i++)
        display = open_platform(EGL_PLATFORM_DEVICE_EXT, devices[i]);
    return display;
}

static EGLContext create_context(EGLDisplay display, OrtGlApi api)
{
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION,
                              api == ORT_GL_ES ? 0 : 3, EGL_NONE};

    if (display == EGL_NO_DISPLAY ||
        !eglBindAPI(api == ORT_GL_ES ? EGL_OPENGL_ES_API : EGL_OPENGL_API))
        return EGL_NO_CONTEXT;
    return eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
}

OrtOffscreen *ort_offscreen_new(OrtGlApi api, GError **error)
{
    static GOnce once = G_ONCE_INIT;
    G_GNUC_UNUSED g_autoptr(GRecMutexLocker) turn = g_rec_mutex_locker_new(&driver_lock);
    g_autoptr(OrtOffscreen) offscreen = g_new0(OrtOffscreen, 1);

    offscreen->display = g_once(&once, open_display, NULL);
    offscreen->context = create_context(offscreen->display, api);
    if (offscreen->context == EGL_NO_CONTEXT && api == ORT_GL_ANY)
        offscreen->context = create_context(offscreen->display, ORT_GL_ES);
    if (offscreen->context == EGL_NO_CONTEXT ||
        !eglMakeCurrent(offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, offscreen->context)) {
        ort_refuse(error, _("Pictures need an EGL driver with OpenGL 3.3 or OpenGL ES 3.0, such as "
                            "Mesa, and none was found"));
        return NULL;
    }
    offscreen->api = eglQueryAPI();
    offscreen->renderer = ort_renderer_new(error);
    return offscreen->renderer ? g_steal_pointer(&offscreen) : NULL;
}

void ort_offscreen_free(OrtOffscreen *offscreen)
{
    G_GNUC_UNUSED g_autoptr(GRecMutexLocker) turn = g_rec_mutex_locker_new(&driver_lock);

    if (offscreen->renderer) {
        ort_offscreen_enter(offscreen);
        ort_target_clear(&offscreen->target);
        ort_renderer_free(offscreen->renderer);
    }
    if (offscreen->context != EGL_NO_CONTEXT) {
        ort_offscreen_leave(offscreen);
        eglDestroyContext(offscreen->display, offscreen->context);
    }
    g_free(offscreen);
}

void ort_offscreen_leave(OrtOffscreen *offscreen)
{
    G_GNUC_UNUSED g_autoptr(GRecMutexLocker) turn = g_rec_mutex_locker_new(&driver_lock);

    eglMakeCurrent(offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
}

void ort_offscreen_enter(OrtOffscreen *offscreen)
{
    G_GNUC_UNUSED g_autoptr(GRecMutexLocker) turn = g_rec_mutex_locker_new(&driver_lock);

    eglBindAPI(offscreen->api);
    eglMakeCurrent(offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, offscreen->context);
}

static void divide_by_alpha(guint8 *pixel)
{
    for (int k = 0; k < 3 && pixel[3] > 0; k++)
        pixel[k] = MIN((pixel[k] * 255 + pixel[3] / 2) / pixel[3], 255);
}

/* Copies what is inside the picture of the tile that was just drawn. */
static void read_tile(GdkPixbuf *picture, OrtTile tile, gboolean transparent)
{
    int width = MIN(tile.width, gdk_pixbuf_get_width(picture) - tile.x);
    int height = MIN(tile.height, gdk_pixbuf_get_height(picture) - tile.y);
    g_autofree guint8 *pixels = g_malloc((gsize)4 * width * height);

    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    for (gsize i = 0; transparent && i < (gsize)width * height; i++)
        divide_by_alpha(&pixels[4 * i]);
    for (gsize y = 0; y < (gsize)height; y++)
        memcpy(gdk_pixbuf_get_pixels(picture) +
                   (gdk_pixbuf_get_height(picture) - 1 - tile.y - y) *
                       gdk_pixbuf_get_rowstride(picture) +
                   (gsize)4 * tile.x,
               &pixels[4 * y * width], (gsize)4 * width);
}

static gboolean draw_tile(OrtOffscreen *offscreen, const OrtDrawList *list, const OrtCanvas *canvas,
                          OrtTile tile, GdkPixbuf *picture, GError **error)
{
    G_GNUC_UNUSED g_autoptr(GRecMutexLocker) turn = g_rec_mutex_locker_new(&driver_lock);

    if (!ort_target_bind(&offscreen->target, tile.width, tile.height, error) ||
        !ort_renderer_draw(offscreen->renderer, list, canvas, tile, error))
        return FALSE;
    read_tile(picture, tile, !(list->background & 0xff));
    return TRUE;
}

/* The length of the fewest equal tiles that cover another. */
static int divide_evenly(int length)
{
    int count = (length + TILE_SIDE - 1) / TILE_SIDE;
    return (length + count - 1) / count;
}

GdkPixbuf *ort_offscreen_draw(OrtOffscreen *offscreen, const OrtDrawList *list,
                              const OrtCanvas *canvas, GCancellable *cancellable, GError **error)
{
    gboolean whole = canvas->quality == ORT_QUALITY_MOVING;
    OrtTile tile = {.width = whole ? canvas->width : divide_evenly(canvas->width),
                    .height = whole ? canvas->height : divide_evenly(canvas->height)};
    g_autoptr(GdkPixbuf) picture =
        gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, canvas->width, canvas->height);

    for (tile.y = 0; tile.y < canvas->height; tile.y += tile.height) {
        for (tile.x = 0; tile.x < canvas->width; tile.x += tile.width) {
            if (g_cancellable_set_error_if_cancelled(cancellable, error) ||
                !draw_tile(offscreen, list, canvas, tile, picture, error))
                return NULL;
        }
    }
    GLenum code = glGetError();
    if (code != GL_NO_ERROR) {
        ort_refuse(error, _("The graphics driver reported error %#x"), code);
        return NULL;
    }
    return g_steal_pointer(&picture);
}
