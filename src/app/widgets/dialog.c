#include "app/widgets/dialog.h"

#include <math.h>

#include "app/drawing/text-scale.h"
#include "app/widgets/present.h"
#include "app/widgets/window-title.h"

#define DIALOG_WIDTH 480
#define DIALOG_WIDTH_WITH_PAGES 660
#define WIDEST_BODY 640
/* The header bar and the margins, and room for a note that grows by a line. Only a part of that
 * height grows with the text. */
#define FRAME_WIDTH 40
#define FRAME_HEIGHT 90

struct _TaDialog {
  AdwBin parent_instance;
  AdwHeaderBar *header;
  AdwWindowTitle *title;
  GtkWidget *cancel_button;
  AdwClamp *clamp;
};

TA_DEFINE_TEMPLATE_TYPE (TaDialog, ta_dialog, ADW_TYPE_BIN)

GtkWidget *
ta_dialog_new_button (const char *label)
{
  GtkWidget *button = gtk_button_new_with_mnemonic (label);

  gtk_widget_add_css_class (button, "suggested-action");
  return button;
}

static TaDialog *
new_dialog (const char *title, GtkWidget *body)
{
  TaDialog *self = g_object_new (TA_TYPE_DIALOG, NULL);

  adw_window_title_set_title (self->title, title);
  adw_clamp_set_child (self->clamp, body);
  adw_clamp_set_maximum_size (self->clamp, (int) (WIDEST_BODY * ta_presentation_zoom ()));
  adw_clamp_set_tightening_threshold (self->clamp, adw_clamp_get_maximum_size (self->clamp));
  ta_widget_set_spoken (gtk_widget_get_ancestor (body, GTK_TYPE_SCROLLED_WINDOW), title);
  return self;
}

void
ta_dialog_present_pages (GtkWidget *parent, const char *title, GtkWidget *body, GtkStack *pages,
                         int height)
{
  TaDialog *self = new_dialog (title, body);

  adw_header_bar_set_title_widget (self->header,
                                   g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", pages, NULL));
  ta_present_dialog (parent, GTK_WIDGET (self), title, DIALOG_WIDTH_WITH_PAGES, height);
}

void
ta_dialog_present (GtkWidget *parent, const char *title, GtkWidget *body, GtkWidget *button,
                   int height)
{
  TaDialog *self = new_dialog (title, body);

  if (button != NULL) {
    adw_header_bar_pack_end (self->header, button);
    g_object_set (self->header, "show-start-title-buttons", FALSE, "show-end-title-buttons", FALSE,
                  NULL);
    gtk_widget_set_visible (self->cancel_button, TRUE);
    ta_window_title_let_wrap (self->title);
  }
  ta_present_dialog (parent, GTK_WIDGET (self), title, DIALOG_WIDTH, height);
  if (button != NULL)
    gtk_widget_grab_focus (button);
}

static void
ta_dialog_class_init (TaDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("widgets/dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaDialog, header);
  gtk_widget_class_bind_template_child (widget_class, TaDialog, title);
  gtk_widget_class_bind_template_child (widget_class, TaDialog, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, TaDialog, clamp);
  gtk_widget_class_bind_template_callback (widget_class, ta_close_dialog);
}

int
ta_dialog_fit (GtkWidget *parent, GtkWidget *body, int tallest)
{
  double scale = ta_text_scale () * ta_presentation_zoom ();
  int room = gtk_widget_get_width (GTK_WIDGET (gtk_widget_get_root (parent)));
  int narrowest, height;

  /* A presentation enlarges its text by this class too, so it is measured as it will be shown. */
  gtk_widget_add_css_class (body, "fitted");
  gtk_widget_measure (body, GTK_ORIENTATION_HORIZONTAL, -1, &narrowest, NULL, NULL, NULL);
  gtk_widget_measure (body, GTK_ORIENTATION_VERTICAL,
                      MAX (MIN ((int) (DIALOG_WIDTH * scale), room) - FRAME_WIDTH, narrowest), NULL,
                      &height, NULL, NULL);
  return MIN ((int) (height / scale + FRAME_HEIGHT / sqrt (scale)), tallest);
}
