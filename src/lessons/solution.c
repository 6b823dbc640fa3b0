#include "lessons/solution.h"

#include <glib/gi18n.h>

#include "lab/verdict.h"
#include "lessons/figure.h"
#include "lessons/remarks.h"
#include "lessons/second-try.h"
#include "search/typed-search.h"
#include "util/error.h"
#include "util/format.h"
#include "util/text.h"

G_STATIC_ASSERT (TA_MAX_CHOICES <= TA_MAX_ENTRIES);

/* Each step of a setting such as the depth makes the search many times slower. So a short range is
 * tried only up to here. */
#define STEPS_UP 3
#define SHORT_RANGE 50
#define MOST_DECIMALS 6

gboolean
ta_solution_accepts_move (const TaSolution *self, TaMove move)
{
  const TaCandidate *candidate = ta_explanation_find (self->decision, move);
  const TaCandidate *chosen = ta_explanation_find (self->decision, self->decision->move);

  if (self->is_second_try)
    return ta_second_try_grade (self->weighed, self->first_try, move) >= TA_TRY_GOOD;
  return move == self->decision->move || (candidate != NULL && candidate->bound == TA_BOUND_EXACT &&
                                          !ta_value_leads (chosen->value, candidate->value) &&
                                          !ta_value_leads (candidate->value, chosen->value));
}

gboolean
ta_solution_is_overturned (const TaSolution *self, const TaExplanation *decision)
{
  return !ta_solution_accepts_move (self, decision->move);
}

/* The values to try, those nearest to the present one first. */
static GArray *
list_trials (const TaSetting *setting, double now)
{
  static const double factors[] = { 2, 0.5, 5, 0.2, 10, 0, 30, 100, 1000 };
  GArray *trials = g_array_new (FALSE, FALSE, sizeof (double));
  double last = setting->kind == TA_SETTING_SWITCH ? 1 : setting->maximum;

  for (guint i = 0; setting->kind == TA_SETTING_CHOICE && setting->choices[i].name != NULL; i++)
    last = i;
  if (setting->kind != TA_SETTING_NUMBER && last < SHORT_RANGE) {
    for (int step = 1; step < 2 * SHORT_RANGE; step++) {
      double value = now + (step % 2 != 0 ? step + 1 : -step) / 2.0;

      if (value >= setting->minimum && value <= MIN (last, now + STEPS_UP))
        g_array_append_val (trials, value);
    }
    return trials;
  }
  for (guint i = 0; i < G_N_ELEMENTS (factors); i++) {
    double value = factors[i] * (now != 0 ? now : MAX (setting->initial, last / 1000));

    value =
        CLAMP (setting->kind == TA_SETTING_INTEGER ? round (value) : value, setting->minimum, last);
    g_array_append_val (trials, value);
  }
  return trials;
}

static gboolean
solve_tune (TaSolution *self, const TaLessonStep *step, TaWorkings *workings, GError **error)
{
  g_autoptr (TaPlayer) player = ta_player_copy (step->exhibit.player);
  g_autoptr (GArray) trials =
      list_trials (step->setting, ta_settings_get (player->settings, step->setting->name));

  for (guint i = 0; i < trials->len; i++) {
    g_autofree char *value = NULL;
    g_autofree char *move = NULL;
    const TaExplanation *decision;

    self->tuned = g_array_index (trials, double, i);
    ta_player_set_value (player, step->setting->name, self->tuned);
    decision = ta_workings_decide (workings, player, error);
    if (decision == NULL)
      return FALSE;
    if (!ta_solution_is_overturned (self, decision))
      continue;
    value = ta_setting_describe (step->setting, self->tuned);
    move = ta_explanation_name_move (decision, decision->move);
    /* Translators: a move, a setting and its value, as in "Left, with Depth at 2" */
    self->answer = g_strdup_printf (_ ("%s, with %s at %s"), move, _ (step->setting->title), value);
    return TRUE;
  }
  return ta_fail (error, _ ("No value of %s was found that changes the move"), step->setting->name);
}

/* If the true figure is further from the choices than they are from each other, even the nearest
 * choice would teach something false. */
static gboolean
check_choices (const TaLessonStep *step, TaAmount amount, GError **error)
{
  double low = INFINITY, high = -INFINITY;
  g_autofree char *figure = ta_amount_format (amount);

  for (guint i = 0; i < step->n_choices; i++) {
    low = fmin (low, step->choices[i]);
    high = fmax (high, step->choices[i]);
  }
  return (amount.number >= low - (high - low) && amount.number <= high + (high - low)) ||
         ta_fail (error, _ ("The figure is %s, and no choice is near it"), figure);
}

