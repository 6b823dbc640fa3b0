#include "app/lab/handout.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

#include "app/lab/plot-drawing.h"
#include "app/store/seed.h"
#include "lab/chart.h"
#include "lab/experiment-text.h"

#define PICTURE_WIDTH 800
#define PICTURE_HEIGHT 540
#define LEGEND_LINE 24
/* The width of A4 and the height of US Letter, in points, so that it prints on either. */
#define PAGE_WIDTH 595
#define PAGE_HEIGHT 792
#define MARGIN 48
#define HEADING_GAP 10
#define LOWEST_CHART 150
#define TALLEST_CHART 340
#define COMMAND_COLUMNS 112
#define CHART_SCALE 0.75 /* Points in a pixel. */

char *
ta_describe_standing (const TaExperiment *experiment, guint place)
{
  TaSample sample = ta_experiment_tally (experiment, place);
  guint finished = experiment->finished[place];
  TaInterval interval = ta_experiment_interval (experiment, &sample);
  g_autofree char *mean = ta_describe_estimate (
      (TaPoint){ 0, sample.mean, sample.mean - interval.low, interval.high - sample.mean },
      experiment->opponent != NULL);
  g_autofree char *time = ta_format_microseconds (ta_experiment_time_move (experiment, place));
  g_autofree char *pace = g_strdup_printf (_ ("%s a move"), time);
  g_autofree char *count = ta_format_trials (experiment, sample.count);

  if (finished == 0)
    return g_strdup (_ ("No games yet"));
  if (sample.count == 0)
    return g_strdup_printf (ngettext ("%u game played, and no whole run yet",
                                      "%u games played, and no whole run yet", finished),
                            finished);
  return g_strdup_printf ("%s · %s · %s", mean, count, pace);
}

char *
ta_describe_grounds (const TaVerdict *verdict, const TaExperiment *experiment)
{
  gboolean has_margin = verdict->kind == TA_VERDICT_CLEAR ||
                        (verdict->kind == TA_VERDICT_TOO_CLOSE && verdict->lead > 0);
  g_autofree char *method = has_margin ? ta_verdict_tell_method (experiment) : g_strdup ("");
  g_autofree char *earlier = ta_experiment_tell_earlier_verdicts (experiment);

  if (experiment->trust == TA_TRUST_DIFFERS)
    return g_strdup ("");
  return g_strstrip (g_strjoin ("\n", method, earlier, NULL));
}

TaPicture *
ta_handout_picture (const TaExperiment *experiment, TaChart chart)
{
  g_autoptr (TaPlot) plot = ta_chart_plot (chart, experiment);
  TaPalette palette = ta_palette_for (FALSE, FALSE);
  guint lines = (experiment->n_entries + 2) / 3;
  double top = PICTURE_HEIGHT - 8 - lines * LEGEND_LINE;
  cairo_t *cr;
  TaPicture *picture = ta_picture_new (PICTURE_WIDTH, PICTURE_HEIGHT, &cr);

  ta_set_colour (cr, palette.ink, 1);
  ta_draw_text (cr, (TaRect){ 16, 8, PICTURE_WIDTH - 32, 32 }, experiment->title, 20, TA_TEXT_BOLD);
  ta_plot_draw (cr, (TaRect){ 12, 40, PICTURE_WIDTH - 24, top - 48 }, plot, &palette);
  for (guint place = 0; place < experiment->n_entries; place++) {
    guint line = place / 3;
    TaRect rect = { 60 + place % 3 * 250, top + line * LEGEND_LINE, 215, LEGEND_LINE };

    ta_plot_draw_letter (cr, rect.x - 16, rect.y + rect.height / 2, place, &palette);
    ta_set_colour (cr, palette.ink, 1);
    ta_draw_text (cr, rect, experiment->players[place]->name, 14, TA_TEXT_START);
  }
  cairo_destroy (cr);
  return picture;
}

/* Returns the height of the text, which is cut short at `most`. */
static double
write_text (cairo_t *cr, double x, double y, const char *font_name, const char *text, double most)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (font_name);
  int height;

  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, (int) (PAGE_WIDTH - MARGIN - x) * PANGO_SCALE);
  pango_layout_set_height (layout, (int) MAX (most, 1) * PANGO_SCALE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, NULL, &height);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_move_to (cr, x, y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  return height + 4;
}

static char *
describe_terms (const TaExperiment *experiment)
{
  g_autofree char *rules = ta_describe_changes (experiment->game->rules, experiment->rules);
  g_autofree char *first = ta_print_seed (experiment->seed);
  g_autofree char *last =
      ta_print_seed (experiment->seed + ta_experiment_count_games (experiment) - 1);
  GString *text = g_string_new (_ (experiment->game->title));

  g_string_append_printf (text, " · %s · ", *rules != '\0' ? rules : _ ("usual rules"));
  if (experiment->opponent != NULL)
    g_string_append_printf (text, _ ("against %s · "), experiment->opponent->name);
  g_string_append_printf (text, _ ("seeds %s to %s"), first, last);
  if (ta_experiment_has_learner (experiment))
    g_string_append_printf (text, _ (" · runs: %u · games in each: %u"), experiment->runs,
                            experiment->games);
  return g_string_free (text, FALSE);
}

static double
write_heading (cairo_t *cr, double y, const char *text)
{
  double height =
      HEADING_GAP + write_text (cr, MARGIN, y + HEADING_GAP, "Sans Bold 11px", text, 16);

  cairo_set_source_rgb (cr, 0.75, 0.75, 0.75);
  ta_draw_line (cr, MARGIN, y + height - 2, PAGE_WIDTH - MARGIN, y + height - 2, 0.5);
  return height + 3;
}

