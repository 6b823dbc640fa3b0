#include "lessons/try-it.h"

#include <glib/gi18n.h>

#include "games/games.h"
#include "util/error.h"

#define BIT(key) (1U << TA_FIELD_##key)
#define LARGEST_AMOUNT 1000000

/* What a task can ask of a page. The lists end with NULL. */
typedef struct {
  const char *name;
  guint keys; /* A bit for each key that sets it up. */
  const char *panels[8];
  const char *goals[8];
} Page;

static const Page game_page = {
  NULL,
  BIT (RULES) | BIT (SEED) | BIT (POSITION) | BIT (AGENT) | BIT (OPPONENT),
  { "why", "evaluation", "tree", "own", "own2", "tune" },
  { "finish", "win", "moves", "change-mind", "tuned-moves", "repeat" },
};

static const Page other_pages[] = {
  { "lab",
    BIT (GAME) | BIT (RULES) | BIT (SEED) | BIT (CONTESTANT) | BIT (OPPONENT) | BIT (GAMES) |
        BIT (RUNS),
    { "experiments", "learning" },
    { "run", "verdict", "train" } },
  { "playground", BIT (TREE), { "steps", "guess", "edit" }, { "step-through", "prune" } },
  { "workshop", .goals = { "compare" } },
};

static const Page *
read_page (TaTryIt *self, const TaField *field, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (const TaGame *const *game = ta_games; *game != NULL; game++)
    g_ptr_array_add (names, (gpointer) (*game)->id);
  for (guint i = 0; i < G_N_ELEMENTS (other_pages); i++)
    g_ptr_array_add (names, (gpointer) other_pages[i].name);
  self->page = ta_pick_name (field->value, (const char *const *) names->pdata, error);
  if (self->page == NULL) {
    ta_blame_line (error, field->line);
    return NULL;
  }
  for (guint i = 0; i < G_N_ELEMENTS (other_pages); i++)
    if (self->page == other_pages[i].name)
      return &other_pages[i];
  return &game_page;
}

static gboolean
check_keys (const Page *page, const TaSheet *sheet, GError **error)
{
  guint allowed = page->keys | (page->panels[0] != NULL ? BIT (PANEL) : 0) |
                  (page->goals[0] != NULL ? BIT (GOAL) : 0) | BIT (TEXT) | BIT (CODE) |
                  BIT (OPENS) | (sheet->fields[TA_FIELD_GOAL] != NULL ? BIT (WHY) : 0);

  for (guint key = 0; key < TA_FIELD_HEADING; key++)
    if (sheet->fields[key] != NULL && !(allowed & (1U << key)))
      return ta_fail_at_line (error, sheet->fields[key]->line, _ ("%s does not belong here"),
                              ta_field_name (key));
  return TRUE;
}

/* Such as "win" or "win 2". */
static gboolean
read_goal (TaTryIt *self, const Page *page, const char *text, GError **error)
{
  g_auto (GStrv) words = g_regex_split_simple ("\\s+(?=\\d)", text, 0, 0);

  self->goal = ta_pick_name (g_strv_length (words) == 2 ? words[0] : text, page->goals, error);
  self->amount = 1;
  return self->goal != NULL && ta_parse_count (ta_field_name (TA_FIELD_GOAL), words[1], 1,
                                               LARGEST_AMOUNT, &self->amount, error);
}

static gboolean
sets_up (const TaSheet *sheet, guint keys)
{
  for (guint key = 0; key < TA_FIELD_HEADING; key++)
    if (sheet->fields[key] != NULL && (keys & (1U << key)))
      return TRUE;
  return FALSE;
}

/* A tree or an experiment. */
static gboolean
build_exhibit (TaTryIt *self, const Page *page, const TaSheet *sheet, GError **error)
{
  guint line = sheet->fields[TA_FIELD_OPENS]->line;
  TaExhibit exhibit = { 0 };
  gboolean built;

  if ((page->keys & BIT (CONTESTANT)) && sheet->n_contestants == 0)
    return ta_fail_at_line (error, line, _ ("%s is missing"), ta_field_name (TA_FIELD_CONTESTANT));
  built = ta_exhibit_build (&exhibit, sheet, line, error);
  self->tree = g_steal_pointer (&exhibit.tree);
  self->experiment = g_steal_pointer (&exhibit.experiment);
  ta_exhibit_clear (&exhibit);
  return built;
}

TaTryIt *
ta_try_it_new (const TaSheet *sheet, GError **error)
{
  g_autoptr (TaTryIt) self = g_new0 (TaTryIt, 1);
  const TaField *panel = sheet->fields[TA_FIELD_PANEL], *goal = sheet->fields[TA_FIELD_GOAL];
  const Page *page = read_page (self, sheet->fields[TA_FIELD_OPENS], error);

  if (page == NULL || !check_keys (page, sheet, error))
    return NULL;
  if (panel != NULL && (self->panel = ta_pick_name (panel->value, page->panels, error)) == NULL) {
    ta_blame_line (error, panel->line);
    return NULL;
  }
  if (goal != NULL && !read_goal (self, page, goal->value, error)) {
    ta_blame_line (error, goal->line);
    return NULL;
  }
  /* The game in progress is never watched for a goal, or turned to another page of the panel. */
  if (page == &game_page && sets_up (sheet, page->keys | BIT (GOAL) | BIT (PANEL))) {
    self->panel = self->panel != NULL ? self->panel : "why";
    self->match = ta_sheet_deal (sheet, ta_games_find (self->page, NULL), self->players, error);
    return self->match != NULL ? g_steal_pointer (&self) : NULL;
  }
  if (sets_up (sheet, page->keys) && !build_exhibit (self, page, sheet, error))
    return NULL;
  return g_steal_pointer (&self);
}

void
ta_try_it_free (TaTryIt *self)
{
  g_clear_pointer (&self->match, ta_match_free);
  g_clear_pointer (&self->tree, g_bytes_unref);
  g_clear_pointer (&self->experiment, ta_experiment_free);
  for (int seat = 0; seat < TA_MAX_PLAYERS; seat++)
    g_clear_object (&self->players[seat]);
  g_free (self);
}
