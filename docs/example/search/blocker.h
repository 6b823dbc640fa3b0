#pragma once

#include "core/agent.h"

extern const TaAgent ta_blocker_agent;
