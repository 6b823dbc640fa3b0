/* What there is to aim at. */
#pragma once

#include <gtk/gtk.h>

/* The open menu, or else the dialog in front, or else the window. */
GtkWidget *find_front (GtkWindow *window);

/* Something on show in it that takes input, other than the buttons of the frame. NULL if nothing
 * does. It also keeps every link in there from opening another program. */
GtkWidget *pick_control (GtkWidget *front, GRand *random);

/* A random place on the control, in `front`. FALSE if that is covered or scrolled out of view. */
gboolean pick_place (GtkWidget *front, GtkWidget *control, GRand *random, graphene_point_t *place);

/* The first widget of a type or a buildable id with this name, on show or not. */
GtkWidget *find_named (GtkWidget *root, const char *name);
