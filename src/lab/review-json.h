#pragma once

#include "lab/review.h"

JsonObject *ta_review_to_json (const TaReview *review);
