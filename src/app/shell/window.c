#include "app/shell/window.h"

#include <glib/gi18n.h>

#include "app/board/game-view.h"
#include "app/coach/practice-page.h"
#include "app/lab/lab-page.h"
#include "app/lessons/course-page.h"
#include "app/lessons/lesson-page.h"
#include "app/play/game-page.h"
#include "app/playground/playground-page.h"
#include "app/race/race-page.h"
#include "app/shell/home-page.h"
#include "app/shell/loading-page.h"
#include "app/shell/opened-match.h"
#include "app/shell/opener.h"
#include "app/shell/players-dialog.h"
#include "app/shell/presenter.h"
#include "app/shell/recent-dialog.h"
#include "app/shell/trail.h"
#include "app/store/preferences.h"
#include "app/widgets/navigator.h"
#include "app/widgets/object.h"
#include "app/widgets/present.h"
#include "app/widgets/toast-queue.h"
#include "app/widgets/toast.h"
#include "app/widgets/wake.h"
#include "app/workshop/workshop-page.h"

struct _TaWindow {
  AdwApplicationWindow parent_instance;
  GPtrArray *contexts;
  TaTrail trail;
  guint refocus_source;
  TaPresenter *presenter;
  GtkStack *stack;
  AdwToastOverlay *toasts;
};

G_DEFINE_FINAL_TYPE (TaWindow, ta_window, ADW_TYPE_APPLICATION_WINDOW)

static GtkWidget *new_game_page (TaGameContext *context);

static void
on_resumed (GtkWidget *loading_page, TaGameContext *context)
{
  if (gtk_widget_get_root (loading_page) != NULL)
    ta_navigator_replace (loading_page, new_game_page (context));
}

static GtkWidget *
new_game_page (TaGameContext *context)
{
  const TaGame *game = ta_game_context_get_game (context);
  GtkWidget *page;

  if (ta_game_context_prepare (context))
    return ta_game_page_new (context, ta_game_view_for (game));
  page = ta_loading_page_new (_ (game->title));
  ta_connect (context, "resumed", on_resumed, page);
  return page;
}

/* NULL if there is no page of that name. */
static GtkWidget *
new_page (TaWindow *self, const char *name, const char **way_back)
{
  for (guint i = 0; i < self->contexts->len; i++)
    if (g_str_equal (name, ta_game_views[i]->game->id)) {
      *way_back = _ ("Back to Your Game");
      return new_game_page (g_ptr_array_index (self->contexts, i));
    }
  if (g_str_equal (name, "race")) {
    guint place = ta_game_view_find_race ();

    *way_back = _ ("Back to the Race");
    return ta_race_page_new (g_ptr_array_index (self->contexts, place), ta_game_views[place]);
  }
  if (g_str_equal (name, "lab")) {
    *way_back = _ ("Back to the Lab");
    return ta_lab_page_new (self->contexts);
  }
  if (g_str_equal (name, "lessons")) {
    *way_back = _ ("All Lessons");
    return ta_course_page_new ();
  }
  if (g_str_equal (name, "playground")) {
    *way_back = _ ("Back to the Playground");
    return ta_playground_page_new ();
  }
  if (g_str_equal (name, "workshop")) {
    *way_back = _ ("Back to the Workshop");
    return ta_workshop_page_new ();
  }
  *way_back = _ ("Home");
  return g_str_equal (name, "home") ? ta_home_page_new (self->contexts) : NULL;
}

/* A restart comes back to the last page that has a name, and Home offers the one before it. */
static void
remember_page (TaWindow *self)
{
  const char *name = gtk_stack_get_visible_child_name (self->stack);

  if (name != NULL)
    g_settings_set_string (ta_preferences_batched (), "page", name);
  if (name != NULL && !g_str_equal (name, "home"))
    g_settings_set_string (ta_preferences_batched (), "page-before-home", name);
}

