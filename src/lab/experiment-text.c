#include "lab/experiment-text.h"

#include "lab/report.h"

char *
ta_experiment_to_csv (const TaExperiment *self)
{
  g_autofree char *rules = ta_print_changes (self->game->rules, self->rules, "");
  GString *csv = g_string_new (NULL);

  ta_report_begin_header (csv, self->game, self->opponent != NULL);
  g_string_append (csv, ",contestant,name,run,settings,rules\n");
  for (guint place = 0; place < self->n_entries; place++) {
    const TaPlayer *player = self->players[place];
    TaBatch batch = ta_experiment_make_batch (self, place, 0);
    g_autofree char *settings = ta_print_changes (player->agent->settings, player->settings, "");

    for (guint index = 0; index < self->rows[place]->len; index++) {
      if (ta_experiment_get_row (self, place, index) == NULL)
        continue;
      ta_report_begin_row (csv, &batch, ta_experiment_get_row (self, place, index));
      g_string_append_printf (csv, ",%c", 'A' + place);
      ta_report_append_text (csv, player->name);
      g_string_append_printf (csv, ",%u", index / self->games + 1);
      ta_report_append_text (csv, settings);
      ta_report_append_text (csv, rules);
      g_string_append_c (csv, '\n');
    }
  }
  /* Excel reads a file as UTF-8 only if it begins with a byte order mark. */
  if (!g_str_is_ascii (csv->str))
    g_string_prepend (csv, "\ufeff");
  return g_string_free (csv, FALSE);
}

static void
append_options (GString *line, const TaSettingGroup *const *groups, const TaSettings *settings,
                const char *option)
{
  g_autofree char *changes = ta_print_changes (groups, settings, option);

  g_string_append_printf (line, "%s%s", *changes != '\0' ? " " : "", changes);
}

/* As a terminal outside any sandbox starts it. */
static char *
name_program (void)
{
  const char *flatpak = g_getenv ("FLATPAK_ID");

  return flatpak != NULL ? g_strconcat ("flatpak run --command=thinkaloud-cli ", flatpak, NULL)
                         : g_strdup ("thinkaloud-cli");
}

/* A script is named by the file that it is expected in. */
static void
append_player (GString *text, const char *option, const TaPlayer *player, const char *set)
{
  g_autofree char *file = g_strconcat (player->agent->title, ".py", NULL);
  g_autofree char *quoted = g_shell_quote (file);

  g_string_append_printf (text, " %s %s", option,
                          player->agent->source != NULL ? quoted : player->agent->id);
  append_options (text, player->agent->settings, player->settings, set);
}

char *
ta_experiment_to_commands (const TaExperiment *self)
{
  guint runs = ta_experiment_count_runs (self);
  g_autofree char *program = name_program ();
  GString *text = g_string_new (NULL);

  for (guint place = 0; place < self->n_entries; place++) {
    const TaPlayer *player = self->players[place];

    if (runs > 1)
      g_string_append_printf (
          text, "for seed in $(seq %" G_GUINT64_FORMAT " %u %" G_GUINT64_FORMAT "); do ",
          self->seed, self->games, self->seed + (guint64) (runs - 1) * self->games);
    g_string_append_printf (text, "%s run %s", program, self->game->id);
    append_player (text, "--agent", player, "--set ");
    append_options (text, self->game->rules, self->rules, "--set ");
    if (self->opponent != NULL)
      append_player (text, "--opponent", self->opponent, "--opponent-set ");
    g_string_append_printf (text, " --games %u --seed ", self->games);
    if (runs > 1)
      g_string_append (text, "$seed; done\n");
    else
      g_string_append_printf (text, "%" G_GUINT64_FORMAT "\n", self->seed);
  }
  return g_string_free (text, FALSE);
}
