/* The person's hand on a board that is played by touching cells: what it is over, what it holds,
 * and how clicks, drags and typed names become moves. */
#pragma once

#include "app/board/game-view.h"

typedef struct {
  GtkWidget *board;
  TaLens *lens;
  int hover;
  int held;
  int pressed;
  graphene_point_t origin; /* Of the press. */
  graphene_point_t point;
  gboolean dragging;
  gboolean carrying; /* For the next touch. */
  gunichar last_key;
  gint64 muted_until;
} TaHand;

void ta_hand_init (TaHand *self, GtkWidget *board, TaLens *lens);
void ta_hand_empty (TaHand *self);

/* Does nothing unless it is a person's turn. A refusal is shown as a toast. */
void ta_hand_touch (TaHand *self, int cell);
/* FALSE if the key means nothing here. */
gboolean ta_hand_type (TaHand *self, guint key);

void ta_hand_hover (TaHand *self, int cell);
void ta_hand_move (TaHand *self, double x, double y);
void ta_hand_press (TaHand *self, double x, double y);
/* These two take the distance from the press. */
void ta_hand_drag (TaHand *self, double dx, double dy);
void ta_hand_release (TaHand *self, double dx, double dy);

/* The nearest cell that way, or the same one at the edge. */
int ta_hand_find_neighbour (TaHand *self, int cell, GtkDirectionType direction);

/* In the board widget's pixels. */
TaRect ta_hand_locate (const TaHand *self, int cell);
