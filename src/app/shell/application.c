#include "app/shell/application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "app/board/game-view.h"
#include "app/compat/mend-widgets.h"
#include "app/drawing/draw.h"
#include "app/drawing/fonts.h"
#include "app/drawing/palette-css.h"
#include "app/shell/about-dialog.h"
#include "app/shell/afresh-dialog.h"
#include "app/shell/launch.h"
#include "app/shell/preferences-dialog.h"
#include "app/shell/shortcuts-dialog.h"
#include "app/shell/window.h"
#include "app/store/afresh.h"
#include "app/store/game-context.h"
#include "app/store/preferences.h"
#include "app/widgets/navigator.h"
#include "app/widgets/present.h"
#include "app/widgets/toast.h"
#include "config.h"

struct _TaApplication {
  AdwApplication parent_instance;
  GPtrArray *contexts;
  GtkWindow *window;
  char *afresh_news; /* What this start has done with the stored work, until the window says so. */
  GError *afresh_error;
};

G_DEFINE_FINAL_TYPE (TaApplication, ta_application, ADW_TYPE_APPLICATION)

static void
tell_afresh_news (TaApplication *self)
{
  g_autofree char *news = g_steal_pointer (&self->afresh_news);
  g_autoptr (GError) error = g_steal_pointer (&self->afresh_error);
  g_autofree char *body = NULL;

  if (news != NULL)
    ta_toast_across_pages (ta_navigator_get_page (GTK_WIDGET (self->window)), news);
  if (error == NULL)
    return;
  /* Translators: %s is a sentence with the cause */
  body = g_strdup_printf (
      _ ("%s. No work is lost: what is not here is under Start Afresh in the menu."),
      error->message);
  ta_present_message (GTK_WIDGET (self->window), _ ("Could Not Exchange the Work"), body);
}

static void
ta_application_activate (GApplication *application)
{
  TaApplication *self = TA_APPLICATION (application);

  if (self->window == NULL)
    g_set_weak_pointer (&self->window, ta_window_new (GTK_APPLICATION (self), self->contexts));
  gtk_window_present (self->window);
  tell_afresh_news (self);
}

static void
open_dialog (GSimpleAction *action, GVariant *unused, gpointer data)
{
  TaApplication *self = data;
  const char *name = g_action_get_name (G_ACTION (action));

  if (self->window == NULL)
    g_application_activate (G_APPLICATION (self));
  if (ta_has_dialog (self->window))
    return;
  if (g_str_equal (name, "preferences"))
    ta_preferences_dialog_present (GTK_WIDGET (self->window), self->contexts);
  else if (g_str_equal (name, "start-afresh"))
    ta_afresh_dialog_present (GTK_WIDGET (self->window));
  else if (g_str_equal (name, "shortcuts"))
    ta_shortcuts_dialog_present (GTK_WIDGET (self->window));
  else
    ta_about_dialog_present (GTK_WIDGET (self->window));
}

static void
quit (GSimpleAction *action, GVariant *unused, gpointer self)
{
  g_application_quit (self);
}

/* Logging out sends a signal, and the last moves should be saved then too. */
static gboolean
on_signal (gpointer self)
{
  g_application_quit (self);
  return G_SOURCE_CONTINUE;
}

static void
follow_style (void)
{
  static const AdwColorScheme schemes[] = { ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                            ADW_COLOR_SCHEME_FORCE_DARK };

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      schemes[g_settings_get_enum (ta_preferences (), "style")]);
}

static void
add_actions (TaApplication *self)
{
  static const GActionEntry actions[] = { { "preferences", open_dialog },
                                          { "start-afresh", open_dialog },
                                          { "shortcuts", open_dialog },
                                          { "about", open_dialog },
                                          { "quit", quit } };
  static const char *const accelerators[][2] = {
    { "app.preferences", "<Control>comma" },
    { "app.shortcuts", "<Control>question" },
    { "app.quit", "<Control>q" },
    { "window.close", "<Control>w" },
    { "win.open-file", "<Control>o" },
    { "win.present", "F5" },
    { "win.back", "<Alt>Left" },
  };
  static const char *const switches[] = { "show-panel", "restart-when-over" };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  for (guint i = 0; i < G_N_ELEMENTS (switches); i++) {
    g_autoptr (GAction) action = g_settings_create_action (ta_preferences (), switches[i]);

    g_action_map_add_action (G_ACTION_MAP (self), action);
  }
  for (guint i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (self), accelerators[i][0],
                                           (const char *[]){ accelerators[i][1], NULL });
}

static void
ta_application_startup (GApplication *application)
{
  TaApplication *self = TA_APPLICATION (application);

  G_APPLICATION_CLASS (ta_application_parent_class)->startup (application);
  self->afresh_news = ta_afresh_carry_out (&self->afresh_error);
  ta_mend_old_widgets ();
  ta_share_palette_with_css ();
  ta_draw_with_desktop_font ();
  ta_load_fonts_when_idle ();
  gtk_window_set_default_icon_name (TA_APP_ID);
  self->contexts = g_ptr_array_new_with_free_func (g_object_unref);
  for (const TaGameView *const *view = ta_game_views; *view != NULL; view++)
    g_ptr_array_add (self->contexts, ta_game_context_new ((*view)->game, (*view)->first_rules));
  add_actions (self);
  g_signal_connect (ta_preferences (), "changed::style", G_CALLBACK (follow_style), NULL);
  follow_style ();
  g_unix_signal_add (SIGINT, on_signal, self);
  g_unix_signal_add (SIGTERM, on_signal, self);
  g_unix_signal_add (SIGHUP, on_signal, self);
}

static void
ta_application_shutdown (GApplication *application)
{
  TaApplication *self = TA_APPLICATION (application);

  if (self->window != NULL)
    gtk_window_destroy (self->window);
  g_clear_weak_pointer (&self->window);
  ta_storage_close (ta_storage_home ());
  g_clear_pointer (&self->contexts, g_ptr_array_unref);
  G_APPLICATION_CLASS (ta_application_parent_class)->shutdown (application);
}

/* A mistake in the options ends here, in the terminal where it was typed. */
static int
ta_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autoptr (GError) error = NULL;

  if (g_variant_dict_contains (options, "version")) {
    g_print ("thinkaloud %s\n", TA_VERSION);
    return 0;
  }
  if (ta_launch_check (options, &error))
    return -1;
  g_printerr ("thinkaloud: %s\n", error->message);
  return 1;
}

/* This runs in the first instance, whichever was given the options. */
static int
ta_application_command_line (GApplication *application, GApplicationCommandLine *line)
{
  g_application_activate (application);
  /* The first instance exits when its window closes. That can be long after a bad file, so the file
   * does not affect its exit status. */
  return !ta_launch_show (GTK_WIDGET (TA_APPLICATION (application)->window), line) &&
         g_application_command_line_get_is_remote (line);
}

static void
ta_application_class_init (TaApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->handle_local_options = ta_application_handle_local_options;
  application_class->command_line = ta_application_command_line;
  application_class->startup = ta_application_startup;
  application_class->activate = ta_application_activate;
  application_class->shutdown = ta_application_shutdown;
}

static void
ta_application_init (TaApplication *self)
{
  g_application_add_main_option (G_APPLICATION (self), "version", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Show the version"), NULL);
  ta_launch_add_options (G_APPLICATION (self));
}

GApplication *
ta_application_new (void)
{
  return g_object_new (TA_TYPE_APPLICATION, "application-id", TA_APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}
