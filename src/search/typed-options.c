#include "search/typed-options.h"

#include <glib/gi18n.h>

#include "search/typed-scanner.h"
#include "util/error.h"
#include "util/text.h"

static gboolean
choose (const char *name, const char *value, const char *first, const char *second,
        gboolean *is_second, GError **error)
{
  *is_second = ta_text_is (value, second);
  /* Translators: as in --root is max or min, not “mid” */
  return *is_second || ta_text_is (value, first) ||
         ta_fail (error, _ ("--%s is %s or %s, not “%s”"), name, first, second,
                  ta_quote (value).text);
}

gboolean
ta_typed_options_set (TaTypedOptions *options, const char *name, const char *value, GError **error)
{
  gboolean is_min;

  if (ta_text_is (name, "ties"))
    return choose ("ties", value, "prune", "keep", &options->keeps_ties, error);
  if (ta_text_is (name, "root")) {
    if (!choose ("root", value, "max", "min", &is_min, error))
      return FALSE;
    options->root = is_min ? TA_TYPED_ROOT_MIN : TA_TYPED_ROOT_MAX;
    return TRUE;
  }
  if (!ta_text_is (name, "branching"))
    return ta_fail (error, _ ("A tree has no option “%s”: it has --root, --branching and --ties"),
                    ta_quote (name).text);
  return ta_parse_count ("--branching", value, 2, TA_TYPED_MAX_NODES, &options->branching, error);
}

const char *
ta_typed_options_find (const char *text)
{
  gboolean quoted = FALSE;

  for (; *text != '\0'; text++) {
    if (!quoted && text[0] == '-' && text[1] == '-' && g_ascii_isalpha (text[2]))
      break;
    if (*text == '"' || g_str_has_prefix (text, "“") || g_str_has_prefix (text, "”"))
      quoted = !quoted;
  }
  return text;
}

gboolean
ta_typed_options_scan (TaTypedOptions *options, const char **at, GError **error)
{
  while (**at != '\0') {
    const char *end = *at;
    g_autofree char *name = ta_scan_token (&end, "--") ? ta_scan_word (&end) : NULL;
    g_autofree char *value = NULL;

    if (name == NULL)
      return ta_scan_fail (*at, _ ("Expected nothing after the tree"), error);
    ta_scan_token (&end, "=");
    ta_scan_spaces (&end);
    value = g_strndup (end, strcspn (end, " \t\r\n"));
    if (!ta_typed_options_set (options, name, value, error))
      return FALSE;
    *at = end + strlen (value);
    ta_scan_spaces (at);
  }
  return TRUE;
}

char *
ta_typed_options_replace (const char *text, const TaTypedOptions *options)
{
  g_autofree char *tree = g_strndup (text, (gsize) (ta_typed_options_find (text) - text));
  GString *whole = g_string_new (g_strchomp (tree));

  if (options->branching > 0)
    g_string_append_printf (whole, " --branching %u", options->branching);
  if (options->root == TA_TYPED_ROOT_MIN)
    g_string_append (whole, " --root min");
  if (options->keeps_ties)
    g_string_append (whole, " --ties keep");
  return g_string_free (whole, FALSE);
}
