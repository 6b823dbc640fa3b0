/* The person's hand on a board that is played by touching cells: what it is over, what it holds,
 * and how clicks, drags and typed names become moves. */
#pragma once

#include "app/board/game-view.h"

typedef struct {
  GtkWidget *board;
  TaViewModel *view_model;
  int hover;
  int held;
  int pressed;
  graphene_point_t origin; /* Of the press. */
  graphene_point_t point;
  gboolean dragging;
  gboolean carrying; /* For the next touch. */
  gunichar last_key;
  gint64 muted_until;
} TaMoveInput;

void ta_move_input_init (TaMoveInput *self, GtkWidget *board, TaViewModel *view_model);
void ta_move_input_empty (TaMoveInput *self);

/* Does nothing unless it is a person's turn. A refusal is shown as a toast. */
void ta_move_input_touch (TaMoveInput *self, int cell);
/* FALSE if the key means nothing here. */
gboolean ta_move_input_type (TaMoveInput *self, guint key);

void ta_move_input_hover (TaMoveInput *self, int cell);
void ta_move_input_move (TaMoveInput *self, double x, double y);
void ta_move_input_press (TaMoveInput *self, double x, double y);
/* These two take the distance from the press. */
void ta_move_input_drag (TaMoveInput *self, double dx, double dy);
void ta_move_input_release (TaMoveInput *self, double dx, double dy);
/* In place of a release: nothing is played, and what the press picked up is put down. */
void ta_move_input_cancel (TaMoveInput *self);

/* The nearest cell that way, or the same one at the edge. */
int ta_move_input_find_neighbour (TaMoveInput *self, int cell, GtkDirectionType direction);

/* In the board widget's pixels. */
TaRect ta_move_input_locate (const TaMoveInput *self, int cell);
