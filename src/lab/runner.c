#include "lab/runner.h"

#include <glib/gi18n.h>
#include <math.h>

#include "util/format.h"
#include "util/priority.h"

#define PEEK_MICROSECONDS (20 * G_TIME_SPAN_MILLISECOND)
#define SHORTEST_SAMPLE_SECONDS 1
#define LONGEST_RANDOM_GAME 1000
/* A game's first moves can be its slowest, so their pace is applied to only this part of it. */
#define PART_AT_FIRST_PACE 0.5

typedef struct {
  guint place;
  TaGameRow row;
} Finished;

/* One contestant's part of the work. */
typedef struct {
  guint next;    /* The first game of the next unit to hand out. */
  guint threads; /* That are playing for it. */
  guint missing; /* Games, when the runner started, */
  guint ended;   /* and those played since. */
  guint64 moves; /* In those games, and in the ones under way. */
  guint64 moves_in_ended;
  gint64 spent;          /* Microseconds, by all its threads, */
  gint64 spent_on_ended; /* and the part of that in games that have ended. */
  gint64 counted_until;  /* Summed over its threads, so that a long move counts before it ends. */
} Share;

struct TaRunner {
  TaExperiment *experiment;
  GCancellable *cancellable;
  GPtrArray *threads;
  guint unit;         /* The games that must be played in order: a learner's run, or else one. */
  guint random_moves; /* The length of a game that is played at random. */
  int paused;         /* Atomic. */

  GMutex lock; /* Guards the fields below. */
  GCond resumed;
  guint working;
  GError *error; /* The first failure, which ends the run. */
  GArray *finished;
  Share shares[TA_MAX_ENTRIES];
  TaPosition positions[TA_MAX_ENTRIES];
  gboolean has_position[TA_MAX_ENTRIES];
};

typedef struct {
  TaRunner *runner;
  guint place;
  gint64 last_move;
  gint64 counted_until; /* Its time before this is in its share. */
  guint moves;          /* Those of this game that are in its share. */
  gint64 in_game;       /* The part of that time which was spent on this game. */
  gint64
      until_shown; /* Counts only its own playing, or a quick one would always show its opening. */
  TaBatchState batch_state;
} Seat;

/* With the lock held. Time that was not `played` was spent in a pause. */
static void
count_time (Seat *seat, gboolean played)
{
  Share *share = &seat->runner->shares[seat->place];
  gint64 passed = g_get_monotonic_time () - seat->counted_until;

  seat->counted_until += passed;
  share->counted_until += passed;
  seat->in_game += played ? passed : 0;
  share->spent += played ? passed : 0;
}

/* With the lock held. */
static void
count_moves (Seat *seat, guint moves)
{
  seat->runner->shares[seat->place].moves += moves - seat->moves;
  seat->moves = moves;
}

static void
on_move (const TaMatch *match, gpointer data)
{
  Seat *seat = data;
  TaRunner *self = seat->runner;
  gint64 now = g_get_monotonic_time ();

  seat->until_shown -= now - seat->last_move;
  seat->last_move = now;
  if (seat->until_shown > 0 && !g_atomic_int_get (&self->paused))
    return;
  seat->until_shown = PEEK_MICROSECONDS;
  g_mutex_lock (&self->lock);
  self->positions[seat->place] = ta_match_now (match)->position;
  self->has_position[seat->place] = TRUE;
  count_moves (seat, ta_match_get_cursor (match));
  count_time (seat, TRUE);
  while (g_atomic_int_get (&self->paused))
    g_cond_wait (&self->resumed, &self->lock);
  count_time (seat, FALSE);
  g_mutex_unlock (&self->lock);
  seat->last_move = g_get_monotonic_time ();
}

