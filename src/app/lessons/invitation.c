#include "app/lessons/invitation.h"

#include "app/store/progress.h"
#include "lessons/course.h"

struct _TaInvitation {
  AdwBin parent_instance;
  GtkActionable *start_button;
};

G_DEFINE_FINAL_TYPE (TaInvitation, ta_invitation, ADW_TYPE_BIN)

static void
dismiss (TaInvitation *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

GtkWidget *
ta_invitation_add_to (GtkWidget *panel, const TaGame *game)
{
  const char *lesson = ta_progress_visit (game->id) ? ta_course_find_first (game) : NULL;
  TaInvitation *self;
  GtkWidget *box;

  if (lesson == NULL || ta_progress_is_finished (lesson))
    return panel;
  self = g_object_new (TA_TYPE_INVITATION, NULL);
  ta_actionable_aim (self->start_button, "win.open-lesson", lesson);
  box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_set_vexpand (panel, TRUE);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self));
  gtk_box_append (GTK_BOX (box), panel);
  return box;
}

static void
ta_invitation_class_init (TaInvitationClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("lessons/invitation.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaInvitation, start_button);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
}

static void
ta_invitation_init (TaInvitation *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
