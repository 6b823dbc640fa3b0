app_sources += files(
  'cuts-view.c',
  'exam-dialog.c',
  'playground-page.c',
  'tree-field.c',
)
