#include "claims.h"

void
check_claims (Claim *claims, const char *text, gconstpointer context)
{
  guint made = 0;

  if (g_test_verbose ())
    g_test_message ("%s", text);
  for (Claim *claim = claims; claim->pattern != NULL; claim++) {
    g_autoptr (GMatchInfo) match = NULL;

    if (claim->regex == NULL)
      claim->regex = g_regex_new (claim->pattern, 0, 0, NULL);
    if (g_regex_match (claim->regex, text, 0, &match)) {
      g_auto (GStrv) words = g_match_info_fetch_all (match);

      claim->check (context, words);
      claim->seen++;
      made++;
    }
  }
  if (made == 0)
    g_error ("No check reads “%s”", text);
}

void
assert_all_claims_seen (const Claim *claims)
{
  for (const Claim *claim = claims; claim->pattern != NULL; claim++)
    if (claim->seen == 0)
      g_test_fail_printf ("No sentence matched “%s”", claim->pattern);
}

int
read_number (const char *word)
{
  return (int) g_ascii_strtoll (word, NULL, 10);
}
