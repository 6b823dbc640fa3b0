executable(
  'train-large-network',
  files('export.c', 'learning.c', 'main.c', 'training.c'),
  c_args: ['-mavx2', '-mbmi2'],
  dependencies: engine_dep,
  override_options: 'optimization=3',
)
