#include "app/games/alcatraz/notebook-store.h"

#include "app/widgets/toast.h"
#include "games/alcatraz/agents.h"
#include "games/alcatraz/prison.h"

static const TaMatch *
get_match (TaShelf *shelf)
{
  return ta_session_get_match (ta_shelf_get_session (shelf));
}

GBytes *
ta_notebook_store_get (TaShelf *shelf)
{
  return ta_match_get_knowledge (get_match (shelf), &ta_alcatraz_learner, TA_PRISONER);
}

void
ta_notebook_store_replace (TaShelf *shelf, GBytes *notebook)
{
  ta_shelf_replace_knowledge (shelf, &ta_alcatraz_learner, notebook);
}

typedef struct {
  TaShelf *shelf;
  GBytes *notebook;
} Replaced;

static void
restore (gpointer data)
{
  const Replaced *replaced = data;

  ta_shelf_keep_knowledge (replaced->shelf, &ta_alcatraz_learner,
                           ta_notebook_store_get (replaced->shelf));
  ta_notebook_store_replace (replaced->shelf, replaced->notebook);
}

static void
free_replaced (gpointer data)
{
  g_object_unref (((Replaced *) data)->shelf);
  g_bytes_unref (((Replaced *) data)->notebook);
  g_free (data);
}

void
ta_notebook_store_offer_undo (GtkWidget *widget, TaShelf *shelf, const char *text, GBytes *before)
{
  Replaced replaced = { g_object_ref (shelf), g_bytes_ref (before) };

  ta_shelf_keep_knowledge (shelf, &ta_alcatraz_learner, before);
  ta_toast_with_undo (widget, text, restore, g_memdup2 (&replaced, sizeof replaced), free_replaced);
}

gboolean
ta_notebook_store_learner_plays (TaViewModel *view_model)
{
  return ta_view_model_find_thinker (view_model, &ta_alcatraz_learner) != NULL;
}
