#include "scripts/choose.h"

#include <glib/gi18n.h>

#include "scripts/pool.h"
#include "scripts/visits.h"
#include "util/format.h"
#include "util/text.h"

static gboolean
serve (TaProcess *process, TaMessageKind kind, GBytes *payload, gpointer states, GError **error)
{
  g_autoptr (GByteArray) answer = g_byte_array_new ();

  return ta_states_answer (states, &kind, payload, answer, error) &&
         ta_process_send (process, kind, answer->data, answer->len, error);
}

/* Turns the names of moves into moves. */
static gboolean
find_moves (const TaQuestion *question, const TaScriptChoice *choice, TaBranch *chosen,
            GError **error)
{
  TaBranch legal[TA_MAX_BRANCHES];
  guint count = question->game->moves (&question->position, legal);
  g_auto (GStrv) names = g_new0 (char *, count + 1);
  gboolean is_named[TA_MAX_BRANCHES] = { FALSE };

  for (guint i = 0; i < count; i++)
    names[i] = question->game->print_move (&question->position, legal[i].move);
  if (choice->n_moves == 0)
    return ta_script_fail (error, choice->line, _ ("choose() returned an empty dictionary"));
  if (choice->values == NULL && g_str_equal (choice->moves[0], "None"))
    return ta_script_fail (error, choice->line,
                           _ ("choose() returned nothing. Is a “return” missing?"));
  for (guint i = 0; i < choice->n_moves; i++) {
    guint found = 0;

    while (found < count && !ta_text_is (choice->moves[i], names[found]))
      found++;
    if (found == count) {
      g_autofree char *list = g_strjoinv (", ", names);

      return ta_script_fail (error, choice->line,
                             _ ("“%s” is illegal here: the legal moves are %s"), choice->moves[i],
                             list);
    }
    if (is_named[found])
      return ta_script_fail (error, choice->line, _ ("choose() rated “%s” twice"), names[found]);
    is_named[found] = TRUE;
    chosen[i] = legal[found];
  }
  return TRUE;
}

/* The values are the script's own, so only equal ones tie, and an infinite one is as good as any.
 */
static void
rank (TaExplanation *self, const double *values)
{
  for (guint i = 0; i < self->n_candidates; i++) {
    TaCandidate candidate = { self->candidates[i].move, values != NULL ? values[i] : 0 };
    guint place = i;

    for (; place > 0 && candidate.value > self->candidates[place - 1].value; place--)
      self->candidates[place] = self->candidates[place - 1];
    self->candidates[place] = candidate;
  }
  self->move = self->candidates[0].move;
}

static TaMargin
measure_margin (const TaExplanation *self, const TaCandidate *rival)
{
  return rival->value == self->candidates[0].value ? TA_MARGIN_TOSS_UP : TA_MARGIN_WORSE;
}

static const TaNarrator narrator = { .measure_margin = measure_margin };

/* For a script that printed nothing. */
static char *
tell_ranking (const TaExplanation *self)
{
  g_autofree char *best = ta_explanation_name_move (self, self->move);
  g_autofree char *second = NULL;
  g_autofree char *best_value = NULL;
  g_autofree char *second_value = NULL;

  if (ta_game_count_moves (self->question.game, &self->question.position) == 1)
    return ta_explanation_tell_forced (self);
  if (self->n_candidates == 1)
    return g_strdup_printf (_ ("The script chooses %s, and prints no reason."), best);
  if (self->candidates[0].value == self->candidates[1].value)
    return ta_explanation_tell_tie (self);
  second = ta_explanation_name_move (self, self->candidates[1].move);
  ta_format_apart (self->candidates[0].value, self->candidates[1].value, &best_value,
                   &second_value);
  return g_strdup_printf (_ ("The script rates %s highest, at %s. Next is %s, at %s."), best,
                          best_value, second, second_value);
}

TaExplanation *
ta_choose_explain (const TaQuestion *question, const TaStates *states, GBytes *answer,
                   GError **error)
{
  g_auto (TaScriptChoice) choice = { 0 };
  g_autoptr (TaExplanation) self = NULL;
  TaBranch moves[TA_MAX_BRANCHES];

  if (!ta_message_read_choice (answer, &choice, error) ||
      !find_moves (question, &choice, moves, error))
    return NULL;
  self = ta_explanation_new_for (question, moves, choice.n_moves);
  rank (self, choice.values);
  self->narrator = &narrator;
  self->summary = *choice.printed != '\0' ? g_steal_pointer (&choice.printed) : tell_ranking (self);
  return ta_visits_record (self, states, &choice, error) ? g_steal_pointer (&self) : NULL;
}

static TaExplanation *
decide (const TaQuestion *question, const TaThinking *thinking, GError **error)
{
  const TaScript *script = ta_script_of (question);
  g_autoptr (TaStates) states = ta_states_new (&script->game, &question->position);
  g_autoptr (GByteArray) request = g_byte_array_new ();
  g_autoptr (GBytes) answer = NULL;
  g_autoptr (GError) failure = NULL;
  gint64 start = g_get_monotonic_time ();
  struct {
    guint32 depth;
    guint32 explains;
  } head = { 0, !thinking->choice_only };
  TaExplanation *explanation;

  if (ta_settings_has (question->settings, "depth"))
    head.depth = (guint32) ta_settings_get_int (question->settings, "depth");
  ta_message_append_seed (request, question->rng);
  g_byte_array_append (request, (const guint8 *) &head, sizeof head);
  ta_states_write_root (states, request);
  answer = ta_pool_ask (script, TA_MESSAGE_CHOOSE, request, serve, states, thinking->cancellable,
                        &failure);
  explanation = answer != NULL ? ta_choose_explain (question, states, answer, &failure) : NULL;
  if (explanation != NULL)
    explanation->milliseconds = (double) (g_get_monotonic_time () - start) / 1000;
  else if (!g_cancellable_is_cancelled (thinking->cancellable))
    g_propagate_prefixed_error (error, g_steal_pointer (&failure), "%s: ", script->agent.title);
  return explanation;
}

/* From the lowest finite value to the highest, with room at both ends for the infinite ones. */
static double
measure_bar (const TaExplanation *self, const TaCandidate *candidate)
{
  double lowest = INFINITY, highest = -INFINITY;
  double top = isinf (self->candidates[0].value) ? 0.7 : 1;

  if (candidate->value == self->candidates[0].value)
    return 1;
  if (isinf (candidate->value))
    return 0.04;
  for (guint i = 0; i < self->n_candidates; i++) {
    if (isfinite (self->candidates[i].value)) {
      lowest = MIN (lowest, self->candidates[i].value / 2);
      highest = MAX (highest, self->candidates[i].value / 2);
    }
  }
  return highest > lowest
             ? 0.15 + (top - 0.15) * ((candidate->value / 2 - lowest) / (highest - lowest))
             : top;
}

/* A student looks for the numbers that their function returned, and not for gaps. */
static char *
print_value (const TaExplanation *self, const TaCandidate *candidate)
{
  return self->n_candidates > 1 ? ta_format_value (candidate->value) : g_strdup (_ ("best"));
}

void
ta_choose_set_up (TaScript *script)
{
  script->agent.help = N_ ("Chooses its moves by a function that was written in Python.");
  script->agent.scale = (TaScale){ .grade = print_value, .bar = measure_bar };
  script->agent.details = &ta_visits_details;
  script->agent.decide = decide;
}
