#include "games/alcatraz/qlearner.h"

#include <glib/gi18n.h>

#include "core/reasons.h"
#include "games/alcatraz/agents.h"
#include "games/alcatraz/fate.h"
#include "games/alcatraz/q-words.h"
#include "games/alcatraz/rooms.h"
#include "util/format.h"

static gboolean
explores (const TaExplanation *explanation)
{
  return ((const TaQDecision *) g_bytes_get_data (explanation->details, NULL))->explores;
}

/* A bit for each room that a move with this value leads to. */
static guint
find_rooms_worth (const TaExplanation *explanation, double value)
{
  guint rooms = 0;

  for (guint i = 0; i < explanation->n_candidates; i++)
    if (explanation->candidates[i].value == value)
      rooms |= 1U << ta_move_to (explanation->candidates[i].move);
  return rooms;
}

static char *
tell_exploring (const TaExplanation *explanation)
{
  const TaCandidate *chosen = ta_explanation_find (explanation, explanation->move);
  const TaCandidate *best = explanation->candidates;
  g_autofree char *share =
      ta_format_percent (ta_settings_get (explanation->question.settings, "exploration"));
  g_autofree char *value = ta_q_format_value (chosen->value);
  g_autofree char *best_value = ta_q_format_value (best->value);

  if (chosen == best)
    return g_strdup_printf (_ ("I explore, as in %s of my moves. The dice pick room %d, and as it "
                               "happens nothing beats its value of %s."),
                            share, ta_move_to (chosen->move), value);
  return g_strdup_printf (_ ("I explore, as in %s of my moves. The dice pick room %d, worth %s, "
                             "though room %d is worth %s."),
                          share, ta_move_to (chosen->move), value, ta_move_to (best->move),
                          best_value);
}

static char *
tell_exploiting (const TaExplanation *explanation)
{
  const TaCandidate *chosen = explanation->candidates;
  guint tied = find_rooms_worth (explanation, chosen->value);
  int room = ta_move_to (chosen->move);
  g_autofree char *value = ta_q_format_value (chosen->value);
  g_autofree char *rooms = ta_rooms_name_all (tied);

  if (explanation->n_candidates == 1)
    return g_strdup_printf (_ ("From room %d I can only go to room %d. That move is worth %s."),
                            ta_move_from (chosen->move), room, value);
  if (tied == 1U << room)
    return g_strdup_printf (_ ("I exploit what I know: room %d has the highest value here, %s."),
                            room, value);
  if (chosen->value == 0 && explanation->candidates[explanation->n_candidates - 1].value == 0)
    return g_strdup_printf (_ ("I would exploit what I know, but rooms %s are all still worth 0. "
                               "So I head for the gate: room %d."),
                            rooms, room);
  return g_strdup_printf (_ ("I exploit what I know: rooms %s share the highest value here, %s. "
                             "Of those, none is nearer the gate than room %d."),
                          rooms, value, room);
}

/* A value gets its sign from the captures and escapes that it has been updated towards. */
static char *
tell_rival (const TaCandidate *rival)
{
  g_autofree char *value = ta_q_format_value (rival->value);

  return g_strdup_printf (
      rival->value < 0    ? _ ("Room %d is worth %s, because that way has led to a capture.")
      : rival->value == 0 ? _ ("Room %d is worth %s: I know nothing for or against it.")
                          : _ ("Room %d has led to an escape too, but is worth only %s."),
      ta_move_to (rival->move), value);
}

static char *
tell_reason (const TaExplanation *explanation, const TaCandidate *rival)
{
  if (explores (explanation))
    return tell_exploring (explanation);
  if (rival == NULL)
    rival = ta_explanation_usual_rival (explanation);
  if (rival == NULL || rival->value >= explanation->candidates[0].value)
    return tell_exploiting (explanation);
  return ta_join_sentences (tell_exploiting (explanation), tell_rival (rival));
}

static const TaNarrator narrator = { .tell_reason = tell_reason };

/* With one move there is nothing to explore. */
static TaQChoice
choose (const TaQOptions *options, const TaSettings *settings, TaRng rng)
{
  return ta_q_choose (options->values, options->count,
                      options->count > 1 ? ta_settings_get (settings, "exploration") : 0, &rng);
}

