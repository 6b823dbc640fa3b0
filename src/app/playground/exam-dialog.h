/* Saves numbered variants of a tree as one PDF, and their keys as another. */
#pragma once

#include "app/widgets/template.h"

#define TA_TYPE_EXAM_DIALOG (ta_exam_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TaExamDialog, ta_exam_dialog, TA, EXAM_DIALOG, AdwBin)

/* `model` is a typed tree, whose shape the variants take. */
void ta_exam_dialog_present (GtkWidget *parent, GBytes *model);
