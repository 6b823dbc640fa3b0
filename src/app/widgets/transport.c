#include "app/widgets/transport.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/store/preferences.h"

#define TOP_SPEED 100

struct _TaTransport {
  AdwBin parent_instance;
  AdwButtonContent *play_content;
  GtkAdjustment *speed;
  GtkLabel *speed_label;
  GtkWidget *for_watching;
  GtkWidget *for_duel;
  GtkWidget *duel_step;
  GtkWidget *duel_play;
};

G_DEFINE_FINAL_TYPE (TaTransport, ta_transport, ADW_TYPE_BIN)

/* From 1 to 100 moves a second, evenly by ratio, and then no waiting at all. */
static double
interval_for (double speed)
{
  return speed >= TOP_SPEED ? 0 : pow (100, -speed / TOP_SPEED);
}

double
ta_transport_interval (void)
{
  return interval_for (g_settings_get_double (ta_preferences_batched (), "speed"));
}

static void
on_speed_changed (TaTransport *self)
{
  double interval = interval_for (gtk_adjustment_get_value (self->speed));
  gulong moves = interval > 0 ? (gulong) lround (1 / interval) : 0;

  ta_label_take (self->speed_label,
                 moves == 0
                     ? g_strdup (_ ("Top speed"))
                     : g_strdup_printf (ngettext ("%lu move/s", "%lu moves/s", moves), moves));
}

static void
show_play_button (TaTransport *self, gboolean running, const char *play_label)
{
  const char *label = running ? _ ("Pause") : play_label;
  const char *icon = running ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";

  if (g_str_equal (adw_button_content_get_label (self->play_content), label))
    return;
  adw_button_content_set_label (self->play_content, label);
  adw_button_content_set_icon_name (self->play_content, icon);
  gtk_button_set_icon_name (GTK_BUTTON (self->duel_play), icon);
  ta_widget_set_spoken (self->duel_play, label);
}

void
ta_transport_show_running (TaTransport *self, gboolean running)
{
  show_play_button (self, running, _ ("Play"));
}

void
ta_transport_show_session (TaTransport *self, TaSession *session)
{
  gboolean duel = ta_session_is_duel (session);
  gboolean agents_turn =
      ta_session_agent_can_move (session) && !ta_session_person_can_move (session);
  gboolean steps =
      ta_session_can_step (session) && !(agents_turn && ta_session_is_running (session));

  /* Beside a board that the person can play, "Play" would be read as "start my game". */
  show_play_button (self, ta_session_is_running (session), duel ? _ ("Play") : _ ("Autoplay"));
  gtk_widget_set_visible (self->for_watching, !duel);
  gtk_widget_set_visible (self->for_duel, duel);
  /* Until a duel is paused, Step and Pause take turns in one place, which stays even when it is
   * empty. So the bar holds still from turn to turn, and leaves room for the players' names. */
  gtk_widget_set_visible (self->duel_step, steps);
  gtk_widget_set_visible (self->duel_play, agents_turn);
}

static void
ta_transport_class_init (TaTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("widgets/transport.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaTransport, play_content);
  gtk_widget_class_bind_template_child (widget_class, TaTransport, speed);
  gtk_widget_class_bind_template_child (widget_class, TaTransport, for_watching);
  gtk_widget_class_bind_template_child (widget_class, TaTransport, for_duel);
  gtk_widget_class_bind_template_child (widget_class, TaTransport, duel_step);
  gtk_widget_class_bind_template_child (widget_class, TaTransport, duel_play);
  gtk_widget_class_bind_template_child (widget_class, TaTransport, speed_label);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_changed);
}

static void
ta_transport_init (TaTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  if (!isfinite (g_settings_get_double (ta_preferences_batched (), "speed")))
    g_settings_reset (ta_preferences_batched (), "speed");
  g_settings_bind (ta_preferences_batched (), "speed", self->speed, "value",
                   G_SETTINGS_BIND_DEFAULT);
  on_speed_changed (self);
  ta_transport_show_running (self, FALSE);
}
