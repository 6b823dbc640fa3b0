#include "lessons/figure.h"

#include <glib/gi18n.h>

#include "search/typed-search.h"
#include "util/error.h"
#include "util/text.h"

/* One measure, and what it is to be taken of. */
typedef struct {
  const TaMeasure *measure;
  TaPlayer *player;
  gboolean names_move;
  TaMove move;
  guint place;
  guint games; /* Only so many of the experiment's, or 0 for all. */
} Operand;

typedef struct {
  Operand operands[2]; /* A second one divides the first. */
} Figure;

static void
clear_figure (Figure *figure)
{
  for (guint i = 0; i < G_N_ELEMENTS (figure->operands); i++)
    g_clear_object (&figure->operands[i].player);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Figure, clear_figure)

static gboolean
read_board_word (Operand *operand, const char *word, const TaMatch *match, GError **error)
{
  const TaGame *game = ta_match_get_game (match);

  if (g_ascii_strncasecmp (word, "agent=", strlen ("agent=")) == 0)
    return ta_exhibit_seat (&operand->player, game, ta_match_get_turn (match),
                            word + strlen ("agent="), TA_DEFAULTS_REPEATABLE, error);
  if (strchr (word, '=') != NULL)
    return ta_exhibit_assign (&operand->player->settings, word, error);
  operand->names_move = TRUE;
  return ta_game_parse_move (game, &ta_match_now (match)->position, word, &operand->move, error);
}

static gboolean
read_word (Operand *operand, const char *word, const TaExhibit *exhibit, GError **error)
{
  const TaExperiment *experiment = exhibit->experiment;

  if (exhibit->kind == TA_EXHIBIT_BOARD)
    return read_board_word (operand, word, exhibit->match, error);
  if (exhibit->kind == TA_EXHIBIT_TREE)
    return ta_fail (error, _ ("A figure of a tree is one word, so “%s” is too many"),
                    ta_quote (word).text);
  /* The games of an agent that learns count as whole runs, which cannot be cut short. */
  if (g_ascii_strncasecmp (word, "games=", strlen ("games=")) == 0)
    return ta_parse_count ("games", word + strlen ("games="),
                           ta_experiment_has_learner (experiment) ? experiment->games : 2,
                           experiment->games, &operand->games, error);
  operand->place = (guint) (g_ascii_toupper (*word) - 'A');
  return (word[1] == '\0' && operand->place < experiment->n_entries) ||
         ta_fail (error, _ ("“%s” is not the letter of a contestant"), ta_quote (word).text);
}

static gboolean
read_operand (Operand *operand, const char *text, const TaExhibit *exhibit, GError **error)
{
  g_autofree char *clean = ta_text_clean (text);
  g_auto (GStrv) words = ta_split_words (clean, " \t");

  operand->measure = ta_measure_find (words[0] != NULL ? words[0] : "", exhibit->kind, error);
  if (operand->measure == NULL)
    return FALSE;
  if (exhibit->kind == TA_EXHIBIT_BOARD)
    operand->player = ta_player_copy (exhibit->player);
  for (char **word = words + 1; *word != NULL; word++)
    if (!read_word (operand, *word, exhibit, error))
      return FALSE;
  return operand->player == NULL ||
         ta_player_check (operand->player, &ta_match_now (exhibit->match)->position, error);
}

static gboolean
require_number (const Operand *operand, GError **error)
{
  return operand->measure->count != NULL ||
         ta_fail (error, _ ("The figure “%s” is not a number"), operand->measure->name);
}

static gboolean
read_figure (Figure *figure, const char *text, const TaExhibit *exhibit, GError **error)
{
  const char *slash = strchr (text, '/');
  g_autofree char *first = g_strndup (text, strcspn (text, "/"));

  return read_operand (&figure->operands[0], first, exhibit, error) &&
         (slash == NULL || (read_operand (&figure->operands[1], slash + 1, exhibit, error) &&
                            require_number (&figure->operands[0], error) &&
                            require_number (&figure->operands[1], error)));
}

