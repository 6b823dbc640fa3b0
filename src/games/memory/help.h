#pragma once

#include "core/referee.h"

extern const TaHelpRules ta_memory_help;
