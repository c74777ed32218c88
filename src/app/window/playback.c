#include "app/window/playback.h"

/* After a longer gap, as when the window was hidden, playback goes on from where it was. */
#define LONGEST_FRAME 0.5

typedef struct {
    OrtDocument *document;
    gboolean ticking;
    /* 0 before the first frame. */
    gint64 last_frame;
} Playback;

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    Playback *playback = data;
    gint64 now = gdk_frame_clock_get_frame_time(clock);

    if (playback->last_frame)
        ort_document_advance(
            playback->document,
            MIN((double)(now - playback->last_frame) / G_USEC_PER_SEC, LONGEST_FRAME));
    playback->last_frame = now;
    playback->ticking = ort_document_is_playing(playback->document);
    return playback->ticking;
}

static void on_changed(GtkWidget *widget)
{
    Playback *playback = g_object_get_data(G_OBJECT(widget), "playback");

    if (playback->ticking || !ort_document_is_playing(playback->document))
        return;
    *playback = (Playback){playback->document, TRUE};
    gtk_widget_add_tick_callback(widget, on_tick, playback, NULL);
}

void ort_playback_add(GtkWidget *widget, OrtDocument *document)
{
    g_object_set_data_full(G_OBJECT(widget), "playback",
                           g_memdup2(&(Playback){document}, sizeof(Playback)), g_free);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), widget, G_CONNECT_SWAPPED);
    on_changed(widget);
}
