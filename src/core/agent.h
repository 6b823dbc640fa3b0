/* An agent turns a question into an explanation. Deciding changes nothing, so hints and sliders
 * can ask as often as they like. */
#pragma once

#include <gio/gio.h>

#include "core/knowledge.h"
#include "core/workspace.h"

typedef struct TaExplanation TaExplanation;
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

/* How a question is to be answered. None of it changes the answer. */
typedef struct {
  TaWorkspace *workspace;
  GCancellable *cancellable;
  gboolean choice_only; /* Nobody will read the terms or the summary. */
  /* Optional: is handed each better explanation on the way, on the thinking thread. */
  void (*publish) (const TaExplanation *explanation, gpointer data);
  gpointer publish_data;
} TaThinking;

typedef struct {
  const char *name;
  const char *title;
  const char *assignments; /* On top of the defaults, for ta_settings_assign (). */
} TaPreset;

struct TaAgent {
  const char *id;
  const char *title;
  const char *help;
  const TaSettingGroup *const *settings;
  const TaPreset *presets;          /* Optional; ends with an empty one. */
  const TaKnowledgeType *knowledge; /* Optional. */
  gboolean advises;                 /* Its opinion is worth showing while a person plays. */

  /* Returns NULL only if cancelled. */
  TaExplanation *(*decide) (const TaQuestion *question, const TaThinking *thinking);
  /* For agents that search: chooses the method and the evaluation. */
  void (*plan) (const TaQuestion *question, TaWorkspace *workspace, TaSearch *search);
};

/* A copy that holds its own references. */
TaQuestion ta_question_copy (const TaQuestion *question);
void ta_question_clear (TaQuestion *question);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TaQuestion, ta_question_clear)
