/* How a game looks and takes input. The shared pages know a game only through this. */
#pragma once

#include "app/draw.h"
#include "app/lens.h"

/* Everything that is drawn of a board. Only the position is needed. */
typedef struct {
  const TaPosition *position;

  const TaPosition *before; /* While a move is on its way from here to the position. */
  double progress;
  const TaMove *last_move; /* That move; without `before`, one to mark. */

  const TaMove *advice;
  const float *cells; /* Each cell's part in a term, from −1 to 1. */
  gboolean roomy;     /* Leave a margin for the advice. */
} TaScene;

struct TaGameView {
  const TaGame *game;
  /* Untranslated. */
  const char *idea;
  const char *pitch;
  const char *const *how_to_play; /* Ends with NULL. */
  const char *over_text;
  const char *sample; /* A position for pictures. */

  /* The same function draws the board, a thumbnail in the tree and a picture in the help. */
  void (*draw) (cairo_t *cr, TaRect area, const TaScene *scene, const TaPalette *palette);
  void (*draw_rules) (cairo_t *cr, TaRect area, const TaPalette *palette);

  /* The cells, in reading order, for the keyboard and for screen readers. */
  void (*count_cells) (const TaPosition *position, int *rows, int *columns);
  TaRect (*locate_cell) (const TaPosition *position, TaRect area, int cell);
  char *(*describe_cell) (const TaPosition *position, int cell);

  /* Optional: the move that an arrow key or a swipe stands for. */
  TaMove (*move_towards) (GtkDirectionType direction);

  /* A move or an outcome in a few characters. */
  char *(*label_move) (const TaPosition *position, TaMove move);
  /* That the goal is reached, and if so that the same move ended the game. */
  char *(*tell_goal) (const char *goal, gboolean over);
  char *(*name_variant) (const TaSettings *rules);

  /* Optional: the page of the panel for an agent that has knowledge. */
  const char *knowledge_title;
  GtkWidget *(*new_knowledge_view) (TaLens *lens);
};

/* The one list that names the views. It ends with NULL. */
extern const TaGameView *const ta_game_views[];

TaPosition ta_game_view_sample (const TaGameView *view, const char *text);
