app_sources += files(
  'breakdown.c',
  'export-dialog.c',
)
