/* Tells a screen reader of a game as it goes: each move, each decision that the panel shows, and
 * the end. It is silent while agents play faster than speech, and sums up when they stop. */
#pragma once

#include "app/board/view-model.h"

/* It lasts as long as the widget, and speaks only while that is on screen. */
void ta_commentary_attach (GtkWidget *widget, TaViewModel *view_model);
void ta_commentary_set_muted (GtkWidget *widget, gboolean muted);

/* Whether agents are making moves faster than they can be told. */
gboolean ta_commentary_is_outrun (TaSession *session);
