engine_sources += files(
  'batch.c',
  'chart.c',
  'experiment-file.c',
  'experiment-text.c',
  'experiment.c',
  'plot.c',
  'recipes.c',
  'report.c',
  'runner.c',
  'training.c',
  'verdict-words.c',
  'verdict.c',
)
