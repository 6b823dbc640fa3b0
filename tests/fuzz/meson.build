fuzzing = static_library(
  'fuzzing',
  'archive.c',
  'files.c',
  'lessons.c',
  'mutate.c',
  'notation.c',
  'parsers.c',
  'scripts.c',
  'seeds.c',
  dependencies: engine_dep,
)
test(
  'fuzz',
  executable('test-fuzz', 'test-fuzz.c', link_with: fuzzing, dependencies: engine_dep),
  args: test_seed,
  env: test_env,
  protocol: 'tap',
  suite: 'engine',
  timeout: hang_seconds,
)

# Only clang can link this, so only build-aux/fuzz asks for it.
executable(
  'fuzzer',
  'fuzzer.c',
  link_with: fuzzing,
  link_args: '-fsanitize=fuzzer',
  dependencies: engine_dep,
  build_by_default: false,
)
