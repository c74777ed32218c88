#include "app/window/playback.h"

/* After a longer gap, as when the window was hidden, playback goes on from where it was. */
#define LONGEST_FRAME 0.5

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    OrtPlayback *playback = data;
    gint64 now = gdk_frame_clock_get_frame_time(clock);

    if (playback->last_frame)
        ort_document_advance(
            playback->document,
            MIN((double)(now - playback->last_frame) / G_USEC_PER_SEC, LONGEST_FRAME));
    playback->last_frame = now;
    playback->ticking = ort_document_is_playing(playback->document);
    return playback->ticking;
}

void ort_playback_follow(OrtPlayback *playback, GtkWidget *widget, OrtDocument *document)
{
    if (playback->ticking || !ort_document_is_playing(document))
        return;
    *playback = (OrtPlayback){.document = document, .ticking = TRUE};
    gtk_widget_add_tick_callback(widget, on_tick, playback, NULL);
}
