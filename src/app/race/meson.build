app_sources += files(
  'race-lane.c',
  'race-page.c',
)