static void
stop_for (TaRunner *self, guint place, const GError *error)
{
  g_mutex_lock (&self->lock);
  if (self->error == NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    self->error = g_error_new (error->domain, error->code, _ ("The games of %s stopped. %s"),
                               self->experiment->players[place]->name, error->message);
  g_mutex_unlock (&self->lock);
  g_cancellable_cancel (self->cancellable);
}

/* A learner's run that was cut short is played again from its start. */
static void
play_unit (Seat *seat, guint first)
{
  TaRunner *self = seat->runner;
  const TaExperiment *experiment = self->experiment;
  guint missing = first, end = first + self->unit;
  TaBatch batch;

  while (missing < end && ta_experiment_get_row (experiment, seat->place, missing) != NULL)
    missing++;
  if (missing == end)
    return;
  batch = ta_experiment_make_batch (experiment, seat->place, first / experiment->games);
  batch.cancellable = self->cancellable;
  batch.on_move = on_move;
  batch.data = seat;
  seat->last_move = g_get_monotonic_time ();
  for (guint index = ta_agent_learns (batch.players[0]->agent) ? first : missing; index < end;
       index++) {
    Finished finished = { seat->place };
    g_autoptr (GError) error = NULL;

    if (!ta_batch_play (&batch, index % experiment->games, &seat->batch_state, &finished.row,
                        &error)) {
      stop_for (self, seat->place, error);
      break;
    }
    finished.row.index = index;
    g_mutex_lock (&self->lock);
    g_array_append_val (self->finished, finished);
    count_time (seat, TRUE);
    self->shares[seat->place].spent_on_ended += seat->in_game;
    self->shares[seat->place].ended++;
    count_moves (seat, finished.row.moves);
    self->shares[seat->place].moves_in_ended += finished.row.moves;
    seat->in_game = seat->moves = 0;
    g_mutex_unlock (&self->lock);
  }
  g_clear_pointer (&seat->batch_state.match, ta_match_free);
}

/* The next unit goes to the contestant with the fewest threads, and of those to the one that has
 * had the least time. FALSE if none is left. */
static gboolean
take_unit (TaRunner *self, Seat *seats, guint *place, guint *first)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  guint games = ta_experiment_count_games (self->experiment);
  Share *chosen = NULL;

  for (Share *share = self->shares; share < self->shares + self->experiment->n_entries; share++)
    if (share->next < games &&
        (chosen == NULL || share->threads < chosen->threads ||
         (share->threads == chosen->threads && share->spent < chosen->spent)))
      chosen = share;
  if (chosen == NULL)
    return FALSE;
  *place = (guint) (chosen - self->shares);
  *first = chosen->next;
  chosen->next += self->unit;
  chosen->threads++;
  seats[*place].runner = self;
  seats[*place].place = *place;
  seats[*place].counted_until = g_get_monotonic_time ();
  chosen->counted_until += seats[*place].counted_until;
  return TRUE;
}

static gpointer
work (gpointer data)
{
  TaRunner *self = data;
  guint entries = self->experiment->n_entries;
  Seat seats[TA_MAX_ENTRIES] = { 0 };
  guint place, first;

  ta_thread_give_way ();
  while (!g_cancellable_is_cancelled (self->cancellable) &&
         take_unit (self, seats, &place, &first)) {
    play_unit (&seats[place], first);
    g_mutex_lock (&self->lock);
    self->shares[place].threads--;
    self->shares[place].counted_until -= seats[place].counted_until;
    g_mutex_unlock (&self->lock);
  }
  for (place = 0; place < entries; place++)
    ta_batch_state_clear (&seats[place].batch_state);
  g_mutex_lock (&self->lock);
  self->working--;
  g_mutex_unlock (&self->lock);
  return NULL;
}

static guint
count_random_moves (const TaExperiment *experiment)
{
  const TaGame *game = experiment->game;
  g_autoptr (TaMatch) match = ta_match_new (game, experiment->rules, experiment->seed, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (0);
  TaBranch moves[TA_MAX_BRANCHES];

  while (ta_match_has_choice (match) && ta_match_get_cursor (match) < LONGEST_RANDOM_GAME) {
    guint count = game->moves (&ta_match_now (match)->position, moves);

    ta_match_play_person (match, moves[g_rand_int_range (random, 0, (int) count)].move, NULL);
  }
  return ta_match_get_cursor (match);
}

TaRunner *
ta_runner_new (const TaExperiment *experiment, guint threads)
{
  TaRunner *self = g_new0 (TaRunner, 1);

  self->experiment = ta_experiment_copy (experiment, TRUE);
  self->cancellable = g_cancellable_new ();
  self->threads = g_ptr_array_new_with_free_func ((GDestroyNotify) (GCallback) g_thread_join);
  self->unit = ta_experiment_has_learner (experiment) ? experiment->games : 1;
  self->random_moves = count_random_moves (experiment);
  self->working = threads;
  self->finished = g_array_new (FALSE, FALSE, sizeof (Finished));
  for (guint place = 0; place < experiment->n_entries; place++)
    self->shares[place].missing =
        ta_experiment_count_games (experiment) - experiment->finished[place];
  g_mutex_init (&self->lock);
  g_cond_init (&self->resumed);
  for (guint i = 0; i < threads; i++)
    g_ptr_array_add (self->threads, g_thread_new ("experiment", work, self));
  return self;
}

void
ta_runner_set_paused (TaRunner *self, gboolean paused)
{
  g_mutex_lock (&self->lock);
  g_atomic_int_set (&self->paused, paused);
  g_cond_broadcast (&self->resumed);
  g_mutex_unlock (&self->lock);
}

gboolean
ta_runner_collect (TaRunner *self, TaExperiment *experiment)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  for (guint i = 0; i < self->finished->len; i++)
    ta_experiment_put_row (experiment, g_array_index (self->finished, Finished, i).place,
                           g_array_index (self->finished, Finished, i).row);
  g_array_set_size (self->finished, 0);
  return self->working > 0;
}

