/* Checks the results that a file claims, by playing its games again. */
#pragma once

#include "lab/experiment.h"

typedef struct {
  guint stored;
  guint replayed;
  guint differing;
  guint place; /* If any differs: the first such game, as claimed and as played now. */
  TaGameRow claimed;
  TaGameRow played;
} TaAudit;

typedef gboolean (*TaPlayMissing) (TaExperiment *experiment, guint threads, GError **error);

/* Both block, and fail if the games cannot be played here or if cancelled. */

/* Each contestant's best game, and then others at random for about a second. It stops at the first
 * that differs. */
gboolean ta_audit_sample (const TaExperiment *experiment, GCancellable *cancellable, TaAudit *audit,
                          GError **error);
/* `play` plays the games that an experiment lacks, and may stop early. */
gboolean ta_audit_all (const TaExperiment *experiment, TaPlayMissing play, guint threads,
                       TaAudit *audit, GError **error);

/* A sentence without its full stop. */
char *ta_audit_tell (const TaAudit *audit);
