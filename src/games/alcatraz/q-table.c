#include "games/alcatraz/q-table.h"

#include <math.h>

static double
to_value (gint16 hundredths)
{
  return (double) hundredths / TA_Q_STEPS_PER_POINT;
}

static gint16
to_hundredths (double value)
{
  return (gint16) lround (value * TA_Q_STEPS_PER_POINT);
}

int
ta_q_entry_compare (const void *a, const void *b)
{
  const TaQEntry *first = a, *second = b;

  return first->guards != second->guards ? first->guards - second->guards
                                         : first->move - second->move;
}

static TaQEntry *
find_entry (const TaQTable *self, TaPrison prison, TaMove move)
{
  return bsearch (&(TaQEntry){ prison.guards, (guint16) move }, self->entries, self->n_entries,
                  sizeof (TaQEntry), ta_q_entry_compare);
}

static double
get_value (const TaQTable *self, TaPrison prison, TaMove move)
{
  const TaQEntry *entry = find_entry (self, prison, move);

  return entry != NULL ? to_value (entry->hundredths) : 0;
}

/* The table has room for another entry. */
static void
set_value (TaQTable *self, TaPrison prison, TaMove move, double value)
{
  TaQEntry entry = { prison.guards, (guint16) move, to_hundredths (value) };
  TaQEntry *old = find_entry (self, prison, move);
  guint place;

  if (old != NULL) {
    self->n_entries--;
    memmove (old, old + 1, (gsize) (self->entries + self->n_entries - old) * sizeof entry);
  }
  if (entry.hundredths == 0)
    return;
  for (place = self->n_entries++;
       place > 0 && ta_q_entry_compare (&self->entries[place - 1], &entry) > 0; place--)
    self->entries[place] = self->entries[place - 1];
  self->entries[place] = entry;
}

guint
ta_q_table_count_marks (const TaQTable *self)
{
  guint count = 0;

  for (guint i = 0; i < self->n_entries; i++)
    count += self->entries[i].hundredths < 0;
  return count;
}

static int
compare_moves (const void *a, const void *b)
{
  int first = ta_move_to (((const TaBranch *) a)->move),
      second = ta_move_to (((const TaBranch *) b)->move);

  return ta_room_column (first) != ta_room_column (second)
             ? ta_room_column (first) - ta_room_column (second)
             : first - second;
}

TaQOptions
ta_q_table_look_up (const TaQTable *self, TaPrison prison)
{
  TaQOptions options = { prison };

  options.count = ta_prison_list_moves (prison, options.moves);
  qsort (options.moves, options.count, sizeof (TaBranch), compare_moves);
  for (guint i = 0; i < options.count; i++)
    options.values[i] = get_value (self, prison, options.moves[i].move);
  return options;
}

guint
ta_q_game_find_ply (const TaQGame *self, guint step)
{
  return 2 * step + (self->game.start.turn == TA_GUARDS);
}

guint
ta_q_game_count_steps (const TaQGame *self)
{
  return (self->game.length + 1 - ta_q_game_find_ply (self, 0)) / 2;
}

/* To him the guards are part of the world: a step ends after their reply. */
static TaQStep
begin_step (const TaQTable *self, const TaQGame *played, guint index)
{
  guint ply = ta_q_game_find_ply (played, index);

  return (TaQStep){
    ta_prison_game_at (&played->game, ply),
    played->game.moves[ply],
    ta_q_table_look_up (self,
                        ta_prison_game_at (&played->game, MIN (ply + 2, played->game.length))),
    { .rate = played->rate, .discount = played->discount },
  };
}

static void
finish_step (TaQStep *step, double old_value)
{
  TaEnding ending = ta_prison_ending (step->next.position);

  step->update.old_value = old_value;
  if (ending != TA_ENDING_NONE)
    step->update.reward = ending == TA_ENDING_CAUGHT ? -TA_Q_REWARD : TA_Q_REWARD;
  step->update.best_next = ta_q_best (step->next.values, step->next.count);
  ta_q_update (&step->update);
}

static TaQGame *
remember_game (TaQTable *self, const TaPrisonGame *game, const TaSettings *settings)
{
  TaQGame *played;

  if (self->n_recent == TA_Q_RECENT_GAMES)
    memmove (self->recent, self->recent + 1, --self->n_recent * sizeof *played);
  played = memset (&self->recent[self->n_recent++], 0, sizeof *played);
  played->rate = ta_settings_get (settings, "learning-rate");
  played->discount = ta_settings_get (settings, "discount");
  played->game = *game;
  return played;
}

