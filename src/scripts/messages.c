#include "scripts/messages.h"

#include <glib/gi18n.h>
#include <math.h>

#include "util/format.h"

#define MOST_TERMS 1000
#define MOST_MOVES 1000
/* host.py allows a term 1e200, and a board has up to 44 lines. */
#define LARGEST_VALUE 1e202

/* Reading past the end marks the message as broken, and gives zeros and empty texts. */
typedef struct {
  const char *at;
  gsize left;
  gboolean broken;
} Reader;

static Reader
start_reading (GBytes *payload)
{
  Reader reader = { 0 };

  reader.at = g_bytes_get_data (payload, &reader.left);
  return reader;
}

static gpointer
take_array (Reader *self, gsize count, gsize size)
{
  self->broken |= count > self->left / size;
  if (self->broken || count == 0)
    return NULL;
  self->at += count * size;
  self->left -= count * size;
  return g_memdup2 (self->at - count * size, count * size);
}

static guint32
take_count (Reader *self)
{
  g_autofree guint32 *count = take_array (self, 1, sizeof *count);

  return count != NULL ? *count : 0;
}

static const char *
take_text (Reader *self)
{
  const char *text = self->at;
  const char *end = self->left > 0 ? memchr (text, '\0', self->left) : NULL;

  self->broken |= end == NULL;
  if (end == NULL)
    return "";
  self->left -= (gsize) (end + 1 - text);
  self->at = end + 1;
  return text;
}

static int
to_line_number (const char *text)
{
  gint64 line = g_ascii_strtoll (text, NULL, 10);

  return line > 0 && line <= G_MAXINT ? (int) line : 0;
}

static gboolean
finish_reading (const Reader *self, GError **error)
{
  return (!self->broken && self->left == 0) || ta_message_fail_garbled (error);
}

char *
ta_message_make_line (const char *text, glong most)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *line = g_string_new (NULL);
  gboolean after_gap = FALSE;

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar character = g_utf8_get_char (at);

    if (g_unichar_isspace (character) || g_unichar_iscntrl (character)) {
      after_gap = line->len > 0;
      continue;
    }
    most -= 1 + after_gap;
    if (most < 0)
      return g_string_free (g_string_append (line, "…"), FALSE);
    g_string_append (line, after_gap ? " " : "");
    g_string_append_unichar (line, character);
    after_gap = FALSE;
  }
  return g_string_free (line, FALSE);
}

/* A draw can be worked back to the seed of the game, and so to every card and piece. Its hash
 * cannot. */
void
ta_message_append_seed (GByteArray *request, TaRng rng)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  guint64 draw = GUINT64_TO_LE (ta_rng_next (&rng));
  guint8 digest[32];
  gsize size = sizeof digest;

  g_checksum_update (checksum, (const guint8 *) &draw, sizeof draw);
  g_checksum_get_digest (checksum, digest, &size);
  g_byte_array_append (request, digest, sizeof draw);
}

gboolean
ta_message_fail_garbled (GError **error)
{
  return ta_script_fail (error, 0, _ ("The script sent something that makes no sense"));
}

gboolean
ta_message_fail_slow (GError **error, int line, double time_limit)
{
  g_autofree char *seconds = ta_format_in_full (time_limit);

  return ta_script_fail (
      error, line, _ ("Stopped after %s s. Is a loop endless, or the search too deep?"), seconds);
}

static void
clear_term (gpointer data)
{
  TaScriptTerm *term = data;

  g_free (term->name);
  g_free (term->help);
}

void
ta_script_outline_clear (TaScriptOutline *self)
{
  g_clear_pointer (&self->depth, g_free);
  g_clear_pointer (&self->terms, g_array_unref);
}

gboolean
ta_message_read_outline (GBytes *payload, TaScriptOutline *outline, GError **error)
{
  Reader reader = start_reading (payload);

  outline->chooses = g_str_equal (take_text (&reader), "1");
  outline->depth = ta_message_make_line (take_text (&reader), 20);
  outline->terms = g_array_new (FALSE, FALSE, sizeof (TaScriptTerm));
  g_array_set_clear_func (outline->terms, clear_term);
  while (reader.left > 0 && !reader.broken && outline->terms->len < MOST_TERMS) {
    TaScriptTerm term;

    term.name = ta_message_make_line (take_text (&reader), 60);
    term.weight = g_ascii_strtod (take_text (&reader), NULL);
    term.for_each_line = g_str_equal (take_text (&reader), "line");
    term.line = to_line_number (take_text (&reader));
    term.help = ta_message_make_line (take_text (&reader), 400);
    reader.broken |= *term.name == '\0' || !(fabs (term.weight) <= 1e9);
    g_array_append_val (outline->terms, term);
  }
  return finish_reading (&reader, error);
}

