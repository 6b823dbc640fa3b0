/* After a game of Memory: both players' lapses, each one a click from its replay. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_LAPSE_VIEW (ta_lapse_view_get_type ())
G_DECLARE_FINAL_TYPE (TaLapseView, ta_lapse_view, TA, LAPSE_VIEW, AdwBin)

GtkWidget *ta_lapse_view_new (TaViewModel *view_model);
gboolean ta_lapse_view_is_offered (TaViewModel *view_model);
