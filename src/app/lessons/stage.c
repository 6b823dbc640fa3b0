#include "app/lessons/stage.h"

typedef struct {
  TaLesson *lesson;
  guint index;
  TaSolution *solution;
} TaLessonStagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TaLessonStage, ta_lesson_stage, ADW_TYPE_BIN)

static guint answered_signal;

gpointer
ta_lesson_stage_new (GType type, TaLesson *lesson, guint index, TaSolution *solution)
{
  TaLessonStage *self = g_object_new (type, NULL);
  TaLessonStagePrivate *priv = ta_lesson_stage_get_instance_private (self);

  *priv = (TaLessonStagePrivate){ ta_lesson_ref (lesson), index, ta_solution_ref (solution) };
  return self;
}

const TaLessonStep *
ta_lesson_stage_get_step (gpointer self)
{
  const TaLessonStagePrivate *priv = ta_lesson_stage_get_instance_private (TA_LESSON_STAGE (self));

  return ta_lesson_step (priv->lesson, priv->index);
}

const TaSolution *
ta_lesson_stage_get_solution (gpointer self)
{
  const TaLessonStagePrivate *priv = ta_lesson_stage_get_instance_private (TA_LESSON_STAGE (self));

  return priv->solution;
}

void
ta_lesson_stage_answer (gpointer self, gboolean right, const char *given, const char *remark)
{
  g_signal_emit (self, answered_signal, 0, right, given, remark);
}

static void
ta_lesson_stage_finalize (GObject *object)
{
  TaLessonStagePrivate *priv = ta_lesson_stage_get_instance_private (TA_LESSON_STAGE (object));

  ta_solution_unref (priv->solution);
  ta_lesson_unref (priv->lesson);
  G_OBJECT_CLASS (ta_lesson_stage_parent_class)->finalize (object);
}

static void
ta_lesson_stage_class_init (TaLessonStageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ta_lesson_stage_finalize;
  answered_signal =
      g_signal_new ("answered", TA_TYPE_LESSON_STAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 3, G_TYPE_BOOLEAN, G_TYPE_STRING, G_TYPE_STRING);
}

static void
ta_lesson_stage_init (TaLessonStage *self)
{
}
