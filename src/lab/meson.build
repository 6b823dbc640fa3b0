engine_sources += files(
  'batch.c',
  'report.c',
)
