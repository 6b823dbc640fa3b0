#include "app/shell/launch.h"

#include <glib/gi18n.h>

#include "app/board/game-view.h"
#include "app/shell/opener.h"
#include "app/widgets/navigator.h"
#include "games/games.h"
#include "util/error.h"

typedef struct {
  const TaGame *game;
  TaMatch *match;   /* NULL for the game in progress. */
  const char *file; /* As typed. The options own it. */
} Launch;

void
ta_launch_add_options (GApplication *application)
{
  /* As file names, so that they arrive as typed in any locale. */
  const GOptionEntry entries[] = {
    { "position", 0, 0, G_OPTION_ARG_FILENAME, NULL, _ ("Open the game at this position"), "P" },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, NULL, _ ("Deal the game from this seed"), "N" },
    { "set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, _ ("Change a rule; can be repeated"),
      _ ("NAME=VALUE") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, _ ("[GAME|FILE]") },
    { 0 },
  };

  g_application_add_main_option_entries (application, entries);
  g_application_set_option_context_description (
      application, _ ("Examples:\n"
                      "  thinkaloud alcatraz --position '4,2,8;6;guards'\n"
                      "  thinkaloud 2048 --seed 42\n"
                      "  thinkaloud 2048.thinkaloud-match\n"));
}

static gboolean
read_rules (TaSettings **rules, GVariantDict *options, GError **error)
{
  g_autofree const char **assignments = NULL;

  g_variant_dict_lookup (options, "set", "^a&ay", &assignments);
  for (guint i = 0; assignments != NULL && assignments[i] != NULL; i++) {
    g_auto (GStrv) parts = g_strsplit (assignments[i], "=", 2);

    if (g_strv_length (parts) != 2)
      return ta_fail (error, _ ("“%s” is not a rule: write NAME=VALUE"),
                      ta_quote (assignments[i]).text);
    if (!ta_settings_parse (rules, parts[0], parts[1], error))
      return FALSE;
  }
  return TRUE;
}

/* From a newcomer's rules and not the last ones played, so that a whole class gets one game. */
static TaMatch *
read_match (const TaGame *game, GVariantDict *options, GError **error)
{
  const char *first_rules = ta_game_view_for (game)->first_rules;
  g_autoptr (TaSettings) rules = ta_settings_new (game->rules, TA_DEFAULTS_PLAY);
  guint64 seed = ta_random_seed ();
  TaPosition position;
  const char *typed;

  ta_settings_assign (&rules, first_rules != NULL ? first_rules : "");
  if (!read_rules (&rules, options, error))
    return NULL;
  if (g_variant_dict_lookup (options, "seed", "^&ay", &typed) &&
      !ta_parse_seed (typed, &seed, error))
    return NULL;
  if (!g_variant_dict_lookup (options, "position", "^&ay", &typed))
    return ta_match_new (game, rules, seed, NULL);
  if (!ta_game_parse (game, typed, rules, &position, error))
    return NULL;
  return ta_match_new (game, rules, seed, &position);
}

static gboolean
read_launch (Launch *self, GVariantDict *options, GError **error)
{
  gboolean starts_match = g_variant_dict_contains (options, "position") ||
                          g_variant_dict_contains (options, "seed") ||
                          g_variant_dict_contains (options, "set");
  g_autofree const char **words = NULL;

  if (!g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &words) || words[0] == NULL)
    return !starts_match || ta_fail (error, _ ("Name the game first, as in 2048 --seed 42"));
  if (words[1] != NULL)
    return ta_fail (error, _ ("Give one game or one file, and put a position in quotes"));
  self->game = ta_games_find (words[0], starts_match ? error : NULL);
  if (!starts_match) {
    self->file = self->game == NULL ? words[0] : NULL;
    return TRUE;
  }
  self->match = self->game != NULL ? read_match (self->game, options, error) : NULL;
  return self->match != NULL;
}

gboolean
ta_launch_check (GVariantDict *options, GError **error)
{
  Launch launch = { 0 };

  if (!read_launch (&launch, options, error))
    return FALSE;
  g_clear_pointer (&launch.match, ta_match_free);
  /* A bare word that names no file was meant for a game. */
  return launch.file == NULL || strpbrk (launch.file, "./") != NULL ||
         g_file_test (launch.file, G_FILE_TEST_EXISTS) ||
         ta_games_find (launch.file, error) != NULL;
}

static gboolean
show (const Launch *launch, GtkWidget *window, GApplicationCommandLine *line, GError **error)
{
  if (launch->file != NULL) {
    g_autoptr (GFile) file = g_application_command_line_create_file_for_arg (line, launch->file);

    return ta_open_document (
        window, g_file_is_native (file) ? g_file_peek_path (file) : launch->file, error);
  }
  if (launch->match != NULL)
    ta_navigator_open_match (window, launch->match, NULL);
  else if (launch->game != NULL)
    gtk_widget_activate_action (window, "win.open", "s", launch->game->id);
  return TRUE;
}

gboolean
ta_launch_show (GtkWidget *window, GApplicationCommandLine *line)
{
  g_autoptr (GError) error = NULL;
  Launch launch = { 0 };

  if (read_launch (&launch, g_application_command_line_get_options_dict (line), &error) &&
      show (&launch, window, line, &error))
    return TRUE;
  g_application_command_line_printerr (line, "thinkaloud: %s\n", error->message);
  return FALSE;
}
