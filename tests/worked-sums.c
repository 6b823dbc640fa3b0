#include "worked-sums.h"

#include <math.h>

/* Every printed number is a whole multiple of one over this. */
#define ONE G_GINT64_CONSTANT (10000)

#define NUMBER "\\(?(−?[0-9,.]+)\\)?"
#define RESULT " ([=≈]) <b>" NUMBER "</b>$"

/* FALSE if no line has this form. The sign before the result is 1 for ≈. */
static gboolean
read_line (const char *markup, const char *form, gint64 *numbers)
{
  g_autoptr (GRegex) regex = g_regex_new (form, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  g_regex_match (regex, markup, 0, &match);
  for (int i = 1; i < g_match_info_get_match_count (match); i++) {
    g_autofree char *found = g_match_info_fetch (match, i);
    g_autoptr (GString) text = g_string_new (found);

    g_string_replace (text, ",", "", 0);
    g_string_replace (text, "−", "-", 1);
    numbers[i - 1] =
        g_str_equal (found, "≈") ? 1 : llround (ONE * g_ascii_strtod (text->str, NULL));
  }
  return g_match_info_matches (match);
}

/* `exact` counts in ONE × ONE. `printed` is the sign and the result. */
static void
assert_result (gint64 exact, const gint64 *printed, int decimals)
{
  gint64 step = ONE * ONE / llround (pow (10, decimals));
  gint64 rounded = (exact + (exact < 0 ? -step : step) / 2) / step * step;

  g_assert_cmpint (printed[0], ==, rounded != exact);
  g_assert_cmpint (printed[1] * ONE, ==, rounded);
}

double
recompute_update (const char *markup, int decimals)
{
  gint64 first[5] = { 0 }, second[6] = { 0 };

  if (read_line (markup, "^" NUMBER " \\+ " NUMBER " × " NUMBER RESULT, first)) {
    assert_result (first[0] * ONE + first[1] * first[2], first + 3, decimals);
  } else {
    g_assert_true (
        read_line (markup, "^" NUMBER " \\+ \\(" NUMBER " \\+ " NUMBER "\\) ÷ 2" RESULT, first));
    assert_result (first[0] * ONE + (first[1] + first[2]) * ONE / 2, first + 3, decimals);
  }
  g_assert_true (read_line (
      markup, "^" NUMBER " \\+ " NUMBER " × \\(" NUMBER " − " NUMBER "\\)" RESULT, second));
  g_assert_cmpint (second[2], ==, first[4]);
  g_assert_cmpint (second[3], ==, second[0]);
  assert_result (second[0] * ONE + second[1] * (second[2] - second[3]), second + 4, decimals);
  return (double) second[5] / ONE;
}
