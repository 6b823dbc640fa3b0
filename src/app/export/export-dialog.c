#include "app/export/export-dialog.h"

#include <glib/gi18n.h>

#include "app/export/breakdown.h"
#include "app/panel/evaluation-view.h"
#include "app/tree/canvas.h"
#include "app/widgets/dialog.h"
#include "app/widgets/files.h"
#include "app/widgets/find.h"
#include "app/widgets/present.h"
#include "app/widgets/toast.h"
#include "drawing/slides.h"

#define DIALOG_HEIGHT 540
#define BOARD_WIDTH 720
#define BOARD_HEIGHT 540
#define MARGIN 28

struct _TaExportDialog {
  AdwBin parent_instance;
  GtkWidget *tabs;
  GtkStack *stack;
  GtkWidget *slides_button;
  GtkWidget *canvas; /* Weak. Its tree can be replaced while this is open. */

  /* Slides are drawn a page at a time, since a tree of boards takes many seconds. */
  GtkWidget *progress;
  TaSlides *slides;
  guint slides_tree; /* The canvas's count of trees when they were begun. */
  guint drawing;
};

TA_DEFINE_TEMPLATE_TYPE (TaExportDialog, ta_export_dialog, ADW_TYPE_BIN)

static TaPicture *
picture_board (TaViewModel *view_model)
{
  const TaExplanation *explanation = ta_view_model_get_current_explanation (view_model);
  TaScene scene = { .position = &ta_match_now (ta_view_model_get_match (view_model))->position,
                    .advice = explanation != NULL ? &explanation->move : NULL,
                    .roomy = TRUE,
                    .view_model = view_model,
                    .hover = TA_NO_CELL,
                    .held = TA_NO_CELL };
  TaPalette palette = ta_picture_palette ();
  cairo_t *cr;
  TaPicture *picture = ta_picture_new (BOARD_WIDTH, BOARD_HEIGHT, &cr);

  ta_view_model_get_view (view_model)
      ->drawing->draw (cr,
                       ta_rect_inset ((TaRect){ 0, 0, BOARD_WIDTH, BOARD_HEIGHT }, MARGIN / 2.0),
                       &scene, &palette);
  cairo_destroy (cr);
  return picture;
}

/* All that has been opened, whatever part of it the canvas has room for. */
static TaPicture *
picture_tree (TaTreeScene scene)
{
  TaRect bounds = ta_rect_inset (scene.outline->bounds, -MARGIN);
  TaPalette palette = ta_picture_palette ();
  cairo_t *cr;
  TaPicture *picture = ta_picture_new (bounds.width, bounds.height, &cr);

  scene.selected = -1;
  cairo_translate (cr, -bounds.x, -bounds.y);
  ta_tree_draw (cr, &scene, &palette);
  cairo_destroy (cr);
  return picture;
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer picture)
{
  ta_picture_draw (picture, cr, (TaRect){ 0, 0, width, height });
}

/* Takes the picture. `name` is for its file. */
static void
add_picture (TaExportDialog *self, const char *name, const char *title, TaPicture *picture)
{
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  ta_widget_set_spoken (area, _ ("Preview"));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_preview, picture, NULL);
  g_object_set_data_full (G_OBJECT (area), "ta-picture", picture, (GDestroyNotify) ta_picture_free);
  gtk_stack_add_titled (self->stack, area, name, title);
}

static void
add_note (TaExportDialog *self, const char *title, const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify",
                                   GTK_JUSTIFY_CENTER, NULL);

  gtk_widget_add_css_class (label, "padded");
  gtk_stack_add_titled (self->stack, label, NULL, title);
}

static void
show_last_added (TaExportDialog *self)
{
  gtk_stack_set_visible_child (self->stack, gtk_widget_get_last_child (GTK_WIDGET (self->stack)));
}

static void
add_breakdown (TaExportDialog *self, GtkWidget *page, TaViewModel *view_model)
{
  const TaExplanation *explanation = ta_view_model_get_live_explanation (view_model);
  GtkWidget *terms = ta_widget_find_shown (page, TA_TYPE_EVALUATION_VIEW);

  if (explanation == NULL) {
    add_note (self, _ ("Breakdown"), _ ("Export again when the panel shows a decision."));
    return;
  }
  /* Translators: a file name */
  add_picture (
      self, _ ("breakdown"), _ ("Breakdown"),
      ta_picture_breakdown (ta_view_model_get_view (view_model),
                            ta_view_model_name_thinker (view_model, &explanation->question),
                            explanation, ta_view_model_get_rival (view_model)));
  if (terms != NULL)
    show_last_added (self);
}

static void
add_tree (TaExportDialog *self, GtkWidget *page, TaViewModel *view_model)
{
  GtkWidget *canvas = ta_widget_find_shown (page, TA_TYPE_TREE_CANVAS);
  const TaTreeScene *scene =
      canvas != NULL ? ta_tree_canvas_get_scene (TA_TREE_CANVAS (canvas)) : NULL;

  if (scene != NULL && scene->tree != NULL) {
    /* Translators: a file name */
    add_picture (self, _ ("tree"), _ ("Tree"), picture_tree (*scene));
    g_set_weak_pointer (&self->canvas, canvas);
    gtk_widget_set_visible (self->slides_button, scene->steps != NULL);
    show_last_added (self);
  } else if (ta_session_get_thinker (ta_view_model_get_session (view_model))->agent->plan != NULL) {
    add_note (
        self, _ ("Tree"),
        _ ("Go to the panel’s Tree page, open the branches that you want, and export again."));
  }
}

