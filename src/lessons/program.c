#include "lessons/program.h"

#include <glib/gi18n.h>

#include "lab/player-file.h"
#include "scripts/script.h"
#include "util/format.h"

#define LONGEST_GAME 120
#define MOVES_BETWEEN_BOARDS 3
/* A script may look at so many times the positions that the step's own does. */
#define WORK_ALLOWED 1.5

/* Plays up to so many moves, and goes back to the last turn of the seat that began. */
static TaMatch *
play_randomly (const TaMatch *start, guint moves, guint seed)
{
  const TaGame *game = ta_match_get_game (start);
  TaMatch *match = ta_match_copy (start);
  TaRng rng = ta_rng_for (seed, TA_STREAM_AGENT, 0);
  TaBranch branches[TA_MAX_BRANCHES];

  for (guint i = 0; i < moves && ta_match_has_choice (match); i++) {
    guint count = game->moves (&ta_match_now (match)->position, branches);

    ta_match_play_person (match, branches[ta_rng_below (&rng, count)].move, NULL);
  }
  while (!ta_match_has_choice (match) || ta_match_get_turn (match) != ta_match_get_turn (start))
    ta_match_seek (match, ta_match_get_cursor (match) - 1);
  return match;
}

TaMatch *
ta_find_middle_game (const TaMatch *start)
{
  g_autoptr (TaMatch) whole = play_randomly (start, LONGEST_GAME, 1);

  return play_randomly (start, (ta_match_get_cursor (whole) - ta_match_get_cursor (start)) / 3, 1);
}

void
ta_program_mark_free (TaProgramMark *self)
{
  g_clear_pointer (&self->board, ta_match_free);
  g_free (self->remark);
  g_free (self);
}

static TaExplanation *
decide (const TaPlayer *player, const TaMatch *match, GCancellable *cancellable, GError **error)
{
  g_auto (TaQuestion) question = ta_match_ask (match, player->agent, player->settings);
  g_autoptr (TaWorkspace) workspace = ta_workspace_new ();

  return ta_decide (&question, &(TaThinking){ workspace, cancellable, .unhurried = TRUE }, error);
}

/* A sentence on two moves that the attempt has in the wrong order, or NULL. */
static char *
tell_disorder (const TaExplanation *model, const TaExplanation *attempt)
{
  for (const TaCandidate *a = model->candidates; a < model->candidates + model->n_candidates; a++)
    for (const TaCandidate *b = a + 1; b < model->candidates + model->n_candidates; b++) {
      const TaCandidate *better = ta_explanation_find (attempt, a->move);
      const TaCandidate *worse = ta_explanation_find (attempt, b->move);
      g_autofree char *first = NULL;
      g_autofree char *second = NULL;

      if (a->bound != TA_BOUND_EXACT || !ta_value_leads (a->value, b->value) ||
          (better != NULL && worse != NULL && ta_value_leads (better->value, worse->value)))
        continue;
      first = ta_explanation_name_move (model, a->move);
      second = ta_explanation_name_move (model, b->move);
      /* Translators: two moves */
      return g_strdup_printf (_ ("On this board, your script should rate %s higher than %s."),
                              first, second);
    }
  return NULL;
}

static void
judge_work (TaProgramMark *self, double model, double attempt)
{
  g_autofree char *needed = ta_format_number (model);
  g_autofree char *taken = ta_format_number (attempt);

  self->right = attempt <= WORK_ALLOWED * model;
  self->remark =
      self->right
          ? g_strdup_printf (_ ("It is right on all %d test boards."), TA_PROGRAM_BOARDS)
          : g_strdup_printf (_ ("Its moves are right, but on the test boards it looks at %s "
                                "positions, where %s are enough."),
                             taken, needed);
}

/* `failure` is for the attempt's errors, and `error` for the model's. */
static gboolean
compare (TaProgramMark *self, const TaMatch *start, TaPlayer *const *players,
         GCancellable *cancellable, GError **failure, GError **error)
{
  double positions[2] = { 0 };

  for (guint i = 0; i < TA_PROGRAM_BOARDS; i++) {
    g_autoptr (TaMatch) board = play_randomly (start, i * MOVES_BETWEEN_BOARDS, i);
    g_autoptr (TaExplanation) model = decide (players[0], board, cancellable, error);
    g_autoptr (TaExplanation) attempt =
        model != NULL ? decide (players[1], board, cancellable, failure) : NULL;

    self->remark = attempt != NULL ? tell_disorder (model, attempt) : NULL;
    if (attempt == NULL || self->remark != NULL) {
      self->board = g_steal_pointer (&board);
      return model != NULL;
    }
    positions[0] += (double) model->counts.nodes;
    positions[1] += (double) attempt->counts.nodes;
  }
  judge_work (self, positions[0], positions[1]);
  return TRUE;
}

TaProgramMark *
ta_program_mark (const TaLessonStep *step, const char *source, GCancellable *cancellable,
                 GError **error)
{
  const TaGame *game = ta_match_get_game (step->exhibit.match);
  g_autoptr (TaProgramMark) self = g_new0 (TaProgramMark, 1);
  g_autoptr (TaPlayer) model = ta_player_wake (step->exhibit.player, game, cancellable, error);
  g_autoptr (GError) failure = NULL;
  g_autoptr (TaPlayer) attempt =
      model != NULL ? ta_script_load (game, source, cancellable, &failure) : NULL;

  if (model == NULL)
    return NULL;
  if (attempt != NULL && ta_settings_has (model->settings, "depth") &&
      ta_settings_has (attempt->settings, "depth"))
    ta_player_set_value (attempt, "depth", ta_settings_get (model->settings, "depth"));
  if (attempt != NULL && !compare (self, step->exhibit.match, (TaPlayer *[]){ model, attempt },
                                   cancellable, &failure, error))
    return NULL;
  if (failure != NULL)
    self->remark = g_strconcat (failure->message, ".", NULL);
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&self);
}
