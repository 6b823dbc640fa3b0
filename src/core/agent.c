#include "core/agent.h"

TaQuestion
ta_question_copy (const TaQuestion *question)
{
  ta_settings_ref (question->settings);
  if (question->knowledge != NULL)
    g_bytes_ref (question->knowledge);
  return *question;
}

void
ta_question_clear (TaQuestion *question)
{
  g_clear_pointer (&question->settings, ta_settings_unref);
  g_clear_pointer (&question->knowledge, g_bytes_unref);
}