/* A learner's run that is played again ends more games than were missing. */
static guint
count_left (const Share *share)
{
  return share->missing - MIN (share->ended, share->missing);
}

/* For a contestant that has not finished a game: the shortest mean among those that have. */
static double
guess_length (const TaRunner *self)
{
  double shortest = INFINITY;

  for (const Share *share = self->shares; share < self->shares + self->experiment->n_entries;
       share++)
    if (share->ended > 0)
      shortest = MIN (shortest, (double) share->moves_in_ended / share->ended);
  return isfinite (shortest) ? shortest : self->random_moves;
}

/* Microseconds. `under_way` is the time in its games that have not ended. */
static double
estimate_game (const TaRunner *self, const Share *share, double under_way)
{
  double threads = MAX (share->threads, 1);
  double per_move = under_way / ((double) share->moves + threads);

  if (share->ended > 0)
    return (double) share->spent_on_ended / share->ended;
  return MAX (under_way / threads, per_move * guess_length (self) * PART_AT_FIRST_PACE);
}

TaTimeLeft
ta_runner_estimate (TaRunner *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  TaTimeLeft left = { 0 };
  gint64 now = g_get_monotonic_time ();
  guint units = 0;
  double spent = 0;

  for (Share *share = self->shares; share < self->shares + self->experiment->n_entries; share++) {
    double under_way = (double) (share->spent - share->spent_on_ended + share->threads * now -
                                 share->counted_until);
    double per_game = estimate_game (self, share, under_way);

    left.seconds += MAX (per_game * count_left (share) - under_way, 0) / G_USEC_PER_SEC;
    left.is_at_least |= share->ended == 0 && count_left (share) > 0;
    units += (count_left (share) + self->unit - 1) / self->unit;
    spent += (under_way + (double) share->spent_on_ended) / G_USEC_PER_SEC;
  }
  left.seconds /= MAX (MIN (units, self->working), 1);
  return spent >= SHORTEST_SAMPLE_SECONDS && left.seconds > 0 ? left : TA_TIME_UNKNOWN;
}

char *
ta_runner_tell_progress (TaRunner *self)
{
  guint total = self->experiment->n_entries * ta_experiment_count_games (self->experiment);
  guint finished = total;
  g_autofree char *done = NULL;
  g_autofree char *all = ta_format_number (total);

  g_mutex_lock (&self->lock);
  for (guint place = 0; place < self->experiment->n_entries; place++)
    finished -= count_left (&self->shares[place]);
  g_mutex_unlock (&self->lock);
  done = ta_format_number (finished);
  return ta_time_left_append (
      g_strdup_printf (ngettext ("%s of %s game", "%s of %s games", total), done, all),
      g_atomic_int_get (&self->paused) ? TA_TIME_UNKNOWN : ta_runner_estimate (self));
}

gboolean
ta_runner_peek (TaRunner *self, guint place, TaPosition *position)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  *position = self->positions[place];
  return self->has_position[place];
}

gboolean
ta_runner_finish (TaRunner *self, TaExperiment *experiment, GError **error)
{
  gboolean failed;

  g_cancellable_cancel (self->cancellable);
  ta_runner_set_paused (self, FALSE);
  g_ptr_array_unref (self->threads);
  ta_runner_collect (self, experiment);
  failed = self->error != NULL;
  if (failed)
    g_propagate_error (error, self->error);
  g_array_unref (self->finished);
  g_mutex_clear (&self->lock);
  g_cond_clear (&self->resumed);
  g_object_unref (self->cancellable);
  ta_experiment_free (self->experiment);
  g_free (self);
  return !failed;
}

static void
on_cancelled (GCancellable *outer, gpointer inner)
{
  g_cancellable_cancel (inner);
}

void
ta_runner_wait (TaRunner *self, GCancellable *cancellable)
{
  gulong handler =
      cancellable != NULL
          ? g_cancellable_connect (cancellable, G_CALLBACK (on_cancelled), self->cancellable, NULL)
          : 0;

  g_ptr_array_set_size (self->threads, 0); /* That joins them. */
  g_cancellable_disconnect (cancellable, handler);
}
