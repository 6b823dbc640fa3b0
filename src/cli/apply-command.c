#include <glib/gi18n.h>

#include "cli/command.h"
#include "cli/streams.h"
#include "util/format.h"
#include "util/json.h"

static char *typed_position;
static char *typed_move;

static const GOptionEntry options[] = {
  { "position", 0, 0, G_OPTION_ARG_FILENAME, &typed_position, N_ ("The position, or - to read it"),
    "P" },
  { "move", 0, 0, G_OPTION_ARG_FILENAME, &typed_move, N_ ("The move; without one, P is described"),
    "M" },
  { 0 },
};

static GStrv
list_moves (const TaGame *game, const TaPosition *position)
{
  TaBranch moves[TA_MAX_BRANCHES];
  guint count = game->moves (position, moves);
  GStrv names = g_new0 (char *, count + 1);

  for (guint i = 0; i < count; i++)
    names[i] = game->print_move (position, moves[i].move);
  return names;
}

/* NULL unless a game for two is over. */
static const char *
name_winner (const TaGame *game, const TaPosition *position)
{
  TaResult result;

  if (ta_game_count_players (game, position) == 1 || !ta_game_is_over (game, position))
    return NULL;
  result = game->result (position, 0);
  return result == TA_RESULT_DRAW ? "draw" : game->seats[result == TA_RESULT_LOSS].name;
}

static gboolean
shows_score (const TaGame *game, const TaPosition *position)
{
  return game->score != NULL && ta_game_count_players (game, position) == 1;
}

static void
print_json (const TaGame *game, const TaPosition *position, double gained)
{
  g_autoptr (JsonObject) root = json_object_new ();
  g_auto (GStrv) moves = list_moves (game, position);
  JsonArray *list;

  ta_json_take_string (root, "position", game->print (position));
  ta_json_set_number (root, "gained", gained);
  json_object_set_boolean_member (root, "over", ta_game_is_over (game, position));
  if (name_winner (game, position) != NULL)
    json_object_set_string_member (root, "winner", name_winner (game, position));
  if (shows_score (game, position))
    ta_json_set_number (root, "score", game->score (position, 0));
  if (game->milestones != NULL)
    json_object_set_boolean_member (root, "goal", ta_game_has_reached_goal (game, position));
  list = ta_json_add_array (root, "moves");
  for (char **move = moves; *move != NULL; move++)
    json_array_add_string_element (list, *move);
  ta_print_json (root);
}

static void
print_text (const TaGame *game, const TaPosition *position, double gained)
{
  g_autofree char *sketch = game->sketch (position);
  g_autofree char *notation = game->print (position);
  g_autofree char *points = ta_format_number (gained);
  g_auto (GStrv) moves = list_moves (game, position);
  g_autofree char *list = g_strjoinv (", ", moves);

  printf ("%s\n", sketch);
  printf (_ ("Position: %s\n"), notation);
  if (typed_move != NULL && !game->scoreless)
    printf (_ ("Points gained: %s\n"), points);
  if (shows_score (game, position)) {
    g_autofree char *score = ta_format_number (game->score (position, 0));

    printf (_ ("Score: %s\n"), score);
  }
  if (ta_game_has_reached_goal (game, position))
    printf (_ ("The goal is reached.\n"));
  if (name_winner (game, position) != NULL)
    printf (_ ("The game is over. Winner: %s\n"), name_winner (game, position));
  else if (ta_game_is_over (game, position))
    printf (_ ("The game is over.\n"));
  else
    printf (_ ("Legal moves: %s\n"), list);
}

static gboolean
run (const TaInvocation *invocation, GError **error)
{
  g_auto (TaSetup) setup = { 0 };
  TaPosition position;
  double gained = 0;
  TaMove move;

  if (!ta_setup_game (&setup, invocation, error) ||
      !ta_setup_assign (&setup, invocation->assignments, error) ||
      !ta_setup_position (&setup, typed_position, &position, error))
    return FALSE;
  if (typed_move != NULL) {
    if (!ta_game_parse_move (setup.game, &position, typed_move, &move, error))
      return FALSE;
    gained = setup.game->apply (&position, move);
  }
  (invocation->json ? print_json : print_text) (setup.game, &position, gained);
  return TRUE;
}

const TaCommand ta_apply_command = {
  .name = "apply",
  .parameters = "GAME --position P [--move M]",
  .summary = N_ ("Play one move, adding nothing by chance, and describe the result"),
  .example = "thinkaloud-cli apply 2048 --position 2,2,0,0/0,4,0,0/0,0,0,0/0,0,0,8 --move left",
  .min_arguments = 1,
  .max_arguments = 1,
  .takes_settings = TRUE,
  .options = options,
  .run = run,
};
