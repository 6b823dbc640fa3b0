/* The table as an agent remembers it. */
#pragma once

#include "app/drawing/draw.h"
#include "games/memory/forgetting.h"

typedef struct {
  TaMemoryBoard board;
  TaRecollection recollection;
  TaSightings sightings;
  TaLosses losses;
  int marked_loss; /* The forgotten card that the text is about, or TA_MEMORY_NO_CARD. */
  int seat;
  gboolean
      shows_faces; /* Without them, no pairs are joined either: that would give as much away. */
} TaMemoryMirror;

void ta_memory_draw_mirror (cairo_t *cr, TaRect area, const TaMemoryMirror *mirror,
                            const TaPalette *palette);

/* The same in words, for screen readers. */
char *ta_memory_describe_mirror (const TaMemoryMirror *mirror);

/* When and why one card was forgotten, and the same for all that are, a line each. */
char *ta_memory_describe_loss (const TaMemoryMirror *mirror, int card);
char *ta_memory_describe_losses (const TaMemoryMirror *mirror);
