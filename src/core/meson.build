engine_sources += files(
  'agent.c',
  'explanation.c',
  'game.c',
  'knowledge-file.c',
  'match-file.c',
  'match.c',
  'session.c',
  'setting.c',
  'settings.c',
  'tuning.c',
  'worker.c',
  'workspace.c',
)
