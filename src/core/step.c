#include "core/step.h"

TaStep *
ta_step_new (const TaStep *model, const TaPlay *play)
{
  TaStep *self = g_atomic_rc_box_dup (sizeof (TaStep), (TaStep *) model);

  self->play = *play;
  self->play.name = g_strdup (play->name);
  self->minds = NULL;
  if (play->settings != NULL)
    ta_settings_ref (play->settings);
  return self;
}

TaStep *
ta_step_ref (const TaStep *self)
{
  return g_atomic_rc_box_acquire ((TaStep *) self);
}

static void
clear_step (gpointer data)
{
  TaStep *self = data;

  g_clear_pointer (&self->play.settings, ta_settings_unref);
  g_free ((char *) self->play.name);
  g_clear_pointer (&self->minds, g_array_unref);
}

void
ta_step_unref (TaStep *self)
{
  g_atomic_rc_box_release_full (self, clear_step);
}

guint
ta_step_count_minds (const TaStep *self)
{
  return self->minds != NULL ? self->minds->len : 0;
}

const TaMind *
ta_step_get_mind (const TaStep *self, guint index)
{
  return &g_array_index (self->minds, TaMind, index);
}

const TaMind *
ta_step_find_mind (const TaStep *self, const TaAgent *agent, int player)
{
  for (guint i = 0; i < ta_step_count_minds (self); i++) {
    const TaMind *mind = ta_step_get_mind (self, i);

    if (mind->agent == agent && mind->player == player)
      return mind;
  }
  return NULL;
}

static void
clear_mind (gpointer mind)
{
  g_bytes_unref (((TaMind *) mind)->knowledge);
}

void
ta_step_put_mind (TaStep *self, TaMind mind)
{
  TaMind *old = (TaMind *) ta_step_find_mind (self, mind.agent, mind.player);

  g_bytes_ref (mind.knowledge);
  if (old != NULL) {
    clear_mind (old);
    *old = mind;
    return;
  }
  if (self->minds == NULL) {
    self->minds = g_array_new (FALSE, FALSE, sizeof (TaMind));
    g_array_set_clear_func (self->minds, clear_mind);
  }
  g_array_append_val (self->minds, mind);
}
