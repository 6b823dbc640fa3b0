#include "app/shell/trail.h"

#include "app/widgets/template.h"

#define WAY_BACK_KEY "ta-way-back"

void
ta_trail_add (TaTrail *self, GtkWidget *page, const char *name, const char *way_back)
{
  g_object_set_data (G_OBJECT (page), WAY_BACK_KEY, (gpointer) way_back);
  gtk_widget_set_visible (page, FALSE);
  gtk_stack_add_named (self->stack, page, name);
}

static void
show_last (TaTrail *self)
{
  GtkWidget *before = gtk_stack_get_visible_child (self->stack);
  GtkWidget *page = g_queue_peek_tail (&self->pages);

  if (before != NULL && before != page)
    ta_close_popovers (before);
  gtk_widget_set_visible (page, TRUE);
  gtk_stack_set_visible_child (self->stack, page);
  /* Screen readers would otherwise find the pages that are not on show. */
  if (before != NULL && before != page)
    gtk_widget_set_visible (before, FALSE);
  gtk_widget_grab_focus (page);
}

static void
drop_if_unnamed (gpointer page, gpointer stack)
{
  if (gtk_stack_page_get_name (gtk_stack_get_page (stack, page)) == NULL)
    gtk_stack_remove (stack, page);
}

void
ta_trail_visit (TaTrail *self, GtkWidget *page)
{
  g_queue_remove (&self->pages, page);
  g_queue_push_tail (&self->pages, page);
  show_last (self);
}

void
ta_trail_replace (TaTrail *self, GtkWidget *old, GtkWidget *page)
{
  g_autofree char *name =
      g_strdup (gtk_stack_page_get_name (gtk_stack_get_page (self->stack, old)));
  GList *place = g_queue_find (&self->pages, old);

  ta_trail_add (self, page, NULL, g_object_get_data (G_OBJECT (old), WAY_BACK_KEY));
  if (place != NULL)
    place->data = page;
  if (gtk_stack_get_visible_child (self->stack) == old)
    show_last (self);
  gtk_stack_remove (self->stack, old);
  if (name != NULL)
    gtk_stack_page_set_name (gtk_stack_get_page (self->stack, page), name);
}

gboolean
ta_trail_go_back (TaTrail *self)
{
  GtkWidget *left;

  if (self->pages.length < 2)
    return FALSE;
  left = g_queue_pop_tail (&self->pages);
  show_last (self);
  drop_if_unnamed (left, self->stack);
  return TRUE;
}

void
ta_trail_restart (TaTrail *self, GtkWidget *page)
{
  g_autoptr (GList) left = self->pages.head;

  g_queue_init (&self->pages);
  ta_trail_visit (self, page);
  g_list_foreach (left, drop_if_unnamed, self->stack);
}

const char *
ta_trail_name_way_back (const TaTrail *self)
{
  if (self->pages.length < 2)
    return NULL;
  return g_object_get_data (self->pages.tail->prev->data, WAY_BACK_KEY);
}
