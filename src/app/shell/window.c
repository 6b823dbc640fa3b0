#include "app/shell/window.h"

#include <glib/gi18n.h>

#include "app/board/game-view.h"
#include "app/lab/lab-page.h"
#include "app/lessons/course-page.h"
#include "app/lessons/lesson-page.h"
#include "app/play/game-page.h"
#include "app/playground/playground-page.h"
#include "app/race/race-page.h"
#include "app/shell/home-page.h"
#include "app/shell/opener.h"
#include "app/shell/presenter.h"
#include "app/store/preferences.h"
#include "app/widgets/files.h"
#include "app/widgets/present.h"
#include "app/widgets/toast.h"

struct _TaWindow {
  AdwApplicationWindow parent_instance;
  GPtrArray *shelves;
  guint refocus_source;
  TaPresenter *presenter;
  GtkStack *stack;
};

G_DEFINE_FINAL_TYPE (TaWindow, ta_window, ADW_TYPE_APPLICATION_WINDOW)

/* NULL if there is no page of that name. */
static GtkWidget *
new_page (TaWindow *self, const char *name)
{
  for (guint i = 0; i < self->shelves->len; i++)
    if (g_str_equal (name, ta_game_views[i]->game->id))
      return ta_game_page_new (g_ptr_array_index (self->shelves, i), ta_game_views[i]);
  if (g_str_equal (name, "race"))
    return ta_race_page_new (g_ptr_array_index (self->shelves, 0), ta_game_views[0]);
  if (g_str_equal (name, "lab"))
    return ta_lab_page_new (self->shelves, GTK_WIDGET (self->stack));
  if (g_str_equal (name, "lessons"))
    return ta_course_page_new ();
  if (g_str_equal (name, "playground"))
    return ta_playground_page_new ();
  return g_str_equal (name, "home") ? ta_home_page_new () : NULL;
}

static gboolean
open_page (TaWindow *self, const char *name)
{
  GtkWidget *before = gtk_stack_get_visible_child (self->stack);
  GtkWidget *page = gtk_stack_get_child_by_name (self->stack, name);

  if (page == NULL) {
    page = new_page (self, name);
    if (page == NULL)
      return FALSE;
    gtk_stack_add_named (self->stack, page, name);
  }
  gtk_widget_set_visible (page, TRUE);
  gtk_stack_set_visible_child (self->stack, page);
  /* Screen readers would otherwise find the pages that are not on show. */
  if (before != NULL && before != page)
    gtk_widget_set_visible (before, FALSE);
  gtk_widget_grab_focus (page);
  if (g_object_get_data (G_OBJECT (page), "passing") == NULL)
    g_settings_set_string (ta_preferences (), "page", name);
  return TRUE;
}

static void
drop_page (TaWindow *self, const char *name)
{
  GtkWidget *page = gtk_stack_get_child_by_name (self->stack, name);

  if (page == NULL)
    return;
  ta_close_popovers (page);
  gtk_stack_remove (self->stack, page);
}

void
ta_window_show (GtkWidget *widget, const char *name, GtkWidget *page)
{
  TaWindow *self = TA_WINDOW (gtk_widget_get_root (widget));

  g_object_set_data (G_OBJECT (page), "passing", page);
  drop_page (self, name);
  gtk_stack_add_named (self->stack, page, name);
  open_page (self, name);
}

GtkWidget *
ta_window_get_page (GtkWidget *widget)
{
  return gtk_stack_get_visible_child (TA_WINDOW (gtk_widget_get_root (widget))->stack);
}

TaShelf *
ta_window_get_shelf (GtkWidget *widget, const TaGame *game)
{
  GPtrArray *shelves = TA_WINDOW (gtk_widget_get_root (widget))->shelves;
  guint index = 0;

  while (ta_shelf_get_game (g_ptr_array_index (shelves, index)) != game)
    index++;
  return g_ptr_array_index (shelves, index);
}

const char *
ta_window_get_page_name (GtkWidget *widget)
{
  return gtk_stack_get_visible_child_name (TA_WINDOW (gtk_widget_get_root (widget))->stack);
}

static void
on_open (GSimpleAction *action, GVariant *name, gpointer self)
{
  open_page (self, g_variant_get_string (name, NULL));
}

static void
on_open_lesson (GSimpleAction *action, GVariant *id, gpointer self)
{
  ta_lesson_page_open_built_in (self, g_variant_get_string (id, NULL));
}

static void
on_open_file (GSimpleAction *action, GVariant *unused, gpointer self)
{
  ta_choose_file (self, _ ("Open"), ta_open_document);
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

/* A page only hears keys while the focus is in it, and a button that goes away takes it along. */
static void
on_focus_changed (TaWindow *self)
{
  if (gtk_window_get_focus (GTK_WINDOW (self)) == NULL && self->refocus_source == 0 &&
      self->shelves != NULL)
    self->refocus_source = g_idle_add_full (G_PRIORITY_HIGH, refocus, self, NULL);
}

static void
ta_window_dispose (GObject *object)
{
  TaWindow *self = TA_WINDOW (object);

  g_clear_handle_id (&self->refocus_source, g_source_remove);
  g_clear_pointer (&self->shelves, g_ptr_array_unref);
  G_OBJECT_CLASS (ta_window_parent_class)->dispose (object);
}

static void
ta_window_class_init (TaWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ta_window_dispose;
  g_type_ensure (TA_TYPE_PRESENTER);
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("shell/window.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaWindow, presenter);
  gtk_widget_class_bind_template_child (widget_class, TaWindow, stack);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_changed);
}

static void
ta_window_init (TaWindow *self)
{
  static const GActionEntry actions[] = { { "open", on_open, "s" },
                                          { "open-file", on_open_file },
                                          { "open-lesson", on_open_lesson, "s" } };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  ta_presenter_add_actions (self->presenter, G_ACTION_MAP (self));
  g_settings_bind (ta_preferences (), "window-width", self, "default-width",
                   G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_GET_NO_CHANGES);
  g_settings_bind (ta_preferences (), "window-height", self, "default-height",
                   G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_GET_NO_CHANGES);
  g_settings_bind (ta_preferences (), "window-maximized", self, "maximized",
                   G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_GET_NO_CHANGES);
}

GtkWindow *
ta_window_new (GtkApplication *application, GPtrArray *shelves)
{
  TaWindow *self = g_object_new (TA_TYPE_WINDOW, "application", application, NULL);
  g_autofree char *page = g_settings_get_string (ta_preferences (), "page");

  self->shelves = g_ptr_array_ref (shelves);
  for (guint i = 0; i < shelves->len; i++)
    g_signal_connect_object (g_ptr_array_index (shelves, i), "trouble",
                             G_CALLBACK (ta_toast_trouble), self->stack, G_CONNECT_SWAPPED);
  if (!open_page (self, page))
    open_page (self, "home");
  return GTK_WINDOW (self);
}
