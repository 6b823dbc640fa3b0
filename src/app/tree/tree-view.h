/* The panel's page for the search tree of the position on the board. */
#pragma once

#include "app/board/lens.h"
#include "app/widgets/template.h"

#define TA_TYPE_TREE_VIEW (ta_tree_view_get_type ())
G_DECLARE_FINAL_TYPE (TaTreeView, ta_tree_view, TA, TREE_VIEW, AdwBin)

void ta_tree_view_set_lens (TaTreeView *self, TaLens *lens);
void ta_tree_view_show_enlarged (TaTreeView *self, gboolean enlarged);
