app_sources += files(
  'confetti.c',
  'editor-board.c',
  'end-card.c',
  'game-page.c',
  'goal-card.c',
  'help-dialog.c',
  'position-dialog.c',
  'score-list.c',
  'scoreboard.c',
  'scores-dialog.c',
  'tools.c',
)
