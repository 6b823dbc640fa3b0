/* How a game looks and takes input. The shared pages know a game only through this. */
#pragma once

#include "app/board/view-model.h"
#include "app/drawing/draw.h"

#define TA_NO_CELL (-1)
#define TA_MAX_STATS 3
#define TA_MAX_VIEW_PAGES 4

typedef struct TaEditor TaEditor;

/* Everything that is drawn of a board. Only the position is needed. */
typedef struct {
  const TaPosition *position;

  const TaPosition *before; /* While a move is on its way from here to the position. */
  double progress;
  const TaMove *last_move; /* That move; without `before`, one to mark. */

  const TaMove *advice; /* A move from the position. */
  const float *cells;   /* Each cell's part in a term, from −1 to 1. */
  gboolean roomy;       /* Leave a margin for the advice. */
  gboolean shows_seen;  /* Hidden cards that were once shown are faint, and keep their numbers. */

  /* The rest is only for the board that is played on, while it shows the match. */
  TaViewModel *view_model;
  double linger;                /* 1 while the last move stays on show, then falling to 0. */
  int hover;                    /* The cell under the pointer or the keyboard's focus, */
  int held;                     /* and the one that was picked up. Either may be TA_NO_CELL. */
  const graphene_point_t *drag; /* Where that is being dragged. */
} TaScene;

typedef enum {
  TA_TOUCH_NOTHING, /* If the person should be told why, there is an error. */
  TA_TOUCH_HOLD,
  TA_TOUCH_MOVE,
} TaTouch;

/* A figure over the board. Both texts are freed by whoever shows them. */
typedef struct {
  char *caption;
  char *value;
} TaStat;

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
  const char *const *ladder; /* Optional: its agents' ids from easy to hard, and then NULL. */
  /* Untranslated. */
  const char *idea;
  const char *pitch;
  const char *goal;               /* Optional, to greet a newcomer: what to aim for, */
  const char *controls;           /* how to move, */
  const char *surprise;           /* and the one rule that nobody expects. */
  const char *const *how_to_play; /* Ends with NULL. */
  const char *over_text;          /* For a game of one player. */
  const char *sample;             /* A position for pictures. */
  const char *first_rules;        /* Optional: assignments for a newcomer's first game. */

  /* The same function draws the board, a thumbnail in the tree and an exported picture. */
  void (*draw) (cairo_t *cr, TaRect area, const TaScene *scene, const TaPalette *palette);
  /* Optional, for the small boards of a plan: their width over their height if that is not 1, and
   * marks on what sets one apart from another, in the palette's accent. */
  double picture_shape;
  void (*mark_difference) (cairo_t *cr, TaRect area, const TaPosition *position,
                           const TaPosition *other, const TaPalette *palette);
  /* Optional: a picture for How to Play. */
  void (*draw_rules) (cairo_t *cr, TaRect area, const TaPalette *palette);

  /* The cells, in reading order, for the keyboard and for screen readers. */
  int (*count_cells) (const TaPosition *position);
  TaRect (*locate_cell) (const TaPosition *position, TaRect area, int cell);
  char *(*describe_cell) (const TaPosition *position, int cell);
  /* Optional: the same for a scene that shows what was seen. */
  char *(*describe_seen_cell) (const TaPosition *position, int cell);

  /* Optional: the move that an arrow key or a swipe stands for. */
  TaMove (*move_towards) (GtkDirectionType direction);
  /* Or else: what a click on a cell does. What is `carried` there, by a drag or by typing, cannot
   * be swapped for another. Such a view draws its own previews of moves. */
  TaTouch (*touch) (const TaPosition *position, int held, gboolean carried, int cell, TaMove *move,
                    GError **error);
  /* Optional: whether a key is part of a cell's name, and the cell if it completes one. */
  gboolean (*type_cell) (const TaPosition *position, int held, gunichar previous, gunichar key,
                         int *cell);
  /* Optional: the seconds for which this move must stay on show. */
  double (*linger) (const TaPosition *before, const TaPosition *after);

  const TaEditor *editor; /* Optional: sets up a position by hand. */

  /* Optional: a move or an outcome in a few characters, if its name is longer. */
  char *(*label_move) (const TaPosition *position, TaMove move);
  /* Optional: what a move and the chance after it showed, for someone who cannot see the board. */
  char *(*tell_move) (const TaPosition *before, TaMove move, const TaPosition *after);
  /* For a game with milestones: that the goal is reached, and if so that the same move ended the
   * game. */
  char *(*tell_goal) (const char *goal, gboolean over);
  /* Optional: the rules in a few words. */
  char *(*name_variant) (const TaSettings *rules);

  double reply_seconds; /* How long an agent lets a person look before it moves. */

  /* For a game for two: how it has ended, in a line. */
  char *(*tell_end) (const TaPosition *position);
  /* Optional: in place of the scores. */
  void (*list_stats) (TaViewModel *view_model, TaStat *stats);

  double board_share; /* Optional: its part of a wide window, if it needs more than most. */
  guint moves_listed; /* On the panel's first page. */
  /* Optional: a widget for under the board, one for that page, and pages of the game's own. */
  GtkWidget *(*new_board_bar) (TaViewModel *view_model);
  GtkWidget *(*new_figure) (TaViewModel *view_model);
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
