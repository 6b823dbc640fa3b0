/* Scripts in the engine. test_cli_scripts.py has the sandbox, the limits and the reference. */
#include "core/reasons.h"
#include "games/alcatraz/game.h"
#include "games/games.h"
#include "games/matrix/game.h"
#include "games/memory/game.h"
#include "scripts/resources.h"
#include "scripts/script.h"
#include "scripts/visits.h"
#include "search/tree.h"
#include "support.h"

static TaPlayer *
load (const TaGame *game, const char *source, const char *assignments)
{
  g_autoptr (GError) error = NULL;
  TaPlayer *player = ta_script_load (game, source, NULL, &error);

  g_assert_no_error (error);
  if (*assignments != '\0')
    ta_settings_assign (&player->settings, assignments);
  return player;
}

static TaPlayer *
load_example (const TaGame *game, const char *name, const char *assignments)
{
  g_auto (GStrv) examples = ta_script_list_examples (game);

  for (char **source = examples; *source != NULL; source++) {
    g_autofree char *own_name = ta_script_read_name (*source);

    if (g_str_equal (own_name, name))
      return load (game, *source, assignments);
  }
  g_assert_not_reached ();
}

static TaExplanation *
decide (const TaGame *game, const TaPlayer *player, TaPosition position)
{
  TaQuestion question = { game, player->agent,
                          ta_game_view (game, &position, game->turn (&position)),
                          player->settings };
  g_autoptr (GError) error = NULL;
  TaExplanation *explanation = ta_decide (&question, plain_thinking (), &error);

  g_assert_no_error (error);
  return explanation;
}

static void
assert_shares_add_up (const TaExplanation *explanation)
{
  for (guint i = 0; i < explanation->n_candidates; i++) {
    double sum = 0;

    for (guint term = 0; term < explanation->n_terms; term++)
      sum += explanation->candidates[i].shares[term].contribution;
    g_assert_cmpfloat_with_epsilon (sum, explanation->candidates[i].value, 1e-9 + 1e-9 * ABS (sum));
  }
}

static gboolean
sees_an_end (const TaExplanation *explanation, guint n_own_terms)
{
  for (guint i = 0; i < explanation->n_candidates; i++)
    for (guint term = n_own_terms; term < explanation->n_terms; term++)
      if (explanation->candidates[i].shares[term].raw > 0)
        return TRUE;
  return FALSE;
}

/* The built-in evaluations round their powers to 36 bits. */
static void
assert_same_ranking (const TaExplanation *script, const TaExplanation *built_in)
{
  g_assert_cmpuint (script->move, ==, built_in->move);
  g_assert_cmpuint (script->n_candidates, ==, built_in->n_candidates);
  for (guint i = 0; i < script->n_candidates; i++) {
    const TaCandidate *own = &script->candidates[i];
    double expected = ta_explanation_find (built_in, own->move)->value;

    g_assert_cmpfloat_with_epsilon (own->value, expected, 1e-5 + 1e-10 * ABS (expected));
  }
}

static void
test_rewritten_evaluations (void)
{
  static const char *const twins[][2] = { { "My Snake", "depth=2 evaluation=snake" },
                                          { "My Lines", "depth=2 evaluation=lines" } };
  static const char *const rules[] = { "rows=4", "evil=true", "rows=4", "rows=3 columns=5" };

  for (guint twin = 0; twin < G_N_ELEMENTS (twins); twin++) {
    g_autoptr (TaPlayer) player = load_example (&ta_2048_game, twins[twin][0], "depth=2");
    guint compared = 0;

    for (guint i = 0; i < 16; i++) {
      TaPosition position = random_position (rules[i % G_N_ELEMENTS (rules)], 30, 4);
      g_autoptr (TaExplanation) own = decide (&ta_2048_game, player, position);
      g_autoptr (TaExplanation) built_in = explain ("expectimax", twins[twin][1], position);

      assert_shares_add_up (own);
      if (sees_an_end (built_in, built_in->n_terms - 1))
        continue;
      assert_same_ranking (own, built_in);
      g_assert_cmpuint (own->counts.nodes, ==, built_in->counts.nodes);
      compared++;
    }
    g_assert_cmpuint (compared, >, 8);
  }
}

