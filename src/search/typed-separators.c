#include "search/typed-separators.h"

#include <glib/gi18n.h>
#include <math.h>

#include "util/error.h"

typedef enum {
  GAP_OTHER,       /* Nothing that a number could hold, such as the comma in "), 3". */
  GAP_TIGHT_COMMA, /* Between digits: "1,5". */
  GAP_LOOSE_COMMA, /* After a number: "1, 5" or "1; 5". */
  GAP_SPACE,       /* After a number, on one line: "1 5". */
  N_GAP_KINDS,
} GapKind;

static gboolean
holds_any (const TaGap *gap, const char *characters)
{
  for (; *characters != '\0'; characters++)
    if (memchr (gap->start, *characters, (gsize) (gap->end - gap->start)) != NULL)
      return TRUE;
  return FALSE;
}

static GapKind
classify (const TaGap *gap)
{
  if (!g_ascii_isdigit (gap->start[-1]) || holds_any (gap, "\r\n"))
    return GAP_OTHER;
  if (*gap->start == ',' && gap->end == gap->start + 1)
    return g_ascii_isdigit (*gap->end) ? GAP_TIGHT_COMMA : GAP_OTHER;
  return holds_any (gap, ",;") ? GAP_LOOSE_COMMA : GAP_SPACE;
}

/* Whether one character stands between one to three digits and exactly three, as in 12,500. */
static gboolean
could_group_thousands (const TaGap *gap)
{
  const char *first = gap->start;

  while (first > gap->before && g_ascii_isdigit (first[-1]))
    first--;
  return g_utf8_next_char (gap->start) == gap->end && gap->start - first <= 3 && *first != '0' &&
         (first == gap->before || first[-1] != '.') && strspn (gap->end, G_CSET_DIGITS) == 3;
}

static gboolean
fail_two_readings (const TaGap *gap, gboolean thousands, const char **at, GError **error)
{
  g_autofree char *left = g_strndup (gap->before, (gsize) (gap->start - gap->before));
  g_autofree char *right = g_strndup (gap->end, strspn (gap->end, G_CSET_DIGITS));
  g_autofree char *written = g_strconcat (left, *gap->start == ',' ? "," : " ", right, NULL);
  g_autofree char *joined = g_strconcat (left, thousands ? "" : ".", right, NULL);

  *at = gap->before;
  return ta_fail (error,
                  _ ("%s could be one leaf or two: write %s, or put a comma and a space between "
                     "all the leaves"),
                  ta_quote (written).text, ta_quote (joined).text);
}

/* As in max(1,5, 2,5). */
static gboolean
comes_in_pairs (GArray *gaps)
{
  for (guint i = 0; i < gaps->len; i++)
    if (classify (&g_array_index (gaps, TaGap, i)) != (i % 2 ? GAP_LOOSE_COMMA : GAP_TIGHT_COMMA))
      return FALSE;
  return gaps->len >= 3 && gaps->len % 2 == 1;
}

/* Whether every other branch is a number below 1, and those add up to 1, as in avg(0.9 2 0.1 4). */
static gboolean
could_be_odds (GArray *gaps)
{
  double sum = 0;

  for (guint i = 0; i < gaps->len; i += 2) {
    const TaGap *gap = &g_array_index (gaps, TaGap, i);
    char *end;
    double odds = g_ascii_strtod (gap->before, &end);

    odds /= *end == '/' ? g_ascii_strtod (end + 1, NULL) : 1;
    if (classify (gap) != GAP_SPACE || odds <= 0 || odds >= 1)
      return FALSE;
    sum += odds;
  }
  return gaps->len % 2 == 1 && fabs (sum - 1) < 0.02;
}

/* Where spaces part the branches, the list may be in another notation. */
static gboolean
check_other_notations (GArray *gaps, gboolean in_average, gboolean has_commas, const char **at,
                       GError **error)
{
  gboolean has_semicolons = FALSE;

  for (guint i = 0; i < gaps->len; i++)
    has_semicolons |= holds_any (&g_array_index (gaps, TaGap, i), ";");
  for (guint i = 0; i < gaps->len; i++) {
    const TaGap *gap = &g_array_index (gaps, TaGap, i);
    const char *problem = NULL;

    if (classify (gap) != GAP_SPACE)
      continue;
    if (has_commas && gap->end[strspn (gap->end, G_CSET_DIGITS)] == '/')
      problem = _ ("This could be one leaf or two: write 1 1/2 as 3/2, or put a comma between");
    else if (has_semicolons)
      problem = _ ("The semicolons could part rows: put each row in brackets, or use only commas");
    else if (i == 0 && in_average && could_be_odds (gaps))
      problem = _ ("These could be odds: write them as 0.8: 10, or put commas between the leaves");
    if (problem != NULL) {
      *at = gap->before;
      return ta_fail (error, "%s", problem);
    }
  }
  return TRUE;
}

gboolean
ta_check_separators (GArray *gaps, gboolean in_average, gboolean trusting, const char **at,
                     GError **error)
{
  const TaGap *first[N_GAP_KINDS] = { NULL };
  gboolean has_commas = FALSE;

  for (guint i = gaps->len; i-- > 0;) {
    const TaGap *gap = &g_array_index (gaps, TaGap, i);

    first[classify (gap)] = gap;
    has_commas |= holds_any (gap, ",;");
  }
  for (guint i = 0; i < gaps->len; i++) {
    const TaGap *gap = &g_array_index (gaps, TaGap, i);
    GapKind kind = classify (gap);
    gboolean stands_out = kind == GAP_SPACE ? has_commas : first[GAP_LOOSE_COMMA] != NULL;

    if ((kind == GAP_TIGHT_COMMA || kind == GAP_SPACE) && could_group_thousands (gap) &&
        (*gap->end == '0' || (stands_out && !trusting)))
      return fail_two_readings (gap, TRUE, at, error);
  }
  if (in_average && first[GAP_SPACE] != NULL && has_commas &&
      (!trusting || g_ascii_strtod (g_array_index (gaps, TaGap, 0).before, NULL) < 1)) {
    *at = first[GAP_SPACE]->before;
    return ta_fail (error,
                    _ ("In this average, spaces and commas are mixed; write odds as 0.8: 10, "
                       "and decimals with a point"));
  }
  if (!trusting && first[GAP_TIGHT_COMMA] != NULL &&
      (first[GAP_SPACE] != NULL || comes_in_pairs (gaps)))
    return fail_two_readings (first[GAP_TIGHT_COMMA],
                              could_group_thousands (first[GAP_TIGHT_COMMA]), at, error);
  return trusting || check_other_notations (gaps, in_average, has_commas, at, error);
}
