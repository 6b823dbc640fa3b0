/* The one running instance: it owns what is stored, and the actions that are not a page's. */
#pragma once

#include "app/widgets/template.h"

#define TA_TYPE_APPLICATION (ta_application_get_type ())
G_DECLARE_FINAL_TYPE (TaApplication, ta_application, TA, APPLICATION, AdwApplication)

GApplication *ta_application_new (void);
