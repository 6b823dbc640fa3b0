#include "games/2048/game.h"
#include "games/2048/playout.h"
#include "games/alcatraz/game.h"
#include "games/alcatraz/prison.h"
#include "games/matrix/game.h"
#include "search/mcts-agent.h"
#include "search/mcts-narration.h"
#include "search/mcts-tree.h"
#include "search/mcts-words.h"
#include "support.h"

#define FOOLING "3,7,8;6;guards"

static const struct {
  const TaGame *game;
  const char *position;
} starts[] = {
  { &ta_alcatraz_game, "4,2,8;6;guards" },
  { &ta_alcatraz_game, "4,2,8;6;prisoner" },
  { &ta_2048_game, "256,128,32,8/4,16,64,2/2,8,2,0/0,2,0,0" },
  { &ta_2048_game, "2,4/8,0" },
  { &ta_matrix_game, "7-7-7,8-8-8,.,9-9-9,7-8-9,.,9-8-7,7-7-8,8-8-9/"
                     "7-7-7,8-8-8,.,9-9-9,7-8-9,8-8-7,9-8-7,7-7-8,8-8-9/"
                     "7-7-7,8-8-8,.,9-9-9,7-8-9,7-9-9,9-8-7,7-7-8,8-8-9;9-9-8" },
};

static TaExplanation *
decide_at (const TaGame *game, const char *position, const char *assignments)
{
  g_autoptr (TaMatch) match = start_match (game, "", 1, position);

  return ask (match, "mcts", assignments);
}

static void
assert_same_search (const TaMcts *a, const TaMcts *b)
{
  g_assert_cmpuint (a->iterations, ==, b->iterations);
  g_assert_cmpfloat (a->squares, ==, b->squares);
  g_assert_cmpmem (a->nodes, a->n_nodes * sizeof *a->nodes, b->nodes,
                   b->n_nodes * sizeof *b->nodes);
}

static void
check_sums (const TaTreeNode *node)
{
  guint visits = node->visits.playouts;
  double total = node->visits.total;

  for (guint i = 0; i < ta_tree_node_count (node); i++) {
    const TaTreeNode *child = ta_tree_node_child (node, i);

    visits += child->visits.count;
    total += child->value * child->visits.count;
    check_sums (child);
  }
  g_assert_cmpuint (node->visits.count, ==, visits);
  assert_close (node->value, total / visits);
  if (node->kind != TA_NODE_LEAF)
    g_assert_cmpuint (node->visits.playouts, ==, node->parent != NULL);
}

static void
test_visits_and_means_follow_from_children_and_own_playouts (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (starts); i++) {
    g_autoptr (TaExplanation) decision =
        decide_at (starts[i].game, starts[i].position, "iterations=400");
    g_autoptr (TaTree) tree =
        ta_mcts_tree_new (&decision->question, ta_mcts_of (decision), TA_MAX_PLIES, NULL);

    g_assert_cmpuint (tree->root->visits.count, ==, 400);
    check_sums (tree->root);
    g_assert_cmpuint (ta_tree_node_best (tree->root)->branch.move, ==, decision->move);
    g_assert_cmpfloat (ta_tree_node_best (tree->root)->value, ==, decision->candidates[0].value);
  }
}

/* UCB1, worked out here from the counts alone. */
static void
check_selection (const TaMctsSteps *steps)
{
  const TaMcts *search = steps->now;
  TaPosition position = ta_mcts_find_position (search, steps->node);
  int turn = search->game->turn (&position);
  double taken = 0, highest = 0;

  TA_MCTS_FOR_CHILDREN (child, search, steps->node) {
    const TaMctsNode *node = &search->nodes[child];
    double mean =
        (turn == search->player ? node->total : node->visits - node->total) / node->visits;
    double sum = mean + 1.4 * ta_mcts_spread (search) *
                            sqrt (log (search->nodes[steps->node].visits) / node->visits);

    highest = MAX (highest, sum);
    taken = child == steps->next ? sum : taken;
  }
  if (turn != TA_CHANCE && steps->next != 0)
    g_assert_cmpfloat_with_epsilon (taken, highest, 1e-6 * (1 + highest));
}

/* The playout on show, by the game's own rules. */
static void
check_playout (const TaMctsSteps *steps)
{
  const TaGame *game = steps->now->game;
  TaPosition position = steps->walk.position;
  double points = steps->walk.points;

  for (guint i = 0; i < steps->moves->len; i++) {
    TaMove move = g_array_index (steps->moves, TaMove, i);

    g_assert_true (game->turn (&position) == TA_CHANCE || ta_game_is_legal (game, &position, move));
    points += game->apply (&position, move);
  }
  g_assert_true (ta_game_is_over (game, &position));
  g_assert_cmpfloat (steps->result, ==,
                     game->scoreless ? game->result (&position, steps->now->player) == TA_RESULT_WIN
                                     : points);
}

