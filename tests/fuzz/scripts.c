/* What a script's process sends back. No Python runs: the input stands in for it. Its first byte
 * picks the game, the second the kind of message, and the rest is the payload. */
#include "scripts.h"

#include "core/match.h"
#include "core/player.h"
#include "games/games.h"
#include "scripts/choose.h"
#include "scripts/source.h"
#include "scripts/visits.h"
#include "search/tree-json.h"
#include "util/error.h"

#define QUESTION_SIZE 5 /* Its kind, and the number of a state. */

static GBytes *
drop (GBytes *bytes, gsize count)
{
  gsize size = g_bytes_get_size (bytes);

  return g_bytes_new_from_bytes (bytes, MIN (count, size), size - MIN (count, size));
}

static gboolean
read_outline (TaScript *script, GBytes *payload, GError **error)
{
  g_autoptr (TaPlayer) player = NULL;
  g_autoptr (JsonNode) saved = NULL;

  if (!ta_script_follow_outline (script, payload, error))
    return FALSE;
  player = ta_player_new (&script->agent, TA_DEFAULTS_REPEATABLE);
  saved = ta_settings_to_json (player->settings, NULL);
  g_assert_true (ta_settings_read_json (&player->settings, json_node_get_object (saved), NULL));
  return TRUE;
}

static void
check_text (const char *text)
{
  g_assert_true (g_utf8_validate (text, -1, NULL));
}

static void
use_explanation (const TaExplanation *explanation)
{
  const TaQuestion *question = &explanation->question;
  g_autoptr (TaTree) tree = ta_visits_build_tree (explanation, TA_MAX_PLIES, NULL);

  g_assert_true (ta_game_is_legal (question->game, &question->position, explanation->move));
  g_assert_true (g_utf8_validate (explanation->summary, -1, NULL));
  for (guint i = 0; i < explanation->n_candidates; i++) {
    double bar = ta_explanation_bar (explanation, &explanation->candidates[i]);

    g_assert_true (bar >= 0 && bar <= 1);
    g_free (ta_explanation_describe_gap (explanation, &explanation->candidates[i]));
  }
  json_object_unref (ta_explanation_to_json (explanation));
  if (tree != NULL)
    ta_tree_stream_json (tree, check_text);
}

/* The payload is the script's questions, a zero, and its answer. */
static gboolean
converse (const TaGame *game, TaScript *script, GBytes *payload, GError **error)
{
  g_autoptr (TaSettings) rules = ta_settings_new (game->rules, TA_DEFAULTS_REPEATABLE);
  g_autoptr (TaMatch) match = ta_match_new (game, rules, 1, NULL);
  g_autoptr (TaPlayer) player = ta_player_new (&script->agent, TA_DEFAULTS_REPEATABLE);
  g_auto (TaQuestion) question = ta_match_ask (match, player->agent, player->settings);
  g_autoptr (TaStates) states = ta_states_new (&script->game, &question.position);
  g_autoptr (TaExplanation) explanation = NULL;
  g_autoptr (GBytes) answer = NULL;
  gsize size, at = 0;
  const guint8 *bytes = g_bytes_get_data (payload, &size);

  for (; at + QUESTION_SIZE <= size && bytes[at] != 0; at += QUESTION_SIZE) {
    g_autoptr (GBytes) state = g_bytes_new (bytes + at + 1, QUESTION_SIZE - 1);
    g_autoptr (GByteArray) reply = g_byte_array_new ();
    TaMessageKind kind = bytes[at];

    if (!ta_states_answer (states, &kind, state, reply, error))
      return FALSE;
  }
  answer = drop (payload, at + 1);
  explanation = ta_choose_explain (&question, states, answer, error);
  if (explanation != NULL)
    use_explanation (explanation);
  return explanation != NULL;
}

gboolean
fuzz_script_message (GBytes *input, GError **error)
{
  gsize size;
  const char *bytes = g_bytes_get_data (input, &size);
  const TaGame *game = ta_games[size > 0 ? (guint8) bytes[0] % 4 : 0];
  g_autoptr (TaScript) script = ta_script_new (game, "");
  g_autoptr (GBytes) payload = drop (input, 2);
  g_autofree char *text = g_strndup (size > 2 ? bytes + 2 : "", g_bytes_get_size (payload));
  double values[2];

  switch (size > 1 ? bytes[1] : 0) {
  case TA_MESSAGE_LOAD:
    return read_outline (script, payload, error);
  case TA_MESSAGE_MEASURE:
    return ta_message_read_values (payload, values, G_N_ELEMENTS (values), error);
  case TA_MESSAGE_CHOOSE:
    ta_choose_set_up (script);
    return converse (game, script, payload, error);
  case TA_MESSAGE_FAILURE:
    return ta_message_read_failure (payload, error);
  default:
    return ta_message_read_last_words (text, 5, error);
  }
}

/* Looks at the first move and at the first branch after it, and rates that move. */
static GBytes *
make_conversation (guint8 game, const char *move)
{
  static const guint32 root = 0, first = TA_MAX_BRANCHES;
  static const guint32 counts[] = { 3, 1, 1, 2, 1 }, states[] = { 256, 512, 512 };
  static const double value = 1.5;
  GString *seed = g_string_new (NULL);

  g_string_append_printf (seed, "%dCB", game);
  g_string_append_len (seed, (const char *) &root, sizeof root);
  for (const char *kind = "BP"; *kind != '\0'; kind++)
    g_string_append_len (g_string_append_c (seed, *kind), (const char *) &first, sizeof first);
  g_string_append_len (g_string_append_c (seed, '\0'), (const char *) counts, sizeof counts);
  g_string_append_len (seed, (const char *) &value, sizeof value);
  g_string_append_len (seed, (const char *) states, sizeof states);
  g_string_append_len (seed, (const char *) &value, sizeof value);
  g_string_append_len (seed, "Because.", sizeof "Because.");
  g_string_append_len (seed, move, (gssize) strlen (move) + 1);
  return g_string_free_to_bytes (seed);
}

void
add_script_message_seeds (GPtrArray *seeds)
{
  static const char *const texts[] = {
    "0L0||empty|3.0|board|4|Rewards empty cells.|jumps|-0.5|line|9||",
    "3L0|4|freedom|1e3|board|4||",
    "1L1|2|",
    "0M0123456701234567",
    "0F3|exception|NameError|name 'x' is not defined|",
    "0F3|number|empty|nan|",
    "0WStack (most recent call first):\n  File \"<script>\", line 5 in choose\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_ptr_array_add (
        seeds, g_bytes_new_take (g_strdelimit (g_strdup (texts[i]), "|", '\0'), strlen (texts[i])));
  g_ptr_array_add (seeds, make_conversation (0, "down"));
  g_ptr_array_add (seeds, make_conversation (1, "1"));
  g_ptr_array_add (seeds, make_conversation (2, "a1"));
}

gboolean
fuzz_script_name (GBytes *input, GError **error)
{
  gsize size;
  const char *bytes = g_bytes_get_data (input, &size);
  g_autofree char *source = g_strndup (size > 0 ? bytes : "", size);
  g_autofree char *name = ta_script_read_name (source);

  g_assert_true (name == NULL || g_utf8_validate (name, -1, NULL));
  return name != NULL || ta_fail (error, "No name");
}
