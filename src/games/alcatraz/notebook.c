#include "games/alcatraz/notebook.h"

static const TaMark *
find_exactly (const TaNotebook *self, TaPrison prison, TaMove move)
{
  for (const TaMark *mark = self->marks; mark < self->marks + self->log.now.marks; mark++)
    if (mark->move == move && mark->position.guards == prison.guards)
      return mark;
  return NULL;
}

static const TaMark *
find_image (const TaNotebook *self, TaPrison prison, TaMove move)
{
  return find_exactly (
      self, ta_prison_mirror (prison),
      ta_prison_move (ta_room_mirror (ta_move_from (move)), ta_room_mirror (ta_move_to (move))));
}

const TaMark *
ta_notebook_find (const TaNotebook *self, TaPrison prison, TaMove move, gboolean mirror)
{
  const TaMark *mark = find_exactly (self, prison, move);

  return mark == NULL && mirror ? find_image (self, prison, move) : mark;
}

guint
ta_notebook_count_known (const TaNotebook *self, gboolean mirror)
{
  guint known = self->log.now.marks;

  for (guint i = 0; mirror && i < self->log.now.marks; i++)
    known += find_image (self, self->marks[i].position, self->marks[i].move) == NULL;
  return known;
}

static guint
count_unmarked (const TaNotebook *self, TaPrison prison, gboolean mirror)
{
  TaBranch moves[TA_PRISON_MAX_MOVES];
  guint unmarked = 0;

  for (guint i = ta_prison_list_moves (prison, moves); i-- > 0;)
    unmarked += ta_notebook_find (self, prison, moves[i].move, mirror) == NULL;
  return unmarked;
}

/* A game counts once for each marked move in it, however often he went round in a circle. */
static void
count_capture (TaNotebook *self, const TaPrisonGame *game, gboolean mirror)
{
  g_autoptr (GPtrArray) counted = g_ptr_array_new ();

  for (int ply = game->length - 2; ply >= 0; ply -= 2) {
    TaMark *mark = (TaMark *) ta_notebook_find (self, ta_prison_game_at (game, (guint) ply),
                                                game->moves[ply], mirror);

    if (mark != NULL && !g_ptr_array_find (counted, mark, NULL)) {
      mark->captures++;
      g_ptr_array_add (counted, mark);
    }
  }
}

/* Marks the last move, which led to the capture. If every move in that position is now marked, the
 * move before it was losing too, and so on backwards. */
static void
learn_from_capture (TaNotebook *self, const TaPrisonGame *game, gboolean mirror)
{
  for (int ply = game->length - 2; ply >= 0; ply -= 2) {
    TaPrison prison = ta_prison_game_at (game, (guint) ply);

    prison.clock = 0;
    if (ta_notebook_find (self, prison, game->moves[ply], mirror) == NULL)
      self->marks[self->log.now.marks++] =
          (TaMark){ prison, game->moves[ply], (guint8) ply, self->log.now.games, *game };
    if (count_unmarked (self, prison, mirror) > 0)
      break;
  }
  count_capture (self, game, mirror);
}

static guint
count_avoided (const TaNotebook *self, const TaPrisonGame *game, const TaEvent *last,
               gboolean mirror)
{
  guint avoided = 0;

  for (guint ply = game->start.turn == TA_GUARDS; ply < game->length; ply += 2) {
    TaPrison prison = ta_prison_game_at (game, ply);
    int unmarked = (int) count_unmarked (self, prison, mirror);

    avoided += unmarked > 0 && unmarked < ta_prison_count_free_rooms (prison) &&
               ta_prison_game_was_own_move (last, ply);
  }
  return avoided;
}

/* He writes only when a game of his own has ended. */
static GBytes *
observe (GBytes *knowledge, const TaEvent *event)
{
  TaPrisonGame game;
  const TaSettings *settings = ta_prison_game_recall (&game, event);
  TaNotebook *self;

  if (settings == NULL || ta_notebook (knowledge)->log.now.games == TA_PROGRESS_MAX_GAMES)
    return g_bytes_ref (knowledge);

  self = g_malloc0 (ta_notebook_size (ta_notebook (knowledge)->log.now.marks + TA_PRISON_CLOCK));
  memcpy (self, ta_notebook (knowledge), g_bytes_get_size (knowledge));
  self->log.now.games++;
  self->log.now.avoided +=
      count_avoided (self, &game, event, ta_settings_is_on (settings, "mirror"));
  if (ta_prison_ending (*ta_prison (&event->after)) == TA_ENDING_CAUGHT)
    learn_from_capture (self, &game, ta_settings_is_on (settings, "mirror"));
  else
    self->log.now.escapes++;
  ta_progress_log_extend (&self->log);
  return g_bytes_new_take (self, ta_notebook_size (self->log.now.marks));
}

static GBytes *
initial (const TaPosition *position)
{
  TaNotebook *self = g_malloc0 (ta_notebook_size (0));

  self->log.stride = 1;
  return g_bytes_new_take (self, ta_notebook_size (0));
}

const TaKnowledgeType ta_alcatraz_knowledge = { initial, observe, ta_notebook_to_json,
                                                ta_notebook_from_json, .learns_at_end = TRUE };
