app_sources += files(
  'drawing.c',
  'editor.c',
  'faces.c',
  'lapse-view.c',
  'mind-view.c',
  'mirror.c',
  'turn-list.c',
  'view.c',
)
