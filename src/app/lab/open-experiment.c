#include "app/lab/open-experiment.h"

#include <glib/gi18n.h>

#include "app/store/consent.h"
#include "app/store/storage.h"
#include "app/widgets/template.h"
#include "app/widgets/toast.h"
#include "app/widgets/wake.h"
#include "core/dormant.h"
#include "lab/audit.h"
#include "lab/experiment-file.h"
#include "lab/recipes.h"
#include "util/format.h"
#include "util/priority.h"

#define COLLECT_MILLISECONDS 120
/* Scoring and saving read every row, so the more rows there are, the less often they run. That way
 * they take the same small share of the time in a run of any length. */
#define MICROSECONDS_A_ROW 10
#define MOST_SHARED_THREADS 6
#define SCORINGS_A_SAVE 20
#define LONGEST_UNSAVED (30 * G_TIME_SPAN_SECOND)

struct _TaOpenExperiment {
  GObject parent_instance;
  TaExperiment *experiment;
  TaSaveFile *file;
  TaRunner *runner;
  guint collect_source;
  guint scorings;
  gint64 next_scoring;
  gint64 last_save;
  guint turnover; /* Counts the runs and the replacements. */
  GCancellable *checking;
  char *check; /* What has come of it so far, or NULL. */
};

G_DEFINE_FINAL_TYPE (TaOpenExperiment, ta_open_experiment, G_TYPE_OBJECT)

static guint edited_signal;
static guint scored_signal;
static guint failed_signal;
static guint changed_signal;

static gpointer
parse (GBytes *bytes, gpointer self, GError **error)
{
  return ta_experiment_from_bytes (bytes, error);
}

static gpointer
snapshot (gpointer self)
{
  return ta_experiment_copy (TA_OPEN_EXPERIMENT (self)->experiment, TRUE);
}

static char *
print (gconstpointer experiment)
{
  return ta_experiment_to_local_text (experiment);
}

static const TaSaveFormat format = { parse, snapshot, print, (GDestroyNotify) ta_experiment_free };

const TaExperiment *
ta_open_experiment_get (TaOpenExperiment *self)
{
  return self->experiment;
}

TaExperiment *
ta_open_experiment_draft (TaOpenExperiment *self)
{
  return ta_experiment_copy (self->experiment, FALSE);
}

static void
put_away_runner (TaOpenExperiment *self)
{
  g_autoptr (GError) error = NULL;

  g_clear_handle_id (&self->collect_source, g_source_remove);
  if (self->runner == NULL)
    return;
  if (!ta_runner_finish (g_steal_pointer (&self->runner), self->experiment, &error))
    g_signal_emit (self, failed_signal, 0, error->message);
  ta_save_file_touch (self->file);
}

static void
announce (TaOpenExperiment *self)
{
  g_signal_emit (self, scored_signal, 0);
  g_signal_emit (self, changed_signal, 0);
}

void
ta_open_experiment_stop (TaOpenExperiment *self)
{
  put_away_runner (self);
  announce (self);
}

static void
check_in_thread (GTask *task, gpointer unused, gpointer experiment, GCancellable *cancellable)
{
  GError *error = NULL;
  TaAudit audit;

  if (ta_audit_sample (experiment, cancellable, &audit, &error))
    g_task_return_pointer (task, g_memdup2 (&audit, sizeof audit), g_free);
  else
    g_task_return_error (task, error);
}

static void
on_checked (GObject *unused, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree TaAudit *audit = g_task_propagate_pointer (G_TASK (result), &error);
  g_autofree char *finding = audit != NULL ? ta_audit_tell (audit) : NULL;
  TaOpenExperiment *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_free (self->check);
  self->check = audit != NULL ? g_strconcat (finding, ".", NULL)
                              : g_strdup_printf (_ ("The file’s results cannot be checked. %s."),
                                                 error->message);
  if (audit != NULL)
    self->experiment->trust = audit->differing > 0 ? TA_TRUST_DIFFERS : TA_TRUST_PLAYED;
  ta_save_file_touch (self->file);
  announce (self);
}

