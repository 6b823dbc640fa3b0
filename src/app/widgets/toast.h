/* Toasts, in the window or dialog that holds the widget. Their text is never markup. */
#pragma once

#include <adwaita.h>

/* For a window whose overlay lies beside its pages, and not around them. */
void ta_window_set_toast_overlay (GtkWindow *window, AdwToastOverlay *overlay);

/* It goes when the page changes. */
void ta_toast (GtkWidget *widget, const char *text);
/* Says why a move is not allowed. It is withdrawn once a move is, and other toasts then stay. */
void ta_toast_refusal (GtkWidget *widget, const char *text);
void ta_withdraw_refusal (GtkWidget *widget);
/* For news that may come just as another page opens. */
void ta_toast_across_pages (GtkWidget *widget, const char *text);

/* In place of asking first. `data` is freed when the toast goes, undone or not. */
void ta_toast_with_undo (GtkWidget *widget, const char *text, void (*undo) (gpointer data),
                         gpointer data, GDestroyNotify free_data);
/* For an `undo` that works on the widget. A fading toast outlasts its page, and then does nothing.
 */
void ta_toast_with_undo_in_widget (GtkWidget *widget, const char *text,
                                   void (*undo) (gpointer data), gpointer data,
                                   GDestroyNotify free_data);

/* For a "trouble" signal, to be connected swapped. It stays until it is dismissed. */
void ta_toast_trouble (GtkWidget *widget, const char *sentence);
/* The same for the message of an agent that could not decide. */
void ta_toast_failure (GtkWidget *widget, const char *message);
