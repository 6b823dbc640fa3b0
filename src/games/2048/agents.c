#include "games/2048/agents.h"

#include <glib/gi18n.h>

#include "games/2048/evaluation.h"
#include "games/2048/learned-matrix.h"
#include "games/2048/learned.h"
#include "games/2048/reach.h"
#include "search/decide.h"
#include "search/random-agent.h"

static const Ta2048Evaluation *const evaluations[] = { &ta_2048_snake, &ta_2048_lines,
                                                       &ta_2048_gradient };

static const TaSettingGroup evaluation_settings = {
  .settings =
      (const TaSetting[]){
          { "evaluation", TA_SETTING_CHOICE, 0, 0, 0, N_ ("Evaluation"),
            N_ ("The rules of thumb that rate a board where the search stops."),
            .choices = (const TaChoice[]){ { "snake", N_ ("Snake") },
                                           { "lines", N_ ("Lines") },
                                           { "gradient", N_ ("Gradient") },
                                           { 0 } } },
          { 0 },
      },
};

static const TaPlayerRecipe search_presets[] = {
  { N_ ("Short-Sighted"), "depth=1", "short-sighted" },
  { N_ ("Only Empty Cells"), "snake-smoothness=0 snake-monotonicity=0 snake-corner=0 snake-order=0",
    "room-only" },
  { N_ ("Original Snake"), "snake-order=98304", "original" },
  { N_ ("Needs Work"),
    "depth=2 snake-empty=0 snake-smoothness=5 snake-monotonicity=0 snake-corner=0 snake-order=0",
    "needs-work" },
  { N_ ("Strong"), "evaluation=lines depth=5", "strong" },
  { 0 },
};

static const TaEvaluator *
chosen_evaluator (const TaQuestion *question, TaWorkspace *workspace)
{
  return ta_2048_evaluator_get (evaluations[ta_settings_get_int (question->settings, "evaluation")],
                                question->settings, ta_2048_board (&question->position), NULL,
                                workspace);
}

static void
plan_expectimax (const TaQuestion *question, TaWorkspace *workspace, TaSearch *search)
{
  search->method = TA_METHOD_EXPECTIMAX;
  search->evaluator = chosen_evaluator (question, workspace);
  ta_2048_plan_reach (question, workspace, FALSE, search);
}

static void
plan_minimax (const TaQuestion *question, TaWorkspace *workspace, TaSearch *search)
{
  search->method = TA_METHOD_ALPHABETA;
  search->fears_chance = TRUE;
  search->evaluator = chosen_evaluator (question, workspace);
}

/* Learning only adds to the scores. So subtracting the starting scores gives the same result as
 * starting from zeros. */
static void
plan_learner (const TaQuestion *question, TaWorkspace *workspace, TaSearch *search)
{
  const Ta2048Matrix *matrix = ta_2048_matrix_get (question->knowledge);
  gboolean from_zeros = ta_settings_is_on (question->settings, "from-zeros");
  double scores[TA_2048_MAX_CELLS];

  for (int cell = 0; cell < matrix->rows * matrix->columns; cell++)
    scores[cell] =
        matrix->values[cell] - (from_zeros ? ta_2048_matrix_head_start (matrix, cell) : 0);
  search->method = TA_METHOD_ALPHABETA;
  search->fears_chance = TRUE;
  search->evaluator =
      ta_2048_evaluator_get (&ta_2048_gradient, question->settings,
                             ta_2048_board (&question->position), scores, workspace);
}

static const TaSettingGroup start_settings = {
  .title = N_ ("Head start"),
  .settings =
      (const TaSetting[]){
          { "from-zeros", TA_SETTING_SWITCH, FALSE, 0, 1, N_ ("Start from zeros"),
            N_ ("Takes the top row’s head start off the scores that it has learned, before it uses "
                "them."),
            TA_SETTING_ADVANCED },
          { 0 },
      },
};

static const TaAgent expectimax = {
  .id = "expectimax",
  .title = N_ ("Expectimax"),
  .help = N_ ("Looks ahead, and takes the average over all the new tiles that could appear."),
  .settings =
      (const TaSettingGroup *const[]){ &ta_search_settings, &ta_2048_reach_settings,
                                       &evaluation_settings, &ta_2048_snake_settings,
                                       &ta_2048_lines_settings, &ta_2048_gradient_settings, NULL },
  .presets = search_presets,
  .advises = TRUE,
  .decide = ta_search_decide,
  .plan = plan_expectimax,
};

static const TaAgent minimax = {
  .id = "minimax",
  .title = N_ ("Minimax"),
  .help = N_ ("Looks ahead, and expects the worst new tile every time."),
  .settings =
      (const TaSettingGroup *const[]){ &ta_search_settings, &ta_pruning_settings,
                                       &evaluation_settings, &ta_2048_snake_settings,
                                       &ta_2048_lines_settings, &ta_2048_gradient_settings, NULL },
  .presets = search_presets,
  .advises = TRUE,
  .decide = ta_search_decide,
  .plan = plan_minimax,
};

static const TaAgent learner = {
  .id = "gradient",
  .title = N_ ("Gradient"),
  .help = N_ ("Searches like Minimax, and learns from its own games which cells suit large tiles."),
  .settings = (const TaSettingGroup *const[]){ &ta_search_settings, &ta_pruning_settings,
                                               &ta_2048_learning_settings,
                                               &ta_2048_gradient_settings, &start_settings, NULL },
  .presets =
      (const TaPlayerRecipe[]){
          { N_ ("Original Write-Up"), "rate=1 decay=0.01 decay-empty-only=true", "write-up" },
          { N_ ("Frozen"), "rate=0 decay=0", "frozen" },
          { 0 },
      },
  .knowledge = &ta_2048_matrix_knowledge,
  .advises = TRUE,
  .decide = ta_search_decide,
  .plan = plan_learner,
};

const TaAgent *const ta_2048_agents[] = {
  &expectimax, &minimax, &learner, &ta_random_agent, &ta_2048_learned, &ta_2048_mcts, NULL
};
