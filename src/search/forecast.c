#include "search/forecast.h"

#include "search/backup.h"

/* A search may use a variant of the game that counts things on the way. The steps of a line must be
 * positions of the real game. */
static void
add_step (GArray *steps, const TaQuestion *question, TaBranch branch)
{
  TaLineStep step = { .move = branch.move, .probability = branch.probability };

  step.position = steps->len > 0 ? g_array_index (steps, TaLineStep, steps->len - 1).position
                                 : question->position;
  step.player = question->game->turn (&step.position);
  question->game->apply (&step.position, branch.move);
  g_array_append_val (steps, step);
}

/* Of the likeliest outcomes, the one whose value is nearest to the average of all. */
static TaBranch
pick_typical (TaSearch *search, const TaPosition *position, const TaBranch *outcomes, guint count,
              int depth)
{
  double *values = g_newa (double, count);
  double average = 0;
  guint typical = 0;

  for (guint i = 0; i < count; i++) {
    TaPosition next = ta_search_enter (search, position, outcomes[i], TA_FULL_WINDOW);

    values[i] = ta_search_leave (search, ta_search_value (search, &next, depth, TA_FULL_WINDOW));
    average += outcomes[i].probability * values[i];
  }
  for (guint i = 1; i < count; i++)
    if (outcomes[i].probability > outcomes[typical].probability ||
        (outcomes[i].probability == outcomes[typical].probability &&
         ta_value_leads (fabs (values[typical] - average), fabs (values[i] - average))))
      typical = i;
  return outcomes[typical];
}

/* Takes one step of the line. FALSE at a leaf, and at an average unless it may pick an outcome. */
static gboolean
go_on (TaSearch *search, const TaQuestion *question, gboolean may_pick, TaPosition *position,
       int *depth, GArray *steps)
{
  TaBranch *branches = ta_search_new_branches (search, position);
  guint count;
  TaNodeKind kind = ta_search_open (search, position, *depth, branches, &count);
  TaBranch branch = { 0 };

  if (kind == TA_NODE_LEAF || (kind == TA_NODE_CHANCE && !may_pick))
    return FALSE;
  if (kind == TA_NODE_CHANCE) {
    branch = pick_typical (search, position, branches, count, *depth);
    search->game->apply (position, branch.move);
  } else {
    branch.move = branches[ta_backup_follow (search, kind, branches, count, position, depth)].move;
  }
  add_step (steps, question, branch);
  return TRUE;
}

/* Follows a line as far as chance or a leaf. Until then, every position on it has the same value.
 */
static void
retrace (TaSearch *search, const TaQuestion *question, double value, TaPosition *position,
         int *depth, GArray *steps)
{
  TaBranch *branches = ta_search_new_branches (search, position);
  guint count, chosen;
  TaNodeKind kind = ta_search_open (search, position, *depth, branches, &count);

  if (kind == TA_NODE_LEAF || kind == TA_NODE_CHANCE)
    return;
  chosen = ta_backup_retrace (search, kind, branches, count, position, depth, value);
  add_step (steps, question, (TaBranch){ branches[chosen].move, 0 });
  retrace (search, question, value, position, depth, steps);
}

/* Goes on from the last of the steps down to a leaf, and makes that the candidate's line. */
static void
finish_line (TaSearch *search, TaExplanation *explanation, TaCandidate *candidate,
             TaPosition position, int depth, GArray *steps)
{
  while (go_on (search, &explanation->question, TRUE, &position, &depth, steps))
    continue;
  candidate->n_steps = steps->len;
  candidate->line =
      ta_explanation_keep (explanation, steps->data, steps->len * sizeof (TaLineStep));
}

void
ta_forecast_candidate (TaSearch *search, TaWorkspace *workspace, TaExplanation *explanation,
                       TaCandidate *candidate)
{
  const TaQuestion *question = &explanation->question;
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (TaLineStep));
  TaPosition position = question->position;
  int depth = explanation->depth - 1;

  add_step (steps, question, (TaBranch){ candidate->move, 0 });
  search->game->apply (&position, candidate->move);
  /* Until chance has a turn, the line is all that the terms are backed up from. */
  retrace (search, question, candidate->value, &position, &depth, steps);
  ta_backup_shares (search, workspace, &position, depth, candidate->shares);
  finish_line (search, explanation, candidate, position, depth, steps);
}

typedef struct {
  TaSearch *search;
  const TaQuestion *question;
  int last_depth;
  GArray *steps;
  TaVisit visit;
  gpointer data;
} Walk;

static void
walk (const Walk *self, TaPosition position, int depth, double chance)
{
  TaSearch *search = self->search;
  TaBranch *outcomes = ta_search_new_branches (search, &position);
  guint before = self->steps->len, count = 0;

  while (depth > self->last_depth &&
         go_on (search, self->question, FALSE, &position, &depth, self->steps))
    continue;
  if (depth > self->last_depth)
    ta_search_open (search, &position, depth, outcomes, &count);
  if (count == 0)
    self->visit ((const TaLineStep *) (gpointer) self->steps->data, self->steps->len, chance,
                 self->data);
  for (guint i = 0; i < count; i++) {
    TaPosition next = position;

    search->game->apply (&next, outcomes[i].move);
    add_step (self->steps, self->question, outcomes[i]);
    walk (self, next, depth, chance * outcomes[i].probability);
    g_array_set_size (self->steps, self->steps->len - 1);
  }
  g_array_set_size (self->steps, before);
}

void
ta_forecast_walk (TaSearch *search, const TaExplanation *explanation, const TaCandidate *candidate,
                  int moves, TaVisit visit, gpointer data)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (TaLineStep));
  Walk self = {
    search, &explanation->question, MAX (explanation->depth - moves, 0), steps, visit, data,
  };
  TaPosition position = explanation->question.position;

  add_step (steps, self.question, (TaBranch){ candidate->move, 0 });
  search->game->apply (&position, candidate->move);
  walk (&self, position, explanation->depth - 1, 1);
}

typedef struct {
  TaWayRating rate;
  gpointer data;
  GArray *steps; /* Of the best way so far. Empty while none has beaten the line. */
  int rating;
  double chance;
} Pick;

static void
keep_if_better (const TaLineStep *steps, guint count, double chance, gpointer data)
{
  Pick *pick = data;
  gboolean is_likelier = ta_value_leads (chance, pick->chance);
  int rating;

  if (pick->rating == TA_WAY_SUITS && !is_likelier)
    return;
  rating = pick->rate (steps, count, pick->data);
  if (rating < pick->rating || (rating == pick->rating && !is_likelier))
    return;
  pick->rating = rating;
  pick->chance = chance;
  g_array_append_vals (g_array_set_size (pick->steps, 0), steps, count);
}

void
ta_forecast_pick_line (TaSearch *search, TaExplanation *explanation, TaCandidate *candidate,
                       int moves, TaWayRating rate, gpointer data)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (TaLineStep));
  Pick pick = { rate, data, steps, rate (candidate->line, candidate->n_steps, data), 1 };
  TaPosition position = explanation->question.position;
  int depth = explanation->depth;

  if (pick.rating < TA_WAY_SUITS)
    ta_forecast_walk (search, explanation, candidate, moves, keep_if_better, &pick);
  if (steps->len == 0)
    return;
  for (guint i = 0; i < steps->len; i++) {
    const TaLineStep *step = &g_array_index (steps, TaLineStep, i);

    search->game->apply (&position, step->move);
    depth -= step->player == search->player;
  }
  finish_line (search, explanation, candidate, position, depth, steps);
}
