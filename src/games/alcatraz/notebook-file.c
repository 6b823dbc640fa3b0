/* The notebook as JSON. Reading takes nothing on trust: every mark must come with a legal game that
 * ends in a capture, and be a move that the solver calls losing. */
#include "games/alcatraz/notebook.h"

#include <glib/gi18n.h>

#include "games/alcatraz/fate.h"
#include "games/alcatraz/notation.h"
#include "util/error.h"
#include "util/json.h"

/* More than there are moves for the prisoner in all positions. */
#define MOST_MARKS 5000

static void
write_mark (JsonObject *object, const TaMark *mark)
{
  ta_json_take_string (object, "position", ta_prison_print (mark->position));
  ta_json_take_string (object, "move", ta_prison_print_move (mark->move));
  json_object_set_int_member (object, "game", mark->number);
  ta_prison_game_write (&mark->game, object);
  json_object_set_int_member (object, "ply", mark->ply);
  json_object_set_int_member (object, "captures", mark->captures);
}

JsonObject *
ta_notebook_to_json (GBytes *knowledge)
{
  const TaNotebook *self = ta_notebook (knowledge);
  JsonObject *root = json_object_new ();
  JsonArray *list;

  ta_progress_write (self->log.now, root);
  list = ta_json_add_array (root, "marks");
  for (guint i = 0; i < self->log.now.marks; i++)
    write_mark (ta_json_append_object (list), &self->marks[i]);
  ta_progress_log_write_curve (&self->log, root);
  return root;
}

static gboolean
read_game (JsonObject *object, TaPrisonGame *game, GError **error)
{
  return ta_prison_game_read (game, object, error) &&
         (ta_prison_ending (ta_prison_game_at (game, game->length)) == TA_ENDING_CAUGHT ||
          ta_fail (error, _ ("Its game does not end in a capture")));
}

static gboolean
says (JsonObject *object, const char *name, char *expected)
{
  g_autofree char *text = expected;

  return g_strcmp0 (ta_json_get_string (object, name, NULL), text) == 0;
}

static gboolean
read_mark (TaNotebook *self, JsonObject *object, GError **error)
{
  TaMark *mark = &self->marks[self->log.now.marks];
  guint32 ply;

  if (!read_game (object, &mark->game, error) ||
      !ta_json_get_uint (object, "game", 0, self->log.now.games, &mark->number, error) ||
      !ta_json_get_uint (object, "ply", 0, mark->game.length, &ply, error))
    return FALSE;
  mark->captures = 1; /* The first release kept no count. */
  if (json_object_has_member (object, "captures") &&
      !ta_json_get_uint (object, "captures", 0, self->log.now.games, &mark->captures, error))
    return FALSE;
  mark->ply = (guint8) ply;
  mark->move = mark->game.moves[ply];
  mark->position = ta_prison_game_at (&mark->game, ply);
  mark->position.clock = 0;
  if (ply == mark->game.length || mark->position.turn != TA_PRISONER ||
      !says (object, "position", ta_prison_print (mark->position)) ||
      !says (object, "move", ta_prison_print_move (mark->move)))
    return ta_fail (error, _ ("The prisoner did not make this move in its game"));
  if (!ta_prison_move_loses (mark->position, mark->move))
    return ta_fail (error, _ ("This move does not lose"));
  if (ta_notebook_find (self, mark->position, mark->move, FALSE) != NULL)
    return ta_fail (error, _ ("This move is marked twice"));
  self->log.now.marks++;
  return TRUE;
}

GBytes *
ta_notebook_from_json (JsonObject *root, const TaPosition *position, GError **error)
{
  JsonArray *list = ta_json_get_array (root, "marks", error);
  guint count = list != NULL ? json_array_get_length (list) : 0;
  g_autofree TaNotebook *self = NULL;

  if (list == NULL)
    return NULL;
  if (count > MOST_MARKS)
    return ta_fail_null (error, _ ("There are more than %d marks"), MOST_MARKS);
  self = g_malloc0 (ta_notebook_size (count));
  if (!ta_progress_read (&self->log.now, root, error))
    return NULL;
  for (guint i = 0; i < count; i++) {
    JsonObject *object = ta_json_get_element (list, i, error);

    if (object == NULL || !read_mark (self, object, error)) {
      g_prefix_error (error, _ ("Mark %u: "), i + 1);
      return NULL;
    }
  }
  if (!ta_progress_log_read_curve (&self->log, root, count, error))
    return NULL;
  return g_bytes_new_take (g_steal_pointer (&self), ta_notebook_size (count));
}