static gboolean
open_page (TaWindow *self, const char *name)
{
  GtkWidget *page = gtk_stack_get_child_by_name (self->stack, name);
  const char *way_back;

  if (page == NULL) {
    page = new_page (self, name, &way_back);
    if (page == NULL)
      return FALSE;
    ta_trail_add (&self->trail, page, name, way_back);
  }
  (g_str_equal (name, "home") ? ta_trail_restart : ta_trail_visit) (&self->trail, page);
  remember_page (self);
  return TRUE;
}

static TaWindow *
find_window (GtkWidget *widget)
{
  return TA_WINDOW (gtk_widget_get_root (widget));
}

void
ta_navigator_push (GtkWidget *widget, GtkWidget *page, const char *way_back)
{
  TaTrail *trail = &find_window (widget)->trail;

  ta_trail_add (trail, page, NULL, way_back);
  ta_trail_visit (trail, page);
}

void
ta_navigator_replace (GtkWidget *old, GtkWidget *page)
{
  ta_trail_replace (&find_window (old)->trail, old, page);
}

GtkWidget *
ta_navigator_get_page (GtkWidget *widget)
{
  return gtk_stack_get_visible_child (find_window (widget)->stack);
}

void
ta_navigator_open_match (GtkWidget *widget, TaMatch *match, const char *title)
{
  ta_opened_match_show (GTK_WIDGET (find_window (widget)), match, title);
}

void
ta_navigator_open_game (GtkWidget *widget, TaGameContext *context, const char *title)
{
  ta_navigator_push (widget, ta_game_page_new_aside (context, title), _ ("Back to the Game"));
}

void
ta_navigator_open_race (GtkWidget *widget, TaGameContext *context, const char *title)
{
  GtkWidget *page = ta_race_page_new_aside (context, title);

  ta_navigator_push (widget, page, _ ("Back to the Race"));
  gtk_widget_activate_action (page, "game.play", NULL);
}

void
ta_navigator_open_experiment (GtkWidget *widget, TaExperiment *experiment)
{
  TaWindow *self = find_window (widget);

  open_page (self, "lab");
  ta_lab_page_take (TA_LAB_PAGE (gtk_stack_get_visible_child (self->stack)), experiment);
}

void
ta_navigator_open_tree (GtkWidget *widget, GBytes *tree)
{
  ta_navigator_push (widget, ta_playground_page_new_aside (tree), _ ("Back to the Playground"));
}

void
ta_navigator_choose_file (GtkWidget *widget, const char *title, const char *format)
{
  ta_choose_document (GTK_WIDGET (find_window (widget)), title, format);
}

const char *
ta_navigator_name_way_back (GtkWidget *widget)
{
  const char *way_back = ta_trail_name_way_back (&find_window (widget)->trail);

  return way_back != NULL ? way_back : _ ("Home");
}

TaGameContext *
ta_navigator_get_context (GtkWidget *widget, const TaGame *game)
{
  GPtrArray *contexts = find_window (widget)->contexts;
  guint index = 0;

  while (ta_game_context_get_game (g_ptr_array_index (contexts, index)) != game)
    index++;
  return g_ptr_array_index (contexts, index);
}

static void
on_open (GSimpleAction *action, GVariant *name, gpointer self)
{
  open_page (self, g_variant_get_string (name, NULL));
}

static void
on_back (GSimpleAction *action, GVariant *unused, gpointer self)
{
  if (ta_trail_go_back (&TA_WINDOW (self)->trail))
    remember_page (self);
  else
    open_page (self, "home");
}

static void
on_open_lesson (GSimpleAction *action, GVariant *id, gpointer self)
{
  ta_lesson_page_open_built_in (self, g_variant_get_string (id, NULL));
}

static void
on_open_file (GSimpleAction *action, GVariant *unused, gpointer self)
{
  ta_choose_document (self, _ ("Open"), NULL);
}

static void
on_practice (GSimpleAction *action, GVariant *unused, gpointer self)
{
  ta_practice_page_open_set (self);
}

static void
on_players (GSimpleAction *action, GVariant *unused, gpointer self)
{
  if (!ta_has_dialog (self))
    ta_players_dialog_present (self);
}

