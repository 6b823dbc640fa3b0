/* Invisible widgets over the nodes of a drawn tree, for screen readers. The one over the selection
 * takes the focus. They are the canvas's only children. */
#pragma once

#include "app/tree/camera.h"
#include "drawing/tree-drawing.h"

/* Makes them match the scene. With no tree there are none, and the canvas takes the focus. */
void ta_spoken_nodes_update (GtkWidget *canvas, const TaTreeScene *scene);
void ta_spoken_nodes_allocate (GtkWidget *canvas, const TaTreeScene *scene, const TaCamera *camera);
gboolean ta_spoken_nodes_grab_focus (GtkWidget *canvas);
void ta_spoken_nodes_remove_after (GtkWidget *canvas, guint count);
