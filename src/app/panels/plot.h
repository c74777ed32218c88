/* A command's curve, drawn above a slider's track, with a tick at each of its marks. The curve is
 * worked out on a worker. */
#pragma once

#include <gtk/gtk.h>

#include "document/scene.h"

#define ORT_TYPE_PLOT (ort_plot_get_type())
G_DECLARE_FINAL_TYPE(OrtPlot, ort_plot, ORT, PLOT, GtkDrawingArea)

/* It goes behind the slider, and emits "plotted" when a curve arrives. */
GtkWidget *ort_plot_new(GtkRange *slider);

void ort_plot_request(OrtPlot *self, const OrtScene *scene, const OrtCommand *command,
                      const char *address);

/* NULL until the first arrives. */
const OrtCurve *ort_plot_get_curve(OrtPlot *self);

/* Moves a value to the mark that is within a few pixels of it, if there is one. */
gboolean ort_plot_snap(OrtPlot *self, double *value);
