#include "app/panel/why-view.h"

#include <glib/gi18n.h>

#include "app/panel/graph.h"
#include "app/panel/move-row.h"
#include "app/widgets/hint.h"
#include "core/text.h"

#define MOVES_SHOWN 4

struct _TaWhyView {
  AdwBin parent_instance;
  TaLens *lens;
  GtkLabel *speaker;
  GtkSpinner *spinner;
  GtkLabel *summary;
  GtkListBox *moves;
  GtkWidget *facts;
  GtkLabel *depth;
  GtkLabel *depth_caption;
  GtkLabel *positions;
  GtkLabel *cache_hits;
  GtkLabel *time;
  GtkLabel *time_caption;
  TaGraph *graph;
};

G_DEFINE_FINAL_TYPE (TaWhyView, ta_why_view, ADW_TYPE_BIN)

static guint move_opened_signal;

static void
show_facts (TaWhyView *self, const TaExplanation *explanation)
{
  g_autofree char *time =
      ta_format_fixed (explanation->milliseconds, explanation->milliseconds < 10);
  int plies = 2 * explanation->depth - 1;

  ta_label_take (self->depth, g_strdup_printf (_ ("Depth %d"), explanation->depth));
  ta_label_take (self->depth_caption,
                 g_strdup_printf (ngettext ("%d ply", "%d plies", plies), plies));
  ta_label_take (self->positions, ta_format_number ((double) explanation->counts.nodes));
  ta_label_take (self->cache_hits, ta_format_number ((double) explanation->counts.cache_hits));
  ta_label_take (self->time, g_strdup_printf (_ ("%s ms"), time));
  ta_label_take (self->time_caption,
                 g_strdup (explanation->out_of_time ? _ ("time ran out") : _ ("thinking")));
}

static void
refresh (GtkWidget *widget)
{
  TaWhyView *self = TA_WHY_VIEW (widget);
  TaSession *session = ta_lens_get_session (self->lens);
  const TaExplanation *explanation = ta_lens_get_explanation (self->lens);
  const TaAgent *agent = explanation != NULL
                             ? explanation->question.agent
                             : ta_tuning_get_agent (ta_session_get_thinker (session));
  gboolean over = ta_match_is_over (ta_lens_get_match (self->lens));
  gboolean deepening =
      ta_session_is_thinking (session) && ta_session_get_explanation (session) != NULL;

  ta_label_take (self->speaker,
                 g_strdup_printf (deepening ? _ ("%s is looking deeper…") : _ ("%s thinks"),
                                  _ (agent->title)));
  gtk_spinner_set_spinning (self->spinner, deepening);
  if (explanation != NULL)
    ta_label_take (self->summary, g_strdup (explanation->summary));
  else
    gtk_label_set_label (
        self->summary,
        over ? _ ("The game is over. Click on the graph to go back and see where it went wrong.")
             : "");

  gtk_widget_set_visible (GTK_WIDGET (self->moves), !over);
  for (int place = 0; place < MOVES_SHOWN; place++)
    ta_move_row_refresh (TA_MOVE_ROW (gtk_list_box_get_row_at_index (self->moves, place)));
  gtk_widget_set_visible (self->facts, explanation != NULL && explanation->depth > 0);
  if (explanation != NULL && explanation->depth > 0)
    show_facts (self, explanation);
}

static void
on_row_activated (TaWhyView *self, TaMoveRow *row)
{
  g_signal_emit (self, move_opened_signal, 0, ta_move_row_get_move (row));
}

void
ta_why_view_set_lens (TaWhyView *self, TaLens *lens)
{
  self->lens = ta_lens_follow (lens, self, refresh);
  for (guint place = 0; place < MOVES_SHOWN; place++)
    gtk_list_box_append (self->moves, ta_move_row_new (lens, place));
  ta_graph_set_lens (self->graph, lens);
}

static void
ta_why_view_class_init (TaWhyViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  move_opened_signal = g_signal_new ("move-opened", TA_TYPE_WHY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  g_type_ensure (TA_TYPE_GRAPH);
  g_type_ensure (TA_TYPE_HINT);
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("why-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, speaker);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, spinner);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, summary);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, moves);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, facts);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, depth);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, depth_caption);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, positions);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, cache_hits);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, time);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, time_caption);
  gtk_widget_class_bind_template_child (widget_class, TaWhyView, graph);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
ta_why_view_init (TaWhyView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