static void
on_recent (GSimpleAction *action, GVariant *unused, gpointer self)
{
  if (!ta_has_dialog (self))
    ta_recent_dialog_present (self);
}

/* Toasts lie over the header bar, where they hide only a title. The Lab has its tabs there, and no
 * board below, so its toasts keep to the bottom. */
static void
on_page_changed (TaWindow *self)
{
  if (self->contexts == NULL)
    return;
  ta_withdraw_page_toast (self->toasts);
  gtk_widget_set_valign (
      GTK_WIDGET (self->toasts),
      TA_IS_LAB_PAGE (gtk_stack_get_visible_child (self->stack)) ? GTK_ALIGN_END : GTK_ALIGN_START);
}

static gboolean
refocus (gpointer data)
{
  TaWindow *self = data;
  GtkWidget *page = gtk_stack_get_visible_child (self->stack);

  self->refocus_source = 0;
  if (gtk_window_get_focus (GTK_WINDOW (self)) == NULL && page != NULL &&
      !ta_has_dialog (GTK_WINDOW (self)))
    gtk_widget_grab_focus (page);
  return G_SOURCE_REMOVE;
}

/* A page hears keys only while the focus is inside it. When the focused button is removed, the
 * focus is lost. */
static void
on_focus_changed (TaWindow *self)
{
  if (gtk_window_get_focus (GTK_WINDOW (self)) == NULL && self->refocus_source == 0 &&
      self->contexts != NULL)
    self->refocus_source = g_idle_add_full (G_PRIORITY_HIGH, refocus, self, NULL);
}

static void
ta_window_dispose (GObject *object)
{
  TaWindow *self = TA_WINDOW (object);

  g_clear_handle_id (&self->refocus_source, g_source_remove);
  g_clear_pointer (&self->contexts, g_ptr_array_unref);
  G_OBJECT_CLASS (ta_window_parent_class)->dispose (object);
  g_queue_clear (&self->trail.pages);
}

static void
ta_window_class_init (TaWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ta_window_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("shell/window.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaWindow, presenter);
  gtk_widget_class_bind_template_child (widget_class, TaWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, TaWindow, toasts);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_page_changed);
}

static void
ta_window_init (TaWindow *self)
{
  static const GActionEntry actions[] = {
    { "back", on_back },           { "open", on_open, "s" },
    { "open-file", on_open_file }, { "open-lesson", on_open_lesson, "s" },
    { "practice", on_practice },   { "players", on_players },
    { "recent", on_recent }
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->trail.stack = self->stack;
  ta_window_set_toast_overlay (GTK_WINDOW (self), self->toasts);
  ta_open_dropped_files (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  ta_presenter_add_actions (self->presenter, G_ACTION_MAP (self));
  g_settings_bind (ta_preferences_batched (), "window-width", self, "default-width",
                   G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_GET_NO_CHANGES);
  g_settings_bind (ta_preferences_batched (), "window-height", self, "default-height",
                   G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_GET_NO_CHANGES);
  g_settings_bind (ta_preferences_batched (), "window-maximized", self, "maximized",
                   G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_GET_NO_CHANGES);
}

GtkWindow *
ta_window_new (GtkApplication *application, GPtrArray *contexts)
{
  TaWindow *self = g_object_new (TA_TYPE_WINDOW, "application", application, NULL);
  g_autofree char *page = g_settings_get_string (ta_preferences_batched (), "page");

  self->contexts = g_ptr_array_ref (contexts);
  ta_connect (ta_storage_home (), "trouble", ta_toast_trouble, self->stack);
  for (guint i = 0; i < contexts->len; i++)
    ta_wake_own_players (ta_game_context_get_game (g_ptr_array_index (contexts, i)));
  if (!open_page (self, page))
    open_page (self, "home");
  if (g_str_equal (page, TA_OPENED_PAGE))
    ta_opened_match_resume_last (GTK_WIDGET (self));
  return GTK_WINDOW (self);
}
