#include "app/store/learning.h"

#include <glib/gi18n.h>

#include "core/knowledge-file.h"
#include "util/json-writer.h"

struct TaLearning {
  TaStorage *storage;
  const TaGame *game;
  const TaAgent *agent;
  TaPosition start;
  GBytes *knowledge;
  TaSaveFile *file;
};

static gpointer
parse (GBytes *bytes, gpointer owner, GError **error)
{
  const TaLearning *self = owner;

  return ta_knowledge_from_bytes (bytes, self->game, self->agent, &self->start, error);
}

static gpointer
snapshot (gpointer owner)
{
  const TaLearning *self = owner;

  return ta_knowledge_to_document (self->knowledge, self->game, self->agent);
}

static char *
print (gconstpointer root)
{
  return ta_json_print ((JsonObject *) root);
}

static const TaSaveFormat format = { parse, snapshot, print, (GDestroyNotify) json_object_unref };

TaLearning *
ta_learning_new (TaStorage *storage, const char *name, const TaMatch *match, const TaAgent *agent)
{
  TaLearning *self = g_new0 (TaLearning, 1);
  g_autofree char *path = ta_storage_make_path (storage, ta_match_get_game (match)->id, name);

  self->storage = storage;
  self->game = ta_match_get_game (match);
  self->agent = agent;
  self->start = ta_game_view (self->game, &ta_match_get_step (match, 0)->position, 0);
  self->file = ta_save_file_new (path, &format, self);
  ta_storage_share_file (storage, self->file,
                         (TaRecentLabel){ TA_RECENT_KNOWLEDGE, self->game, _ (self->game->title) });
  return self;
}

/* A resumed match brings its own knowledge, which will replace what is in the file. If another
 * instance of the app saved one of the two, they differ, and the file may know more than the
 * match. */
static void
keep_if_replaced (TaLearning *self, const TaMatch *match)
{
  GBytes *known = ta_match_get_knowledge (match, self->agent, 0);
  /* Translators: %s is a game, a lesson or the Lab */
  g_autofree char *title = g_strdup_printf (_ ("%s, in a second window"), _ (self->game->title));
  g_autoptr (JsonObject) root = NULL;

  if (known == NULL || g_bytes_equal (known, self->knowledge))
    return;
  root = snapshot (self);
  ta_storage_keep_text (self->storage, (TaRecentLabel){ TA_RECENT_KNOWLEDGE, self->game, title },
                        print (root));
}

void
ta_learning_teach (TaLearning *self, TaMatch *match)
{
  if (self->knowledge == NULL && (self->knowledge = ta_save_file_load (self->file)) != NULL)
    keep_if_replaced (self, match);
  if (self->knowledge == NULL)
    self->knowledge = self->agent->knowledge->initial (&self->start);
  if (self->agent->knowledge->learns_at_end &&
      ta_match_get_knowledge_at (match, 0, self->agent, 0) == NULL)
    ta_match_give_knowledge_from_start (match, self->agent, 0, self->knowledge);
  else if (ta_match_get_knowledge (match, self->agent, 0) == NULL)
    ta_match_give_knowledge (match, self->agent, 0, self->knowledge);
}

void
ta_learning_follow (TaLearning *self, const TaMatch *match)
{
  GBytes *known = ta_match_get_knowledge (match, self->agent, 0);

  if (known == NULL || (self->knowledge != NULL && g_bytes_equal (known, self->knowledge)))
    return;
  g_bytes_unref (self->knowledge);
  self->knowledge = g_bytes_ref (known);
  ta_save_file_touch (self->file);
}

void
ta_learning_free (TaLearning *self)
{
  ta_save_file_close (self->file);
  g_clear_pointer (&self->knowledge, g_bytes_unref);
  g_free (self);
}
