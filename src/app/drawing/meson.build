app_sources += files(
  'draw.c',
  'fonts.c',
  'palette-css.c',
  'picture.c',
  'raster.c',
  'sketch.c',
  'text-scale.c',
)
