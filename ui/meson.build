resources = gnome.compile_resources(
  'resources',
  'thinkaloud.gresource.xml',
  source_dir: ['.', '../data/icons'],
  c_name: 'ta',
)
