#include "app/games/alcatraz/lesson-bar.h"

#include <glib/gi18n.h>

#include "app/games/alcatraz/drawing.h"
#include "app/widgets/announce.h"
#include "games/alcatraz/agents.h"
#include "games/alcatraz/rooms.h"

#define REWIND_MILLISECONDS 1800

struct _TaLessonBar {
  AdwBin parent_instance;
  TaViewModel *view_model;
  GBytes *notebook; /* Holds the marks. NULL while there is no lesson. */
  const TaMark *marks;
  guint n_marks;
  guint step; /* From 1, or 0 while the board shows the capture. */
  AdwAnimation *rewind;
  TaLessonScene scene;

  GtkLabel *text;
  GtkButton *button;
};

G_DEFINE_FINAL_TYPE (TaLessonBar, ta_lesson_bar, ADW_TYPE_BIN)

static void show_step (TaLessonBar *self, guint step);

gboolean
ta_lesson_find_marks (const TaMatch *match, const TaMark **marks, guint *count)
{
  const TaNotebook *notebook;

  *count = 0;
  if (ta_prison_ending (*ta_prison (&ta_match_now (match)->position)) != TA_ENDING_CAUGHT ||
      ta_prison_find_last_prisoner (match) != &ta_alcatraz_learner)
    return FALSE;
  notebook = ta_notebook (ta_match_get_knowledge (match, &ta_alcatraz_learner, TA_PRISONER));
  *marks = notebook->marks + notebook->log.now.marks;
  for (; *marks > notebook->marks && (*marks)[-1].number == notebook->log.now.games; (*marks)--)
    (*count)++;
  return TRUE;
}

static char *
tell_step (const TaLessonScene *scene)
{
  int from = ta_move_from (scene->mark.move), to = ta_move_to (scene->mark.move);
  g_autofree char *others = NULL;
  g_autofree char *end = NULL;
  g_autofree char *crossing = g_strdup_printf (
      ta_mark_distance (&scene->mark) == 0
          ? _ ("Going from room %d to %d got him caught, so he crosses that move out.")
          : _ ("Going from room %d to %d left him only crossed-out moves, so he crosses it out "
               "too."),
      from, to);

  if (scene->open_rooms == 0)
    return g_strjoin (" ", crossing, _ ("He had no better move, so the mistake came earlier."),
                      NULL);
  others = ta_rooms_name_any (scene->open_rooms);
  end = g_strdup_printf (_ ("With the guards placed like this, he will try room %s next time."),
                         others);
  return g_strjoin (" ", crossing, end, NULL);
}

static void
compose_scene (TaLessonBar *self, const TaMark *mark)
{
  TaPlayer *learner = ta_view_model_find_thinker (self->view_model, &ta_alcatraz_learner);
  gboolean mirror = learner != NULL && ta_settings_is_on (learner->settings, "mirror");
  TaBranch moves[TA_PRISON_MAX_MOVES];

  self->scene = (TaLessonScene){ .mark = *mark };
  for (guint i = ta_prison_list_moves (mark->position, moves); i-- > 0;) {
    gboolean marked = ta_notebook_find (ta_notebook (self->notebook), mark->position, moves[i].move,
                                        mirror) != NULL;

    *(marked ? &self->scene.crossed_rooms : &self->scene.open_rooms) |=
        1U << ta_move_to (moves[i].move);
  }
}

static void
on_rewinding (double progress, gpointer data)
{
  TaLessonBar *self = data;

  self->scene.progress = progress;
  ta_alcatraz_show_lesson (self->view_model, self->step > 0 ? &self->scene : NULL);
}

static void
go_on (TaLessonBar *self)
{
  show_step (self, self->step < self->n_marks ? self->step + 1 : 0);
}

static void
show_step (TaLessonBar *self, guint step)
{
  self->step = step;
  gtk_button_set_label (self->button, step == 0              ? C_ ("lesson", "Show")
                                      : step < self->n_marks ? C_ ("lesson", "Earlier")
                                                             : C_ ("lesson", "Done"));
  if (step == 0) {
    adw_animation_reset (self->rewind);
    ta_alcatraz_show_lesson (self->view_model, NULL);
    ta_label_take (
        self->text,
        g_strdup_printf (ngettext ("This capture teaches him to avoid %u move.",
                                   "This capture teaches him to avoid %u moves.", self->n_marks),
                         self->n_marks));
    return;
  }
  compose_scene (self, &self->marks[step - 1]);
  ta_label_announce (self->text, tell_step (&self->scene));
  adw_animation_play (self->rewind);
}

static void
on_match_changed (TaLessonBar *self)
{
  const TaMatch *match = ta_view_model_get_match (self->view_model);
  GBytes *notebook = NULL;

  if (ta_lesson_find_marks (match, &self->marks, &self->n_marks) && self->n_marks > 0)
    notebook = ta_match_get_knowledge (match, &ta_alcatraz_learner, TA_PRISONER);
  if (notebook == self->notebook)
    return;
  g_clear_pointer (&self->notebook, g_bytes_unref);
  self->notebook = notebook != NULL ? g_bytes_ref (notebook) : NULL;
  show_step (self, 0);
  gtk_widget_set_visible (GTK_WIDGET (self), notebook != NULL);
}

void
ta_lesson_bar_set_view_model (TaLessonBar *self, TaViewModel *view_model)
{
  TaSession *session = ta_view_model_get_session (view_model);

  self->view_model = ta_view_model_keep (view_model, self);
  ta_connect (session, "match-changed", on_match_changed, self);
  on_match_changed (self);
}

static void
ta_lesson_bar_dispose (GObject *object)
{
  TaLessonBar *self = TA_LESSON_BAR (object);

  g_clear_object (&self->rewind);
  g_clear_pointer (&self->notebook, g_bytes_unref);
  G_OBJECT_CLASS (ta_lesson_bar_parent_class)->dispose (object);
}

static void
ta_lesson_bar_class_init (TaLessonBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ta_lesson_bar_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("games/alcatraz/lesson-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaLessonBar, text);
  gtk_widget_class_bind_template_child (widget_class, TaLessonBar, button);
  gtk_widget_class_bind_template_callback (widget_class, go_on);
}

static void
ta_lesson_bar_init (TaLessonBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->rewind =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, REWIND_MILLISECONDS,
                               adw_callback_animation_target_new (on_rewinding, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->rewind), ADW_LINEAR);
}
