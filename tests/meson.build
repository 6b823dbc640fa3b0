test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'PYTHONDONTWRITEBYTECODE': '1',
  'THINKALOUD': app.full_path(),
  'THINKALOUD_CLI': cli.full_path(),
})

# Run a program by hand with no --seed to try other random cases.
test_seed = '--seed=R02S00000001000000020000000300000004'

# Only there to end a test that hangs, so it is far above what a slow machine needs.
hang_seconds = 2400

support = static_library(
  'support',
  'claims.c',
  'support.c',
  'toy-game.c',
  'twin.c',
  'worked-sums.c',
  dependencies: engine_dep,
)
waiting = declare_dependency(
  link_whole: static_library('waiting', 'waiting.c', dependencies: engine_deps),
  link_args: ['-Wl,--wrap=g_cond_wait', '-Wl,--wrap=g_task_run_in_thread', '-Wl,--wrap=ta_task_run_in_own_thread'],
)

# Each name, with the sources of the window that it needs.
programs = {
  '2048-rules': [],
  'afresh': files('../src/app/store/afresh.c', '../src/app/store/preferences.c'),
  'alcatraz': [],
  'alcatraz-reasons': [],
  'batch': [],
  'duel': [],
  'failure': [],
  'forgetting': [],
  'games': [],
  'hand-ins': [],
  'lab': [],
  'large-network': [],
  'lessons': [],
  'limits': [],
  'long-match': [],
  'match': [],
  'matrix': [],
  'matrix-reasons': [],
  'mcts': [],
  'memory': [],
  'network': [],
  'player': [],
  'program': [],
  'qlearning': [],
  'reasons': [],
  'review': [],
  'clear-mistakes': [],
  'outline': [],
  'save-file': [],
  'saved-match': files(
    '../src/app/store/long-writes.c',
    '../src/app/store/preferences.c',
    '../src/app/store/recent.c',
    '../src/app/store/saved-match.c',
    '../src/app/store/storage.c',
  ),
  'scripts': [],
  'search': [],
  'session': [],
  'settings': [],
  'tree': [],
  'tuned': [],
  'typed-tree': [],
}
# build-aux/test-threads runs these under TSan.
threaded = ['batch', 'duel', 'lab', 'lessons', 'long-match', 'matrix', 'network', 'review', 'save-file', 'session', 'tree', 'tuned']
# These play thousands of games for a statistic, through code that shorter tests also take. They are
# ten times slower under the sanitizers, so CI runs them only without.
long_cases = {
  'alcatraz': ['learner-beats-a-creature-of-habit', 'perfect-guards-do-not-ruin-him'],
  'lab': ['equals-are-told-apart-one-time-in-twenty', 'equal-winners-are-rarely-told-apart'],
  'lessons': ['course/better-or-lucky'],
  'memory': ['played-games-agree-with-the-chances'],
  'network': ['both-networks-learn-from-nothing'],
  'search': ['with-no-weights-takes-the-least-chance-of-losing'],
}
foreach name, sources : programs
  program = executable(
    'test-' + name,
    'test-' + name + '.c',
    sources,
    c_args: name == 'games' ? example_args : [],
    link_with: name == 'games' ? [support, example] : support,
    dependencies: [waiting, name == 'outline' ? drawing_dep : engine_dep, sources.length() > 0 ? gtk_deps : []],
  )
  suites = name in threaded ? ['engine', 'threads'] : ['engine']
  how = {'env': test_env, 'depends': [cli, compiled_schemas], 'protocol': 'tap', 'timeout': hang_seconds}
  left_out = []
  foreach case : long_cases.get(name, [])
    path = f'/@name@/@case@'
    test(f'@name@/@case@', program, args: [test_seed, '-p', path], suite: suites + 'long', kwargs: how)
    left_out += ['-s', path]
  endforeach
  test(name, program, args: [test_seed, left_out], suite: suites, kwargs: how)
endforeach

# PyGObject comes with the system's Python, which may not be the first on the PATH.
python = find_program('/usr/bin/python3', 'python3')
test('cli-trees', python, args: files('test_cli_trees.py'), env: test_env, depends: cli, suite: 'cli', timeout: hang_seconds)
test('cli', python, args: files('test_cli.py'), env: test_env, depends: cli, suite: 'cli', timeout: hang_seconds)
test('cli-scripts', python, args: files('test_cli_scripts.py'), env: test_env, depends: cli, suite: 'cli', timeout: hang_seconds)
test('cli-teacher', python, args: files('test_cli_teacher.py'), env: test_env, depends: cli, suite: 'cli', timeout: hang_seconds)

with_german = find_program('with-german')
test(
  'cli-locale',
  with_german,
  args: [python.full_path(), files('test_cli_locale.py')],
  env: test_env,
  depends: [cli, translations],
  suite: 'cli',
  timeout: hang_seconds,
)

executable('list-reasons', 'list-reasons.c', dependencies: engine_dep)
describe_settings = executable('describe-settings', 'describe-settings.c', dependencies: engine_dep)
describe_lessons = executable('describe-lessons', 'describe-lessons.c', dependencies: engine_dep)
check_generated = find_program('check-generated')
generated_args = [describe_settings, describe_lessons, meson.project_source_root()]
run_target('update-generated', command: [check_generated, generated_args, '--update'])
test('generated', check_generated, args: generated_args, suite: 'data')
test(
  'icons',
  executable('test-icons', 'test-icons.c', dependencies: gtk_deps),
  env: test_env,
  protocol: 'tap',
  suite: ['data', 'newest'],
)
test('translations', python, args: files('translations.py'), suite: 'data')
test('includes', find_program('check-includes'), args: meson.project_source_root(), suite: 'data')
test('names', find_program('check-names'), args: meson.project_source_root(), suite: 'data')

test(
  'schemas',
  find_program('glib-compile-schemas'),
  args: ['--strict', '--dry-run', meson.project_source_root() / 'data'],
  suite: 'data',
)

test('desktop-file', find_program('check-metadata'), args: desktop_file, suite: 'data')
test('metainfo', find_program('check-metadata'), args: metainfo_file, suite: ['data', 'newest'])

subdir('fuzz')
subdir('window')
subdir('monkey')
