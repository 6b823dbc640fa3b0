/* Empty, named widgets over the cells of a drawn board, because a drawing is invisible to the
 * keyboard and to a screen reader. */
#pragma once

#include "app/drawing/draw.h"
#include "core/game.h"

typedef char *(*TaDescribeCell) (const TaPosition *position, int cell);

/* An array of widgets. Taking one out takes it off the board. */
GPtrArray *ta_cell_overlay_new (void);

/* Adds cells until there are this many. */
void ta_cell_overlay_grow (GPtrArray *cells, GtkWidget *board, guint count);

/* Drops the cells past this many, and names the others except `unchanged`, which may be NULL. */
void ta_cell_overlay_name (GPtrArray *cells, guint count, TaDescribeCell describe,
                           const TaPosition *position, GtkWidget *unchanged);

/* For the board's size_allocate. */
void ta_cell_overlay_place (GtkWidget *child, TaRect rect);
