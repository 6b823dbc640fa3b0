app_sources = []
subdir('board')
subdir('coach')
subdir('compat')
subdir('drawing')
subdir('export')
subdir('games')
subdir('lab')
subdir('lessons')
subdir('panel')
subdir('play')
subdir('playground')
subdir('race')
subdir('shell')
subdir('store')
subdir('tree')
subdir('widgets')
subdir('workshop')

app = executable(
  'thinkaloud',
  'main.c',
  'games/views.c',
  app_sources,
  resources,
  c_pch: '../pch/app.h',
  dependencies: [engine_dep, gtk_deps],
  install: true,
)
