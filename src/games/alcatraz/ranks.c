#include "games/alcatraz/ranks.h"

#include <glib/gi18n.h>

const TaRank ta_ranks[TA_N_RANKS] = {
  { 0, N_ ("Recruit") },     { 3, N_ ("Officer") },  { 10, N_ ("Sergeant") },
  { 20, N_ ("Lieutenant") }, { 30, N_ ("Captain") }, { TA_CHALLENGE_CAPTURES, N_ ("Warden") },
};

const TaRank *
ta_rank_for (guint captures)
{
  const TaRank *rank = &ta_ranks[TA_N_RANKS - 1];

  while (rank->captures > captures)
    rank--;
  return rank;
}
