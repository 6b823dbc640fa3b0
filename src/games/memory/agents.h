#pragma once

#include "core/agent.h"

extern const TaAgent *const ta_memory_agents[];
