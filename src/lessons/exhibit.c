#include "lessons/exhibit.h"

#include <glib/gi18n.h>

#include "core/dormant.h"
#include "games/games.h"
#include "scripts/source.h"
#include "search/typed-notation.h"
#include "util/error.h"
#include "util/text.h"

#define LIST_SEPARATORS " \t,;"

gboolean
ta_exhibit_assign (TaSettings **settings, const char *word, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (word, "=", 2);
  const TaSetting *setting;

  if (g_strv_length (parts) != 2)
    return ta_fail (error, _ ("“%s” is not a setting: write NAME=VALUE"), ta_quote (word).text);
  setting = ta_settings_find (*settings, parts[0]);
  if (setting != NULL && setting->kind == TA_SETTING_FILE)
    return ta_fail (error, _ ("A lesson cannot name a file, as “%s” does"), ta_quote (word).text);
  if (setting != NULL && (setting->flags & TA_SETTING_PLAY_ONLY))
    return ta_fail (error, _ ("With “%s”, students would not all get the same answer"),
                    ta_quote (word).text);
  return ta_settings_parse (settings, parts[0], parts[1], error);
}

/* "expectimax, depth = 2" has two. */
static GStrv
split_assignments (const char *text)
{
  g_autofree char *clean = ta_text_clean (text);
  g_auto (GStrv) parts = g_regex_split_simple ("\\s*=\\s*", clean, 0, 0);
  g_autofree char *tight = g_strjoinv ("=", parts);

  for (char *at = tight; *at != '\0'; at++)
    if (*at == ',' && !g_ascii_isdigit (at[1]))
      *at = ' ';
  return ta_split_words (tight, " \t");
}

static gboolean
assign_all (TaSettings **settings, char **words, GError **error)
{
  for (char **word = words; *word != NULL; word++)
    if (!ta_exhibit_assign (settings, *word, error))
      return FALSE;
  return TRUE;
}

gboolean
ta_exhibit_seat (TaPlayer **player, const TaGame *game, int seat, const char *agent,
                 TaDefaults defaults, GError **error)
{
  const TaAgent *found = ta_game_find_agent (game, agent, error);

  if (found == NULL || !ta_agent_check_seat (found, game, seat, error))
    return FALSE;
  g_clear_object (player);
  *player = ta_player_new (found, defaults);
  return TRUE;
}

static gboolean
read_player (TaPlayer **player, const TaGame *game, int seat, const char *text, TaDefaults defaults,
             GError **error)
{
  g_auto (GStrv) words = split_assignments (text);

  return ta_exhibit_seat (player, game, seat, words[0] != NULL ? words[0] : "", defaults, error) &&
         assign_all (&(*player)->settings, words + 1, error);
}

/* The script is not run, so its settings are only checked when it is. */
static gboolean
read_script (TaPlayer **player, const char *code, char **assignments, GError **error)
{
  g_autofree char *source = g_strconcat (code, "\n", NULL);
  g_autofree char *name = ta_script_read_name (source);
  g_autoptr (JsonObject) settings = json_object_new ();

  for (char **word = assignments; *word != NULL; word++) {
    g_auto (GStrv) parts = g_strsplit (*word, "=", 2);
    double value;

    if (!ta_text_to_number (parts[1] != NULL ? parts[1] : *word, FALSE, &value, error))
      return FALSE;
    json_object_set_double_member (settings, parts[0], value);
  }
  *player = ta_dormant_player_new (name != NULL ? name : _ ("Script"), source, settings, error);
  return *player != NULL;
}

/* With a Script, the Agent can be left out, or be "script" and its settings. */
static gboolean
read_agent (TaExhibit *self, const TaField *agent, const TaField *script, GError **error)
{
  g_auto (GStrv) words = split_assignments (agent != NULL ? agent->value : TA_SCRIPT_ID);
  const TaMatch *match = self->match;

  if (script != NULL && words[0] != NULL && ta_text_is (words[0], TA_SCRIPT_ID))
    return read_script (&self->player, script->value, words + 1, error);
  return agent != NULL &&
         read_player (&self->player, ta_match_get_game (match), ta_match_get_turn (match),
                      agent->value, TA_DEFAULTS_REPEATABLE, error) &&
         ta_player_check (self->player, &ta_match_now (match)->position, error);
}

/* Leaves `count` alone if there is no such field. */
static gboolean
read_count (const TaField *field, guint minimum, guint maximum, guint *count, GError **error)
{
  return field == NULL ||
         ta_parse_count (ta_field_name (field->key), field->value, minimum, maximum, count,
                         error) ||
         ta_blame_line (error, field->line);
}

static void
start_again (TaMatch *match, const TaAgent *agent)
{
  g_autoptr (TaMatch) ended = ta_match_copy (match);

  ta_match_seek (match, 0);
  for (int seat = 0; seat < ta_match_count_players (match); seat++)
    if (ta_match_get_knowledge (ended, agent, seat) != NULL)
      ta_match_give_knowledge (match, agent, seat, ta_match_get_knowledge (ended, agent, seat));
}

