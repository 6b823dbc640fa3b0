#include "app/board/game-view.h"

#include <glib/gi18n.h>

#include "app/games/matrix/drawing.h"
#include "app/games/matrix/editor.h"
#include "app/games/matrix/piece-entry.h"
#include "app/games/matrix/playout-view.h"
#include "games/matrix/game.h"
#include "games/matrix/lines.h"
#include "games/matrix/notation.h"
#include "search/playouts.h"
#include "util/error.h"
#include "util/format.h"

static int
count_cells (const TaPosition *position)
{
  return TA_MATRIX_SLOTS * ta_matrix_game.count_players (position);
}

static char *
describe_cell (const TaPosition *position, int cell)
{
  const TaMatrix *matrix = ta_matrix (position);
  int seat = cell / TA_MATRIX_SLOTS, slot = cell % TA_MATRIX_SLOTS;
  TaMatrixBoard board = matrix->boards[seat];
  g_autofree char *name = ta_matrix_print_move ((TaMove) slot);
  g_autofree char *piece = ta_matrix_print_move (
      ta_matrix_deal_move (board.slots[slot] != 0 ? board.slots[slot] : matrix->in_hand));
  g_autofree char *content = NULL;

  if (board.slots[slot] != 0)
    content = g_steal_pointer (&piece);
  else if (matrix->in_hand != 0 && seat == ta_matrix_placer (matrix))
    content = g_strdup_printf (_ ("free, %s would score %d"), piece,
                               ta_matrix_place (&board, slot, matrix->in_hand).points);
  else
    content = g_strdup (_ ("free"));
  return g_strdup_printf (seat == 0 ? _ ("Slot %s: %s") : _ ("Opponent’s slot %s: %s"), name,
                          content);
}

static TaTouch
touch (const TaPosition *position, int held, gboolean carried, int cell, TaMove *move,
       GError **error)
{
  const TaMatrix *matrix = ta_matrix (position);
  g_autofree char *slot = ta_matrix_print_move ((TaMove) (cell % TA_MATRIX_SLOTS));

  if (matrix->in_hand == 0)
    ta_fail (error, _ ("First enter the piece that was dealt"));
  else if (cell / TA_MATRIX_SLOTS != ta_matrix_placer (matrix))
    ta_fail (error, _ ("That is the other player’s board"));
  else if (ta_matrix_parse_move (position, slot, move, error))
    return TA_TOUCH_MOVE;
  return TA_TOUCH_NOTHING;
}

static gboolean
type_cell (const TaPosition *position, int held, gunichar previous, gunichar key, int *cell)
{
  if (previous < 'a' || previous > 'i' || key < '1' || key > '3')
    return key >= 'a' && key <= 'i';
  *cell = ta_matrix_placer (ta_matrix (position)) * TA_MATRIX_SLOTS +
          (int) (key - '1') * TA_MATRIX_SIDE + (int) (previous - 'a');
  return TRUE;
}

static char *
label_move (const TaPosition *position, TaMove move)
{
  return ta_matrix_print_move (move);
}

static char *
tell_move (const TaPosition *before, TaMove move, const TaPosition *after)
{
  TaPiece placed = ta_matrix (before)->in_hand, next = ta_matrix (after)->in_hand;
  g_autofree char *slot = ta_matrix_print_move (move);
  g_autofree char *piece = NULL;
  g_autofree char *placing = NULL;
  g_autofree char *dealt = NULL;

  /* The move only entered a piece. */
  if (placed == 0)
    return g_steal_pointer (&slot);
  piece = ta_matrix_print_move (ta_matrix_deal_move (placed));
  placing = g_strdup_printf (_ ("Slot %s: %s"), slot, piece);
  if (next == 0 || ta_matrix_placer (ta_matrix (after)) != 0)
    return g_steal_pointer (&placing);
  dealt = ta_matrix_print_move (ta_matrix_deal_move (next));
  /* Translators: spoken, such as "Slot e2: 7-9-9. Next piece: 8-8-10" */
  return g_strdup_printf (_ ("%s. Next piece: %s"), placing, dealt);
}

