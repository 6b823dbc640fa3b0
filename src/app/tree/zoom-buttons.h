/* The buttons that zoom a "canvas". */
#pragma once

#include "app/widgets/template.h"

#define TA_TYPE_ZOOM_BUTTONS (ta_zoom_buttons_get_type ())
G_DECLARE_FINAL_TYPE (TaZoomButtons, ta_zoom_buttons, TA, ZOOM_BUTTONS, AdwBin)
