#include "util/worked-sum.h"

#include <math.h>

#include "util/format.h"

static void
append_numbers (GString *text, const TaWorkedSum *sum)
{
  const double *number = sum->numbers;

  for (const char *at = sum->pattern; *at != '\0'; at++) {
    gboolean follows_sign = at > sum->pattern && at[-1] != '(';
    g_autofree char *digits = *at == '#' ? ta_format_in_full (*number) : NULL;

    if (digits == NULL)
      g_string_append_c (text, *at);
    else
      g_string_append_printf (text, *number++ < 0 && follows_sign ? "(%s)" : "%s", digits);
  }
}

char *
ta_worked_sums_to_markup (const TaWorkedSum *sums, guint count)
{
  GString *text = g_string_new (NULL);

  for (const TaWorkedSum *sum = sums; sum < sums + count; sum++) {
    g_autofree char *rule = g_markup_escape_text (sum->rule, -1);
    g_autofree char *result = ta_format_in_full (sum->result);

    g_string_append_printf (text, "%s<small>%s</small>\n", sum > sums ? "\n" : "", rule);
    append_numbers (text, sum);
    g_string_append_printf (text, " %s <b>%s</b>",
                            fabs (sum->exact - sum->result) < 1e-9 ? "=" : "≈", result);
  }
  return g_string_free (text, FALSE);
}
