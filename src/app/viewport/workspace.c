#include "app/viewport/workspace.h"

#include "app/viewport/compass.h"
#include "app/viewport/margins.h"
#include "app/viewport/viewport-input.h"
#include "app/window/widgets.h"
#include "base/error.h"
#include "config.h"

#define SECOND_VIEW_DELAY_MS 30

const char *const ort_second_view_places[] = {[ORT_SECOND_VIEW_INSET] = "inset",
                                              [ORT_SECOND_VIEW_BESIDE] = "beside",
                                              [ORT_SECOND_VIEW_DOCKED] = "docked",
                                              [ORT_SECOND_VIEW_HIDDEN] = "hidden",
                                              NULL};

struct _OrtWorkspace {
    OrtBound parent_instance;
    OrtViewport *main_view;
    OrtViewport *second_view;
    GtkPaned *paned;
    GtkWidget *card;
    GtkLabel *card_title;
    AdwBin *inset;
    AdwBin *beside;
    AdwBin *tools;
    AdwBin *control;
    GtkWidget *recall;
    OrtCompass *compass;
    GtkLabel *remark;

    AdwBin *docked;
    OrtSecondViewPlace place;
    gboolean swapped;
    gboolean presenting;
    /* The second view waits for the first frame, which it would hold up. */
    gboolean started;
    OrtViewportInput *inputs[ORT_N_CAMERAS];
};

G_DEFINE_FINAL_TYPE(OrtWorkspace, ort_workspace, ORT_TYPE_BOUND)

GtkWidget *ort_workspace_get_view(OrtWorkspace *self, int which)
{
    return GTK_WIDGET(which ? self->second_view : self->main_view);
}

GtkWidget *ort_workspace_find_view(OrtWorkspace *self, int camera)
{
    return ort_workspace_get_view(self, ort_viewport_get_camera(self->main_view) != camera);
}

OrtSecondViewPlace ort_workspace_get_place(OrtWorkspace *self)
{
    return self->place;
}

static void arrange(OrtWorkspace *self)
{
    AdwBin *homes[] = {[ORT_SECOND_VIEW_INSET] = self->inset,
                       [ORT_SECOND_VIEW_BESIDE] = self->beside,
                       [ORT_SECOND_VIEW_DOCKED] = self->docked,
                       [ORT_SECOND_VIEW_HIDDEN] = NULL};
    AdwBin *home = homes[self->presenting ? ORT_SECOND_VIEW_HIDDEN : self->place];
    GtkWidget *old = gtk_widget_get_parent(self->card);
    GtkWidget *floating[] = {GTK_WIDGET(self->tools), GTK_WIDGET(self->control),
                             GTK_WIDGET(self->compass)};

    if (old && old != GTK_WIDGET(home))
        adw_bin_set_child(ADW_BIN(old), NULL);
    if (home && self->started)
        adw_bin_set_child(home, self->card);
    if (home == self->beside && !gtk_widget_get_visible(GTK_WIDGET(home)))
        gtk_paned_set_position(self->paned,
                               MAX(gtk_widget_get_width(GTK_WIDGET(self)), 900) * 11 / 20);
    gtk_widget_set_visible(GTK_WIDGET(self->inset), home == self->inset && self->started);
    gtk_widget_set_visible(GTK_WIDGET(self->beside), home == self->beside);
    gtk_widget_set_visible(self->recall, !home && !self->presenting);
    for (gsize i = 0; i < G_N_ELEMENTS(floating); i++)
        gtk_widget_set_visible(floating[i], !self->presenting);
    ort_bound_refresh(self);
}

void ort_workspace_set_place(OrtWorkspace *self, OrtSecondViewPlace place)
{
    self->place = place;
    arrange(self);
}

void ort_workspace_set_swapped(OrtWorkspace *self, gboolean swapped)
{
    self->swapped = swapped;
    ort_viewport_configure(self->main_view, swapped, ORT_VIEW_MAIN);
    ort_viewport_configure(self->second_view, !swapped, ORT_VIEW_SECOND);
    ort_bound_refresh(self);
}

void ort_workspace_set_presenting(OrtWorkspace *self, gboolean presenting)
{
    self->presenting = presenting;
    ort_workspace_set_swapped(self, self->swapped);
    arrange(self);
}

static void ort_workspace_update(OrtBound *bound, const OrtScene *scene, OrtChange change)
{
    OrtWorkspace *self = ORT_WORKSPACE(bound);
    int second = ort_viewport_get_camera(self->second_view);

    if (change == ORT_CHANGED_CAMERA)
        return;
    g_autofree char *title = g_strdup_printf(_("Camera %d"), second + 1);
    g_autofree char *remark = scene->kind->remark ? scene->kind->remark(scene) : NULL;
    if (self->presenting)
        ort_viewport_configure(self->main_view, scene->view.active_camera, ORT_VIEW_PRESENTING);
    gtk_label_set_text(self->card_title, title);
    gtk_button_set_label(GTK_BUTTON(self->recall), title);
    ort_widget_set_css_class(self->card, "active", scene->view.active_camera == second);
    gtk_label_set_text(self->remark, remark ? remark : "");
    gtk_widget_set_visible(GTK_WIDGET(self->remark), remark != NULL);
}

static int measure(gpointer widget, GtkOrientation orientation)
{
    int natural;

    gtk_widget_measure(widget, orientation, -1, NULL, &natural, NULL, NULL);
    return natural;
}

