#include "app/panel/plan-view.h"

#include <glib/gi18n.h>

#include "app/panel/plan-step.h"
#include "app/panel/rival-chooser.h"

enum {
  CHOICE,
  RIVAL,
  STRIPS,
};

typedef struct {
  TaPlanStep *steps[TA_PLAN_STEPS];
  GtkLabel *arrows[TA_PLAN_STEPS]; /* Before each step but the first. */
} Strip;

struct _TaPlanView {
  AdwBin parent_instance;
  TaViewModel *view_model;
  Strip strips[STRIPS];

  GtkWidget *content;
  GtkWidget *plans;
  GtkWidget *choice;
  GtkWidget *choice_heading;
  GtkLabel *choice_name;
  GtkBox *choice_steps;
  GtkWidget *rival;
  GtkWidget *rival_heading;
  TaRivalChooser *chooser;
  GtkBox *rival_steps;
  GtkLabel *luck;
};

G_DEFINE_FINAL_TYPE (TaPlanView, ta_plan_view, ADW_TYPE_BIN)

/* The shorter plan keeps empty places at its end, so that the boards of the two plans line up. */
static void
show_strip (Strip *strip, const TaShortPlan *plan, const TaShortPlan *other)
{
  for (guint step = 0; step < TA_PLAN_STEPS; step++) {
    GtkWidget *board = GTK_WIDGET (strip->steps[step]);
    gboolean has_place = step < MAX (plan->count, other->count);

    gtk_widget_set_visible (board, has_place);
    gtk_widget_set_child_visible (board, step < plan->count);
    gtk_widget_set_focusable (board, step < plan->count);
    if (step < plan->count)
      ta_plan_step_show (strip->steps[step], plan, other, step);
    if (step == 0)
      continue;
    gtk_widget_set_visible (GTK_WIDGET (strip->arrows[step]), has_place);
    ta_label_take (strip->arrows[step], g_strdup (step >= plan->count                   ? ""
                                                  : ta_short_plan_skips_to (plan, step) ? "…"
                                                                                        : "›"));
  }
}

static void
set_horizontal (GtkWidget *box, gboolean horizontal)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (box), horizontal ? GTK_ORIENTATION_HORIZONTAL
                                                                   : GTK_ORIENTATION_VERTICAL);
}

/* Two lone moves stand side by side under their names. Longer plans have theirs in front, unless
 * the boards need that room. */
static void
arrange (TaPlanView *self, gboolean side_by_side, gboolean crowded)
{
  gboolean name_above = side_by_side || crowded;
  GtkWidget *strips[] = { self->choice, self->rival };
  GtkWidget *headings[] = { self->choice_heading, self->rival_heading };

  set_horizontal (self->plans, side_by_side);
  for (int i = 0; i < STRIPS; i++) {
    set_horizontal (strips[i], !name_above);
    set_horizontal (headings[i], name_above);
    gtk_box_set_spacing (GTK_BOX (strips[i]), name_above ? 0 : 4);
    gtk_box_set_spacing (GTK_BOX (headings[i]), name_above ? 6 : 0);
    gtk_widget_set_halign (headings[i], side_by_side ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL);
  }
}

/* The sentence above then speaks of all the ways that chance can go, and the boards of one. */
static gboolean
rests_on_luck (const TaCandidate *candidate)
{
  for (guint step = 0; step < candidate->n_steps; step++)
    if (candidate->line[step].probability > 0)
      return TRUE;
  return FALSE;
}

static const char *
tell_luck (const TaGameView *view, const TaAgent *agent, const TaShortPlan *choice,
           const TaShortPlan *rival)
{
  gboolean end_alike =
      choice->count == rival->count &&
      memcmp (choice->steps[choice->count - 1].after.bytes,
              rival->steps[rival->count - 1].after.bytes, sizeof choice->steps->after.bytes) == 0;

  /* What differs is not known to be a network's reason. */
  if (rival->marks.moves > 0 && agent->network != NULL)
    return _ ("Two example futures. Boxes show the difference. New tiles have a +.");
  if (rival->marks.moves > 0)
    return rival->marks.is_picked
               ? _ ("Chosen examples. A box marks the reason. New tiles have a +.")
               : _ ("One of many possible futures. Boxes show the reason. New tiles have a +.");
  if (end_alike)
    return _ ("Here both end alike. With other luck they may not.");
  return view->drawing->mark_luck != NULL
             ? _ ("One of many possible futures. New tiles have a +.")
             : _ ("One of many possible futures. Outlines mark differences.");
}

