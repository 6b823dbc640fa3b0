/* The frame of every dialog: a header bar, room for toasts, and a body that scrolls. */
#pragma once

#include "app/widgets/template.h"

#define TA_TYPE_DIALOG (ta_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TaDialog, ta_dialog, TA, DIALOG, AdwBin)

/* `button` may be NULL; otherwise it confirms the dialog, and gets a Cancel beside it. */
void ta_dialog_present (GtkWidget *parent, const char *title, GtkWidget *body, GtkWidget *button,
                        int height);

/* A wider one, whose header bar switches between pages in the body. */
void ta_dialog_present_pages (GtkWidget *parent, const char *title, GtkWidget *body,
                              GtkStack *pages, int height);

/* A height for a dialog, which leaves no empty space under a short body. */
int ta_dialog_fit (GtkWidget *parent, GtkWidget *body, int tallest);

/* A button to confirm with. The label has a mnemonic. */
GtkWidget *ta_dialog_new_button (const char *label);
