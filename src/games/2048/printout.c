#include "games/2048/printout.h"

#include <glib.h>
#include <math.h>

#define OPENERS "[{("
#define CLOSERS "]})"

/* Each pattern and what takes its place, in this order. */
static const char *const rewrites[][2] = {
  /* Terminals, Markdown and LaTeX. */
  { "\\x1b\\[[0-9;]*+m|\\*\\*|```\\w*+|\\\\(begin|end)(\\{[^{}]*+\\})++|\\\\hline", "" },
  { "\\r\\n?|\\\\n|\\\\\\\\", "\n" },
  { "[│┃║┆┊¦]", "|" },
  { "[\\x{2500}-\\x{257f}]", "+" },
  /* Prompts, comments, and the lines that pandas, R, Julia and a browser's console add. */
  { "^(>>> |Out ?\\[\\d++\\]:)|(# |//) *+[a-z].*+", "" },
  { "^ *+(\\[\\d++ rows x \\d++ columns\\]|\\d++[×x]\\d++ [a-z].*+|length: .*+)$", "" },
  { "^ *+(\\[\\[Prototype\\]\\].*+|\\[\\d++,\\]|\\d++: (?=\\(\\d|\\[|Array))|\\[,\\d++\\]", "" },
  { "\\(\\d++\\) \\[(Array\\(\\d++\\)(, )?)++\\]", "" },
  /* np.int64(2), dtype=int32, and lengths as in Array(4) [ or (4) [. */
  { "\\b(np|numpy)\\.(u?int|float)\\d*+\\(([^()]*+)\\)", "\\3" },
  { ",\\s*+(dtype|device|shape) ?= ?(\\([^()]*+\\)|[\\w.:'\"]++)", "" },
  { "(\\b\\w*Array)?\\(\\d++\\) (?=\\[)", "" },
  /* int board[4][4] =, "board":, new int[][], and the names of calls such as np.array(. */
  { "^[ \\t]*+\\{?[\"']?[a-z_][^=\\n|]{0,80}[=:](?=\\s*+([a-z_][\\w.!]{0,40}+ ?){0,3}+[\\[{(])",
    "" },
  { "\\bnew \\w++ ?(\\[\\d?,?\\d?\\])++|\\b[a-z_][\\w.]{0,40}+!?(?=[\\[{(](?!index))", "" },
  { "\\(index\\)", "index" },
  /* An empty cell as [ ] or as '' in a list. */
  { "\\[ *+\\]", "[0]" },
  { "(?<=[\\[,]|, )(['\"]) *+\\1(?=[^\\[\\]\\n]{0,200}\\])", "0" },
};

static void
rewrite (char **text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS | G_REGEX_MULTILINE, 0, NULL);
  char *changed = g_regex_replace (regex, *text, -1, 0, replacement, 0, NULL);

  /* It fails only on a text that is too tangled to be a board, which is then refused as it is. */
  if (changed != NULL) {
    g_free (*text);
    *text = changed;
  }
}

static guint
count_words (const char *start, const char *end)
{
  guint count = 0;

  for (const char *at = start; at < end; at++)
    count += strchr (", \t\n", *at) == NULL && (at == start || strchr (", \t\n", at[-1]) != NULL);
  return count;
}

static gboolean
is_square (guint count)
{
  return sqrt (count) == floor (sqrt (count));
}

/* An innermost list is a row, however it is wrapped over lines. The only list of a text is left in
 * its lines unless it fills a square. Brackets around single cells are just decoration. */
static void
put_lists_on_lines (char *text)
{
  g_autoptr (GPtrArray) ends = g_ptr_array_new ();
  char *start = NULL;
  guint words = 0;

  for (char *at = text; *at != '\0'; at++) {
    if (strchr (OPENERS, *at) != NULL) {
      start = at;
    } else if (strchr (CLOSERS, *at) != NULL && start != NULL) {
      if (count_words (start + 1, at) > 1) {
        words = count_words (start + 1, at);
        g_ptr_array_add (ends, start);
        g_ptr_array_add (ends, at);
      }
      start = NULL;
    }
  }
  if (ends->len == 2 && (words < 9 || !is_square (words)))
    g_ptr_array_set_size (ends, 0);
  for (guint i = 0; i < ends->len; i += 2) {
    char *open = g_ptr_array_index (ends, i), *close = g_ptr_array_index (ends, i + 1);

    for (char *at = open; at < close; at++)
      *at = *at == '\n' ? ' ' : *at;
    *open = *close = '\n';
    if (close[1] == ',')
      close[1] = ' ';
  }
  g_strdelimit (text, OPENERS CLOSERS, ' ');
}

char *
ta_2048_strip_printout (const char *text)
{
  char *plain = g_strdup (text);

  /* The app's own notation is read far more often than all the rest. */
  if (text[strspn (text, G_CSET_DIGITS ",/")] == '\0')
    return g_strdelimit (plain, "/", '\n');
  for (guint i = 0; i < G_N_ELEMENTS (rewrites); i++)
    rewrite (&plain, rewrites[i][0], rewrites[i][1]);
  rewrite (&plain, "(?<=[\\]})]);", "");
  put_lists_on_lines (plain);
  g_strdelimit (plain, "/", '\n');
  /* As in MATLAB's [2 0; 0 4]. */
  if (g_regex_match_simple ("\\A\\s*+[\\d.]++[, ]++[\\d.].*+\\s*+\\z", plain, 0, 0))
    g_strdelimit (plain, ";", '\n');
  return plain;
}
