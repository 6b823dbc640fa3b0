/* The parsers of what people type. An input begins with a line that names its game and rules,
 * such as "2048 base=3", if it needs them. */
#pragma once

#include "core/match.h"

/* The line, and then a position. */
gboolean fuzz_position (GBytes *input, GError **error);
/* The line, a line with a move, and then a position. */
gboolean fuzz_move (GBytes *input, GError **error);
/* The line, a line with an agent, and then a line NAME=VALUE for each of its settings. */
gboolean fuzz_settings (GBytes *input, GError **error);
/* The line, and then a file of deals. */
gboolean fuzz_deals (GBytes *input, GError **error);
gboolean fuzz_tree (GBytes *input, GError **error);

/* Lets the agent make a move, if it can, without thinking long or reading a file. With no
 * settings it has its defaults. */
void play_briefly (TaMatch *match, const TaAgent *agent, TaSettings *settings);
/* One of the game's agents, always the same for the same input. */
const TaAgent *pick_agent (const TaGame *game, GBytes *input);
