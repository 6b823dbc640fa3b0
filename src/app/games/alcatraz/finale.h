/* The dialog that ends the challenge of 40 captures. */
#pragma once

#include "app/board/view-model.h"
#include "app/widgets/template.h"

/* The counts are the person's. */
void ta_finale_present (GtkWidget *parent, TaViewModel *view_model, guint captures, guint escapes);
