#include "support.h"
#include "util/format.h"

static void
assert_text (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static void
test_reads_values_as_people_type_them (void)
{
  static const struct {
    const char *name, *typed;
    double value;
  } cases[] = {
    { "snake-empty", "1,5", 1.5 },
    { "snake-empty", "0,125", 0.125 },
    { "snake-empty", " +.5\r\n", 0.5 },
    { "snake-empty", "1e2", 100 },
    { "snake-order", "98,304.5", 98304.5 },
    { "snake-order", "98 304", 98304 },
    { "time-limit", "1,000", 1000 },
    { "time-limit", "1.500", 1500 },
    { "depth", "2.000", 2 },
    { "snake-order", "1.500", 1.5 },
    { "depth", "4.0", 4 },
    { "depth", "\ufeff2", 2 },
    { "evaluation", " LINES ", 1 },
    { "cache", "Off", 0 },
    { "cache", "yes", 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TaSettings) settings = make_settings ("expectimax", "");
    g_autofree char *name = g_strdelimit (g_ascii_strup (cases[i].name, -1), "-", '_');

    g_assert_true (ta_settings_parse (&settings, name, cases[i].typed, NULL));
    g_assert_cmpfloat (ta_settings_get (settings, cases[i].name), ==, cases[i].value);
  }
}

static void
test_refuses_a_bad_value_and_keeps_the_old (void)
{
  static const char *const cases[][3] = {
    { "depth", "0", "range is 1–10" },
    { "depth", "11", "range is 1–10" },
    { "depth", "2.5", "not a whole number" },
    { "depth", "", "not a number" },
    { "depth", "3\n4", "not a number" },
    { "snake-empty", "−1", "range" },
    { "snake-empty", "nan", "not a number" },
    { "snake-empty", "0x10", "not a number" },
    { "snake-empty", "1e999", "too large" },
    { "snake-order", "1,500", "two numbers" },
    { "time-limit", "1.000", "could mean 1 or 1000" },
    { "evaluation", "best", "snake, lines, gradient" },
    { "cache", "maybe", "true, false" },
    { "colour", "1", "no setting “colour”" },
  };
  g_autoptr (TaSettings) defaults = make_settings ("expectimax", "");
  g_autoptr (TaSettings) settings = ta_settings_ref (defaults);
  GError *error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_assert_false (ta_settings_parse (&settings, cases[i][0], cases[i][1], &error));
    assert_error_says (&error, cases[i][2]);
    g_assert_true (settings == defaults);
  }
}

static void
test_a_change_makes_a_new_set (void)
{
  g_autoptr (TaSettings) kept = make_settings ("expectimax", "");
  g_autoptr (TaSettings) changed = ta_settings_ref (kept);

  ta_settings_set (&changed, "depth", 5);
  g_assert_cmpint (ta_settings_get_int (kept, "depth"), ==, 3);
  g_assert_cmpint (ta_settings_get_int (changed, "depth"), ==, 5);
}

static void
test_the_clock_is_on_only_in_play (void)
{
  g_autoptr (TaSettings) play =
      ta_settings_new (find_agent ("expectimax")->settings, TA_DEFAULTS_PLAY);
  g_autoptr (TaSettings) batch = make_settings ("expectimax", "");

  g_assert_cmpint (ta_settings_get_int (play, "time-limit"), ==, 150);
  g_assert_cmpint (ta_settings_get_int (batch, "time-limit"), ==, 0);
}

static void
test_a_limit_is_no_variant (void)
{
  g_autoptr (TaSettings) capped = make_rules ("max-moves=5");
  g_autoptr (TaSettings) large = make_rules ("evil=true rows=5");

  assert_text (ta_game_variant (capped), "standard");
  assert_text (ta_game_variant (large), "rows=5,evil=true");
}

static void
test_numbers_keep_the_digits_that_matter (void)
{
  char *a, *b;

  assert_text (ta_format_number (-1234567.8), "−1,234,568");
  assert_text (ta_format_number (31.49), "31.5");
  assert_text (ta_format_number (2), "2");
  assert_text (ta_format_number (0.000002), "2.0×10⁻⁶");
  assert_text (ta_format_number (1e30), "1.000×10³⁰");
  assert_text (ta_format_fixed (-0.001, 1), "0.0");
  assert_text (ta_format_percent (0.99999), "99.9%");
  assert_text (ta_format_exact (0.1), "0.1");
  ta_format_apart (3315.45, 3315.48, &a, &b);
  assert_text (a, "3,315.45");
  assert_text (b, "3,315.48");
}

static void
test_is_splitmix64 (void)
{
  /* The first outputs of the reference implementation from the seed 0. */
  TaRng rng = { 0 };

  g_assert_cmphex (ta_rng_next (&rng), ==, G_GUINT64_CONSTANT (0xe220a8397b1dcdaf));
  g_assert_cmphex (ta_rng_next (&rng), ==, G_GUINT64_CONSTANT (0x6e789e6aa1b965f4));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/settings/reads-values-as-people-type-them",
                   test_reads_values_as_people_type_them);
  g_test_add_func ("/settings/refuses-a-bad-value-and-keeps-the-old",
                   test_refuses_a_bad_value_and_keeps_the_old);
  g_test_add_func ("/settings/a-change-makes-a-new-set", test_a_change_makes_a_new_set);
  g_test_add_func ("/settings/the-clock-is-on-only-in-play", test_the_clock_is_on_only_in_play);
  g_test_add_func ("/settings/a-limit-is-no-variant", test_a_limit_is_no_variant);
  g_test_add_func ("/text/numbers-keep-the-digits-that-matter",
                   test_numbers_keep_the_digits_that_matter);
  g_test_add_func ("/rng/is-splitmix64", test_is_splitmix64);
  return g_test_run ();
}
