#include "core/match.h"

#include "core/history.h"

struct TaMatch {
  const TaGame *game;
  TaSettings *rules;
  guint64 seed;
  gboolean own_start;
  TaHistory *history;
  guint cursor;
  TaStep *now; /* At the cursor. */
  TaCredit credit;
  TaSettings *credited_settings;
};

/* Keyed by the number of moves played, so that undo never rerolls. */
static void
roll_chance (const TaMatch *self, TaPosition *position, guint moves_played)
{
  TaRng chance = ta_rng_for (self->seed, TA_STREAM_CHANCE, moves_played);

  while (self->game->turn (position) == TA_CHANCE)
    self->game->apply (position, self->game->draw (position, &chance));
}

static TaEvent recall (const TaEvent *event, guint number);

static TaEvent
witness (const TaMatch *self, guint number, const TaStep *before, const TaStep *after,
         const TaAgent *agent, int player)
{
  int mover = self->game->turn (&before->position);
  gboolean own = after->play.agent == agent && mover == player;

  return (TaEvent){
    .game = self->game,
    .agent = agent,
    .player = player,
    .mover = mover,
    .move = after->play.move,
    .before = ta_game_view (self->game, &before->position, player),
    .after = ta_game_view (self->game, &after->position, player),
    .own_settings = own ? after->play.settings : NULL,
    .own_line = own ? &after->play.best_line : NULL,
    .number = number,
    .recall = recall,
    .history = self,
  };
}

static TaEvent
recall (const TaEvent *event, guint number)
{
  g_assert (number < event->number);
  return witness (event->history, number, ta_match_get_step (event->history, number),
                  ta_match_get_step (event->history, number + 1), event->agent, event->player);
}

/* Both playing and replaying come here, so they cannot differ. */
static TaStep *
make_step (gconstpointer match, guint number, const TaStep *before, const TaPlay *play)
{
  const TaMatch *self = match;
  TaStep *after = ta_step_new (before, play);

  after->scores[self->game->turn (&before->position)] +=
      self->game->apply (&after->position, play->move);
  roll_chance (self, &after->position, number + 1);
  for (guint i = 0; i < ta_step_count_minds (before); i++) {
    const TaMind *mind = ta_step_get_mind (before, i);
    TaEvent event = witness (self, number, before, after, mind->agent, mind->player);
    g_autoptr (GBytes) learned = NULL;

    event.rng = ta_rng_for (self->seed, TA_STREAM_KNOWLEDGE + (guint) mind->player, number);
    learned = mind->agent->knowledge->observe (mind->knowledge, &event);
    ta_step_put_mind (after, (TaMind){ mind->agent, mind->player, learned, FALSE });
  }
  return after;
}

/* Takes the step. */
static void
move_cursor (TaMatch *self, guint moves_played, TaStep *step)
{
  ta_step_unref (self->now);
  self->now = step;
  self->cursor = moves_played;
}

TaMatch *
ta_match_new (const TaGame *game, TaSettings *rules, guint64 seed, const TaPosition *start)
{
  TaMatch *self = g_new0 (TaMatch, 1);
  TaStep *first = ta_step_new (&(TaStep){ 0 }, &(TaPlay){ 0 });
  TaRng setup = ta_rng_for (seed, TA_STREAM_SETUP, 0);

  self->game = game;
  self->rules = ta_settings_ref (rules);
  self->seed = seed;
  self->own_start = start != NULL;
  first->position = start != NULL ? *start : ta_game_start (game, rules, seed);
  if (start != NULL && game->deal_hidden != NULL)
    game->deal_hidden (&first->position, &setup);
  for (int player = 0; game->score != NULL && player < game->n_players; player++)
    first->scores[player] = game->score (&first->position, player);
  if (start != NULL && game->fit_rules != NULL)
    game->fit_rules (&self->rules, start);
  roll_chance (self, &first->position, 0);
  self->history = ta_history_new (first);
  self->now = first;
  return self;
}

TaMatch *
ta_match_copy (const TaMatch *self)
{
  TaMatch *copy = g_memdup2 (self, sizeof *self);

  ta_settings_ref (copy->rules);
  if (copy->credited_settings != NULL)
    ta_settings_ref (copy->credited_settings);
  copy->history = ta_history_copy (self->history);
  ta_step_ref (copy->now);
  return copy;
}

