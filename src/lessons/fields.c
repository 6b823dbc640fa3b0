#include "lessons/fields.h"

#include <glib/gi18n.h>

#include "util/error.h"
#include "util/text.h"

static const char *const keys[TA_FIELD_HEADING] = {
  "Lesson-Format", "Title",   "About",   "Game",   "Agent",  "Rules",      "Seed",
  "Position",      "Moves",   "Earlier", "Script", "Tree",   "Contestant", "Opponent",
  "Games",         "Runs",    "Panel",   "Text",   "Hint",   "Why",        "Setting",
  "Figure",        "Choices", "Code",    "Opens",  "Choice", "Answer",     "Goal",
};

typedef struct {
  GArray *fields;
  guint line;
  gboolean in_choice; /* Under the heading [choice]. */
  gboolean in_program;
  guint blank_lines; /* Since the last line that had something on it. */
  gsize key_indent;  /* Of the line that began the last field, */
  gsize code_indent; /* and of the first line of its code. */
} Reader;

const char *
ta_field_name (TaFieldKey key)
{
  return keys[key];
}

gboolean
ta_blame_line (GError **error, guint line)
{
  g_prefix_error (error, _ ("Line %u: "), line);
  return FALSE;
}

gboolean
ta_fail_at_line (GError **error, guint line, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (TA_ERROR, TA_ERROR_INVALID, format, arguments));
  va_end (arguments);
  return ta_blame_line (error, line);
}

const char *
ta_pick_name (const char *typed, const char *const *names, GError **error)
{
  g_autofree char *list = g_strjoinv (", ", (char **) names);

  for (const char *const *name = names; *name != NULL; name++)
    if (ta_text_is (typed, *name))
      return *name;
  return ta_fail_null (error, _ ("“%s” is not one of: %s"), ta_quote (typed).text, list);
}

GStrv
ta_split_words (const char *text, const char *separators)
{
  GStrv words = g_strsplit_set (text, separators, -1);
  guint kept = 0;

  for (guint i = 0; words[i] != NULL; i++) {
    char *word = g_strstrip (g_steal_pointer (&words[i]));

    if (*word != '\0')
      words[kept++] = word;
    else
      g_free (word);
  }
  return words;
}

/* TA_FIELD_HEADING if the line does not begin with a key. */
static TaFieldKey
find_key (const char *line)
{
  g_autofree char *typed = g_strndup (line, strcspn (line, ":"));
  TaFieldKey key = strchr (line, ':') != NULL ? 0 : TA_FIELD_HEADING;

  while (key < TA_FIELD_HEADING && !ta_text_is (typed, keys[key]))
    key++;
  return key;
}

static gboolean
is_silent (const char *clean)
{
  return *clean == '\0' || *clean == '#';
}

gboolean
ta_fields_check_format (const char *text, int newest_version, GError **error)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autofree char *first = NULL;
  double version;

  for (char **line = lines; *line != NULL && (first == NULL || is_silent (first)); line++) {
    g_free (first);
    first = ta_text_clean (*line);
  }
  if (first == NULL || find_key (first) != TA_FIELD_FORMAT ||
      !ta_text_to_number (strchr (first, ':') + 1, TRUE, &version, NULL) || version < 1)
    return ta_fail (error, _ ("This is not a lesson: it does not begin with “%s: %d”"),
                    keys[TA_FIELD_FORMAT], newest_version);
  if (version > newest_version)
    g_set_error_literal (error, TA_ERROR, TA_ERROR_TOO_NEW,
                         _ ("This lesson is for a newer version of Think Aloud"));
  return version <= newest_version;
}

static gboolean
is_code (TaFieldKey key)
{
  return key == TA_FIELD_CODE || key == TA_FIELD_SCRIPT;
}

/* What the student reads keeps its dashes and spaces, and may have a # at the start of a line. */
static gboolean
is_prose (TaFieldKey key)
{
  return key == TA_FIELD_TITLE || key == TA_FIELD_ABOUT || key == TA_FIELD_TEXT ||
         key == TA_FIELD_HINT || key == TA_FIELD_WHY || is_code (key) || key == TA_FIELD_CHOICE ||
         key == TA_FIELD_ANSWER;
}

static gboolean
is_python (const Reader *reader, TaFieldKey key)
{
  return key == TA_FIELD_SCRIPT || (key == TA_FIELD_CODE && reader->in_program);
}

