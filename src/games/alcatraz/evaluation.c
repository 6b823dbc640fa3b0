/* The agent that searches, and the rules of thumb that it rates a position by. Each term is good
 * for one side and as bad for the other. */
#include <glib/gi18n.h>

#include "games/alcatraz/agents.h"
#include "games/alcatraz/prison.h"
#include "games/alcatraz/reasons.h"
#include "search/decide.h"

static const TaSetting weights[] = {
  { "freedom", TA_SETTING_NUMBER, 1, 0, 100, N_ ("Free rooms"),
    N_ ("The empty rooms next to the prisoner. He wants many, and the guards want none.") },
  { "distance", TA_SETTING_NUMBER, 2, 0, 200, N_ ("Distance"),
    N_ ("The columns between the prisoner and the gate. He wants few, and the guards want many.") },
  { "blockers", TA_SETTING_NUMBER, 3, 0, 300, N_ ("Guards in the way"),
    N_ ("The guards to the left of the prisoner. With none there, he is out.") },
  { 0 },
};

typedef struct {
  TaEvaluator parent;
  int sign; /* 1 for the prisoner, −1 for the guards. */
} Evaluator;

static void
measure (const TaEvaluator *self, const TaPosition *position, double *raw)
{
  TaPrison prison = *ta_prison (position);
  int sign = ((const Evaluator *) self)->sign;

  raw[TA_PRISON_FREEDOM] = sign * ta_prison_count_free_rooms (prison);
  raw[TA_PRISON_DISTANCE] = -sign * ta_room_column (prison.prisoner);
  raw[TA_PRISON_BLOCKERS] = -sign * ta_prison_count_blockers (prison);
}

static double
value (const TaEvaluator *self, const TaPosition *position)
{
  double raw[TA_PRISON_TERMS];
  double sum = 0;

  measure (self, position, raw);
  for (int term = 0; term < TA_PRISON_TERMS; term++)
    sum += raw[term] * self->weights[term];
  return sum;
}

static void
locate (const TaEvaluator *self, const TaPosition *position, double (*parts)[TA_MAX_CELLS])
{
  TaPrison prison = *ta_prison (position);
  int sign = ((const Evaluator *) self)->sign;

  for (int room = 0; room < TA_ROOMS; room++) {
    gboolean guarded = ta_prison_has_guard (prison, room);
    gboolean to_his_left = ta_room_column (room) < ta_room_column (prison.prisoner);

    parts[TA_PRISON_FREEDOM][room] =
        sign * (!guarded && ta_rooms_are_joined (room, prison.prisoner));
    for (int term = 0; term < TA_PRISON_TERMS; term++)
      if (term != TA_PRISON_FREEDOM)
        parts[term][room] =
            -sign *
            (to_his_left && (term == TA_PRISON_BLOCKERS ? guarded : ta_room_row (room) == 0));
  }
}

/* With the default weights, one free room is close, and two of everything is far. */
static void
study (TaSearch *search, TaExplanation *explanation)
{
  double sum = 0;

  for (int term = 0; term < TA_PRISON_TERMS; term++)
    sum += search->evaluator->weights[term];
  explanation->gaps = (TaGaps){ .close = sum / 6, .worse = 2 * sum };
}

static void
plan (const TaQuestion *question, TaWorkspace *workspace, TaSearch *search)
{
  static const double largest[TA_PRISON_TERMS] = { 8, 4, 3 };
  Evaluator *self = ta_workspace_block (workspace, "alcatraz-evaluator", sizeof *self);

  *self = (Evaluator){
    { .n_terms = TA_PRISON_TERMS,
      .has_wins = TRUE,
      .value = value,
      .measure = measure,
      .locate = locate },
    search->player == TA_PRISONER ? 1 : -1,
  };
  for (int term = 0; term < TA_PRISON_TERMS; term++) {
    const TaSetting *weight = &weights[term];

    self->parent.terms[term] = (TaTerm){ weight->name, weight->title, weight->help };
    self->parent.weights[term] = ta_settings_get (question->settings, weight->name);
    self->parent.most += largest[term] * self->parent.weights[term];
  }
  self->parent.study = study;
  self->parent.narrator = &ta_alcatraz_narrator;
  self->parent.least = -self->parent.most;
  search->method = TA_METHOD_ALPHABETA;
  search->names_threat = TRUE;
  search->evaluator = &self->parent;
}

static const TaSettingGroup weight_settings = { .title = N_ ("Weights"), .settings = weights };

const TaAgent ta_alcatraz_alphabeta = {
  .id = "alphabeta",
  .title = N_ ("Alpha-Beta"),
  .help = N_ ("Looks a few moves ahead, and expects the other side’s best reply."),
  .settings = (const TaSettingGroup *const[]){ &ta_search_settings, &ta_pruning_settings,
                                               &weight_settings, NULL },
  .decide = ta_search_decide,
  .plan = plan,
};
