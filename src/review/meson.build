engine_sources += files(
  'clear-mistakes.c',
  'comparison.c',
  'luck.c',
  'move-words.c',
  'practice.c',
  'review-json.c',
  'review-task.c',
  'review-words.c',
  'review.c',
  'yardsticks.c',
)
