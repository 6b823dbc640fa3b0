engine_sources += files(
  'agents.c',
  'board.c',
  'forgetting.c',
  'game.c',
  'lapses.c',
  'notation.c',
  'scripting.c',
  'sightings.c',
  'solver.c',
  'themes.c',
  'thought.c',
  'words.c',
)
