#include "app/lessons/tree-stage.h"

#include <glib/gi18n.h>

#include "app/tree/canvas.h"
#include "app/tree/guesses.h"
#include "app/tree/stepper.h"
#include "search/steps.h"
#include "search/typed-search.h"
#include "util/format.h"
#include "util/text.h"

struct _TaTreeStage {
  TaLessonStage parent_instance;
  GArray *steps;
  GHashTable *guesses;
  TaTreeCanvas *canvas;
  TaStepper *stepper;
};

G_DEFINE_FINAL_TYPE (TaTreeStage, ta_tree_stage, TA_TYPE_LESSON_STAGE)

static char *
list_guesses (TaTreeStage *self)
{
  g_autoptr (GPtrArray) leaves =
      ta_tree_node_list_leaves (ta_lesson_stage_get_solution (self)->tree->root);
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < leaves->len; i++) {
    const TaTreeNode *leaf = g_ptr_array_index (leaves, i);
    g_autofree char *value = ta_format_in_full (ta_typed_search_node (leaf)->value);

    if (g_hash_table_contains (self->guesses, leaf))
      ta_text_append_item (list, value);
  }
  return g_strdup (list->len > 0 ? list->str : _ ("No leaf is pruned"));
}

static void
on_check (TaTreeStage *self)
{
  gboolean right;
  g_autofree char *given = list_guesses (self);
  g_autofree char *grade =
      ta_guesses_grade (self->guesses, ta_lesson_stage_get_solution (self)->tree, &right);

  ta_lesson_stage_answer (self, right, given, right ? "" : grade);
}

static void
on_stepped (TaTreeStage *self, TaStepper *stepper)
{
  ta_tree_canvas_show_step (self->canvas, ta_stepper_get_step (stepper));
}

static GtkWidget *
ta_tree_stage_new_control (TaLessonStage *stage)
{
  GtkWidget *button;

  if (ta_lesson_stage_get_step (stage)->task != TA_TASK_PRUNE)
    return NULL;
  button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Check"), "halign", GTK_ALIGN_START,
                         "css-classes", (const char *[]){ "pill", "suggested-action", NULL }, NULL);
  ta_connect (button, "clicked", on_check, stage);
  return button;
}

static gboolean
ta_tree_stage_prepare (TaLessonStage *stage)
{
  TaTreeStage *self = TA_TREE_STAGE (stage);

  ta_own (self, stepper, g_object_ref_sink (g_object_new (TA_TYPE_STEPPER, NULL)), g_object_unref);
  gtk_widget_add_css_class (GTK_WIDGET (self->stepper), "padded");
  ta_stepper_set_steps (self->stepper, ta_lesson_stage_get_solution (self)->tree, self->steps);
  return FALSE;
}

static GtkWidget *
ta_tree_stage_reveal (TaLessonStage *stage)
{
  TaTreeStage *self = TA_TREE_STAGE (stage);

  ta_tree_canvas_show_guesses (self->canvas, NULL, FALSE);
  ta_connect (self->stepper, "stepped", on_stepped, self);
  ta_stepper_go_to (self->stepper, G_MAXUINT);
  return GTK_WIDGET (self->stepper);
}

static gboolean
ta_tree_stage_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TA_TREE_STAGE (widget)->canvas));
}

TaLessonStage *
ta_tree_stage_new (TaLesson *lesson, guint index, TaSolution *solution)
{
  TaTreeStage *self = ta_lesson_stage_new (TA_TYPE_TREE_STAGE, lesson, index, solution);

  ta_own (self, steps, ta_steps_new (solution->tree), g_array_unref);
  ta_tree_canvas_set_tree (self->canvas, solution->tree, self->steps, NULL);
  if (ta_lesson_step (lesson, index)->task == TA_TASK_PRUNE)
    ta_tree_canvas_show_guesses (self->canvas, self->guesses, FALSE);
  ta_tree_canvas_show_step (self->canvas, 0);
  return TA_LESSON_STAGE (self);
}

static void
ta_tree_stage_class_init (TaTreeStageClass *klass)
{
  GTK_WIDGET_CLASS (klass)->focus = ta_page_focus;
  GTK_WIDGET_CLASS (klass)->grab_focus = ta_tree_stage_grab_focus;
  TA_LESSON_STAGE_CLASS (klass)->new_control = ta_tree_stage_new_control;
  TA_LESSON_STAGE_CLASS (klass)->prepare = ta_tree_stage_prepare;
  TA_LESSON_STAGE_CLASS (klass)->reveal = ta_tree_stage_reveal;
}

static void
ta_tree_stage_init (TaTreeStage *self)
{
  ta_own (self, guesses, g_hash_table_new (NULL, NULL), g_hash_table_unref);
  self->canvas = g_object_new (TA_TYPE_TREE_CANVAS, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->canvas));
}
