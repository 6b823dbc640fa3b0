/* The value of each move of the match, as it was judged then. A click goes back to that move. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_GRAPH (ta_graph_get_type ())
G_DECLARE_FINAL_TYPE (TaGraph, ta_graph, TA, GRAPH, GtkWidget)

void ta_graph_set_view_model (TaGraph *self, TaViewModel *view_model);

char *ta_graph_title (TaViewModel *view_model);

/* Whether enough moves have been rated for the graph to be worth its room. */
gboolean ta_graph_has_a_line (TaViewModel *view_model);
