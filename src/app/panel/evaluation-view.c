#include "app/panel/evaluation-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/board/game-view.h"
#include "app/board/pattern-marks.h"
#include "app/panel/rival-chooser.h"
#include "app/panel/term-row.h"
#include "core/reasons.h"
#include "util/format.h"

struct _TaEvaluationView {
  AdwBin parent_instance;
  TaViewModel *view_model;

  GtkStack *stack;
  GtkLabel *chosen_name;
  GtkLabel *against;
  TaRivalChooser *rivals;
  GtkListBox *terms;
  GtkLabel *chosen_total;
  GtkLabel *rival_total;
  GtkLabel *total_lead;
  GtkLabel *term_help;
  GtkLabel *term_now;
};

TA_DEFINE_TEMPLATE_TYPE (TaEvaluationView, ta_evaluation_view, ADW_TYPE_BIN)

static void
show_rivals (TaEvaluationView *self, const TaExplanation *explanation, const TaCandidate *rival)
{
  const TaGameView *view = ta_view_model_get_view (self->view_model);

  ta_rival_chooser_show (self->rivals, self->view_model);
  ta_label_take (self->chosen_name, ta_game_view_label_move (view, &explanation->question.position,
                                                             explanation->move));
  gtk_label_set_label (self->against, rival != NULL ? _ ("against") : _ ("is the only move"));
}

static void
show_terms (TaEvaluationView *self, const TaExplanation *explanation, const TaCandidate *rival)
{
  const TaCandidate *chosen = &explanation->candidates[0];
  const TaCandidate *other = rival != NULL ? rival : chosen;
  double scale = G_MINDOUBLE;
  char *chosen_text, *rival_text;

  for (guint term = 0; term < explanation->n_terms; term++)
    scale =
        fmax (scale, fabs (chosen->shares[term].contribution - other->shares[term].contribution));
  for (guint term = 0; term < TA_MAX_TERMS; term++) {
    GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->terms, (int) term);

    gtk_widget_set_visible (
        GTK_WIDGET (row), term < explanation->n_terms &&
                              ta_term_has_a_say (&explanation->terms[term], &chosen->shares[term]));
    if (term < explanation->n_terms)
      ta_term_row_show (TA_TERM_ROW (row), explanation, rival, scale);
  }
  ta_format_apart (chosen->value, other->value, &chosen_text, &rival_text);
  ta_label_take (self->chosen_total, chosen_text);
  ta_label_take (self->rival_total, rival_text);
  gtk_widget_set_visible (GTK_WIDGET (self->rival_total), rival != NULL);
  ta_label_take (self->total_lead,
                 rival != NULL ? ta_describe_lead (explanation, rival,
                                                   ta_value_lead (chosen->value, rival->value))
                               : g_strdup (""));
}

static char *
describe_standing (const TaTerm *term, const TaShare *share)
{
  g_autofree char *product = ta_share_describe (term, share);
  g_autofree char *contribution = ta_format_value (share->contribution);

  return g_strdup_printf (_ ("On the board now, without looking ahead: %s = %s"), product,
                          contribution);
}

/* A pattern is looked up after the move, so its number on the board as it is would only mislead. */
static char *
describe_pattern (const TaExplanation *explanation, guint term)
{
  g_autofree char *move = ta_explanation_name_move (explanation, explanation->move);
  g_autofree char *worth = ta_format_value (explanation->candidates[0].shares[term].contribution);

  return g_strdup_printf (explanation->depth > 1
                              ? _ ("The board shows them after %s. Where the search stops, they "
                                   "are worth %s on average.")
                              : _ ("The board shows them after %s, when they are worth %s."),
                          move, worth);
}

static char *
describe_now (TaViewModel *view_model, const TaExplanation *explanation, guint term)
{
  if (ta_find_pointed_pattern (view_model, explanation) != NULL)
    return describe_pattern (explanation, term);
  return term < explanation->n_standings && explanation->question.agent->network == NULL
             ? describe_standing (&explanation->terms[term], &explanation->standings[term].share)
             : g_strdup ("");
}

static void
show_pointed_term (TaEvaluationView *self)
{
  const TaExplanation *explanation = ta_view_model_get_explanation (self->view_model);
  const TaPointing *pointing = ta_view_model_get_pointing (self->view_model);
  gboolean pointed = explanation != NULL && pointing->kind == TA_POINTING_AT_TERM &&
                     pointing->term < explanation->n_terms;

  ta_label_take (
      self->term_help,
      g_strdup (pointed ? _ (explanation->terms[pointing->term].help)
                        : _ ("Point at a term to see what it rewards, and the cells behind it.")));
  ta_label_take (self->term_now, pointed
                                     ? describe_now (self->view_model, explanation, pointing->term)
                                     : g_strdup (""));
}

static void
refresh (GtkWidget *widget)
{
  TaEvaluationView *self = TA_EVALUATION_VIEW (widget);
  const TaExplanation *explanation = ta_view_model_get_explanation (self->view_model);
  gboolean has_terms = explanation != NULL && explanation->n_terms > 0;

  gtk_stack_set_visible_child_name (self->stack, has_terms ? "terms" : "empty");
  if (!has_terms)
    return;
  show_rivals (self, explanation, ta_view_model_get_rival (self->view_model));
  show_terms (self, explanation, ta_view_model_get_rival (self->view_model));
  show_pointed_term (self);
}

static void
on_mapping (TaEvaluationView *self)
{
  ta_view_model_set_lists_terms (self->view_model, gtk_widget_get_mapped (GTK_WIDGET (self)));
}

void
ta_evaluation_view_set_view_model (TaEvaluationView *self, TaViewModel *view_model)
{
  self->view_model = ta_view_model_follow (view_model, self, refresh);
  g_signal_connect_after (self, "map", G_CALLBACK (on_mapping), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (on_mapping), NULL);
  for (guint term = 0; term < TA_MAX_TERMS; term++)
    gtk_list_box_append (self->terms, ta_term_row_new (view_model, term));
  ta_connect (view_model, "pointed", show_pointed_term, self);
}

static void
ta_evaluation_view_class_init (TaEvaluationViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("panel/evaluation-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaEvaluationView, stack);
  gtk_widget_class_bind_template_child (widget_class, TaEvaluationView, chosen_name);
  gtk_widget_class_bind_template_child (widget_class, TaEvaluationView, against);
  gtk_widget_class_bind_template_child (widget_class, TaEvaluationView, rivals);
  gtk_widget_class_bind_template_child (widget_class, TaEvaluationView, terms);
  gtk_widget_class_bind_template_child (widget_class, TaEvaluationView, chosen_total);
  gtk_widget_class_bind_template_child (widget_class, TaEvaluationView, rival_total);
  gtk_widget_class_bind_template_child (widget_class, TaEvaluationView, total_lead);
  gtk_widget_class_bind_template_child (widget_class, TaEvaluationView, term_help);
  gtk_widget_class_bind_template_child (widget_class, TaEvaluationView, term_now);
}
