#include "render/offscreen.h"

#include <epoxy/egl.h>

#include "base/error.h"
#include "render/gl.h"

struct OrtOffscreen {
    EGLDisplay display;
    EGLContext context;
    OrtRenderer *renderer;
    OrtTarget target;
};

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
    offscreen->renderer = ort_renderer_new(error);
    return offscreen->renderer ? g_steal_pointer(&offscreen) : NULL;
}

void ort_offscreen_free(OrtOffscreen *offscreen)
{
    if (offscreen->renderer) {
        ort_target_clear(&offscreen->target);
        ort_renderer_free(offscreen->renderer);
    }
    if (offscreen->context != EGL_NO_CONTEXT) {
        eglMakeCurrent(offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(offscreen->display, offscreen->context);
    }
    g_free(offscreen);
}

GdkPixbuf *ort_offscreen_draw(OrtOffscreen *offscreen, const OrtDrawList *list,
                              const OrtCanvas *canvas, GError **error)
{
    if (!ort_target_bind(&offscreen->target, canvas->width, canvas->height, 0, error) ||
        !ort_renderer_draw(offscreen->renderer, list, canvas, error))
        return NULL;

    g_autoptr(GdkPixbuf) upside_down =
        gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, canvas->width, canvas->height);
    glReadPixels(0, 0, canvas->width, canvas->height, GL_RGBA, GL_UNSIGNED_BYTE,
                 gdk_pixbuf_get_pixels(upside_down));
    GLenum code = glGetError();
    if (code != GL_NO_ERROR) {
        ort_refuse(error, _("The graphics driver reported error %#x"), code);
        return NULL;
    }
    return gdk_pixbuf_flip(upside_down, FALSE);
}
