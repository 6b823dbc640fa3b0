app_sources += files(
  'exam-dialog.c',
  'playground-page.c',
  'tree-field.c',
)
