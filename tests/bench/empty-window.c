/* What Orthant's start-up is compared with: a libadwaita window with a GL area. */
#include <adwaita.h>
#include <epoxy/gl.h>

static gboolean on_render(GtkGLArea *area)
{
    glClearColor(0.9F, 0.9F, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    return TRUE;
}

static void on_activate(GtkApplication *application)
{
    GtkWidget *area = gtk_gl_area_new();

    g_signal_connect(area, "render", G_CALLBACK(on_render), NULL);
    gtk_window_present(g_object_new(ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "content", area, "default-width", 1270, "default-height", 790,
                                    NULL));
}

int main(void)
{
    g_autoptr(AdwApplication) application =
        adw_application_new("org.orthant.Empty", G_APPLICATION_DEFAULT_FLAGS);

    g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
    return g_application_run(G_APPLICATION(application), 0, NULL);
}
