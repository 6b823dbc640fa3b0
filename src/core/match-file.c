#include "core/match-file.h"

#include <glib/gi18n.h>

#include "core/dormant.h"
#include "core/player-json.h"
#include "util/error.h"
#include "util/json-writer.h"
#include "util/long-json.h"

#define FORMAT "thinkaloud-match"
#define VERSION 2

/* Those who have moved or advised, each with the settings that it last had. A move stores only what
 * has changed since. */
typedef struct {
  GPtrArray *listed; /* Of TaPlayer: the file's `players`, who have a name or a source. */
  GPtrArray *agents; /* Of TaPlayer: the rest, whom a move names by their agent. */
} Cast;

static Cast
new_cast (void)
{
  return (Cast){ g_ptr_array_new_with_free_func (g_object_unref),
                 g_ptr_array_new_with_free_func (g_object_unref) };
}

static void
clear_cast (Cast *cast)
{
  g_ptr_array_unref (cast->listed);
  g_ptr_array_unref (cast->agents);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Cast, clear_cast)

static gboolean
is_listed (const TaPlay *play)
{
  return play->judge != NULL && (play->name != NULL || play->judge->source != NULL);
}

static gboolean
is_behind (gconstpointer listed, gconstpointer data)
{
  const TaPlayer *player = listed;
  const TaPlay *play = data;

  return ta_agent_equal (player->agent, play->judge) &&
         g_strcmp0 (player->has_own_name ? player->name : NULL, play->name) == 0;
}

static void
write_players (JsonObject *root, const TaMatch *match, Cast *cast, gboolean is_local)
{
  JsonArray *list = ta_json_add_array (root, "players");

  for (guint at = 1; at <= ta_match_get_length (match); at++) {
    TaPlay play = ta_match_get_play (match, at);
    TaPlayer *player;

    if (!is_listed (&play) ||
        g_ptr_array_find_with_equal_func (cast->listed, &play, is_behind, NULL))
      continue;
    player = ta_player_new_with (play.judge, play.settings);
    ta_player_set_name (player, play.name);
    ta_player_write (player, ta_json_append_object (list), is_local);
    g_ptr_array_add (cast->listed, player);
  }
}

static void
write_mover (JsonObject *object, const TaPlay *play, Cast *cast)
{
  TaPlayer *last = ta_player_find (cast->agents, play->judge->id);
  guint place;

  if (is_listed (play) &&
      g_ptr_array_find_with_equal_func (cast->listed, play, is_behind, &place)) {
    json_object_set_int_member (object, "player", place);
    last = g_ptr_array_index (cast->listed, place);
  }
  if (last == NULL || !ta_settings_agree (last->settings, play->settings))
    json_object_set_member (
        object, "settings",
        ta_settings_to_json (play->settings, last != NULL ? last->settings : NULL));
  if (last == NULL) {
    g_ptr_array_add (cast->agents, ta_player_new_with (play->judge, play->settings));
  } else {
    last->agent = play->judge; /* It may be another reading of the same script. */
    ta_player_set_settings (last, play->settings);
  }
}

