#include "app/workshop/script-editor.h"

#include <glib/gi18n.h>

#include "app/store/consent.h"
#include "app/widgets/announce.h"
#include "app/widgets/code-view.h"
#include "app/widgets/consent-dialog.h"
#include "app/workshop/trial.h"
#include "core/dormant.h"
#include "scripts/script.h"
#include "util/format.h"

#define REMEDY_LETTERS 14
#define PAUSE_MILLISECONDS 400
/* A trial that ends sooner than this shows no sign of work. */
#define QUIET_MILLISECONDS 700
/* A file monitor would hear nothing through Flatpak's portal, or from a network folder. */
#define FOLLOW_MILLISECONDS 500

struct _TaScriptEditor {
  AdwBin parent_instance;
  TaDraft *draft;
  TaScriptBoard *board;
  TaViewModel *view_model;
  gboolean publishes;
  TaPlayer *player;    /* The last working version, or NULL. */
  GError *error;       /* Of the last trial. */
  GError *file_error;  /* Why the followed file cannot be read. */
  GCancellable *trial; /* From a change until its trial has ended. */
  gboolean is_slow;
  char *choice; /* The name of its move on the board, if that is known. */
  guint trial_source;
  guint follow_source;

  TaCodeView *code;
  GtkWidget *status;
  GtkImage *mark;
  GtkLabel *message;
  GtkLabel *note;
  GtkWidget *remedy;
};

G_DEFINE_FINAL_TYPE (TaScriptEditor, ta_script_editor, ADW_TYPE_BIN)

static guint tried_signal;

static gboolean
has_player (TaScriptEditor *self)
{
  return self->player != NULL && !ta_agent_is_dormant (self->player->agent);
}

TaPlayer *
ta_script_editor_get_working (TaScriptEditor *self)
{
  return has_player (self) && self->draft->may_run && self->error == NULL &&
                 g_str_equal (self->player->agent->source, self->draft->text)
             ? self->player
             : NULL;
}

/* A version that passed its trial can still fail in a later position. */
static const GError *
find_error (TaScriptEditor *self)
{
  if (self->file_error != NULL || self->error != NULL)
    return self->file_error != NULL ? self->file_error : self->error;
  return ta_script_editor_get_working (self) != NULL
             ? ta_session_get_error (ta_view_model_get_session (self->view_model))
             : NULL;
}

static gboolean
lacks_sandbox (const GError *error)
{
  return g_error_matches (error, TA_SCRIPT_ERROR, TA_SCRIPT_ERROR_NO_SANDBOX);
}

static guint
find_line (const GError *error)
{
  return error != NULL ? (guint) ta_script_error_get_line (error) : 0;
}

typedef struct {
  const char *style;
  const char *icon;
  const char *message;
  const char *note;   /* Optional. */
  const char *remedy; /* Optional: the label of a button. */
} Status;

static void
show (TaScriptEditor *self, Status status)
{
  if (g_str_equal (status.style, "fails") &&
      !g_str_equal (status.message, gtk_label_get_label (self->message)))
    ta_announce (GTK_WIDGET (self), status.message);
  gtk_widget_set_css_classes (self->status,
                              (const char *[]){ "script-status", status.style, NULL });
  gtk_image_set_from_icon_name (self->mark, status.icon);
  gtk_label_set_label (self->message, status.message);
  ta_label_show (self->note, status.note);
  if (status.remedy != NULL) {
    gtk_button_set_label (GTK_BUTTON (self->remedy), status.remedy);
    gtk_label_set_wrap (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->remedy))),
                        g_utf8_strlen (status.remedy, -1) > REMEDY_LETTERS);
  }
  gtk_widget_set_visible (self->remedy, status.remedy != NULL);
}

/* NULL if it looked no further than the board. */
static char *
tell_work (const TaExplanation *decision)
{
  guint64 nodes = decision->counts.nodes;
  g_autofree char *count = ta_format_number ((double) nodes);

  return nodes > 1 ? g_strdup_printf (ngettext ("It looked at %s position.",
                                                "It looked at %s positions.", nodes),
                                      count)
                   : NULL;
}

static void
show_success (TaScriptEditor *self)
{
  const TaExplanation *decision = ta_view_model_get_explanation (self->view_model);
  g_autofree char *message = NULL;
  g_autofree char *note = NULL;

  /* In a narrow window the board is out of sight and does not think, so the trial's choice stands.
   */
  if (gtk_widget_get_mapped (GTK_WIDGET (self->board))) {
    g_clear_pointer (&self->choice, g_free);
    if (decision != NULL && decision->question.agent == self->player->agent &&
        !ta_view_model_plays_on (self->view_model))
      self->choice = ta_explanation_name_move (decision, decision->move);
    if (self->choice != NULL && decision != NULL)
      note = tell_work (decision);
  }
  if (self->choice != NULL)
    message = g_strdup_printf (_ ("It runs. On this board it chooses %s."), self->choice);
  if (self->draft->followed != NULL) {
    g_autofree char *name = g_filename_display_basename (self->draft->followed);

    g_free (note);
    note = g_strdup_printf (_ ("This follows %s. Edit it there, and save."), name);
  }
  show (self, (Status){ "works", "object-select-symbolic",
                        message != NULL ? message : _ ("It runs."), note });
}

