/* The network of 4×4 2048: four groups of five cells, each read in all eight turns and mirrors. */
#pragma once

#include "games/2048/packed.h"
#include "search/network.h"

#define TA_2048_TUPLE_BITS 20

extern const TaNetworkShape ta_2048_network;

/* The points still to come, which are never less than nothing. */
float ta_2048_predict (const float *weights, Ta2048Packed board);
