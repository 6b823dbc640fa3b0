/* The dialog that ends the challenge of 40 captures. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

#define TA_TYPE_FINALE (ta_finale_get_type ())
G_DECLARE_FINAL_TYPE (TaFinale, ta_finale, TA, FINALE, AdwBin)

/* The counts are the person's. */
void ta_finale_present (GtkWidget *parent, TaViewModel *view_model, guint captures, guint escapes);
