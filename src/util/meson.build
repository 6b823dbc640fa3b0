engine_sources += files(
  'archive.c',
  'disk.c',
  'error.c',
  'format.c',
  'fraction.c',
  'json-writer.c',
  'json.c',
  'rng.c',
  'sandbox.c',
  'save-file.c',
  'statistics.c',
  'text.c',
)
