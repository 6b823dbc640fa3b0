/* Shows dialogs and messages over the window that holds a widget. */
#pragma once

#include <adwaita.h>

/* `content` has its own header bar. */
void ta_present_dialog (GtkWidget *parent, GtkWidget *content, const char *title, int width,
                        int height);
void ta_close_dialog (GtkWidget *content);
gboolean ta_has_dialog (GtkWindow *window);

void ta_present_message (GtkWidget *parent, const char *heading, const char *body);

typedef struct {
  const char *title;
  const char **names; /* Ends with NULL. */
} TaAcknowledgement;

/* Takes properties that AdwAboutWindow and AdwAboutDialog share, ending with NULL. */
void ta_present_about (GtkWidget *parent, TaAcknowledgement thanks, const char *first_property,
                       ...) G_GNUC_NULL_TERMINATED;
