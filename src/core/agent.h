/* An agent turns a question into an explanation. Deciding changes nothing, so hints and sliders
 * can ask as often as they like. */
#pragma once

#include <gio/gio.h>

#include "core/knowledge.h"
#include "core/scale.h"
#include "core/workspace.h"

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

/* A player that comes with the program, written down: a preset, or an entry in a Lab example. */
typedef struct {
  const char *name;  /* Untranslated. */
  const char *words; /* For ta_player_new_from_words (). A preset leaves out its agent. */
  const char *id;    /* Only for a preset: what --preset calls it. */
} TaPlayerRecipe;

/* A kind of extra record that explanations can carry, such as the score of every playout. Types
 * are told apart by their address. A page of the panel names the type that it shows. */
typedef struct {
  /* Adds to an explanation's JSON, which has all the rest. */
  void (*write_json) (const TaExplanation *explanation, JsonObject *root);
  /* Optional: whether an agent with these settings makes the record at all. */
  gboolean (*is_kept) (const TaSettings *settings);
} TaDetailsType;

struct TaAgent {
  const char *id;
  const char *title;
  const char *help;
  const char *source; /* Only for a script. */
  const TaSettingGroup *const *settings;
  const TaPlayerRecipe *presets;    /* Optional; ends with an empty one. */
  const TaKnowledgeType *knowledge; /* Optional. */
  const TaNetworkShape *network;    /* Optional. */
  gboolean advises;                 /* Its opinion is worth showing while a person plays. */

  TaScale scale;
  const TaDetailsType *details; /* Optional. */
  const char *only_seat;        /* Optional: the name of the one seat that it can take. */

  /* Returns NULL with an error if it fails, and NULL alone if it is cancelled. The message is
   * shown to the user as it is. */
  TaExplanation *(*decide) (const TaQuestion *question, const TaThinking *thinking, GError **error);
  /* For agents that search: chooses the method and the evaluation. */
  void (*plan) (const TaQuestion *question, TaWorkspace *workspace, TaSearch *search);
  /* Optional: says why it cannot play properly here with these settings. It still decides. */
  gboolean (*check) (const TaSettings *settings, const TaPosition *position, GError **error);
  /* Optional: the value of a legal move that `decide` does not weigh. */
  double (*rate) (const TaQuestion *question, const TaThinking *thinking, TaMove move);
};

/* Asks the question's agent. NULL always comes with an error, which may be G_IO_ERROR_CANCELLED. */
TaExplanation *ta_decide (const TaQuestion *question, const TaThinking *thinking, GError **error);

/* Whether it carries knowledge from game to game. `agent` may be NULL. */
gboolean ta_agent_learns (const TaAgent *agent);

/* Whether it chooses by the values of moves, and so can judge those of others. */
static inline gboolean
ta_agent_rates (const TaAgent *agent)
{
  return agent->scale.unit != TA_UNIT_ODDS && (agent->advises || agent->plan != NULL);
}

gboolean ta_agent_can_sit (const TaAgent *agent, const TaGame *game, int player);
/* The same, with an error that says where it can. */
gboolean ta_agent_check_seat (const TaAgent *agent, const TaGame *game, int player, GError **error);

/* A copy that holds its own references. */
TaQuestion ta_question_copy (const TaQuestion *question);
void ta_question_clear (TaQuestion *question);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TaQuestion, ta_question_clear)
