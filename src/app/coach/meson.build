app_sources += files(
  'coach.c',
  'compare-view.c',
  'move-picture.c',
  'practice-page.c',
  'retry.c',
  'review-graph.c',
  'review-move.c',
  'review-page.c',
  'review-report.c',
)
