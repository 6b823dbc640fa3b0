#include "core/match-file.h"

#include <glib/gi18n.h>

#include "util/error.h"
#include "util/json-writer.h"
#include "util/json.h"

#define FORMAT "thinkaloud-match"
#define VERSION 1

/* The settings that each judge last had. A move stores only what has changed since. */
static GHashTable *
new_settings_table (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) ta_settings_unref);
}

static void
write_given_knowledge (JsonObject *object, const TaStep *step)
{
  JsonArray *list = NULL;

  for (guint i = 0; step->minds != NULL && i < step->minds->len; i++) {
    const TaMind *mind = &g_array_index (step->minds, TaMind, i);
    JsonObject *entry;

    if (!mind->given)
      continue;
    if (list == NULL)
      list = ta_json_add_array (object, "knowledge");
    entry = ta_json_append_object (list);
    json_object_set_string_member (entry, "agent", mind->agent->id);
    json_object_set_int_member (entry, "player", mind->player);
    json_object_set_object_member (entry, "knows",
                                   mind->agent->knowledge->to_json (mind->knowledge));
  }
}

static void
write_play (JsonObject *object, const TaGame *game, const TaPosition *before, const TaPlay *play,
            GHashTable *last_settings)
{
  TaSettings *last = g_hash_table_lookup (last_settings, play->judge);

  ta_json_take_string (object, "move", game->print_move (before, play->move));
  if (play->judge == NULL)
    return;
  json_object_set_string_member (object, play->agent != NULL ? "agent" : "advisor",
                                 play->judge->id);
  json_object_set_int_member (object, "depth", play->depth);
  ta_json_set_number (object, "value", play->value);
  if (last == NULL || !ta_settings_equal (last, play->settings)) {
    json_object_set_member (object, "settings", ta_settings_to_json (play->settings, last));
    g_hash_table_insert (last_settings, (gpointer) play->judge, ta_settings_ref (play->settings));
  }
  if (play->best_line.length > 0) {
    JsonArray *line = ta_json_add_array (object, "line");

    for (guint ply = 0; ply < play->best_line.length; ply++)
      json_array_add_int_element (line, play->best_line.branches[ply]);
  }
}

static void
write_credit (JsonObject *object, TaCredit credit)
{
  JsonObject *scores;

  json_object_set_boolean_member (object, "person_moved", credit.person_moved);
  json_object_set_boolean_member (object, "helped", credit.helped);
  json_object_set_boolean_member (object, "several_agents", credit.several_agents);
  if (credit.agent != NULL)
    json_object_set_string_member (object, "agent", credit.agent->id);
  scores = ta_json_add_object (object, "scores");
  for (TaHolder holder = 0; holder < TA_N_HOLDERS; holder++)
    if (ta_credit_name_holder (&credit, holder) != NULL)
      ta_json_set_number (scores, ta_credit_name_holder (&credit, holder), credit.best[holder]);
}

static char *
print_match (const TaMatch *match, gboolean is_local)
{
  const TaGame *game = ta_match_get_game (match);
  g_autoptr (JsonObject) root = ta_json_new_document (FORMAT, VERSION);
  g_autoptr (GHashTable) last_settings = new_settings_table ();
  GString *text = g_string_new (NULL);

  json_object_set_string_member (root, "game", game->id);
  json_object_set_member (root, "rules", ta_settings_to_json (ta_match_get_rules (match), NULL));
  json_object_set_int_member (root, "seed", (gint64) ta_match_get_seed (match));
  if (ta_match_has_own_start (match))
    ta_json_take_string (root, "start", game->print (&ta_match_get_step (match, 0)->position));
  write_given_knowledge (root, ta_match_get_step (match, 0));
  write_credit (ta_json_add_object (root, "credit"), ta_match_get_credit (match));
  json_object_set_int_member (root, "played", ta_match_get_cursor (match));

  ta_json_add_array (root, "moves");
  ta_json_append (text, root);

  /* The moves go into that last, empty list one at a time: a tree of them all can be 100 MB. */
  g_string_truncate (text, text->len - strlen ("]}"));
  for (guint at = 1; at <= ta_match_get_length (match); at++) {
    const TaStep *step = ta_match_get_step (match, at);
    g_autoptr (JsonObject) object = json_object_new ();

    write_play (object, game, &ta_match_get_step (match, at - 1)->position, &step->play,
                last_settings);
    if (is_local && json_object_has_member (object, "settings"))
      ta_settings_restore_paths (step->play.settings,
                                 json_object_get_object_member (object, "settings"));
    write_given_knowledge (object, step);
    g_string_append (text, at > 1 ? ",\n" : "");
    ta_json_append (text, object);
  }
  g_string_append (text, "]}\n");
  return g_string_free (text, FALSE);
}