void
ta_plan_view_refresh (TaPlanView *self)
{
  const TaGameView *view = ta_view_model_get_view (self->view_model);
  const TaExplanation *explanation = ta_view_model_get_explanation (self->view_model);
  gboolean shown =
      ta_short_plan_is_shown (view, explanation) && !ta_view_model_is_racing (self->view_model);
  const TaCandidate *chosen;
  TaShortPlan choice, rival;

  if (!shown)
    ta_close_popovers (self);
  gtk_widget_set_visible (GTK_WIDGET (self), shown);
  if (!shown)
    return;
  chosen = ta_explanation_find (explanation, explanation->move);
  choice = ta_short_plan (explanation, chosen);
  rival = ta_short_plan (explanation, ta_view_model_get_rival (self->view_model));
  arrange (self, MAX (choice.count, rival.count) == 1, ta_short_plan_is_crowded (view, &choice));
  ta_label_take (self->choice_name, ta_game_view_label_move (view, &explanation->question.position,
                                                             explanation->move));
  ta_rival_chooser_show (self->chooser, self->view_model);
  gtk_widget_set_child_visible (self->rival, rival.count > 0);
  if (choice.count > 1 && rests_on_luck (chosen))
    ta_label_show (self->luck, tell_luck (view, explanation->question.agent, &choice, &rival));
  else
    ta_label_show (self->luck,
                   view->words->tell_plan_key != NULL
                       ? view->words->tell_plan_key (&choice.steps[0].after,
                                                     rival.count > 0 ? &rival.steps[0].after : NULL)
                       : NULL);
  show_strip (&self->strips[CHOICE], &choice, &rival);
  show_strip (&self->strips[RIVAL], &rival, &choice);
}

static void
fill_strip (Strip *strip, GtkBox *box, TaViewModel *view_model)
{
  for (guint step = 0; step < TA_PLAN_STEPS; step++) {
    if (step > 0) {
      strip->arrows[step] =
          g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      gtk_widget_add_css_class (GTK_WIDGET (strip->arrows[step]), "then");
      gtk_box_append (box, GTK_WIDGET (strip->arrows[step]));
    }
    strip->steps[step] = TA_PLAN_STEP (ta_plan_step_new (view_model));
    gtk_box_append (box, GTK_WIDGET (strip->steps[step]));
  }
  ta_widget_keep_left_to_right (box);
}

void
ta_plan_view_set_view_model (TaPlanView *self, TaViewModel *view_model)
{
  self->view_model = ta_view_model_keep (view_model, self);
  fill_strip (&self->strips[CHOICE], self->choice_steps, view_model);
  fill_strip (&self->strips[RIVAL], self->rival_steps, view_model);
}

/* Narrower boards are lower too, so newer GTK finds a least height at which they cannot be read. A
 * page that scrolls would give them no more than that. */
static void
ta_plan_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (TA_PLAN_VIEW (widget)->content, orientation, for_size, minimum, natural, NULL,
                      NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural;
}

static void
ta_plan_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (TA_PLAN_VIEW (widget)->content, width, height, -1, NULL);
}

static void
ta_plan_view_class_init (TaPlanViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->get_request_mode = ta_height_for_width;
  widget_class->measure = ta_plan_view_measure;
  widget_class->size_allocate = ta_plan_view_size_allocate;
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("panel/plan-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaPlanView, content);
  gtk_widget_class_bind_template_child (widget_class, TaPlanView, plans);
  gtk_widget_class_bind_template_child (widget_class, TaPlanView, choice);
  gtk_widget_class_bind_template_child (widget_class, TaPlanView, choice_heading);
  gtk_widget_class_bind_template_child (widget_class, TaPlanView, choice_name);
  gtk_widget_class_bind_template_child (widget_class, TaPlanView, choice_steps);
  gtk_widget_class_bind_template_child (widget_class, TaPlanView, rival);
  gtk_widget_class_bind_template_child (widget_class, TaPlanView, rival_heading);
  gtk_widget_class_bind_template_child (widget_class, TaPlanView, chooser);
  gtk_widget_class_bind_template_child (widget_class, TaPlanView, rival_steps);
  gtk_widget_class_bind_template_child (widget_class, TaPlanView, luck);
}

static void
ta_plan_view_init (TaPlanView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}