void
ta_match_free (TaMatch *self)
{
  ta_settings_unref (self->rules);
  g_clear_pointer (&self->credited_settings, ta_settings_unref);
  ta_history_free (self->history);
  ta_step_unref (self->now);
  g_free (self);
}

const TaGame *
ta_match_get_game (const TaMatch *self)
{
  return self->game;
}

TaSettings *
ta_match_get_rules (const TaMatch *self)
{
  return self->rules;
}

guint64
ta_match_get_seed (const TaMatch *self)
{
  return self->seed;
}

gboolean
ta_match_has_own_start (const TaMatch *self)
{
  return self->own_start;
}

guint
ta_match_get_length (const TaMatch *self)
{
  return ta_history_get_length (self->history);
}

guint
ta_match_get_cursor (const TaMatch *self)
{
  return self->cursor;
}

const TaStep *
ta_match_get_step (const TaMatch *self, guint moves_played)
{
  return ta_history_get_step (self->history, moves_played, make_step, self);
}

TaPlay
ta_match_get_play (const TaMatch *self, guint moves_played)
{
  return ta_history_get_play (self->history, moves_played);
}

const TaStep *
ta_match_now (const TaMatch *self)
{
  return self->now;
}

int
ta_match_count_players (const TaMatch *self)
{
  return ta_game_count_players (self->game, &ta_match_now (self)->position);
}

int
ta_match_get_turn_at (const TaMatch *self, guint moves_played)
{
  if (moves_played < ta_match_get_length (self))
    return ta_history_get_seat (self->history, moves_played + 1);
  return self->game->turn (&ta_match_get_step (self, moves_played)->position);
}

int
ta_match_get_turn (const TaMatch *self)
{
  return self->game->turn (&self->now->position);
}

gboolean
ta_match_is_over (const TaMatch *self)
{
  return ta_game_is_over (self->game, &ta_match_now (self)->position);
}

gboolean
ta_match_has_choice_at (const TaMatch *self, guint moves_played)
{
  return ta_game_has_choice (self->game, &ta_match_get_step (self, moves_played)->position);
}

gboolean
ta_match_has_choice (const TaMatch *self)
{
  return ta_match_has_choice_at (self, self->cursor);
}

gboolean
ta_match_is_capped (const TaMatch *self)
{
  return ta_settings_has (self->rules, "max-moves") &&
         self->cursor >= ta_settings_get (self->rules, "max-moves") && !ta_match_is_over (self);
}

gboolean
ta_match_just_reached_goal (const TaMatch *self)
{
  return self->cursor > 0 &&
         ta_game_has_reached_goal (self->game, &ta_match_now (self)->position) &&
         !ta_game_has_reached_goal (self->game,
                                    &ta_match_get_step (self, self->cursor - 1)->position);
}

TaQuestion
ta_match_ask_at (const TaMatch *self, guint moves_played, const TaAgent *agent,
                 TaSettings *settings)
{
  const TaStep *step = ta_match_get_step (self, moves_played);
  int player = self->game->turn (&step->position);
  const TaMind *mind = ta_step_find_mind (step, agent, player);
  TaQuestion question = {
    .game = self->game,
    .agent = agent,
    .position = ta_game_view (self->game, &step->position, player),
    .settings = ta_settings_ref (settings),
    .rng = ta_rng_for (self->seed, TA_STREAM_AGENT + (guint) player, moves_played),
  };

  if (agent->knowledge != NULL)
    question.knowledge = mind != NULL ? g_bytes_ref (mind->knowledge)
                                      : agent->knowledge->initial (&question.position);
  return question;
}

TaQuestion
ta_match_ask (const TaMatch *self, const TaAgent *agent, TaSettings *settings)
{
  return ta_match_ask_at (self, self->cursor, agent, settings);
}

static TaPlay
judged_play (TaMove move, const TaExplanation *explanation)
{
  if (explanation == NULL || ta_explanation_find (explanation, move) == NULL)
    return (TaPlay){ .move = move };
  return (TaPlay){
    .move = move,
    .judge = explanation->question.agent,
    .settings = explanation->question.settings,
    .depth = explanation->depth,
    .value = ta_explanation_find (explanation, move)->value,
  };
}

