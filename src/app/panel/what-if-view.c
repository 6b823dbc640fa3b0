#include "app/panel/what-if-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/widgets/tooltip.h"
#include "core/reasons.h"

#define LARGEST_FACTOR 10
#define FIRST_MOVES 20

struct _TaWhatIfView {
  AdwBin parent_instance;
  TaViewModel *view_model;
  TaTippingSearch *search;
  GtkLabel *foresight;
  GtkWidget *tipping;
  GtkLabel *sentence;
  GtkButton *button;
  gboolean has_weights;
  gboolean asked; /* Whether Find Out started the search, which then owes an answer. */
};

TA_DEFINE_TEMPLATE_TYPE (TaWhatIfView, ta_what_if_view, ADW_TYPE_BIN)

/* Beyond that, the weight would drown all the others, and trying it teaches nothing. A choice that
 * changes only at 0 does so by a tie. */
static gboolean
is_within_reason (const TaTippingPoint *point, const TaExplanation *decision)
{
  double weight = ta_settings_get (decision->question.settings, point->setting->name);

  return point->value != 0 &&
         fabs (point->value) <=
             LARGEST_FACTOR *
                 (weight != 0 ? fabs (weight) : MAX (fabs (point->setting->initial), 1));
}

/* The place of the nearest point that is worth trying. If there is none, the place after the last.
 */
static guint
find_offer (TaTippingSearch *search)
{
  const TaTippingPoint *point;
  guint place = 0;

  while ((point = ta_tipping_search_get_point (search, place)) != NULL &&
         !is_within_reason (point, ta_tipping_search_get_decision (search)))
    place++;
  return place;
}

static char *
name_aim (const TaSetting *weight)
{
  return weight->aim != NULL ? g_strdup (_ (weight->aim))
                             : g_strdup_printf (_ ("“%s”"), _ (weight->title));
}

/* A weight's figure means nothing until one has seen the others, so it waits in the button's
 * tooltip. */
static char *
tell_offer (const TaTippingPoint *offer, const TaExplanation *decision)
{
  double weight = ta_settings_get (decision->question.settings, offer->setting->name);
  g_autofree char *move = ta_explanation_name_move (decision, offer->move);
  g_autofree char *aim = name_aim (offer->setting);

  if (weight * offer->value < 0)
    return ta_tipping_point_tell (offer, decision);
  return g_strdup_printf (fabs (offer->value) > fabs (weight)
                              ? _ ("It would switch to %s if it cared more about %s.")
                              : _ ("It would switch to %s if it cared less about %s."),
                          move, aim);
}

static char *
tell_firmness (const TaExplanation *decision)
{
  g_autofree char *move = ta_explanation_name_move (decision, decision->move);

  return g_strdup_printf (
      _ ("It would keep %s even if it cared a little more, or less, about any of its aims."), move);
}

static char *
tell_details (const TaTippingPoint *offer, const TaExplanation *decision)
{
  g_autofree char *figures = ta_tipping_point_tell (offer, decision);

  return g_strjoin ("\n", figures, _ (offer->setting->help), NULL);
}

static char *
tell_tipping (TaTippingSearch *search)
{
  const TaTippingPoint *offer = ta_tipping_search_get_point (search, find_offer (search));

  if (offer != NULL)
    return tell_offer (offer, ta_tipping_search_get_decision (search));
  if (ta_tipping_search_get_state (search) == TA_TIPPING_FOUND)
    return tell_firmness (ta_tipping_search_get_decision (search));
  return g_strdup (_ ("What would change its mind?"));
}

/* That no weight matters is no news, unless it was asked. */
static gboolean
is_worth_telling (TaWhatIfView *self)
{
  return self->asked || ta_tipping_search_get_state (self->search) != TA_TIPPING_FOUND ||
         ta_tipping_search_get_point (self->search, find_offer (self->search)) != NULL;
}

/* The line stays while the next answer is on its way, so that the page holds still and the button
 * keeps the focus. */
