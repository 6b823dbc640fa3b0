#include "scripts/source.h"

gboolean
ta_script_is_file (const char *path)
{
  const char *extension = strrchr (path, '.');

  return extension != NULL && g_ascii_strcasecmp (extension, ".py") == 0;
}

static const char *
skip_comments (const char *at)
{
  for (at += strspn (at, " \t\r\n"); *at == '#'; at += strspn (at, " \t\r\n"))
    at += strcspn (at, "\n");
  return at;
}

char *
ta_script_read_name (const char *source)
{
  const char *start = skip_comments (source), *end;
  g_autofree char *quotes = NULL;
  g_autofree char *line = NULL;

  start += *start != '\0' && strchr ("rRuU", *start) != NULL;
  if (*start != '"' && *start != '\'')
    return NULL;
  quotes = g_strnfill (start[1] == *start && start[2] == *start ? 3 : 1, *start);
  start += strlen (quotes);
  start += strspn (start, " \t\r\n");
  end = start;
  while (*end != '\0' && *end != '\n' && !g_str_has_prefix (end, quotes))
    end += end[0] == '\\' && end[1] != '\0' ? 2 : 1;
  line = g_strstrip (g_utf8_make_valid (start, end - start));
  return *line != '\0' ? g_steal_pointer (&line) : NULL;
}
