#include "document/animation.h"

#include "base/easing.h"

#define NORMAL_DURATION (0.22 * G_USEC_PER_SEC)
#define LONGEST_DURATION (10.0 * G_USEC_PER_SEC)
#define CELEBRATION_DURATION ((gint64)1600000)

typedef struct {
    OrtScene *before;
    gint64 start;
    gint64 end;
} Glide;

static void free_glide(gpointer glide)
{
    ort_scene_free(((Glide *)glide)->before);
    g_free(glide);
}

void ort_animation_clear(OrtAnimation *animation)
{
    g_queue_clear_full(&animation->glides, free_glide);
    animation->celebration = 0;
}

void ort_animation_push(OrtAnimation *animation, const OrtScene *before, gint64 now)
{
    GQueue *glides = &animation->glides;

    if (before->view.animation_speed == 0) {
        ort_animation_clear(animation);
        return;
    }
    while (glides->head && ((Glide *)glides->head->data)->end <= now)
        free_glide(g_queue_pop_head(glides));

    /* These shares have a finite sum, so the views never fall far behind a held key. */
    double share = 1.0 / MAX(glides->length * glides->length, 1);
    Glide *glide = g_new(Glide, 1);
    glide->before = ort_scene_copy(before);
    glide->start = glides->tail ? ((Glide *)glides->tail->data)->end : now;
    glide->end =
        glide->start + 1 +
        (gint64)(share * MIN(NORMAL_DURATION / before->view.animation_speed, LONGEST_DURATION));
    g_queue_push_tail(glides, glide);
}

static gint64 last_end(const OrtAnimation *animation)
{
    return animation->glides.tail ? ((Glide *)animation->glides.tail->data)->end : 0;
}

void ort_animation_celebrate(OrtAnimation *animation, gint64 now)
{
    animation->celebration = MAX(now, last_end(animation));
}

gboolean ort_animation_is_running(const OrtAnimation *animation, gint64 now)
{
    return last_end(animation) > now ||
           (animation->celebration && animation->celebration + CELEBRATION_DURATION > now);
}

OrtDrawList *ort_animation_draw(const OrtAnimation *animation, const OrtScene *scene,
                                OrtFrame frame, gint64 now)
{
    OrtScene shown = *scene;

    for (GList *link = animation->glides.head; link && !frame.previous; link = link->next) {
        const Glide *glide = link->data;
        if (glide->end <= now)
            continue;
        double t = (double)MAX(now - glide->start, 0) / (double)(glide->end - glide->start);
        frame.previous = glide->before;
        frame.progress = ort_smoothstep(t);
        if (link->next)
            shown = *((Glide *)link->next->data)->before;
    }
    shown.view = scene->view;
    if (animation->celebration && now > animation->celebration &&
        now - animation->celebration < CELEBRATION_DURATION)
        frame.celebration = (double)(now - animation->celebration) / CELEBRATION_DURATION;
    return ort_scene_draw(&shown, &frame);
}
