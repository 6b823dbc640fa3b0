#include "search/mcts-agent.h"

#include "search/mcts-words.h"
#include "util/format.h"

#define FIRST_DRAFT 64
/* A draft is a copy of the tree, and the allocator keeps its memory for the next one. */
#define LAST_DRAFT 131072
#define LONGEST_LINE 12

const TaPlayerRecipe ta_mcts_presets[] = {
  { N_ ("Hasty"), "iterations=30", "hasty" },
  { N_ ("Stubborn"), "exploration=0", "stubborn" },
  { N_ ("Thorough"), "iterations=50000", "thorough" },
  { 0 },
};

const TaMcts *
ta_mcts_of (const TaExplanation *explanation)
{
  return explanation != NULL ? ta_explanation_get_details (explanation, &ta_mcts_details) : NULL;
}

/* By visits. A move that was never tried comes last, and is taken to be as good as the average. */
static TaExplanation *
rank_moves (const TaQuestion *question, const TaMcts *search)
{
  TaBranch moves[TA_MAX_BRANCHES];
  TaExplanation *explanation = ta_explanation_new_for (
      question, moves, ta_mcts_list_moves (search, TA_MCTS_ROOT, &search->position, moves));
  guint32 ranking[TA_MAX_BRANCHES];
  guint tried = 0;

  TA_MCTS_FOR_CHILDREN (child, search, TA_MCTS_ROOT) {
    guint place = tried++;

    for (; place > 0 && ta_mcts_outranks (search, child, ranking[place - 1], search->player);
         place--)
      ranking[place] = ranking[place - 1];
    ranking[place] = child;
  }
  for (guint place = 0; place < explanation->n_candidates; place++) {
    const TaMctsNode *node = &search->nodes[place < tried ? ranking[place] : TA_MCTS_ROOT];

    if (place < tried)
      explanation->candidates[place].move = node->move;
    explanation->candidates[place].value = ta_mcts_mean (node);
  }
  explanation->move = explanation->candidates[0].move;
  return explanation;
}

/* The most visited of the likeliest outcomes, or 0. */
static guint32
find_likeliest (const TaMcts *search, guint32 node, const TaPosition *position, double *probability)
{
  TaBranch outcomes[TA_MAX_BRANCHES];
  guint count = search->game->outcomes (position, outcomes);
  guint32 best = 0;

  for (guint i = 0; i < count; i++)
    *probability = MAX (*probability, outcomes[i].probability);
  for (guint i = 0; i < count; i++) {
    guint32 child = ta_mcts_find_child (search, node, outcomes[i].move);

    if (child != 0 && outcomes[i].probability == *probability &&
        (best == 0 || search->nodes[child].visits > search->nodes[best].visits))
      best = child;
  }
  return best;
}

/* The most visited move, or 0 until every move has been tried. */
static guint32
find_favourite (const TaMcts *search, guint32 node, const TaPosition *position)
{
  TaBranch moves[TA_MAX_BRANCHES];
  guint untried = ta_mcts_list_moves (search, node, position, moves);
  guint32 best = 0;

  TA_MCTS_FOR_CHILDREN (child, search, node) {
    untried--;
    if (best == 0 || ta_mcts_outranks (search, child, best, search->game->turn (position)))
      best = child;
  }
  return untried == 0 ? best : 0;
}

static void
plan_line (TaExplanation *explanation, const TaMcts *search, TaCandidate *candidate)
{
  TaLineStep steps[LONGEST_LINE] = { { search->player, candidate->move, 0, search->position } };
  guint32 node = ta_mcts_find_child (search, TA_MCTS_ROOT, candidate->move);

  search->game->apply (&steps[0].position, candidate->move);
  candidate->n_steps = 1;
  for (guint i = 1; i < LONGEST_LINE && node != 0; i++) {
    TaLineStep *step = &steps[i];

    step->position = steps[i - 1].position;
    step->player = search->game->turn (&step->position);
    node = step->player == TA_CHANCE
               ? find_likeliest (search, node, &step->position, &step->probability)
               : find_favourite (search, node, &step->position);
    if (node == 0)
      break;
    step->move = search->nodes[node].move;
    search->game->apply (&step->position, step->move);
    if (step->player != TA_CHANCE)
      candidate->n_steps = i + 1;
  }
  candidate->line = ta_explanation_keep (explanation, steps, candidate->n_steps * sizeof *steps);
}

