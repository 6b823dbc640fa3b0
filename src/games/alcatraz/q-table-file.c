/* The table of values as JSON. Reading takes nothing on trust: every value must belong to a legal
 * move, and the updates of the latest games must lead to the values in the table. */
#include "games/alcatraz/q-table.h"

#include <glib/gi18n.h>
#include <math.h>

#include "games/alcatraz/notation.h"
#include "util/error.h"
#include "util/json.h"

/* More than there are moves for the prisoner in all positions. */
#define MOST_VALUES 5000

static JsonNode *
write_value (gint16 hundredths)
{
  return ta_json_number ((double) hundredths / TA_Q_STEPS_PER_POINT);
}

static void
write_entry (JsonObject *object, const TaQEntry *entry)
{
  TaPrison prison = { entry->guards, (guint8) ta_move_from (entry->move), TA_PRISONER };

  ta_json_take_string (object, "position", ta_prison_print (prison));
  ta_json_take_string (object, "move", ta_prison_print_move (entry->move));
  json_object_set_member (object, "value", write_value (entry->hundredths));
}

static void
write_game (JsonObject *object, const TaQGame *played)
{
  JsonArray *list;

  ta_prison_game_write (&played->game, object);
  ta_json_set_number (object, "learning_rate", played->rate);
  ta_json_set_number (object, "discount", played->discount);
  list = ta_json_add_array (object, "old_values");
  for (guint i = 0; i < ta_q_game_count_steps (played); i++)
    json_array_add_element (list, write_value (played->old_hundredths[i]));
}

JsonObject *
ta_q_table_to_json (GBytes *knowledge)
{
  const TaQTable *self = ta_q_table (knowledge);
  JsonObject *root = json_object_new ();
  JsonArray *list;

  ta_progress_write (self->log.now, root);
  list = ta_json_add_array (root, "values");
  for (guint i = 0; i < self->n_entries; i++)
    write_entry (ta_json_append_object (list), &self->entries[i]);
  list = ta_json_add_array (root, "recent");
  for (guint i = 0; i < self->n_recent; i++)
    write_game (ta_json_append_object (list), &self->recent[i]);
  ta_progress_log_write_curve (&self->log, root);
  return root;
}

static gboolean
read_value (JsonNode *node, gint16 *hundredths, GError **error)
{
  double value = node != NULL && ta_json_is_number (node) ? json_node_get_double (node) : NAN;
  double steps = value * TA_Q_STEPS_PER_POINT;

  if (!(fabs (value) <= TA_Q_REWARD && fabs (steps - round (steps)) < 1e-6))
    return ta_fail (error,
                    _ ("A value must be a number from −100 to 100, with two decimals at most"));
  *hundredths = (gint16) lround (steps);
  return TRUE;
}

static gboolean
read_entry (TaQEntry *entry, JsonObject *object, GError **error)
{
  const char *position = ta_json_get_string (object, "position", error);
  const char *typed = position != NULL ? ta_json_get_string (object, "move", error) : NULL;
  TaPrison prison = { 0 };
  TaMove move;

  if (typed == NULL || !ta_prison_parse (&prison, position, error))
    return FALSE;
  if (prison.turn != TA_PRISONER || ta_prison_ending (prison) != TA_ENDING_NONE)
    return ta_fail (error, _ ("The prisoner has no move to make in this position"));
  if (!ta_prison_parse_move (prison, typed, &move, error))
    return FALSE;
  *entry = (TaQEntry){ prison.guards, (guint16) move };
  return read_value (json_object_get_member (object, "value"), &entry->hundredths, error);
}

