/* Shows what a page can export as pictures, and saves or copies one of them. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_EXPORT_DIALOG (ta_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TaExportDialog, ta_export_dialog, TA, EXPORT_DIALOG, AdwBin)

/* `view model` is NULL for a page that has only a tree. */
void ta_export_dialog_present (GtkWidget *page, TaViewModel *view_model);