/* Plays a sample again if the results came from a file, in which anyone could have changed them. */
static void
check_results (TaOpenExperiment *self)
{
  g_autoptr (GTask) task = NULL;

  ta_cancel (&self->checking);
  g_clear_pointer (&self->check, g_free);
  if (ta_experiment_count_finished (self->experiment) == 0)
    self->experiment->trust = TA_TRUST_PLAYED;
  if (self->experiment->trust != TA_TRUST_UNCHECKED)
    return;
  self->check = g_strdup (_ ("Playing some of the file’s games again, to check them…"));
  task = g_task_new (NULL, ta_cancel_and_renew (&self->checking), on_checked, self);
  g_task_set_task_data (task, ta_experiment_copy (self->experiment, TRUE),
                        (GDestroyNotify) ta_experiment_free);
  ta_task_run_in_own_thread (task, check_in_thread);
}

const char *
ta_open_experiment_tell_check (TaOpenExperiment *self)
{
  return self->check != NULL ? self->check : "";
}

/* The contestants and then the opponent, with NULL in the empty places. */
static TaPlayer *
get_player (const TaExperiment *experiment, guint place)
{
  if (place == TA_MAX_ENTRIES)
    return experiment->opponent;
  return place < experiment->n_entries ? experiment->players[place] : NULL;
}

/* The person goes on editing their script, and this version of it must still run tomorrow. */
static void
keep_consent (const TaExperiment *experiment)
{
  for (guint place = 0; place <= TA_MAX_ENTRIES; place++) {
    const TaPlayer *player = get_player (experiment, place);

    if (player != NULL && player->agent->source != NULL && !ta_agent_is_dormant (player->agent))
      ta_consent_give (player->agent->source);
  }
}

typedef struct {
  TaOpenExperiment *open_experiment;
  guint turnover;
  TaExperiment *copy; /* Its players are the ones that are woken. */
  char *action;
} Waking;

static void
free_waking (gpointer data, GClosure *unused)
{
  g_object_unref (((Waking *) data)->open_experiment);
  ta_experiment_free (((Waking *) data)->copy);
  g_free (((Waking *) data)->action);
  g_free (data);
}

static void
on_woken (GtkWidget *widget, const Waking *waking)
{
  TaOpenExperiment *self = waking->open_experiment;
  TaExperiment *experiment = self->experiment;
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  if (self->turnover != waking->turnover)
    return;
  if (experiment->swept != NULL)
    experiment->swept =
        ta_settings_find (waking->copy->players[0]->settings, experiment->swept->name);
  for (guint place = 0; place <= TA_MAX_ENTRIES; place++)
    if (get_player (experiment, place) != NULL)
      ta_player_become (get_player (experiment, place), get_player (waking->copy, place));
  check_results (self);
  g_signal_emit (self, edited_signal, 0);
  announce (self);
  if (waking->action != NULL && g_action_parse_detailed_name (waking->action, &name, &target, NULL))
    gtk_widget_activate_action_variant (widget, name, target);
}

gboolean
ta_open_experiment_wake (TaOpenExperiment *self, GtkWidget *widget, const char *action)
{
  Waking waking = { g_object_ref (self), self->turnover, ta_open_experiment_draft (self),
                    g_strdup (action) };
  TaPlayer *players[TA_MAX_ENTRIES + 1];

  for (guint place = 0; place <= TA_MAX_ENTRIES; place++)
    players[place] = get_player (waking.copy, place);
  return ta_wake_players (
      widget, self->experiment->game, players, G_N_ELEMENTS (players),
      g_cclosure_new (G_CALLBACK (on_woken), g_memdup2 (&waking, sizeof waking), free_waking));
}

static gboolean
is_example (const char *text)
{
  for (guint nth = 0; ta_recipe_nth (nth) != NULL; nth++) {
    g_autoptr (TaExperiment) example = ta_recipe_make (ta_recipe_nth (nth));
    g_autofree char *its_text = ta_experiment_to_local_text (example);

    if (g_str_equal (text, its_text))
      return TRUE;
  }
  return FALSE;
}

