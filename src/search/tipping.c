#include "search/tipping.h"

#include <glib/gi18n.h>

#include "search/decide.h"
#include "util/format.h"
#include "util/json.h"

/* Each try is this many times as far from the weight as the one before. */
#define STRIDE 1.25
/* The first is this share of the weight away, or of its default if it is switched off. */
#define FIRST_STEP 0.01
/* A change is hemmed in to this share of its value, and then rounded within the next. */
#define PRECISION 0.002
#define ROUNDING 0.015
/* A tie at 0 is broken by any weight at all, and this stands for that. */
#define SMALLEST 1e-4

typedef struct {
  const TaExplanation *explanation;
  TaThinking thinking;
  const TaSetting *setting;
  double weight;
} Probe;

/* Whether the choice changes with this value, and to what. After a cancel it never does. */
static gboolean
tips (const Probe *self, double value, TaMove *move)
{
  g_auto (TaQuestion) question = ta_question_copy (&self->explanation->question);
  g_autoptr (TaExplanation) answer = NULL;

  if (g_cancellable_is_cancelled (self->thinking.cancellable))
    return FALSE;
  ta_settings_set (&question.settings, self->setting->name, value);
  answer = question.agent->plan != NULL
               ? ta_search_choose (&question, &self->thinking, self->explanation->depth)
               : ta_decide (&question, &self->thinking, NULL);
  if (answer == NULL || answer->move == self->explanation->move)
    return FALSE;
  *move = answer->move;
  return TRUE;
}

/* The choice holds at `near` and has changed at the point. Brings the two together. */
static void
hem_in (const Probe *self, double *near, TaTippingPoint *point)
{
  while (fabs (point->value - *near) > PRECISION * MIN (fabs (*near), fabs (point->value)) &&
         MAX (fabs (*near), fabs (point->value)) > SMALLEST) {
    double middle = (*near + point->value) / 2;

    *(tips (self, middle, &point->move) ? &point->value : near) = middle;
  }
}

/* Moves the point outwards to the roundest number that is still close and still tips. */
static void
round_off (const Probe *self, TaTippingPoint *point)
{
  double value = point->value;

  for (int digits = 0; digits < 4 && value != 0; digits++) {
    int decimals = digits - (int) floor (log10 (fabs (value)));
    double scale = pow (10, abs (decimals));
    double scaled = decimals >= 0 ? value * scale : value / scale;
    double whole = value > self->weight ? ceil (scaled) : floor (scaled);
    double rounded = decimals >= 0 ? whole / scale : whole * scale;

    if ((fabs (rounded - value) <= ROUNDING * fabs (value) || fabs (value) <= SMALLEST) &&
        rounded >= self->setting->minimum && rounded <= self->setting->maximum &&
        tips (self, rounded, &point->move)) {
      point->value = rounded;
      return;
    }
  }
}

/* Tries values ever further from the weight, up to `limit`, until the choice changes. */
static gboolean
scan (const Probe *self, double limit, TaTippingPoint *point)
{
  double size = self->weight != 0 ? self->weight : self->setting->initial;
  double step = copysign (FIRST_STEP * (size != 0 ? size : 1), limit - self->weight);
  double near = self->weight;

  while (near != limit) {
    double far = fabs (step) < fabs (limit - self->weight) ? self->weight + step : limit;

    /* On the way down to 0, the ratios to the other weights change ever faster. */
    if (far >= 0 && far < near / STRIDE && near > FIRST_STEP * self->weight)
      far = near / STRIDE;
    else
      step *= STRIDE;
    /* A weight that can change its sign stops at 0, which is the plainest value to name. */
    if (near * far < 0)
      far = 0;
    if (tips (self, far, &point->move)) {
      point->value = far;
      hem_in (self, &near, point);
      return TRUE;
    }
    near = far;
  }
  return FALSE;
}

static gboolean
find_point (const Probe *self, TaTippingPoint *point)
{
  gboolean below = scan (self, self->setting->minimum, point);
  double limit = self->setting->maximum;
  TaTippingPoint above = *point;

  if (below)
    limit = MIN (limit, 2 * self->weight - point->value);
  if (scan (self, limit, &above))
    *point = above;
  else if (!below)
    return FALSE;
  round_off (self, point);
  return TRUE;
}

static double
relative_change (const TaTippingPoint *point, const TaSettings *settings)
{
  double weight = ta_settings_get (settings, point->setting->name);

  return fabs (point->value - weight) / MAX (fabs (point->value), fabs (weight));
}

static int
compare_changes (gconstpointer a, gconstpointer b, gpointer settings)
{
  double difference = relative_change (a, settings) - relative_change (b, settings);

  return (difference > 0) - (difference < 0);
}

/* NULL unless a setting weighs this term. */
static const TaSetting *
find_weight (const TaExplanation *explanation, guint term)
{
  const TaTerm *declared = &explanation->terms[term];
  const TaSetting *setting =
      ta_settings_find (explanation->question.settings,
                        declared->setting != NULL ? declared->setting : declared->name);

  return setting != NULL && setting->kind == TA_SETTING_NUMBER ? setting : NULL;
}

gboolean
ta_tipping_has_weights (const TaExplanation *explanation)
{
  for (guint term = 0; term < explanation->n_terms && explanation->n_candidates > 1; term++)
    if (find_weight (explanation, term) != NULL)
      return TRUE;
  return FALSE;
}

GArray *
ta_tipping_points_find (const TaExplanation *explanation, const TaThinking *thinking)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (TaTippingPoint));
  TaSettings *settings = explanation->question.settings;
  Probe probe = { explanation, *thinking };

  probe.thinking.choice_only = TRUE;
  probe.thinking.publish = NULL;
  for (guint term = 0; term < explanation->n_terms && explanation->n_candidates > 1; term++) {
    TaTippingPoint point = { find_weight (explanation, term), term };

    if (point.setting == NULL)
      continue;
    probe.setting = point.setting;
    probe.weight = ta_settings_get (settings, point.setting->name);
    if (find_point (&probe, &point))
      g_array_append_val (points, point);
  }
  g_array_sort_with_data (points, compare_changes, settings);
  return g_cancellable_is_cancelled (thinking->cancellable) ? NULL : g_steal_pointer (&points);
}

char *
ta_tipping_point_tell (const TaTippingPoint *point, const TaExplanation *explanation)
{
  g_autofree char *move = ta_explanation_name_move (explanation, point->move);
  g_autofree char *value = ta_format_in_full (point->value);
  g_autofree char *now =
      ta_format_in_full (ta_settings_get (explanation->question.settings, point->setting->name));

  return g_strdup_printf (_ ("It would switch to %s if “%s” weighed %s instead of %s."), move,
                          _ (point->setting->title), value, now);
}

JsonArray *
ta_tipping_points_to_json (GArray *points, const TaExplanation *explanation)
{
  const TaQuestion *question = &explanation->question;
  JsonArray *list = json_array_new ();

  for (guint i = 0; i < points->len; i++) {
    const TaTippingPoint *point = &g_array_index (points, TaTippingPoint, i);
    JsonObject *object = ta_json_append_object (list);

    json_object_set_string_member (object, "setting", point->setting->name);
    ta_json_set_number (object, "value", point->value);
    ta_json_take_string (object, "move",
                         question->game->print_move (&question->position, point->move));
  }
  return list;
}
