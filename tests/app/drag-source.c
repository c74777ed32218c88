/* A small window from which the file named on the command line can be dragged, as from a file
 * manager. */
#include <gtk/gtk.h>

int main(int argc, char **argv)
{
    g_autoptr(GFile) file = g_file_new_for_path(argv[argc - 1]);
    g_autoptr(GdkContentProvider) content = NULL;

    gtk_init();
    GtkWidget *window = g_object_new(GTK_TYPE_WINDOW, "title", "Drag source", "decorated", FALSE,
                                     "default-width", 100, "default-height", 100, NULL);
    GtkDragSource *source = gtk_drag_source_new();
    content = gdk_content_provider_new_typed(G_TYPE_FILE, file);
    gtk_drag_source_set_content(source, content);
    gtk_widget_add_controller(window, GTK_EVENT_CONTROLLER(source));
    gtk_window_present(GTK_WINDOW(window));
    while (g_list_model_get_n_items(gtk_window_get_toplevels()) > 0)
        g_main_context_iteration(NULL, TRUE);
    return 0;
}
