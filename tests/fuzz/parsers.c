#include "parsers.h"

#include "archive.h"
#include "files.h"
#include "lessons.h"
#include "notation.h"
#include "scripts.h"

const Parser parsers[] = {
  { "position", NULL, fuzz_position },
  { "move", NULL, fuzz_move },
  { "settings", NULL, fuzz_settings },
  { "deals", NULL, fuzz_deals },
  { "tree", NULL, fuzz_tree },
  { "match", "^match", fuzz_match, add_match_seeds },
  { "knowledge", "^(knowledge|notebook|q-table)", fuzz_knowledge },
  { "weights", NULL, fuzz_weights, add_weights_seeds },
  { "experiment", "^(experiment|preset)", fuzz_experiment },
  { "lesson", "^lesson", fuzz_lesson, add_lesson_seeds },
  { "hand-in", "^hand-in", fuzz_hand_in },
  { "archive", "^archive", fuzz_archive },
  { "scores", "^scores", fuzz_scores },
  { "practice", "^practice", fuzz_practice },
  { "draft", "^draft", fuzz_draft },
  { "script-message", NULL, fuzz_script_message, add_script_message_seeds },
  { "script-name", NULL, fuzz_script_name },
  { 0 },
};

gboolean
feed_parser (const Parser *parser, GBytes *input)
{
  g_autoptr (GError) error = NULL;

  if (parser->read (input, &error)) {
    g_assert_no_error (error);
    return TRUE;
  }
  g_assert_nonnull (error);
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
  g_assert_cmpstr (strchr (error->message, '\n'), ==, NULL);
  return FALSE;
}