/* A set-up is work too, unless it is an example as it comes. */
static void
keep_in_recent (TaOpenExperiment *self)
{
  g_autofree char *text = NULL;

  put_away_runner (self);
  text = ta_experiment_to_local_text (self->experiment);
  if (ta_experiment_count_finished (self->experiment) > 0 || !is_example (text))
    ta_storage_keep_text (ta_storage_home (),
                          (TaRecentLabel){ TA_RECENT_EXPERIMENT, NULL, self->experiment->title },
                          g_steal_pointer (&text));
}

typedef struct {
  TaOpenExperiment *open_experiment;
  TaExperiment *experiment;
  GtkWidget *window; /* The widget that asked may be gone by the time of Undo. */
  guint turnover;
} Replaced;

static void install (TaOpenExperiment *self, TaExperiment *experiment, GtkWidget *widget,
                     const char *loss);

/* What has been played since the toast came up is offered back in its turn. */
static void
restore (gpointer data)
{
  const Replaced *replaced = data;

  if (replaced->open_experiment->turnover != replaced->turnover)
    keep_in_recent (replaced->open_experiment);
  install (replaced->open_experiment, ta_experiment_copy (replaced->experiment, TRUE),
           replaced->window,
           replaced->open_experiment->turnover != replaced->turnover ? _ ("Newer results cleared")
                                                                     : NULL);
}

static void
free_replaced (gpointer data)
{
  g_object_unref (((Replaced *) data)->open_experiment);
  ta_experiment_free (((Replaced *) data)->experiment);
  g_free (data);
}

/* `loss` is the text of the toast that offers the results back, or NULL for none. */
static void
install (TaOpenExperiment *self, TaExperiment *experiment, GtkWidget *widget, const char *loss)
{
  put_away_runner (self);
  self->turnover++;
  if (widget != NULL && loss != NULL && ta_experiment_count_finished (self->experiment) > 0) {
    Replaced replaced = { g_object_ref (self), self->experiment,
                          GTK_WIDGET (gtk_widget_get_root (widget)), self->turnover };

    ta_toast_with_undo (widget, loss, restore, g_memdup2 (&replaced, sizeof replaced),
                        free_replaced);
  } else {
    ta_experiment_free (self->experiment);
  }
  self->experiment = experiment;
  keep_consent (experiment);
  check_results (self);
  ta_save_file_touch (self->file);
  g_signal_emit (self, edited_signal, 0);
  announce (self);
}

void
ta_open_experiment_replace (TaOpenExperiment *self, TaExperiment *experiment, GtkWidget *widget)
{
  keep_in_recent (self);
  install (self, experiment, widget,
           experiment->first_verdict != NULL && ta_experiment_count_finished (experiment) == 0
               ? _ ("Moved on to fresh seeds")
               : _ ("Earlier results cleared"));
}

void
ta_open_experiment_edit (TaOpenExperiment *self, TaExperiment *draft, GtkWidget *widget)
{
  g_autofree char *loss = NULL;
  guint lost;

  put_away_runner (self);
  ta_experiment_inherit (draft, self->experiment);
  lost = ta_experiment_count_finished (self->experiment) - ta_experiment_count_finished (draft);
  if (lost > 0) {
    g_autofree char *count = ta_format_number (lost);

    keep_in_recent (self);
    loss = g_strdup_printf (ngettext ("%s game cleared", "%s games cleared", lost), count);
  }
  install (self, draft, widget, loss);
}

void
ta_open_experiment_set_title (TaOpenExperiment *self, const char *title)
{
  g_free (self->experiment->title);
  self->experiment->title = g_strdup (title);
  ta_save_file_touch (self->file);
}

