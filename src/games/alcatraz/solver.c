/* The two agents that look their moves up: one always, and one when no bad habit gets in the way.
 */
#include <glib/gi18n.h>

#include "games/alcatraz/agents.h"
#include "games/alcatraz/fate.h"
#include "util/json.h"

static int
side_of (const TaExplanation *explanation)
{
  return ta_prison (&explanation->question.position)->turn;
}

static TaFate
fate_of (const TaExplanation *explanation, const TaCandidate *candidate)
{
  return ta_fate_from_value ((int) candidate->value, side_of (explanation));
}

static TaExplanation *
look_up_moves (const TaQuestion *question, TaPrison prison)
{
  TaExplanation *explanation = ta_explanation_new (question);

  for (guint i = 0; i < explanation->n_candidates; i++)
    explanation->candidates[i].value =
        ta_fate_value (ta_prison_fate_after (prison, explanation->candidates[i].move), prison.turn);
  ta_explanation_rank (explanation);
  return explanation;
}

static char *
grade (const TaExplanation *explanation, const TaCandidate *candidate)
{
  TaFate fate = fate_of (explanation, candidate);

  if (side_of (explanation) == TA_PRISONER)
    return fate.caught ? g_strdup_printf (_ ("caught in %d"), fate.moves)
                       : g_strdup (_ ("escapes"));
  if (fate.caught && fate.moves == 0)
    return g_strdup (_ ("catches him now"));
  return fate.caught ? g_strdup_printf (_ ("catches him in %d"), fate.moves)
                     : g_strdup (_ ("lets him out"));
}

static char *
tell_fate (const TaExplanation *explanation)
{
  g_autofree char *move = ta_explanation_name_move (explanation, explanation->move);
  TaFate fate = fate_of (explanation, &explanation->candidates[0]);

  if (side_of (explanation) == TA_PRISONER && !fate.caught)
    return g_strdup_printf (_ ("After %s he gets out, whatever the guards do."), move);
  if (side_of (explanation) == TA_PRISONER)
    return g_strdup_printf (
        ngettext ("Perfect guards catch him whatever he does. %s holds out longest: %d move.",
                  "Perfect guards catch him whatever he does. %s holds out longest: %d moves.",
                  fate.moves),
        move, fate.moves);
  if (!fate.caught)
    return g_strdup_printf (
        _ ("A perfect prisoner gets out from here. %s holds him longest, in case he slips."), move);
  if (fate.moves == 0)
    return g_strdup_printf (_ ("%s catches him now."), move);
  return g_strdup_printf (ngettext ("%s catches him within %d move, whatever he does.",
                                    "%s catches him within %d moves, whatever he does.",
                                    fate.moves),
                          move, fate.moves);
}

static char *
summarise (const TaExplanation *explanation)
{
  g_autofree char *fate = tell_fate (explanation);
  g_autofree char *others = NULL;
  guint losing = 0;

  for (guint i = 0; i < explanation->n_candidates; i++)
    losing += explanation->candidates[i].value < 0;
  if (losing > 0 && losing < explanation->n_candidates)
    others = g_strdup_printf (ngettext ("%u of the %u moves would throw the win away.",
                                        "%u of the %u moves would throw the win away.", losing),
                              losing, explanation->n_candidates);
  return g_strjoin (" ", fate, others, NULL);
}

static TaExplanation *
decide_perfectly (const TaQuestion *question, const TaThinking *thinking)
{
  TaExplanation *explanation = look_up_moves (question, *ta_prison (&question->position));

  if (!thinking->choice_only)
    explanation->summary = summarise (explanation);
  return explanation;
}

static char *
summarise_habit (const TaExplanation *explanation)
{
  TaFate fate = fate_of (explanation, &explanation->candidates[0]);
  g_autofree char *move = ta_explanation_name_move (explanation, explanation->move);

  if (!fate.caught ||
      ta_prison (&explanation->question.position)->clock + fate.moves < TA_PRISON_CLOCK)
    return summarise (explanation);
  return g_strdup_printf (_ ("%s would catch him in the end. These guards take no notice of the "
                             "clock, which may run out first."),
                          move);
}

