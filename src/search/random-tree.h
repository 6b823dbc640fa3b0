/* Trees to practise on. */
#pragma once

#include "search/typed-tree.h"

#define TA_RANDOM_MAX_LEAVES 256

/* A full tree of MAX and MIN in turn, whose leaves are still to be drawn. */
GBytes *ta_random_tree_shape (guint levels, guint branching, gboolean min_starts,
                              gboolean keeps_ties, GError **error);

/* An array of `count` different trees, each with the shape, names, odds and tie rule of `model`,
 * with new leaves from 1 to 20, and with at least that many cuts. The same seed gives the same
 * trees, and a larger count only adds to them. */
GPtrArray *ta_random_trees (GBytes *model, guint count, guint least_cuts, guint64 seed,
                            GError **error);
