cli_sources = files(
  'agents-command.c',
  'apply-command.c',
  'bench-command.c',
  'collect-command.c',
  'command.c',
  'experiment-command.c',
  'explain-command.c',
  'interrupt.c',
  'lesson-command.c',
  'main.c',
  'rank-command.c',
  'review-command.c',
  'run-command.c',
  'streams.c',
  'train-command.c',
  'tree-command.c',
  'tree-source.c',
  'tree-text.c',
  'worksheet-command.c',
)

cli = executable('thinkaloud-cli', cli_sources, dependencies: drawing_dep, install: true)