/* Plays at random, and compares the two at every move. */
static void
compare_over_a_game (const TaGame *game, const char *example, const char *agent,
                     const char *assignments, guint n_terms)
{
  g_autoptr (TaPlayer) player = load_example (game, example, "");
  g_autoptr (TaMatch) match = start_match (game, "", 3, NULL);

  for (; !ta_match_is_over (match); play_at_random (match)) {
    g_autoptr (TaExplanation) own = decide (game, player, ta_match_now (match)->position);
    g_autoptr (TaExplanation) built_in = ask (match, agent, assignments);

    assert_shares_add_up (own);
    g_assert_cmpuint (own->move, ==, built_in->move);
    if (n_terms > 0 && !sees_an_end (built_in, n_terms))
      assert_same_ranking (own, built_in);
  }
}

static void
test_other_games (void)
{
  compare_over_a_game (&ta_alcatraz_game, "To the Gate", "alphabeta", "depth=3", 3);
  compare_over_a_game (&ta_matrix_game, "Points Now", "greedy", "potential=0 opening=false", 0);
}

static double
find_worst_leaf (const TaTreeNode *node, TaResult result, double sign)
{
  double worst =
      node->kind == TA_NODE_LEAF && node->result == result ? sign * node->value : INFINITY;

  for (guint i = 0; i < ta_tree_node_count (node); i++)
    worst = MIN (worst, find_worst_leaf (ta_tree_node_child (node, i), result, sign));
  return worst;
}

static void
test_dying_is_never_attractive (void)
{
  static const char *const sources[] = {
    "from thinkaloud import term\n@term(weight=-1e6)\ndef f(b): return 1e30 * sum(map(sum, b))**3",
    "from thinkaloud import term\n@term(weight=-7, each='line')\ndef f(l): return 2**l[0] + 9",
    "from thinkaloud import term\n@term\ndef f(b): return 0",
  };
  TaPosition position = make_position ("2,4,8,16/16,8,4,2/32,16,8,4/8,32,16,0", "");

  for (guint i = 0; i < G_N_ELEMENTS (sources); i++) {
    g_autoptr (TaPlayer) player = load (&ta_2048_game, sources[i], "depth=3");
    g_autoptr (TaExplanation) explanation = decide (&ta_2048_game, player, position);
    g_autoptr (TaTree) tree =
        ta_tree_new (&explanation->question, 3, TA_MAX_PLIES, 0, plain_thinking (), NULL);
    double best_loss = -find_worst_leaf (tree->root, TA_RESULT_LOSS, -1);
    const TaTreeNode *node = ta_tree_node_child (ta_tree_node_child (tree->root, 0), 0);
    g_autoptr (TaTreeNode) again = ta_tree_search_again (&tree->question, node, plain_thinking ());

    g_assert_true (isfinite (best_loss));
    g_assert_cmpfloat (best_loss, <, find_worst_leaf (tree->root, TA_RESULT_DRAW, 1));
    assert_shares_add_up (explanation);
    assert_close (tree->root->value, explanation->candidates[0].value);
    assert_close (again->value, node->value);
  }
}

static guint
count_nodes (const TaTreeNode *node, gboolean pruned)
{
  guint count = node->parent != NULL && node->pruned == pruned;

  for (guint i = 0; i < ta_tree_node_count (node); i++)
    count += count_nodes (ta_tree_node_child (node, i), pruned);
  return count;
}

