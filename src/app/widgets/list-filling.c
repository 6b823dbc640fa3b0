#include "app/widgets/list-filling.h"

#include "app/widgets/template.h"

#define ROWS_A_FRAME 3
#define FILLING "ta-filling"

typedef struct {
  GtkListBox *list;
  guint added;
  guint count;
  TaRowMaker make_row;
  gpointer data;
  GDestroyNotify free_data;
  guint tick;
} Filling;

static void
free_filling (gpointer data)
{
  Filling *filling = data;

  g_object_set_data (G_OBJECT (filling->list), FILLING, NULL);
  if (filling->free_data != NULL)
    filling->free_data (filling->data);
  g_free (filling);
}

static void
add_rows (Filling *filling, guint most)
{
  for (; most > 0 && filling->added < filling->count; most--, filling->added++)
    gtk_list_box_append (filling->list,
                         filling->make_row (filling->list, filling->added, filling->data));
}

static gboolean
on_frame (GtkWidget *list, GdkFrameClock *clock, gpointer data)
{
  Filling *filling = data;

  add_rows (filling, ROWS_A_FRAME);
  return filling->added < filling->count;
}

static void
end_filling (GtkListBox *list, guint last_rows)
{
  Filling *filling = g_object_get_data (G_OBJECT (list), FILLING);

  if (filling == NULL)
    return;
  add_rows (filling, last_rows);
  gtk_widget_remove_tick_callback (GTK_WIDGET (list), filling->tick);
}

void
ta_list_box_fill (GtkListBox *list, guint count, TaRowMaker make_row, gpointer data,
                  GDestroyNotify free_data)
{
  Filling *filling = g_new (Filling, 1);

  end_filling (list, 0);
  ta_list_box_clear (list);
  *filling = (Filling){ list, 0, count, make_row, data, free_data };
  add_rows (filling, ROWS_A_FRAME);
  filling->tick = gtk_widget_add_tick_callback (GTK_WIDGET (list), on_frame, filling, free_filling);
  g_object_set_data (G_OBJECT (list), FILLING, filling);
}

void
ta_list_box_finish_filling (GtkListBox *list)
{
  end_filling (list, G_MAXUINT);
}