/* Whether he passed by a move with a value below 0, for one without. */
static gboolean
avoids_trap (const TaQTable *self, const TaQStep *step)
{
  TaQOptions options = ta_q_table_look_up (self, step->position);

  for (guint i = 0; i < options.count; i++)
    if (options.values[i] < 0)
      return get_value (self, step->position, step->move) >= 0;
  return FALSE;
}

GBytes *
ta_q_table_learn (GBytes *knowledge, const TaPrisonGame *game, const TaSettings *settings)
{
  TaQTable *self = g_malloc (ta_q_table_size (ta_q_table (knowledge)->n_entries + TA_PRISON_CLOCK));
  TaQGame *played;

  memcpy (self, ta_q_table (knowledge), g_bytes_get_size (knowledge));
  played = remember_game (self, game, settings);
  for (guint i = 0; i < ta_q_game_count_steps (played); i++) {
    TaQStep step = begin_step (self, played, i);

    finish_step (&step, get_value (self, step.position, step.move));
    set_value (self, step.position, step.move, step.update.new_value);
    played->old_hundredths[i] = to_hundredths (step.update.old_value);
    self->log.now.avoided += avoids_trap (ta_q_table (knowledge), &step);
    self->log.now.escapes += step.update.reward > 0;
  }
  self->log.now.games++;
  self->log.now.marks = ta_q_table_count_marks (self);
  ta_progress_log_extend (&self->log);
  return g_bytes_new_take (self, ta_q_table_size (self->n_entries));
}

/* A move's value just before this step: the old value in its next update, or else today's. */
static double
recall_value (const TaQTable *self, guint place, guint step, TaPrison prison, TaMove move)
{
  for (; place < self->n_recent; place++, step = 0) {
    const TaQGame *played = &self->recent[place];

    for (; step < ta_q_game_count_steps (played); step++) {
      guint ply = ta_q_game_find_ply (played, step);

      if (played->game.moves[ply] == move &&
          ta_prison_game_at (&played->game, ply).guards == prison.guards)
        return to_value (played->old_hundredths[step]);
    }
  }
  return get_value (self, prison, move);
}

TaQStep
ta_q_table_recall (const TaQTable *self, guint place, guint step)
{
  TaQStep recalled = begin_step (self, &self->recent[place], step);
  TaQOptions *next = &recalled.next;

  for (guint i = 0; i < next->count; i++)
    next->values[i] = recall_value (self, place, step, next->position, next->moves[i].move);
  finish_step (&recalled, to_value (self->recent[place].old_hundredths[step]));
  return recalled;
}

double
ta_q_table_recall_result (const TaQTable *self, guint place, guint step)
{
  TaQStep recalled = begin_step (self, &self->recent[place], step);

  return recall_value (self, place, step + 1, recalled.position, recalled.move);
}

guint
ta_q_table_find_first_change (const TaQTable *self, guint place)
{
  const TaQGame *played = &self->recent[place];
  guint step = 0;

  while (step + 1 < ta_q_game_count_steps (played) &&
         ta_q_table_recall_result (self, place, step) == to_value (played->old_hundredths[step]))
    step++;
  return step;
}

/* He makes a game's updates when it has ended, in the order of the moves. So a game that is given
 * up or undone leaves no trace. */
static GBytes *
observe (GBytes *knowledge, const TaEvent *event)
{
  TaPrisonGame game;
  const TaSettings *settings = ta_prison_game_recall (&game, event);

  if (settings == NULL || ta_progress_log (knowledge)->now.games == TA_PROGRESS_MAX_GAMES)
    return g_bytes_ref (knowledge);
  return ta_q_table_learn (knowledge, &game, settings);
}

static GBytes *
initial (const TaPosition *position)
{
  TaQTable *self = g_malloc0 (ta_q_table_size (0));

  self->log.stride = 1;
  return g_bytes_new_take (self, ta_q_table_size (0));
}

const TaKnowledgeType ta_q_table_knowledge = { initial, observe, ta_q_table_to_json,
                                               ta_q_table_from_json, .learns_at_end = TRUE };
