#include "search/playouts.h"

#include <glib/gi18n.h>

#include "util/format.h"
#include "util/json.h"

guint
ta_playouts_count (const TaExplanation *explanation)
{
  /* Other agents keep other things in the details. */
  if (explanation->details == NULL || explanation->question.agent->grade != ta_playouts_grade)
    return 0;
  return (guint) (g_bytes_get_size (explanation->details) / sizeof (float) /
                  explanation->n_candidates);
}

const float *
ta_playouts_get_scores (const TaExplanation *explanation, guint place)
{
  return (const float *) g_bytes_get_data (explanation->details, NULL) +
         (gsize) place * ta_playouts_count (explanation);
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

/* Whether luck could explain the lead of the choice over this candidate, at 95%. */
static gboolean
is_too_close (const TaExplanation *explanation, guint place)
{
  TaSample lead = tally_lead (explanation, place, ta_playouts_count (explanation));

  return lead.count < 2 || lead.mean <= ta_sample_margin (&lead);
}

static char *
tell_lead (const TaExplanation *explanation)
{
  TaSample lead = tally_lead (explanation, 1, ta_playouts_count (explanation));
  g_autofree char *second = ta_explanation_name_move (explanation, explanation->candidates[1].move);
  g_autofree char *mean = ta_format_fixed (lead.mean, 1);
  g_autofree char *margin = ta_format_fixed (ta_sample_margin (&lead), 1);

  if (lead.count < 2)
    return g_strdup_printf (_ ("Against %s it is too close to call: one playout proves nothing."),
                            second);
  return g_strdup_printf (is_too_close (explanation, 1)
                              ? _ ("Against %s it is too close to call: ahead by %s ± %s.")
                              : _ ("That beats %s, the next best, by more than luck: %s ± %s."),
                          second, mean, margin);
}

static char *
summarise (const TaExplanation *explanation)
{
  guint count = ta_playouts_count (explanation);
  g_autofree char *best = ta_explanation_name_move (explanation, explanation->move);
  g_autofree char *mean = ta_format_fixed (explanation->candidates[0].value, 0);
  g_autofree char *playouts = ta_format_number (count);
  g_autofree char *lead = explanation->n_candidates > 1 ? tell_lead (explanation) : NULL;
  g_autofree char *choice =
      g_strdup_printf (ngettext ("In %s playout, %s ends with %s points.",
                                 "Over %s playouts, %s ends with %s points on average.", count),
                       playouts, best, mean);

  return g_strjoin (" ", choice, lead, NULL);
}

void
ta_playouts_record (TaExplanation *explanation, const TaBranch *moves, const float *scores,
                    guint stride, guint done)
{
  gsize count = explanation->n_candidates;
  float *kept = g_new (float, count *done);

  for (gsize i = 0; i < count; i++) {
    gsize place =
        (gsize) (ta_explanation_find (explanation, moves[i].move) - explanation->candidates);

    memcpy (kept + place * done, scores + i * stride, done * sizeof *kept);
  }
  explanation->details = g_bytes_new_take (kept, count * done * sizeof *kept);
  explanation->summary = summarise (explanation);
}

char *
ta_playouts_grade (const TaExplanation *explanation, const TaCandidate *candidate)
{
  guint place = (guint) (candidate - explanation->candidates);
  g_autofree char *gap = ta_format_fixed (candidate->value - explanation->candidates[0].value, 1);

  if (place == 0)
    return g_strdup (_ ("best"));
  /* Translators: a gap to the best move that could be luck, such as "−1.5, close" */
  return explanation->details != NULL && is_too_close (explanation, place)
             ? g_strdup_printf (_ ("%s, close"), gap)
             : g_steal_pointer (&gap);
}

void
ta_playouts_write_details (const TaExplanation *explanation, JsonObject *root)
{
  guint count = ta_playouts_count (explanation);

  json_object_set_int_member (root, "playouts", count);
  if (count == 0)
    return;
  json_object_set_boolean_member (root, "too_close",
                                  explanation->n_candidates > 1 && is_too_close (explanation, 1));
  for (guint place = 0; place < explanation->n_candidates; place++) {
    JsonObject *object = ta_explanation_json_candidate (root, place);
    TaSample sample = ta_playouts_tally (explanation, place, count);

    ta_json_set_number (object, "sd", ta_sample_sd (&sample));
    ta_json_set_number (object, "margin", ta_sample_margin (&sample));
  }
}
