#include "app/board/game-view.h"

#include <glib/gi18n.h>

#include "app/games/2048/drawing.h"
#include "app/games/2048/editor.h"
#include "app/games/2048/introduction.h"
#include "app/games/2048/matrix-view.h"
#include "games/2048/game.h"
#include "games/2048/notation.h"

static int
count_cells (const TaPosition *position)
{
  return ta_2048_count_cells (ta_2048_board (position));
}

static TaRect
locate_cell (const TaPosition *position, TaRect area, int cell)
{
  Ta2048Layout layout = ta_2048_lay_out (ta_2048_board (position)->rows,
                                         ta_2048_board (position)->columns, area, TRUE);

  return ta_2048_cell_rect (&layout, cell);
}

static char *
describe_cell (const TaPosition *position, int cell)
{
  const Ta2048Board *board = ta_2048_board (position);
  g_autofree char *tile = ta_2048_print_tile (board->base, board->ranks[cell]);

  return g_strdup_printf (_ ("Row %d, column %d: %s"), cell / board->columns + 1,
                          cell % board->columns + 1, board->ranks[cell] != 0 ? tile : _ ("empty"));
}

static TaMove
move_towards (GtkDirectionType direction)
{
  static const TaMove moves[] = {
    [GTK_DIR_UP] = TA_2048_UP,
    [GTK_DIR_DOWN] = TA_2048_DOWN,
    [GTK_DIR_LEFT] = TA_2048_LEFT,
    [GTK_DIR_RIGHT] = TA_2048_RIGHT,
  };

  return moves[direction];
}

static char *
label_move (const TaPosition *position, TaMove move)
{
  static const char *const arrows[] = { "↑", "↓", "←", "→" };
  g_autofree char *name = NULL;

  if (move < TA_2048_DIRECTIONS) {
    name = ta_2048_game.name_move (position, move);
    return g_strdup_printf ("%s %s", arrows[move], name);
  }
  name = ta_2048_print_tile (ta_2048_board (position)->base, ta_2048_new_tile_rank (move));
  /* Translators: a new tile, in very little room */
  return g_strdup_printf (_ ("new %s"), name);
}

static char *
tell_goal (const char *tile, gboolean over)
{
  return g_strdup_printf (over ? _ ("%s reached, and no moves left") : _ ("%s reached!"), tile);
}

static char *
tell_move (const TaPosition *before, TaMove move, const TaPosition *after)
{
  g_autofree char *name = ta_2048_game.name_move (before, move);
  g_autofree char *tile = NULL;
  TaPosition slid = *before;
  int cell = 0;

  ta_2048_game.apply (&slid, move);
  while (cell + 1 < count_cells (after) &&
         ta_2048_board (&slid)->ranks[cell] == ta_2048_board (after)->ranks[cell])
    cell++;
  tile = describe_cell (after, cell);
  /* Translators: spoken, such as "Left. New tile. Row 2, column 4: 2" */
  return g_strdup_printf (_ ("%s. New tile. %s"), name, tile);
}

static char *
name_variant (const TaSettings *rules)
{
  GString *name = g_string_new (NULL);
  Ta2048Board board;

  ta_2048_take_rules (&board, rules);
  g_string_printf (name, "%d×%d", board.rows, board.columns);
  if (board.base != 2)
    g_string_append_printf (name, _ (" · base %d"), board.base);
  if (board.base_chance != ta_settings_find (rules, "base-chance")->initial)
    g_string_append_printf (name, _ (" · %d%% small tiles"), board.base_chance);
  if (board.evil)
    g_string_append (name, _ (" · evil"));
  return g_string_free (name, FALSE);
}

static gboolean
has_learner (TaViewModel *view_model)
{
  return ta_session_get_thinker (ta_view_model_get_session (view_model))->agent->knowledge != NULL;
}

static const TaGameDrawing drawing = {
  .sample = "2048,512,256,128/8,16,32,64/4,4,2,0/0,2,0,0",
  .draw = ta_2048_draw,
  .mark_cells = ta_2048_mark_cells,
  .mark_luck = ta_2048_mark_new_tile,
  .draw_rules = ta_2048_draw_rules,
};

static const TaGameInput input = {
  .count_cells = count_cells,
  .locate_cell = locate_cell,
  .move_towards = move_towards,
  .editor = &ta_2048_editor,
};

static const TaShortcut shortcuts[] = {
  { N_ ("Move"), "Up Left Down Right" },
  { N_ ("Move, left hand"), "w a s d" },
  { N_ ("Move, as in vi"), "h j k l" },
  { N_ ("Read the board cell by cell"), "<Control>Right" },
  { 0 },
};

static const TaGameWords words = {
  .idea = N_ ("Looking ahead under chance"),
  .pitch = N_ ("Slide and merge tiles while an agent explains every move."),
  .goal = N_ ("Make a 2048 tile"),
  .controls = N_ (
      "Slide all the tiles with the arrow keys, or by dragging. Two equal tiles merge into one."),
  .surprise = N_ ("Every move adds a new tile, and the game ends when nothing can slide."),
  .short_rules =
      (const char *const[]){
          N_ ("A move slides all the tiles one way, as far as they go."),
          N_ ("Two equal tiles that meet merge into one, and score its value."),
          N_ ("Every move adds a new tile, and the game ends when nothing can slide."),
          NULL,
      },
  .how_to_play =
      (const char *const[]){
          N_ ("Slide all the tiles with the arrow keys, or by dragging."),
          N_ ("Two equal tiles merge into a larger one, and you score its value. Then a new tile "
              "appears."),
          N_ ("Make 2048, and keep going if you can. The game ends when nothing can move."),
          N_ ("The panel shows what the agent would do, and why. Press Autoplay to let it take "
              "over."),
          NULL,
      },
  .over_text = N_ ("No moves left"),
  .race_pitch = N_ ("Four boards, the same new tiles, and a different player on each."),
  .shortcuts = shortcuts,
  .describe_cell = describe_cell,
  .label_move = label_move,
  .tell_move = tell_move,
  .tell_goal = tell_goal,
  .name_variant = name_variant,
};

const TaGameView ta_2048_view = {
  .game = &ta_2048_game,
  .drawing = &drawing,
  .input = &input,
  .words = &words,
  .ladder = (const char *const[]){ "random", "gradient", "minimax", "mcts", "expectimax", "learned",
                                   NULL },
  .hosts_race = TRUE,
  .shows_goal_aside = TRUE,
  .moves_listed = 4,
  .new_introduction = ta_2048_introduction_new,
  .pages = { { N_ ("Matrix"), ta_2048_matrix_view_new, has_learner } },
};
