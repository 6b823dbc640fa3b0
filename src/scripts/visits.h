/* The search tree of a script that has `choose`, made of the states that it looked at.
 *
 * The explanation's `counts.nodes` are those states, and `counts.pruned` the branches beside them
 * that it never looked at. A node's value is what a function of the script returned for that state,
 * or else NAN. */
#pragma once

#include "scripts/states.h"
#include "search/tree.h"

extern const TaDetailsType ta_visits_details;

static inline gboolean
ta_agent_records_visits (const TaAgent *agent)
{
  return agent->details == &ta_visits_details;
}

/* Opens this many levels, and fails past TA_TREE_MAX_NODES. It runs no script. */
TaTree *ta_visits_build_tree (const TaExplanation *explanation, int plies, GError **error);

/* "Looked at 412 states in 9.1 ms" and "37 branches pruned". */
char *ta_visits_describe (const TaExplanation *explanation);
char *ta_visits_describe_skipped (const TaExplanation *explanation);

/* Gives the explanation its details and counts. Fails if the script names a state that it was never
 * given. */
gboolean ta_visits_record (TaExplanation *explanation, const TaStates *states,
                           const TaScriptChoice *choice, GError **error);
