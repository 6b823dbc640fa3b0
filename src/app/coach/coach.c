#include "app/coach/coach.h"

#include "app/coach/compare-view.h"
#include "app/coach/review-page.h"
#include "app/store/practice.h"
#include "app/store/preferences.h"

/* Its child is the panel, or a comparison. */
struct _TaCoach {
  AdwBin parent_instance;
  TaViewModel *view_model;
  GtkWidget *panel;
  GSimpleAction *review;
  GSimpleAction *compare;
};

G_DEFINE_FINAL_TYPE (TaCoach, ta_coach, ADW_TYPE_BIN)

static gboolean
shows_panel (void)
{
  return g_settings_get_boolean (ta_preferences (), "show-panel");
}

static void
stop_comparing (TaCoach *self)
{
  g_simple_action_set_state (self->compare, g_variant_new_boolean (FALSE));
  if (adw_bin_get_child (ADW_BIN (self)) != self->panel)
    ta_bin_replace (ADW_BIN (self), self->panel);
  ta_session_set_watched (ta_view_model_get_session (self->view_model), shows_panel ());
}

static void
follow_preferences (TaCoach *self)
{
  if (!shows_panel () || adw_bin_get_child (ADW_BIN (self)) == self->panel)
    stop_comparing (self);
}

static void
start_comparing (TaCoach *self)
{
  g_simple_action_set_state (self->compare, g_variant_new_boolean (TRUE));
  g_object_set (self->panel, "enlarged", FALSE, NULL);
  /* In this order, so that a hidden panel gives nothing away in between. */
  ta_bin_replace (ADW_BIN (self), ta_compare_view_new (self->view_model));
  g_settings_set_boolean (ta_preferences (), "show-panel", TRUE);
}

static void
on_compare (TaCoach *self, GVariant *wanted)
{
  if (g_variant_get_boolean (wanted))
    start_comparing (self);
  else
    stop_comparing (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "game.focus", NULL);
}

static void
on_review (TaCoach *self)
{
  if (!ta_match_is_over (ta_view_model_get_match (self->view_model)))
    ta_session_note_help (ta_view_model_get_session (self->view_model));
  ta_review_page_open (GTK_WIDGET (self), ta_view_model_get_context (self->view_model));
}

static void
on_match_changed (TaCoach *self)
{
  g_simple_action_set_enabled (
      self->review, ta_match_get_length (ta_view_model_get_match (self->view_model)) > 0);
}

/* Whether or not the person asks for a review, the game's mistakes are there to practise. */
static void
on_moved (TaCoach *self)
{
  const TaMatch *match = ta_view_model_get_match (self->view_model);
  guint moves = ta_match_get_cursor (match);

  if (ta_match_is_over (match) &&
      ta_game_context_get_storage (ta_view_model_get_context (self->view_model)) ==
          ta_storage_home () &&
      (ta_match_find_movers (match, 0, moves).person ||
       ta_match_find_movers (match, 1, moves).person))
    ta_practice_note_game (match);
}

GtkWidget *
ta_coach_new (TaViewModel *view_model, GtkWidget *panel, GtkWidget *page)
{
  TaCoach *self = g_object_new (TA_TYPE_COACH, NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->view_model = ta_view_model_keep (view_model, self);
  ta_own (self, panel, g_object_ref_sink (panel), g_object_unref);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->review));
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->compare));
  gtk_widget_insert_action_group (page, "coach", G_ACTION_GROUP (actions));
  ta_connect (ta_preferences (), "changed::show-panel", follow_preferences, self);
  ta_connect (ta_view_model_get_session (view_model), "match-changed", on_match_changed, self);
  ta_connect (ta_view_model_get_session (view_model), "moved", on_moved, self);
  on_match_changed (self);
  stop_comparing (self);
  return GTK_WIDGET (self);
}

static void
ta_coach_class_init (TaCoachClass *klass)
{
}

static void
ta_coach_init (TaCoach *self)
{
  ta_own (self, review, g_simple_action_new ("review", NULL), g_object_unref);
  ta_own (self, compare,
          g_simple_action_new_stateful ("compare", NULL, g_variant_new_boolean (FALSE)),
          g_object_unref);
  ta_connect (self->review, "activate", on_review, self);
  ta_connect (self->compare, "change-state", on_compare, self);
}