static const TaPicture *
get_picture (TaExportDialog *self)
{
  GtkWidget *child = gtk_stack_get_visible_child (self->stack);

  return child != NULL ? g_object_get_data (G_OBJECT (child), "ta-picture") : NULL;
}

static void
refresh (TaExportDialog *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "export.copy", get_picture (self) != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "export.save", get_picture (self) != NULL);
}

static void
copy (GtkWidget *widget, const char *action, GVariant *unused)
{
  g_autoptr (GBytes) png = ta_picture_to_png (get_picture (TA_EXPORT_DIALOG (widget)));
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_for_bytes ("image/png", png);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), content);
  ta_toast (widget, _ ("Picture copied"));
}

static void
save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TaExportDialog *self = TA_EXPORT_DIALOG (widget);
  const char *format = g_variant_get_string (parameter, NULL);
  g_autofree char *name =
      g_strconcat (gtk_stack_get_visible_child_name (self->stack), ".", format, NULL);

  ta_save_as (
      widget, _ ("Save the Picture"), name,
      (g_str_equal (format, "png") ? ta_picture_to_png : ta_picture_to_svg) (get_picture (self)));
}

/* Returns the pages so far. */
static GBytes *
stop_slides (TaExportDialog *self)
{
  g_clear_handle_id (&self->drawing, g_source_remove);
  gtk_widget_set_visible (self->progress, FALSE);
  return ta_slides_finish (g_steal_pointer (&self->slides));
}

static gboolean
draw_slide (gpointer data)
{
  TaExportDialog *self = data;
  double done;

  if (self->canvas == NULL ||
      ta_tree_canvas_count_trees (TA_TREE_CANVAS (self->canvas)) != self->slides_tree) {
    g_bytes_unref (stop_slides (self));
    ta_present_message (data, _ ("Could Not Make Slides"),
                        _ ("The tree was replaced while they were being drawn."));
    return G_SOURCE_REMOVE;
  }
  done = ta_slides_draw_next (self->slides);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->progress), done);
  if (done == 1) /* Translators: a file name */
    ta_save_as (data, _ ("Save the Slides"), _ ("slides.pdf"), stop_slides (self));
  return done < 1;
}

static void
save_slides (GtkWidget *widget, const char *action, GVariant *unused)
{
  TaExportDialog *self = TA_EXPORT_DIALOG (widget);
  GtkWidget *canvas = self->canvas;
  const TaTreeScene *scene =
      canvas != NULL ? ta_tree_canvas_get_scene (TA_TREE_CANVAS (canvas)) : NULL;
  g_autoptr (GError) error = NULL;

  if (scene == NULL || scene->steps == NULL || self->slides != NULL)
    return;
  self->slides = ta_slides_new (scene->tree, scene->steps, &scene->boards, &error);
  if (self->slides == NULL) {
    ta_present_message (widget, _ ("Could Not Make Slides"), error->message);
    return;
  }
  self->slides_tree = ta_tree_canvas_count_trees (TA_TREE_CANVAS (canvas));
  self->drawing = g_idle_add (draw_slide, self);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->progress), 0);
  gtk_widget_set_visible (self->progress, TRUE);
}

void
ta_export_dialog_present (GtkWidget *page, TaViewModel *view_model)
{
  TaExportDialog *self = g_object_new (TA_TYPE_EXPORT_DIALOG, NULL);

  if (view_model != NULL) {
    /* Translators: a file name */
    add_picture (self, _ ("board"), _ ("Board"), picture_board (view_model));
    add_breakdown (self, page, view_model);
  }
  add_tree (self, page, view_model);
  gtk_widget_set_visible (self->tabs, view_model != NULL);
  ta_dialog_present (page, _ ("Export Picture"), GTK_WIDGET (self), NULL, DIALOG_HEIGHT);
}

static void
ta_export_dialog_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ta_export_dialog_parent_class)->unmap (widget);
  if (TA_EXPORT_DIALOG (widget)->slides != NULL)
    g_bytes_unref (stop_slides (TA_EXPORT_DIALOG (widget)));
}

static void
ta_export_dialog_finalize (GObject *object)
{
  g_clear_weak_pointer (&TA_EXPORT_DIALOG (object)->canvas);
  G_OBJECT_CLASS (ta_export_dialog_parent_class)->finalize (object);
}

static void
ta_export_dialog_class_init (TaExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ta_export_dialog_finalize;
  widget_class->unmap = ta_export_dialog_unmap;
  gtk_widget_class_install_action (widget_class, "export.slides", NULL, save_slides);
  gtk_widget_class_install_action (widget_class, "export.copy", NULL, copy);
  gtk_widget_class_install_action (widget_class, "export.save", "s", save);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("export/export-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaExportDialog, tabs);
  gtk_widget_class_bind_template_child (widget_class, TaExportDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, TaExportDialog, slides_button);
  gtk_widget_class_bind_template_child (widget_class, TaExportDialog, progress);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
}