/* In a narrow view, the compass goes above the main control. */
static GdkRectangle place_compass(OrtWorkspace *self, int width, int height)
{
    int size = measure(self->compass, GTK_ORIENTATION_HORIZONTAL);

    if (measure(self->control, GTK_ORIENTATION_HORIZONTAL) + 2 * size > width)
        height -= measure(self->control, GTK_ORIENTATION_VERTICAL);
    return (GdkRectangle){width - size, height - size, size, size};
}

static gboolean place_overlay(OrtWorkspace *self, GtkWidget *child, GdkRectangle *place)
{
    GtkWidget *view = GTK_WIDGET(self->main_view);
    int room = gtk_widget_get_width(view);
    int width = ort_inset_width(room);

    if (child == GTK_WIDGET(self->compass))
        *place = place_compass(self, room, gtk_widget_get_height(view));
    else if (child == GTK_WIDGET(self->inset))
        *place = (GdkRectangle){room - width - ORT_INSET_MARGIN, ORT_INSET_MARGIN, width,
                                ort_inset_height(room)};
    else
        return FALSE;
    return TRUE;
}

static gboolean start_second_view(gpointer data)
{
    OrtWorkspace *self = data;

    self->started = TRUE;
    if (gtk_widget_get_mapped(data))
        arrange(self);
    return G_SOURCE_REMOVE;
}

static gboolean on_first_frame(GtkWidget *self, GdkFrameClock *clock, gpointer unused)
{
    g_timeout_add_full(G_PRIORITY_DEFAULT, SECOND_VIEW_DELAY_MS, start_second_view,
                       g_object_ref(self), g_object_unref);
    return G_SOURCE_REMOVE;
}

void ort_workspace_set_up(OrtWorkspace *self, const OrtKind *kind, AdwBin *docked)
{
    g_autoptr(GtkBuilder) builder = ort_builder_new_for_kind(kind->name, "controls");

    self->docked = docked;
    adw_bin_set_child(self->tools, GTK_WIDGET(gtk_builder_get_object(builder, "tools")));
    if (GTK_IS_GRID(adw_bin_get_child(self->tools)))
        gtk_widget_add_css_class(GTK_WIDGET(self), "wide-tools");
    adw_bin_set_child(self->control, GTK_WIDGET(gtk_builder_get_object(builder, "control")));
}

static void ort_workspace_finalize(GObject *object)
{
    for (int i = 0; i < ORT_N_CAMERAS; i++)
        g_free(ORT_WORKSPACE(object)->inputs[i]);
    G_OBJECT_CLASS(ort_workspace_parent_class)->finalize(object);
}

static void ort_workspace_class_init(OrtWorkspaceClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = ort_workspace_finalize;
    ORT_BOUND_CLASS(class)->update = ort_workspace_update;
    g_type_ensure(ORT_TYPE_COMPASS);
    g_type_ensure(ORT_TYPE_VIEWPORT);
    gtk_widget_class_set_css_name(widget_class, "workspace");
    gtk_widget_class_set_template_from_resource(widget_class, ORT_RESOURCES "/ui/workspace.ui");
    gtk_widget_class_bind_template_child(widget_class, OrtWorkspace, main_view);
    gtk_widget_class_bind_template_child(widget_class, OrtWorkspace, second_view);
    gtk_widget_class_bind_template_child(widget_class, OrtWorkspace, paned);
    gtk_widget_class_bind_template_child(widget_class, OrtWorkspace, card);
    gtk_widget_class_bind_template_child(widget_class, OrtWorkspace, card_title);
    gtk_widget_class_bind_template_child(widget_class, OrtWorkspace, inset);
    gtk_widget_class_bind_template_child(widget_class, OrtWorkspace, beside);
    gtk_widget_class_bind_template_child(widget_class, OrtWorkspace, tools);
    gtk_widget_class_bind_template_child(widget_class, OrtWorkspace, control);
    gtk_widget_class_bind_template_child(widget_class, OrtWorkspace, recall);
    gtk_widget_class_bind_template_child(widget_class, OrtWorkspace, compass);
    gtk_widget_class_bind_template_child(widget_class, OrtWorkspace, remark);
    gtk_widget_class_bind_template_callback(widget_class, place_overlay);
}

/* The buttons that float over a view leave it the letters and signs. */
static gboolean forward_key(GtkEventControllerKey *controller, guint keyval, guint keycode,
                            GdkModifierType state, OrtWorkspace *self)
{
    return g_unichar_isgraph(gdk_keyval_to_unicode(keyval)) &&
           gtk_event_controller_key_forward(controller, GTK_WIDGET(self->main_view));
}

static void forward_keys(OrtWorkspace *self, AdwBin *buttons)
{
    GtkEventController *controller = gtk_event_controller_key_new();

    g_signal_connect(controller, "key-pressed", G_CALLBACK(forward_key), self);
    gtk_widget_add_controller(GTK_WIDGET(buttons), controller);
}

static void ort_workspace_init(OrtWorkspace *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    ort_workspace_set_swapped(self, FALSE);
    ort_compass_follow(self->compass, self->main_view);
    forward_keys(self, self->tools);
    forward_keys(self, self->control);
    for (int i = 0; i < ORT_N_CAMERAS; i++)
        self->inputs[i] = ort_viewport_input_new(ORT_VIEWPORT(ort_workspace_get_view(self, i)));
    gtk_widget_add_tick_callback(GTK_WIDGET(self), on_first_frame, NULL, NULL);
}
