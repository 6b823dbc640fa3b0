# The one list of games, in the order of the home page. Each has a folder here and one in app/games.
games = ['2048', 'memory', 'matrix', 'alcatraz']

engine_sources += files('games.c')
foreach game : games
  subdir(game)
endforeach
