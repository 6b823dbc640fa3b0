/* The whole app, with a monkey at its keyboard and mouse. It chooses from inside, where it can see
 * what is on show and what the agents think, and acts from outside, through the X server.
 *
 * Usage: on-display monkey SEED ACTIONS. G_MESSAGES_DEBUG=thinkaloud prints each action. */
#include <glib/gstdio.h>

#include "app/shell/application.h"
#include "hands.h"
#include "leaks.h"
#include "sight.h"
#include "util/text.h"
#include "watch.h"

#define PAUSE_MILLISECONDS 5
/* GTK 4.8 complains if a page closes before the timer that a turn of the wheel starts. */
#define WHEEL_PAUSE_MILLISECONDS 100
#define LONG_PAUSE_MILLISECONDS 400
#define PATIENCE_MILLISECONDS 200
#define MOST_ACTIONS_A_VISIT 100
#define MOST_TIMES_AS_LONG 4

/* clang-format off */
static const char *const pages[] = {
  "lab", "2048", "matrix", "memory", "alcatraz", "race", "playground", "lessons", "workshop",
  "home",
};
/* None of them quits, or means anything to the window manager. */
static const char *const keys[] = {
  "Left", "Right", "Up", "Down", "Left", "Right", "Up", "Down", "Return", "Return", "Return",
  "space", "space", "Tab", "Tab", "shift+Tab", "Escape", "Escape", "Home", "End", "Prior", "Next",
  "BackSpace", "Delete", "plus", "minus", "0", "2", "7", "8", "a", "e", "ctrl+Right", "ctrl+z",
  "ctrl+z", "ctrl+y", "ctrl+y",
};
static const char *const rare_keys[] = {
  "F1", "F5", "F9", "F10", "F11", "ctrl+n", "ctrl+shift+n", "ctrl+comma", "ctrl+question", "ctrl+c",
  "ctrl+v", "ctrl+o", "ctrl+s", "ctrl+e", "ctrl+r", "ctrl+u", "ctrl+shift+c", "ctrl+shift+e",
  "ctrl+shift+s", "ctrl+shift+v", "alt+Left",
};
/* None of them is a path that leads out of the scratch folder. */
static const char *const texts[] = {
  "0", "1", "2", "3", "5", "10", "21", "500", "-1", "1,5", "0.001", "1e300", "nan", "99999999999",
  "<b>&", "%s%n", "=1+1", "9-9-7", "saved", "2,2/4,0", "0,1,7;10;guards", "max(min(3,5),avg(1,9))",
  "max(1,",
};
/* clang-format on */

typedef struct {
  GtkWindow *window;
  GRand *random;
  guint wanted;
  guint done;
  guint next_visit;
  guint visits;
  guint while_searching;
  guint while_training;
  guint turn_sources[2];
  guint pause; /* After this action, in milliseconds. */
} Monkey;

static int
between (Monkey *self, int least, int most)
{
  return g_rand_int_range (self->random, least, most + 1);
}

#define pick(self, list) (list)[between (self, 0, G_N_ELEMENTS (list) - 1)]

/* Left to itself, it would seldom find this button. */
static void
start_training (Monkey *self)
{
  GtkWidget *view = find_named (GTK_WIDGET (self->window), "TaLearningView");
  GtkWidget *tab = view;
  GtkWidget *stack = gtk_widget_get_ancestor (view, ADW_TYPE_VIEW_STACK);

  if (stack == NULL)
    stack = gtk_widget_get_ancestor (view, GTK_TYPE_STACK);
  while (gtk_widget_get_parent (tab) != stack)
    tab = gtk_widget_get_parent (tab);
  g_object_set (stack, "visible-child", tab, NULL);
  if (!watch_check ().training)
    g_signal_emit_by_name (find_named (view, "train"), "clicked");
}

/* Every page gets its turn, and a network trains from the Lab's until the one after next. */
static void
visit_next_page (Monkey *self)
{
  const char *page = pages[self->visits++ % G_N_ELEMENTS (pages)];
  guint most = MIN (MOST_ACTIONS_A_VISIT, self->wanted / G_N_ELEMENTS (pages) / 2);

  g_debug ("Visiting %s", page);
  /* There it can grow. GTK 4.8 fails an assertion on opening a menu that is off the screen. */
  hands_corner (self->window);
  gtk_widget_activate_action (GTK_WIDGET (self->window), "win.open", "s", page);
  if (g_str_equal (page, "lab"))
    start_training (self);
  else if (g_str_equal (page, "matrix"))
    watch_stop_training ();
  else if (g_str_equal (page, "race")) /* By chance alone, a short run may see no agent move. */
    gtk_widget_activate_action (find_named (GTK_WIDGET (self->window), "TaRacePage"), "game.play",
                                NULL);
  self->next_visit = self->done + (guint) between (self, (int) most / 2, (int) most);
}

