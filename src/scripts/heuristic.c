/* A script of terms: the game's usual search runs on them. */
#include "scripts/script-private.h"

#include <glib/gi18n.h>

#include "scripts/leaves.h"
#include "search/decide.h"
#include "util/format.h"

/* Python's timers cannot stop a search that reads from a table. It may look at this many boards for
 * each second that the script is allowed. */
#define BOARDS_A_SECOND 5e7

typedef struct {
  TaEvaluator parent;
  TaLeaves *leaves;
  const TaScript *script;
  TaPosition root;
} Evaluator;

static void
drop_leaves (gpointer self)
{
  g_clear_pointer (&((Evaluator *) self)->leaves, ta_leaves_free);
}

/* The workspace drops the leaves when it ends, or when another agent has it hold something. */
static Evaluator *
get_evaluator (TaWorkspace *workspace)
{
  Evaluator *self = ta_workspace_block (workspace, "script-evaluator", sizeof *self);

  if (self->leaves == NULL) {
    self->leaves = ta_leaves_new ();
    ta_workspace_hold (workspace, g_bytes_new_with_free_func (self, 0, drop_leaves, self));
  }
  return self;
}

static double
weigh (const TaEvaluator *self, const double *raw)
{
  double sum = 0;

  for (guint term = 0; term < self->n_terms; term++)
    sum += self->weights[term] * raw[term];
  return sum;
}

static void
measure (const TaEvaluator *self, const TaPosition *position, double *raw)
{
  memcpy (raw, ta_leaves_measure (((const Evaluator *) self)->leaves, position),
          self->n_terms * sizeof *raw);
}

static double
value (const TaEvaluator *self, const TaPosition *position)
{
  return weigh (self, ta_leaves_measure (((const Evaluator *) self)->leaves, position));
}

/* Nobody has said how low a script's terms can go, so the worth of a loss comes from the positions
 * in reach. It lies well below the worst, or a risk of dying would cost next to nothing. */
static void
bound_values (TaEvaluator *self, const GPtrArray *reached)
{
  double lowest = 0, highest = 0, margin;

  for (guint i = 0; i < reached->len; i++) {
    double sum = weigh (self, reached->pdata[i]);

    lowest = i == 0 ? sum : MIN (lowest, sum);
    highest = i == 0 ? sum : MAX (highest, sum);
  }
  margin = 2 * MAX (fabs (lowest), fabs (highest));
  self->least = lowest - margin;
  self->most = highest + margin;
}

static double
find_most_boards (const TaScript *script)
{
  return round (BOARDS_A_SECOND * script->time_limit);
}

static void
prepare (TaSearch *search, TaWorkspace *workspace, int depth)
{
  Evaluator *self = (Evaluator *) search->evaluator;
  const TaScripting *scripting = self->script->game.scripting;

  if (self->script->has_only_line_terms && scripting->tabulate != NULL &&
      scripting->tabulate (&self->parent, &self->root, ta_leaves_get_line_terms (self->leaves),
                           workspace)) {
    if (search->node_limit == 0)
      search->node_limit = (guint64) find_most_boards (self->script);
    return;
  }
  bound_values (&self->parent, ta_leaves_survey (self->leaves, depth));
}

static void
plan (const TaQuestion *question, TaWorkspace *workspace, TaSearch *search)
{
  const TaScript *script = ta_script_of (question);
  Evaluator *self = get_evaluator (workspace);
  /* Where the sides differ, the weights say what is good for the first. */
  double sign = script->game.has_sides && search->player == 1 ? -1 : 1;

  self->script = script;
  self->root = question->position;
  self->parent = (TaEvaluator){ .n_terms = script->n_terms,
                                .prepare = prepare,
                                .value = value,
                                .measure = measure,
                                .narrator = &script->narrator };
  for (guint term = 0; term < script->n_terms; term++) {
    const TaSetting *weight = &script->weights[term];

    self->parent.terms[term] = (TaTerm){ weight->name, weight->title, weight->help };
    self->parent.weights[term] = sign * ta_settings_get (question->settings, weight->name);
  }
  search->evaluator = &self->parent;
  script->game.scripting->plan (search, &self->parent);
  ta_leaves_begin (self->leaves, question, search);
}

/* NULL unless the search ended early for no other reason than its size. */
static GError *
find_excess (const TaQuestion *question, const TaThinking *thinking,
             const TaExplanation *explanation)
{
  g_autofree char *most = NULL;
  GError *error = NULL;

  if (explanation != NULL && (!explanation->out_of_time || thinking->unhurried ||
                              ta_settings_get (question->settings, "time-limit") > 0))
    return NULL;
  most = ta_format_number (find_most_boards (ta_script_of (question)));
  ta_script_fail (&error, 0, _ ("This search has more than %s boards: lower the depth"), most);
  return error;
}

static TaExplanation *
decide (const TaQuestion *question, const TaThinking *thinking, GError **error)
{
  g_autoptr (TaExplanation) explanation = ta_search_decide (question, thinking, error);
  const TaLeaves *leaves = get_evaluator (thinking->workspace)->leaves;
  g_autoptr (GError) failure = ta_leaves_get_error (leaves) != NULL
                                   ? g_error_copy (ta_leaves_get_error (leaves))
                                   : find_excess (question, thinking, explanation);

  /* No move waits for an unhurried answer, so there the deepest search that fits will do. */
  if (failure == NULL ||
      (explanation != NULL && thinking->unhurried && ta_leaves_were_too_many (leaves)))
    return g_steal_pointer (&explanation);
  if (!g_cancellable_is_cancelled (thinking->cancellable))
    g_propagate_prefixed_error (error, g_steal_pointer (&failure), "%s: ", question->agent->title);
  return NULL;
}

static gboolean
sees_an_end (const TaExplanation *explanation, const TaCandidate *candidate)
{
  for (guint term = ta_script_of (&explanation->question)->n_terms; term < explanation->n_terms;
       term++)
    if (candidate->shares[term].raw > 0)
      return TRUE;
  return FALSE;
}

/* A game has words for winning and losing, but cannot know what a script's terms mean. Without its
 * words, the reason names the term on which the rival falls behind most. */
static char *
tell_drawback (const TaExplanation *explanation, const TaCandidate *rival)
{
  const TaNarrator *narrator = ta_script_of (&explanation->question)->game.scripting->narrator;
  gboolean end_decides =
      explanation->assumes_worst
          ? sees_an_end (explanation, explanation->candidates) || sees_an_end (explanation, rival)
          : ta_explanation_risk_decides (explanation, rival);

  return end_decides && narrator->tell_drawback != NULL
             ? narrator->tell_drawback (explanation, rival)
             : NULL;
}

void
ta_heuristic_set_up (TaScript *script)
{
  script->narrator = *script->game.scripting->narrator;
  script->narrator.tell_drawback = tell_drawback;
  script->agent.help = N_ ("Looks ahead, and rates boards by terms that were written in Python.");
  script->agent.decide = decide;
  script->agent.plan = plan;
}
