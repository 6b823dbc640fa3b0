#include "app/shell/home-card.h"

struct _TaHomeCard {
  GtkButton parent_instance;
  GtkDrawingArea *picture;
  GtkLabel *title;
  GtkLabel *idea;
  GtkLabel *pitch;
};

G_DEFINE_FINAL_TYPE (TaHomeCard, ta_home_card, GTK_TYPE_BUTTON)

GtkWidget *
ta_home_card_new (TaHomeCardContent content)
{
  TaHomeCard *self = g_object_new (TA_TYPE_HOME_CARD, NULL);

  gtk_label_set_label (self->title, content.title);
  gtk_label_set_label (self->idea, content.idea);
  gtk_label_set_label (self->pitch, content.pitch);
  gtk_drawing_area_set_draw_func (self->picture, content.draw, (gpointer) content.draw_data, NULL);
  ta_actionable_aim (self, "win.open", content.page);
  ta_widget_set_spoken (self, content.title);
  return GTK_WIDGET (self);
}

static void
ta_home_card_class_init (TaHomeCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("shell/home-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaHomeCard, picture);
  gtk_widget_class_bind_template_child (widget_class, TaHomeCard, title);
  gtk_widget_class_bind_template_child (widget_class, TaHomeCard, idea);
  gtk_widget_class_bind_template_child (widget_class, TaHomeCard, pitch);
}

static void
ta_home_card_init (TaHomeCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
