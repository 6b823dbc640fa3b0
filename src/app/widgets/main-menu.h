/* The primary menu. Items whose action the page does not have are left out. */
#pragma once

#include "app/widgets/template.h"

#define TA_TYPE_MAIN_MENU (ta_main_menu_get_type ())
G_DECLARE_FINAL_TYPE (TaMainMenu, ta_main_menu, TA, MAIN_MENU, AdwBin)
