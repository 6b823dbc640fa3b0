#include "core/game.h"

#include <glib/gi18n.h>

#include "core/agent.h"
#include "util/error.h"
#include "util/text.h"

int
ta_game_count_players (const TaGame *game, const TaPosition *position)
{
  return game->count_players != NULL ? game->count_players (position) : game->n_players;
}

guint
ta_game_count_moves (const TaGame *game, const TaPosition *position)
{
  TaBranch moves[TA_MAX_BRANCHES];

  return game->moves (position, moves);
}

gboolean
ta_game_is_over (const TaGame *game, const TaPosition *position)
{
  return game->turn (position) != TA_CHANCE && ta_game_count_moves (game, position) == 0;
}

static gboolean
awaits_entry (const TaGame *game, const TaPosition *position)
{
  return game->ask_for_entry != NULL && game->ask_for_entry (position) != NULL;
}

gboolean
ta_game_has_choice (const TaGame *game, const TaPosition *position)
{
  return !awaits_entry (game, position) && !ta_game_is_over (game, position);
}

gboolean
ta_game_check_unattended (const TaGame *game, const TaPosition *position, GError **error)
{
  return !awaits_entry (game, position) ||
         ta_fail (
             error,
             _ ("Under these rules a person enters what is dealt, so agents cannot play alone"));
}

gboolean
ta_game_has_reached_goal (const TaGame *game, const TaPosition *position)
{
  return game->milestones != NULL && game->milestones->reached (position) >= game->milestones->goal;
}

gboolean
ta_game_is_legal (const TaGame *game, const TaPosition *position, TaMove move)
{
  TaBranch moves[TA_MAX_BRANCHES];
  guint count = game->moves (position, moves);

  for (guint i = 0; i < count; i++)
    if (moves[i].move == move)
      return TRUE;
  return FALSE;
}

gboolean
ta_game_follow (const TaGame *game, TaPosition *position, const TaLine *line)
{
  for (guint ply = 0; ply < line->length; ply++) {
    TaBranch branches[TA_MAX_BRANCHES];
    guint count =
        (game->turn (position) == TA_CHANCE ? game->outcomes : game->moves) (position, branches);

    if (line->branches[ply] >= count)
      return FALSE;
    game->apply (position, branches[line->branches[ply]].move);
  }
  return TRUE;
}

TaPosition
ta_game_view (const TaGame *game, const TaPosition *position, int player)
{
  TaPosition view = *position;

  if (game->conceal != NULL)
    game->conceal (&view, player);
  return view;
}

TaKey
ta_game_key (const TaGame *game, const TaPosition *position)
{
  TaKey key = { 0, 0 };

  if (game->pack != NULL && game->pack (position, &key.low))
    return key;

  /* With 128 bits, two positions of one search never share a key in practice. */
  key = (TaKey){ 1, 2 };
  for (gsize at = 0; at < sizeof position->bytes; at += sizeof (guint64)) {
    guint64 word;

    memcpy (&word, position->bytes + at, sizeof word);
    key.low = ta_mix (key.low ^ word);
    key.high = ta_mix (key.high + word + at);
  }
  return key;
}

/* A spreadsheet copies a blank row as tabs alone, so trimming would cut such rows off the board. */
static char *
clean_position (const char *typed)
{
  g_autofree char *clean = ta_text_clean (typed);
  const char *start = typed + strspn (typed, "\t\r\n"), *end = start + strlen (start);

  if (strchr (clean, '\t') == NULL ||
      !g_regex_match_simple ("\\A\\t++\\r?\\n|\\n\\t++\\r?\\n?\\z", typed, G_REGEX_RAW, 0))
    return g_steal_pointer (&clean);
  while (strchr ("\t\r\n", end[-1]) != NULL)
    end--;
  return g_strdup_printf ("%.*s%s%s", (int) (start - typed), typed, clean, end);
}

gboolean
ta_game_parse (const TaGame *game, const char *typed, const TaSettings *rules, TaPosition *position,
               GError **error)
{
  g_autofree char *clean = NULL;

  if (strlen (typed) > TA_MAX_POSITION_TEXT)
    return ta_fail (error, _ ("The position is longer than %d bytes"), TA_MAX_POSITION_TEXT);
  clean = clean_position (typed);
  *position = (TaPosition){ 0 };
  return game->parse (position, clean, rules, error);
}

gboolean
ta_game_parse_move (const TaGame *game, const TaPosition *position, const char *typed, TaMove *move,
                    GError **error)
{
  TaBranch moves[TA_MAX_BRANCHES];
  guint count = game->moves (position, moves);
  g_autoptr (GString) legal = g_string_new (NULL);

  if (strlen (typed) > TA_MAX_WORD_TEXT)
    return ta_fail (error, _ ("The move is longer than %d bytes"), TA_MAX_WORD_TEXT);
  if (game->parse_move != NULL && count > 0) {
    g_autofree char *clean = ta_text_clean (typed);

    return game->parse_move (position, clean, move, error);
  }
  for (guint i = 0; i < count; i++) {
    g_autofree char *notation = game->print_move (position, moves[i].move);

    *move = moves[i].move;
    if (ta_text_is (typed, notation))
      return TRUE;
    ta_text_append_item (legal, notation);
  }
  if (count == 0)
    return ta_fail (error, _ ("“%s” is illegal: the game is over"), ta_quote (typed).text);
  return ta_fail (error, _ ("“%s” is illegal here: the legal moves are %s"), ta_quote (typed).text,
                  legal->str);
}

const TaAgent *
ta_game_find_agent (const TaGame *game, const char *typed, GError **error)
{
  g_autoptr (GString) known = NULL;

  for (const TaAgent *const *agent = game->agents; *agent != NULL; agent++)
    if (ta_text_is (typed, (*agent)->id))
      return *agent;

  known = g_string_new (NULL);
  for (const TaAgent *const *agent = game->agents; *agent != NULL; agent++)
    ta_text_append_item (known, (*agent)->id);
  return ta_fail_null (error, _ ("%s has no agent “%s”: choose from %s"), game->id,
                       ta_quote (typed).text, known->str);
}

const TaAgent *
ta_game_find_network_agent (const TaGame *game)
{
  const TaAgent *const *agent = game->agents;

  while (*agent != NULL && (*agent)->network == NULL)
    agent++;
  return *agent;
}

TaPosition
ta_game_start (const TaGame *game, const TaSettings *rules, guint64 seed)
{
  TaRng setup = ta_rng_for (seed, TA_STREAM_SETUP, 0);
  TaPosition position = { 0 };

  game->start (&position, rules, &setup);
  return position;
}

int
ta_game_pick_first (const TaSettings *rules, TaRng *setup)
{
  int drawn = (int) ta_rng_below (setup, TA_MAX_PLAYERS);
  int first = ta_settings_get_int (rules, "first");

  return first == TA_FIRST_RANDOM ? drawn : first;
}

char *
ta_game_variant (const TaSettings *rules)
{
  GString *variant = g_string_new (NULL);

  for (guint i = 0; i < ta_settings_count (rules); i++) {
    const TaSetting *rule = ta_settings_nth (rules, i);
    g_autofree char *value = NULL;

    if ((rule->flags & TA_SETTING_SAME_VARIANT) ||
        ta_settings_get (rules, rule->name) == rule->initial)
      continue;
    value = ta_settings_print (rules, rule);
    g_string_append_printf (variant, "%s%s=%s", variant->len > 0 ? "," : "", rule->name, value);
  }
  if (variant->len == 0)
    g_string_append (variant, "standard");
  return g_string_free (variant, FALSE);
}
