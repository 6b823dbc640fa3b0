app_sources += files(
  'draw.c',
  'palette-css.c',
  'picture.c',
  'sketch.c',
  'text-scale.c',
)
