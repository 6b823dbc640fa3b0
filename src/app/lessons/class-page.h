/* The hand-ins of a class: a table of marks for each lesson, and the answers to each question. */
#pragma once

#include "app/widgets/template.h"

#define TA_TYPE_CLASS_PAGE (ta_class_page_get_type ())
G_DECLARE_FINAL_TYPE (TaClassPage, ta_class_page, TA, CLASS_PAGE, AdwBin)

/* Opens a folder of hand-ins, or a single one, in the window that holds the widget. */
gboolean ta_class_page_open (GtkWidget *widget, const char *path, GError **error);

/* Lets the teacher pick the folder. */
void ta_class_page_choose (GtkWidget *widget);
