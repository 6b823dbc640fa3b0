#include "app/panel/cost-line.h"

#include <glib/gi18n.h>

#include "core/reasons.h"
#include "scripts/visits.h"
#include "util/format.h"

struct _TaCostLine {
  AdwBin parent_instance;
  GtkLabel *headline;
  GtkLabel *insight;
  GtkLabel *details;
};

TA_DEFINE_TEMPLATE_TYPE (TaCostLine, ta_cost_line, ADW_TYPE_BIN)

static char *
make_headline (const TaExplanation *explanation)
{
  gulong nodes = (gulong) explanation->counts.nodes;
  g_autofree char *count = ta_format_number ((double) nodes);
  g_autofree char *time =
      ta_format_fixed (explanation->milliseconds, explanation->milliseconds < 10);
  g_autofree char *cost = g_strdup_printf (
      ngettext ("Depth %d · %s position in %s ms", "Depth %d · %s positions in %s ms", nodes),
      explanation->depth, count, time);

  return g_strjoin (" · ", cost, explanation->out_of_time ? _ ("time ran out") : NULL, NULL);
}

static char *
list_details (const TaExplanation *explanation)
{
  const TaCounts *counts = &explanation->counts;
  g_autofree char *hits = ta_format_number ((double) counts->cache_hits);
  g_autofree char *pruned = ta_format_number ((double) counts->pruned);
  g_autofree char *left_out = ta_format_number ((double) counts->left_out);
  int plies = 2 * explanation->depth - 1;
  GString *text = g_string_new (NULL);

  g_string_printf (text, ngettext ("%d ply", "%d plies", plies), plies);
  if (counts->cache_hits > 0)
    g_string_append_printf (g_string_append (text, " · "),
                            ngettext ("%s cache hit", "%s cache hits", counts->cache_hits), hits);
  if (counts->pruned > 0)
    g_string_append_printf (g_string_append (text, " · "),
                            ngettext ("%s branch pruned", "%s branches pruned", counts->pruned),
                            pruned);
  if (counts->left_out > 0)
    g_string_append_printf (
        g_string_append (text, " · "),
        ngettext ("%s branch left out", "%s branches left out", counts->left_out), left_out);
  return g_string_free (text, FALSE);
}

void
ta_cost_line_show (TaCostLine *self, const TaExplanation *explanation, gboolean tells_switch)
{
  gboolean searched = explanation != NULL && explanation->depth > 0;
  gboolean visited = explanation != NULL && ta_agent_records_visits (explanation->question.agent);
  g_autofree char *insight =
      searched && tells_switch ? ta_explanation_tell_switch (explanation) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), searched || visited);
  if (!searched && !visited)
    return;
  ta_label_take (self->headline, (visited ? ta_visits_describe : make_headline) (explanation));
  ta_label_show (self->insight, insight);
  ta_label_take (self->details,
                 (visited ? ta_visits_describe_skipped : list_details) (explanation));
}

static void
ta_cost_line_class_init (TaCostLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("panel/cost-line.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaCostLine, headline);
  gtk_widget_class_bind_template_child (widget_class, TaCostLine, insight);
  gtk_widget_class_bind_template_child (widget_class, TaCostLine, details);
}
