app_sources += files(
  'drawing.c',
  'editor.c',
  'grid.c',
  'piece-entry.c',
  'playout-view.c',
  'view.c',
)
