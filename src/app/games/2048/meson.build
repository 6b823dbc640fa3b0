app_sources += files(
  'difference.c',
  'drawing.c',
  'editor.c',
  'matrix-view.c',
  'tile.c',
  'view.c',
)