static void
drag (Monkey *self)
{
  int x = between (self, -60, 60), y = between (self, -60, 60);

  hands_do ("mousedown 1 mousemove_relative -- %d %d", x, y);
  hands_do ("mousemove_relative -- %d %d mouseup 1", x, y);
}

static void
turn_wheel (Monkey *self)
{
  hands_do ("click --delay 0 %d", between (self, 4, 5));
  self->pause = WHEEL_PAUSE_MILLISECONDS;
}

static void
use_control (Monkey *self, GtkWidget *control)
{
  GtkNative *native = gtk_widget_get_native (control);
  int kind = between (self, 1, 20);
  graphene_point_t place;

  g_debug ("Using %s %s", G_OBJECT_TYPE_NAME (control),
           gtk_buildable_get_buildable_id (GTK_BUILDABLE (control)));
  if (GTK_IS_TEXT (control) || GTK_IS_TEXT_VIEW (control)) {
    gtk_widget_grab_focus (control);
    hands_do ("key --delay 0 ctrl+a type --delay 0 -- %s", pick (self, texts));
    hands_do ("key --delay 0 %s", kind > 5 ? "Return" : "Tab");
    return;
  }
  if (!pick_place (GTK_WIDGET (native), control, self->random, &place)) {
    gtk_widget_grab_focus (control); /* That scrolls to it. */
    hands_do ("key --delay 0 %s", kind > 10 ? "space" : "Right");
    return;
  }
  hands_point (native, place);
  if (kind <= 2 && gtk_widget_get_ancestor (control, GTK_TYPE_WINDOW_HANDLE) == NULL)
    drag (self);
  else if (kind <= 4)
    turn_wheel (self);
  else if (kind > 5) /* Otherwise it only points. */
    hands_do ("click --delay 0 --repeat %d 1", kind == 6 && !GTK_IS_BUTTON (control) ? 2 : 1);
}

/* Otherwise it would spend most of its time in dialogs. */
static void
dismiss (GtkWidget *front)
{
  g_debug ("Dismissing %s", G_OBJECT_TYPE_NAME (front));
  if (GTK_IS_WINDOW (front))
    gtk_window_close (GTK_WINDOW (front));
  else if (GTK_IS_POPOVER (front))
    gtk_popover_popdown (GTK_POPOVER (front));
#if ADW_CHECK_VERSION(1, 5, 0)
  else
    adw_dialog_close (ADW_DIALOG (front));
#endif
}

static void
act (Monkey *self)
{
  GtkWidget *front = find_front (self->window);
  GtkWidget *control = pick_control (front, self->random);
  gboolean is_covered = front != GTK_WIDGET (self->window);
  gboolean is_due = self->done >= self->next_visit;
  int kind = between (self, 1, 100);

  if (is_covered && (is_due || between (self, 0, 7) == 0))
    dismiss (front);
  else if (is_due)
    visit_next_page (self);
  else if (kind == 1)
    gtk_window_set_default_size (self->window, between (self, 360, 1200), between (self, 600, 800));
  else if (kind <= 4)
    hands_do ("key --delay 0 %s", pick (self, rare_keys));
  else if (kind <= 10)
    hands_do ("key --delay 0 %s %s %s", pick (self, keys), pick (self, keys), pick (self, keys));
  else if (kind <= 40 || control == NULL)
    hands_do ("key --delay 0 %s", pick (self, keys));
  else
    use_control (self, control);
}

static gboolean on_turn (gpointer data);

/* It lets the app draw and take its answers first, but on a slow machine that may never end. */
static void
await_turn (Monkey *self, guint pause)
{
  self->turn_sources[0] = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, pause, on_turn, self, NULL);
  self->turn_sources[1] = g_timeout_add (pause + PATIENCE_MILLISECONDS, on_turn, self);
}

/* One short run in a hundred sees no agent move, and so gets more time. */
static gboolean
is_finished (const Monkey *self, Activity activity)
{
  gboolean has_seen_enough = self->while_training > 0 && activity.agent_moves > 0;

  return self->done >= self->wanted * (has_seen_enough ? 1 : MOST_TIMES_AS_LONG);
}

