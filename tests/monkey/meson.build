x11_dep = dependency('gtk4-x11', required: false)
if not x11_dep.found()
  subdir_done()
endif

monkey = executable(
  'monkey',
  'chooser.c',
  'hands.c',
  'leaks.c',
  'monkey.c',
  'sight.c',
  'watch.c',
  resources,
  objects: app.extract_objects('games/views.c', app_sources),
  c_args: '-DSCHEMA_FOLDER="@0@"'.format(meson.project_build_root() / 'data'),
  link_args: [
    '-Wl,--wrap=gdk_clipboard_read_text_async',
    '-Wl,--wrap=gtk_native_dialog_show',
    '-Wl,--wrap=ta_choose_file',
    '-Wl,--wrap=ta_choose_folder',
    '-Wl,--wrap=ta_match_play_as',
    '-Wl,--wrap=ta_open_file',
    '-Wl,--wrap=ta_save_as',
    '-Wl,--wrap=ta_save_match_as',
    '-Wl,--wrap=ta_save_text_as',
  ],
  dependencies: [engine_dep, gtk_deps, x11_dep],
)
test(
  'monkey',
  find_program('../window/on-display'),
  args: [monkey, '1', '300'],
  env: test_env,
  depends: compiled_schemas,
  suite: ['window', 'threads'],
  timeout: hang_seconds,
)