/* Counts by the rules alone. */
static guint
count_positions (const TaGame *game, const TaPosition *position, int plies)
{
  TaBranch moves[TA_MAX_BRANCHES];
  guint n_moves = plies > 0 ? game->moves (position, moves) : 0, count = n_moves;

  for (guint i = 0; i < n_moves; i++) {
    TaPosition next = *position;

    game->apply (&next, moves[i].move);
    count += count_positions (game, &next, plies - 1);
  }
  return count;
}

static void
test_pruning_shows_in_the_tree (void)
{
  const TaGame *game = &ta_alcatraz_game;
  g_autoptr (TaMatch) match = start_match (game, "", 1, "0,1,7;10;guards");
  TaPosition position = ta_match_now (match)->position;
  g_autoptr (TaPlayer) minimax = load_example (game, "My Minimax", "");
  g_autoptr (TaPlayer) alphabeta = load_example (game, "My Alpha-Beta", "");
  g_autoptr (TaExplanation) full = decide (game, minimax, position);
  g_autoptr (TaExplanation) cut = decide (game, alphabeta, position);
  g_autoptr (TaTree) tree = ta_visits_build_tree (cut, TA_MAX_PLIES, NULL);
  const TaTreeNode *reply = ta_tree_node_child (tree->root, 0);

  g_assert_cmpuint (full->counts.nodes, ==, count_positions (game, &position, 4));
  g_assert_cmpuint (full->counts.pruned, ==, 0);
  assert_same_ranking (cut, full);
  g_assert_cmpuint (cut->counts.nodes, <, full->counts.nodes);
  g_assert_cmpuint (count_nodes (tree->root, FALSE), ==, cut->counts.nodes);
  g_assert_cmpuint (count_nodes (tree->root, TRUE), ==, cut->counts.pruned);
  g_assert_cmpuint (cut->counts.pruned, >, 0);
  /* The values below the top are those that the script's own function returned. */
  g_assert_cmpint (reply->kind, ==, TA_NODE_MIN);
  g_assert_nonnull (ta_tree_node_best (ta_tree_node_best (reply)));
}

