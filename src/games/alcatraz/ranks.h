/* The ranks that a person earns by catching the learner without help. The last ends the challenge.
 */
#pragma once

#include <glib.h>

#define TA_N_RANKS 6
#define TA_CHALLENGE_CAPTURES 40

typedef struct {
  guint captures;
  const char *title; /* Untranslated. */
} TaRank;

/* From the lowest, which takes no captures. */
extern const TaRank ta_ranks[TA_N_RANKS];

const TaRank *ta_rank_for (guint captures);
