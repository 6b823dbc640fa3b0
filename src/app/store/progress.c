#include "app/store/progress.h"

#include "app/store/preferences.h"
#include "lessons/course.h"

static gboolean
lists (const char *key, const char *name)
{
  g_auto (GStrv) names = g_settings_get_strv (ta_preferences_batched (), key);

  return g_strv_contains ((const char *const *) names, name);
}

static void
enlist (const char *key, const char *name)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) before = g_settings_get_strv (ta_preferences_batched (), key);
  g_auto (GStrv) after = NULL;

  if (lists (key, name))
    return;
  g_strv_builder_addv (builder, (const char **) before);
  g_strv_builder_add (builder, name);
  after = g_strv_builder_end (builder);
  g_settings_set_strv (ta_preferences_batched (), key, (const char *const *) after);
}

TaLessonState
ta_progress_get_state (const char *lesson)
{
  if (lists ("lessons-finished", lesson))
    return TA_LESSON_FINISHED;
  if (lists ("lessons-seen", lesson))
    return TA_LESSON_SEEN;
  return ta_progress_get_step (lesson) > 0 ? TA_LESSON_BEGUN : TA_LESSON_NEW;
}

gboolean
ta_progress_is_finished (const char *lesson)
{
  return ta_progress_get_state (lesson) == TA_LESSON_FINISHED;
}

guint
ta_progress_count_finished (void)
{
  guint count = 0;

  for (const char *const *id = ta_course; *id != NULL; id++)
    count += (guint) ta_progress_is_finished (*id);
  return count;
}

const char *
ta_progress_find_next (void)
{
  static const TaLessonState order[] = { TA_LESSON_BEGUN, TA_LESSON_NEW, TA_LESSON_SEEN };

  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    for (const char *const *id = ta_course; *id != NULL; id++)
      if (ta_progress_get_state (*id) == order[i])
        return *id;
  return NULL;
}

guint
ta_progress_get_step (const char *lesson)
{
  g_autoptr (GVariant) steps = g_settings_get_value (ta_preferences_batched (), "lesson-steps");
  guint step = 0;

  g_variant_lookup (steps, lesson, "u", &step);
  return step;
}

void
ta_progress_set_step (const char *lesson, guint step)
{
  g_autoptr (GVariant) before = g_settings_get_value (ta_preferences_batched (), "lesson-steps");
  GVariantBuilder after = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{su}"));
  GVariantIter entries;
  const char *other;
  guint its_step;

  g_variant_iter_init (&entries, before);
  while (g_variant_iter_next (&entries, "{&su}", &other, &its_step))
    if (!g_str_equal (other, lesson))
      g_variant_builder_add (&after, "{su}", other, its_step);
  if (step > 0)
    g_variant_builder_add (&after, "{su}", lesson, step);
  g_settings_set_value (ta_preferences_batched (), "lesson-steps", g_variant_builder_end (&after));
}

void
ta_progress_end (const char *lesson, TaLessonState state)
{
  enlist (state == TA_LESSON_FINISHED ? "lessons-finished" : "lessons-seen", lesson);
  ta_progress_set_step (lesson, 0);
}

void
ta_progress_visit (const char *game)
{
  enlist ("games-introduced", game);
}

gboolean
ta_progress_was_visited (const char *game)
{
  return lists ("games-introduced", game);
}
