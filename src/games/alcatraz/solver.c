/* The two agents that look their moves up: one always, and one when no bad habit gets in the way.
 */
#include <glib/gi18n.h>

#include "games/alcatraz/agents.h"
#include "games/alcatraz/fate.h"
#include "games/alcatraz/reasons.h"

/* So near the end, a count says more than the clock does. */
#define FEW_MOVES 5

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
  TaPrison prison = *ta_prison (&explanation->question.position);
  TaFate fate = ta_fate_within_clock (fate_of (explanation, candidate), prison);

  if (fate.moves == 0)
    return g_strdup (fate.caught ? _ ("catches him now") : _ ("lets him out now"));
  if (!fate.caught && fate.moves > FEW_MOVES && prison.clock + fate.moves == TA_PRISON_CLOCK)
    return g_strdup (_ ("he gets out at move 30"));
  if (!fate.caught)
    return g_strdup_printf (ngettext ("free in %d move", "free in %d moves", fate.moves),
                            fate.moves);
  return g_strdup_printf (ngettext ("caught in %d move", "caught in %d moves", fate.moves),
                          fate.moves);
}

/* Of equally good moves, one into the centre for good shows best why he cannot be caught. */
static TaMove
plan_move (TaPrison prison)
{
  TaMove to_centre = ta_prison_move (prison.prisoner, TA_ROOM_CENTRE);

  if (prison.turn == TA_PRISONER && ta_rooms_are_joined (prison.prisoner, TA_ROOM_CENTRE) &&
      !ta_prison_has_guard (prison, TA_ROOM_CENTRE) &&
      ta_prison_find_passed_guards (ta_prison_after (prison, to_centre)) != 0 &&
      ta_prison_fate_after (prison, to_centre).moves == ta_prison_fate (prison).moves)
    return to_centre;
  return ta_prison_best_move (prison);
}

/* Perfect play from this move to the end. `believed` is the position as the agent takes it. */
static void
plan_line (TaExplanation *explanation, TaCandidate *candidate, TaPrison believed)
{
  TaLineStep steps[2 * TA_PRISON_CLOCK + 1];
  TaPrison prison = *ta_prison (&explanation->question.position);
  guint count = 0;

  for (TaMove move = candidate->move;; move = plan_move (believed)) {
    steps[count] = (TaLineStep){ .player = prison.turn, .move = move };
    prison = ta_prison_after (prison, move);
    believed = ta_prison_after (believed, move);
    steps[count++].position = ta_prison_to_position (prison);
    if (ta_prison_ending (prison) != TA_ENDING_NONE)
      break;
  }
  candidate->n_steps = count;
  candidate->line = ta_explanation_keep (explanation, steps, count * sizeof *steps);
}

static void
give_reasons (TaExplanation *explanation, TaPrison believed, const TaNarrator *narrator)
{
  for (guint i = 0; i < explanation->n_candidates; i++)
    plan_line (explanation, &explanation->candidates[i], believed);
  for (guint i = 1; i < explanation->n_candidates; i++)
    explanation->candidates[i].aim =
        ta_alcatraz_find_aim (explanation, &explanation->candidates[i]);
  explanation->narrator = narrator;
  explanation->summary = ta_explanation_narrate (explanation);
}

static TaExplanation *
decide_perfectly (const TaQuestion *question, const TaThinking *thinking, GError **error)
{
  TaExplanation *explanation = look_up_moves (question, *ta_prison (&question->position));

  if (!thinking->choice_only)
    give_reasons (explanation, *ta_prison (&question->position), &ta_alcatraz_narrator);
  return explanation;
}

/* A habit belongs to a position, so it takes no notice of the clock. It also picks among moves that
 * are equally good. */
static TaExplanation *
decide_by_habit (const TaQuestion *question, const TaThinking *thinking, GError **error)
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
  if (!thinking->choice_only)
    give_reasons (explanation, prison, slips ? &ta_alcatraz_slip_narrator : &ta_alcatraz_narrator);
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
  .scale = { .is_exact = TRUE, .limit = TA_PRISON_CLOCK + 1, .grade = grade },
  .details = &(const TaDetailsType){ write_details },
  .decide = decide_perfectly,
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
  .scale = { .limit = TA_PRISON_CLOCK + 1, .grade = grade },
};
