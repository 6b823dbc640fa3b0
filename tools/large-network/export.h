#pragma once

#include "training.h"

/* The file that src/games/2048/large-network.c reads. It leaves out the weights that matter least.
 */
GBytes *export_network (const Training *training);
