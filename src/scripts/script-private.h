/* A script that has been loaded, as the files of this folder share it. After that it never changes.
 */
#pragma once

#include "core/reasons.h"
#include "scripts/process.h"
#include "search/scripting.h"

#define TA_TYPE_SCRIPT (ta_script_get_type ())
G_DECLARE_FINAL_TYPE (TaScript, ta_script, TA, SCRIPT, GObject)

struct _TaScript {
  GObject parent_instance;
  TaAgent agent;
  TaGame game; /* As the script sees it: chance decides what is hidden. */
  int number;  /* No other script has it. */
  double time_limit;

  guint n_terms;
  gboolean has_only_line_terms;
  TaNarrator narrator;

  TaSetting search_settings[4];
  TaSetting weights[TA_MAX_OWN_TERMS + 1];
  TaSettingGroup search_group;
  TaSettingGroup weight_group;
  const TaSettingGroup *groups[4];
  GStringChunk *texts;
};

/* The two steps of loading that run nothing. `message` is the answer to LOAD. */
TaScript *ta_script_new (const TaGame *game, const char *source);
gboolean ta_script_follow_outline (TaScript *self, GBytes *message, GError **error);

/* Makes it an agent that searches by its terms. */
void ta_heuristic_set_up (TaScript *script);

static inline TaScript *
ta_script_of (const TaQuestion *question)
{
  return TA_SCRIPT (question->agent->settings[0]->owner);
}