/* Fills in `amount` or `words`, whichever the measure gives. */
static gboolean
take_measure (const Operand *operand, TaWorkings *workings, TaAmount *amount, char **words,
              GError **error)
{
  TaExhibitKind kind = workings->exhibit->kind;
  g_autoptr (TaTree) tree =
      kind == TA_EXHIBIT_TREE ? ta_typed_search (workings->exhibit->tree, TRUE, error) : NULL;
  TaEvidence evidence = { .tree = tree, .place = operand->place };
  TaExperiment beginning;

  if (kind == TA_EXHIBIT_BOARD)
    evidence.decision = ta_workings_decide (workings, operand->player, error);
  else if (kind == TA_EXHIBIT_EXPERIMENT)
    evidence.experiment = ta_workings_play (workings, error);
  if (evidence.decision == NULL && evidence.experiment == NULL && tree == NULL)
    return FALSE;
  if (evidence.experiment != NULL && operand->games > 0) {
    beginning = *evidence.experiment;
    beginning.games = operand->games;
    evidence.experiment = &beginning;
  }
  if (evidence.decision != NULL) {
    evidence.candidate = ta_explanation_find (
        evidence.decision, operand->names_move ? operand->move : evidence.decision->move);
    if (evidence.candidate == NULL)
      return ta_fail (error, _ ("The figure “%s” names a move that the agent does not weigh"),
                      operand->measure->name);
  }
  if (operand->measure->count != NULL)
    *amount = operand->measure->count (&evidence);
  else if (words != NULL)
    *words = operand->measure->tell (&evidence);
  return TRUE;
}

static gboolean
work_out (const Figure *figure, TaWorkings *workings, TaAmount *amount, char **words,
          GError **error)
{
  TaAmount divisor = { 0 };

  if (!take_measure (&figure->operands[0], workings, amount, words, error))
    return FALSE;
  if (figure->operands[1].measure == NULL)
    return TRUE;
  if (!take_measure (&figure->operands[1], workings, &divisor, NULL, error))
    return FALSE;
  if (divisor.number == 0)
    return ta_fail (error, _ ("A figure divides by “%s”, which is 0"),
                    figure->operands[1].measure->name);
  *amount = (TaAmount){ amount->number / divisor.number, TA_UNIT_TIMES };
  return TRUE;
}

/* Only checks the figure if there are no workings. */
static gboolean
append_figure (GString *filled, const char *text, const TaExhibit *exhibit, TaWorkings *workings,
               GError **error)
{
  g_auto (Figure) figure = { 0 };
  g_autofree char *words = NULL;
  TaAmount amount = { 0 };

  if (!read_figure (&figure, text, exhibit, error) ||
      (workings != NULL && !work_out (&figure, workings, &amount, &words, error)))
    return FALSE;
  words = words != NULL ? words : ta_amount_format (amount);
  g_string_append (filled, words);
  return TRUE;
}

static char *
fill (const char *text, const TaExhibit *exhibit, TaWorkings *workings, GError **error)
{
  g_autoptr (GString) filled = g_string_new (NULL);

  for (const char *open; (open = strchr (text, '{')) != NULL;) {
    gsize length = strcspn (open + 1, "{}");
    g_autofree char *figure = g_strndup (open + 1, length);

    if (open[length + 1] != '}')
      return ta_fail_null (error, _ ("“%s” has no closing brace"), ta_quote (open).text);
    g_string_append_len (filled, text, open - text);
    if (!append_figure (filled, figure, exhibit, workings, error))
      return NULL;
    text = open + length + 2;
  }
  return g_strconcat (filled->str, text, NULL);
}

gboolean
ta_figures_check (const char *text, const TaExhibit *exhibit, GError **error)
{
  g_autofree char *filled = fill (text, exhibit, NULL, error);

  return filled != NULL;
}

char *
ta_figures_fill (const char *text, TaWorkings *workings, GError **error)
{
  return fill (text, workings->exhibit, workings, error);
}

gboolean
ta_figure_check_number (const char *text, const TaExhibit *exhibit, GError **error)
{
  g_auto (Figure) figure = { 0 };

  return read_figure (&figure, text, exhibit, error) && require_number (figure.operands, error);
}

gboolean
ta_figure_count (const char *text, TaWorkings *workings, TaAmount *amount, GError **error)
{
  g_auto (Figure) figure = { 0 };

  return read_figure (&figure, text, workings->exhibit, error) &&
         work_out (&figure, workings, amount, NULL, error);
}
