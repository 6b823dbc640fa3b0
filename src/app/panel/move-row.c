#include "app/panel/move-row.h"

#include <glib/gi18n.h>

#include "app/board/game-view.h"
#include "app/drawing/text-scale.h"
#include "app/panel/pointable.h"
#include "app/widgets/meter.h"
#include "core/reasons.h"
#include "util/format.h"

#define ROWS_KEPT 4

struct _TaMoveRow {
  GtkListBoxRow parent_instance;
  TaViewModel *view_model;
  guint place;
  TaMove move;
  GtkLabel *name;
  TaMeter *meter;
  GtkLabel *margin;
  GtkLabel *gap;
};

G_DEFINE_FINAL_TYPE (TaMoveRow, ta_move_row, GTK_TYPE_LIST_BOX_ROW)

const char *
ta_describe_margin (const TaExplanation *explanation, const TaCandidate *candidate)
{
  return explanation->question.agent->scale.grade != NULL
             ? ""
             : ta_margin_describe (ta_explanation_margin (explanation, candidate));
}

/* Of the choice if it has any, and of a move that has more. */
static gboolean
shows_risk (const TaExplanation *explanation, const TaCandidate *candidate)
{
  return candidate == explanation->candidates
             ? ta_value_leads (ta_candidate_risk (explanation, candidate), 0)
             : ta_explanation_is_riskier (explanation, candidate);
}

/* A greater chance of losing makes a gap of millions, which says less than the chance does. */
char *
ta_describe_gap (const TaExplanation *explanation, const TaCandidate *candidate)
{
  const TaScale *scale = &explanation->question.agent->scale;
  double gap = ta_value_lead (explanation->candidates[0].value, candidate->value);
  g_autofree char *amount = NULL;

  if (shows_risk (explanation, candidate)) {
    amount = ta_format_chance (ta_candidate_risk (explanation, candidate));
    /* Translators: %s is such as "10%" */
    return explanation->assumes_worst ? g_strdup (_ ("can lose"))
                                      : g_strdup_printf (_ ("%s risk of losing"), amount);
  }
  if (*ta_describe_margin (explanation, candidate) == '\0' || ta_scale_is_chance (scale))
    return ta_explanation_describe_gap (explanation, candidate);
  if (gap == 0)
    return g_strdup ("");
  if (ta_explanation_counts_shortfall (explanation)) {
    amount = ta_explanation_format_shortfall (explanation, candidate);
    /* Translators: %s is such as "12%" */
    return g_strdup_printf (_ ("%s fewer points"), amount);
  }
  amount =
      scale->unit == TA_UNIT_POINTS ? ta_scale_format_amount (scale, gap) : ta_format_number (gap);
  /* Translators: how far a move is from the best one, such as "620 points behind" */
  return g_strdup_printf (_ ("%s behind"), amount);
}

/* A rating has no unit, so its gap means something only beside the terms that make it up. */
static gboolean
leaves_gap_to_evaluation (const TaExplanation *explanation, const TaCandidate *candidate)
{
  return explanation->n_terms > 0 && explanation->question.agent->scale.unit == TA_UNIT_RATING &&
         *ta_describe_margin (explanation, candidate) != '\0' &&
         !shows_risk (explanation, candidate);
}

static void
show_verdict (TaMoveRow *self, const TaExplanation *explanation, const TaCandidate *candidate)
{
  const char *margin = ta_describe_margin (explanation, candidate);
  g_autofree char *gap = leaves_gap_to_evaluation (explanation, candidate)
                             ? g_strdup ("")
                             : ta_describe_gap (explanation, candidate);
  g_autofree char *name = ta_explanation_name_move (explanation, self->move);
  g_autofree char *spoken = g_strdup_printf ("%s: %s%s%s", name, margin,
                                             *margin != '\0' && *gap != '\0' ? ", " : "", gap);

  ta_label_show (self->margin, margin);
  ta_label_take (self->gap, g_steal_pointer (&gap));
  ta_widget_set_class (self->gap, "aside", *margin != '\0');
  ta_widget_set_spoken (self, spoken);
}