static gboolean
on_turn (gpointer data)
{
  Monkey *self = data;
  Activity activity = watch_check ();

  for (guint i = 0; i < G_N_ELEMENTS (self->turn_sources); i++)
    g_source_remove (self->turn_sources[i]);
  if (is_finished (self, activity)) {
    g_print ("%u actions on %u visits to pages: %u during a search and %u during training. "
             "Agents made %u moves.\n",
             self->done, self->visits, self->while_searching, self->while_training,
             activity.agent_moves);
    g_assert_cmpuint (self->while_training, >, 0);
    g_assert_cmpuint (activity.agent_moves, >, 0);
    g_application_quit (g_application_get_default ());
    return G_SOURCE_REMOVE;
  }
  self->while_searching += activity.searching;
  self->while_training += activity.training;
  g_debug ("Action %u", self->done);
  self->pause = PAUSE_MILLISECONDS;
  act (self);
  self->done++;
  await_turn (self, between (self, 0, 50) > 0 ? self->pause : LONG_PAUSE_MILLISECONDS);
  return G_SOURCE_REMOVE;
}

static gboolean
stay_open (void)
{
  return TRUE;
}

static void
on_activated (GtkApplication *application, Monkey *self)
{
  self->window = gtk_application_get_active_window (application);
  g_signal_connect (self->window, "close-request", G_CALLBACK (stay_open), NULL);
  /* It would end the run, as quitting does. */
  g_action_map_remove_action (G_ACTION_MAP (application), "start-afresh");
  leaks_excuse_libraries (application);
  await_turn (self, LONG_PAUSE_MILLISECONDS);
}

/* GTK's own complaints when a list opens while its row is still scrolling in from off the screen:
 * it has no monitor, or it and then the pane inside it have less than no room. */
static gboolean
is_about_a_popover_off_the_screen (const char *text)
{
  static _Thread_local gboolean had_no_room;
  gboolean is_its_pane = had_no_room && strstr (text, "allocate GtkScrolledWindow") != NULL;

  had_no_room = strstr (text, "allocate GtkPopoverContent") != NULL;
  return had_no_room || is_its_pane || strstr (text, "gdk_monitor_get_geometry") != NULL;
}

/* A warning fails the run at its end, so that the first does not hide the others. */
static GLogWriterOutput
count_warnings (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer count)
{
  g_autofree char *text = g_log_writer_format_fields (level, fields, n_fields, FALSE);

  if (is_about_a_popover_off_the_screen (text))
    return G_LOG_WRITER_HANDLED;
  if (level & G_LOG_LEVEL_WARNING)
    g_atomic_int_inc ((int *) count);
  return g_log_writer_default (level & G_LOG_LEVEL_CRITICAL ? level | G_LOG_FLAG_FATAL : level,
                               fields, n_fields, NULL);
}

/* on-display makes this folder, and removes it afterwards. */
static void
move_into (const char *home)
{
  static const char *const folders[] = { "HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME",
                                         "XDG_CACHE_HOME", "XDG_STATE_HOME" };

  for (guint i = 0; i < G_N_ELEMENTS (folders); i++)
    g_setenv (folders[i], home, TRUE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_setenv ("GSETTINGS_SCHEMA_DIR", SCHEMA_FOLDER, TRUE);
  g_setenv ("GSK_RENDERER", "cairo", TRUE);
  g_setenv ("GTK_USE_PORTAL", "0", TRUE);
  g_setenv ("ADW_DISABLE_PORTAL", "1", TRUE);
  if (g_getenv ("GDK_DISABLE") == NULL) /* That is newer GTK's way to say the same. */
    g_setenv ("GDK_DEBUG", "gl-disable", TRUE);
  g_assert_cmpint (g_chdir (home), ==, 0);
}

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;
  g_autoptr (GRand) random = NULL;
  Monkey monkey = { 0 };
  static int warnings;
  guint32 seed;
  int status;

  if (argc != 3 || g_getenv ("SCRATCH_FOLDER") == NULL) {
    g_printerr ("It needs a display of its own: tests/window/on-display monkey SEED ACTIONS\n");
    return 2;
  }
  move_into (g_getenv ("SCRATCH_FOLDER"));
  g_log_set_always_fatal (G_LOG_LEVEL_ERROR);
  g_log_set_writer_func (count_warnings, &warnings, NULL);
  seed = (guint32) g_ascii_strtoull (argv[1], NULL, 10);
  g_random_set_seed (seed);
  monkey.random = random = g_rand_new_with_seed (seed);
  monkey.wanted = (guint) g_ascii_strtoull (argv[2], NULL, 10);

  ta_text_init ();
  hands_open ();
  watch_begin ();
  application = ta_application_new ();
  g_signal_connect_after (application, "activate", G_CALLBACK (on_activated), &monkey);
  status = g_application_run (application, 1, argv);
  hands_close ();
  g_assert_cmpuint (monkey.done, >=, monkey.wanted);
  if (warnings > 0)
    g_printerr ("Warnings: %d\n", warnings);
  return warnings > 0 ? 1 : status;
}
