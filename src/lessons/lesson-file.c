#include "lessons/lesson-file.h"

#include <glib/gi18n.h>

#include "games/games.h"
#include "lessons/figure.h"
#include "util/error.h"
#include "util/text.h"

#define BIT(key) (1U << TA_FIELD_##key)
#define FROM_TO(first, last) (2 * BIT (last) - BIT (first))
#define SHOWN FROM_TO (GAME, RUNS)
#define ASKED (SHOWN | BIT (PANEL) | BIT (HINT) | BIT (WHY))
#define FOR_BOARD FROM_TO (RULES, SCRIPT)
#define FOR_EXPERIMENT (FROM_TO (RULES, SEED) | FROM_TO (OPPONENT, RUNS))
#define FOR_TRY_IT (SHOWN | BIT (PANEL) | BIT (GOAL) | BIT (WHY))
#define PLAYER (BIT (AGENT) | BIT (SCRIPT))
#define REPEATABLE (BIT (CONTESTANT) | BIT (TEXT) | BIT (CHOICE))
#define ID_LENGTH 16
#define ANY_EXHIBIT (TA_EXHIBIT_BOARD | TA_EXHIBIT_TREE | TA_EXHIBIT_EXPERIMENT)

typedef struct {
  guint needed; /* A bit for each key. */
  guint allowed;
  guint exhibits;
  gboolean may_be_bare; /* It can do without an exhibit. */
} Form;

static const Form top_form = { BIT (FORMAT) | BIT (TITLE), BIT (ABOUT) | SHOWN };

static const Form forms[TA_N_TASKS] = {
  [TA_TASK_LOOK] = { BIT (TEXT), SHOWN | BIT (PANEL), ANY_EXHIBIT },
  [TA_TASK_MOVE] = { BIT (TEXT), ASKED, TA_EXHIBIT_BOARD },
  [TA_TASK_TUNE] = { BIT (TEXT) | BIT (SETTING), ASKED, TA_EXHIBIT_BOARD },
  [TA_TASK_PRUNE] = { BIT (TEXT), ASKED, TA_EXHIBIT_TREE },
  [TA_TASK_NUMBER] = { BIT (TEXT) | BIT (FIGURE) | BIT (CHOICES), ASKED, ANY_EXHIBIT },
  [TA_TASK_VERDICT] = { BIT (TEXT), ASKED, TA_EXHIBIT_EXPERIMENT },
  [TA_TASK_SUMMARY] = { BIT (TEXT) | BIT (CODE), BIT (OPENS) | FOR_TRY_IT },
  [TA_TASK_TEXT] = { BIT (TEXT) },
  [TA_TASK_CHOICE] = { BIT (TEXT) | BIT (CHOICE) | BIT (ANSWER), ASKED, ANY_EXHIBIT, TRUE },
  [TA_TASK_WRITE] = { BIT (TEXT), SHOWN | BIT (PANEL), ANY_EXHIBIT, TRUE },
  [TA_TASK_PROGRAM] = { BIT (TEXT) | BIT (CODE) | BIT (SCRIPT), ASKED, TA_EXHIBIT_BOARD },
};

/* The fields under one heading, or before the first. */
typedef struct {
  const TaField *first;
  const TaField *end;
  guint line;
  guint keys;
} Section;

static gboolean
check_section (Section *section, const Form *form, GError **error)
{
  for (const TaField *field = section->first; field < section->end; field++) {
    guint bit = 1U << field->key;
    gboolean fits = bit & (form->needed | form->allowed);
    gboolean repeats = (bit & section->keys & ~REPEATABLE) != 0;

    if (!fits || repeats || *field->value == '\0')
      return ta_fail_at_line (error, field->line,
                              !fits     ? _ ("%s does not belong here")
                              : repeats ? _ ("%s is given twice")
                                        : _ ("%s has no value"),
                              ta_field_name (field->key));
    section->keys |= bit;
  }
  if ((form->needed & ~section->keys) == 0)
    return TRUE;
  return ta_fail_at_line (
      error, section->line, _ ("%s is missing"),
      ta_field_name ((TaFieldKey) g_bit_nth_lsf (form->needed & ~section->keys, -1)));
}

