#include "app/widgets/list-filling.h"

#define FILLING "ta-filling"

typedef struct {
  GtkListBox *list;
  guint added;
  guint count;
  TaRowMaker make_row;
  gpointer data;
  guint tick;
  guint frames;
} Filling;

static void
free_filling (gpointer data)
{
  Filling *filling = data;

  g_object_set_data (G_OBJECT (filling->list), FILLING, NULL);
  g_free (filling);
}

/* Returns whether there is more to do. */
static gboolean
replace_row (Filling *filling)
{
  GtkListBox *list = filling->list;
  GtkListBoxRow *old = gtk_list_box_get_row_at_index (list, (int) filling->added);

  if (old != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (old));
  if (filling->added == filling->count)
    return old != NULL;
  gtk_list_box_insert (list, filling->make_row (list, filling->added, filling->data),
                       (int) filling->added);
  filling->added++;
  return TRUE;
}

static gboolean
on_frame (GtkWidget *list, GdkFrameClock *clock, gpointer data)
{
  Filling *filling = data;

  /* The first frame has the first row, and whatever else changed with the list. */
  return filling->frames++ == 0 || replace_row (filling);
}

void
ta_list_box_fill (GtkListBox *list, guint count, TaRowMaker make_row, gpointer data)
{
  Filling *earlier = g_object_get_data (G_OBJECT (list), FILLING);
  Filling *filling = g_new (Filling, 1);

  if (earlier != NULL)
    gtk_widget_remove_tick_callback (GTK_WIDGET (list), earlier->tick);
  *filling = (Filling){ list, 0, count, make_row, data };
  replace_row (filling);
  filling->tick = gtk_widget_add_tick_callback (GTK_WIDGET (list), on_frame, filling, free_filling);
  g_object_set_data (G_OBJECT (list), FILLING, filling);
}
