/* The states that a script looks at while it chooses. The positions stay here, and the script knows
 * each by a number, so it can reach only what the rules lead to. */
#pragma once

#include "scripts/messages.h"
#include "search/scripting.h"

#define TA_ROOT_STATE 0

typedef struct TaStates TaStates;

/* How a state is reached from the one before it. */
typedef struct {
  guint32 parent;
  guint branch;     /* Its place among the parent's moves or outcomes, */
  guint n_branches; /* and how many those are. */
} TaStateOrigin;

TaStates *ta_states_new (const TaGame *game, const TaPosition *root);
void ta_states_free (TaStates *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TaStates, ta_states_free)

/* Appends the root to a message, in the form of the answer to BRANCHES. */
void ta_states_write_root (const TaStates *self, GByteArray *message);

/* Answers BRANCHES or POSITION: appends to `answer`, and sets the kind to that of the answer. */
gboolean ta_states_answer (TaStates *self, TaMessageKind *kind, GBytes *question,
                           GByteArray *answer, GError **error);

/* FALSE for the root, and for a number that the script was never given. */
gboolean ta_states_find_origin (const TaStates *self, guint32 state, TaStateOrigin *origin);

/* The moves, or on chance's turn the outcomes. */
guint ta_states_list_branches (const TaGame *game, const TaPosition *position, TaBranch *branches);
