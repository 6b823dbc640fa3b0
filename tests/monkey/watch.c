#include "watch.h"

#include <gtk/gtk.h>

#include "core/session.h"
#include "lab/training.h"

#define MOST_CHECKS_WITHOUT_A_KEY 200

static GList *sessions;
static GList *trainings;
static guint agent_moves;
static guint checks_since_key;

static void
assert_is_current (const TaQuestion *asked, const TaMatch *match, guint moves_played)
{
  g_auto (TaQuestion) now = ta_match_ask_at (match, moves_played, asked->agent, asked->settings);

  g_assert_cmpmem (&asked->position, sizeof (TaPosition), &now.position, sizeof (TaPosition));
  g_assert_cmpuint (asked->rng.counter, ==, now.rng.counter);
  g_assert_true (now.knowledge == NULL || g_bytes_equal (asked->knowledge, now.knowledge));
}

static void
check_session (TaSession *session)
{
  const TaExplanation *answer = ta_session_get_explanation (session);
  TaPlayer *thinker = ta_session_get_thinker (session);
  guint subject;

  if (answer == NULL)
    return;
  g_assert_true (ta_session_get_subject (session, &subject));
  g_assert_true (answer->question.agent == thinker->agent);
  g_assert_true (ta_settings_equal (answer->question.settings, thinker->settings));
  assert_is_current (&answer->question, ta_session_get_match (session), subject);
}

/* The linker sends every call of ta_match_play_as () here. */
void __real_ta_match_play_as (TaMatch *match, const TaPlayer *player,
                              const TaExplanation *decision);
void __wrap_ta_match_play_as (TaMatch *match, const TaPlayer *player,
                              const TaExplanation *decision);

void
__wrap_ta_match_play_as (TaMatch *match, const TaPlayer *player, const TaExplanation *decision)
{
  assert_is_current (&decision->question, match, ta_match_get_cursor (match));
  if (g_main_context_is_owner (NULL))
    agent_moves++;
  __real_ta_match_play_as (match, player, decision);
}

static void
forget (gpointer list, GObject *gone)
{
  *(GList **) list = g_list_remove (*(GList **) list, gone);
}

static gboolean
remember (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer list)
{
  GObject *object = g_value_get_object (values);

  if (g_list_find (*(GList **) list, object) == NULL) {
    *(GList **) list = g_list_prepend (*(GList **) list, object);
    g_object_weak_ref (object, forget, list);
  }
  return TRUE;
}

static gboolean
on_explained (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  check_session (g_value_get_object (values));
  return TRUE;
}

static gboolean
on_key (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  checks_since_key = 0;
  return TRUE;
}

static void
listen_to (GType type, const char *name, GSignalEmissionHook hook, gpointer data)
{
  g_type_class_ref (type);
  g_signal_add_emission_hook (g_signal_lookup (name, type), 0, hook, data, NULL);
}

void
watch_begin (void)
{
  listen_to (GTK_TYPE_EVENT_CONTROLLER_KEY, "key-pressed", on_key, NULL);
  listen_to (TA_TYPE_SESSION, "explained", on_explained, NULL);
  listen_to (TA_TYPE_SESSION, "changed", remember, &sessions);
  listen_to (TA_TYPE_TRAINING, "changed", remember, &trainings);
}

Activity
watch_check (void)
{
  Activity activity = { agent_moves };

  /* A window that has gone deaf would pass every other check. */
  checks_since_key++;
  g_assert_cmpuint (checks_since_key, <, MOST_CHECKS_WITHOUT_A_KEY);
  for (GList *link = sessions; link != NULL; link = link->next) {
    check_session (link->data);
    activity.searching |= ta_session_is_thinking (link->data);
  }
  for (GList *link = trainings; link != NULL; link = link->next)
    activity.training |= ta_training_is_running (link->data);
  return activity;
}

void
watch_stop_training (void)
{
  for (GList *link = trainings; link != NULL; link = link->next)
    ta_training_stop (link->data);
}
