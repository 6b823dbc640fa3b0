/* All that the learner knows: the moves that he has marked as losing, and how he has fared. */
#pragma once

#include "games/alcatraz/prison-game.h"
#include "games/alcatraz/progress.h"

typedef struct {
  TaPrison position; /* With no clock. */
  guint8 move;
  guint8 ply;     /* The moves before it in the game that taught it, */
  guint32 number; /* which has this number, from 1. */
  TaPrisonGame game;
  guint32 captures; /* The games in which he played it and was caught, from that one on. */
} TaMark;

typedef struct {
  TaProgressLog log;
  TaMark marks[]; /* Oldest first. */
} TaNotebook;

extern const TaKnowledgeType ta_alcatraz_knowledge;
JsonObject *ta_notebook_to_json (GBytes *knowledge);
GBytes *ta_notebook_from_json (JsonObject *root, const TaPosition *position, GError **error);

static inline const TaNotebook *
ta_notebook (GBytes *knowledge)
{
  return g_bytes_get_data (knowledge, NULL);
}

static inline gsize
ta_notebook_size (guint marks)
{
  return sizeof (TaNotebook) + marks * sizeof (TaMark);
}

/* The mark on this move, or with `mirror` on its mirror image. NULL if there is none. */
const TaMark *ta_notebook_find (const TaNotebook *self, TaPrison prison, TaMove move,
                                gboolean mirror);

/* The losing moves that he knows: his marks, and with `mirror` their images too. */
guint ta_notebook_count_known (const TaNotebook *self, gboolean mirror);

/* How many of the prisoner's moves lay between this one and the capture. */
static inline int
ta_mark_distance (const TaMark *mark)
{
  return (mark->game.length - mark->ply) / 2 - 1;
}