/* Whether a choice is the figure, or the figure rounded to one decimal or more. */
static gboolean
is_figure (double choice, double figure)
{
  for (int decimals = 1; decimals <= MOST_DECIMALS; decimals++)
    if (fabs (round (figure * pow (10, decimals)) - choice * pow (10, decimals)) < 1e-6)
      return TRUE;
  return choice == figure;
}

/* A tree's figure is worked out and not guessed, so no other number will do. If the lesson does not
 * offer it, it is added before the first choice that is larger. */
static void
offer_figure (GArray *choices, double figure)
{
  guint place = choices->len;

  for (guint i = choices->len; i-- > 0;) {
    if (is_figure (g_array_index (choices, double, i), figure))
      return;
    if (g_array_index (choices, double, i) > figure)
      place = i;
  }
  g_array_insert_val (choices, place, figure);
}

/* The nearest choice is not the figure, and must not pass for it. */
static void
tell_figure (TaSolution *self, TaAmount amount)
{
  g_autofree char *figure = ta_amount_format (amount);
  g_autofree char *escaped = g_regex_escape_string (figure, -1);
  g_autofree char *alone = g_strdup_printf ("(?<![\\d.,])%s(?![.,]?\\d)", escaped);
  char *why = self->sayings[TA_SAYING_WHY];

  if (g_str_equal (figure, self->choices[self->right_choice]) ||
      g_regex_match_simple (alone, why, 0, 0))
    return;
  self->sayings[TA_SAYING_WHY] =
      g_strchomp (ta_join_sentences (g_strdup_printf (_ ("More exactly, it is %s."), figure), why));
}

static gboolean
solve_number (TaSolution *self, const TaLessonStep *step, TaWorkings *workings, GError **error)
{
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (double));
  TaAmount amount = { 0 };
  double misses[TA_MAX_CHOICES + 1] = { 0 };

  if (!ta_figure_count (step->figure, workings, &amount, error) ||
      !check_choices (step, amount, error))
    return FALSE;
  g_array_append_vals (choices, step->choices, step->n_choices);
  if (step->exhibit.kind == TA_EXHIBIT_TREE)
    offer_figure (choices, amount.number);
  for (guint i = 0; i < choices->len; i++) {
    double choice = g_array_index (choices, double, i);

    self->choices[self->n_choices++] = ta_amount_format ((TaAmount){ choice, amount.unit });
    misses[i] = fabs (choice - amount.number);
    if (misses[i] < misses[self->right_choice])
      self->right_choice = i;
  }
  for (guint i = 0; i < choices->len; i++)
    if (i != self->right_choice && !ta_value_leads (misses[i], misses[self->right_choice]))
      return ta_fail (error, _ ("The choices %s and %s are equally near to the figure"),
                      self->choices[self->right_choice], self->choices[i]);
  tell_figure (self, amount);
  return TRUE;
}

static gboolean
solve_choice (TaSolution *self, const TaLessonStep *step, TaWorkings *workings, GError **error)
{
  self->right_choice = step->right_choice;
  for (; self->n_choices < step->n_choices; self->n_choices++) {
    self->choices[self->n_choices] =
        ta_figures_fill (step->worded_choices[self->n_choices], workings, error);
    if (self->choices[self->n_choices] == NULL)
      return FALSE;
  }
  return TRUE;
}

static gboolean
solve_verdict (TaSolution *self, GError **error)
{
  TaVerdict verdict = ta_verdict_reach (self->experiment);
  g_autofree char *words = ta_verdict_tell (&verdict, self->experiment);

  if (verdict.kind == TA_VERDICT_TOO_EARLY)
    return ta_fail (error, "%s", words);
  for (guint place = 0; place < self->experiment->n_entries; place++)
    /* Translators: %c is a contestant's letter. */
    self->choices[self->n_choices++] = g_strdup_printf (_ ("%c is better"), 'A' + place);
  self->right_choice = verdict.kind == TA_VERDICT_CLEAR ? verdict.leader : self->n_choices;
  self->choices[self->n_choices++] = g_strdup (_ ("Too close to call"));
  return TRUE;
}

static char *
name_by_value (const TaTree *tree, const TaTreeNode *leaf)
{
  return ta_typed_node_format_leaf (ta_typed_search_node (leaf));
}

static char *
tell_pruned (const TaTree *tree)
{
  g_autofree char *list = ta_typed_search_name_pruned (tree, name_by_value);

  return g_strdup (*list != '\0' ? list : _ ("No leaf is pruned"));
}

