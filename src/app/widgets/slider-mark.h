/* A button under a slider that points at one place on it. */
#pragma once

#include <gtk/gtk.h>

#define TA_TYPE_SLIDER_MARK (ta_slider_mark_get_type ())
G_DECLARE_FINAL_TYPE (TaSliderMark, ta_slider_mark, TA, SLIDER_MARK, GtkWidget)

/* It belongs right under the slider. It takes no room until it is first shown. `on_clicked` is
 * called with `data`. */
GtkWidget *ta_slider_mark_new (GtkRange *slider, GCallback on_clicked, gpointer data);

/* `place` is in the slider's own range, and `sentence` says in full what the label means. */
void ta_slider_mark_show (TaSliderMark *self, double place, const char *label,
                          const char *sentence);
/* It keeps its room, so that a slider that is being dragged does not move. */
void ta_slider_mark_hide (TaSliderMark *self);
