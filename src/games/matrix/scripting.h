#pragma once

#include "search/scripting.h"

extern const TaScripting ta_matrix_scripting;
