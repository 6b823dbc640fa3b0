#pragma once

#include "search/scripting.h"

extern const TaScripting ta_2048_scripting;
