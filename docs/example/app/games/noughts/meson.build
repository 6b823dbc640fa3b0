app_sources += files(
  'view.c',
)
