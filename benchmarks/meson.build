tiles = files('../tests/cases/2048-positions.txt')

# Each game, a file of its positions, and the agents that can move in them.
suites = [
  ['2048', tiles, ['expectimax', 'minimax', 'gradient', 'learned', 'mcts', 'random']],
  ['memory', files('memory-positions.txt'), ['recall', 'forgetful', 'optimal', 'random']],
  ['matrix', files('matrix-positions.txt'), ['greedy', 'alphabeta', 'montecarlo', 'mcts', 'learned', 'random']],
  ['alcatraz', files('alcatraz-prisoner-positions.txt'), ['learner', 'qlearner', 'alphabeta', 'random']],
  ['alcatraz', files('alcatraz-guards-positions.txt'), ['solver', 'habitual', 'mcts']],
]
foreach suite : suites
  foreach agent : suite[2]
    foreach kind, flags : {'choice': [], 'explanation': ['--explain']}
      benchmark(
        '-'.join(suite[0], agent, kind),
        cli,
        args: ['bench', suite[0], '--positions', suite[1], '--agent', agent, '--threads=1', flags],
        suite: suite[0],
      )
    endforeach
  endforeach
endforeach

foreach evaluation : ['snake', 'lines']
  foreach depth, threads : {'4': ['1'], '5': ['1'], '6': ['1', '2']}
    foreach count : threads
      benchmark(
        '2048-@0@-depth-@1@-threads-@2@'.format(evaluation, depth, count),
        cli,
        args: [
          ['bench', '2048', '--positions', tiles, '--agent=expectimax', '--threads', count],
          ['--set', 'evaluation=' + evaluation, '--set', 'depth=' + depth],
        ],
        suite: 'deep',
        timeout: 300,
      )
    endforeach
  endforeach
endforeach

# The searches that run on fans, and the network.
foreach name, case : {
  'minimax': [tiles, '--agent=minimax'],
  'gradient': [tiles, '--agent=gradient'],
  'expectimax-gradient': [tiles, '--agent=expectimax', '--set=evaluation=gradient'],
  'expectimax-5x5': [files('2048-5x5-positions.txt'), '--agent=expectimax'],
  'expectimax-evil': [tiles, '--agent=expectimax', '--set=evil=true'],
  'learned': [tiles, '--agent=learned'],
}
  benchmark(
    '2048-@0@-depth-4'.format(name),
    cli,
    args: ['bench', '2048', '--threads=1', '--set=depth=4', '--positions', case],
    suite: 'deep',
  )
endforeach

benchmark(
  'cancel',
  executable('cancel', 'cancel.c', dependencies: engine_dep),
  suite: 'deep',
  timeout: 300,
)

benchmark('playouts', executable('playouts', 'playouts.c', dependencies: engine_dep), suite: '2048')

# For window.py, which needs a display and a quiet machine, and so is left to build-aux/benchmark.
shared_module('probe', 'probe.c', dependencies: dependency('gobject-2.0'))
