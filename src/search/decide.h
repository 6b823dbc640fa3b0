/* How every searching agent decides: deeper and deeper until its depth or its time is reached. */
#pragma once

#include "search/search.h"

/* depth, time-limit and cache; and for alpha-beta, pruning and ordering. */
extern const TaSettingGroup ta_search_settings;
extern const TaSettingGroup ta_pruning_settings;

TaExplanation *ta_search_decide (const TaQuestion *question, const TaThinking *thinking);
