/* Makes an agent out of what a script declares. */
#include "scripts/script.h"

#include <glib/gi18n.h>

#include "core/dormant.h"
#include "scripts/choose.h"
#include "scripts/pool.h"
#include "search/decide.h"
#include "util/text.h"

/* A slider reaches this many times the declared weight, on both sides of 0. */
#define REACH_OF_WEIGHT 1000

G_DEFINE_FINAL_TYPE (TaScript, ta_script, G_TYPE_OBJECT)

static const char *
keep (TaScript *self, char *text)
{
  const char *kept = g_string_chunk_insert (self->texts, text);

  g_free (text);
  return kept;
}

/* "empty_cells" becomes "Empty cells". */
static char *
make_title (const char *name)
{
  char *title = g_strdelimit (g_strdup (name), "_", ' ');

  title[0] = g_ascii_toupper (title[0]);
  return title;
}

static gboolean
has_setting (const TaSettingGroup *const *groups, const char *name)
{
  for (; *groups != NULL; groups++)
    for (const TaSetting *setting = (*groups)->settings; setting->name != NULL; setting++)
      if (ta_text_is (name, setting->name) || g_ascii_strcasecmp (name, setting->name) == 0)
        return TRUE;
  return FALSE;
}

static gboolean
add_term (TaScript *self, const TaScriptTerm *term, GError **error)
{
  double reach = REACH_OF_WEIGHT * MAX (fabs (term->weight), 1);

  if (self->n_terms == TA_MAX_OWN_TERMS)
    return ta_script_fail (error, term->line, _ ("A script can have at most %d terms"),
                           TA_MAX_OWN_TERMS);
  if (!g_regex_match_simple ("^\\w+\\z", term->name, 0, 0))
    return ta_script_fail (error, term->line, _ ("A term needs a name: write it with def"));
  if (has_setting (self->groups, term->name) || has_setting (self->game.rules, term->name) ||
      ta_text_is (term->name, "win") || ta_text_is (term->name, "loss"))
    return ta_script_fail (error, term->line, _ ("The name “%s” is taken: give this term another"),
                           term->name);
  if (term->for_each_line && !self->game.scripting->has_lines)
    return ta_script_fail (error, term->line,
                           _ ("%s has no lines, so a term takes the whole board"),
                           _ (self->game.title));
  self->has_only_line_terms &= term->for_each_line;
  self->weights[self->n_terms++] = (TaSetting){
    .name = keep (self, g_strdup (term->name)),
    .kind = TA_SETTING_NUMBER,
    .initial = term->weight,
    .minimum = -reach,
    .maximum = reach,
    .title = keep (self, make_title (term->name)),
    .help = *term->help != '\0' ? keep (self, g_strdup (term->help))
                                : N_ ("Give this function a docstring, and it appears here."),
  };
  return TRUE;
}

static gboolean
add_depth (TaScript *self, const char *declared, int usual, int greatest, GError **error)
{
  guint64 depth = (guint64) usual;

  if (*declared != '\0' &&
      !g_ascii_string_to_unsigned (declared, 10, 1, (guint64) greatest, &depth, NULL))
    return ta_script_fail (error, 0, _ ("DEPTH must be a whole number from 1 to %d, not %s"),
                           greatest, declared);
  self->search_group.title = ta_search_settings.title;
  self->search_settings[0] = ta_search_settings.settings[0];
  self->search_settings[0].initial = (double) depth;
  self->search_settings[0].maximum = greatest;
  return TRUE;
}

static gboolean
become_heuristic (TaScript *self, const TaScriptOutline *outline, GError **error)
{
  const TaScripting *scripting = self->game.scripting;

  if (scripting->plan == NULL)
    return ta_script_fail (error, g_array_index (outline->terms, TaScriptTerm, 0).line,
                           _ ("%s has no search for terms: write choose(state) instead"),
                           _ (self->game.title));
  memcpy (self->search_settings, ta_search_settings.settings, sizeof self->search_settings);
  if (!add_depth (self, outline->depth, scripting->usual_depth, scripting->greatest_depth, error))
    return FALSE;
  self->groups[0] = &self->weight_group;
  self->groups[1] = &self->search_group;
  self->groups[2] = scripting->settings;
  self->has_only_line_terms = TRUE;
  for (guint i = 0; i < outline->terms->len; i++)
    if (!add_term (self, &g_array_index (outline->terms, TaScriptTerm, i), error))
      return FALSE;
  ta_heuristic_set_up (self);
  return TRUE;
}

