/* The primary menu. Items whose action the page does not have are left out. */
#include "app/widgets/template.h"

G_DECLARE_FINAL_TYPE (TaMainMenu, ta_main_menu, TA, MAIN_MENU, AdwBin)

struct _TaMainMenu {
  AdwBin parent_instance;
  GtkMenuButton *button;
  GMenuModel *menu;
};

G_DEFINE_FINAL_TYPE (TaMainMenu, ta_main_menu, ADW_TYPE_BIN)

/* Every page has this menu, and building it with the page would delay each. */
static void
build_popover (GtkMenuButton *button, gpointer self)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, TA_MAIN_MENU (self)->menu);
}

static void
ta_main_menu_class_init (TaMainMenuClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               TA_RESOURCE ("widgets/main-menu.ui"));
  gtk_widget_class_bind_template_child (GTK_WIDGET_CLASS (klass), TaMainMenu, button);
  gtk_widget_class_bind_template_child (GTK_WIDGET_CLASS (klass), TaMainMenu, menu);
}

static void
ta_main_menu_init (TaMainMenu *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, build_popover, self, NULL);
}
