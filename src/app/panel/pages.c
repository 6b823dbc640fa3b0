#include "app/panel/pages.h"

#include <glib/gi18n.h>

#include "app/panel/estimates-view.h"
#include "app/tree/growth-view.h"
#include "search/mcts-agent.h"

const TaViewPage ta_panel_pages[] = {
  { N_ ("Search Tree"), ta_growth_view_new, .details = &ta_mcts_details, .needs_room = TRUE },
  { N_ ("Estimates"), ta_estimates_view_new, .details = &ta_mcts_details, .needs_room = TRUE },
  { 0 },
};

static gboolean
is_recorded (const TaDetailsType *type, TaViewModel *view_model)
{
  TaPlayer *thinkers[TA_MAX_PLAYERS];

  for (guint i = ta_view_model_list_thinkers (view_model, thinkers); i-- > 0;)
    if (thinkers[i]->agent->details == type &&
        (type->is_kept == NULL || type->is_kept (thinkers[i]->settings)))
      return TRUE;
  return FALSE;
}

gboolean
ta_panel_page_is_offered (const TaViewPage *page, TaViewModel *view_model)
{
  return (page->details == NULL || is_recorded (page->details, view_model)) &&
         (page->is_offered == NULL || page->is_offered (view_model));
}
