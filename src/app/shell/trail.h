/* The pages that lead from the home page to the one on show, in a GtkStack.
 *
 * A page with a name stays in the stack for good. Any other is destroyed when it leaves the trail.
 */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  GtkStack *stack;
  GQueue pages; /* Its owner clears this at the end. */
} TaTrail;

/* Puts a page in the stack, out of sight. `name` may be NULL. `way_back` is a static text for the
 * Back button of the page that follows this one. */
void ta_trail_add (TaTrail *self, GtkWidget *page, const char *name, const char *way_back);

/* Shows a page of the stack. One that is on the trail already moves to its end, so that Back never
 * goes in a circle. */
void ta_trail_visit (TaTrail *self, GtkWidget *page);

/* Gives a new page the name and the place of one in the stack, which is destroyed. */
void ta_trail_replace (TaTrail *self, GtkWidget *old, GtkWidget *page);

/* Takes the last page off the trail and shows the one before. FALSE if there is none before. */
gboolean ta_trail_go_back (TaTrail *self);

/* Shows a page of the stack, with nothing before it. */
void ta_trail_restart (TaTrail *self, GtkWidget *page);

/* NULL if there is no page before the one on show. */
const char *ta_trail_name_way_back (const TaTrail *self);
