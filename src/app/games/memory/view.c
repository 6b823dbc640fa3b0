#include "app/board/game-view.h"

#include <glib/gi18n.h>

#include "app/games/memory/drawing.h"
#include "app/games/memory/editor.h"
#include "app/games/memory/lapse-view.h"
#include "app/games/memory/mind-view.h"
#include "games/memory/game.h"
#include "games/memory/themes.h"

#define MISS_SECONDS 2.2
#define PAIR_SECONDS 1.0

static int
count_cells (const TaPosition *position)
{
  return ta_memory_count_cards (ta_memory_board (position));
}

static TaRect
locate_cell (const TaPosition *position, TaRect area, int cell)
{
  return ta_memory_card_rect (ta_memory_board (position), area, TA_MEMORY_WIDEST_CARD, cell);
}

static char *
describe_cell (const TaPosition *position, int cell)
{
  const TaMemoryBoard *board = ta_memory_board (position);

  return g_strdup_printf (_ ("Card %d: %s"), cell + 1,
                          board->states[cell] == TA_CARD_TAKEN ? _ ("taken")
                          : cell == board->up ? ta_memory_name_face (board, board->faces[cell])
                                              : _ ("face down"));
}

static char *
describe_seen_cell (const TaPosition *position, int cell)
{
  const TaMemoryBoard *board = ta_memory_board (position);

  if (board->states[cell] != TA_CARD_SEEN || cell == board->up)
    return describe_cell (position, cell);
  return g_strdup_printf (_ ("Card %d: face down, seen as %s"), cell + 1,
                          ta_memory_name_face (board, board->faces[cell]));
}

static TaTouch
touch (const TaPosition *position, int held, gboolean carried, int cell, TaMove *move,
       GError **error)
{
  *move = (TaMove) cell;
  return ta_memory_can_turn (ta_memory_board (position), cell) ? TA_TOUCH_MOVE : TA_TOUCH_NOTHING;
}

static double
linger (const TaPosition *before, const TaPosition *after)
{
  if (ta_memory_board (before)->up == TA_MEMORY_NO_CARD)
    return 0;
  return ta_memory_board (before)->turn != ta_memory_board (after)->turn ? MISS_SECONDS
                                                                         : PAIR_SECONDS;
}

static char *
tell_move (const TaPosition *before, TaMove move, const TaPosition *after)
{
  const TaMemoryBoard *board = ta_memory_board (after);
  g_autofree char *card = g_strdup_printf (_ ("Card %d: %s"), (int) move + 1,
                                           ta_memory_name_face (board, board->faces[move]));

  if (ta_memory_board (before)->up == TA_MEMORY_NO_CARD)
    return g_steal_pointer (&card);
  /* Translators: spoken, such as "Card 3: crab. A pair" */
  return g_strdup_printf (
      board->states[move] == TA_CARD_TAKEN ? _ ("%s. A pair") : _ ("%s. No pair"), card);
}

static char *
name_variant (const TaSettings *rules)
{
  int pairs = ta_settings_get_int (rules, "pairs");

  return g_strdup_printf (ngettext ("%d pair", "%d pairs", pairs), pairs);
}

static char *
tell_end (const TaPosition *position)
{
  const guint8 *won = ta_memory_board (position)->won;
  int most = MAX (won[0], won[1]);

  return g_strdup_printf (ngettext ("%d pair to %d.", "%d pairs to %d.", most), most,
                          MIN (won[0], won[1]));
}

static void
draw (cairo_t *cr, TaRect area, const TaScene *scene, const TaPalette *palette)
{
  TaPosition position = *scene->position;
  TaScene picture = { .position = &position };

  /* The notation has only letters, and a picture should have pictures, if there are enough. */
  ta_memory_board (&position)->theme = 1;
  for (int card = 0; card < TA_MEMORY_MAX_CARDS; card++)
    if (ta_memory_board (&position)->faces[card] > TA_MEMORY_MAX_PAIRS)
      ta_memory_board (&position)->theme = 0;
  ta_memory_draw (cr, area, scene->view_model != NULL || scene->shows_seen ? scene : &picture,
                  palette);
}

static const TaGameDrawing drawing = {
  .sample = "A,?,F,?,A,?",
  .draw = draw,
  .draw_rules = ta_memory_draw_rules,
  .linger = linger,
};

static const TaGameInput input = {
  .count_cells = count_cells,
  .locate_cell = locate_cell,
  .touch = touch,
  .editor = &ta_memory_editor,
};

static const TaShortcut shortcuts[] = {
  { N_ ("Go to a card"), "Up Left Down Right" },
  { N_ ("Choose it"), "Return space" },
  { 0 },
};

static const char *
tell_next_step (const TaPosition *position)
{
  return ta_memory_board (position)->up != TA_MEMORY_NO_CARD ? _ ("Turn a second card") : NULL;
}

static const TaGameWords words = {
  .idea = N_ ("An agent that knows things"),
  .pitch = N_ ("Find pairs against an agent, and look inside its head."),
  .goal = N_ ("Find more pairs than your opponent"),
  .controls = N_ ("Turn two cards. If they match, you keep them and go again."),
  .surprise = N_ ("Your opponent sees every card that you turn, so a miss can hand it a pair."),
  .short_rules =
      (const char *const[]){
          N_ ("Every picture is on exactly two cards, and all cards lie face down."),
          N_ ("Turn two cards. If they match, you keep them and go again."),
          N_ ("If not, they are turned back, and the other player goes. Both players have seen "
              "them."),
          N_ ("Whoever has more pairs at the end wins."),
          NULL,
      },
  .how_to_play =
      (const char *const[]){
          N_ ("Turn two cards, with a click or with the arrow keys and Enter."),
          N_ ("If they match, the pair is yours and you go again. If not, they turn back and it is "
              "your opponent’s turn. Most pairs wins."),
          N_ ("The panel shows which cards your opponent remembers. You may look at their faces "
              "too, but then a win counts as helped."),
          N_ ("For more pairs or other pictures, use the arrow beside New."),
          NULL,
      },
  .seen_note = N_ ("The grey cards had been shown by then. Forget what you saw later."),
  .shortcuts = shortcuts,
  .describe_cell = describe_cell,
  .describe_seen_cell = describe_seen_cell,
  .tell_move = tell_move,
  .tell_next_step = tell_next_step,
  .name_variant = name_variant,
  .tell_end = tell_end,
};

const TaGameView ta_memory_view = {
  .game = &ta_memory_game,
  .drawing = &drawing,
  .input = &input,
  .words = &words,
  .ladder = (const char *const[]){ "random", "forgetful", "recall", "optimal", NULL },
  .first_rules = "pairs=7 first=agent",
  .reply_seconds = 1.3,
  .new_figure = ta_mind_view_new,
  .pages = { { N_ ("Turns"), ta_lapse_view_new, ta_lapse_view_is_offered, .opens_itself = TRUE } },
};
