app_sources += files(
  'drawing.c',
  'editor.c',
  'matrix-view.c',
  'tile.c',
  'view.c',
)
