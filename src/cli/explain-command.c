#include <glib/gi18n.h>

#include "cli/command.h"
#include "cli/streams.h"
#include "cli/tree-text.h"
#include "core/reasons.h"
#include "scripts/visits.h"
#include "search/mcts-agent.h"
#include "search/mcts-tree.h"
#include "search/tipping.h"
#include "search/tree-json.h"
#include "util/error.h"
#include "util/format.h"
#include "util/json-writer.h"

#define NAME_WIDTH 16
#define NUMBER_WIDTH 14
#define COUNT_WIDTH 24
#define PLANS 4

static char *typed_position;
static char *typed_levels;
static gboolean wants_tipping;

static const GOptionEntry options[] = {
  { "position", 0, 0, G_OPTION_ARG_FILENAME, &typed_position, N_ ("The position, or - to read it"),
    "P" },
  { "tree", 0, 0, G_OPTION_ARG_FILENAME, &typed_levels, N_ ("Add N levels of the search tree"),
    "N" },
  { "tipping", 0, 0, G_OPTION_ARG_NONE, &wants_tipping,
    N_ ("Add the nearest value of each weight that changes the choice") },
  { 0 },
};

static void
print_and_free (char *text, int width)
{
  ta_print_padded (text, width);
  g_free (text);
}

static void
print_ranking (const TaExplanation *explanation)
{
  for (guint i = 0; i < explanation->n_candidates; i++) {
    const TaCandidate *candidate = &explanation->candidates[i];
    const char *margin = ta_margin_describe (ta_explanation_margin (explanation, candidate));
    g_autofree char *gap = ta_explanation_describe_gap (explanation, candidate);

    print_and_free (ta_explanation_name_move (explanation, candidate->move), -8);
    ta_print_bar (ta_explanation_bar (explanation, candidate), 20);
    if (!ta_scale_is_chance (&explanation->question.agent->scale) &&
        explanation->question.agent->scale.limit == 0)
      print_and_free (ta_format_value (candidate->value), NUMBER_WIDTH);
    printf ("  ");
    ta_print_padded (gap, NUMBER_WIDTH - 2);
    /* An agent that words its own gaps may have given the margin already. */
    if (i > 0 && explanation->question.agent->scale.unit != TA_UNIT_ODDS &&
        !g_str_has_suffix (gap, margin))
      printf ("  %s", margin);
    printf ("\n");
  }
}

/* A step is its move, and where chance was averaged over, the odds of it. */
static void
print_plans (const TaExplanation *explanation)
{
  const TaQuestion *question = &explanation->question;

  printf ("\n%s\n", _ ("The play that it expects:"));
  for (guint i = 0; i < MIN (explanation->n_candidates, PLANS); i++) {
    const TaCandidate *candidate = &explanation->candidates[i];
    const TaPosition *before = &question->position;

    for (const TaLineStep *step = candidate->line; step < candidate->line + candidate->n_steps;
         before = &step++->position) {
      g_autofree char *move = question->game->print_move (before, step->move);
      g_autofree char *odds = ta_format_percent (step->probability);

      printf ("%s%s", step == candidate->line ? "  " : " → ", move);
      if (step->probability > 0)
        printf (" (%s)", odds);
    }
    printf ("\n");
  }
}

/* The choice beside its rival, each term as count × weight. */
static void
print_terms (const TaExplanation *explanation)
{
  const TaCandidate *columns[] = { explanation->candidates,
                                   ta_explanation_usual_rival (explanation) };
  guint count = columns[1] != NULL ? 2 : 1;

  printf ("\n%*s", NAME_WIDTH, "");
  for (guint i = 0; i < count; i++)
    print_and_free (ta_explanation_name_move (explanation, columns[i]->move),
                    COUNT_WIDTH + NUMBER_WIDTH);
  for (guint term = 0; term < explanation->n_terms && !explanation->terms[term].is_idle; term++) {
    printf ("\n");
    ta_print_padded (_ (explanation->terms[term].title), -NAME_WIDTH);
    for (guint i = 0; i < count; i++) {
      const TaShare *share = &columns[i]->shares[term];

      print_and_free (ta_share_describe (&explanation->terms[term], share), COUNT_WIDTH);
      printf (" =");
      print_and_free (ta_format_value (share->contribution), NUMBER_WIDTH - 2);
    }
  }
  printf ("\n");
}

static void
print_tipping_points (const TaExplanation *explanation, GArray *points)
{
  printf ("\n");
  if (points->len == 0)
    printf ("%s\n", _ ("No single weight would change its mind."));
  for (guint i = 0; i < points->len; i++) {
    g_autofree char *sentence =
        ta_tipping_point_tell (&g_array_index (points, TaTippingPoint, i), explanation);

    printf ("%s\n", sentence);
  }
}

static void
print_search (const TaExplanation *explanation)
{
  g_autofree char *nodes = ta_format_number ((double) explanation->counts.nodes);
  g_autofree char *pruned = ta_format_number ((double) explanation->counts.pruned);
  g_autofree char *hits = ta_format_number ((double) explanation->counts.cache_hits);
  g_autofree char *time = ta_format_number (explanation->milliseconds);
  g_autofree char *left_out = ta_format_number ((double) explanation->counts.left_out);

  printf (_ ("\nDepth %d (plies: %d) · positions: %s · pruned: %s · from the cache: %s · %s ms\n"),
          explanation->depth, 2 * explanation->depth - 1, nodes, pruned, hits, time);
  if (explanation->counts.left_out > 0)
    printf (_ ("Branches left out to keep the tree narrow: %s\n"), left_out);
}