/* A step shows what the one before it showed, until it starts something new. */
static gboolean
update_sheet (TaSheet *sheet, const Section *section, GError **error)
{
  gboolean starts = section->keys & (BIT (GAME) | BIT (POSITION) | BIT (TREE) | BIT (CONTESTANT));
  guint kept = section->keys & BIT (GAME) ? 0 : starts ? BIT (GAME) | PLAYER : SHOWN;

  /* A new script starts with its own settings. */
  if (section->keys & BIT (SCRIPT))
    kept &= ~BIT (AGENT);
  for (guint key = 0; key < TA_FIELD_HEADING; key++)
    sheet->fields[key] = kept & (1U << key) ? sheet->fields[key] : NULL;
  sheet->n_contestants = starts ? 0 : sheet->n_contestants;
  for (const TaField *field = section->first; field < section->end; field++) {
    sheet->fields[field->key] = field;
    if (field->key != TA_FIELD_CONTESTANT)
      continue;
    if (sheet->n_contestants == TA_MAX_ENTRIES)
      return ta_fail_at_line (error, field->line, _ ("An experiment has at most %d contestants"),
                              TA_MAX_ENTRIES);
    sheet->contestants[sheet->n_contestants++] = field;
  }
  return TRUE;
}

/* Whether a sign is always followed by three digits, so that it may stand between thousands. */
static gboolean
may_group (char **words, char sign)
{
  g_autofree char *pattern = g_strdup_printf ("^[-+]?[1-9]\\d{0,2}([%c]\\d{3})+$", sign);

  for (char **word = words; *word != NULL; word++)
    if (strchr (*word, sign) != NULL && !g_regex_match_simple (pattern, *word, 0, 0))
      return FALSE;
  return TRUE;
}

/* 1,000 alone could be either of two numbers, but in a list its neighbours tell which. A point is
 * a decimal point unless a choice such as 1.000 shows otherwise. */
