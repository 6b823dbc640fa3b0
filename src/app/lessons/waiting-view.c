#include "app/lessons/waiting-view.h"

#include <glib/gi18n.h>

/* Most steps are ready sooner, and then nothing flashes up. */
#define REFRESH_MILLISECONDS 250

struct _TaWaitingView {
  AdwBin parent_instance;
  TaLessonSolver *solver;
  guint source;
  GtkProgressBar *bar;
};

G_DEFINE_FINAL_TYPE (TaWaitingView, ta_waiting_view, ADW_TYPE_BIN)

static gboolean
refresh (gpointer data)
{
  TaWaitingView *self = data;
  double fraction;
  TaTimeLeft left = ta_lesson_solver_estimate (self->solver, &fraction);
  g_autofree char *text = ta_time_left_append (g_strdup (_ ("Thinking")), left);

  gtk_widget_set_visible (GTK_WIDGET (self->bar), TRUE);
  gtk_progress_bar_set_text (self->bar, text);
  if (left.seconds < 0)
    gtk_progress_bar_pulse (self->bar);
  else
    gtk_progress_bar_set_fraction (self->bar, fraction);
  return G_SOURCE_CONTINUE;
}

GtkWidget *
ta_waiting_view_new (TaLessonSolver *solver, const char *failure)
{
  g_autofree char *markup = g_markup_escape_text (failure != NULL ? failure : "", -1);
  TaWaitingView *self;

  if (failure != NULL)
    return g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "dialog-warning-symbolic", "title",
                         _ ("This Step Has No Answer"), "description", markup, NULL);
  self = g_object_new (TA_TYPE_WAITING_VIEW, NULL);
  self->solver = g_object_ref (solver);
  self->source = g_timeout_add (REFRESH_MILLISECONDS, refresh, self);
  return GTK_WIDGET (self);
}

static void
ta_waiting_view_dispose (GObject *object)
{
  TaWaitingView *self = TA_WAITING_VIEW (object);

  g_clear_handle_id (&self->source, g_source_remove);
  g_clear_object (&self->solver);
  G_OBJECT_CLASS (ta_waiting_view_parent_class)->dispose (object);
}

static void
ta_waiting_view_class_init (TaWaitingViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ta_waiting_view_dispose;
}

static void
ta_waiting_view_init (TaWaitingView *self)
{
  self->bar =
      g_object_new (GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, "visible", FALSE, "halign",
                    GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "width-request", 280, NULL);
  ta_widget_set_spoken (self->bar, _ ("Thinking"));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->bar));
}
