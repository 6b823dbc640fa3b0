/* The thinking panel: the pages that explain a session's agent. Its property "enlarged" says
 * whether it wants the whole window. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_PANEL (ta_panel_get_type ())
G_DECLARE_FINAL_TYPE (TaPanel, ta_panel, TA, PANEL, AdwBin)

GtkWidget *ta_panel_new (TaViewModel *view_model);
/* The second half of that, for a panel from g_object_new(). */
void ta_panel_set_view_model (TaPanel *self, TaViewModel *view_model);

/* `boards` is the first child of a TaSplitBox, and has this share of its width. From now on it gets
 * less beside a tree, and is hidden while the panel is enlarged. */
void ta_panel_lie_beside (TaPanel *self, GtkWidget *boards, double usual_share);

/* Turns to "why", "evaluation", "tree", "tune", or the game's "own" or "own2" page, if that is
 * offered. */
void ta_panel_open_page (TaPanel *self, const char *name);

/* For one position, with no graph of the game. It opens on that page. */
GtkWidget *ta_panel_new_for_position (TaViewModel *view_model, const char *name);
/* The same for a panel that has been made but not yet shown. */
void ta_panel_open_for_position (TaPanel *self, const char *name);

/* Before it is shown: leaves out what another depth or weight would change, for when finding that
 * out is the student's task. */
void ta_panel_hide_what_ifs (TaPanel *self);

/* While `greeting` is visible, the first page says how the agent thinks, and not yet what. */
void ta_panel_introduce (TaPanel *self, GtkWidget *greeting);
