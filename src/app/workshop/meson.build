app_sources += files(
  'comparison.c',
  'reference-dialog.c',
  'script-board.c',
  'script-editor.c',
  'trial.c',
  'workshop-page.c',
)
