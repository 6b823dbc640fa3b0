/* The panel's page for the search tree of the position on the board. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_TREE_VIEW (ta_tree_view_get_type ())
G_DECLARE_FINAL_TYPE (TaTreeView, ta_tree_view, TA, TREE_VIEW, AdwBin)

void ta_tree_view_set_view_model (TaTreeView *self, TaViewModel *view_model);
void ta_tree_view_show_enlarged (TaTreeView *self, gboolean enlarged);