static char *
name_variant (const TaSettings *rules)
{
  return g_strdup (
      _ (ta_settings_find (rules, "mode")->choices[ta_settings_get_int (rules, "mode")].title));
}

static char *
tell_end (const TaPosition *position)
{
  const TaMatrix *matrix = ta_matrix (position);
  int most = MAX (matrix->boards[0].worth.points, matrix->boards[1].worth.points);
  g_autofree char *higher = ta_format_number (most);
  g_autofree char *lower =
      ta_format_number (MIN (matrix->boards[0].worth.points, matrix->boards[1].worth.points));

  if (matrix->mode != TA_MATRIX_RACE)
    return g_strdup_printf (ngettext ("%s point.", "%s points.", most), higher);
  return g_strdup_printf (ngettext ("%s point to %s.", "%s points to %s.", most), higher, lower);
}

static const TaGameDrawing drawing = {
  .sample = ".,.,.,7-9-9,8-7-7,.,.,.,./.,8-7-8,7-10-8,9-10-8,9-10-8,7-10-9,8-9-7,.,./"
            ".,.,.,.,7-7-7,.,9-8-10,.,.;10-10-9",
  .draw = ta_matrix_draw,
  .mark_difference = ta_matrix_mark_difference,
  .draw_rules = ta_matrix_draw_rules,
};

static const TaGameInput input = {
  .count_cells = count_cells,
  .locate_cell = ta_matrix_locate_cell,
  .touch = touch,
  .type_cell = type_cell,
  .editor = &ta_matrix_editor,
};

static const TaShortcut shortcuts[] = {
  { N_ ("Go to a slot"), "Up Left Down Right" },
  { N_ ("Choose it"), "Return space" },
  { N_ ("Type a slot"), "e 2" },
  { 0 },
};

static const TaGameWords words = {
  .idea = N_ ("Points now, or more later?"),
  .pitch = N_ ("Line up numbers against an agent with the same pieces."),
  .goal = N_ ("Outscore your opponent with runs of equal numbers"),
  .controls = N_ ("Click a slot on your board to put the piece there. A run is three or more equal "
                  "numbers in a row, column or diagonal, and scores their sum."),
  .surprise = N_ ("A piece cannot be turned or moved again. You both get the same pieces, until "
                  "the boards are full."),
  .short_rules =
      (const char *const[]){
          N_ ("Each turn deals a piece of three numbers, which goes into any free slot."),
          N_ ("A run is three or more equal numbers in a row, column or diagonal. It scores their "
              "sum."),
          N_ ("The game ends when the board is full."),
          NULL,
      },
  .how_to_play =
      (const char *const[]){
          N_ ("Each turn deals a piece of three numbers. Click a free slot to put it there, or "
              "type the slot’s name, such as e2."),
          N_ ("Three or more equal numbers in a row, column or diagonal score number × length. The "
              "game ends when all 27 slots are full."),
          N_ ("In a duel your opponent gets the same pieces. After your move, the panel says why "
              "it chose its slot."),
          N_ ("To play alone, or for advice on a game played elsewhere, use the arrow beside New."),
          NULL,
      },
  .tell_plan_key = ta_matrix_tell_plan_key,
  .over_text = N_ ("The board is full"),
  .shortcuts = shortcuts,
  .describe_cell = describe_cell,
  .label_move = label_move,
  .tell_move = tell_move,
  .name_variant = name_variant,
  .tell_end = tell_end,
};

const TaGameView ta_matrix_view = {
  .game = &ta_matrix_game,
  .shows_goal_aside = TRUE,
  .drawing = &drawing,
  .input = &input,
  .words = &words,
  .ladder = (const char *const[]){ "random", "greedy", "alphabeta", "montecarlo", "mcts", "learned",
                                   NULL },
  .first_rules = "mode=race",
  .reply_seconds = 0.6,
  .board_share = 0.61,
  .moves_listed = 4,
  .new_board_bar = ta_piece_entry_new,
  .pages = { { N_ ("Playouts"), ta_playout_view_new, .details = &ta_playouts_details,
               .needs_room = TRUE } },
};
