/* What the test programs share. */
#pragma once

#include "core/match.h"
#include "games/2048/board.h"
#include "games/2048/game.h"
#include "lab/batch.h"
#include "util/error.h"
#include "util/save-file.h"
#include "waiting.h"

#define assert_close(a, b) g_assert_cmpfloat_with_epsilon ((a), (b), 1e-9 + 1e-11 * ABS (b))

/* The rows of a file in cases/, each a GStrv of its columns. */
GPtrArray *read_cases (const char *name);

TaSettings *make_rules (const char *assignments);
const TaAgent *find_agent (const char *id);
TaSettings *make_settings (const char *agent, const char *assignments);
TaPosition make_position (const char *text, const char *rules);

TaQuestion make_question (const char *agent, const char *assignments, TaPosition position);
const TaThinking *plain_thinking (void);
TaExplanation *explain (const char *agent, const char *assignments, TaPosition position);

/* A board with a legal move, drawn from GLib's seeded generator for tests. */
TaPosition random_position (const char *rules, int percent_empty, int top_rank);

/* Lets the agent play until the end, or for this many moves. */
void play_moves (TaMatch *match, const TaAgent *agent, TaSettings *settings, guint moves);

/* For any game. */
TaSettings *settings_with (const TaSettingGroup *const *groups, const char *assignments);
TaMatch *start_match (const TaGame *game, const char *rules, guint64 seed, const char *position);
/* The player lasts, so nobody frees it. */
TaPlayer *make_contestant (const TaGame *game, const char *agent, const char *assignments);
TaExplanation *ask (const TaMatch *match, const char *agent, const char *assignments);
void play_typed (TaMatch *match, const char *moves);
void play_at_random (TaMatch *match);
void assert_refused (const TaGame *game, const char *position, const char *move, const char *cause);
/* Frees the batch's rules. */
GArray *run_batch (TaBatch batch);

void assert_position (const TaGame *game, const TaPosition *position, const char *expected);
void assert_same_position (const TaPosition *a, const TaPosition *b);

GBytes *load_sample (const char *name);
/* A sample with the first `old` in it replaced. */
GBytes *spoil_sample (const char *name, const char *old, const char *new);

/* The error must be one line that holds this text. Clears it. */
void assert_error_says (GError **error, const char *text);

/* Like g_test_add_func, with empty folders for the user's data and settings. GLib's own option for
 * that leaks. Call it before anything asks GLib for those folders. */
void add_test_with_empty_home (const char *path, GTestFunc test);
