/* How a game's positions are set up by hand: choose a cell, then press a key, on the screen or on
 * the keyboard. A position may be impossible on the way; the game's parser is what judges it. */
#pragma once

#include "app/board/game-view.h"

/* Every editor's first key empties a cell. */
#define TA_KEY_EMPTY 0

typedef struct {
  char *typed; /* In lower case. */
  char *label;
} TaEditorKey;

struct TaEditor {
  const char *hint; /* Untranslated. */
  /* Adds each with ta_editor_add_key (). */
  void (*list_keys) (const TaPosition *position, GArray *keys);
  void (*press) (TaPosition *position, int cell, int key);

  /* Optional: in place of the view's, where setting up shows more than playing does. */
  void (*draw) (cairo_t *cr, TaRect area, const TaScene *scene, const TaPalette *palette);
  int (*count_cells) (const TaPosition *position);
  TaRect (*locate_cell) (const TaPosition *position, TaRect area, int cell);
  char *(*describe_cell) (const TaPosition *position, int cell);
};

/* The view's editor, with defaults filled in for its optional parts. A view that has no editor can
 * still take notation. */
TaEditor ta_editor_for (const TaGameView *view);

/* An array of TaEditorKey. */
GArray *ta_editor_list_keys (const TaEditor *self, const TaPosition *position);
void ta_editor_add_key (GArray *keys, const char *typed, const char *label);