static double
write_entry (cairo_t *cr, double y, const TaExperiment *experiment, guint place,
             const TaPalette *palette)
{
  const TaPlayer *player = experiment->players[place];
  g_autofree char *standing = ta_describe_standing (experiment, place);
  g_autofree char *heading = g_strdup_printf ("%s: %s", player->name, standing);
  g_autofree char *settings = ta_describe_contestant (player);
  double height = write_text (cr, MARGIN + 28, y, "Sans Bold 9px", heading, 26) - 3;

  ta_plot_draw_letter (cr, MARGIN + 10, y + 12, place, palette);
  return height + write_text (cr, MARGIN + 28, y + height, "Sans 9px", settings, 36);
}

/* A line is left for a name that is to be written by hand. */
static char *
describe_author (const char *name)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");

  return g_strdup_printf (_ ("Name: %s · Date: %s"),
                          *name != '\0' ? name : "________________________", date);
}

/* These two return where they end. */
static double
write_above_chart (cairo_t *cr, const TaExperiment *experiment, const char *name,
                   const char *chart_title)
{
  TaVerdict verdict = ta_verdict_reach (experiment);
  g_autofree char *terms = describe_terms (experiment);
  g_autofree char *words = ta_verdict_tell (&verdict, experiment);
  g_autofree char *grounds = ta_describe_grounds (&verdict, experiment);
  g_autofree char *author = describe_author (name);
  double y = MARGIN;

  y += write_text (cr, MARGIN, y, "Sans Bold 18px", experiment->title, 52);
  y += write_text (cr, MARGIN, y, "Sans 11px", author, 32);
  y += write_text (cr, MARGIN, y, "Sans 10px", terms, 30);
  y += write_heading (cr, y, _ ("Verdict"));
  y += write_text (cr, MARGIN, y, "Sans 11px", words, 90);
  if (experiment->trust == TA_TRUST_UNCHECKED)
    y += write_text (cr, MARGIN, y, "Sans 9px",
                     _ ("These results are from a file, and have not been checked."), 26);
  if (*grounds != '\0')
    y += write_text (cr, MARGIN, y, "Sans 9px", grounds, 200);
  return y + write_heading (cr, y, chart_title);
}

/* Breaks long lines before an option, with a backslash, so that they still run when copied. */
static char *
fold_commands (const TaExperiment *experiment)
{
  g_autofree char *commands = g_strchomp (ta_experiment_to_commands (experiment));
  g_auto (GStrv) pieces = g_strsplit (commands, " --", -1);
  GString *text = g_string_new (pieces[0]);

  for (guint i = 1; i < g_strv_length (pieces); i++) {
    const char *last_break = strrchr (text->str, '\n');
    gsize column = strlen (last_break != NULL ? last_break + 1 : text->str);
    gboolean fits = column + strlen (" --") + strcspn (pieces[i], "\n") <= COMMAND_COLUMNS;

    g_string_append_printf (text, "%s--%s", fits ? " " : " \\\n  ", pieces[i]);
  }
  return g_string_free (text, FALSE);
}

static double
write_below_chart (cairo_t *cr, double y, const TaExperiment *experiment, const TaPalette *palette)
{
  g_autofree char *commands = fold_commands (experiment);

  y += write_heading (cr, y, _ ("Contestants"));
  for (guint place = 0; place < experiment->n_entries; place++)
    y += write_entry (cr, y, experiment, place, palette);
  y += write_heading (cr, y, _ ("To repeat it"));
  return y + write_text (cr, MARGIN, y, "Monospace 7px", commands, PAGE_HEIGHT - MARGIN / 2.0 - y);
}

/* By writing it on no paper. */
static double
measure_below_chart (const TaExperiment *experiment, const TaPalette *palette)
{
  cairo_t *cr = ta_cairo_for (cairo_pdf_surface_create (NULL, PAGE_WIDTH, PAGE_HEIGHT));
  double height = write_below_chart (cr, 0, experiment, palette);

  cairo_destroy (cr);
  return height;
}

GBytes *
ta_handout_pdf (const TaExperiment *experiment, TaChart chart, const char *name)
{
  GByteArray *bytes = g_byte_array_new ();
  cairo_t *cr = ta_cairo_for (
      cairo_pdf_surface_create_for_stream (ta_append_to_bytes, bytes, PAGE_WIDTH, PAGE_HEIGHT));
  TaPalette palette = ta_palette_for (FALSE, FALSE);
  g_autoptr (TaPlot) plot = ta_chart_plot (chart, experiment);
  double y = write_above_chart (cr, experiment, name, plot->title);
  double room = PAGE_HEIGHT - MARGIN - y - measure_below_chart (experiment, &palette);
  double height = CLAMP (room, LOWEST_CHART, TALLEST_CHART);

  cairo_save (cr);
  cairo_translate (cr, MARGIN - 6, y);
  cairo_scale (cr, CHART_SCALE, CHART_SCALE);
  ta_plot_draw (
      cr, (TaRect){ 0, 0, (PAGE_WIDTH - 2 * MARGIN + 12) / CHART_SCALE, height / CHART_SCALE },
      plot, &palette);
  cairo_restore (cr);
  write_below_chart (cr, y + height, experiment, &palette);
  return ta_finish_bytes (cr, bytes);
}
