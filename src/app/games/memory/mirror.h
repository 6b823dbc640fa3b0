/* The table as an agent remembers it. */
#pragma once

#include "app/drawing/draw.h"
#include "games/memory/sightings.h"

typedef struct {
  TaMemoryTable table;
  TaRecollection recollection;
  TaSightings sightings;
  int seat;
  gboolean against_person;
  gboolean
      shows_faces; /* Without them, no pairs are joined either: that would give as much away. */
} TaMemoryMirror;

void ta_memory_draw_mirror (cairo_t *cr, TaRect area, const TaMemoryMirror *mirror,
                            const TaPalette *palette);

/* The same in words, for screen readers. */
char *ta_memory_describe_mirror (const TaMemoryMirror *mirror);
