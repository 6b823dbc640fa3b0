/* Alcatraz for scripts. */
#include "games/alcatraz/game.h"

#include "games/alcatraz/prison.h"
#include "games/alcatraz/reasons.h"
#include "search/decide.h"
#include "search/scripting.h"

/* The prisoner's room and column, the clock and the seat; the guards' rooms, and their columns; and
 * for each room whether he can step into it. */
static guint
encode (const TaPosition *position, int player, guint8 *bytes)
{
  TaPrison prison = *ta_prison (position);
  guint8 *guard = bytes + 4, *is_free = bytes + 10;

  bytes[0] = prison.prisoner;
  bytes[1] = (guint8) ta_room_column (prison.prisoner);
  bytes[2] = (guint8) prison.clock;
  bytes[3] = (guint8) player;
  for (int room = 0; room < TA_ROOMS; room++) {
    gboolean guarded = ta_prison_has_guard (prison, room);

    is_free[room] = !guarded && ta_rooms_are_joined (room, prison.prisoner);
    if (guarded) {
      guard[0] = (guint8) room;
      guard[3] = (guint8) ta_room_column (room);
      guard++;
    }
  }
  return 10 + TA_ROOMS;
}

static void
plan (TaSearch *search, TaEvaluator *evaluator)
{
  search->method = TA_METHOD_ALPHABETA;
  search->names_threat = TRUE;
  evaluator->has_wins = TRUE;
}

const TaScripting ta_alcatraz_scripting = {
  .encode = encode,
  .usual_depth = 3,
  .greatest_depth = TA_MAX_DEPTH,
  .settings = &ta_pruning_settings,
  .narrator = &ta_alcatraz_narrator,
  .plan = plan,
};
