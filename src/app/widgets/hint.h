/* A question mark beside a term of art, which opens a short explanation: its "text". */
#pragma once

#include "app/widgets/template.h"

#define TA_TYPE_HINT (ta_hint_get_type ())
G_DECLARE_FINAL_TYPE (TaHint, ta_hint, TA, HINT, AdwBin)
