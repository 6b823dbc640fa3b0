engine_sources += files(
  'choose.c',
  'draft-file.c',
  'error.c',
  'heuristic.c',
  'leaves.c',
  'messages.c',
  'pool.c',
  'process.c',
  'resources.c',
  'sandbox.c',
  'script.c',
  'source.c',
  'states.c',
  'visits.c',
)

engine_sources += gnome.compile_resources(
  'python-resources',
  'python.gresource.xml',
  source_dir: '..',
  c_name: 'ta_python',
  extra_args: '--manual-register',
)
