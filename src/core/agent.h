/* An agent turns a question into an explanation. Deciding changes nothing, so hints and sliders
 * can ask as often as they like. */
#pragma once

#include <gio/gio.h>

#include "core/knowledge.h"
#include "core/workspace.h"

typedef struct TaCandidate TaCandidate;
typedef struct TaExplanation TaExplanation;
typedef struct TaNetworkShape TaNetworkShape;
typedef struct TaSearch TaSearch;

/* All that a decision depends on. */
typedef struct {
  const TaGame *game;
  const TaAgent *agent;
  TaPosition position; /* As the player to move sees it. It has a legal move. */
  TaSettings *settings;
  GBytes *knowledge; /* NULL unless the agent has a knowledge type. */
  TaRng rng;
} TaQuestion;

/* How a question is to be answered. None of it changes the answer at a given depth. */
typedef struct {
  TaWorkspace *workspace;
  GCancellable *cancellable;
  gboolean choice_only; /* Nobody will read more than the move and its value. */
  guint threads;        /* How many it may use; 0 is one. */
  /* Optional: is handed each better explanation on the way, on the thinking thread. */
  void (*publish) (const TaExplanation *explanation, gpointer data);
  gpointer publish_data;
  gboolean unhurried; /* No move waits for it, so the time limit does not apply. */
} TaThinking;

typedef struct {
  const char *name;
  const char *title;
  const char *assignments; /* On top of the defaults, for ta_settings_assign (). */
} TaPreset;

/* What the values of an agent's candidates are. */
typedef enum {
  TA_SCALE_RATING,  /* Higher is better, and there is no natural zero. */
  TA_SCALE_ODDS,    /* The chance of being picked, which is no judgement. */
  TA_SCALE_WINNING, /* The chance of winning. */
} TaScale;

struct TaAgent {
  const char *id;
  const char *title;
  const char *help;
  const TaSettingGroup *const *settings;
  const TaPreset *presets;          /* Optional; ends with an empty one. */
  const TaKnowledgeType *knowledge; /* Optional. */
  const TaNetworkShape *network;    /* Optional. */
  gboolean advises;                 /* Its opinion is worth showing while a person plays. */

  gboolean weighs_terms; /* Its values have terms, though it does not search. */
  TaScale scale;
  gboolean counts_points; /* Its ratings are the points that it expects to score. */
  gboolean is_exact;      /* They come from solving the game. */
  double value_limit;     /* Optional: its ratings run from minus this to this. */
  const char *only_seat;  /* Optional: the name of the one seat that it can take. */

  /* Returns NULL only if cancelled. */
  TaExplanation *(*decide) (const TaQuestion *question, const TaThinking *thinking);
  /* For agents that search: chooses the method and the evaluation. */
  void (*plan) (const TaQuestion *question, TaWorkspace *workspace, TaSearch *search);
  /* Optional: says why it cannot play properly here with these settings. It still decides. */
  gboolean (*check) (const TaSettings *settings, const TaPosition *position, GError **error);
  /* Optional: the value of a legal move that `decide` does not weigh. */
  double (*rate) (const TaQuestion *question, const TaThinking *thinking, TaMove move);
  /* Optional: a candidate's worth in a few words, in place of its gap to the best. */
  char *(*grade) (const TaExplanation *explanation, const TaCandidate *candidate);
  /* Optional: adds an explanation's details to its JSON, which has all the rest. */
  void (*write_details) (const TaExplanation *explanation, JsonObject *root);
};

/* Whether it carries knowledge from game to game. `agent` may be NULL. */
gboolean ta_agent_learns (const TaAgent *agent);

/* Whether it chooses by the values of moves, and so can judge those of others. */
static inline gboolean
ta_agent_rates (const TaAgent *agent)
{
  return agent->scale != TA_SCALE_ODDS && (agent->advises || agent->plan != NULL);
}

/* Whether its ratings are above 0 for a sure win, and below for a sure loss. */
static inline gboolean
ta_agent_knows_results (const TaAgent *agent)
{
  return agent->is_exact && agent->scale == TA_SCALE_RATING;
}

gboolean ta_agent_can_sit (const TaAgent *agent, const TaGame *game, int player);
/* The same, with an error that says where it can. */
gboolean ta_agent_check_seat (const TaAgent *agent, const TaGame *game, int player, GError **error);

/* A copy that holds its own references. */
TaQuestion ta_question_copy (const TaQuestion *question);
void ta_question_clear (TaQuestion *question);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TaQuestion, ta_question_clear)