/* The moves count as the agent's own wherever it can sit, so that it learns from them. Once a
 * game of its own has ended, further moves begin another. */
static gboolean
play_moves (TaMatch *match, const TaField *field, const TaPlayer *own, GError **error)
{
  const TaGame *game = ta_match_get_game (match);
  g_auto (GStrv) words = ta_split_words (field->value, LIST_SEPARATORS);

  for (char **word = words; *word != NULL; word++) {
    TaPlay play = { 0 };

    if (own != NULL && ta_match_is_over (match))
      start_again (match, own->agent);
    if (!ta_game_parse_move (game, &ta_match_now (match)->position, *word, &play.move, error))
      return ta_blame_line (error, field->line);
    if (own != NULL && ta_agent_can_sit (own->agent, game, ta_match_get_turn (match)))
      play = (TaPlay){ play.move, own->agent, own->agent, own->settings };
    ta_match_play (match, &play);
  }
  return TRUE;
}

static gboolean
inform_agent (TaExhibit *self, const TaField *earlier, GError **error)
{
  const TaAgent *agent = self->player->agent;
  int seat = ta_match_get_turn (self->match);
  g_autoptr (TaMatch) past = NULL;

  if (agent->knowledge != NULL)
    ta_match_let_watch (self->match, agent);
  if (earlier == NULL)
    return TRUE;
  if (!ta_agent_learns (agent))
    return ta_fail_at_line (error, earlier->line, _ ("%s learns nothing from an earlier game"),
                            _ (agent->title));
  past = ta_match_copy (self->match);
  ta_match_seek (past, 0);
  if (!play_moves (past, earlier, self->player, error))
    return FALSE;
  ta_match_give_knowledge_from_start (self->match, agent, seat,
                                      ta_match_get_knowledge (past, agent, seat));
  return TRUE;
}

static gboolean
read_rules_and_seed (const TaSheet *sheet, TaSettings **rules, guint *seed, GError **error)
{
  const TaField *typed = sheet->fields[TA_FIELD_RULES];
  g_auto (GStrv) words = split_assignments (typed != NULL ? typed->value : "");

  *seed = 1;
  if (typed != NULL && !assign_all (rules, words, error))
    return ta_blame_line (error, typed->line);
  return read_count (sheet->fields[TA_FIELD_SEED], 0, G_MAXINT32, seed, error);
}

static gboolean
start_match (TaMatch **match, const TaSheet *sheet, const TaGame *game, TaDefaults defaults,
             GError **error)
{
  const TaField *typed = sheet->fields[TA_FIELD_POSITION];
  g_autoptr (TaSettings) rules = ta_settings_new (game->rules, defaults);
  TaPosition start;
  guint seed;

  if (!read_rules_and_seed (sheet, &rules, &seed, error))
    return FALSE;
  if (typed != NULL && !ta_game_parse (game, typed->value, rules, &start, error))
    return ta_blame_line (error, typed->line);
  *match = ta_match_new (game, rules, seed, typed != NULL ? &start : NULL);
  return TRUE;
}

static gboolean
build_board (TaExhibit *self, const TaSheet *sheet, const TaGame *game, guint line, GError **error)
{
  const TaField *agent = sheet->fields[TA_FIELD_AGENT], *script = sheet->fields[TA_FIELD_SCRIPT];
  const TaField *moves = sheet->fields[TA_FIELD_MOVES];
  const TaField *player = agent != NULL ? agent : script;

  self->kind = TA_EXHIBIT_BOARD;
  if (!start_match (&self->match, sheet, game, TA_DEFAULTS_REPEATABLE, error) ||
      (moves != NULL && !play_moves (self->match, moves, NULL, error)))
    return FALSE;
  if (player == NULL || !ta_match_has_choice (self->match))
    return ta_fail_at_line (error, line, "%s",
                            player == NULL
                                ? _ ("This step needs an Agent")
                                : _ ("The agent has no move to make in this step’s position"));
  if (!read_agent (self, agent, script, error))
    return ta_blame_line (error, player->line);
  return inform_agent (self, sheet->fields[TA_FIELD_EARLIER], error);
}

/* "Name: agent settings", where the name is optional. */
static gboolean
add_contestant (TaExperiment *experiment, const TaField *field, GError **error)
{
  const char *colon = strrchr (field->value, ':');
  g_autofree char *before =
      g_strndup (field->value, colon != NULL ? (gsize) (colon - field->value) : 0);
  g_autofree char *name = ta_text_trim (before);
  g_autoptr (TaPlayer) player = NULL;

  if (!read_player (&player, experiment->game, 0, colon != NULL ? colon + 1 : field->value,
                    TA_DEFAULTS_REPEATABLE, error))
    return ta_blame_line (error, field->line);
  ta_player_set_name (player, name);
  ta_experiment_set_entry (experiment, experiment->n_entries, player);
  return TRUE;
}

