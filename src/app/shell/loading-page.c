#include "app/shell/loading-page.h"

#include <glib/gi18n.h>

#include "app/widgets/announce.h"
#include "app/widgets/object.h"
#include "app/widgets/template.h"

struct _TaLoadingPage {
  AdwBin parent_instance;
  GCancellable *cancellable;
  AdwWindowTitle *title;
  AdwStatusPage *status;
};

G_DEFINE_FINAL_TYPE (TaLoadingPage, ta_loading_page, ADW_TYPE_BIN)

GtkWidget *
ta_loading_page_new (const char *title)
{
  TaLoadingPage *self = g_object_new (TA_TYPE_LOADING_PAGE, NULL);

  adw_window_title_set_title (self->title, title);
  return GTK_WIDGET (self);
}

GCancellable *
ta_loading_page_get_cancellable (TaLoadingPage *self)
{
  return self->cancellable;
}

void
ta_loading_page_fail (TaLoadingPage *self, const GError *error)
{
  g_autofree char *heading =
      g_strdup_printf (_ ("Could Not Open “%s”"), adw_window_title_get_title (self->title));
  g_autofree char *body = g_markup_printf_escaped (_ ("%s. Nothing was changed."), error->message);

  adw_status_page_set_icon_name (self->status, "dialog-warning-symbolic");
  adw_status_page_set_title (self->status, heading);
  adw_status_page_set_description (self->status, body);
  adw_status_page_set_child (self->status, NULL);
  ta_widget_set_spoken (self->status, heading);
  ta_announce (GTK_WIDGET (self), heading);
}

static void
ta_loading_page_unroot (GtkWidget *widget)
{
  g_cancellable_cancel (TA_LOADING_PAGE (widget)->cancellable);
  GTK_WIDGET_CLASS (ta_loading_page_parent_class)->unroot (widget);
}

/* Not on Back, where a Space that was meant for the game would leave it. */
static gboolean
ta_loading_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TA_LOADING_PAGE (widget)->status));
}

static void
ta_loading_page_class_init (TaLoadingPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unroot = ta_loading_page_unroot;
  widget_class->focus = ta_page_focus;
  widget_class->grab_focus = ta_loading_page_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, TA_RESOURCE ("shell/loading-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaLoadingPage, title);
  gtk_widget_class_bind_template_child (widget_class, TaLoadingPage, status);
}

static void
ta_loading_page_init (TaLoadingPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* The status takes the focus, and not the nameless scrolled pane that libadwaita puts in it. */
  gtk_widget_set_focusable (gtk_widget_get_first_child (GTK_WIDGET (self->status)), FALSE);
  ta_own (self, cancellable, g_cancellable_new (), g_object_unref);
}
