/* What an agent has been shown, and how much of that it can still recall. */
#pragma once

#include "core/knowledge.h"
#include "games/memory/board.h"

#define TA_SHOWN_BEFORE_START (-1)

/* The last time that a card was face up. */
typedef struct {
  guint8 face; /* 0 if it never was, or has been taken. */
  gint8 shown_by;
  guint8 later; /* The cards on the table that were shown after it, */
  guint8 crowd; /* and the most that there have been. */
  guint32 turn;
  guint32 luck; /* The memory is gone once its strength has sunk to this share of 2³². */
} TaSighting;

typedef struct {
  guint32 turn; /* The one in progress, from 1. */
  TaSighting cards[TA_MEMORY_MAX_CARDS];
} TaSightings;

typedef struct {
  guint8 faces[TA_MEMORY_MAX_CARDS];
  float strengths[TA_MEMORY_MAX_CARDS]; /* The chance that each memory had of lasting until now. */
} TaRecollection;

extern const TaKnowledgeType ta_memory_knowledge;

static inline const TaSightings *
ta_memory_sightings (GBytes *knowledge)
{
  return g_bytes_get_data (knowledge, NULL);
}

/* What an agent with these settings knows of the table. Forgetting is worked out here, from luck
 * drawn when each card was shown, so a change of settings shows at once. Without knowledge, which
 * may be NULL, it knows only the card that is face up. */
TaRecollection ta_memory_recollect (const TaMemoryBoard *board, GBytes *knowledge,
                                    const TaSettings *settings);
