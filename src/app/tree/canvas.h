/* A tree to walk: it pans, zooms, and opens nodes on demand, by pointer or keyboard.
 *
 * Emits "selected" when the selection or what is known of it changes, and "pointed" (TaTreeNode *,
 * or NULL). */
#pragma once

#include "app/board/game-view.h"
#include "app/board/view-model.h"
#include "app/widgets/template.h"
#include "drawing/tree-drawing.h"

#define TA_TYPE_TREE_CANVAS (ta_tree_canvas_get_type ())
G_DECLARE_FINAL_TYPE (TaTreeCanvas, ta_tree_canvas, TA, TREE_CANVAS, GtkWidget)

/* Borrows the tree, which may be NULL, and its steps, which may be too. */
void ta_tree_canvas_set_tree (TaTreeCanvas *self, TaTree *tree, GArray *steps,
                              const TaGameView *view);
void ta_tree_canvas_show_step (TaTreeCanvas *self, guint step);

/* For a tree that counts visits, after every change to it. Shows the way of one iteration, or with
 * none the busiest branches. Borrows the walk's text. */
void ta_tree_canvas_show_walk (TaTreeCanvas *self, TaTreeWalk walk);

/* Borrows a set of leaves, or NULL. Until it is graded, activating a node toggles its leaves in the
 * set, and does not open it. */
void ta_tree_canvas_show_guesses (TaTreeCanvas *self, GHashTable *guesses, gboolean graded);

/* NULL for a fold. */
TaTreeNode *ta_tree_canvas_get_selected (TaTreeCanvas *self);
void ta_tree_canvas_select (TaTreeCanvas *self, TaTreeNode *node);

/* What it draws. */
const TaTreeScene *ta_tree_canvas_get_scene (TaTreeCanvas *self);
/* How often its tree has been set. While that stays the same, so does the scene's tree. */
guint ta_tree_canvas_count_trees (TaTreeCanvas *self);

/* The handler of "pointed" for a widget that follows a view model: the board previews the node. */
void ta_point_at_node (GtkWidget *follower, const TaTreeNode *node);
