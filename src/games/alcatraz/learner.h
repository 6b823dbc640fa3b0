/* The prisoner who knows only the rules and his notebook. */
#pragma once

#include "core/explanation.h"
#include "games/alcatraz/notebook.h"

typedef enum {
  TA_REMARK_NONE,
  TA_REMARK_HA_HA, /* He passes a marked move by. */
  TA_REMARK_OH_NO, /* Every move is marked. */
} TaRemark;

typedef struct {
  guint count;
  TaBranch moves[TA_PRISON_MAX_MOVES];
  const TaMark *marks[TA_PRISON_MAX_MOVES]; /* In the notebook; NULL for a move with none. */
  TaRemark remark;
} TaOptions;

/* The details of his decisions are his TaOptions. */
extern const TaDetailsType ta_learner_details;

/* What he finds in his notebook about the rooms that he can go to. His decision starts from this.
 */
TaOptions ta_learner_consult (GBytes *knowledge, const TaSettings *settings, TaPrison prison);
