#include "app/board/game-view.h"

#include <glib/gi18n.h>

#include "app/games/alcatraz/bubble.h"
#include "app/games/alcatraz/drawing.h"
#include "app/games/alcatraz/editor.h"
#include "app/games/alcatraz/ending-view.h"
#include "app/games/alcatraz/notebook-view.h"
#include "app/games/alcatraz/plan.h"
#include "app/games/alcatraz/prisoner-store.h"
#include "app/games/alcatraz/record-bar.h"
#include "app/games/alcatraz/training-view.h"
#include "app/games/alcatraz/updates-view.h"
#include "games/alcatraz/game.h"
#include "games/alcatraz/learner.h"
#include "games/alcatraz/qlearner.h"
#include "util/error.h"

static int
count_cells (const TaPosition *position)
{
  return TA_ROOMS;
}

static TaRect
locate_cell (const TaPosition *position, TaRect area, int cell)
{
  return ta_rect_scale (ta_plan_room_rect (ta_plan_fit (area), cell), 1.3);
}

static char *
describe_cell (const TaPosition *position, int cell)
{
  TaPrison prison = *ta_prison (position);

  return g_strdup_printf (_ ("Room %d: %s"), cell,
                          cell == prison.prisoner              ? _ ("prisoner")
                          : ta_prison_has_guard (prison, cell) ? _ ("guard")
                                                               : _ ("empty"));
}

static gboolean
has_mover (TaPrison prison, int room)
{
  return prison.turn == TA_GUARDS ? ta_prison_has_guard (prison, room) : room == prison.prisoner;
}

/* There is one prisoner, so he need not be picked up first. */
static int
find_origin (TaPrison prison, int held)
{
  return prison.turn == TA_PRISONER ? prison.prisoner : held;
}

static TaTouch
touch (const TaPosition *position, int held, gboolean carried, int cell, TaMove *move,
       GError **error)
{
  TaPrison prison = *ta_prison (position);
  int from = find_origin (prison, held);

  /* Typing 10 passes through room 1. */
  if (has_mover (prison, cell) &&
      (!carried || from == TA_NO_CELL || from == cell || (from == 1 && cell == TA_ROOM_CELL)))
    return TA_TOUCH_HOLD;
  if (from == TA_NO_CELL) {
    ta_fail (error, _ ("There is no guard in room %d: choose a guard first"), cell);
    return TA_TOUCH_NOTHING;
  }
  *move = ta_prison_move (from, cell);
  return ta_prison_check_move (prison, from, cell, error) ? TA_TOUCH_MOVE : TA_TOUCH_NOTHING;
}

/* The key 1 may mean room 1, or begin 10, the cell. It waits for a 0 if the cell makes sense here
 * and room 1 does not. No room is next to both. */
static gboolean
type_cell (const TaPosition *position, int held, gunichar previous, gunichar key, int *cell)
{
  TaPrison prison = *ta_prison (position);
  int from = find_origin (prison, held);
  gboolean cell_fits = has_mover (prison, TA_ROOM_CELL) ||
                       (from != TA_NO_CELL && ta_rooms_are_joined (from, TA_ROOM_CELL));
  gboolean one_fits =
      has_mover (prison, 1) || (from != TA_NO_CELL && ta_rooms_are_joined (from, 1));

  if (key == 'c' || key == ':' || (key == '0' && previous == '1' && (cell_fits || from != 1)))
    *cell = TA_ROOM_CELL;
  else if (g_ascii_isdigit (key < 128 ? (char) key : 0) &&
           !(key == '1' && cell_fits &&
             (!one_fits || (from != TA_NO_CELL && ta_rooms_are_joined (from, TA_ROOM_CELL)))))
    *cell = (int) (key - '0');
  return *cell != TA_NO_CELL || key == '1' || key == '-';
}

static char *
tell_move (const TaPosition *before, TaMove move, const TaPosition *after)
{
  return g_strdup_printf (_ ("From room %d to room %d"), ta_move_from (move), ta_move_to (move));
}

