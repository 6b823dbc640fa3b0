/* Inside a Memory agent's head: the cards that it knows, and the rules that it follows. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_MIND_VIEW (ta_mind_view_get_type ())
G_DECLARE_FINAL_TYPE (TaMindView, ta_mind_view, TA, MIND_VIEW, AdwBin)

GtkWidget *ta_mind_view_new (TaViewModel *view_model);