static void
show_tipping (TaWhatIfView *self)
{
  TaTippingState state = ta_tipping_search_get_state (self->search);
  const TaTippingPoint *offer =
      ta_tipping_search_get_point (self->search, find_offer (self->search));
  gboolean has_point = offer != NULL;
  g_autofree char *details =
      has_point ? tell_details (offer, ta_tipping_search_get_decision (self->search)) : NULL;

  self->asked = self->asked && (state == TA_TIPPING_SEARCHING || state == TA_TIPPING_FOUND);
  gtk_widget_set_visible (self->tipping, self->has_weights && is_worth_telling (self));
  ta_label_take (self->sentence, tell_tipping (self->search));
  ta_widget_update_tooltip (self->button, details);
  ta_widget_set_class (self->sentence, "dim-label",
                       state == TA_TIPPING_NONE || state == TA_TIPPING_SEARCHING);
  gtk_button_set_label (self->button,
                        state == TA_TIPPING_ON_DEMAND ? _ ("Find Out") : _ ("Try It"));
  ta_widget_set_class (self->button, "dim-label", !has_point && state != TA_TIPPING_ON_DEMAND);
  gtk_widget_set_visible (GTK_WIDGET (self->button), has_point || state != TA_TIPPING_FOUND);
}

/* Someone who has just sat down to a new game has enough to read in the reason and the plan. */
static gboolean
is_settling_in (TaViewModel *view_model)
{
  const TaMatch *match = ta_view_model_get_match (view_model);
  TaGameContext *context = ta_view_model_get_context (view_model);

  return context != NULL && ta_game_context_get_storage (context) == ta_storage_home () &&
         ta_match_count_players (match) == 1 && !ta_match_has_own_start (match) &&
         ta_match_get_length (match) < FIRST_MOVES &&
         ta_session_get_player (ta_view_model_get_session (view_model), 0) == NULL;
}

/* An opponent's move is over, and the person has their own to think about. */
static gboolean
is_about_opponent (TaViewModel *view_model)
{
  TaSession *session = ta_view_model_get_session (view_model);

  return ta_session_is_duel (session) && !ta_session_get_coached (session);
}

void
ta_what_if_view_refresh (TaWhatIfView *self)
{
  const TaExplanation *explanation = ta_view_model_get_explanation (self->view_model);
  gboolean readable = explanation != NULL && !ta_view_model_is_racing (self->view_model) &&
                      !is_settling_in (self->view_model) && !is_about_opponent (self->view_model);
  char *foresight = readable && ta_explanation_switch_depth (explanation) > 0
                        ? ta_explanation_tell_earlier_choice (explanation)
                        : NULL;
  gboolean has_weights = readable && ta_tipping_has_weights (explanation) &&
                         !ta_view_model_plays_on (self->view_model);

  gtk_widget_set_visible (GTK_WIDGET (self), foresight != NULL || has_weights);
  gtk_widget_set_visible (GTK_WIDGET (self->foresight), foresight != NULL);
  self->has_weights = has_weights;
  ta_label_take (self->foresight, foresight != NULL ? foresight : g_strdup (""));
  show_tipping (self);
}

static void
on_clicked (TaWhatIfView *self)
{
  if (ta_tipping_search_get_state (self->search) == TA_TIPPING_ON_DEMAND) {
    ta_tipping_search_start (self->search);
    self->asked = TRUE;
  } else {
    ta_tipping_search_try (self->search, find_offer (self->search), GTK_WIDGET (self));
  }
}

void
ta_what_if_view_set_sources (TaWhatIfView *self, TaViewModel *view_model, TaTippingSearch *search)
{
  self->view_model = ta_view_model_keep (view_model, self);
  ta_own (self, search, g_object_ref (search), g_object_unref);
  ta_connect (search, "changed", show_tipping, self);
}

static void
ta_what_if_view_class_init (TaWhatIfViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("panel/what-if-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaWhatIfView, foresight);
  gtk_widget_class_bind_template_child (widget_class, TaWhatIfView, tipping);
  gtk_widget_class_bind_template_child (widget_class, TaWhatIfView, sentence);
  gtk_widget_class_bind_template_child (widget_class, TaWhatIfView, button);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}
