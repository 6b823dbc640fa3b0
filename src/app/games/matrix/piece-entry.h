/* Under the board in advice mode: takes the piece that was dealt elsewhere. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_PIECE_ENTRY (ta_piece_entry_get_type ())
G_DECLARE_FINAL_TYPE (TaPieceEntry, ta_piece_entry, TA, PIECE_ENTRY, AdwBin)

GtkWidget *ta_piece_entry_new (TaViewModel *view_model);
