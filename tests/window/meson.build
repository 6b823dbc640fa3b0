# The driver points GIO at this folder, so it holds no other library.
settle = shared_module('settle', 'settle.c', dependencies: gtk_deps)

# The app as docs/extending.md leaves it. This folder's game-list.h is found before that of src.
example_games = games + ('noughts' in games ? [] : ['noughts'])
configure_file(output: 'game-list.h', configuration: {'TA_EACH_GAME(X)': 'X (' + ') X ('.join(example_games) + ')'})
example_app = executable(
  'thinkaloud-example',
  '../../src/games/games.c',
  '../../src/app/games/views.c',
  resources,
  objects: app.extract_objects('main.c', app_sources),
  c_args: example_args,
  link_with: example,
  dependencies: [engine_dep, gtk_deps],
)
describe_example = executable(
  'describe-example',
  '../describe-settings.c',
  '../../src/games/games.c',
  c_args: example_args,
  link_with: example,
  dependencies: engine_dep,
)

on_display = find_program('on-display')
in_a_window = {
  'env': test_env,
  'depends': [app, cli, example_app, describe_example, settle, compiled_schemas, translations],
  'priority': 1, # They take longest, so they start first.
  'timeout': hang_seconds,
}

foreach name : [
  'tour',
  'access',
  'afresh',
  'coach',
  'desktop',
  'duels',
  'example',
  'files',
  'first_day',
  'first_minute',
  'game',
  'homework',
  'lab',
  'lessons',
  'long_games',
  'lost_work',
  'mcts',
  'pages',
  'panel',
  'pasting',
  'players',
  'prisoners',
  'released_home',
  'scores',
  'storage',
  'teacher',
  'toasts',
  'touch',
  'tree',
  'workshop',
]
  test(
    'window-' + name,
    on_display,
    args: [python.full_path(), files(f'test_@name@.py')],
    suite: name == 'tour' ? ['window', 'tour'] : 'window',
    kwargs: in_a_window,
  )
endforeach

test(
  'window-locale',
  with_german,
  args: [files('on-display'), python.full_path(), files('test_locale.py')],
  suite: 'window',
  kwargs: in_a_window,
)

# These run again under Weston, but only when their suite is asked for: each file, with the words
# that pick its tests.
on_wayland = {
  'tour': [],
  'game': ['first_game', 'new_game_dialog'],
  'duels': ['stray_clicks', 'same_piece', 'escape_shows'],
  'lessons': ['first_start'],
}
add_test_setup('usual', exclude_suites: 'wayland', is_default: true)
foreach name, words : on_wayland
  choice = []
  foreach word : words
    choice += ['-k', word]
  endforeach
  test(
    'wayland-' + name,
    find_program('env'),
    args: ['WAYLAND_SCALE=1', files('on-display'), python.full_path(), files(f'test_@name@.py'), choice],
    suite: 'wayland',
    kwargs: in_a_window,
  )
endforeach