static char *
tidy (TaFieldKey key, const char *text)
{
  return is_prose (key) || key == TA_FIELD_CONTESTANT ? ta_text_trim (text) : ta_text_clean (text);
}

/* Word processors and web pages indent with no-break spaces. */
static gsize
measure_indent (const char *line)
{
  gsize indent = 0;

  for (; g_unichar_isspace (g_utf8_get_char (line)); line = g_utf8_next_char (line))
    indent++;
  return indent;
}

static void
continue_field (Reader *reader, TaField *field, const char *line, gsize indent)
{
  g_autofree char *before = field->value;
  g_autofree char *more = tidy (field->key, line);

  if (*before == '\0') {
    reader->code_indent = indent;
    field->value = g_strdup (more);
  } else if (is_code (field->key)) {
    /* Pseudocode loses its blank lines, and Python keeps them. */
    g_autofree char *blanks =
        g_strnfill (is_python (reader, field->key) ? reader->blank_lines : 0, '\n');

    field->value = g_strdup_printf ("%s\n%s%*s%s", before, blanks,
                                    (int) (indent - MIN (indent, reader->code_indent)), "", more);
  } else {
    field->value = g_strjoin (" ", before, more, NULL);
  }
}

static gboolean
check_length (const Reader *reader, const TaField *field, GError **error)
{
  int most = is_python (reader, field->key) ? TA_MAX_PYTHON_FIELD_BYTES : TA_MAX_FIELD_BYTES;

  return strlen (field->value) <= (gsize) most ||
         ta_fail (error, _ ("A value is longer than %d bytes"), most);
}

static gboolean
read_line (Reader *reader, const char *line, GError **error)
{
  g_autofree char *clean = ta_text_clean (line);
  GArray *fields = reader->fields;
  TaField *last = fields->len > 0 ? &g_array_index (fields, TaField, fields->len - 1) : NULL;
  TaField field = { find_key (clean), NULL, reader->line };
  gsize indent = measure_indent (line);
  gboolean is_heading = *clean == '[' && g_str_has_suffix (clean, "]");
  gboolean is_indented =
      last != NULL && last->key != TA_FIELD_HEADING && indent > reader->key_indent;
  gboolean is_in_code = is_indented && is_code (last->key);

  /* These words may begin a line of a sentence, but for the last two not under [choice]. */
  if (is_indented &&
      (field.key == TA_FIELD_SCRIPT ||
       (!reader->in_choice && (field.key == TA_FIELD_CHOICE || field.key == TA_FIELD_ANSWER))))
    field.key = TA_FIELD_HEADING;
  reader->blank_lines += *clean == '\0';
  if (*clean == '\0' || (*clean == '#' && !(is_indented && is_prose (last->key))))
    return TRUE;
  if (is_in_code || (is_indented && field.key == TA_FIELD_HEADING && !is_heading)) {
    continue_field (reader, last, line, indent);
  } else if (is_heading || field.key != TA_FIELD_HEADING) {
    field.value = is_heading ? g_strstrip (g_strndup (clean + 1, strlen (clean) - 2))
                             : tidy (field.key, strchr (line, ':') + 1);
    field.key = is_heading ? TA_FIELD_HEADING : field.key;
    g_array_append_val (fields, field);
    reader->in_choice = is_heading ? ta_text_is (field.value, "choice") : reader->in_choice;
    reader->in_program = is_heading ? ta_text_is (field.value, "program") : reader->in_program;
    reader->key_indent = reader->code_indent = indent;
  } else {
    return ta_fail (error, _ ("“%s” begins with no known key. To continue a line, indent it"),
                    ta_quote (clean).text);
  }
  reader->blank_lines = 0;
  return check_length (reader, &g_array_index (fields, TaField, fields->len - 1), error);
}

static void
clear_field (gpointer field)
{
  g_free (((TaField *) field)->value);
}

GArray *
ta_fields_parse (const char *text, GError **error)
{
  g_autoptr (GArray) fields = g_array_new (FALSE, FALSE, sizeof (TaField));
  Reader reader = { fields };

  g_array_set_clear_func (fields, clear_field);
  for (const char *at = text; *at != '\0';) {
    gsize length = strcspn (at, "\n");
    g_autofree char *line = g_strndup (at, length);

    reader.line++;
    if (!read_line (&reader, line, error)) {
      ta_blame_line (error, reader.line);
      return NULL;
    }
    at += length;
    at += *at == '\n';
  }
  return g_steal_pointer (&fields);
}
