/* A command of thinkaloud-cli, and the options that all of them share. */
#pragma once

#include "lab/batch.h"

typedef struct {
  char **arguments; /* What is left after the options. */
  char *agent;
  char *preset;
  char *opponent;
  char **assignments;
  char **opponent_assignments;
  guint64 seed;
  guint threads;
  gboolean wants_opponent; /* The command seats one, and an option speaks of it. */
  gboolean json;
  gboolean may_run_scripts; /* Those inside an experiment or a lesson. */
} TaInvocation;

typedef struct {
  const char *name;
  const char *parameters;
  const char *summary; /* Untranslated. */
  const char *example;
  guint min_arguments;
  guint max_arguments;
  gboolean takes_agent;
  gboolean takes_opponent;
  gboolean takes_settings;
  gboolean finds_scripts; /* Its file can hold scripts, which need --run-scripts. */
  const GOptionEntry *options;
  const GOptionEntry *more_options; /* Optional: those that it shares with another command. */
  /* An error in the domain G_OPTION_ERROR is bad usage; any other is bad input. */
  gboolean (*run) (const TaInvocation *invocation, GError **error);
} TaCommand;

extern const TaCommand ta_agents_command;
extern const TaCommand ta_apply_command;
extern const TaCommand ta_bench_command;
extern const TaCommand ta_collect_command;
extern const TaCommand ta_experiment_command;
extern const TaCommand ta_explain_command;
extern const TaCommand ta_lesson_command;
extern const TaCommand ta_rank_command;
extern const TaCommand ta_review_command;
extern const TaCommand ta_run_command;
extern const TaCommand ta_train_command;
extern const TaCommand ta_tree_command;
extern const TaCommand ta_worksheet_command;

gboolean ta_fail_usage (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Unless there are none or the person has allowed them, prints these sources and fails. */
gboolean ta_check_scripts_allowed (const TaInvocation *invocation, const GPtrArray *sources,
                                   GError **error);

/* The game that a command names, with its rules and an agent, as the options set them. */
typedef struct {
  const TaGame *game;
  TaSettings *rules;
  TaPlayer *player;
  int seat;
} TaSetup;

gboolean ta_setup_game (TaSetup *setup, const TaInvocation *invocation, GError **error);
/* `agent` and `preset` are names or files, and may be NULL, for the defaults. */
gboolean ta_setup_agent (TaSetup *setup, const char *agent, const char *preset, GError **error);
/* Applies each NAME=VALUE to the rules or to the agent, whichever has it. */
gboolean ta_setup_assign (TaSetup *setup, char **assignments, GError **error);
/* Checks that the agent can take this seat from here on, and gives it the seed if it wants one. */
gboolean ta_setup_seat (TaSetup *setup, const TaPosition *position, int seat, guint64 seed,
                        GError **error);
/* Seats the opponent that the options name, or else the usual one, if the rules have a second seat.
 */
gboolean ta_setup_opponent (TaSetup *opponent, const TaSetup *setup, const TaInvocation *invocation,
                            guint64 seed, GError **error);
gboolean ta_setup_parse_position (const TaSetup *setup, const char *text, TaPosition *position,
                                  GError **error);
/* `typed` is the value of --position. */
gboolean ta_setup_position (const TaSetup *setup, const char *typed, TaPosition *position,
                            GError **error);
/* A match in which the agent is to move from this position. */
TaMatch *ta_setup_decision (TaSetup *setup, const TaPosition *position, guint64 seed,
                            GError **error);
void ta_setup_clear (TaSetup *setup);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TaSetup, ta_setup_clear)