/* They may come in any order. */
static gboolean
read_entries (TaQTable *self, JsonArray *list, GError **error)
{
  for (guint i = 0; i < json_array_get_length (list); i++) {
    JsonObject *object = ta_json_get_element (list, i, error);

    if (object == NULL || !read_entry (&self->entries[self->n_entries], object, error)) {
      g_prefix_error (error, _ ("Value %u: "), i + 1);
      return FALSE;
    }
    self->n_entries += self->entries[self->n_entries].hundredths != 0;
  }
  qsort (self->entries, self->n_entries, sizeof (TaQEntry), ta_q_entry_compare);
  for (guint i = 1; i < self->n_entries; i++)
    if (ta_q_entry_compare (&self->entries[i - 1], &self->entries[i]) == 0)
      return ta_fail (error, _ ("A move has two values"));
  self->log.now.marks = ta_q_table_count_marks (self);
  return TRUE;
}

static gboolean
read_share (JsonObject *object, const char *name, double *share, GError **error)
{
  return ta_json_get_number (object, name, share, error) &&
         ((*share >= 0 && *share <= 1) || ta_fail (error, _ ("“%s” must be from 0 to 1"), name));
}

static gboolean
read_game (TaQGame *played, JsonObject *object, GError **error)
{
  JsonArray *list = ta_json_get_array (object, "old_values", error);

  if (list == NULL || !ta_prison_game_read (&played->game, object, error) ||
      !read_share (object, "learning_rate", &played->rate, error) ||
      !read_share (object, "discount", &played->discount, error))
    return FALSE;
  if (ta_prison_ending (ta_prison_game_at (&played->game, played->game.length)) == TA_ENDING_NONE)
    return ta_fail (error, _ ("Its moves stop before the end of the game"));
  if (json_array_get_length (list) != ta_q_game_count_steps (played) ||
      json_array_get_length (list) == 0)
    return ta_fail (error, _ ("It needs one old value for each of the prisoner’s moves"));
  for (guint i = 0; i < json_array_get_length (list); i++)
    if (!read_value (json_array_get_element (list, i), &played->old_hundredths[i], error))
      return FALSE;
  return TRUE;
}

static gboolean
check_updates (const TaQTable *self, guint place, GError **error)
{
  for (guint step = 0; step < ta_q_game_count_steps (&self->recent[place]); step++)
    if (ta_q_table_recall (self, place, step).update.new_value !=
        ta_q_table_recall_result (self, place, step))
      return ta_fail (error, _ ("Its updates do not lead to the values in the table"));
  return TRUE;
}

static gboolean
blame_game (guint place, GError **error)
{
  g_prefix_error (error, _ ("Recent game %u: "), place + 1);
  return FALSE;
}

static gboolean
read_recent (TaQTable *self, JsonObject *root, GError **error)
{
  JsonArray *list = ta_json_get_array (root, "recent", error);
  guint most = MIN (self->log.now.games, TA_Q_RECENT_GAMES);

  if (list == NULL)
    return FALSE;
  if (json_array_get_length (list) > most)
    return ta_fail (error, _ ("There are more than %u recent games"), most);
  self->n_recent = json_array_get_length (list);
  for (guint place = 0; place < self->n_recent; place++) {
    JsonObject *object = ta_json_get_element (list, place, error);

    if (object == NULL || !read_game (&self->recent[place], object, error))
      return blame_game (place, error);
  }
  for (guint place = 0; place < self->n_recent; place++)
    if (!check_updates (self, place, error))
      return blame_game (place, error);
  return TRUE;
}

GBytes *
ta_q_table_from_json (JsonObject *root, const TaPosition *position, GError **error)
{
  JsonArray *list = ta_json_get_array (root, "values", error);
  guint count = list != NULL ? json_array_get_length (list) : 0;
  g_autofree TaQTable *self = NULL;
  gsize size;

  if (list == NULL)
    return NULL;
  if (count > MOST_VALUES)
    return ta_fail_null (error, _ ("There are more than %d values"), MOST_VALUES);
  self = g_malloc0 (ta_q_table_size (count));
  if (!ta_progress_read (&self->log.now, root, error) || !read_entries (self, list, error) ||
      !read_recent (self, root, error) ||
      !ta_progress_log_read_curve (&self->log, root, MOST_VALUES, error))
    return NULL;
  size = ta_q_table_size (self->n_entries);
  return g_bytes_new_take (g_steal_pointer (&self), size);
}
