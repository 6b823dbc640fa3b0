/* Memory that an agent may keep from one decision to the next, such as look-up tables. It changes
 * the time that a decision takes and never the decision. One thread uses it at a time. */
#pragma once

#include <glib.h>

typedef struct TaWorkspace TaWorkspace;

TaWorkspace *ta_workspace_new (void);
void ta_workspace_free (TaWorkspace *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TaWorkspace, ta_workspace_free)

/* The block with this static name: zeroed at first, then as it was left. */
gpointer ta_workspace_block (TaWorkspace *self, const char *name, gsize size);

/* Takes the bytes and keeps them until it is given others. Returns their data. */
gconstpointer ta_workspace_hold (TaWorkspace *self, GBytes *bytes);
