#include "app/lessons/course-page.h"

#include <glib/gi18n.h>

#include "app/lessons/class-page.h"
#include "app/lessons/lesson-page.h"
#include "app/store/lesson-record.h"
#include "app/store/progress.h"
#include "app/widgets/list-filling.h"
#include "lessons/course.h"

struct _TaCoursePage {
  AdwBin parent_instance;
  AdwWindowTitle *title;
  GtkButton *go_button;
  GtkListBox *list;
  GtkWidget *own_group;
  GtkListBox *own_list;
};

TA_DEFINE_TEMPLATE_TYPE (TaCoursePage, ta_course_page, ADW_TYPE_BIN)

static GtkWidget *
new_standing (guint n_steps, guint steps_done, TaLessonState state)
{
  g_autofree char *place = g_strdup_printf ("%u/%u", MIN (steps_done, n_steps), n_steps);
  GtkWidget *tick;

  if (state != TA_LESSON_FINISHED)
    return g_object_new (GTK_TYPE_LABEL, "label", steps_done > 0 ? place : C_ ("lesson", "Seen"),
                         "visible", steps_done > 0 || state == TA_LESSON_SEEN, "css-classes",
                         (const char *[]){ "dim-label", "numeric", NULL }, NULL);
  tick = g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic", "css-classes",
                       (const char *[]){ "success", NULL }, NULL);
  ta_widget_set_spoken (tick, _ ("Finished"));
  return tick;
}

static void
show_standing (AdwBin *bin, const char *id)
{
  adw_bin_set_child (bin, new_standing (ta_course_look_up (id).n_steps, ta_progress_get_step (id),
                                        ta_progress_get_state (id)));
}

static GtkWidget *
new_row (GtkListBox *list, guint place, gpointer unused)
{
  TaCourseEntry lesson = ta_course_look_up (ta_course[place]);
  GtkWidget *standing = adw_bin_new ();
  g_autofree char *number = g_strdup_printf ("%u", place + 1);
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", _ (lesson.title), "subtitle",
                    _ (lesson.about), "activatable", TRUE, NULL);

  adw_action_row_add_prefix (row, g_object_new (GTK_TYPE_LABEL, "label", number, "valign",
                                                GTK_ALIGN_CENTER, "css-classes",
                                                (const char *[]){ "lesson-number", NULL }, NULL));
  g_signal_connect (standing, "map", G_CALLBACK (show_standing), (gpointer) ta_course[place]);
  adw_action_row_add_suffix (row, standing);
  ta_actionable_aim (row, "win.open-lesson", ta_course[place]);
  return GTK_WIDGET (row);
}

static void
on_own_lesson_activated (GtkWidget *row)
{
  ta_lesson_page_open (row, g_object_get_data (G_OBJECT (row), "ta-lesson"));
}

static GtkWidget *
new_own_row (TaLesson *lesson)
{
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);
  guint steps_done = ta_count_steps_done (lesson);

  g_object_set (row, "title", lesson->title, "subtitle", lesson->about, NULL);
  adw_action_row_add_suffix (
      row, new_standing (lesson->steps->len, steps_done,
                         steps_done >= lesson->steps->len ? TA_LESSON_FINISHED : TA_LESSON_BEGUN));
  g_object_set_data_full (G_OBJECT (row), "ta-lesson", ta_lesson_ref (lesson),
                          (GDestroyNotify) ta_lesson_unref);
  g_signal_connect (row, "activated", G_CALLBACK (on_own_lesson_activated), NULL);
  return GTK_WIDGET (row);
}

static void
list_own_lessons (TaCoursePage *self)
{
  g_autoptr (GPtrArray) lessons = ta_list_own_lessons ();

  ta_list_box_clear (self->own_list);
  for (guint i = 0; i < lessons->len; i++)
    gtk_list_box_append (self->own_list, new_own_row (g_ptr_array_index (lessons, i)));
  gtk_widget_set_visible (self->own_group, lessons->len > 0);
}

static void
refresh (TaCoursePage *self)
{
  const char *next = ta_progress_find_next ();
  guint count = g_strv_length ((char **) ta_course), finished = ta_progress_count_finished ();
  g_autofree char *tally = NULL;

  list_own_lessons (self);
  if (gtk_list_box_get_row_at_index (self->list, 0) == NULL)
    ta_list_box_fill (self->list, count, new_row, NULL);
  tally = g_strdup_printf (_ ("%u of %u finished"), finished, count);
  adw_window_title_set_subtitle (self->title, tally);
  gtk_button_set_label (self->go_button,
                        next == NULL ? _ ("Start Again")
                        : next != ta_course[0] || ta_progress_get_state (next) != TA_LESSON_NEW
                            ? _ ("Continue the Course")
                            : _ ("Start the Course"));
  ta_actionable_aim (self->go_button, "win.open-lesson", next != NULL ? next : ta_course[0]);
}

static void
ta_course_page_class_init (TaCoursePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ta_widget_class_set_first_focus (widget_class, "go_button");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("lessons/course-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaCoursePage, title);
  gtk_widget_class_bind_template_child (widget_class, TaCoursePage, go_button);
  gtk_widget_class_bind_template_child (widget_class, TaCoursePage, list);
  gtk_widget_class_bind_template_child (widget_class, TaCoursePage, own_group);
  gtk_widget_class_bind_template_child (widget_class, TaCoursePage, own_list);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, ta_class_page_choose);
}

GtkWidget *
ta_course_page_new (void)
{
  return g_object_new (TA_TYPE_COURSE_PAGE, NULL);
}