static gboolean
become_chooser (TaScript *self, const TaScriptOutline *outline, GError **error)
{
  ta_choose_set_up (self);
  if (*outline->depth == '\0')
    return TRUE;
  if (!add_depth (self, outline->depth, 1, TA_CHOOSE_GREATEST_DEPTH, error))
    return FALSE;
  self->search_settings[0].help = N_ ("The value of DEPTH in the script.");
  return TRUE;
}

gboolean
ta_script_follow_outline (TaScript *self, GBytes *message, GError **error)
{
  g_auto (TaScriptOutline) outline = { 0 };

  if (!ta_message_read_outline (message, &outline, error))
    return FALSE;
  if (outline.terms->len == 0 && !outline.chooses)
    return ta_script_fail (error, 0, _ ("The script has neither a @term nor choose(state)"));
  if (outline.terms->len > 0 && outline.chooses)
    return ta_script_fail (error, g_array_index (outline.terms, TaScriptTerm, 0).line,
                           _ ("A script has either terms or choose(state), not both"));
  return (outline.chooses ? become_chooser : become_heuristic) (self, &outline, error);
}

static gboolean
check_source (const TaGame *game, const char *source, GError **error)
{
  if (game->scripting == NULL)
    return ta_script_fail (error, 0, _ ("%s cannot be played by scripts"), _ (game->title));
  if (strlen (source) > TA_MAX_SOURCE)
    return ta_script_fail (error, 0, _ ("The script is longer than %d bytes"), TA_MAX_SOURCE);
  return TRUE;
}

TaScript *
ta_script_new (const TaGame *game, const char *source)
{
  TaScript *self = g_object_new (TA_TYPE_SCRIPT, NULL);
  g_autofree char *name = ta_script_read_name (source);

  self->game = *game;
  if (game->scripting->leave_hidden_to_chance != NULL)
    game->scripting->leave_hidden_to_chance (&self->game);
  self->agent.source = g_string_chunk_insert (self->texts, source);
  if (name != NULL)
    self->agent.title = keep (self, ta_message_make_line (name, TA_MAX_NAME - 1));
  return self;
}

TaPlayer *
ta_script_load (const TaGame *game, const char *source, GCancellable *cancellable, GError **error)
{
  g_autoptr (TaScript) self = NULL;
  g_autoptr (TaProcess) process = NULL;
  g_autoptr (GBytes) outline = NULL;

  if (!check_source (game, source, error))
    return NULL;
  self = ta_script_new (game, source);
  process = ta_process_new (game->id, source, self->time_limit, &outline, cancellable, error);
  if (process == NULL || !ta_script_follow_outline (self, outline, error))
    return NULL;
  ta_pool_add (self, g_steal_pointer (&process));
  return ta_player_new (&self->agent, TA_DEFAULTS_REPEATABLE);
}

static void
ta_script_finalize (GObject *object)
{
  TaScript *self = TA_SCRIPT (object);

  ta_pool_end_all (self);
  g_string_chunk_free (self->texts);
  G_OBJECT_CLASS (ta_script_parent_class)->finalize (object);
}

static void
ta_script_class_init (TaScriptClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ta_script_finalize;
}

static void
ta_script_init (TaScript *self)
{
  static int count;

  self->number = g_atomic_int_add (&count, 1) + 1;
  self->time_limit = ta_script_get_time_limit ();
  self->texts = g_string_chunk_new (1024);
  self->search_group =
      (TaSettingGroup){ .settings = self->search_settings, .owner = G_OBJECT (self) };
  self->weight_group = (TaSettingGroup){ N_ ("Weights"), self->weights, .owner = G_OBJECT (self) };
  self->groups[0] = &self->search_group;
  self->agent = (TaAgent){
    .id = TA_SCRIPT_ID,
    .title = N_ ("Script"),
    .settings = self->groups,
    .advises = TRUE,
  };
}
