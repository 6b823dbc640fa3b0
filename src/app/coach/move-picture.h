/* A still picture of a position, with one move marked on it. */
#pragma once

#include "app/board/game-view.h"

#define TA_TYPE_MOVE_PICTURE (ta_move_picture_get_type ())
G_DECLARE_FINAL_TYPE (TaMovePicture, ta_move_picture, TA, MOVE_PICTURE, GtkWidget)

/* The position is as the mover saw it. */
void ta_move_picture_show (TaMovePicture *self, const TaGame *game, const TaPosition *position,
                           TaMove move);
