#pragma once

#include "review/review.h"

JsonObject *ta_review_to_json (const TaReview *review);
