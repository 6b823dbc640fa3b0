/* How long the heaviest searches take to give up their thread once they are cancelled. */
#include <stdio.h>
#include <time.h>

#include "core/match.h"
#include "games/games.h"

#define MIDDLE "256,128,32,8/4,16,64,2/2,8,2,0/0,2,0,0"

typedef struct {
  const char *game;
  const char *rules;
  const char *position; /* NULL for the opening. */
  const char *agent;
  const char *settings;
} Case;

static const Case cases[] = {
  { "2048", "", MIDDLE, "expectimax", "depth=10" },
  { "2048", "", NULL, "expectimax", "depth=10 evaluation=lines" },
  { "2048", "", MIDDLE, "expectimax", "depth=10 cache=false" },
  { "2048", "", MIDDLE, "expectimax", "depth=10 evaluation=gradient" },
  { "2048", "", MIDDLE, "learned", "depth=5 adaptive-depth=3" },
  { "2048", "rows=6 columns=6", NULL, "expectimax", "depth=10" },
  { "2048", "rows=10 columns=10", NULL, "expectimax", "depth=10 evaluation=lines" },
  { "2048", "rows=10 columns=10 evil=true", NULL, "expectimax", "depth=10" },
  { "2048", "", MIDDLE, "minimax", "depth=10" },
  { "2048", "rows=10 columns=10", NULL, "minimax", "depth=10 evaluation=lines" },
  { "2048", "rows=10 columns=10", NULL, "gradient", "depth=10" },
  { "matrix", "", NULL, "alphabeta", "depth=6 slots=27 pieces=64" },
  { "matrix", "", NULL, "montecarlo", "playouts=20000" },
  { "matrix", "", NULL, "learned", "playouts=20000" },
};

typedef struct {
  TaQuestion question;
  TaThinking thinking;
} Job;

static void
ignore_draft (const TaExplanation *draft, gpointer unused)
{
}

static gpointer
think (gpointer data)
{
  Job *job = data;

  return ta_decide (&job->question, &job->thinking, NULL);
}

static TaQuestion
ask (const Case *self)
{
  const TaGame *game = ta_games_find (self->game, NULL);
  const TaAgent *agent = ta_game_find_agent (game, self->agent, NULL);
  g_autoptr (TaSettings) rules = ta_settings_new (game->rules, TA_DEFAULTS_REPEATABLE);
  g_autoptr (TaSettings) settings = ta_settings_new (agent->settings, TA_DEFAULTS_REPEATABLE);
  g_autoptr (TaMatch) match = NULL;
  TaPosition start;

  ta_settings_assign (&rules, self->rules);
  ta_settings_assign (&settings, self->settings);
  if (self->position != NULL && !ta_game_parse (game, self->position, rules, &start, NULL))
    g_error ("Not a position: %s", self->position);
  match = ta_match_new (game, rules, 1, self->position != NULL ? &start : NULL);
  return ta_match_ask (match, agent, settings);
}

/* The longest waits so far, in milliseconds. */
typedef struct {
  double by_the_clock;
  double cpu; /* Of all threads. Unlike the clock, it leaves out waiting for a busy machine. */
} Slowest;

/* With the drafts and threads that the window's worker asks for. */
static void
time_cancelling (const Case *self, TaWorkspace *workspace, gulong after, Slowest *slowest)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Job job = { ask (self),
              { workspace, cancellable, FALSE, g_get_num_processors (), ignore_draft } };
  GThread *thread = g_thread_new ("think", think, &job);
  g_autoptr (TaExplanation) too_soon = NULL;
  gint64 start;
  clock_t cpu_start;

  g_usleep (after);
  start = g_get_monotonic_time ();
  cpu_start = clock ();
  g_cancellable_cancel (cancellable);
  too_soon = g_thread_join (thread);
  slowest->by_the_clock =
      fmax (slowest->by_the_clock, (double) (g_get_monotonic_time () - start) / 1000);
  slowest->cpu = fmax (slowest->cpu, 1000.0 * (double) (clock () - cpu_start) / CLOCKS_PER_SEC);
  ta_question_clear (&job.question);
}

int
main (void)
{
  for (const Case *each = cases; each < cases + G_N_ELEMENTS (cases); each++) {
    g_autoptr (TaWorkspace) workspace = ta_workspace_new ();
    Slowest first = { 0 }, slowest = { 0 };

    /* The first trial is cancelled while the agent makes its tables, or unpacks its network. */
    time_cancelling (each, workspace, 500, &first);
    for (gulong after = 500; after < G_USEC_PER_SEC / 2; after *= 2)
      time_cancelling (each, workspace, after, &slowest);
    printf ("%6.2f ms, %6.2f of CPU, the first time %6.2f  %s %s: %s %s\n", slowest.by_the_clock,
            slowest.cpu, first.cpu, each->game, each->rules, each->agent, each->settings);
  }
  return 0;
}