void
ta_match_play_as (TaMatch *self, const TaPlayer *player, const TaExplanation *decision)
{
  const TaQuestion *question = &decision->question;
  TaPlay play = judged_play (decision->move, decision);
  int seat = ta_match_get_turn (self);

  if (question->knowledge != NULL && ta_match_get_knowledge (self, question->agent, seat) == NULL)
    ta_match_give_knowledge (self, question->agent, seat, question->knowledge);
  play.agent = question->agent;
  play.name = player != NULL && player->has_own_name ? player->name : NULL;
  play.best_line = decision->best_line;
  ta_match_play (self, &play);
}

void
ta_match_play_person (TaMatch *self, TaMove move, const TaExplanation *advice)
{
  TaPlay play = judged_play (move, advice);

  ta_match_play (self, &play);
}

static gboolean
are_different (const TaSettings *first, TaSettings *second)
{
  g_autoptr (TaSettings) alike = NULL;

  if (first == second || first == NULL || second == NULL)
    return FALSE;
  alike = ta_settings_ref (second);
  for (guint i = 0; i < ta_settings_count (first); i++) {
    const TaSetting *setting = ta_settings_nth (first, i);

    if ((setting->flags & TA_SETTING_SAME_VARIANT) && ta_settings_has (second, setting->name))
      ta_settings_set (&alike, setting->name, ta_settings_get (first, setting->name));
  }
  return !ta_settings_agree (first, alike);
}

static void
credit_mover (TaMatch *self, const TaPlay *play)
{
  /* These settings keep the credit's agent alive, if it is a script. */
  if (self->credit.agent == NULL)
    g_clear_pointer (&self->credited_settings, ta_settings_unref);
  if (play->agent != NULL && self->credited_settings == NULL && play->settings != NULL)
    self->credited_settings = ta_settings_ref (play->settings);
  else if (play->agent != NULL && ta_agent_equal (play->agent, self->credit.agent))
    self->credit.several_agents |= are_different (self->credited_settings, play->settings);
  ta_match_add_credit (self,
                       (TaCredit){ .person_moved = play->agent == NULL, .agent = play->agent });
}

void
ta_match_play (TaMatch *self, const TaPlay *play)
{
  int mover = ta_match_get_turn (self);
  gboolean is_credited = mover == 0 && ta_game_has_choice (self->game, &self->now->position);
  TaStep *after;
  double *best;

  g_assert (ta_game_is_legal (self->game, &self->now->position, play->move));
  after = make_step (self, self->cursor, self->now, play);
  ta_history_put (self->history, self->cursor + 1, after, mover);
  move_cursor (self, self->cursor + 1, after);
  if (!is_credited)
    return;
  credit_mover (self, &after->play);
  best = &self->credit.best[ta_credit_holder (&self->credit)];
  *best = MAX (*best, after->scores[0]);
}

void
ta_match_seek (TaMatch *self, guint moves_played)
{
  self->credit.helped |= moves_played < self->cursor;
  move_cursor (self, moves_played, ta_step_ref (ta_match_get_step (self, moves_played)));
}

GBytes *
ta_match_get_knowledge_at (const TaMatch *self, guint moves_played, const TaAgent *agent,
                           int player)
{
  const TaMind *mind = ta_step_find_mind (ta_match_get_step (self, moves_played), agent, player);

  return mind != NULL ? mind->knowledge : NULL;
}

/* From `now`, so that it lasts while the caller walks through a long history. */
GBytes *
ta_match_get_knowledge (const TaMatch *self, const TaAgent *agent, int player)
{
  const TaMind *mind = ta_step_find_mind (self->now, agent, player);

  return mind != NULL ? mind->knowledge : NULL;
}

/* The agent is told again of the later moves, so that what it learns from them builds on the new
 * knowledge. */
static void
give_at (TaMatch *self, guint moves_played, TaMind gift)
{
  g_autoptr (TaHistory) old = ta_history_copy (self->history);
  const TaStep *model = ta_match_get_step (self, moves_played);
  TaStep *step = ta_step_new (model, &model->play);

  for (guint i = 0; i < ta_step_count_minds (model); i++)
    ta_step_put_mind (step, *ta_step_get_mind (model, i));
  ta_step_put_mind (step, gift);
  ta_history_put (self->history, moves_played, step, ta_history_get_seat (old, moves_played));
  for (guint at = moves_played + 1; at <= ta_history_get_length (old); at++) {
    TaPlay play = ta_history_get_play (old, at);
    TaStep *next = make_step (self, at - 1, step, &play);

    ta_history_give_again (old, at, next);
    ta_history_put (self->history, at, next, ta_history_get_seat (old, at));
    ta_step_unref (step);
    step = next;
  }
  ta_step_unref (step);
  move_cursor (self, self->cursor, ta_step_ref (ta_match_get_step (self, self->cursor)));
}

