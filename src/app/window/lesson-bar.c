#include "app/window/lesson-bar.h"

#include "app/window/document-bin.h"
#include "app/window/widgets.h"
#include "base/error.h"
#include "config.h"

struct _OrtLessonBar {
    OrtBound parent_instance;
    GtkWidget *box;
    GtkLabel *progress;
    GtkLabel *sentence;
    GtkLabel *feedback;
    GtkButton *next;
    OrtLesson *lesson;
};

G_DEFINE_FINAL_TYPE(OrtLessonBar, ort_lesson_bar, ORT_TYPE_BOUND)

static gboolean is_last(const OrtLesson *lesson)
{
    return lesson->step + 1 == json_array_get_length(lesson->steps);
}

static void ort_lesson_bar_update(OrtBound *bound, const OrtScene *scene, OrtChange change)
{
    OrtLessonBar *self = ORT_LESSON_BAR(bound);
    OrtLesson *lesson = self->lesson;

    gtk_widget_set_visible(self->box, lesson != NULL);
    if (!lesson)
        return;
    gboolean met = ort_lesson_check(lesson, scene);
    const char *praise = met ? ort_lesson_get(lesson, "then") : NULL;
    g_autofree char *progress =
        g_strdup_printf(_("%u of %u"), lesson->step + 1, json_array_get_length(lesson->steps));
    g_autofree char *feedback = praise ? g_strconcat("✓ ", _(praise), NULL) : g_strdup("");
    gtk_label_set_text(self->progress, progress);
    gtk_label_set_text(self->sentence, _(ort_lesson_get(lesson, "say")));
    gtk_label_set_text(self->feedback, feedback);
    gtk_button_set_label(self->next, is_last(lesson) ? _("Finish") : met ? _("Next") : _("Skip"));
    ort_widget_set_css_class(self->next, "suggested-action", met);
}

static void leave(OrtLessonBar *self)
{
    g_clear_pointer(&self->lesson, ort_lesson_free);
    ort_bound_refresh(self);
}

static void go_on(OrtLessonBar *self)
{
    if (is_last(self->lesson))
        leave(self);
    else
        ort_lesson_begin_step(self->lesson, self->lesson->step + 1,
                              ort_document_get_scene(ort_bound_get_document(self)));
    ort_bound_refresh(self);
}

void ort_lesson_bar_start(OrtLessonBar *self, OrtLesson *lesson)
{
    leave(self);
    self->lesson = lesson;
    ort_lesson_begin_step(lesson, 0,
                          ort_document_get_scene(ort_document_bin_find(GTK_WIDGET(self))));
    ort_bound_refresh(self);
}

static void ort_lesson_bar_finalize(GObject *object)
{
    g_clear_pointer(&ORT_LESSON_BAR(object)->lesson, ort_lesson_free);
    G_OBJECT_CLASS(ort_lesson_bar_parent_class)->finalize(object);
}

static void ort_lesson_bar_class_init(OrtLessonBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = ort_lesson_bar_finalize;
    ORT_BOUND_CLASS(class)->update = ort_lesson_bar_update;
    gtk_widget_class_set_css_name(widget_class, "lessonbar");
    gtk_widget_class_set_template_from_resource(widget_class, ORT_RESOURCES "/ui/lesson-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, OrtLessonBar, box);
    gtk_widget_class_bind_template_child(widget_class, OrtLessonBar, progress);
    gtk_widget_class_bind_template_child(widget_class, OrtLessonBar, sentence);
    gtk_widget_class_bind_template_child(widget_class, OrtLessonBar, feedback);
    gtk_widget_class_bind_template_child(widget_class, OrtLessonBar, next);
    gtk_widget_class_bind_template_callback(widget_class, go_on);
    gtk_widget_class_bind_template_callback(widget_class, leave);
}

static void ort_lesson_bar_init(OrtLessonBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