void
ta_script_choice_clear (TaScriptChoice *self)
{
  g_strfreev (self->moves);
  g_free (self->values);
  g_free (self->printed);
  g_free (self->visits);
  g_free (self->rated);
  g_free (self->ratings);
  *self = (TaScriptChoice){ 0 };
}

gboolean
ta_message_read_choice (GBytes *payload, TaScriptChoice *choice, GError **error)
{
  Reader reader = start_reading (payload);
  guint32 line = take_count (&reader), n_values;

  choice->line = line <= G_MAXINT ? (int) line : 0;
  choice->n_moves = take_count (&reader);
  n_values = take_count (&reader);
  choice->n_visits = take_count (&reader);
  choice->n_rated = take_count (&reader);
  if (choice->n_moves > MOST_MOVES ||
      (n_values != choice->n_moves && (n_values != 0 || choice->n_moves != 1)))
    return ta_message_fail_garbled (error);
  choice->values = take_array (&reader, n_values, sizeof (double));
  choice->visits = take_array (&reader, choice->n_visits, sizeof (guint32));
  choice->rated = take_array (&reader, choice->n_rated, sizeof (guint32));
  choice->ratings = take_array (&reader, choice->n_rated, sizeof (double));
  choice->printed = ta_message_make_line (take_text (&reader), 400);
  choice->moves = g_new0 (char *, choice->n_moves + 1);
  for (guint i = 0; i < choice->n_moves; i++) {
    choice->moves[i] = ta_message_make_line (take_text (&reader), 100);
    reader.broken |= choice->values != NULL && isnan (choice->values[i]);
  }
  return finish_reading (&reader, error);
}

gboolean
ta_message_read_values (GBytes *payload, double *values, gsize count, GError **error)
{
  if (g_bytes_get_size (payload) != count * sizeof *values)
    return ta_message_fail_garbled (error);
  memcpy (values, g_bytes_get_data (payload, NULL), count * sizeof *values);
  for (gsize i = 0; i < count; i++)
    if (!(fabs (values[i]) <= LARGEST_VALUE))
      return ta_message_fail_garbled (error);
  return TRUE;
}

gboolean
ta_message_read_failure (GBytes *payload, GError **error)
{
  Reader reader = start_reading (payload);
  int line = to_line_number (take_text (&reader));
  const char *kind = take_text (&reader);
  g_autofree char *subject = ta_message_make_line (take_text (&reader), 60);
  g_autofree char *text = ta_message_make_line (take_text (&reader), 240);
  g_autofree char *most_output = ta_format_number (TA_SCRIPT_MAX_OUTPUT);
  g_autofree char *most_opened = ta_format_number (TA_SCRIPT_MAX_OPENED);

  if (g_str_equal (kind, "exception"))
    return ta_script_fail (error, line, *text != '\0' ? "%s: %s" : "%s%s", subject, text);
  if (g_str_equal (kind, "number"))
    return ta_script_fail (error, line, _ ("“%s” gave %s where an ordinary number is needed"),
                           subject, text);
  if (g_str_equal (kind, "memory"))
    return ta_script_fail (error, line, _ ("The script needs more than %d MB of memory"),
                           TA_SCRIPT_MAX_MEMORY >> 20);
  if (g_str_equal (kind, "output"))
    return ta_script_fail (error, line, _ ("The script printed more than %s characters"),
                           most_output);
  if (g_str_equal (kind, "states"))
    return ta_script_fail (error, line, _ ("The script looked beyond more than %s states"),
                           most_opened);
  return ta_message_fail_garbled (error);
}

/* Python's faulthandler lists the calls in progress, the innermost first. It puts a heading before
 * them if Python crashed, and none if a timer ran out. */
gboolean
ta_message_read_last_words (const char *text, double time_limit, GError **error)
{
  static const char mark[] = "File \"<script>\", line ";
  const char *found = strstr (text, mark);
  int line = found != NULL ? to_line_number (found + strlen (mark)) : 0;

  if (g_str_has_prefix (text, "Stack"))
    return ta_message_fail_slow (error, line, time_limit);
  return ta_script_fail (error, line, _ ("Python ended without an answer"));
}
