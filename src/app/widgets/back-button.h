/* The first button of a page's header bar. It says where it leads. */
#pragma once

#include <gtk/gtk.h>

#define TA_TYPE_BACK_BUTTON (ta_back_button_get_type ())
G_DECLARE_FINAL_TYPE (TaBackButton, ta_back_button, TA, BACK_BUTTON, GtkButton)