char *
ta_match_to_text (const TaMatch *match)
{
  return print_match (match, FALSE);
}

char *
ta_match_to_local_text (const TaMatch *match)
{
  return print_match (match, TRUE);
}

static const TaAgent *
read_agent (const TaMatch *match, JsonObject *object, const char *name, GError **error)
{
  const char *id = ta_json_get_string (object, name, error);

  return id != NULL ? ta_game_find_agent (ta_match_get_game (match), id, error) : NULL;
}

static gboolean
read_position (const TaGame *game, const TaSettings *rules, JsonObject *object, const char *name,
               TaPosition *position, GError **error)
{
  const char *text = ta_json_get_string (object, name, error);

  return text != NULL && ta_game_parse (game, text, rules, position, error);
}

static gboolean
read_settings (TaSettings **settings, JsonObject *object, const char *name, GError **error)
{
  JsonObject *values = ta_json_get_object (object, name, error);

  return values != NULL && ta_settings_read_json (settings, values, error);
}

static gboolean
read_mind (TaMatch *match, JsonObject *entry, GError **error)
{
  const TaAgent *agent = read_agent (match, entry, "agent", error);
  guint64 last_player = (guint64) ta_match_get_game (match)->n_players - 1;
  g_autoptr (GBytes) knowledge = NULL;
  JsonObject *knows;
  guint64 player;

  if (agent == NULL || !ta_json_get_count (entry, "player", last_player, &player, error))
    return FALSE;
  if (!ta_agent_check_seat (agent, ta_match_get_game (match), (int) player, error))
    return FALSE;
  if (agent->knowledge == NULL)
    return ta_fail (error, _ ("The agent “%s” keeps no knowledge"), agent->id);
  knows = ta_json_get_object (entry, "knows", error);
  if (knows != NULL)
    knowledge = agent->knowledge->from_json (knows, &ta_match_now (match)->position, error);
  if (knowledge != NULL)
    ta_match_give_knowledge (match, agent, (int) player, knowledge);
  return knowledge != NULL;
}

static gboolean
read_given_knowledge (TaMatch *match, JsonObject *object, GError **error)
{
  JsonArray *list;

  if (!json_object_has_member (object, "knowledge"))
    return TRUE;
  list = ta_json_get_array (object, "knowledge", error);
  for (guint i = 0; list != NULL && i < json_array_get_length (list); i++) {
    JsonObject *entry = ta_json_get_element (list, i, error);

    if (entry == NULL || !read_mind (match, entry, error))
      return FALSE;
  }
  return list != NULL;
}

static gboolean
read_line (const TaMatch *match, JsonObject *object, TaLine *line, GError **error)
{
  JsonArray *list = ta_json_get_array (object, "line", NULL);
  TaPosition position = ta_match_now (match)->position;
  gboolean whole = list != NULL && json_array_get_length (list) <= TA_MAX_LINE;

  for (; whole && line->length < json_array_get_length (list); line->length++) {
    JsonNode *node = json_array_get_element (list, line->length);

    whole = json_node_get_value_type (node) == G_TYPE_INT64 &&
            (guint64) json_node_get_int (node) <= G_MAXUINT8;
    line->branches[line->length] = whole ? (guint8) json_node_get_int (node) : 0;
  }
  if (!whole || !ta_game_follow (ta_match_get_game (match), &position, line))
    return ta_fail (error, _ ("“line” cannot be played here"));
  return TRUE;
}

static gboolean
read_judgement (const TaMatch *match, JsonObject *object, const char *role, TaPlay *play,
                GHashTable *last_settings, GError **error)
{
  g_autoptr (TaSettings) settings = NULL;
  TaSettings *last;
  guint64 depth;

  play->judge = read_agent (match, object, role, error);
  if (play->judge == NULL || !ta_json_get_count (object, "depth", G_MAXINT, &depth, error) ||
      !ta_json_get_number (object, "value", &play->value, error))
    return FALSE;
  play->depth = (int) depth;

  last = g_hash_table_lookup (last_settings, play->judge);
  settings = last != NULL ? ta_settings_ref (last)
                          : ta_settings_new (play->judge->settings, TA_DEFAULTS_STORED);
  if (json_object_has_member (object, "settings") &&
      !read_settings (&settings, object, "settings", error))
    return FALSE;
  play->settings = settings;
  g_hash_table_insert (last_settings, (gpointer) play->judge, g_steal_pointer (&settings));

  return !json_object_has_member (object, "line") ||
         read_line (match, object, &play->best_line, error);
}

