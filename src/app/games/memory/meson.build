app_sources += files(
  'drawing.c',
  'editor.c',
  'faces.c',
  'lapse-view.c',
  'mind-view.c',
  'mirror.c',
  'view.c',
)