static TaExplanation *
decide (const TaQuestion *question, const TaThinking *thinking, GError **error)
{
  TaQOptions options =
      ta_q_table_look_up (ta_q_table (question->knowledge), *ta_prison (&question->position));
  TaQChoice choice = choose (&options, question->settings, question->rng);
  TaExplanation *explanation = ta_explanation_new_for (question, options.moves, options.count);

  for (guint i = 0; i < options.count; i++)
    explanation->candidates[i].value = options.values[i];
  ta_explanation_rank (explanation);
  explanation->move = options.moves[choice.place].move;
  /* A worse move that he explores keeps its true place in the ranking. */
  if (options.values[choice.place] == explanation->candidates[0].value)
    ta_explanation_choose (explanation, explanation->move);
  if (!thinking->choice_only) {
    explanation->details = g_bytes_new (&(TaQDecision){ choice.explores }, sizeof (TaQDecision));
    explanation->narrator = &narrator;
    explanation->summary = tell_reason (explanation, NULL);
  }
  return explanation;
}

static TaMove
answer_as_before (const TaPrisonGame *game, TaPrison prison)
{
  for (guint ply = game->length; ply-- > 0;) {
    TaPrison then = ta_prison_game_at (game, ply);

    if (then.turn == TA_GUARDS && then.guards == prison.guards && then.prisoner == prison.prisoner)
      return game->moves[ply];
  }
  return ta_prison_best_move (prison);
}

GBytes *
ta_qlearner_repeat_ending (GBytes *knowledge, const TaSettings *settings, const TaQGame *played,
                           guint64 seed)
{
  guint first = MAX (ta_q_game_count_steps (played), TA_Q_ENDING_MOVES) - TA_Q_ENDING_MOVES;
  TaPrisonGame game = { ta_prison_game_at (&played->game, ta_q_game_find_ply (played, first)) };

  for (TaPrison prison = game.start; ta_prison_ending (prison) == TA_ENDING_NONE;
       prison = ta_prison_after (prison, game.moves[game.length++])) {
    TaQOptions options = ta_q_table_look_up (ta_q_table (knowledge), prison);
    TaRng rng = ta_rng_for (seed, TA_STREAM_AGENT, game.length);

    game.moves[game.length] =
        (guint8) (prison.turn == TA_GUARDS
                      ? answer_as_before (&played->game, prison)
                      : options.moves[choose (&options, settings, rng).place].move);
  }
  return ta_q_table_learn (knowledge, &game, settings);
}

static char *
grade (const TaExplanation *explanation, const TaCandidate *candidate)
{
  return ta_q_format_value (candidate->value);
}

static void
write_details (const TaExplanation *explanation, JsonObject *root)
{
  json_object_set_boolean_member (root, "explores", explores (explanation));
}

const TaDetailsType ta_qlearner_details = { write_details };

static const TaSettingGroup qlearner_settings = {
  .title = N_ ("Q-Learning"),
  .settings =
      (const TaSetting[]){
          { "learning-rate", TA_SETTING_NUMBER, 0.5, 0, 1, N_ ("Learning rate"),
            N_ ("How far an update moves a value towards its target: 0 is not at all, and 1 is "
                "all the way.") },
          { "discount", TA_SETTING_NUMBER, 0.9, 0, 1, N_ ("Discount"),
            N_ ("The share of a value that is passed back to the move before.") },
          { "exploration", TA_SETTING_NUMBER, 0.03, 0, 1, N_ ("Exploration"),
            N_ ("The share of his moves, from 0 to 1, that he picks at random.") },
          { 0 },
      },
};

const TaAgent ta_alcatraz_qlearner = {
  .id = "qlearner",
  .title = N_ ("Q-Learner"),
  .help = N_ ("Gives each move a value, and learns those values from captures and escapes."),
  .settings = (const TaSettingGroup *const[]){ &qlearner_settings, NULL },
  .knowledge = &ta_q_table_knowledge,
  .scale = { .limit = TA_Q_REWARD, .grade = grade },
  .details = &ta_qlearner_details,
  .only_seat = "prisoner",
  .decide = decide,
};
