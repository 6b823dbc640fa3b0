#include "app/panel/term-row.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/board/pattern-marks.h"
#include "app/drawing/text-scale.h"
#include "app/panel/pointable.h"
#include "app/widgets/meter.h"
#include "core/reasons.h"
#include "util/format.h"

struct _TaTermRow {
  GtkListBoxRow parent_instance;
  TaViewModel *view_model;
  guint term;
  TaTerm shown;
  GtkDrawingArea *letter;
  GtkLabel *title;
  GtkLabel *lead;
  GtkLabel *chosen;
  GtkLabel *rival;
  GtkWidget *products;
  GtkLabel *chosen_product;
  GtkLabel *rival_product;
  TaMeter *meter;
};

G_DEFINE_FINAL_TYPE (TaTermRow, ta_term_row, GTK_TYPE_LIST_BOX_ROW)

char *
ta_describe_lead (const TaExplanation *explanation, const TaCandidate *rival, double lead)
{
  g_autofree char *leader =
      ta_explanation_name_move (explanation, lead > 0 ? explanation->move : rival->move);
  g_autofree char *amount =
      ta_format_number (ta_scale_round_gap (&explanation->question.agent->scale, fabs (lead)));

  /* Translators: a move and its lead, such as "Left +31" */
  return lead == 0 ? g_strdup (_ ("even")) : g_strdup_printf (_ ("%s +%s"), leader, amount);
}

static double
largest_share (const TaExplanation *explanation)
{
  double largest = G_MINDOUBLE;

  for (guint term = 0; term < explanation->n_terms; term++)
    largest = fmax (largest, fabs (explanation->candidates[0].shares[term].contribution));
  return largest;
}

char *
ta_describe_term (const TaExplanation *explanation, const TaTerm *term, const TaShare *ours,
                  const TaShare *theirs)
{
  g_autofree char *our_risk = ta_describe_risk (ours->raw, explanation->assumes_worst);
  g_autofree char *their_risk = ta_describe_risk (theirs->raw, explanation->assumes_worst);

  if (!term->is_chance || ours->raw + theirs->raw == 0)
    return g_strdup (_ (term->title));
  if (ours == theirs)
    return g_strdup_printf ("%s: %s", _ (term->title), our_risk);
  /* Translators: such as "Losing: 10% risk vs 0% risk" */
  return g_strdup_printf (_ ("%s: %s vs %s"), _ (term->title), our_risk, their_risk);
}

gboolean
ta_term_is_a_product (const TaTerm *term, const TaShare *share)
{
  return term->letter == NULL && !term->is_chance && (term->unit != NULL || share->weight != 1);
}

/* `theirs` is NULL without a rival. */
static void
show_products (TaTermRow *self, const TaShare *ours, const TaShare *theirs)
{
  gboolean shown = ta_term_is_a_product (&self->shown, ours);

  gtk_widget_set_visible (self->products, shown);
  ta_label_take (self->chosen_product,
                 shown ? ta_share_describe (&self->shown, ours) : g_strdup (""));
  ta_label_take (self->rival_product, shown && theirs != NULL
                                          ? ta_share_describe (&self->shown, theirs)
                                          : g_strdup (""));
}

void
ta_term_row_show (TaTermRow *self, const TaExplanation *explanation, const TaCandidate *rival,
                  double scale)
{
  const TaTerm *term = &explanation->terms[self->term];
  const TaShare *ours = &explanation->candidates[0].shares[self->term];
  const TaShare *theirs = rival != NULL ? &rival->shares[self->term] : ours;
  double lead = ta_value_lead (ours->contribution, theirs->contribution);
  char *our_text, *their_text;
  g_autofree char *spoken = NULL;

  if (term->letter != self->shown.letter)
    gtk_widget_queue_draw (GTK_WIDGET (self->letter));
  self->shown = *term;
  gtk_widget_set_visible (GTK_WIDGET (self->letter), term->letter != NULL);
  ta_format_apart (ours->contribution, theirs->contribution, &our_text, &their_text);
  ta_label_take (self->title, ta_describe_term (explanation, term, ours, theirs));
  ta_label_take (self->chosen, our_text);
  ta_label_take (self->rival, their_text);
  ta_label_take (self->lead,
                 rival != NULL ? ta_describe_lead (explanation, rival, lead) : g_strdup (""));
  gtk_widget_set_visible (GTK_WIDGET (self->rival), rival != NULL);
  ta_widget_set_class (self->lead, "for", lead > 0);
  ta_widget_set_class (self->lead, "against", lead < 0);
  if (rival != NULL)
    ta_meter_show_balance (self->meter, lead / scale);
  else
    ta_meter_show_length (self->meter, fabs (ours->contribution) / largest_share (explanation),
                          ours->contribution > 0);

  show_products (self, ours, rival != NULL ? theirs : NULL);
  spoken = g_strdup_printf ("%s: %s%s%s, %s", _ (term->title),
                            gtk_label_get_label (self->chosen_product),
                            ta_term_is_a_product (term, ours) ? " = " : "",
                            gtk_label_get_label (self->chosen), gtk_label_get_label (self->lead));
  ta_widget_set_spoken (self, spoken);
}

static void
on_pointing (GtkWidget *widget, gboolean pointed)
{
  TaTermRow *self = TA_TERM_ROW (widget);
  const TaPointing *pointing = ta_view_model_get_pointing (self->view_model);

  if (pointed)
    ta_view_model_point (self->view_model, (TaPointing){ TA_POINTING_AT_TERM, .term = self->term });
  else if (pointing->kind == TA_POINTING_AT_TERM && pointing->term == self->term)
    ta_view_model_point (self->view_model, (TaPointing){ TA_POINTING_NOWHERE });
}

static void
draw_letter (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  TaTermRow *self = data;
  TaPalette palette = ta_palette_get ();

  if (self->shown.letter != NULL)
    ta_draw_pattern_letter (cr, ta_rect_fit ((TaRect){ 0, 0, width, height }, 1, 1), &self->shown,
                            &palette);
}

GtkWidget *
ta_term_row_new (TaViewModel *view_model, guint term)
{
  TaTermRow *self = g_object_new (TA_TYPE_TERM_ROW, NULL);

  self->view_model = ta_view_model_keep (view_model, self);
  self->term = term;
  ta_widget_watch_pointing (GTK_WIDGET (self), on_pointing);
  return GTK_WIDGET (self);
}

static void
ta_term_row_class_init (TaTermRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("panel/term-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaTermRow, letter);
  gtk_widget_class_bind_template_child (widget_class, TaTermRow, title);
  gtk_widget_class_bind_template_child (widget_class, TaTermRow, lead);
  gtk_widget_class_bind_template_child (widget_class, TaTermRow, products);
  gtk_widget_class_bind_template_child (widget_class, TaTermRow, chosen_product);
  gtk_widget_class_bind_template_child (widget_class, TaTermRow, rival_product);
  gtk_widget_class_bind_template_child (widget_class, TaTermRow, chosen);
  gtk_widget_class_bind_template_child (widget_class, TaTermRow, rival);
  gtk_widget_class_bind_template_child (widget_class, TaTermRow, meter);
}

static void
ta_term_row_init (TaTermRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ta_grow_with_text (self->chosen, "width-request");
  ta_grow_with_text (self->rival, "width-request");
  gtk_drawing_area_set_draw_func (self->letter, draw_letter, self, NULL);
}