static void
write_given_knowledge (JsonObject *object, const TaStep *step)
{
  JsonArray *list = NULL;

  for (guint i = 0; i < ta_step_count_minds (step); i++) {
    const TaMind *mind = ta_step_get_mind (step, i);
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
            Cast *cast)
{
  ta_json_take_string (object, "move", game->print_move (before, play->move));
  if (play->judge == NULL)
    return;
  json_object_set_string_member (object, play->agent != NULL ? "agent" : "advisor",
                                 play->judge->id);
  json_object_set_int_member (object, "depth", play->depth);
  ta_json_set_number (object, "value", play->value);
  write_mover (object, play, cast);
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

/* With a file, the text goes there move by move, and only the rest is returned. */
static char *
print_match (const TaMatch *match, gboolean is_local, FILE *file)
{
  const TaGame *game = ta_match_get_game (match);
  g_autoptr (JsonObject) root = ta_json_new_document (FORMAT, VERSION);
  g_auto (Cast) cast = new_cast ();
  GString *text = g_string_new (NULL);

  json_object_set_string_member (root, "game", game->id);
  json_object_set_member (root, "rules", ta_settings_to_json (ta_match_get_rules (match), NULL));
  json_object_set_int_member (root, "seed", (gint64) ta_match_get_seed (match));
  if (ta_match_has_own_start (match))
    ta_json_take_string (root, "start", game->print (&ta_match_get_step (match, 0)->position));
  write_given_knowledge (root, ta_match_get_step (match, 0));
  write_credit (ta_json_add_object (root, "credit"), ta_match_get_credit (match));
  json_object_set_int_member (root, "played", ta_match_get_cursor (match));

  write_players (root, match, &cast, is_local);
  ta_json_add_array (root, "moves");
  ta_json_append (text, root);

  /* The moves go into that last, empty list one at a time: a tree of them all can be 100 MB. */
  g_string_truncate (text, text->len - strlen ("]}"));
  for (guint at = 1; at <= ta_match_get_length (match); at++) {
    const TaStep *step = ta_match_get_step (match, at);
    g_autoptr (JsonObject) object = json_object_new ();

    write_play (object, game, &ta_match_get_step (match, at - 1)->position, &step->play, &cast);
    if (is_local && json_object_has_member (object, "settings"))
      ta_settings_restore_paths (step->play.settings,
                                 json_object_get_object_member (object, "settings"));
    write_given_knowledge (object, step);
    g_string_append (text, at > 1 ? ",\n" : "");
    ta_json_append (text, object);
    if (file != NULL && fputs (text->str, file) == EOF)
      break;
    if (file != NULL)
      g_string_truncate (text, 0);
  }
  g_string_append (text, "]}\n");
  return g_string_free (text, FALSE);
}

char *
ta_match_to_text (const TaMatch *match)
{
  return print_match (match, FALSE, NULL);
}

char *
ta_match_to_local_text (const TaMatch *match)
{
  return print_match (match, TRUE, NULL);
}

void
ta_match_write_local (const TaMatch *match, FILE *file)
{
  g_autofree char *rest = print_match (match, TRUE, file);

  (void) fputs (rest, file);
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

static TaPlayer *
read_mover (const TaMatch *match, JsonObject *object, const char *role, Cast *cast, GError **error)
{
  const TaAgent *agent;
  guint64 place;

  if (json_object_has_member (object, "player")) {
    if (!ta_json_get_count (object, "player", G_MAXINT, &place, error))
      return NULL;
    if (place < cast->listed->len)
      return g_ptr_array_index (cast->listed, place);
    ta_json_fail_member ("player", error);
    return NULL;
  }
  agent = read_agent (match, object, role, error);
  if (agent != NULL && ta_player_find (cast->agents, agent->id) == NULL)
    g_ptr_array_add (cast->agents, ta_player_new (agent, TA_DEFAULTS_STORED));
  return agent != NULL ? ta_player_find (cast->agents, agent->id) : NULL;
}

static gboolean
read_judgement (const TaMatch *match, JsonObject *object, const char *role, TaPlay *play,
                Cast *cast, GError **error)
{
  TaPlayer *player = read_mover (match, object, role, cast, error);
  guint64 depth;

  if (player == NULL || !ta_json_get_count (object, "depth", G_MAXINT, &depth, error) ||
      !ta_json_get_number (object, "value", &play->value, error) ||
      (json_object_has_member (object, "settings") &&
       !read_settings (&player->settings, object, "settings", error)))
    return FALSE;
  play->judge = player->agent;
  play->settings = player->settings;
  play->name = player->has_own_name ? player->name : NULL;
  play->depth = (int) depth;
  return !json_object_has_member (object, "line") ||
         read_line (match, object, &play->best_line, error);
}

static gboolean
read_play (TaMatch *match, JsonObject *object, Cast *cast, GError **error)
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
      !read_judgement (match, object, role, &play, cast, error))
    return FALSE;
  if (by_agent && !ta_agent_check_seat (play.judge, ta_match_get_game (match),
                                        ta_match_get_turn (match), error))
    return FALSE;
  play.agent = by_agent ? play.judge : NULL;
  ta_match_play (match, &play);
  return read_given_knowledge (match, object, error);
}

static gboolean
read_players (const TaGame *game, JsonObject *root, Cast *cast, GError **error)
{
  JsonArray *list;

  if (!json_object_has_member (root, "players"))
    return TRUE;
  list = ta_json_get_array (root, "players", error);
  for (guint i = 0; list != NULL && i < json_array_get_length (list); i++) {
    JsonObject *object = ta_json_get_element (list, i, error);
    TaPlayer *player = object != NULL ? ta_player_read (object, game, error) : NULL;

    if (player == NULL)
      return FALSE;
    g_ptr_array_add (cast->listed, player);
  }
  return list != NULL;
}

static gboolean
read_batch (TaMatch *match, JsonArray *moves, Cast *cast, GError **error)
{
  for (guint i = 0; i < json_array_get_length (moves); i++) {
    JsonObject *object = ta_json_get_element (moves, i, error);
    guint number = ta_match_get_length (match) + 1;

    if (object == NULL || !read_play (match, object, cast, error)) {
      g_prefix_error (error, _ ("Move %u: "), number);
      return FALSE;
    }
  }
  return TRUE;
}

static gboolean
read_moves (TaMatch *match, TaLongJson *document, GCancellable *cancellable, GError **error)
{
  JsonObject *root = ta_long_json_get_root (document);
  g_auto (Cast) cast = new_cast ();
  guint64 played;

  if (!read_players (ta_match_get_game (match), root, &cast, error))
    return FALSE;
  for (guint i = 0; i < ta_long_json_count_batches (document); i++) {
    JsonArray *moves = ta_long_json_read_batch (document, i, error);

    if (moves == NULL || !read_batch (match, moves, &cast, error) ||
        g_cancellable_set_error_if_cancelled (cancellable, error))
      return FALSE;
  }
  if (!ta_json_get_count (root, "played", ta_match_get_length (match), &played, error))
    return FALSE;
  ta_match_seek (match, (guint) played);
  return TRUE;
}

/* The script that moved first, unless its moves have been taken back. */
static const TaAgent *
find_credited_script (const TaMatch *match)
{
  static const TaAgent undone = { .id = TA_SCRIPT_ID, .title = N_ ("Script") };
  const TaAgent *first = ta_match_get_credit (match).agent;

  return first != NULL && first->source != NULL ? first : &undone;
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
    credit.agent = g_strcmp0 (ta_json_get_string (object, "agent", NULL), TA_SCRIPT_ID) == 0
                       ? find_credited_script (match)
                       : read_agent (match, object, "agent", error);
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

  if (id == NULL)
    return NULL;
  for (; *games != NULL; games++)
    if (g_str_equal ((*games)->id, id))
      return *games;
  return ta_fail_null (error, _ ("The file is of another game, “%s”"), ta_quote (id).text);
}

TaMatch *
ta_match_read (FILE *file, const TaGame *const *games, GCancellable *cancellable, GError **error)
{
  g_autoptr (TaLongJson) document = ta_long_json_new (file, "moves", FORMAT, VERSION, error);
  JsonObject *root = document != NULL ? ta_long_json_get_root (document) : NULL;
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
  if (!read_given_knowledge (match, root, error) ||
      !read_moves (match, document, cancellable, error) || !read_credit (match, root, error))
    return NULL;
  return g_steal_pointer (&match);
}

TaMatch *
ta_match_from_bytes (GBytes *bytes, const TaGame *const *games, GError **error)
{
  gsize size;
  gconstpointer data = g_bytes_get_data (bytes, &size);
  g_autoptr (FILE) file = fmemopen ((gpointer) (size > 0 ? data : ""), size, "r");

  return ta_match_read (file, games, NULL, error);
}

gboolean
ta_match_recognise (FILE *file)
{
  static const char beginning[] = "{\"format\":\"" FORMAT "\"";
  char found[sizeof beginning];

  return fgets (found, sizeof found, file) != NULL && g_str_equal (found, beginning);
}