static void
test_stepping_gives_the_very_tree_that_decided (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (starts); i++) {
    g_autoptr (TaExplanation) decision =
        decide_at (starts[i].game, starts[i].position, "iterations=120");
    g_autoptr (TaExplanation) shorter =
        decide_at (starts[i].game, starts[i].position, "iterations=37");
    g_autoptr (TaMctsSteps) steps = ta_mcts_steps_new (ta_mcts_of (decision));
    g_autoptr (TaTree) tree = ta_mcts_tree_new (&decision->question, steps->now, 2, NULL);
    g_autoptr (GPtrArray) told = g_ptr_array_new_with_free_func (g_free);

    do {
      ta_mcts_steps_forward (steps);
      ta_mcts_tree_update (tree);
      g_assert_cmpuint (ta_mcts_tree_find (tree, steps->node)->visits.count, ==,
                        steps->now->nodes[steps->node].visits);
      g_ptr_array_add (told, ta_mcts_steps_narrate (steps));
      if (steps->phase == TA_PHASE_SELECT)
        check_selection (steps);
      if (steps->phase == TA_PHASE_PLAY_OUT)
        check_playout (steps);
    } while (steps->now->iterations < 120);
    assert_same_search (steps->now, ta_mcts_of (decision));
    for (guint back = 2; back < 40; back++) {
      g_autofree char *again = NULL;

      ta_mcts_steps_back (steps);
      again = ta_mcts_steps_narrate (steps);
      g_assert_cmpstr (again, ==, g_ptr_array_index (told, told->len - back));
    }
    ta_mcts_steps_go_to (steps, 37);
    assert_same_search (steps->now, ta_mcts_of (shorter));
  }
}

/* Legal tiles and moves, the points of the plain rules, and tiles with the right odds. */
static void
test_fast_playouts_keep_the_rules_of_2048 (void)
{
  guint tiles = 0, large = 0;

  for (guint64 trial = 0; trial < 300; trial++) {
    TaPosition position = random_position (trial % 2 ? "base-chance=70" : "base=3 base-chance=70",
                                           40, trial % 3 ? 6 : 15);
    g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (TaMove));
    TaRng luck = ta_rng_for (trial, TA_STREAM_CHANCE, 0);
    double points = ta_2048_play_out (&position, &luck, moves);

    for (guint i = 0; i < moves->len; i++) {
      TaMove move = g_array_index (moves, TaMove, i);

      if (ta_2048_game.turn (&position) == TA_CHANCE) {
        g_assert_cmpuint (ta_2048_board (&position)->ranks[ta_2048_new_tile_cell (move)], ==, 0);
        tiles++;
        large += ta_2048_new_tile_rank (move) == 2;
      } else {
        g_assert_true (ta_game_is_legal (&ta_2048_game, &position, move));
      }
      points -= ta_2048_game.apply (&position, move);
    }
    g_assert_cmpfloat (points, ==, 0);
    g_assert_true (ta_game_is_over (&ta_2048_game, &position) ||
                   moves->len == 2 * TA_MCTS_LONGEST_PLAYOUT - 1);
  }
  g_assert_cmpfloat_with_epsilon ((double) large / tiles, 0.3, 4 * sqrt (0.21 / tiles));
}

/* From the table of all positions: whether he is caught after this move of the guards. */
static gboolean
keeps_win (GHashTable *caught, TaPrison prison, TaMove move)
{
  TaPrison after = ta_prison_after (prison, move);

  return g_hash_table_contains (caught, GINT_TO_POINTER (after.guards * TA_ROOMS + after.prisoner));
}

static void
test_guards_keep_a_near_win (void)
{
  g_autoptr (GPtrArray) rows = read_cases ("alcatraz.tsv");
  g_autoptr (GHashTable) caught = g_hash_table_new (NULL, NULL);
  guint positions = 0, kept = 0;

  for (guint i = 0; i < rows->len; i++) {
    GStrv row = g_ptr_array_index (rows, i);
    int key = atoi (row[1]);
    g_auto (GStrv) rooms = g_strsplit (row[0], ",", -1);

    for (int guard = 0; guard < 3; guard++)
      key += TA_ROOMS << atoi (rooms[guard]);
    if (*row[3] != '-')
      g_hash_table_add (caught, GINT_TO_POINTER (key));
  }
  for (guint i = 0; i < rows->len; i++) {
    GStrv row = g_ptr_array_index (rows, i);
    g_autofree char *text = g_strdup_printf ("%s;%s;guards", row[0], row[1]);
    g_autoptr (TaExplanation) decision = NULL;
    gboolean can_lose = FALSE;
    TaPrison prison;

    if (*row[2] == '-' || atoi (row[2]) > 3)
      continue;
    decision = decide_at (&ta_alcatraz_game, text, "");
    prison = *ta_prison (&decision->question.position);
    for (guint place = 0; place < decision->n_candidates; place++)
      can_lose |= !keeps_win (caught, prison, decision->candidates[place].move);
    positions += can_lose != FALSE;
    kept += can_lose && keeps_win (caught, prison, decision->move);
  }
  g_test_message ("Wins kept: %u of %u", kept, positions);
  g_assert_cmpuint (positions, ==, 74);
  g_assert_cmpfloat (kept, >=, 0.95 * positions);
}

