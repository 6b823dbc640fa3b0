engine_sources += files(
  'comparison.c',
  'luck.c',
  'practice.c',
  'review-json.c',
  'review-task.c',
  'review-words.c',
  'review.c',
  'yardsticks.c',
)
