#include "app/store/progress.h"

#include "app/store/preferences.h"

static gboolean
lists (const char *key, const char *name)
{
  g_auto (GStrv) names = g_settings_get_strv (ta_preferences (), key);

  return g_strv_contains ((const char *const *) names, name);
}

/* FALSE if it was there already. */
static gboolean
enlist (const char *key, const char *name)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) before = g_settings_get_strv (ta_preferences (), key);
  g_auto (GStrv) after = NULL;

  if (lists (key, name))
    return FALSE;
  g_strv_builder_addv (builder, (const char **) before);
  g_strv_builder_add (builder, name);
  after = g_strv_builder_end (builder);
  g_settings_set_strv (ta_preferences (), key, (const char *const *) after);
  return TRUE;
}

gboolean
ta_progress_is_finished (const char *lesson)
{
  return lists ("lessons-finished", lesson);
}

guint
ta_progress_get_step (const char *lesson)
{
  g_autoptr (GVariant) steps = g_settings_get_value (ta_preferences (), "lesson-steps");
  guint step = 0;

  g_variant_lookup (steps, lesson, "u", &step);
  return step;
}

void
ta_progress_set_step (const char *lesson, guint step)
{
  g_autoptr (GVariant) before = g_settings_get_value (ta_preferences (), "lesson-steps");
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
  g_settings_set_value (ta_preferences (), "lesson-steps", g_variant_builder_end (&after));
}

void
ta_progress_finish (const char *lesson)
{
  enlist ("lessons-finished", lesson);
  ta_progress_set_step (lesson, 0);
}

gboolean
ta_progress_visit (const char *game)
{
  return enlist ("games-introduced", game);
}
