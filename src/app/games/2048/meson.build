app_sources += files(
  'drawing.c',
  'editor.c',
  'introduction.c',
  'matrix-view.c',
  'tile.c',
  'view.c',
)
