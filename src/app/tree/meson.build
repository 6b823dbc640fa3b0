app_sources += files(
  'camera.c',
  'canvas.c',
  'growth-view.c',
  'guesses.c',
  'label-grid.c',
  'node-view.c',
  'phase-view.c',
  'savings-view.c',
  'spoken-nodes.c',
  'stepper.c',
  'tree-view.c',
  'zoom-buttons.c',
)