/* Takes the search. */
static TaExplanation *
explain (const TaQuestion *question, TaMcts *search, gboolean choice_only, gint64 start)
{
  TaExplanation *explanation = rank_moves (question, search);

  explanation->counts.nodes = search->n_nodes - 1;
  explanation->milliseconds = (double) (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND;
  explanation->details =
      g_bytes_new_with_free_func (search, sizeof *search, (GDestroyNotify) ta_mcts_free, search);
  if (choice_only)
    return explanation;
  for (guint i = 0; i < explanation->n_candidates; i++)
    plan_line (explanation, search, &explanation->candidates[i]);
  explanation->narrator = &ta_mcts_narrator;
  explanation->summary = ta_explanation_narrate (explanation);
  return explanation;
}

TaExplanation *
ta_mcts_decide (const TaQuestion *question, const TaThinking *thinking, const TaMctsRules *rules)
{
  gint64 start = g_get_monotonic_time ();
  guint wanted = (guint) ta_settings_get_int (question->settings, "iterations");
  g_autoptr (TaMcts) search = ta_mcts_new (question, rules, wanted);
  guint next_draft = FIRST_DRAFT;

  while (search->iterations < wanted) {
    if (g_cancellable_is_cancelled (thinking->cancellable))
      return NULL;
    if (thinking->publish != NULL && search->iterations == next_draft && next_draft <= LAST_DRAFT) {
      g_autoptr (TaExplanation) draft =
          explain (question, ta_mcts_copy (search), thinking->choice_only, start);

      thinking->publish (draft, thinking->publish_data);
      next_draft *= 2;
    }
    ta_mcts_iterate (search);
  }
  return explain (question, g_steal_pointer (&search), thinking->choice_only, start);
}

char *
ta_mcts_grade (const TaExplanation *explanation, const TaCandidate *candidate)
{
  const TaMcts *search = ta_mcts_of (explanation);
  guint visits = ta_mcts_count_visits (search, candidate->move);
  g_autofree char *count = ta_format_number (visits);
  g_autofree char *mean = ta_mcts_format (search, candidate->value);

  if (visits == 0)
    return g_strdup (_ ("not tried"));
  if (search->game->scoreless)
    return g_strdup_printf (ngettext ("%s visit, %s won", "%s visits, %s won", visits), count,
                            mean);
  return g_strdup_printf (ngettext ("%s visit, %s points", "%s visits, %s points", visits), count,
                          mean);
}

double
ta_mcts_bar (const TaExplanation *explanation, const TaCandidate *candidate)
{
  const TaMcts *search = ta_mcts_of (explanation);

  return (double) ta_mcts_count_visits (search, candidate->move) /
         ta_mcts_count_visits (search, explanation->move);
}

static void
write_json (const TaExplanation *explanation, JsonObject *root)
{
  const TaMcts *search = ta_mcts_of (explanation);

  json_object_set_int_member (root, "iterations", search->iterations);
  json_object_set_boolean_member (
      root, "too_close",
      explanation->n_candidates > 1 &&
          ta_explanation_margin (explanation, &explanation->candidates[1]) == TA_MARGIN_TOSS_UP);
  for (guint place = 0; place < explanation->n_candidates; place++) {
    JsonObject *object = ta_explanation_json_candidate (root, place);
    TaMove move = explanation->candidates[place].move;

    json_object_set_int_member (object, "visits", ta_mcts_count_visits (search, move));
    if (search->rules->wins != NULL)
      json_object_set_string_member (
          object, "truth", search->rules->wins (&search->position, move) ? "win" : "loss");
  }
}

const TaDetailsType ta_mcts_details = { write_json };