/* The error's own message may begin with the script's name, which is no news here. */
static void
show_failure (TaScriptEditor *self, const GError *error)
{
  guint line = find_line (error);
  g_autofree char *place = line > 0 ? g_strdup_printf (_ ("Line %u: "), line) : g_strdup ("");
  g_autofree char *message = g_strconcat (place, ta_script_error_get_cause (error), NULL);
  gboolean plays_on = has_player (self) && self->error != NULL;

  show (self, (Status){ "fails", "dialog-error-symbolic", message,
                        plays_on ? _ ("The last working version plays on.") : NULL,
                        line > 0 ? _ ("Show Line") : NULL });
}

/* While the person types, the last outcome stays up. */
static void
show_status (TaScriptEditor *self)
{
  const GError *error = find_error (self);

  if (self->trial != NULL && !self->is_slow)
    return;
  ta_code_view_mark_line (self->code, self->is_slow ? 0 : find_line (error));
  if (!self->draft->may_run)
    show (self, (Status){ "waits", "dialog-warning-symbolic", _ ("This code came in a file."),
                          _ ("Nothing runs until you say so."), _ ("Run") });
  else if (self->is_slow)
    show (self, (Status){ "runs", "content-loading-symbolic", _ ("Running…") });
  else if (lacks_sandbox (error))
    show (self,
          (Status){ "waits", "dialog-warning-symbolic", error->message, NULL, _ ("Run Anyway…") });
  else if (error != NULL)
    show_failure (self, error);
  else if (has_player (self))
    show_success (self);
}

static void
take_version (TaScriptEditor *self, TaPlayer *version)
{
  if (has_player (self) && g_str_equal (self->player->agent->source, version->agent->source))
    return;
  /* The sliders may have moved during the trial. */
  ta_carry_sliders (version, self->player);
  if (self->publishes)
    g_set_object (&self->player, ta_draft_publish (self->draft, version));
  else if (self->player != NULL)
    ta_player_become (self->player, version);
  else
    self->player = g_object_ref (version);
}

static void
end_trial (TaScriptEditor *self)
{
  ta_cancel (&self->trial);
  g_clear_handle_id (&self->trial_source, g_source_remove);
  self->is_slow = FALSE;
}

static void
on_tried (GObject *unused, GAsyncResult *result, gpointer data)
{
  g_autoptr (TaTrial) trial = ta_trial_finish (result);
  TaScriptEditor *self = data;

  if (trial == NULL)
    return;
  end_trial (self);
  g_clear_error (&self->error);
  self->error = g_steal_pointer (&trial->error);
  g_free (self->choice);
  self->choice = g_steal_pointer (&trial->choice);
  if (trial->woken != NULL && !has_player (self))
    ta_player_become (self->player, trial->woken);
  if (trial->version != NULL)
    take_version (self, trial->version);
  if (has_player (self))
    ta_script_board_seat (self->board, self->player);
  show_status (self);
  g_signal_emit (self, tried_signal, 0);
}

static void
on_quiet_over (gpointer data)
{
  TaScriptEditor *self = data;

  self->trial_source = 0;
  self->is_slow = TRUE;
  show_status (self);
}

static void
start_trial (gpointer data)
{
  TaScriptEditor *self = data;
  g_autoptr (TaMatch) match = ta_script_board_find_turn (self->board);
  gboolean may_run_before =
      self->player != NULL &&
      (has_player (self) || ta_consent_is_given (self->player->agent->source));

  ta_trial_async (self->draft->text, may_run_before ? self->player : NULL, match, self->trial,
                  on_tried, self);
  self->trial_source = g_timeout_add_once (QUIET_MILLISECONDS, on_quiet_over, self);
}

static void
try_after (TaScriptEditor *self, guint milliseconds)
{
  end_trial (self);
  if (self->draft->may_run) {
    self->trial = g_cancellable_new ();
    self->trial_source = g_timeout_add_once (milliseconds, start_trial, self);
  }
  show_status (self);
  g_signal_emit (self, tried_signal, 0);
}

static void
try_now (TaScriptEditor *self)
{
  try_after (self, 0);
}