static char *
tell_answer (const TaSolution *self, TaTask task)
{
  GString *list = g_string_new (self->n_choices > 0 ? self->choices[self->right_choice] : "");
  TaBranch moves[TA_MAX_BRANCHES];
  const TaQuestion *question = task == TA_TASK_MOVE ? &self->decision->question : NULL;
  /* In the game's order, which a reader can follow on the board. */
  guint count = question != NULL ? question->game->moves (&question->position, moves) : 0;

  for (guint i = 0; i < count; i++) {
    TaMove move = moves[i].move;
    g_autofree char *name = ta_explanation_name_move (self->decision, move);

    if (self->is_second_try ? move == self->decision->move : ta_solution_accepts_move (self, move))
      ta_text_append_item (list, name);
  }
  return g_string_free (list, FALSE);
}

static gboolean
run_exhibit (TaSolution *self, const TaLessonStep *step, TaWorkings *workings, GError **error)
{
  if (step->exhibit.kind == TA_EXHIBIT_BOARD) {
    TaExplanation *decision = ta_workings_decide (workings, step->exhibit.player, error);

    self->decision = decision != NULL ? ta_explanation_ref (decision) : NULL;
    if (decision != NULL && step->is_second_try)
      self->weighed = ta_second_try_weigh (decision, &workings->thinking);
    return decision != NULL;
  }
  if (step->exhibit.kind == TA_EXHIBIT_EXPERIMENT) {
    const TaExperiment *played = ta_workings_play (workings, error);

    self->experiment = played != NULL ? ta_experiment_copy (played, TRUE) : NULL;
    return played != NULL;
  }
  if (step->exhibit.kind == TA_EXHIBIT_TREE) {
    self->tree = ta_typed_search (step->exhibit.tree, step->task == TA_TASK_PRUNE, NULL);
    /* A tree with unknown leaves has a value only with pruning. */
    if (self->tree == NULL)
      self->tree = ta_typed_search (step->exhibit.tree, TRUE, error);
    return self->tree != NULL;
  }
  return TRUE;
}

static gboolean
solve (TaSolution *self, const TaLessonStep *step, TaWorkings *workings, GError **error)
{
  /* That kind of step is marked by program.h, and its answer is in the file. */
  if (step->task != TA_TASK_PROGRAM && !run_exhibit (self, step, workings, error))
    return FALSE;
  for (int saying = 0; saying < TA_N_SAYINGS; saying++) {
    const char *text = step->sayings[saying];

    self->sayings[saying] = ta_figures_fill (text != NULL ? _ (text) : "", workings, error);
    if (self->sayings[saying] == NULL)
      return FALSE;
  }
  if (step->is_second_try)
    self->sayings[TA_SAYING_HINT] = g_strchomp (
        ta_join_sentences (ta_solution_hint_at_second_try (self), self->sayings[TA_SAYING_HINT]));
  if (step->task == TA_TASK_PROGRAM) {
    self->answer = g_strdup (step->exhibit.player->agent->source);
    return TRUE;
  }
  if (step->task == TA_TASK_TUNE)
    return solve_tune (self, step, workings, error);
  if (step->task == TA_TASK_NUMBER && !solve_number (self, step, workings, error))
    return FALSE;
  if (step->task == TA_TASK_CHOICE && !solve_choice (self, step, workings, error))
    return FALSE;
  if (step->task == TA_TASK_VERDICT && !solve_verdict (self, error))
    return FALSE;
  self->answer =
      step->task == TA_TASK_PRUNE ? tell_pruned (self->tree) : tell_answer (self, step->task);
  return TRUE;
}

TaSolution *
ta_solution_new (const TaLessonStep *step, GCancellable *cancellable, GError **error)
{
  return ta_solution_new_timed (step, &(TaStepTime){ 0 }, cancellable, error);
}

TaSolution *
ta_solution_new_timed (const TaLessonStep *step, TaStepTime *expected, GCancellable *cancellable,
                       GError **error)
{
  g_auto (TaWorkings) workings = ta_workings_begin (&step->exhibit, expected, cancellable);
  g_autoptr (TaSolution) self = g_atomic_rc_box_new0 (TaSolution);

  self->is_second_try = step->is_second_try;
  self->first_try = step->first_try;
  if (solve (self, step, &workings, error))
    return g_steal_pointer (&self);
  if (!step->is_second_try)
    ta_blame_line (error, step->line);
  return NULL;
}

static void
clear_solution (gpointer data)
{
  TaSolution *self = data;

  for (int saying = 0; saying < TA_N_SAYINGS; saying++)
    g_free (self->sayings[saying]);
  for (guint i = 0; i < self->n_choices; i++)
    g_free (self->choices[i]);
  g_free (self->answer);
  g_clear_pointer (&self->decision, ta_explanation_unref);
  g_clear_pointer (&self->weighed, ta_explanation_unref);
  g_clear_pointer (&self->tree, ta_tree_free);
  g_clear_pointer (&self->experiment, ta_experiment_free);
}

TaSolution *
ta_solution_ref (TaSolution *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
ta_solution_unref (TaSolution *self)
{
  g_atomic_rc_box_release_full (self, clear_solution);
}
