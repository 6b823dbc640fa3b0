#include "games/alcatraz/notebook-file.h"

#include <glib/gi18n.h>

#include "games/alcatraz/fate.h"
#include "games/alcatraz/notation.h"
#include "util/error.h"
#include "util/json.h"

/* More than there are moves for the prisoner in all positions. */
#define MOST_MARKS 5000

static void
write_progress (JsonObject *object, TaProgress progress)
{
  json_object_set_int_member (object, "games", progress.games);
  json_object_set_int_member (object, "escapes", progress.escapes);
  json_object_set_int_member (object, "avoided", progress.avoided);
}

static void
write_mark (JsonObject *object, const TaMark *mark)
{
  GString *moves = g_string_new (NULL);

  for (guint ply = 0; ply < mark->game.length; ply++) {
    g_autofree char *move = ta_prison_print_move (mark->game.moves[ply]);

    g_string_append_printf (moves, "%s%s", ply > 0 ? " " : "", move);
  }
  ta_json_take_string (object, "position", ta_prison_print (mark->position));
  ta_json_take_string (object, "move", ta_prison_print_move (mark->move));
  json_object_set_int_member (object, "game", mark->number);
  ta_json_take_string (object, "start", ta_prison_print (mark->game.start));
  ta_json_take_string (object, "moves", g_string_free (moves, FALSE));
  json_object_set_int_member (object, "ply", mark->ply);
  json_object_set_int_member (object, "captures", mark->captures);
}

JsonObject *
ta_notebook_to_json (GBytes *knowledge)
{
  const TaNotebook *self = ta_notebook (knowledge);
  JsonObject *root = json_object_new ();
  JsonArray *list;

  write_progress (root, self->now);
  list = ta_json_add_array (root, "marks");
  for (guint i = 0; i < self->now.marks; i++)
    write_mark (ta_json_append_object (list), &self->marks[i]);
  json_object_set_int_member (root, "stride", self->stride);
  list = ta_json_add_array (root, "curve");
  for (guint i = 0; i < self->n_points; i++) {
    JsonObject *point = ta_json_append_object (list);

    write_progress (point, self->curve[i]);
    json_object_set_int_member (point, "marks", self->curve[i].marks);
  }
  return root;
}

static gboolean
read_count (JsonObject *object, const char *name, guint32 most, guint32 *count, GError **error)
{
  guint64 value = 0;
  gboolean read = ta_json_get_count (object, name, most, &value, error);

  *count = (guint32) value;
  return read;
}

static gboolean
read_progress (JsonObject *object, TaProgress *progress, GError **error)
{
  return read_count (object, "games", TA_NOTEBOOK_MAX_GAMES, &progress->games, error) &&
         read_count (object, "escapes", progress->games, &progress->escapes, error) &&
         read_count (object, "avoided", progress->games * TA_PRISON_CLOCK, &progress->avoided,
                     error);
}

static gboolean
read_game (JsonObject *object, TaPrisonGame *game, GError **error)
{
  const char *start = ta_json_get_string (object, "start", error);
  const char *moves = start != NULL ? ta_json_get_string (object, "moves", error) : NULL;
  g_auto (GStrv) words = NULL;
  TaPrison prison;

  if (moves == NULL || !ta_prison_parse (&game->start, start, error))
    return FALSE;
  prison = game->start;
  words = g_strsplit (moves, " ", TA_PRISON_MAX_PLIES + 1);
  for (; words[game->length] != NULL && ta_prison_ending (prison) == TA_ENDING_NONE;
       game->length++) {
    TaMove move;

    if (!ta_prison_parse_move (prison, words[game->length], &move, error))
      return FALSE;
    game->moves[game->length] = (guint8) move;
    prison = ta_prison_after (prison, move);
  }
  if (words[game->length] != NULL || ta_prison_ending (prison) != TA_ENDING_CAUGHT)
    return ta_fail (error, _ ("Its game does not end in a capture"));
  return TRUE;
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
  TaMark *mark = &self->marks[self->now.marks];
  guint32 ply;

  if (!read_game (object, &mark->game, error) ||
      !read_count (object, "game", self->now.games, &mark->number, error) ||
      !read_count (object, "ply", mark->game.length, &ply, error))
    return FALSE;
  mark->captures = 1; /* The first release kept no count. */
  if (json_object_has_member (object, "captures") &&
      !read_count (object, "captures", self->now.games, &mark->captures, error))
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
  self->now.marks++;
  return TRUE;
}

/* Whether these totals can be reached from those before. */
static gboolean
can_follow (const TaProgress *before, const TaProgress *after)
{
  return after->escapes - before->escapes <= after->games - before->games &&
         after->avoided >= before->avoided;
}

static gboolean
fail_curve (GError **error)
{
  return ta_fail (error, _ ("The learning curve does not fit the games played"));
}

static gboolean
read_curve (TaNotebook *self, JsonObject *root, GError **error)
{
  JsonArray *list = ta_json_get_array (root, "curve", error);
  TaProgress last = { 0 };

  if (list == NULL || !read_count (root, "stride", TA_NOTEBOOK_MAX_GAMES, &self->stride, error))
    return FALSE;
  self->n_points = json_array_get_length (list);
  if (self->stride == 0 || self->n_points > TA_CURVE_POINTS ||
      self->n_points != self->now.games / self->stride)
    return fail_curve (error);
  for (guint i = 0; i < self->n_points; last = self->curve[i++]) {
    JsonObject *object = ta_json_get_element (list, i, error);
    TaProgress *point = &self->curve[i];

    if (object == NULL || !read_progress (object, point, error) ||
        !read_count (object, "marks", self->now.marks, &point->marks, error))
      return FALSE;
    if (point->games != last.games + self->stride || !can_follow (&last, point))
      return fail_curve (error);
  }
  return can_follow (&last, &self->now) || fail_curve (error);
}

GBytes *
ta_notebook_from_json (JsonObject *root, const TaPosition *position, GError **error)
{
  JsonArray *list = ta_json_get_array (root, "marks", error);
  guint count = list != NULL ? json_array_get_length (list) : 0;
  g_autofree TaNotebook *self = NULL;

  if (list == NULL ||
      (count > MOST_MARKS && !ta_fail (error, _ ("There are more than %d marks"), MOST_MARKS)))
    return NULL;
  self = g_malloc0 (ta_notebook_size (count));
  if (!read_progress (root, &self->now, error))
    return NULL;
  for (guint i = 0; i < count; i++) {
    JsonObject *object = ta_json_get_element (list, i, error);

    if (object == NULL || !read_mark (self, object, error)) {
      g_prefix_error (error, _ ("Mark %u: "), i + 1);
      return NULL;
    }
  }
  if (!read_curve (self, root, error))
    return NULL;
  return g_bytes_new_take (g_steal_pointer (&self), ta_notebook_size (count));
}
