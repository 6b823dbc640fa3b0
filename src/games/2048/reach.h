/* How far expectimax looks: less along unlikely lines, and further on a crowded board. */
#pragma once

#include "games/2048/trail.h"
#include "search/search.h"

/* rare-tiles and adaptive-depth. */
extern const TaSettingGroup ta_2048_reach_settings;

/* Applies those settings to a plan. With `counts_points`, a trail has the points on the way. */
void ta_2048_plan_reach (const TaQuestion *question, TaWorkspace *workspace, gboolean counts_points,
                         TaSearch *search);

/* The rank of the less likely new tile; 0 if they are as likely, or there is only one. */
static inline int
ta_2048_rare_rank (int base_chance)
{
  return base_chance % 50 == 0 ? 0 : base_chance > 50 ? 2 : 1;
}