static gboolean
read_choices (TaLessonStep *step, const char *text, GError **error)
{
  g_autoptr (GString) numbers = g_string_new (text);
  g_auto (GStrv) words = NULL;
  gboolean commas_group, points_group;

  g_string_replace (numbers, ", ", " ", 0);
  words = ta_split_words (numbers->str, " \t;%");
  if (g_strv_length (words) < 2 || g_strv_length (words) > TA_MAX_CHOICES)
    return ta_fail (error, _ ("Give 2 to %d choices, with spaces between them"), TA_MAX_CHOICES);
  commas_group = may_group (words, ',');
  points_group = may_group (words, '.') && g_regex_match_simple ("\\.(000|\\d{3}\\.)", text, 0, 0);
  for (char **word = words; *word != NULL; word++) {
    double *choice = &step->choices[step->n_choices++];

    if (points_group && strchr (*word, '.') != NULL)
      *choice = ta_text_to_thousands (*word);
    else if (!ta_text_to_number (*word, commas_group && strchr (*word, ','), choice, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
add_worded_choice (TaLessonStep *step, const char *text, GError **error)
{
  if (step->n_choices == TA_MAX_CHOICES)
    return ta_fail (error, _ ("A question has 2 to %d choices"), TA_MAX_CHOICES);
  for (guint i = 0; i < step->n_choices; i++)
    if (g_str_equal (step->worded_choices[i], text))
      return ta_fail (error, _ ("%s is given twice"), ta_field_name (TA_FIELD_CHOICE));
  step->worded_choices[step->n_choices++] = g_strdup (text);
  return ta_figures_check (text, &step->exhibit, error);
}

static char *
fold (const char *text)
{
  g_autofree char *clean = ta_text_clean (text);

  return g_utf8_casefold (clean, -1);
}

/* The answer repeats a choice. A letter will do too, unless some choice is itself a letter, as the
 * nodes of a tree are. */
static gboolean
read_answer (TaLessonStep *step, const char *text, GError **error)
{
  g_autofree char *answer = fold (text);
  gboolean is_letter = g_ascii_isalpha (answer[0]) && answer[1] == '\0';
  guint matches = 0;

  if (step->n_choices < 2)
    return ta_fail (error, _ ("A question has 2 to %d choices"), TA_MAX_CHOICES);
  for (guint i = 0; i < step->n_choices; i++) {
    g_autofree char *choice = fold (step->worded_choices[i]);

    is_letter &= !g_ascii_isalpha (choice[0]) || choice[1] != '\0';
    if (!g_str_equal (choice, answer))
      continue;
    step->right_choice = i;
    if (g_str_equal (step->worded_choices[i], text))
      return TRUE;
    matches++;
  }
  if (is_letter)
    step->right_choice = (guint) (answer[0] - 'a');
  return ((is_letter || matches == 1) && step->right_choice < step->n_choices) ||
         ta_fail (error, _ ("The answer “%s” is none of the choices: repeat the right one"),
                  ta_quote (text).text);
}

/* A second Text is another paragraph. */
static void
add_saying (char **saying, const char *text)
{
  g_autofree char *before = *saying;

  *saying = before != NULL ? g_strjoin ("\n\n", before, text, NULL) : g_strdup (text);
}

static gboolean
read_setting (TaLessonStep *step, const char *name, GError **error)
{
  step->setting = ta_settings_find (step->exhibit.player->settings, name);
  /* What a script's settings are is not known until it has run. */
  return (step->exhibit.player->agent->source == NULL && step->setting != NULL &&
          step->setting->kind != TA_SETTING_FILE &&
          !(step->setting->flags & TA_SETTING_PLAY_ONLY)) ||
         ta_fail (error, _ ("%s has no setting “%s” to tune"),
                  _ (step->exhibit.player->agent->title), ta_quote (name).text);
}

static gboolean
read_field (TaLessonStep *step, const TaField *field, GError **error)
{
  static const char *const panels[] = { "why", "evaluation", "tree", "own", "own2", NULL };

  switch (field->key) {
  case TA_FIELD_TEXT:
  case TA_FIELD_HINT:
  case TA_FIELD_WHY:
    add_saying (&step->sayings[field->key - TA_FIELD_TEXT], field->value);
    return ta_figures_check (field->value, &step->exhibit, error);
  case TA_FIELD_FIGURE:
    step->figure = g_strstrip (g_strdelimit (g_strdup (field->value), "{}", ' '));
    return ta_figure_check_number (step->figure, &step->exhibit, error);
  case TA_FIELD_CHOICES:
    return read_choices (step, field->value, error);
  case TA_FIELD_CHOICE:
    return add_worded_choice (step, field->value, error);
  case TA_FIELD_SETTING:
    return read_setting (step, field->value, error);
  case TA_FIELD_PANEL:
    if (step->try_it != NULL)
      return TRUE;
    step->panel = ta_pick_name (field->value, panels, error);
    return step->panel != NULL;
  case TA_FIELD_CODE:
    step->code = g_strconcat (field->value, step->task == TA_TASK_PROGRAM ? "\n" : "", NULL);
    return TRUE;
  case TA_FIELD_SCRIPT:
    return (step->exhibit.player != NULL && step->exhibit.player->agent->source != NULL) ||
           ta_fail (error, _ ("%s has no effect here: put it in a step that uses it"),
                    ta_field_name (field->key));
  default:
    return TRUE;
  }
}

static gboolean
read_task (TaLessonStep *step, const TaField *heading, GError **error)
{
  const char *names[TA_N_TASKS + 1] = { NULL };
  const char *name;

  for (TaTask task = 0; task < TA_N_TASKS; task++)
    names[task] = ta_task_name (task);
  name = ta_pick_name (heading->value, names, error);
  while (name != NULL && names[step->task] != name)
    step->task++;
  step->line = heading->line;
  return name != NULL || ta_blame_line (error, heading->line);
}

/* What a summary sets up is its own: it takes nothing from the steps before, and leaves nothing to
 * those after. */
static gboolean
read_try_it (TaLessonStep *step, const Section *section, GError **error)
{
  TaSheet own = { 0 };

  if (!(section->keys & (BIT (OPENS) | FOR_TRY_IT)))
    return TRUE;
  if (!(section->keys & BIT (OPENS)))
    return ta_fail_at_line (error, section->line, _ ("%s is missing"),
                            ta_field_name (TA_FIELD_OPENS));
  if (update_sheet (&own, section, error))
    step->try_it = ta_try_it_new (&own, error);
  return step->try_it != NULL;
}

/* `follows_exhibit` if the step before this one shows something. */
static gboolean
read_step (TaLessonStep *step, Section *section, TaSheet *sheet, gboolean follows_exhibit,
           GError **error)
{
  const TaField *answer;
  guint exhibits;

  if (!read_task (step, section->first - 1, error) ||
      !check_section (section, &forms[step->task], error) ||
      !(step->task == TA_TASK_SUMMARY ? read_try_it (step, section, error)
                                      : update_sheet (sheet, section, error)))
    return FALSE;
  exhibits = forms[step->task].exhibits;
  if (forms[step->task].may_be_bare && !follows_exhibit && !(section->keys & SHOWN))
    exhibits = 0;
  if (exhibits != 0 && !ta_exhibit_build (&step->exhibit, sheet, step->line, error))
    return FALSE;
  if (exhibits != 0 && (exhibits & step->exhibit.kind) == 0)
    return ta_fail_at_line (error, step->line, _ ("A [%s] step needs a %s"),
                            ta_task_name (step->task),
                            ta_field_name (exhibits == TA_EXHIBIT_BOARD  ? TA_FIELD_POSITION
                                           : exhibits == TA_EXHIBIT_TREE ? TA_FIELD_TREE
                                                                         : TA_FIELD_CONTESTANT));
  for (const TaField *field = section->first; field < section->end; field++)
    if (!read_field (step, field, error))
      return ta_blame_line (error, field->line);
  answer = step->task == TA_TASK_CHOICE ? sheet->fields[TA_FIELD_ANSWER] : NULL;
  return answer == NULL || read_answer (step, answer->value, error) ||
         ta_blame_line (error, answer->line);
}

static gboolean
read_top (TaLesson *lesson, Section *section, TaSheet *sheet, GError **error)
{
  const TaField *const *fields = sheet->fields;
  double format;

  if (!check_section (section, &top_form, error) || !update_sheet (sheet, section, error))
    return FALSE;
  sheet->is_format_1 =
      ta_text_to_number (fields[TA_FIELD_FORMAT]->value, TRUE, &format, NULL) && format == 1;
  lesson->title = g_strdup (fields[TA_FIELD_TITLE]->value);
  lesson->about = fields[TA_FIELD_ABOUT] != NULL ? g_strdup (fields[TA_FIELD_ABOUT]->value) : NULL;
  if (fields[TA_FIELD_GAME] == NULL)
    return TRUE;
  lesson->game = ta_games_find (fields[TA_FIELD_GAME]->value, error);
  return lesson->game != NULL || ta_blame_line (error, fields[TA_FIELD_GAME]->line);
}

static Section
find_section (const TaField *first, const TaField *end_of_all, guint line)
{
  Section section = { first, first, line };

  while (section.end < end_of_all && section.end->key != TA_FIELD_HEADING)
    section.end++;
  return section;
}

static void
note_used (GHashTable *used, const TaSheet *sheet, TaExhibitKind kind)
{
  guint keys = kind == TA_EXHIBIT_BOARD        ? FOR_BOARD
               : kind == TA_EXHIBIT_EXPERIMENT ? FOR_EXPERIMENT
                                               : 0;

  for (guint key = 0; key < TA_FIELD_HEADING; key++)
    if (keys & (1U << key))
      g_hash_table_add (used, (gpointer) sheet->fields[key]);
}

/* A field can cancel one from an earlier step: a Position drops the Rules, for instance. That would
 * change the question without anyone noticing. */
static gboolean
check_all_used (const TaField *first, const TaField *end, GHashTable *used, GError **error)
{
  for (const TaField *field = first; field < end; field++) {
    if (((FOR_BOARD | FOR_EXPERIMENT) & (1U << field->key)) && !g_hash_table_contains (used, field))
      return ta_fail_at_line (error, field->line,
                              _ ("%s has no effect here: put it in a step that uses it"),
                              ta_field_name (field->key));
  }
  return TRUE;
}

static gboolean
read_sections (TaLesson *lesson, const GArray *fields, GError **error)
{
  const TaField *first = (const TaField *) fields->data, *end = first + fields->len;
  Section section = find_section (first, end, first->line);
  g_autoptr (GHashTable) used = g_hash_table_new (NULL, NULL);
  TaSheet sheet = { 0 };
  gboolean shows;

  if (!read_top (lesson, &section, &sheet, error))
    return FALSE;
  shows = (section.keys & (BIT (POSITION) | BIT (MOVES) | BIT (TREE) | BIT (CONTESTANT))) != 0;
  for (guint index = 0; section.end < end; index++) {
    section = find_section (section.end + 1, end, section.end->line);
    if (index == TA_MAX_LESSON_STEPS)
      return ta_fail_at_line (error, section.line, _ ("A lesson has at most %d steps"),
                              TA_MAX_LESSON_STEPS);
    g_array_set_size (lesson->steps, index + 1);
    if (!read_step (&g_array_index (lesson->steps, TaLessonStep, index), &section, &sheet, shows,
                    error))
      return FALSE;
    shows = ta_lesson_step (lesson, index)->exhibit.kind != 0;
    note_used (used, &sheet, ta_lesson_step (lesson, index)->exhibit.kind);
    if (ta_lesson_step (lesson, index)->try_it != NULL)
      for (const TaField *field = section.first; field < section.end; field++)
        g_hash_table_add (used, (gpointer) field);
  }
  if (lesson->steps->len == 0)
    return ta_fail (error, _ ("The lesson has no steps: begin one with a heading such as [move]"));
  return check_all_used (first, end, used, error);
}

/* Comments, spacing and the way that the file was saved do not make it another lesson. */
static char *
take_fingerprint (const GArray *fields)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);

  for (guint i = 1; i < fields->len; i++) {
    const TaField *field = &g_array_index (fields, TaField, i);
    g_autofree char *line = g_strdup_printf (
        "%s:%s\n", field->key != TA_FIELD_HEADING ? ta_field_name (field->key) : "", field->value);

    g_checksum_update (sum, (const guchar *) line, -1);
  }
  return g_strndup (g_checksum_get_string (sum), ID_LENGTH);
}

gboolean
ta_lesson_recognise (GBytes *bytes)
{
  g_autofree char *text =
      g_bytes_get_size (bytes) <= TA_MAX_LESSON_BYTES ? ta_text_decode (bytes, NULL) : NULL;

  return text != NULL && ta_fields_check_format (text, G_MAXINT, NULL);
}

TaLesson *
ta_lesson_from_bytes (GBytes *bytes, GError **error)
{
  g_autoptr (TaLesson) lesson = ta_lesson_new ();
  g_autoptr (GArray) fields = NULL;
  g_autofree char *text = NULL;

  if (g_bytes_get_size (bytes) > TA_MAX_LESSON_BYTES)
    return ta_fail_null (error, _ ("A lesson is at most %d KB"), TA_MAX_LESSON_BYTES >> 10);
  text = ta_text_decode (bytes, error);
  if (text == NULL || !ta_fields_check_format (text, TA_LESSON_VERSION, error))
    return NULL;
  fields = ta_fields_parse (text, error);
  if (fields == NULL || !read_sections (lesson, fields, error))
    return NULL;
  lesson->id = take_fingerprint (fields);
  lesson->source = g_steal_pointer (&text);
  return g_steal_pointer (&lesson);
}
