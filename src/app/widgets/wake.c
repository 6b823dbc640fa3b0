#include "app/widgets/wake.h"

#include <glib/gi18n.h>

#include "app/store/consent.h"
#include "app/store/player-store.h"
#include "app/widgets/consent-dialog.h"
#include "app/widgets/present.h"
#include "core/dormant.h"
#include "lab/player-file.h"
#include "util/priority.h"

#define ASKED "ta-asked-to-wake"
#define WAKING "ta-waking"

typedef struct {
  GtkWidget *widget; /* Weak. NULL if failures are not reported. */
  const TaGame *game;
  GPtrArray *players;
  GClosure *retry;
} Request;

/* What the thread works on. */
typedef struct {
  const TaGame *game;
  GPtrArray *copies; /* Each is replaced as it wakes. */
  GError *error;     /* The first. */
} Batch;

static gboolean
is_dormant (const TaPlayer *player)
{
  return player != NULL && ta_agent_is_dormant (player->agent);
}

static void
clear_request (gpointer data)
{
  Request *request = data;

  g_clear_weak_pointer (&request->widget);
  g_ptr_array_unref (request->players);
  g_clear_pointer (&request->retry, g_closure_unref);
}

static void
release_request (gpointer request, GClosure *unused)
{
  g_rc_box_release_full (request, clear_request);
}

static void
free_batch (gpointer data)
{
  Batch *batch = data;

  g_ptr_array_unref (batch->copies);
  g_clear_error (&batch->error);
  g_free (batch);
}

static void
wake_in_thread (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  Batch *batch = data;

  for (guint i = 0; i < batch->copies->len; i++) {
    TaPlayer *copy = g_ptr_array_index (batch->copies, i);
    g_autoptr (TaPlayer) awake =
        ta_player_wake (copy, batch->game, NULL, batch->error == NULL ? &batch->error : NULL);

    if (awake != NULL)
      ta_player_become (copy, awake);
  }
  g_task_return_boolean (task, TRUE);
}

static void start (Request *request);

static GClosure *
new_start (Request *request)
{
  return g_cclosure_new_swap (G_CALLBACK (start), g_rc_box_acquire (request), release_request);
}

static void
call_retry (const Request *request)
{
  g_auto (GValue) widget = G_VALUE_INIT;

  g_value_set_object (g_value_init (&widget, GTK_TYPE_WIDGET), request->widget);
  g_closure_set_marshal (request->retry, g_cclosure_marshal_VOID__VOID);
  g_closure_invoke (request->retry, NULL, 1, &widget, NULL);
}

static void
on_woken (GObject *unused, GAsyncResult *result, gpointer data)
{
  const Batch *batch = g_task_get_task_data (G_TASK (result));
  Request *request = data;
  gboolean is_heard = request->widget != NULL && gtk_widget_get_mapped (request->widget);

  for (guint i = 0; i < batch->copies->len; i++) {
    TaPlayer *player = g_ptr_array_index (request->players, i);
    const TaPlayer *copy = g_ptr_array_index (batch->copies, i);

    if (is_dormant (player) && !is_dormant (copy))
      ta_player_become (player, copy);
    g_object_set_data (G_OBJECT (player), WAKING, NULL);
  }
  if (is_heard && batch->error != NULL)
    ta_present_script_error (request->widget, _ ("Could Not Run the Script"), batch->error,
                             new_start (request));
  else if (request->widget != NULL && batch->error == NULL && request->retry != NULL)
    call_retry (request);
  release_request (request, NULL);
}

static void
start (Request *request)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_woken, g_rc_box_acquire (request));
  Batch batch = { request->game, g_ptr_array_new_with_free_func (g_object_unref) };

  for (guint i = 0; i < request->players->len; i++) {
    g_object_set_data (g_ptr_array_index (request->players, i), WAKING, request);
    g_ptr_array_add (batch.copies, ta_player_copy (g_ptr_array_index (request->players, i)));
  }
  g_task_set_task_data (task, g_memdup2 (&batch, sizeof batch), free_batch);
  ta_task_run_in_own_thread (task, wake_in_thread);
}

static Request *
new_request (GtkWidget *widget, const TaGame *game)
{
  Request *request = g_rc_box_new0 (Request);

  g_set_weak_pointer (&request->widget, widget);
  request->game = game;
  request->players = g_ptr_array_new_with_free_func (g_object_unref);
  return request;
}

gboolean
ta_wake_players (GtkWidget *widget, const TaGame *game, TaPlayer *const *players, guint count,
                 GClosure *retry)
{
  Request *request = new_request (widget, game);
  g_autoptr (GPtrArray) sources = g_ptr_array_new ();

  if (retry != NULL) {
    request->retry = g_closure_ref (retry);
    g_closure_sink (retry);
  }
  for (guint i = 0; i < count; i++)
    if (is_dormant (players[i]) && !g_ptr_array_find (request->players, players[i], NULL)) {
      g_ptr_array_add (request->players, g_object_ref (players[i]));
      g_ptr_array_add (sources, (gpointer) players[i]->agent->source);
    }
  if (sources->len > 0 && ta_check_consent (widget, sources, new_start (request)))
    start (request);
  release_request (request, NULL);
  return sources->len == 0;
}

static void
on_session_changed (TaSession *session, GtkWidget *page)
{
  gboolean is_wanted = ta_session_is_running (session) || ta_session_is_stepping (session);
  TaPlayer *players[] = { ta_session_get_player (session, 0), ta_session_get_player (session, 1),
                          ta_session_get_advisor (session) };

  if (!gtk_widget_get_mapped (page) || ta_has_dialog (GTK_WINDOW (gtk_widget_get_root (page))))
    return;
  for (guint i = 0; i < G_N_ELEMENTS (players); i++) {
    GObject *player = G_OBJECT (players[i]);
    gboolean is_due = is_wanted && players[i] == ta_session_get_thinker (session);

    if (!is_dormant (players[i]) || g_object_get_data (player, WAKING) != NULL ||
        (g_object_get_data (player, ASKED) != NULL && !is_due))
      players[i] = NULL;
    else
      g_object_set_data (player, ASKED, page);
  }
  ta_wake_players (page, ta_match_get_game (ta_session_get_match (session)), players,
                   G_N_ELEMENTS (players), NULL);
}

void
ta_wake_seated (GtkWidget *page, TaSession *session)
{
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), page, 0);
}

void
ta_wake_own_players (const TaGame *game)
{
  GListModel *store = G_LIST_MODEL (ta_player_store_get (game));
  Request *request = new_request (NULL, game);

  for (guint i = 0; i < g_list_model_get_n_items (store); i++) {
    g_autoptr (TaPlayer) player = g_list_model_get_item (store, i);

    if (is_dormant (player) && ta_consent_is_given (player->agent->source))
      g_ptr_array_add (request->players, g_steal_pointer (&player));
  }
  if (request->players->len > 0)
    start (request);
  release_request (request, NULL);
}
