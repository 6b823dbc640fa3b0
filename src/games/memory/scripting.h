#pragma once

#include "search/scripting.h"

extern const TaScripting ta_memory_scripting;
