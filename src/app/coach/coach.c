#include "app/coach/coach.h"

#include "app/store/preferences.h"

static void
follow_preferences (TaSession *session)
{
  ta_session_set_watched (session, g_settings_get_boolean (ta_preferences (), "show-panel"));
}

GtkWidget *
ta_coach_new (TaLens *lens, GtkWidget *panel, GtkWidget *page)
{
  g_signal_connect_object (ta_preferences (), "changed::show-panel",
                           G_CALLBACK (follow_preferences), ta_lens_get_session (lens),
                           G_CONNECT_SWAPPED);
  follow_preferences (ta_lens_get_session (lens));
  return panel;
}
