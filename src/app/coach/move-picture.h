/* A still picture of what one move does to a position. */
#pragma once

#include "app/board/game-view.h"

#define TA_TYPE_MOVE_PICTURE (ta_move_picture_get_type ())
G_DECLARE_FINAL_TYPE (TaMovePicture, ta_move_picture, TA, MOVE_PICTURE, GtkWidget)

/* The position is as the mover saw it. A move that `is_rival` is marked in the rival's colour. With
 * no move, it shows the position itself. */
void ta_move_picture_show (TaMovePicture *self, const TaGame *game, const TaPosition *position,
                           const TaMove *move, gboolean is_rival);

/* Until the next move is shown, the picture points out what this says against it. May be NULL. */
void ta_move_picture_set_critic (TaMovePicture *self, TaExplanation *critic);
