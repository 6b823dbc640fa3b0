/* What the faces are called. The window draws them in the same order. */
#pragma once

#include "games/memory/board.h"

#define TA_MEMORY_THEMES 4

extern const TaChoice ta_memory_themes[TA_MEMORY_THEMES + 1];

/* In the user's language; on a table without a theme, the letter. */
const char *ta_memory_name_face (const TaMemoryBoard *board, int face);
const char *ta_memory_letter (int face);
