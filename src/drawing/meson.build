drawing_sources = files(
  'outline.c',
  'paper.c',
  'shapes.c',
  'slides.c',
  'tree-drawing.c',
  'visit-drawing.c',
  'worksheet.c',
)

# What the window and the command line both draw. It needs cairo and Pango, and no GTK.
cairo_deps = [dependency('cairo-pdf'), dependency('pangocairo', version: '>= 1.50')]
drawing_dep = declare_dependency(
  link_with: static_library('drawing', drawing_sources, dependencies: [engine_dep, cairo_deps]),
  dependencies: [engine_dep, cairo_deps],
)
gtk_deps += drawing_dep