static char *
tell_end (const TaPosition *position)
{
  static const char *const endings[] = {
    [TA_ENDING_CAUGHT] = N_ ("The prisoner was cornered."),
    [TA_ENDING_GATE] = N_ ("The prisoner has reached the gate."),
    [TA_ENDING_SLIPPED_PAST] = N_ ("The prisoner is free: no guard is further left than he is."),
    [TA_ENDING_CLOCK] = N_ ("The prisoner has lasted 30 moves, and is free."),
    [TA_ENDING_GUARDS_STUCK] = N_ ("No guard can move, so the prisoner is free."),
  };
  TaPrison prison = *ta_prison (position);
  TaEnding ending = ta_prison_ending (prison);

  /* On his last move he is free wherever he goes, so a gap between the guards was no fault. */
  if (ending == TA_ENDING_SLIPPED_PAST && prison.clock >= TA_PRISON_CLOCK)
    ending = TA_ENDING_CLOCK;
  return g_strdup (_ (endings[ending]));
}

static gboolean
has_learner (TaViewModel *view_model)
{
  return ta_prisoner_store_find_learner (view_model) != NULL;
}

static gboolean
has_run_out_of_time (const TaPosition *position)
{
  return ta_prison (position)->clock >= TA_PRISON_CLOCK - 1 &&
         ta_prison_ending (*ta_prison (position)) != TA_ENDING_CAUGHT;
}

static const TaGameDrawing drawing = {
  .sample = "4,2,8;6;guards",
  .draw = ta_alcatraz_draw,
  .picture_shape = 1.3,
  .is_unclear_end = has_run_out_of_time,
  .draw_rules = ta_alcatraz_draw_rules,
};

static const TaGameInput input = {
  .count_cells = count_cells,
  .locate_cell = locate_cell,
  .touch = touch,
  .type_cell = type_cell,
  .editor = &ta_alcatraz_editor,
};

static const TaShortcut shortcuts[] = {
  { N_ ("Go to a room"), "Up Left Down Right" },
  { N_ ("Choose it"), "Return space" },
  { N_ ("Type a move from room to room"), "7 8" },
  { 0 },
};

static const char *
tell_plan_key (const TaPosition *position, const TaPosition *other)
{
  return _ ("The guards are blue, the prisoner is orange, and the numbers are rooms.");
}

static const TaGameWords words = {
  .idea = N_ ("Learning from mistakes"),
  .pitch = N_ ("Catch a prisoner who never falls for the same trap twice."),
  .goal = N_ ("Corner the prisoner so that he cannot move"),
  .controls = N_ ("Click one of your three guards, and then a room next to that guard. After 30 "
                  "moves the prisoner goes free."),
  .surprise = N_ ("Guards cannot step left, except out of room 10. Always keep one guard further "
                  "left than the prisoner, or he escapes."),
  .short_rules =
      (const char *const[]){
          N_ ("The guards and the prisoner take turns. One figure steps into a free room next to "
              "it."),
          N_ ("The guards win when the prisoner cannot move."),
          N_ ("A guard never moves left, except to leave room 10. Always keep a guard further "
              "left than the prisoner, or he escapes. He is also free after 30 moves."),
          NULL,
      },
  .how_to_play =
      (const char *const[]){
          N_ ("On your turn, move one guard to the next room, but never to "
              "the left, except out of room 10. Click the guard and then the room, drag him, or "
              "type the two rooms."),
          N_ ("You win when the prisoner cannot move. He escapes once no guard is further left "
              "than he is, towards the gate, or after 30 moves."),
          N_ ("The prisoner “Learner” puts every capture in his notebook, and never makes that "
              "mistake again. So each capture is harder than the last."),
          N_ ("Stuck? Coach marks what each of your moves leads to."),
          NULL,
      },
  .tell_plan_key = tell_plan_key,
  .shortcuts = shortcuts,
  .describe_cell = describe_cell,
  .tell_move = tell_move,
  .tell_talk = ta_alcatraz_tell_talk,
  .tell_end = tell_end,
  .list_stats = ta_alcatraz_list_stats,
};

const TaGameView ta_alcatraz_view = {
  .game = &ta_alcatraz_game,
  .shows_goal_aside = TRUE,
  .drawing = &drawing,
  .input = &input,
  .words = &words,
  .ladder = (const char *const[]){ "random", "qlearner", "mcts", "learner", "alphabeta", "habitual",
                                   "solver", NULL },
  .reply_seconds = 1.3,
  .moves_listed = TA_PRISON_MAX_MOVES,
  .new_board_bar = ta_record_bar_new,
  .new_figure = ta_ending_view_new,
  .pages = { { N_ ("Notebook"), ta_notebook_view_new, .details = &ta_learner_details,
               .needs_room = TRUE },
             { N_ ("Updates"), ta_updates_view_new, .details = &ta_qlearner_details,
               .needs_room = TRUE },
             { N_ ("Train"), ta_training_view_new, has_learner, .needs_room = TRUE } },
};
