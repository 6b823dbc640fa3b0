#pragma once

#include "games/2048/rater.h"

typedef struct {
  void (*survey) (Ta2048Survey *boards);
  Ta2048Rate snake;
  Ta2048Rate lines;
  Ta2048Rate network;
} Ta2048Rates;

/* NULL if this processor has no AVX2, or THINKALOUD_PORTABLE is set. */
const Ta2048Rates *ta_2048_avx2_rates (void);
