#include "support.h"

static const TaGame *const game = &ta_2048_game;

static void
test_slides_as_in_the_cases (void)
{
  g_autoptr (GPtrArray) cases = read_cases ("2048-moves.tsv");

  for (guint i = 0; i < cases->len; i++) {
    char **row = g_ptr_array_index (cases, i);
    g_autofree char *rules = g_strconcat ("base=", row[0], NULL);
    TaPosition position = make_position (row[1], rules);
    TaMove move;
    gboolean legal = ta_game_parse_move (game, &position, row[2], &move, NULL);

    g_assert_cmpint (legal, ==, !g_str_equal (row[3], "illegal"));
    if (legal) {
      g_assert_cmpfloat (game->apply (&position, move), ==, g_ascii_strtod (row[4], NULL));
      assert_position (game, &position, row[3]);
    }
  }
}

static void
test_tiles_outgrow_64_bits (void)
{
  TaPosition position =
      make_position ("100000000000000000000000,100000000000000000000000/0,10", "base=10");

  game->apply (&position, TA_2048_LEFT);
  assert_position (game, &position, "1000000000000000000000000,0/10,0");
}

static void
test_evil_tiles_go_among_the_largest_neighbours (void)
{
  /* The first two cells that could have it tie, at 32. */
  TaPosition position = make_position ("2,32,0,0/2,0,0,0/0,0,0,0/0,0,0,2", "evil=true");
  int places[TA_2048_MAX_CELLS];

  g_assert_cmpint (ta_2048_find_places (ta_2048_board (&position), places), ==, 1);
  g_assert_cmpint (places[0], ==, 5);
  position = make_position ("0,32,0,0/0,0,0,0/0,0,0,0/0,0,0,2", "evil=true");
  ta_2048_find_places (ta_2048_board (&position), places);
  g_assert_cmpint (places[0], ==, 0);
}

static void
test_new_tiles_come_with_the_stated_odds (void)
{
  const int draws = 40000;
  TaPosition position = make_position ("0,2,4/8,0,0/2,4,8", "base-chance=75");
  TaBranch outcomes[TA_MAX_BRANCHES];
  guint count = game->outcomes (&position, outcomes);

  g_assert_cmpuint (count, ==, 6);
  for (guint i = 0; i < count; i++) {
    int hits = 0;

    assert_close (outcomes[i].probability,
                  (ta_2048_new_tile_rank (outcomes[i].move) == 1 ? 0.75 : 0.25) / 3);
    for (int seed = 0; seed < draws; seed++) {
      TaRng rng = ta_rng_for ((guint64) seed, TA_STREAM_CHANCE, 3);

      hits += game->draw (&position, &rng) == outcomes[i].move;
    }
    g_assert_cmpfloat_with_epsilon ((double) hits / draws, outcomes[i].probability, 0.008);
  }
}

static void
test_reads_boards_as_people_type_them (void)
{
  static const char *const spellings[] = {
    "2 0 4/0 16 0",
    "2.0,0.0,4.00/0,16.0,0",
    " 2, 0, 4 / 0, 16, 0 ",
    "2;.;4\r\n_;16;-\r\n",
    "\ufeff2\t0\t4\n\n0\t16\t0\n",
    "| 2 | . | 4 |\n| . | 16 | . |",
    "\"2\",\"0\",\"4\"\n,,\n\"0\",\"16\",\"0\"",
    "2,0,4,\r0,16,0,",
    "\033[1;33m2\033[0m . 4\n. \033[31m16\033[0m .",
    "\\begin{bmatrix} 2 & 0 & 4 \\\\ 0 & 16 & 0 \\end{bmatrix}",
    "2\u00a0−\u00a04/0 016 0/",
  };

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++) {
    TaPosition position = make_position (spellings[i], "");

    assert_position (game, &position, "2,0,4/0,16,0");
  }
}

static void
test_reads_boards_as_programs_print_them (void)
{
  g_autoptr (GPtrArray) cases = read_cases ("boards-as-written.tsv");

  for (guint i = 0; i < cases->len; i++) {
    char **row = g_ptr_array_index (cases, i);
    g_autofree char *text = g_strcompress (row[1]);

    g_test_message ("%s", row[0]);
    if (g_str_has_prefix (row[2], "refused: ")) {
      assert_refused (game, text, NULL, row[2] + strlen ("refused: "));
    } else {
      TaPosition position = make_position (text, "");

      assert_position (game, &position, row[2]);
    }
  }
}

static void
test_names_the_mistake (void)
{
  static const char *const cases[][2] = {
    { "2,2,0/0,4", "row 2 has 2 cells, but row 1 has 3" },
    { "2,0/0,3", "“3” in row 2, column 2" },
    { "1,0/0,2", "“1”" },
    { "-2,0/0,2", "“-2”" },
    { "2,\xff/0,2", "not a tile" },
    { "2,2,0,0", "at least 2 rows" },
    { "", "at least 2 rows" },
    { "0,0/0,0", "no tiles" },
    { "2,0,\n0,4,\n0,0,", "blank cell" },
    { "2,,4/2,,4", "blank cell" },
    { "2\t\t4\n2\t\t4", "blank cell" },
    { "2,0,0,0,0,0,0,0,0,0,0/2", "more than 10 cells" },
    { "2,0/2,0/2,0/2,0/2,0/2,0/2,0/2,0/2,0/2,0/2,0", "more than 10 rows" },
  };
  g_autoptr (TaSettings) rules = make_rules ("");
  g_autofree char *endless = g_strnfill (TA_MAX_POSITION_TEXT + 1, '2');
  GError *error = NULL;
  TaPosition position;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_assert_false (ta_game_parse (game, cases[i][0], rules, &position, &error));
    assert_error_says (&error, cases[i][1]);
  }
  g_assert_false (ta_game_parse (game, endless, rules, &position, &error));
  assert_error_says (&error, "longer than");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/2048/rules/slides-as-in-the-cases", test_slides_as_in_the_cases);
  g_test_add_func ("/2048/rules/tiles-outgrow-64-bits", test_tiles_outgrow_64_bits);
  g_test_add_func ("/2048/rules/evil-tiles-go-among-the-largest-neighbours",
                   test_evil_tiles_go_among_the_largest_neighbours);
  g_test_add_func ("/2048/rules/new-tiles-come-with-the-stated-odds",
                   test_new_tiles_come_with_the_stated_odds);
  g_test_add_func ("/2048/notation/reads-boards-as-people-type-them",
                   test_reads_boards_as_people_type_them);
  g_test_add_func ("/2048/notation/reads-boards-as-programs-print-them",
                   test_reads_boards_as_programs_print_them);
  g_test_add_func ("/2048/notation/names-the-mistake", test_names_the_mistake);
  return g_test_run ();
}