void
ta_match_give_knowledge (TaMatch *self, const TaAgent *agent, int player, GBytes *knowledge)
{
  give_at (self, self->cursor, (TaMind){ agent, player, knowledge, TRUE });
}

void
ta_match_give_knowledge_from_start (TaMatch *self, const TaAgent *agent, int player,
                                    GBytes *knowledge)
{
  give_at (self, 0, (TaMind){ agent, player, knowledge, TRUE });
}

void
ta_match_let_watch (TaMatch *self, const TaAgent *agent)
{
  for (int seat = 0; seat < ta_match_count_players (self); seat++) {
    TaPosition view = ta_game_view (self->game, &ta_match_get_step (self, 0)->position, seat);
    g_autoptr (GBytes) knowledge = agent->knowledge->initial (&view);

    if (ta_agent_can_sit (agent, self->game, seat) &&
        ta_match_get_knowledge (self, agent, seat) == NULL)
      ta_match_give_knowledge_from_start (self, agent, seat, knowledge);
  }
}

TaMovers
ta_match_find_movers (const TaMatch *self, int player, guint moves)
{
  TaMovers movers = { 0 };

  for (guint at = 1; at <= moves; at = ta_history_skip_same_mover (self->history, at)) {
    TaPlay play = ta_match_get_play (self, at);

    if (ta_history_get_seat (self->history, at) != player)
      continue;
    movers.name = play.agent != NULL ? play.name : movers.name;
    if (play.agent == NULL) {
      movers.person = TRUE;
    } else if (movers.agent == NULL) {
      movers.agent = play.agent;
      movers.settings = play.settings;
    } else if (!ta_agent_equal (play.agent, movers.agent)) {
      movers.several_agents = TRUE;
    } else {
      movers.retuned |= are_different (movers.settings, play.settings);
    }
  }
  return movers;
}

gboolean
ta_match_find_last_mover (const TaMatch *self, int seat, TaPlayer **player)
{
  guint moves = ta_match_get_length (self);
  TaPlay play;

  while (moves > 0 && ta_match_get_turn_at (self, moves - 1) != seat)
    moves--;
  play = ta_match_get_play (self, moves);
  *player = play.agent != NULL ? ta_player_new_with (play.agent, play.settings) : NULL;
  if (*player != NULL)
    ta_player_set_name (*player, play.name);
  return moves > 0;
}

const TaSettings *
ta_match_get_credited_settings (const TaMatch *self)
{
  return self->credited_settings;
}

TaCredit
ta_match_get_credit (const TaMatch *self)
{
  return self->credit;
}

void
ta_match_add_credit (TaMatch *self, TaCredit credit)
{
  if (self->credit.agent == NULL)
    self->credit.agent = credit.agent;
  self->credit.person_moved |= credit.person_moved;
  self->credit.helped |= credit.helped;
  self->credit.several_agents |=
      credit.several_agents ||
      (credit.agent != NULL && !ta_agent_equal (credit.agent, self->credit.agent));
}

void
ta_match_restore_credit (TaMatch *self, TaCredit credit)
{
  self->credit = credit;
}

TaHolder
ta_credit_holder (const TaCredit *credit)
{
  if (credit->agent == NULL)
    return credit->helped ? TA_HOLDER_PERSON_HELPED : TA_HOLDER_PERSON;
  return credit->person_moved || credit->several_agents ? TA_HOLDER_TOGETHER : TA_HOLDER_AGENT;
}

const char *
ta_credit_name_holder (const TaCredit *credit, TaHolder holder)
{
  if (credit->agent == NULL)
    return holder == TA_HOLDER_PERSON          ? "person"
           : holder == TA_HOLDER_PERSON_HELPED ? "person-helped"
                                               : NULL;
  return holder == TA_HOLDER_AGENT      ? credit->agent->id
         : holder == TA_HOLDER_TOGETHER ? "together"
                                        : NULL;
}
