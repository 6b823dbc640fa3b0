/* The first button of a page's header bar. It says where it leads. */
#include "app/widgets/navigator.h"
#include "app/widgets/template.h"

G_DECLARE_FINAL_TYPE (TaBackButton, ta_back_button, TA, BACK_BUTTON, GtkButton)

struct _TaBackButton {
  GtkButton parent_instance;
};

G_DEFINE_FINAL_TYPE (TaBackButton, ta_back_button, GTK_TYPE_BUTTON)

static void
ta_back_button_map (GtkWidget *widget)
{
  const char *way_back = ta_navigator_name_way_back (widget);

  gtk_widget_set_tooltip_text (widget, way_back);
  ta_widget_set_spoken (widget, way_back);
  GTK_WIDGET_CLASS (ta_back_button_parent_class)->map (widget);
}

static void
ta_back_button_class_init (TaBackButtonClass *klass)
{
  GTK_WIDGET_CLASS (klass)->map = ta_back_button_map;
}

static void
ta_back_button_init (TaBackButton *self)
{
  gtk_button_set_icon_name (GTK_BUTTON (self), "go-previous-symbolic");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "win.back");
}
