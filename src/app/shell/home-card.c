#include "app/shell/home-card.h"

#include <glib/gi18n.h>

#include "app/widgets/announce.h"
#include "app/widgets/meter.h"

struct _TaHomeCard {
  GtkButton parent_instance;
  GtkOrientable *box;
  GtkDrawingArea *picture;
  GtkWidget *texts;
  GtkLabel *heading;
  GtkLabel *title;
  GtkLabel *idea;
  GtkLabel *pitch;
  GtkWidget *standing;
  GtkLabel *progress;
  TaMeter *meter;
  GtkWidget *arrow;
};

TA_DEFINE_TEMPLATE_TYPE (TaHomeCard, ta_home_card, GTK_TYPE_BUTTON)

TaHomeCard *
ta_home_card_new (TaHomeCardShape shape)
{
  static const struct {
    int picture_side;
    const char *css_class;
  } shapes[] = {
    [TA_HOME_CARD_LEAD] = { 88, "lead" },
    [TA_HOME_CARD_TALL] = { 116, "tall" },
    [TA_HOME_CARD_LOW] = { 60, "low" },
  };
  TaHomeCard *self = g_object_new (TA_TYPE_HOME_CARD, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (self), shapes[shape].css_class);
  gtk_drawing_area_set_content_width (self->picture, shapes[shape].picture_side);
  gtk_drawing_area_set_content_height (self->picture, shapes[shape].picture_side);
  gtk_widget_set_visible (self->arrow, shape == TA_HOME_CARD_LEAD);
  if (shape == TA_HOME_CARD_TALL) {
    gtk_orientable_set_orientation (self->box, GTK_ORIENTATION_VERTICAL);
    g_object_set (self->texts, "valign", GTK_ALIGN_FILL, "vexpand", TRUE, NULL);
  }
  return self;
}

void
ta_home_card_show (TaHomeCard *self, TaHomeCardContent content)
{
  g_autofree char *name = content.heading != NULL
                              ? g_strdup_printf (_ ("%s: %s"), content.heading, content.title)
                              : g_strdup (content.title);

  ta_label_show (self->heading, content.heading);
  ta_label_show (self->title, content.title);
  ta_label_show (self->idea, content.idea);
  ta_label_show (self->pitch, content.pitch);
  gtk_drawing_area_set_draw_func (self->picture, content.draw, (gpointer) content.draw_data, NULL);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), NULL);
  gtk_actionable_set_action_target_value (
      GTK_ACTIONABLE (self), content.target != NULL ? g_variant_new_string (content.target) : NULL);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), content.action);
  ta_widget_set_spoken (self, name);
  ta_widget_set_description (self, gtk_label_get_label (self->pitch));
}

void
ta_home_card_show_progress (TaHomeCard *self, char *text, double share)
{
  g_autofree char *description = g_strjoin (" ", gtk_label_get_label (self->pitch), text, NULL);

  ta_widget_set_description (self, description);
  ta_label_take (self->progress, text);
  gtk_widget_set_visible (self->standing, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->meter), share >= 0);
  ta_meter_show_length (self->meter, MAX (share, 0), TRUE);
}

static void
ta_home_card_class_init (TaHomeCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("shell/home-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaHomeCard, box);
  gtk_widget_class_bind_template_child (widget_class, TaHomeCard, picture);
  gtk_widget_class_bind_template_child (widget_class, TaHomeCard, texts);
  gtk_widget_class_bind_template_child (widget_class, TaHomeCard, heading);
  gtk_widget_class_bind_template_child (widget_class, TaHomeCard, title);
  gtk_widget_class_bind_template_child (widget_class, TaHomeCard, idea);
  gtk_widget_class_bind_template_child (widget_class, TaHomeCard, pitch);
  gtk_widget_class_bind_template_child (widget_class, TaHomeCard, standing);
  gtk_widget_class_bind_template_child (widget_class, TaHomeCard, progress);
  gtk_widget_class_bind_template_child (widget_class, TaHomeCard, meter);
  gtk_widget_class_bind_template_child (widget_class, TaHomeCard, arrow);
}
