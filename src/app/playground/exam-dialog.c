#include "app/playground/exam-dialog.h"

#include <glib/gi18n.h>

#include "app/store/preferences.h"
#include "app/widgets/dialog.h"
#include "app/widgets/files.h"
#include "drawing/worksheet.h"
#include "search/random-tree.h"

#define TALLEST 480

struct _TaExamDialog {
  AdwBin parent_instance;
  GBytes *model;

  GtkSpinButton *variants;
  GtkSpinButton *cuts;
  GtkSpinButton *seed;
  GtkLabel *mistake;
};

G_DEFINE_FINAL_TYPE (TaExamDialog, ta_exam_dialog, ADW_TYPE_BIN)

/* With what has been typed and not yet entered. */
static guint
read_number (GtkSpinButton *button)
{
  gtk_spin_button_update (button);
  return (guint) gtk_spin_button_get_value_as_int (button);
}

static void
save (GtkWidget *widget, const char *action, GVariant *unused)
{
  TaExamDialog *self = TA_EXAM_DIALOG (widget);
  gboolean keys = g_str_equal (action, "exam.save-keys");
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) trees =
      ta_random_trees (self->model, read_number (self->variants), read_number (self->cuts),
                       read_number (self->seed), &error);
  GBytes *pdf = NULL;

  if (trees != NULL)
    pdf = ta_worksheet_make ((GBytes *const *) trees->pdata, trees->len,
                             keys ? TA_SHEETS_KEYS : TA_SHEETS_EXERCISES, &error);
  ta_label_show (self->mistake, pdf == NULL ? error->message : NULL);
  if (pdf != NULL && keys) /* Translators: a file name */
    ta_save_as (widget, _ ("Save the Keys"), _ ("exam-keys.pdf"), pdf);
  else if (pdf != NULL) /* Translators: a file name */
    ta_save_as (widget, _ ("Save the Exam"), _ ("exam.pdf"), pdf);
}

void
ta_exam_dialog_present (GtkWidget *parent, GBytes *model)
{
  TaExamDialog *self = g_object_new (TA_TYPE_EXAM_DIALOG, NULL);

  ta_own (self, model, g_bytes_ref (model), g_bytes_unref);
  ta_dialog_present (parent, _ ("Make an Exam"), GTK_WIDGET (self), NULL,
                     ta_dialog_fit (parent, GTK_WIDGET (self), TALLEST));
}

static void
ta_exam_dialog_class_init (TaExamDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "exam.save", NULL, save);
  gtk_widget_class_install_action (widget_class, "exam.save-keys", NULL, save);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               TA_RESOURCE ("playground/exam-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, TaExamDialog, variants);
  gtk_widget_class_bind_template_child (widget_class, TaExamDialog, cuts);
  gtk_widget_class_bind_template_child (widget_class, TaExamDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, TaExamDialog, mistake);
}

/* The numbers are kept, so that the keys of an exam can still be saved later. */
static void
ta_exam_dialog_init (TaExamDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_settings_bind (ta_preferences (), "exam-variants", self->variants, "value", 0);
  g_settings_bind (ta_preferences (), "random-tree-cuts", self->cuts, "value", 0);
  g_settings_bind (ta_preferences (), "exam-seed", self->seed, "value", 0);
}