/* A habit belongs to a position, so it takes no notice of the clock. It also picks among moves that
 * are equally good. */
static TaExplanation *
decide_by_habit (const TaQuestion *question, const TaThinking *thinking)
{
  TaPrison prison = *ta_prison (&question->position);
  TaRng habit = ta_rng_for ((guint64) ta_settings_get (question->settings, "habit-seed"),
                            TA_STREAM_AGENT, (guint64) prison.guards * TA_ROOMS + prison.prisoner);
  gboolean slips = (double) (ta_rng_next (&habit) >> 11) * 0x1p-53 <
                   ta_settings_get (question->settings, "slips");
  TaExplanation *explanation;
  guint count = 0;

  prison.clock = 0;
  explanation = look_up_moves (question, prison);
  while (count < explanation->n_candidates &&
         (slips || explanation->candidates[count].value == explanation->candidates[0].value))
    count++;
  explanation->move = explanation->candidates[ta_rng_below (&habit, count)].move;
  /* A slip keeps its true place in the ranking. */
  if (ta_explanation_find (explanation, explanation->move)->value ==
      explanation->candidates[0].value)
    ta_explanation_choose (explanation, explanation->move);
  if (slips && !thinking->choice_only) {
    g_autofree char *move = ta_explanation_name_move (explanation, explanation->move);

    explanation->summary = g_strdup_printf (
        _ ("%s, out of habit. In this position the guards always play it without thinking."), move);
  } else if (!thinking->choice_only) {
    explanation->summary = summarise_habit (explanation);
  }
  return explanation;
}

static void
write_fate (JsonObject *object, TaFate fate)
{
  if (fate.caught)
    json_object_set_int_member (object, "caught_in", fate.moves);
  else
    json_object_set_null_member (object, "caught_in");
}

static void
write_details (const TaExplanation *explanation, JsonObject *root)
{
  write_fate (root, fate_of (explanation, &explanation->candidates[0]));
  for (guint i = 0; i < explanation->n_candidates; i++)
    write_fate (ta_explanation_json_candidate (root, i),
                fate_of (explanation, &explanation->candidates[i]));
}

const TaAgent ta_alcatraz_solver = {
  .id = "solver",
  .title = N_ ("Solver"),
  .help = N_ ("Has worked out every position backwards from the end, and plays perfectly."),
  .advises = TRUE,
  .is_exact = TRUE,
  .decide = decide_perfectly,
  .value_limit = TA_PRISON_CLOCK + 1,
  .grade = grade,
  .write_details = write_details,
};

static const TaSettingGroup habit_settings = {
  .title = N_ ("Habits"),
  .settings =
      (const TaSetting[]){
          { "slips", TA_SETTING_NUMBER, 0.05, 0, 1, N_ ("Slips"),
            N_ ("The share of positions, from 0 to 1, in which it plays a move picked at "
                "random.") },
          { "habit-seed", TA_SETTING_INTEGER, 0, 0, G_MAXINT32, N_ ("Habit seed"),
            N_ ("Fixes which positions those are. On the command line, 0 is the seed of the game, "
                "or against a learner that of the run."),
            TA_SETTING_RUN_SEED | TA_SETTING_ADVANCED },
          { 0 },
      },
};

const TaAgent ta_alcatraz_habitual = {
  .id = "habitual",
  .title = N_ ("Habitual"),
  .help = N_ ("Guards like a person: mostly right, but with the same mistakes every time."),
  .settings = (const TaSettingGroup *const[]){ &habit_settings, NULL },
  .only_seat = "guards",
  .decide = decide_by_habit,
  .value_limit = TA_PRISON_CLOCK + 1,
  .grade = grade,
};