static gboolean
collect (gpointer data)
{
  TaOpenExperiment *self = data;
  gint64 now = g_get_monotonic_time ();

  if (!ta_runner_collect (self->runner, self->experiment)) {
    ta_open_experiment_stop (self);
    return G_SOURCE_REMOVE;
  }
  if (now >= self->next_scoring) {
    self->next_scoring =
        now + (gint64) ta_experiment_count_finished (self->experiment) * MICROSECONDS_A_ROW;
    self->scorings++;
    g_signal_emit (self, scored_signal, 0);
  }
  if (self->scorings >= SCORINGS_A_SAVE || now - self->last_save >= LONGEST_UNSAVED) {
    self->scorings = 0;
    self->last_save = now;
    ta_save_file_touch (self->file);
  }
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

gboolean
ta_open_experiment_run (TaOpenExperiment *self, GError **error)
{
  if (self->runner == NULL) {
    if (!ta_experiment_seal (self->experiment, error) ||
        !ta_experiment_check (self->experiment, error))
      return FALSE;
    g_signal_emit (self, edited_signal, 0);
    self->turnover++;
    self->next_scoring = 0;
    /* With a thread each, no contestant waits for another's game to end. */
    self->runner = ta_runner_new (
        self->experiment,
        MAX (g_get_num_processors (), MIN (self->experiment->n_entries, MOST_SHARED_THREADS)));
  } else if (ta_open_experiment_is_paused (self)) {
    ta_runner_set_paused (self->runner, FALSE);
  }
  if (self->collect_source == 0)
    self->collect_source = g_timeout_add (COLLECT_MILLISECONDS, collect, self);
  announce (self);
  return TRUE;
}

void
ta_open_experiment_pause (TaOpenExperiment *self)
{
  ta_runner_set_paused (self->runner, TRUE);
  g_clear_handle_id (&self->collect_source, g_source_remove);
  ta_runner_collect (self->runner, self->experiment);
  ta_save_file_touch (self->file);
  announce (self);
}

TaRunner *
ta_open_experiment_get_runner (TaOpenExperiment *self)
{
  return self->runner;
}

gboolean
ta_open_experiment_is_paused (TaOpenExperiment *self)
{
  return self->runner != NULL && self->collect_source == 0;
}

static void
ta_open_experiment_dispose (GObject *object)
{
  ta_cancel (&TA_OPEN_EXPERIMENT (object)->checking);
  put_away_runner (TA_OPEN_EXPERIMENT (object));
  ta_save_file_flush (TA_OPEN_EXPERIMENT (object)->file);
  G_OBJECT_CLASS (ta_open_experiment_parent_class)->dispose (object);
}

static void
ta_open_experiment_finalize (GObject *object)
{
  TaOpenExperiment *self = TA_OPEN_EXPERIMENT (object);

  ta_save_file_close (self->file);
  g_clear_pointer (&self->experiment, ta_experiment_free);
  g_free (self->check);
  G_OBJECT_CLASS (ta_open_experiment_parent_class)->finalize (object);
}

static void
ta_open_experiment_class_init (TaOpenExperimentClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ta_open_experiment_dispose;
  G_OBJECT_CLASS (klass)->finalize = ta_open_experiment_finalize;
  edited_signal = ta_signal_new (klass, "edited");
  scored_signal = ta_signal_new (klass, "scored");
  failed_signal = g_signal_new ("failed", TA_TYPE_OPEN_EXPERIMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  changed_signal = ta_signal_new (klass, "changed");
}

static void
ta_open_experiment_init (TaOpenExperiment *self)
{
  g_autofree char *path = ta_storage_make_path (ta_storage_home (), "lab", "experiment.json");

  self->file = ta_save_file_new (path, &format, self);
  ta_storage_share_file (ta_storage_home (), self->file,
                         (TaRecentLabel){ TA_RECENT_EXPERIMENT, NULL, _ ("Lab") });
  ta_connect (ta_storage_home (), "closing", put_away_runner, self);
  self->experiment = ta_save_file_load (self->file);
  if (self->experiment == NULL)
    self->experiment = ta_recipe_make (ta_recipe_nth (0));
  check_results (self);
}

TaOpenExperiment *
ta_open_experiment_new (void)
{
  return g_object_new (TA_TYPE_OPEN_EXPERIMENT, NULL);
}
