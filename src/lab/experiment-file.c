#include "lab/experiment-file.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/player-json.h"
#include "games/games.h"
#include "lab/player-file.h"
#include "util/error.h"
#include "util/format.h"
#include "util/json-writer.h"
#include "util/json.h"

#define FORMAT "thinkaloud-experiment"
#define VERSION 1
#define HIGHEST_SCORE 1e100 /* Above any game's, and its square is still a number. */
#define LONGEST_VERDICT 1000
#define MOST_NETWORKS (TA_MAX_ENTRIES + 1)

/* The numbers of a row. */
enum {
  INDEX,
  SCORE,
  MOVES,
  MILESTONE,
  RESULT,
  CAPPED,
  SECONDS,
  N_FIELDS
};

/* One text, since a tree of JSON nodes for every number would take a hundred times the memory. */
static char *
print_rows (const TaExperiment *self, guint place)
{
  GString *text = g_string_new (NULL);

  for (guint index = 0; index < self->rows[place]->len; index++) {
    const TaGameRow *row = ta_experiment_get_row (self, place, index);
    g_autofree char *score = row != NULL ? ta_format_exact (row->score) : NULL;
    char seconds[G_ASCII_DTOSTR_BUF_SIZE];

    if (row != NULL)
      g_string_append_printf (text, "%u %s %u %u %d %d %s;", index, score, row->moves,
                              row->milestone, row->result, row->capped != FALSE,
                              g_ascii_formatd (seconds, sizeof seconds, "%.3g", row->seconds));
  }
  return g_string_free (text, FALSE);
}

static char *
print_experiment (const TaExperiment *self, gboolean is_local)
{
  g_autoptr (JsonObject) root = ta_json_new_document (FORMAT, VERSION);
  TaPlayer *players[MOST_NETWORKS];
  JsonArray *list;

  json_object_set_string_member (root, "title", self->title);
  json_object_set_string_member (root, "game", self->game->id);
  json_object_set_member (root, "rules", ta_settings_to_json (self->rules, NULL));
  if (self->opponent != NULL)
    ta_player_write (self->opponent, ta_json_add_object (root, "opponent"), is_local);
  json_object_set_int_member (root, "seed", (gint64) self->seed);
  json_object_set_int_member (root, "games", self->games);
  json_object_set_int_member (root, "runs", self->runs);
  if (self->swept != NULL)
    json_object_set_string_member (root, "swept", self->swept->name);
  if (self->trust != TA_TRUST_PLAYED)
    json_object_set_boolean_member (root, self->trust == TA_TRUST_DIFFERS ? "differs" : "unchecked",
                                    TRUE);
  if (self->first_verdict != NULL) {
    json_object_set_string_member (root, "first_verdict", self->first_verdict);
    json_object_set_int_member (root, "first_leader", self->first_leader);
    list = ta_json_add_array (root, "follow_ups");
    for (guint i = 0; i < ta_experiment_count_follow_ups (self); i++)
      json_array_add_string_element (list, self->follow_ups[i]);
  }
  list = ta_json_add_array (root, "contestants");
  for (guint place = 0; place < self->n_entries; place++) {
    JsonObject *object = ta_json_append_object (list);

    players[place] = self->players[place];
    ta_player_write (players[place], object, is_local);
    ta_json_take_string (object, "rows", print_rows (self, place));
  }
  players[self->n_entries] = self->opponent;
  ta_write_networks (root, players, self->n_entries + 1, is_local);
  return ta_json_print (root);
}

char *
ta_experiment_to_text (const TaExperiment *self)
{
  return print_experiment (self, FALSE);
}

char *
ta_experiment_to_local_text (const TaExperiment *self)
{
  return print_experiment (self, TRUE);
}

static TaPlayer *
read_player (JsonObject *object, const TaGame *game, int seat, GError **error)
{
  g_autoptr (TaPlayer) player = object != NULL ? ta_player_read (object, game, error) : NULL;

  return player != NULL && ta_agent_check_seat (player->agent, game, seat, error)
             ? g_steal_pointer (&player)
             : NULL;
}

static gboolean
read_row (const char **at, const TaExperiment *self, TaGameRow *row)
{
  const double most[N_FIELDS] = {
    [INDEX] = MIN (ta_experiment_count_games (self), TA_MAX_EXPERIMENT_GAMES) - 1.0,
    [SCORE] = HIGHEST_SCORE,
    [MOVES] = G_MAXINT,
    [MILESTONE] = G_MAXINT8,
    [RESULT] = TA_RESULT_LOSS,
    [CAPPED] = 1,
    [SECONDS] = 1e9
  };
  double fields[N_FIELDS];

  for (int i = 0; i < N_FIELDS; i++) {
    char *end;

    fields[i] = g_ascii_strtod (*at, &end);
    if (end == *at || !(fields[i] >= 0 && fields[i] <= most[i]) ||
        (i != SCORE && i != SECONDS && fields[i] != floor (fields[i])))
      return FALSE;
    *at = end;
  }
  *row = (TaGameRow){ (guint) fields[INDEX],
                      self->seed + (guint) fields[INDEX],
                      fields[SCORE],
                      (guint) fields[MOVES],
                      (guint) fields[MILESTONE],
                      (TaResult) fields[RESULT],
                      fields[CAPPED] != 0,
                      (float) fields[SECONDS] };
  return *(*at)++ == ';' && row->moves > 0;
}

