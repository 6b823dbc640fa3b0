#include "app/alcatraz/keeper.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/widgets/toast.h"
#include "core/json-writer.h"
#include "core/knowledge-file.h"
#include "core/save-file.h"
#include "games/alcatraz/agents.h"
#include "games/alcatraz/prison.h"

static const TaMatch *
get_match (TaShelf *shelf)
{
  return ta_session_get_match (ta_shelf_get_session (shelf));
}

GBytes *
ta_keeper_get (TaShelf *shelf)
{
  return ta_match_get_knowledge (get_match (shelf), &ta_alcatraz_learner, TA_PRISONER);
}

void
ta_keeper_replace (TaShelf *shelf, GBytes *notebook)
{
  const TaGame *game = ta_shelf_get_game (shelf);
  const TaMatch *match = get_match (shelf);

  if (ta_match_is_over (match))
    ta_shelf_replace_match (shelf, ta_deal_match (game, ta_match_get_rules (match)));
  ta_session_replace_knowledge (ta_shelf_get_session (shelf), &ta_alcatraz_learner, TA_PRISONER,
                                notebook);
}

typedef struct {
  TaShelf *shelf;
  GBytes *notebook;
} Replaced;

static void
restore (gpointer data)
{
  ta_keeper_replace (((Replaced *) data)->shelf, ((Replaced *) data)->notebook);
}

static void
free_replaced (gpointer data)
{
  g_object_unref (((Replaced *) data)->shelf);
  g_bytes_unref (((Replaced *) data)->notebook);
  g_free (data);
}

void
ta_keeper_offer_undo (GtkWidget *widget, TaShelf *shelf, const char *text, GBytes *before)
{
  Replaced replaced = { g_object_ref (shelf), g_bytes_ref (before) };

  ta_toast_with_undo (widget, text, restore, g_memdup2 (&replaced, sizeof replaced), free_replaced);
}

static void
import_file (GtkWidget *widget, GFile *file, gpointer shelf)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) before = g_bytes_ref (ta_keeper_get (shelf));
  g_autoptr (GBytes) bytes =
      ta_load_file (g_file_peek_path (file) != NULL ? g_file_peek_path (file) : "", &error);
  g_autoptr (GBytes) notebook =
      bytes == NULL
          ? NULL
          : ta_knowledge_from_bytes (bytes, ta_shelf_get_game (shelf), &ta_alcatraz_learner,
                                     &ta_match_now (get_match (shelf))->position, &error);

  if (notebook == NULL) {
    /* Translators: %s is a sentence with the cause */
    g_autofree char *body = g_strdup_printf (
        _ ("This is not a whole Alcatraz notebook, so nothing was changed. %s."), error->message);

    ta_present_message (widget, _ ("Could Not Import the Notebook"), body);
    return;
  }
  ta_keeper_replace (shelf, notebook);
  ta_keeper_offer_undo (widget, shelf, _ ("Notebook imported"), before);
}

void
ta_keeper_import (GtkWidget *widget, TaShelf *shelf)
{
  ta_choose_file (widget, _ ("Import a Notebook"), NULL, import_file, shelf);
}

static void
export_file (GtkWidget *widget, GFile *file, gpointer shelf)
{
  g_autoptr (JsonObject) root = ta_knowledge_to_document (
      ta_keeper_get (shelf), ta_shelf_get_game (shelf), &ta_alcatraz_learner);
  g_autofree char *text = ta_json_print (root);
  g_autoptr (GError) error = NULL;

  if (g_file_replace_contents (file, text, strlen (text), NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                               NULL, &error))
    ta_toast (widget, _ ("Notebook exported"));
  else
    ta_present_message (widget, _ ("Could Not Export the Notebook"), error->message);
}

void
ta_keeper_export (GtkWidget *widget, TaShelf *shelf)
{
  /* Translators: a file name */
  ta_choose_file (widget, _ ("Export the Notebook"), _ ("notebook.json"), export_file, shelf);
}

gboolean
ta_keeper_learner_plays (TaLens *lens)
{
  return ta_lens_find_thinker (lens, &ta_alcatraz_learner) != NULL;
}
