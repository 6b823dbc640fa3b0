#include "app/lessons/writing-box.h"

#include <glib/gi18n.h>

#include "app/widgets/toast.h"

struct _TaWritingBox {
  AdwBin parent_instance;
  TaAnswer *answer;
  GtkTextView *view;
};

TA_DEFINE_TEMPLATE_TYPE (TaWritingBox, ta_writing_box, ADW_TYPE_BIN)

static guint written_signal;

static void
on_changed (TaWritingBox *self, GtkTextBuffer *buffer)
{
  g_autofree char *text = NULL;

  g_object_get (buffer, "text", &text, NULL);
  ta_answer_write (self->answer, text);
  g_signal_emit (self, written_signal, 0);
}

static void
on_insert (TaWritingBox *self, GtkTextIter *place, const char *text, int length,
           GtkTextBuffer *buffer)
{
  g_autofree char *refusal =
      g_strdup_printf (_ ("An answer has at most %d characters"), TA_MAX_WRITTEN_ANSWER);

  if (gtk_text_buffer_get_char_count (buffer) + g_utf8_strlen (text, length) <=
      TA_MAX_WRITTEN_ANSWER)
    return;
  g_signal_stop_emission_by_name (buffer, "insert-text");
  ta_toast (GTK_WIDGET (self), refusal);
}

GtkWidget *
ta_writing_box_new (TaAnswer *answer)
{
  TaWritingBox *self = g_object_new (TA_TYPE_WRITING_BOX, NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);

  self->answer = answer;
  gtk_text_buffer_set_text (buffer,
                            answer->given->len > 0 ? g_ptr_array_index (answer->given, 0) : "", -1);
  ta_connect (buffer, "changed", on_changed, self);
  ta_connect (buffer, "insert-text", on_insert, self);
  return GTK_WIDGET (self);
}

static void
ta_writing_box_class_init (TaWritingBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  written_signal = ta_signal_new (klass, "written");
  ta_widget_class_set_first_focus (widget_class, "view");
  widget_class->focus = ta_one_stop_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("lessons/writing-box.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaWritingBox, view);
}
