/* How every searching agent decides: deeper and deeper until its depth or its time is reached. */
#pragma once

#include <glib/gi18n.h>

#include "search/search.h"

/* For an agent that declares a depth of its own. */
#define TA_TIME_LIMIT_SETTING(milliseconds)                                                        \
  {                                                                                                \
    "time-limit", TA_SETTING_INTEGER, milliseconds, 0, 60000, N_ ("Time limit"),                   \
        N_ ("Milliseconds for a move, or 0 for no limit. It plays the deepest search that "        \
            "finished."),                                                                          \
        TA_SETTING_PLAY_ONLY                                                                       \
  }
#define TA_CACHE_SETTING                                                                           \
  {                                                                                                \
    "cache", TA_SETTING_SWITCH, TRUE, 0, 1, N_ ("Cache"),                                          \
        N_ ("Reuse the value of a position that was reached before by other moves."),              \
        TA_SETTING_ADVANCED                                                                        \
  }

/* depth, time-limit and cache; and for alpha-beta, pruning and ordering. */
extern const TaSettingGroup ta_search_settings;
extern const TaSettingGroup ta_pruning_settings;

TaExplanation *ta_search_decide (const TaQuestion *question, const TaThinking *thinking,
                                 GError **error);

/* The bare choice at this very depth, whatever the settings say of depth and time. */
TaExplanation *ta_search_choose (const TaQuestion *question, const TaThinking *thinking, int depth);
