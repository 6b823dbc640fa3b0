#include "games/alcatraz/learner.h"

#include <glib/gi18n.h>

#include "games/alcatraz/agents.h"

#define RANDOM_MOVES 2

TaOptions
ta_learner_consult (GBytes *knowledge, const TaSettings *settings, TaPrison prison)
{
  gboolean mirror = ta_settings_is_on (settings, "mirror");
  TaOptions options = { 0 };
  guint marked = 0;

  options.count = ta_prison_list_moves (prison, options.moves);
  for (guint i = 0; i < options.count; i++) {
    options.marks[i] =
        ta_notebook_find (ta_notebook (knowledge), prison, options.moves[i].move, mirror);
    marked += options.marks[i] != NULL;
  }
  if (marked > 0)
    options.remark = marked < options.count ? TA_REMARK_HA_HA : TA_REMARK_OH_NO;
  return options;
}

/* The moves that he draws lots among. */
static guint
shortlist (const TaOptions *options, TaPrison prison, TaBranch *moves)
{
  guint count = 0;

  for (guint i = 0; i < options->count; i++)
    if (options->marks[i] == NULL || options->remark == TA_REMARK_OH_NO)
      moves[count++] = options->moves[i];
  if (options->remark == TA_REMARK_OH_NO || prison.clock < RANDOM_MOVES)
    return count;
  for (guint i = 1; i < count; i++)
    if (ta_room_column (ta_move_to (moves[i].move)) < ta_room_column (ta_move_to (moves[0].move)))
      moves[0] = moves[i];
  return 1;
}

static char *
tell_dodge (const TaOptions *options)
{
  guint first = 0, marked = 0;

  for (guint i = options->count; i-- > 0;) {
    if (options->marks[i] != NULL) {
      first = i;
      marked++;
    }
  }
  if (marked == 1)
    return g_strdup_printf (_ ("Ha ha! Not room %d: game %u taught me that it loses here."),
                            ta_move_to (options->moves[first].move), options->marks[first]->number);
  return g_strdup_printf (ngettext ("Ha ha! My notebook rules out %u of my moves here.",
                                    "Ha ha! My notebook rules out %u of my moves here.", marked),
                          marked);
}

static char *
summarise (const TaOptions *options, TaPrison prison, int room)
{
  g_autofree char *dodge = NULL;
  g_autofree char *choice = NULL;

  if (options->remark == TA_REMARK_OH_NO)
    return g_strdup_printf (
        _ ("Oh no! Every move here is marked as losing. I go to room %d, and hope for a slip."),
        room);
  if (options->count == 1)
    return g_strdup_printf (_ ("Room %d is the only one that I can go to."), room);
  dodge = options->remark == TA_REMARK_HA_HA
              ? tell_dodge (options)
              : g_strdup (_ ("My notebook has nothing on this position."));
  choice = g_strdup_printf (prison.clock < RANDOM_MOVES
                                ? _ ("I make my first two moves at random: room %d.")
                                : _ ("I head for the gate by the leftmost unmarked room: %d."),
                            room);
  return g_strjoin (" ", dodge, choice, NULL);
}

static TaExplanation *
decide (const TaQuestion *question, const TaThinking *thinking)
{
  TaPrison prison = *ta_prison (&question->position);
  TaOptions options = ta_learner_consult (question->knowledge, question->settings, prison);
  TaBranch moves[TA_PRISON_MAX_MOVES] = { 0 };
  TaExplanation *explanation =
      ta_explanation_new_lottery (question, thinking, moves, shortlist (&options, prison, moves));

  if (!thinking->choice_only) {
    explanation->details = g_bytes_new (&options, sizeof options);
    explanation->summary = summarise (&options, prison, ta_move_to (explanation->move));
  }
  return explanation;
}

static const TaMark *
find_mark (const TaExplanation *explanation, const TaCandidate *candidate)
{
  const TaOptions *options = g_bytes_get_data (explanation->details, NULL);

  for (guint i = 0; i < options->count; i++)
    if (options->moves[i].move == candidate->move)
      return options->marks[i];
  return NULL;
}

static char *
grade (const TaExplanation *explanation, const TaCandidate *candidate)
{
  const TaMark *mark = find_mark (explanation, candidate);

  if (mark != NULL)
    return g_strdup_printf (_ ("✕ game %u"), mark->number);
  return g_strdup (candidate->move == explanation->move ? _ ("chosen") : _ ("unmarked"));
}

static void
write_details (const TaExplanation *explanation, JsonObject *root)
{
  static const char *const remarks[] = { "", "ha ha", "oh no" };
  const TaOptions *options = g_bytes_get_data (explanation->details, NULL);

  json_object_set_string_member (root, "says", remarks[options->remark]);
  for (guint i = 0; i < explanation->n_candidates; i++)
    json_object_set_boolean_member (ta_explanation_json_candidate (root, i), "marked",
                                    find_mark (explanation, &explanation->candidates[i]) != NULL);
}

static const TaSettingGroup learner_settings = {
  .title = N_ ("Notebook"),
  .settings =
      (const TaSetting[]){
          { "mirror", TA_SETTING_SWITCH, FALSE, 0, 1, N_ ("Mirror each lesson"),
            N_ ("Each mark also counts with top and bottom swapped.") },
          { 0 },
      },
};

const TaAgent ta_alcatraz_learner = {
  .id = "learner",
  .title = N_ ("Learner"),
  .help = N_ ("Knows only the rules, and never repeats a move that got him caught."),
  .settings = (const TaSettingGroup *const[]){ &learner_settings, NULL },
  .knowledge = &ta_alcatraz_knowledge,
  .scale = TA_SCALE_ODDS,
  .only_seat = "prisoner",
  .decide = decide,
  .grade = grade,
  .write_details = write_details,
};
