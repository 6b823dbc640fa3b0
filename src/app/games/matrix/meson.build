app_sources += files(
  'difference.c',
  'drawing.c',
  'editor.c',
  'grid.c',
  'piece-entry.c',
  'playout-view.c',
  'view.c',
)
