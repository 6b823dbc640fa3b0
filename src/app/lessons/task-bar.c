#include "app/lessons/task-bar.h"

#include <glib/gi18n.h>

#include "app/lessons/game-deeds.h"
#include "app/lessons/words.h"
#include "app/widgets/announce.h"
#include "app/widgets/navigator.h"
#include "util/format.h"

struct _TaTaskBar {
  AdwBin parent_instance;
  const char *goal;
  guint amount;
  char *why;
  char *onward;
  gboolean done;

  GtkImage *mark;
  GtkLabel *text;
  GtkLabel *tally;
  GtkButton *button;
};

TA_DEFINE_TEMPLATE_TYPE (TaTaskBar, ta_task_bar, ADW_TYPE_BIN)

static guint done_signal;
static guint left_signal;

static void
offer_way_on (TaTaskBar *self)
{
  gtk_button_set_label (self->button, self->onward);
  gtk_widget_remove_css_class (GTK_WIDGET (self->button), "flat");
  gtk_widget_add_css_class (GTK_WIDGET (self->button), "suggested-action");
}

static void
show_tally (TaTaskBar *self, guint reached)
{
  g_autofree char *part = ta_format_number (reached);
  g_autofree char *whole = ta_format_number (self->amount);
  gboolean counts = self->amount > 1 && reached < self->amount;

  gtk_widget_set_visible (GTK_WIDGET (self->tally), counts);
  gtk_widget_set_visible (GTK_WIDGET (self->mark), !counts);
  ta_label_take (self->tally, g_strdup_printf (C_ ("progress", "%s of %s"), part, whole));
}

static void
on_report (TaTaskBar *self, GVariant *report)
{
  g_autofree char *praise = NULL;
  const char *deed;
  guint reached;

  g_variant_get (report, "(&su)", &deed, &reached);
  if (self->done || g_strcmp0 (deed, self->goal) != 0)
    return;
  show_tally (self, reached);
  if (reached < self->amount)
    return;
  self->done = TRUE;
  praise = g_strdup_printf ("*%s* %s", _ ("Done!"), self->why);
  ta_label_set_lesson_text (self->text, g_strchomp (praise));
  ta_announce_lesson_text (GTK_WIDGET (self), praise);
  gtk_image_set_from_icon_name (self->mark, "object-select-symbolic");
  gtk_widget_add_css_class (GTK_WIDGET (self), "done");
  offer_way_on (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "page.task-done", NULL);
  g_signal_emit (self, done_signal, 0);
}

static void
on_clicked (TaTaskBar *self)
{
  G_GNUC_UNUSED g_autoptr (TaTaskBar) kept = g_object_ref (self);

  g_signal_emit (self, left_signal, 0);
}

static void
open_game (GtkWidget *window, const TaTryIt *try_it, const char *title)
{
  TaGameContext *context =
      ta_game_context_new_for_task (ta_match_copy (try_it->match), try_it->players);
  TaSession *session = ta_game_context_get_session (context);

  ta_navigator_open_game (window, context, title);
  ta_game_deeds_watch (ta_navigator_get_page (window), session);
}

static void
open_experiment (GtkWidget *window, const TaTryIt *try_it, const char *title)
{
  TaExperiment *experiment = ta_experiment_copy (try_it->experiment, FALSE);

  g_free (experiment->title);
  experiment->title = g_strdup (title);
  for (guint place = 0; place < experiment->n_entries; place++) {
    g_autofree char *name = experiment->players[place]->name;

    experiment->players[place]->name = g_strdup (_ (name));
  }
  ta_navigator_open_experiment (window, experiment);
}

static GtkWidget *
open_page (GtkWidget *window, const TaTryIt *try_it, const char *title)
{
  if (try_it->match != NULL)
    open_game (window, try_it, title);
  else if (try_it->experiment != NULL)
    open_experiment (window, try_it, title);
  else if (try_it->tree != NULL)
    ta_navigator_open_tree (window, try_it->tree);
  else
    gtk_widget_activate_action (window, "win.open", "s", try_it->page);
  if (try_it->panel != NULL)
    gtk_widget_activate_action (ta_navigator_get_page (window), "page.show", "s", try_it->panel);
  return ta_navigator_get_page (window);
}

/* Every page is a bin that holds a box, with a header bar first. */
static void
attach (TaTaskBar *self, GtkWidget *page)
{
  GtkWidget *box = adw_bin_get_child (ADW_BIN (page));
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) report = g_simple_action_new ("report", G_VARIANT_TYPE ("(su)"));

  ta_connect (report, "activate", on_report, self);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (report));
  gtk_widget_insert_action_group (page, "task", G_ACTION_GROUP (actions));
  gtk_box_insert_child_after (GTK_BOX (box), GTK_WIDGET (self), gtk_widget_get_first_child (box));
}

TaTaskBar *
ta_task_bar_start (GtkWidget *widget, const TaLesson *lesson, guint index, TaSolution *solution,
                   const char *onward)
{
  const TaTryIt *try_it = ta_lesson_step (lesson, index)->try_it;
  GtkWidget *page =
      open_page (GTK_WIDGET (gtk_widget_get_root (widget)), try_it, _ (lesson->title));
  TaTaskBar *self = g_object_new (TA_TYPE_TASK_BAR, NULL);

  self->goal = try_it->goal;
  self->amount = try_it->amount;
  ta_own (self, why, g_strdup (solution->sayings[TA_SAYING_WHY]), g_free);
  ta_own (self, onward, g_strdup (onward), g_free);
  ta_label_set_lesson_text (self->text, solution->sayings[TA_SAYING_TEXT]);
  show_tally (self, 0);
  if (self->goal == NULL)
    offer_way_on (self);
  attach (self, page);
  return self;
}

void
ta_task_bar_remove (TaTaskBar *self)
{
  GtkWidget *box = gtk_widget_get_parent (GTK_WIDGET (self));

  if (box != NULL)
    gtk_box_remove (GTK_BOX (box), GTK_WIDGET (self));
}

static void
ta_task_bar_class_init (TaTaskBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  done_signal = ta_signal_new (klass, "done");
  left_signal = ta_signal_new (klass, "left");
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("lessons/task-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaTaskBar, mark);
  gtk_widget_class_bind_template_child (widget_class, TaTaskBar, text);
  gtk_widget_class_bind_template_child (widget_class, TaTaskBar, tally);
  gtk_widget_class_bind_template_child (widget_class, TaTaskBar, button);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}
