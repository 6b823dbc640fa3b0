project(
  'thinkaloud',
  'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'org.thinkaloud.ThinkAloud'

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

engine_deps = [
  dependency('gio-2.0', version: '>= 2.74'),
  dependency('json-glib-1.0', version: '>= 1.6'),
  cc.find_library('m', required: false),
]
gtk_deps = [
  dependency('gtk4', version: '>= 4.8'),
  dependency('libadwaita-1', version: '>= 1.2'),
]

add_project_arguments(
  '-D_DEFAULT_SOURCE',
  '-DG_LOG_DOMAIN="thinkaloud"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  # A fused multiply-add rounds differently, and a seed must mean the same game everywhere.
  '-ffp-contract=off',
  # Each game reads the bytes of a position as a struct of its own.
  '-fno-strict-aliasing',
  cc.get_supported_arguments(
    '-Wduplicated-branches',
    '-Wduplicated-cond',
    '-Wfloat-conversion',
    '-Wformat=2',
    '-Wimplicit-fallthrough',
    '-Wlogical-op',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks and tables of settings leave out what they do not need.
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

# With this, ccache and the linter's memory still learn of every header that a file reads.
if get_option('b_pch')
  add_project_arguments(cc.get_supported_arguments('-fpch-deps'), language: 'c')
endif

subdir('data')
subdir('ui')
subdir('src')
subdir('po')
if get_option('tests')
  subdir('docs/example')
  subdir('tests')
  subdir('benchmarks')
  if host_machine.cpu_family() == 'x86_64'
    subdir('tools/large-network')
  endif
endif