static gboolean
read_rows (JsonObject *object, TaExperiment *self, guint place, GError **error)
{
  const char *at = ta_json_get_string (object, "rows", error);

  while (at != NULL && *at != '\0') {
    TaGameRow row;

    if (!read_row (&at, self, &row))
      return ta_fail (error, _ ("The results of contestant %c are damaged at row %u"), 'A' + place,
                      self->finished[place] + 1);
    ta_experiment_put_row (self, place, row);
  }
  return at != NULL;
}

static gboolean
read_entries (JsonObject *root, TaExperiment *self, GError **error)
{
  JsonArray *list = ta_json_get_array (root, "contestants", error);
  const char *swept = ta_json_get_string (root, "swept", NULL);
  guint count = list != NULL ? json_array_get_length (list) : 0;

  if (count > TA_MAX_ENTRIES)
    return ta_fail (error, _ ("There are more than %d contestants"), TA_MAX_ENTRIES);
  for (guint place = 0; place < count; place++) {
    g_autoptr (TaPlayer) player =
        read_player (ta_json_get_element (list, place, error), self->game, 0, error);

    if (player == NULL)
      return FALSE;
    ta_experiment_set_entry (self, place, player);
    if (!player->has_own_name)
      ta_player_set_stock_name (self->players[place], player->name);
  }
  for (guint place = 0; place < count; place++) {
    if (swept != NULL &&
        (self->swept = ta_settings_find (self->players[place]->settings, swept)) == NULL)
      return ta_fail (error, _ ("Contestant %c lacks the setting that is swept"), 'A' + place);
    if (!read_rows (json_array_get_object_element (list, place), self, place, error))
      return FALSE;
  }
  return list != NULL;
}

static gboolean
read_terms (JsonObject *root, TaExperiment *self, GError **error)
{
  JsonObject *object = ta_json_get_object (root, "rules", error);
  g_autoptr (TaSettings) rules = ta_settings_ref (self->rules);
  g_autoptr (TaPlayer) opponent = NULL;

  if (object == NULL || !ta_settings_read_json (&rules, object, error) ||
      !ta_json_get_count (root, "seed", TA_MAX_FIRST_SEED, &self->seed, error) ||
      !ta_json_get_uint (root, "games", 0, TA_MAX_EXPERIMENT_GAMES, &self->games, error) ||
      !ta_json_get_uint (root, "runs", 0, TA_MAX_RUNS, &self->runs, error))
    return FALSE;
  if (self->games == 0 || self->runs == 0)
    return ta_fail (error, _ ("An experiment has at least one game and one run"));
  ta_experiment_set_rules (self, rules);
  if (self->opponent == NULL)
    return TRUE;
  opponent = read_player (ta_json_get_object (root, "opponent", error), self->game, 1, error);
  if (opponent != NULL)
    ta_experiment_set_opponent (self, opponent);
  return opponent != NULL;
}

static char *
copy_line (const char *text, glong longest)
{
  g_autofree char *clean = g_strdelimit (g_utf8_make_valid (text, -1), "\r\n\t", ' ');

  return g_utf8_substring (clean, 0, MIN (g_utf8_strlen (clean, -1), longest));
}

static gboolean
read_follow_ups (JsonObject *root, TaExperiment *self, GError **error)
{
  JsonArray *list = ta_json_get_array (root, "follow_ups", NULL);

  for (guint i = 0; list != NULL && i < json_array_get_length (list); i++) {
    JsonNode *node = json_array_get_element (list, i);

    if (i == TA_MAX_FOLLOW_UPS || json_node_get_value_type (node) != G_TYPE_STRING)
      return ta_fail (error, _ ("“follow_ups” must be a list of at most %d sentences"),
                      TA_MAX_FOLLOW_UPS);
    self->follow_ups[i] = copy_line (json_node_get_string (node), LONGEST_VERDICT);
  }
  return TRUE;
}

static gboolean
read_first_verdict (JsonObject *root, TaExperiment *self, GError **error)
{
  const char *text = ta_json_get_string (root, "first_verdict", NULL);

  if (text == NULL || self->n_entries == 0)
    return TRUE;
  if (!ta_json_get_uint (root, "first_leader", 0, self->n_entries - 1, &self->first_leader, error))
    return FALSE;
  self->first_verdict = copy_line (text, LONGEST_VERDICT);
  return read_follow_ups (root, self, error);
}

TaExperiment *
ta_experiment_from_bytes (GBytes *bytes, GError **error)
{
  g_autoptr (JsonObject) root = ta_json_parse_document (bytes, FORMAT, VERSION, error);
  const char *id = root != NULL ? ta_json_get_string (root, "game", error) : NULL;
  const TaGame *game = id != NULL ? ta_games_find (id, error) : NULL;
  const char *title = game != NULL ? ta_json_get_string (root, "title", error) : NULL;
  g_autoptr (TaExperiment) self = title != NULL ? ta_experiment_new (game) : NULL;

  if (self == NULL || !ta_read_networks (root, MOST_NETWORKS, error) ||
      !read_terms (root, self, error) || !read_entries (root, self, error) ||
      !read_first_verdict (root, self, error))
    return NULL;
  g_free (self->title);
  self->title = copy_line (title, TA_MAX_TITLE);
  self->trust = json_object_has_member (root, "differs")     ? TA_TRUST_DIFFERS
                : json_object_has_member (root, "unchecked") ? TA_TRUST_UNCHECKED
                                                             : TA_TRUST_PLAYED;
  return g_steal_pointer (&self);
}