/* The last rows give way to the move that the reason speaks of, and to the one picked before it. */
static const TaCandidate *
find_candidate (TaMoveRow *self, const TaExplanation *explanation)
{
  const TaCandidate *rival = ta_view_model_get_rival (self->view_model);
  const TaCandidate *earlier = ta_view_model_get_earlier_rival (self->view_model);
  const TaCandidate *own = &explanation->candidates[self->place];
  guint rows_below = ta_view_model_get_view (self->view_model)->moves_listed - 1 - self->place;

  if (rival == NULL || rows_below > 1)
    return own;
  earlier = earlier != NULL ? earlier : rival;
  if (rows_below == 0)
    return MAX (own, MAX (rival, earlier));
  return earlier != rival ? MAX (own, MIN (rival, earlier)) : own;
}

void
ta_move_row_refresh (TaMoveRow *self)
{
  const TaExplanation *explanation = ta_view_model_get_explanation (self->view_model);
  guint count = explanation != NULL ? explanation->n_candidates : 0;
  guint kept = explanation == NULL || ta_view_model_plays_on (self->view_model) ? ROWS_KEPT : 0;
  const TaCandidate *candidate;
  const TaCandidate *rival = ta_view_model_get_rival (self->view_model);

  /* While an agent plays on, an empty row keeps its room, so that what lies below does not jump. */
  gtk_widget_set_sensitive (GTK_WIDGET (self), self->place < count);
  gtk_widget_set_visible (GTK_WIDGET (self), self->place < MAX (count, kept));
  gtk_widget_set_opacity (GTK_WIDGET (self), self->place < count);
  if (self->place >= count) {
    ta_widget_set_spoken (self, "");
    return;
  }
  candidate = find_candidate (self, explanation);
  self->move = candidate->move;
  ta_label_take (self->name, ta_game_view_label_move (ta_view_model_get_view (self->view_model),
                                                      &explanation->question.position, self->move));
  ta_meter_show_length (self->meter, ta_explanation_bar (explanation, candidate),
                        self->move == explanation->move);
  ta_widget_set_class (self, "chosen", self->move == explanation->move);
  ta_widget_set_class (self, "rival",
                       candidate == rival &&
                           ta_explanation_margin (explanation, rival) != TA_MARGIN_NONE);
  show_verdict (self, explanation, candidate);
}

TaMove
ta_move_row_get_move (TaMoveRow *self)
{
  return self->move;
}

static void
on_pointing (GtkWidget *widget, gboolean pointed)
{
  TaMoveRow *self = TA_MOVE_ROW (widget);
  const TaPointing *pointing = ta_view_model_get_pointing (self->view_model);

  if (pointed)
    ta_view_model_point (self->view_model, (TaPointing){ TA_POINTING_AT_MOVE, self->move });
  else if (pointing->kind == TA_POINTING_AT_MOVE && pointing->move == self->move)
    ta_view_model_point (self->view_model, (TaPointing){ TA_POINTING_NOWHERE });
}

GtkWidget *
ta_move_row_new (TaViewModel *view_model, guint place, GtkSizeGroup *const *columns)
{
  TaMoveRow *self = g_object_new (TA_TYPE_MOVE_ROW, NULL);

  self->view_model = ta_view_model_keep (view_model, self);
  self->place = place;
  gtk_size_group_add_widget (columns[0], GTK_WIDGET (self->name));
  gtk_size_group_add_widget (columns[1], GTK_WIDGET (self->margin));
  gtk_size_group_add_widget (columns[2], GTK_WIDGET (self->gap));
  ta_widget_watch_pointing (GTK_WIDGET (self), on_pointing);
  return GTK_WIDGET (self);
}

static void
ta_move_row_class_init (TaMoveRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("panel/move-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaMoveRow, name);
  gtk_widget_class_bind_template_child (widget_class, TaMoveRow, meter);
  gtk_widget_class_bind_template_child (widget_class, TaMoveRow, margin);
  gtk_widget_class_bind_template_child (widget_class, TaMoveRow, gap);
}

static void
ta_move_row_init (TaMoveRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ta_grow_with_text (self->name, "width-request");
  ta_grow_with_text (self->margin, "width-request");
  ta_grow_with_text (self->gap, "width-request");
}
