/* What an agent has forgotten in a match, and when and why each memory went. */
#pragma once

#include "core/match.h"
#include "games/memory/sightings.h"

typedef enum {
  TA_LOSS_NONE, /* It knows the card, or has never seen it. */
  TA_LOSS_FADED,
  TA_LOSS_CROWDED_OUT,
} TaLossCause;

typedef struct {
  TaLossCause cause;
  guint played;     /* The moves that had been played when the memory was gone. */
  guint turn;       /* The turn in which it went. */
  int pushed_by;    /* The card that took its place, or TA_MEMORY_NO_CARD. */
  gboolean at_once; /* It faded as the turn that showed it ended, so it may still be on show. */
} TaLoss;

typedef struct {
  TaLoss cards[TA_MEMORY_MAX_CARDS];
} TaLosses;

/* For the cards on the table now, as if the agent had always had these settings. */
TaLosses ta_memory_find_losses (const TaMatch *match, const TaAgent *agent, int seat,
                                const TaSettings *settings);

/* The card that was forgotten last, or TA_MEMORY_NO_CARD. */
int ta_memory_find_latest_loss (const TaLosses *losses);

/* When and why this card was forgotten, in a sentence. `face` names it, and may be NULL. */
char *ta_memory_tell_loss (const TaLosses *losses, int card, const char *face);
