engine_sources += files(
  'alphabeta.c',
  'game.c',
)
