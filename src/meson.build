config = configuration_data()
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('TA_APP_ID', app_id)
config.set_quoted('TA_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('TA_VERSION', meson.project_version())
configure_file(output: 'config.h', configuration: config)

# Inside the programs, the trained weights are found anywhere and take no memory until they are read.
weights = gnome.compile_resources(
  'weights-resources',
  '../data/weights/weights.gresource.xml',
  source_dir: '../data/weights',
  c_name: 'ta_weights',
  extra_args: '--manual-register',
)

# games/2048/large-network.c takes this file in whole. The checksum has it compiled again when that changes.
large_network = custom_target(
  input: '../data/weights/2048-large.network',
  output: 'large-network-path.h',
  command: ['sh', '-c', 'echo "#define TA_LARGE_NETWORK_PATH $1$0$1 /* $(cksum < "$0") */"', '@INPUT@', '"'],
  capture: true,
)

engine_sources = [weights, large_network]
subdir('util')
subdir('core')
subdir('search')
subdir('games')
subdir('scripts')
subdir('lab')
subdir('review')
subdir('lessons')

# games/games.c and app/games/views.c make their tables from this macro.
configure_file(output: 'game-list.h', configuration: {'TA_EACH_GAME(X)': 'X (' + ') X ('.join(games) + ')'})

# Everything but the window. It links no GTK, which the command line proves.
engine = static_library('engine', engine_sources, c_pch: 'pch/engine.h', dependencies: engine_deps)
engine_dep = declare_dependency(
  link_with: engine,
  include_directories: include_directories('.'),
  dependencies: engine_deps,
)

subdir('drawing')
subdir('cli')
subdir('app')
