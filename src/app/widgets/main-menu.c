/* The primary menu. Items whose action the page does not have are left out. */
#include "app/widgets/template.h"

G_DECLARE_FINAL_TYPE (TaMainMenu, ta_main_menu, TA, MAIN_MENU, AdwBin)

struct _TaMainMenu {
  AdwBin parent_instance;
};

TA_DEFINE_TEMPLATE_TYPE (TaMainMenu, ta_main_menu, ADW_TYPE_BIN)

static void
ta_main_menu_class_init (TaMainMenuClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               TA_RESOURCE ("widgets/main-menu.ui"));
}
