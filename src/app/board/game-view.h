/* How a game looks and takes input. The shared pages know a game only through this. */
#pragma once

#include "app/board/game-drawing.h"
#include "app/board/game-input.h"
#include "app/board/game-words.h"

#define TA_MAX_VIEW_PAGES 4

/* A page of the panel. It is offered when it meets whichever of the two conditions it has. */
typedef struct {
  const char *title;
  GtkWidget *(*create) (TaViewModel *view_model);
  gboolean (*is_offered) (TaViewModel *view_model);
  const TaDetailsType *details; /* One of the agents that think here records these. */
  gboolean opens_itself;        /* When it comes to be offered. */
  gboolean needs_room;          /* In a low window, it takes the board's place too. */
} TaViewPage;

struct TaGameView {
  const TaGame *game;
  const TaGameDrawing *drawing;
  const TaGameInput *input;
  const TaGameWords *words;

  gboolean hosts_race;       /* One game has this. It must be for one player. */
  const char *const *ladder; /* Optional: its agents' ids from easy to hard, and then NULL. */
  const char *first_rules;   /* Optional: assignments for a newcomer's first game. */
  double reply_seconds;      /* How long an agent lets a person look before it moves. */
  double board_share;        /* Optional: its part of a wide window, if it needs more than most. */
  gboolean shows_goal_aside; /* Over the panel, since the card would hide what it speaks of. */
  guint moves_listed;        /* On the panel's first page. */
  /* Optional: a widget for under the board, one for that page, and pages of the game's own. */
  GtkWidget *(*new_board_bar) (TaViewModel *view_model);
  GtkWidget *(*new_figure) (TaViewModel *view_model);
  /* Optional: what that page shows while a newcomer reads the goal. May return NULL. */
  GtkWidget *(*new_introduction) (TaViewModel *view_model);
  TaViewPage pages[TA_MAX_VIEW_PAGES];
};

/* The one list that names the views. It ends with NULL. */
extern const TaGameView *const ta_game_views[];

char *ta_game_view_label_move (const TaGameView *view, const TaPosition *position, TaMove move);
/* "" if the view names none. */
char *ta_game_view_name_variant (const TaGameView *view, const TaSettings *rules);

/* The seconds for which the last move played must stay on show. */
double ta_game_view_linger (const TaGameView *view, const TaMatch *match);

TaPosition ta_game_view_sample (const TaGameView *view, const char *text);

const TaGameView *ta_game_view_for (const TaGame *game);
/* The place in ta_game_views of the one that hosts the race. */
guint ta_game_view_find_race (void);
