# What docs/extending.md has its reader copy. The tests build it, which keeps the guide true. Its
# symbols are renamed, so that they never stand in for those of the reader's copy.
example_args = ['-iquote', meson.current_source_dir()]
foreach symbol : ['blocker_agent', 'noughts_alphabeta', 'noughts_count_lines', 'noughts_game', 'noughts_view']
  example_args += f'-Dta_@symbol@=example_@symbol@'
endforeach

# The game's own meson.build files add to the same two lists as they would in src.
real_app_sources = app_sources
engine_sources = files('search/blocker.c')
app_sources = []
subdir('games/noughts')
subdir('app/games/noughts')
example = static_library(
  'example',
  engine_sources,
  app_sources,
  c_args: example_args,
  dependencies: [engine_dep, gtk_deps],
)
app_sources = real_app_sources
