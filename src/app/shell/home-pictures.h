/* The pictures on the home page's cards, each a GtkDrawingAreaDrawFunc. */
#pragma once

#include <gtk/gtk.h>

/* The data of these two is a TaGameView. */
void ta_home_draw_game (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data);
void ta_home_draw_race (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data);

void ta_home_draw_playground (GtkDrawingArea *area, cairo_t *cr, int width, int height,
                              gpointer unused);
void ta_home_draw_lab (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused);
void ta_home_draw_lessons (GtkDrawingArea *area, cairo_t *cr, int width, int height,
                           gpointer unused);
void ta_home_draw_practice (GtkDrawingArea *area, cairo_t *cr, int width, int height,
                            gpointer unused);
void ta_home_draw_workshop (GtkDrawingArea *area, cairo_t *cr, int width, int height,
                            gpointer unused);