static void
test_nothing_hidden_is_sent (void)
{
  /* It lists all that it can reach in two steps. */
  static const char source[] =
      "def look(s, n):\n"
      "    more = [t for _, t in s.outcomes()] if s.turn == 'chance' else map(s.after, s.moves)\n"
      "    return (s.position, repr(s.board), *[look(t, n - 1) for t in more if n])\n"
      "def choose(state):\n"
      "    print(hash(look(state, 1)), hash(look(state.after(state.moves[0]), 1)))\n"
      "    return state.moves[0]\n";
  static const char *const twins[][3] = {
    { "memory", "A,?,?,?,?,?;0-0", "A,?,?,?,?,?;0-0" },
    { "matrix", ".,.,.,.,.,.,.,.,./.,.,.,.,.,.,.,.,./.,.,.,.,.,.,.,.,.;7-8-9;7-7-7",
      ".,.,.,.,.,.,.,.,./.,.,.,.,.,.,.,.,./.,.,.,.,.,.,.,.,.;7-8-9;9-9-9" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (twins); i++) {
    const TaGame *game = ta_games_find (twins[i][0], NULL);
    g_autoptr (TaPlayer) player = load (game, source, "");
    g_autoptr (TaMatch) one = start_match (game, "", 1, twins[i][1]);
    g_autoptr (TaMatch) other = start_match (game, "", 2, twins[i][2]);
    g_autoptr (TaExplanation) first = decide (game, player, ta_match_now (one)->position);
    g_autoptr (TaExplanation) second = decide (game, player, ta_match_now (other)->position);

    g_assert_cmpint (memcmp (ta_match_now (one)->position.bytes,
                             ta_match_now (other)->position.bytes, sizeof (TaPosition)),
                     !=, 0);
    g_assert_cmpstr (first->summary, ==, second->summary);
  }
}

static void
test_odds_of_hidden_cards (void)
{
  g_autoptr (TaPlayer) player = load_example (&ta_memory_game, "Play the Odds", "");
  g_autoptr (TaMatch) match = start_match (&ta_memory_game, "", 1, "A,B,?,?,?,?,?,?,?,?;0-0");
  g_autoptr (TaExplanation) explanation =
      decide (&ta_memory_game, player, ta_match_now (match)->position);

  /* Of 8 unseen cards, 2 have a known mate. After any other, 1 of the remaining 7 matches. */
  g_assert_cmpuint (explanation->move, ==, 2);
  assert_close (explanation->candidates[0].value, 2.0 / 8 + 6.0 / 8 / 7);
  assert_close (explanation->candidates[1].value, 1.0 / 8);
}

static void
cancel (const TaExplanation *draft, gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
}

static void
test_cancelling_spoils_nothing (void)
{
  g_autoptr (TaPlayer) player = load_example (&ta_2048_game, "Room to Breathe", "depth=2");
  g_autoptr (TaPlayer) endless = load (&ta_2048_game, "def choose(s):\n  while True: pass", "");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (TaExplanation) own = NULL;
  TaPosition position = make_position ("2,2,0,0/0,4,0,0/0,0,0,0/0,0,0,8", "");
  TaQuestion question = { &ta_2048_game, player->agent, position, player->settings };
  TaThinking thinking = { plain_thinking ()->workspace, cancellable, .publish = cancel,
                          .publish_data = cancellable };
  g_autoptr (TaExplanation) built_in = explain (
      "expectimax",
      "depth=2 snake-empty=3 snake-smoothness=0 snake-monotonicity=0 snake-corner=0 snake-order=0",
      position);

  g_assert_null (ta_decide (&question, &thinking, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_clear_error (&error);
  own = decide (&ta_2048_game, player, position);
  assert_same_ranking (own, built_in);

  question = (TaQuestion){ &ta_2048_game, endless->agent, position, endless->settings };
  g_assert_null (ta_decide (&question, &thinking, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_errors_know_their_line (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GError) copy = NULL;

  g_assert_null (ta_script_load (&ta_2048_game, "x = 1\ny = z\n", NULL, &error));
  copy = g_error_copy (error);
  g_assert_cmpint (ta_script_error_get_line (copy), ==, 2);
  g_assert_cmpstr (ta_script_error_get_cause (copy), ==, "NameError: name 'z' is not defined");
}

static void
test_names (void)
{
  static const char *const cases[][2] = {
    { "\"\"\"One\"\"\"\n", "One" },
    { "#!/usr/bin/python3\n\n# Mine\n'''\n  Zoë's Two \nMore\n'''", "Zoë's Two" },
    { "r'Three' # 'Four'", "Three" },
    { "\"\"\"\"\"\"\nx = 1", NULL },
    { "import math\n\"\"\"Late\"\"\"", NULL },
    { "", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *name = ta_script_read_name (cases[i][0]);

    g_assert_cmpstr (name, ==, cases[i][1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ta_script_allow_unsandboxed (); /* These scripts are ours, and must run on any computer. */
  g_test_add_func ("/scripts/rewritten-evaluations-give-the-built-in-values",
                   test_rewritten_evaluations);
  g_test_add_func ("/scripts/heuristics-play-like-the-built-in-agents", test_other_games);
  g_test_add_func ("/scripts/dying-is-never-attractive", test_dying_is_never_attractive);
  g_test_add_func ("/scripts/pruning-shows-in-the-tree", test_pruning_shows_in_the_tree);
  g_test_add_func ("/scripts/nothing-hidden-is-sent", test_nothing_hidden_is_sent);
  g_test_add_func ("/scripts/hidden-cards-have-their-odds", test_odds_of_hidden_cards);
  g_test_add_func ("/scripts/cancelling-spoils-nothing", test_cancelling_spoils_nothing);
  g_test_add_func ("/scripts/errors-know-their-line", test_errors_know_their_line);
  g_test_add_func ("/scripts/docstring-names-the-player", test_names);
  return g_test_run ();
}
