#include "app/panel/tipping-search.h"

#include <glib/gi18n.h>

#include "app/widgets/template.h"
#include "app/widgets/toast.h"
#include "util/format.h"
#include "util/priority.h"

/* Someone who plays on, or drags a slider, has moved on before this. */
#define PAUSE_MILLISECONDS 250
/* Finding tipping points repeats the decision some hundreds of times. So if the decision searched
 * more positions than this, it waits until the user asks. */
#define MOST_POSITIONS_UNASKED 30000

struct _TaTippingSearch {
  GObject parent_instance;
  TaViewModel *view_model;
  gboolean wanted;
  TaTippingState state;
  TaExplanation *decision;
  GArray *points;
  guint pause_source;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (TaTippingSearch, ta_tipping_search, G_TYPE_OBJECT)

static guint changed_signal;

static void
set_state (TaTippingSearch *self, TaTippingState state)
{
  self->state = state;
  g_signal_emit (self, changed_signal, 0);
}

static void
search_on_thread (GTask *task, gpointer source, gpointer decision, GCancellable *cancellable)
{
  TaThinking thinking = { .workspace = ta_workspace_new (), .cancellable = cancellable };
  GArray *points;

  points = ta_tipping_points_find (decision, &thinking);
  ta_workspace_free (thinking.workspace);
  g_task_return_pointer (task, points, points != NULL ? (GDestroyNotify) g_array_unref : NULL);
}

static void
on_found (GObject *source, GAsyncResult *result, gpointer data)
{
  GArray *points = g_task_propagate_pointer (G_TASK (result), NULL);
  TaTippingSearch *self = data;

  if (points == NULL) /* It was cancelled, and `self` may be gone. */
    return;
  self->points = points;
  set_state (self, TA_TIPPING_FOUND);
}

static void
begin (gpointer data)
{
  TaTippingSearch *self = data;
  g_autoptr (GTask) task =
      g_task_new (NULL, ta_cancel_and_renew (&self->cancellable), on_found, self);

  self->pause_source = 0;
  g_task_set_task_data (task, ta_explanation_ref (self->decision),
                        (GDestroyNotify) ta_explanation_unref);
  ta_task_run_in_background (task, search_on_thread);
}

void
ta_tipping_search_start (TaTippingSearch *self)
{
  if (self->state != TA_TIPPING_ON_DEMAND)
    return;
  begin (self);
  set_state (self, TA_TIPPING_SEARCHING);
}

static void
forget (TaTippingSearch *self)
{
  g_clear_handle_id (&self->pause_source, g_source_remove);
  ta_cancel (&self->cancellable);
  g_clear_pointer (&self->decision, ta_explanation_unref);
  g_clear_pointer (&self->points, g_array_unref);
}

/* NULL unless a finished decision is on show, and will stay there. */
static TaExplanation *
find_decision (TaTippingSearch *self)
{
  TaSession *session = ta_view_model_get_session (self->view_model);
  TaExplanation *decision = ta_view_model_get_live_explanation (self->view_model);

  if (decision == NULL || ta_session_is_thinking (session) ||
      ta_view_model_plays_on (self->view_model))
    return NULL;
  return ta_tipping_has_weights (decision) ? decision : NULL;
}

static void
update (TaTippingSearch *self)
{
  TaExplanation *decision = find_decision (self);

  /* What has been found is kept while it is out of sight. */
  if (!self->wanted && (decision != self->decision || self->state != TA_TIPPING_FOUND))
    decision = NULL;
  if (decision == self->decision)
    return;
  forget (self);
  if (decision == NULL) {
    set_state (self, TA_TIPPING_NONE);
    return;
  }
  self->decision = ta_explanation_ref (decision);
  if (decision->counts.nodes <= MOST_POSITIONS_UNASKED)
    self->pause_source = g_timeout_add_once (PAUSE_MILLISECONDS, begin, self);
  set_state (self, self->pause_source != 0 ? TA_TIPPING_SEARCHING : TA_TIPPING_ON_DEMAND);
}

void
ta_tipping_search_set_wanted (TaTippingSearch *self, gboolean wanted)
{
  self->wanted = wanted;
  update (self);
}

TaTippingState
ta_tipping_search_get_state (TaTippingSearch *self)
{
  return self->state;
}

const TaExplanation *
ta_tipping_search_get_decision (TaTippingSearch *self)
{
  return self->decision;
}

const TaTippingPoint *
ta_tipping_search_get_point (TaTippingSearch *self, guint place)
{
  return self->points != NULL && place < self->points->len
             ? &g_array_index (self->points, TaTippingPoint, place)
             : NULL;
}

typedef struct {
  TaPlayer *player;
  const TaSetting *setting;
  double value;
} OldWeight;

static void
restore_weight (gpointer data)
{
  const OldWeight *old = data;

  ta_player_set_value (old->player, old->setting->name, old->value);
}

static void
free_old_weight (gpointer data)
{
  g_object_unref (((OldWeight *) data)->player);
  g_free (data);
}

void
ta_tipping_search_try (TaTippingSearch *self, guint place, GtkWidget *widget)
{
  const TaTippingPoint *point = ta_tipping_search_get_point (self, place);
  TaPlayer *player = ta_session_get_thinker (ta_view_model_get_session (self->view_model));
  const TaExplanation *explanation = ta_view_model_get_explanation (self->view_model);
  g_autofree char *value = NULL;
  g_autofree char *message = NULL;
  OldWeight old;

  if (point == NULL)
    return;
  old = (OldWeight){ g_object_ref (player), point->setting,
                     ta_settings_get (player->settings, point->setting->name) };
  value = ta_format_in_full (point->value);
  message = g_strdup_printf (_ ("“%s” now weighs %s"), _ (point->setting->title), value);
  ta_toast_with_undo (widget, message, restore_weight, g_memdup2 (&old, sizeof old),
                      free_old_weight);
  /* So the new choice is shown beside the one that it replaces. */
  if (explanation != NULL)
    ta_view_model_pick_rival (self->view_model, explanation->move);
  ta_player_set_value (player, old.setting->name, point->value);
}

TaTippingSearch *
ta_tipping_search_new (TaViewModel *view_model)
{
  TaTippingSearch *self = g_object_new (TA_TYPE_TIPPING_SEARCH, NULL);

  self->view_model = g_object_ref (view_model);
  /* The view model's signal can be delayed, but the session's comes at once. So a tipping point is
   * removed before the user could try a stale one. */
  ta_connect (ta_view_model_get_session (view_model), "changed", update, self);
  return self;
}

static void
ta_tipping_search_finalize (GObject *object)
{
  TaTippingSearch *self = TA_TIPPING_SEARCH (object);

  forget (self);
  g_object_unref (self->view_model);
  G_OBJECT_CLASS (ta_tipping_search_parent_class)->finalize (object);
}

static void
ta_tipping_search_class_init (TaTippingSearchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ta_tipping_search_finalize;
  changed_signal = ta_signal_new (klass, "changed");
}

static void
ta_tipping_search_init (TaTippingSearch *self)
{
}
