/* What the window says about a game, on screen and to a screen reader. */
#pragma once

#include "app/board/view-model.h"

#define TA_MAX_STATS 3

/* A figure over the board. Both texts are freed by whoever shows them. */
typedef struct {
  char *caption;
  char *value;
} TaStat;

/* A line of Keyboard Shortcuts: an untranslated title, and accelerators with spaces between. */
typedef struct {
  const char *title;
  const char *keys;
} TaShortcut;

typedef struct {
  /* These texts are untranslated. */
  const char *idea;
  const char *pitch;
  const char *goal;               /* Optional, to greet a newcomer: what to aim for, */
  const char *controls;           /* how to move, */
  const char *surprise;           /* and the one rule that nobody expects. */
  const char *const *how_to_play; /* Ends with NULL. */
  const char *const *short_rules; /* Optional, likewise: the rules alone, for a lesson. */
  const char *over_text;          /* For a game of one player. */
  const char *race_pitch;         /* For the game that hosts the race. */
  const char *seen_note;          /* Optional: how a second try shows what was seen before. */
  /* Optional: how to read the first small boards of two plans, or NULL. `other` may be NULL. */
  const char *(*tell_plan_key) (const TaPosition *position, const TaPosition *other);
  const TaShortcut *shortcuts; /* Optional: the keys of its board. Ends with an empty one. */

  /* What is in a cell, for a screen reader. */
  char *(*describe_cell) (const TaPosition *position, int cell);
  /* Optional: the same for a scene that shows what was seen. */
  char *(*describe_seen_cell) (const TaPosition *position, int cell);
  /* Optional: a move or an outcome in a few characters, if its name is longer. */
  char *(*label_move) (const TaPosition *position, TaMove move);
  /* Optional: what a move and the chance after it showed, for someone who cannot see the board. */
  char *(*tell_move) (const TaPosition *before, TaMove move, const TaPosition *after);
  /* Optional: what the person is to do in the middle of a turn, or NULL at its start. */
  const char *(*tell_next_step) (const TaPosition *position);
  /* Optional: what a figure on the board has just said in a speech bubble, or NULL. */
  char *(*tell_talk) (TaViewModel *view_model);
  /* For a game with milestones: that the goal is reached, and if so that the same move ended the
   * game. */
  char *(*tell_goal) (const char *goal, gboolean over);
  /* Optional: the rules in a few words. */
  char *(*name_variant) (const TaSettings *rules);
  /* For a game for two: how it has ended, in a line. */
  char *(*tell_end) (const TaPosition *position);
  /* Optional: in place of the scores. */
  void (*list_stats) (TaViewModel *view_model, TaStat *stats);
} TaGameWords;