static gboolean
build_experiment (TaExperiment *experiment, const TaSheet *sheet, guint line, GError **error)
{
  const TaField *opponent = sheet->fields[TA_FIELD_OPPONENT];

  if (opponent != NULL && experiment->opponent == NULL)
    return ta_fail_at_line (error, opponent->line, _ ("These rules have no seat for an opponent"));
  if (opponent != NULL && !read_player (&experiment->opponent, experiment->game, 1, opponent->value,
                                        TA_DEFAULTS_REPEATABLE, error))
    return ta_blame_line (error, opponent->line);
  for (guint i = 0; i < sheet->n_contestants; i++)
    if (!add_contestant (experiment, sheet->contestants[i], error))
      return FALSE;
  return read_count (sheet->fields[TA_FIELD_GAMES], 2, TA_MAX_EXHIBIT_GAMES, &experiment->games,
                     error) &&
         read_count (sheet->fields[TA_FIELD_RUNS], 2, TA_MAX_RUNS, &experiment->runs, error) &&
         (ta_experiment_check (experiment, error) || ta_blame_line (error, line));
}

static gboolean
seat_for_play (TaPlayer **player, const TaMatch *match, int seat, const char *text, GError **error)
{
  if (seat >= ta_match_count_players (match))
    return ta_fail (error, _ ("These rules have no seat for an opponent"));
  return read_player (player, ta_match_get_game (match), seat, text, TA_DEFAULTS_PLAY, error) &&
         ta_player_check (*player, &ta_match_now (match)->position, error);
}

TaMatch *
ta_sheet_deal (const TaSheet *sheet, const TaGame *game, TaPlayer **players, GError **error)
{
  g_autoptr (TaMatch) match = NULL;

  if (!start_match (&match, sheet, game, TA_DEFAULTS_PLAY, error))
    return NULL;
  for (int seat = 0; seat < TA_MAX_PLAYERS; seat++) {
    const TaField *field = sheet->fields[seat == 0 ? TA_FIELD_AGENT : TA_FIELD_OPPONENT];

    if (field != NULL && !seat_for_play (&players[seat], match, seat, field->value, error)) {
      ta_blame_line (error, field->line);
      return NULL;
    }
  }
  return g_steal_pointer (&match);
}

static gboolean
build_for_game (TaExhibit *self, const TaSheet *sheet, const TaGame *game, guint line,
                GError **error)
{
  g_autoptr (TaSettings) rules = ta_settings_new (game->rules, TA_DEFAULTS_REPEATABLE);
  guint seed;

  if (sheet->n_contestants == 0)
    return build_board (self, sheet, game, line, error);
  if (!read_rules_and_seed (sheet, &rules, &seed, error))
    return FALSE;
  self->kind = TA_EXHIBIT_EXPERIMENT;
  self->experiment = ta_experiment_new (game);
  self->experiment->seed = seed;
  ta_experiment_set_rules (self->experiment, rules);
  return build_experiment (self->experiment, sheet, line, error);
}

/* Format 1 allowed trees that can be read in two ways. They keep the reading that they had. */
static gboolean
build_tree (TaExhibit *self, const TaField *field, gboolean is_format_1, GError **error)
{
  g_autoptr (GError) refusal = NULL;
  g_autofree char *printed = NULL;

  self->kind = TA_EXHIBIT_TREE;
  self->tree = ta_typed_tree_parse (field->value, NULL, &refusal);
  if (self->tree != NULL)
    return TRUE;
  ta_blame_line (&refusal, field->line);
  if (is_format_1)
    self->tree = ta_typed_tree_parse (field->value, &(TaTypedReading){ .literal = TRUE }, NULL);
  if (self->tree == NULL) {
    g_propagate_error (error, g_steal_pointer (&refusal));
    return FALSE;
  }
  printed = ta_typed_tree_print (ta_typed_tree_nodes (self->tree));
  self->doubt = g_strdup_printf (_ ("%s. Until then, it is read as %s"), refusal->message, printed);
  return TRUE;
}

gboolean
ta_exhibit_build (TaExhibit *self, const TaSheet *sheet, guint line, GError **error)
{
  const TaField *tree = sheet->fields[TA_FIELD_TREE], *name = sheet->fields[TA_FIELD_GAME];
  const TaGame *game;

  if (tree != NULL)
    return build_tree (self, tree, sheet->is_format_1, error);
  if (name == NULL)
    return ta_fail_at_line (error, line,
                            _ ("This step has nothing to show: give it a Game or a Tree"));
  game = ta_games_find (name->value, error);
  return game != NULL ? build_for_game (self, sheet, game, line, error)
                      : ta_blame_line (error, name->line);
}

void
ta_exhibit_clear (TaExhibit *self)
{
  g_clear_pointer (&self->match, ta_match_free);
  g_clear_pointer (&self->tree, g_bytes_unref);
  g_clear_pointer (&self->doubt, g_free);
  g_clear_pointer (&self->experiment, ta_experiment_free);
  g_clear_object (&self->player);
}
