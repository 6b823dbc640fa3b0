#include "search/playouts.h"

#include <glib/gi18n.h>

#include "core/reasons.h"
#include "util/format.h"
#include "util/json.h"

/* With fewer, the margin of a lead is too wide to mean anything. */
#define FEWEST_PLAYOUTS 10

typedef struct {
  float swing;
  float scores[]; /* Those of each candidate in turn. */
} Record;

static const Record *
get_record (const TaExplanation *explanation)
{
  return ta_explanation_get_details (explanation, &ta_playouts_details);
}

guint
ta_playouts_count (const TaExplanation *explanation)
{
  if (get_record (explanation) == NULL)
    return 0;
  return (guint) ((g_bytes_get_size (explanation->details) - sizeof (Record)) / sizeof (float) /
                  explanation->n_candidates);
}

const float *
ta_playouts_get_scores (const TaExplanation *explanation, guint place)
{
  return get_record (explanation)->scores + (gsize) place * ta_playouts_count (explanation);
}

TaSample
ta_playouts_tally (const TaExplanation *explanation, guint place, guint count)
{
  const float *scores = ta_playouts_get_scores (explanation, place);
  TaSample sample = { 0 };

  for (guint i = 0; i < count; i++)
    ta_sample_add (&sample, scores[i]);
  return sample;
}

double
ta_playouts_margin (const TaExplanation *explanation, const TaSample *scores)
{
  return ta_sample_wary_margin (scores, 0.95, get_record (explanation)->swing);
}

/* How far the choice is ahead of that candidate in each playout. */
static TaSample
tally_lead (const TaExplanation *explanation, guint place, guint count)
{
  const float *best = ta_playouts_get_scores (explanation, 0);
  const float *other = ta_playouts_get_scores (explanation, place);
  TaSample sample = { 0 };

  for (guint i = 0; i < count; i++)
    ta_sample_add (&sample, best[i] - other[i]);
  return sample;
}

/* The best of many moves is also the luckiest, so this allows for every pair of them. */
static double
find_lead_margin (const TaExplanation *explanation, const TaSample *lead)
{
  return ta_sample_wary_margin (lead, ta_level_for_pairs (explanation->n_candidates),
                                get_record (explanation)->swing);
}

gboolean
ta_playouts_is_too_close (const TaExplanation *explanation, guint place)
{
  TaSample lead = tally_lead (explanation, place, ta_playouts_count (explanation));

  return lead.count < FEWEST_PLAYOUTS || lead.mean <= find_lead_margin (explanation, &lead);
}

char *
ta_playouts_tell_lead (const TaExplanation *explanation)
{
  TaSample lead = tally_lead (explanation, 1, ta_playouts_count (explanation));
  g_autofree char *second = ta_explanation_name_move (explanation, explanation->candidates[1].move);
  g_autofree char *mean = ta_format_fixed (lead.mean, 1);
  g_autofree char *margin = ta_format_fixed (find_lead_margin (explanation, &lead), 1);

  if (lead.count < FEWEST_PLAYOUTS)
    return g_strdup_printf (
        ngettext ("Against %s it is too close to call: %u playout proves nothing.",
                  "Against %s it is too close to call: %u playouts are too few to tell.",
                  lead.count),
        second, lead.count);
  return g_strdup_printf (ta_playouts_is_too_close (explanation, 1)
                              ? _ ("Against %s it is too close to call: ahead by %s ± %s.")
                              : _ ("That beats %s, the next best, by more than luck: %s ± %s."),
                          second, mean, margin);
}

char *
ta_playouts_summarise (const TaExplanation *explanation)
{
  guint count = ta_playouts_count (explanation);
  g_autofree char *best = ta_explanation_name_move (explanation, explanation->move);
  g_autofree char *mean = ta_format_fixed (explanation->candidates[0].value, 0);
  g_autofree char *playouts = ta_format_number (count);
  char *choice =
      g_strdup_printf (ngettext ("In %s playout, %s ends with %s points.",
                                 "Over %s playouts, %s ends with %s points on average.", count),
                       playouts, best, mean);

  return ta_join_sentences (
      choice, explanation->n_candidates > 1 ? ta_playouts_tell_lead (explanation) : NULL);
}

void
ta_playouts_record (TaExplanation *explanation, const TaBranch *moves, const float *scores,
                    guint stride, guint done, float swing)
{
  gsize count = explanation->n_candidates;
  gsize size = sizeof (Record) + count * done * sizeof (float);
  Record *record = g_malloc (size);

  g_assert (count > 0);
  record->swing = swing;
  for (gsize i = 0; i < count; i++) {
    gsize place =
        (gsize) (ta_explanation_find (explanation, moves[i].move) - explanation->candidates);

    memcpy (record->scores + place * done, scores + i * stride, done * sizeof (float));
  }
  explanation->details = g_bytes_new_take (record, size);
  explanation->summary = ta_playouts_summarise (explanation);
}

char *
ta_playouts_grade (const TaExplanation *explanation, const TaCandidate *candidate)
{
  guint place = (guint) (candidate - explanation->candidates);
  double behind = ta_value_lead (explanation->candidates[0].value, candidate->value);
  /* In tenths, unless that would round it to nothing. */
  g_autofree char *gap =
      behind >= 0.05
          ? ta_format_fixed (ta_scale_round_gap (&explanation->question.agent->scale, behind), 1)
          : ta_format_number (behind);

  if (place == 0)
    return g_strdup (_ ("best"));
  /* Translators: a gap to the best move and its size in a word, such as "1.5 behind, toss-up" */
  return g_strdup_printf (_ ("%s behind, %s"), gap,
                          ta_margin_describe (ta_explanation_margin (explanation, candidate)));
}

static void
write_json (const TaExplanation *explanation, JsonObject *root)
{
  guint count = ta_playouts_count (explanation);

  json_object_set_int_member (root, "playouts", count);
  if (count == 0)
    return;
  json_object_set_boolean_member (root, "too_close",
                                  explanation->n_candidates > 1 &&
                                      ta_playouts_is_too_close (explanation, 1));
  for (guint place = 0; place < explanation->n_candidates; place++) {
    JsonObject *object = ta_explanation_json_candidate (root, place);
    TaSample sample = ta_playouts_tally (explanation, place, count);

    ta_json_set_number (object, "sd", ta_sample_sd (&sample));
    ta_json_set_number (object, "margin", ta_playouts_margin (explanation, &sample));
  }
}

static gboolean
is_kept (const TaSettings *settings)
{
  return ta_settings_get (settings, "playouts") > 0;
}

const TaDetailsType ta_playouts_details = { write_json, is_kept };