static void
on_edited (TaScriptEditor *self)
{
  g_autofree char *text = ta_code_view_get_text (self->code);

  ta_draft_set_text (self->draft, text);
}

static void
on_draft_changed (TaScriptEditor *self)
{
  g_autofree char *shown = ta_code_view_get_text (self->code);
  gboolean was_typed = g_str_equal (shown, self->draft->text);

  ta_code_view_set_editable (self->code, self->draft->followed == NULL);
  if (self->draft->followed == NULL)
    g_clear_error (&self->file_error);
  if (!was_typed)
    ta_code_view_replace_text (self->code, self->draft->text);
  try_after (self, was_typed ? PAUSE_MILLISECONDS : 0);
}

static gboolean
read_followed (gpointer data)
{
  TaScriptEditor *self = data;
  g_autofree char *text = NULL;

  if (self->draft == NULL || self->draft->followed == NULL)
    return G_SOURCE_CONTINUE;
  g_clear_error (&self->file_error);
  text = ta_read_script_file (self->draft->followed, &self->file_error);
  if (text != NULL)
    ta_draft_set_text (self->draft, text);
  show_status (self);
  return G_SOURCE_CONTINUE;
}

static void
on_remedy (TaScriptEditor *self)
{
  const GError *error = find_error (self);

  if (!self->draft->may_run)
    ta_draft_allow (self->draft);
  else if (lacks_sandbox (error))
    ta_present_script_error (GTK_WIDGET (self), NULL, error,
                             g_cclosure_new_object_swap (G_CALLBACK (try_now), G_OBJECT (self)));
  else if (find_line (error) > 0)
    ta_code_view_go_to_line (self->code, find_line (error));
}

static void
on_map (TaScriptEditor *self)
{
  self->follow_source = g_timeout_add (FOLLOW_MILLISECONDS, read_followed, self);
}

static void
on_unmap (TaScriptEditor *self)
{
  g_clear_handle_id (&self->follow_source, g_source_remove);
}

static void
close_draft (TaScriptEditor *self)
{
  end_trial (self);
  if (self->draft != NULL) {
    g_signal_handlers_disconnect_by_data (self->draft, self);
    g_signal_handlers_disconnect_by_data (self->view_model, self);
  }
  g_clear_object (&self->draft);
  g_clear_object (&self->view_model);
  g_clear_object (&self->board);
  g_clear_object (&self->player);
  g_clear_error (&self->error);
  g_clear_error (&self->file_error);
  g_clear_pointer (&self->choice, g_free);
}

void
ta_script_editor_open (TaScriptEditor *self, TaDraft *draft, TaScriptBoard *board,
                       gboolean publishes)
{
  close_draft (self);
  self->draft = g_object_ref (draft);
  self->board = g_object_ref (board);
  self->view_model = g_object_ref (ta_view_model_of (board));
  self->publishes = publishes;
  g_set_object (&self->player, ta_draft_find_player (draft));
  ta_script_board_seat (board, has_player (self) ? self->player : NULL);
  ta_code_view_set_text (self->code, draft->text);
  ta_code_view_set_editable (self->code, draft->followed == NULL);
  g_signal_connect_swapped (draft, "changed", G_CALLBACK (on_draft_changed), self);
  g_signal_connect_swapped (self->view_model, "changed", G_CALLBACK (show_status), self);
  show (self, (Status){ "runs", "content-loading-symbolic", _ ("Running…") });
  try_now (self);
}

static void
ta_script_editor_dispose (GObject *object)
{
  close_draft (TA_SCRIPT_EDITOR (object));
  G_OBJECT_CLASS (ta_script_editor_parent_class)->dispose (object);
}

static void
ta_script_editor_class_init (TaScriptEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ta_script_editor_dispose;
  tried_signal = ta_signal_new (klass, "tried");
  ta_widget_class_set_first_focus (widget_class, "code");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("workshop/script-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaScriptEditor, code);
  gtk_widget_class_bind_template_child (widget_class, TaScriptEditor, status);
  gtk_widget_class_bind_template_child (widget_class, TaScriptEditor, mark);
  gtk_widget_class_bind_template_child (widget_class, TaScriptEditor, message);
  gtk_widget_class_bind_template_child (widget_class, TaScriptEditor, note);
  gtk_widget_class_bind_template_child (widget_class, TaScriptEditor, remedy);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_map);
  gtk_widget_class_bind_template_callback (widget_class, on_remedy);
  gtk_widget_class_bind_template_callback (widget_class, on_unmap);
}

static void
ta_script_editor_init (TaScriptEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (gtk_button_get_child (GTK_BUTTON (self->remedy)), "justify", GTK_JUSTIFY_CENTER,
                "max-width-chars", REMEDY_LETTERS, NULL);
}