static void
test_it_is_fooled_until_it_has_searched_enough (void)
{
  g_autoptr (TaExplanation) hasty = decide_at (&ta_alcatraz_game, FOOLING, "");
  g_autoptr (TaExplanation) thorough = decide_at (&ta_alcatraz_game, FOOLING, "iterations=16000");
  g_autofree char *fooled = ta_mcts_tell_truth (hasty);
  g_autofree char *right = ta_mcts_tell_truth (thorough);

  g_assert_true (
      g_str_has_prefix (fooled, "It is fooled. With perfect play 7→5 loses and 8→5 wins"));
  g_assert_nonnull (strstr (hasty->summary, "It is unsure"));
  g_assert_true (g_str_has_prefix (right, "The solver agrees: 8→5 wins"));
  g_assert_null (strstr (thorough->summary, "It is unsure"));
  g_assert_cmpfloat (thorough->candidates[0].value, >, 0.8);
}

static void
test_it_is_unsure_of_like_moves_only_after_few_playouts (void)
{
  /* All four moves are alike here. */
  const char *position = "0,0,0,0/0,2,2,0/0,2,2,0/0,0,0,0";
  g_autoptr (TaExplanation) hasty = decide_at (&ta_2048_game, position, "iterations=30");
  g_autoptr (TaExplanation) thorough = decide_at (&ta_2048_game, position, "iterations=2000");

  g_assert_nonnull (strstr (hasty->summary, "It is unsure between"));
  g_assert_nonnull (strstr (thorough->summary, "is about as good"));
}

static void
test_one_iteration_still_ranks_every_move (void)
{
  g_autoptr (TaExplanation) decision =
      decide_at (starts[2].game, starts[2].position, "iterations=1");

  g_assert_cmpuint (decision->n_candidates, ==, 3);
  g_assert_true (
      g_str_has_suffix (decision->summary, "It is unsure: no iteration was left to try Left."));
}

static void
keep_draft (const TaExplanation *draft, gpointer drafts)
{
  g_ptr_array_add (drafts, ta_explanation_copy (draft));
}

static void
test_drafts_and_threads_change_nothing (void)
{
  g_autoptr (TaExplanation) plain =
      decide_at (starts[2].game, starts[2].position, "iterations=200");
  g_autoptr (TaExplanation) shorter =
      decide_at (starts[2].game, starts[2].position, "iterations=128");
  g_autoptr (GPtrArray) drafts =
      g_ptr_array_new_with_free_func ((GDestroyNotify) ta_explanation_unref);
  TaThinking thinking = { .threads = 4, .publish = keep_draft, .publish_data = drafts };
  g_autoptr (TaExplanation) live = ta_decide (&plain->question, &thinking, NULL);

  assert_same_search (ta_mcts_of (live), ta_mcts_of (plain));
  g_assert_cmpuint (drafts->len, ==, 2);
  assert_same_search (ta_mcts_of (g_ptr_array_index (drafts, 1)), ta_mcts_of (shorter));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mcts/visits-and-means-follow-from-children-and-own-playouts",
                   test_visits_and_means_follow_from_children_and_own_playouts);
  g_test_add_func ("/mcts/stepping-gives-the-very-tree-that-decided",
                   test_stepping_gives_the_very_tree_that_decided);
  g_test_add_func ("/mcts/fast-playouts-keep-the-rules-of-2048",
                   test_fast_playouts_keep_the_rules_of_2048);
  g_test_add_func ("/mcts/guards-keep-a-near-win", test_guards_keep_a_near_win);
  g_test_add_func ("/mcts/it-is-fooled-until-it-has-searched-enough",
                   test_it_is_fooled_until_it_has_searched_enough);
  g_test_add_func ("/mcts/it-is-unsure-of-like-moves-only-after-few-playouts",
                   test_it_is_unsure_of_like_moves_only_after_few_playouts);
  g_test_add_func ("/mcts/one-iteration-still-ranks-every-move",
                   test_one_iteration_still_ranks_every_move);
  g_test_add_func ("/mcts/drafts-and-threads-change-nothing",
                   test_drafts_and_threads_change_nothing);
  return g_test_run ();
}