static void
print_text (const TaExplanation *explanation, GArray *tipping_points, const TaTree *tree)
{
  g_autofree char *sketch = explanation->question.game->sketch (&explanation->question.position);
  g_autofree char *foresight = ta_explanation_tell_foresight (explanation);

  printf ("%s\n%s\n\n", sketch, explanation->summary);
  print_ranking (explanation);
  if (explanation->candidates[0].n_steps > 1)
    print_plans (explanation);
  if (foresight != NULL)
    printf ("\n%s\n", foresight);
  if (tipping_points != NULL)
    print_tipping_points (explanation, tipping_points);
  if (explanation->n_terms > 0)
    print_terms (explanation);
  if (explanation->depth > 0)
    print_search (explanation);
  if (ta_agent_records_visits (explanation->question.agent)) {
    g_autofree char *count = ta_visits_describe (explanation);

    printf ("\n%s\n", count);
  }
  if (tree != NULL) {
    printf ("\n");
    ta_print_tree (tree);
  }
  if (tree != NULL && !tree->counts_visits) {
    printf ("\n");
    ta_print_tree_levels (tree);
  }
}

static void
print_json (const TaExplanation *explanation, GArray *tipping_points, const TaTree *tree)
{
  JsonObject *root = ta_explanation_to_json (explanation);

  if (tipping_points != NULL)
    json_object_set_array_member (root, "tipping_points",
                                  ta_tipping_points_to_json (tipping_points, explanation));
  printf ("{");
  ta_json_stream_members (root, ta_print_piece);
  if (tree != NULL) {
    printf (",\"tree\":");
    ta_tree_stream_json (tree, ta_print_piece);
  }
  printf ("}\n");
}

static TaTree *
build_tree (const TaExplanation *explanation, int levels, const TaThinking *thinking,
            GError **error)
{
  const TaQuestion *question = &explanation->question;

  if (ta_mcts_of (explanation) != NULL)
    return ta_mcts_tree_new (question, ta_mcts_of (explanation), levels, error);
  if (ta_agent_records_visits (question->agent))
    return ta_visits_build_tree (explanation, levels, error);
  return ta_tree_new (question, explanation->depth, levels, TA_TREE_MAX_SEARCHED, thinking, error);
}

static gboolean
explain (const TaSetup *setup, const TaMatch *match, int levels, const TaInvocation *invocation,
         GError **error)
{
  g_autoptr (TaWorkspace) workspace = ta_workspace_new ();
  TaThinking thinking = { .workspace = workspace, .threads = invocation->threads };
  g_auto (TaQuestion) question =
      ta_match_ask (match, setup->player->agent, setup->player->settings);
  g_autoptr (TaExplanation) explanation = ta_decide (&question, &thinking, error);
  g_autoptr (GArray) tipping_points = NULL;
  g_autoptr (TaTree) tree = NULL;

  if (explanation == NULL)
    return FALSE;
  if (wants_tipping)
    tipping_points = ta_tipping_points_find (explanation, &thinking);
  if (typed_levels != NULL) {
    tree = build_tree (explanation, levels, &thinking, error);
    if (tree == NULL)
      return FALSE;
  }
  (invocation->json ? print_json : print_text) (explanation, tipping_points, tree);
  return TRUE;
}

static gboolean
run (const TaInvocation *invocation, GError **error)
{
  g_auto (TaSetup) setup = { 0 };
  g_autoptr (TaMatch) match = NULL;
  TaPosition position;
  guint levels = 0;

  if (!ta_setup_game (&setup, invocation, error) ||
      !ta_setup_agent (&setup, invocation->agent, invocation->preset, error) ||
      !ta_setup_assign (&setup, invocation->assignments, error) ||
      !ta_setup_position (&setup, typed_position, &position, error) ||
      !ta_parse_count ("--tree", typed_levels, 0, 2 * TA_MAX_DEPTH - 1, &levels, error))
    return FALSE;
  if (typed_levels != NULL && setup.player->agent->plan == NULL &&
      !ta_agent_records_visits (setup.player->agent) &&
      setup.player->agent->details != &ta_mcts_details)
    return ta_fail (error, _ ("The agent %s does not search, so it has no tree"),
                    setup.player->agent->id);
  match = ta_setup_decision (&setup, &position, invocation->seed, error);
  return match != NULL && explain (&setup, match, (int) levels, invocation, error);
}

const TaCommand ta_explain_command = {
  .name = "explain",
  .parameters = "GAME --position P --agent A",
  .summary = N_ ("Decide on a move, and say why"),
  .example =
      "thinkaloud-cli explain 2048 --position 2,2,0,0/0,4,0,0/0,0,0,0/0,0,0,8 --agent expectimax",
  .min_arguments = 1,
  .max_arguments = 1,
  .takes_agent = TRUE,
  .takes_settings = TRUE,
  .options = options,
  .run = run,
};