static gboolean
read_play (TaMatch *match, JsonObject *object, GHashTable *last_settings, GError **error)
{
  const char *move = ta_json_get_string (object, "move", error);
  gboolean by_agent = json_object_has_member (object, "agent");
  const char *role = by_agent ? "agent" : "advisor";
  TaPlay play = { 0 };

  if (move == NULL ||
      !ta_game_parse_move (ta_match_get_game (match), &ta_match_now (match)->position, move,
                           &play.move, error))
    return FALSE;
  if (json_object_has_member (object, role) &&
      !read_judgement (match, object, role, &play, last_settings, error))
    return FALSE;
  if (by_agent && !ta_agent_check_seat (play.judge, ta_match_get_game (match),
                                        ta_match_get_turn (match), error))
    return FALSE;
  play.agent = by_agent ? play.judge : NULL;
  ta_match_play (match, &play);
  return read_given_knowledge (match, object, error);
}

static gboolean
read_moves (TaMatch *match, JsonObject *root, GError **error)
{
  g_autoptr (GHashTable) last_settings = new_settings_table ();
  JsonArray *moves = ta_json_get_array (root, "moves", error);
  guint64 played;

  for (guint i = 0; moves != NULL && i < json_array_get_length (moves); i++) {
    JsonObject *object = ta_json_get_element (moves, i, error);

    if (object == NULL || !read_play (match, object, last_settings, error)) {
      g_prefix_error (error, _ ("Move %u: "), i + 1);
      return FALSE;
    }
  }
  if (moves == NULL ||
      !ta_json_get_count (root, "played", ta_match_get_length (match), &played, error))
    return FALSE;
  ta_match_seek (match, (guint) played);
  return TRUE;
}

static gboolean
read_credit (TaMatch *match, JsonObject *root, GError **error)
{
  JsonObject *object = ta_json_get_object (root, "credit", error);
  TaCredit credit = { 0 };
  JsonObject *scores;

  if (object == NULL ||
      !ta_json_get_boolean (object, "person_moved", &credit.person_moved, error) ||
      !ta_json_get_boolean (object, "helped", &credit.helped, error) ||
      !ta_json_get_boolean (object, "several_agents", &credit.several_agents, error))
    return FALSE;
  if (json_object_has_member (object, "agent")) {
    credit.agent = read_agent (match, object, "agent", error);
    if (credit.agent == NULL)
      return FALSE;
  }
  scores = ta_json_get_object (object, "scores", NULL);
  for (TaHolder holder = 0; scores != NULL && holder < TA_N_HOLDERS; holder++) {
    const char *name = ta_credit_name_holder (&credit, holder);

    if (name != NULL && !ta_json_get_number (scores, name, &credit.best[holder], error))
      return FALSE;
  }
  ta_match_restore_credit (match, credit);
  return TRUE;
}

static const TaGame *
read_game (JsonObject *root, const TaGame *const *games, GError **error)
{
  const char *id = ta_json_get_string (root, "game", error);
  g_autofree char *excerpt = NULL;

  if (id == NULL)
    return NULL;
  for (; *games != NULL; games++)
    if (g_str_equal ((*games)->id, id))
      return *games;
  excerpt = ta_excerpt (id);
  ta_fail (error, _ ("The file is of another game, “%s”"), excerpt);
  return NULL;
}

TaMatch *
ta_match_from_bytes (GBytes *bytes, const TaGame *const *games, GError **error)
{
  g_autoptr (JsonObject) root = ta_json_parse_document (bytes, FORMAT, VERSION, error);
  const TaGame *game = root != NULL ? read_game (root, games, error) : NULL;
  g_autoptr (TaSettings) rules = NULL;
  g_autoptr (TaMatch) match = NULL;
  gboolean own_start;
  TaPosition start;
  guint64 seed;

  if (game == NULL)
    return NULL;
  rules = ta_settings_new (game->rules, TA_DEFAULTS_REPEATABLE);
  own_start = json_object_has_member (root, "start");
  if (!read_settings (&rules, root, "rules", error) ||
      !ta_json_get_count (root, "seed", TA_MAX_SEED, &seed, error) ||
      (own_start && !read_position (game, rules, root, "start", &start, error)))
    return NULL;

  match = ta_match_new (game, rules, seed, own_start ? &start : NULL);
  if (!read_given_knowledge (match, root, error) || !read_moves (match, root, error) ||
      !read_credit (match, root, error))
    return NULL;
  return g_steal_pointer (&match);
}
