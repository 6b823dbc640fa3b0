/* The network of 4×4 2048: four groups of five cells, each read in all eight turns and mirrors. */
#pragma once

#include "search/network.h"

extern const TaNetworkShape ta_2048_network;
